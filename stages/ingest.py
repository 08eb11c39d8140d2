"""Filter the news corpus and draw its three splits, if a dataset reads it."""

from precis.config.splits import RequiredSplits
from precis.config.study import StudyConfig
from precis.config.tasks import NEWS
from precis.core import paths
from precis.core.storage import write_json
from precis.corpus.ingest import write_corpus
from precis.corpus.readers import ReadOptions
from precis.corpus.source import read_source


def run(config: StudyConfig) -> None:
    """Write one Parquet file per split, and the document counts."""
    data, required_splits = config.data, RequiredSplits.load(paths.CORPUS_SPLITS)
    if not required_splits.names:
        write_json(NEWS.corpus_directory / "counts.json", None)  # `report` depends on this file.
        return
    options = ReadOptions(
        **data.reader_arguments, requires_all_splits=required_splits.includes_training
    )
    documents = read_source(
        data.source, paths.get_workspace(), data.split_sizes, data.seed, options
    )
    write_corpus(
        documents,
        data.source,
        NEWS.corpus_directory,
        data.split_sizes,
        data.seed,
        required_splits=required_splits.names,
    )
