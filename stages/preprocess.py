"""Tokenize, sentence-split, tag and anonymize every split of one dataset."""

from functools import partial

from tqdm import tqdm

from precis.config.splits import RequiredSplits, get_documents_path
from precis.config.study import StudyConfig
from precis.core import paths
from precis.core.process import create_worker_pool
from precis.corpus.document import SPLITS
from precis.corpus.examples import to_example
from precis.corpus.ingest import read_ingested
from precis.text.examples import write_examples


def run(config: StudyConfig, name: str) -> None:
    """Write the examples of `datasets.<name>`. A split that no stage reads is left empty."""
    dataset = config.datasets[name]
    tagged_count = config.text.max_sentences if dataset.tag else 0
    convert = partial(to_example, anonymize=dataset.anonymize, tagged_sentences=tagged_count)
    required_splits = RequiredSplits.load(paths.get_required_splits_path(name)).names
    for split in set(SPLITS).difference(required_splits):
        write_examples(paths.get_examples_path(name, split), [])
    with create_worker_pool() as pool:
        for split in (*required_splits, paths.SHOWCASE_SPLIT):
            documents = read_ingested(get_documents_path(dataset.task, split))
            examples = pool.imap(convert, documents, chunksize=100)
            progress_bar = tqdm(examples, desc=split, unit=" articles", mininterval=5)
            write_examples(paths.get_examples_path(name, split), progress_bar)
