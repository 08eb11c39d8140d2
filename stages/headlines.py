"""Draw the three splits of first sentences and headlines, if a dataset uses them."""

from precis.config.sources import HeadlineCorpusConfig
from precis.config.study import StudyConfig
from precis.config.tasks import HEADLINES, NEWS
from precis.core import paths
from precis.core.storage import read_json, write_json
from precis.corpus.headlines import derive_pairs, read_pairs
from precis.corpus.ingest import write_corpus
from precis.corpus.readers import ReadOptions


def run(config: StudyConfig) -> None:
    """Read the pairs from `headlines.source`, or derive them from the news corpus."""
    resolved = HeadlineCorpusConfig.load(paths.HEADLINE_CORPUS_CONFIG)
    corpus, seed, directory = resolved.corpus, resolved.seed, HEADLINES.corpus_directory
    if corpus is None:
        write_json(directory / "counts.json", None)  # DVC warns about an empty output directory.
        return
    if source := corpus.source:
        options = ReadOptions(**corpus.reader_arguments)
        pairs = read_pairs(source, paths.get_workspace(), corpus.split_sizes, seed, options)
    else:
        source = read_json(NEWS.corpus_directory / "counts.json")["source"]
        pairs = derive_pairs(NEWS.corpus_directory)
    write_corpus(pairs, source, directory, corpus.split_sizes, seed, task=HEADLINES)
