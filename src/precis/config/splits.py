"""Which splits a study requires, and where their documents are stored."""

from pathlib import Path

from precis.config.base import BaseConfig
from precis.config.study import StudyConfig
from precis.config.tasks import NEWS, TaskConfig
from precis.core import paths


class RequiredSplits(BaseConfig):
    """The splits of a corpus or a dataset that later stages read. Others may be empty."""

    names: list[str]

    @property
    def includes_training(self) -> bool:
        """Whether a model is trained on the data."""
        return "train" in self.names


_ALL_SPLITS = RequiredSplits(names=["train", "validation", "test"])


def resolve_corpus_splits(config: StudyConfig) -> RequiredSplits:
    """Return the splits that the news corpus must have.

    That is only `decode.split` if nothing trains on it, and none if no dataset reads it.
    """
    datasets = {
        name
        for name, dataset in config.datasets.items()
        if dataset.task == NEWS or config.headlines.source is None
    }
    if any(model.dataset in datasets for model in config.trained_models.values()):
        return _ALL_SPLITS
    return RequiredSplits(names=[config.decode.split] if datasets else [])


def resolve_dataset_splits(config: StudyConfig, dataset: str) -> RequiredSplits:
    """Return the splits of `dataset` to preprocess: the held-out ones, if no model trains on it."""
    is_trained_on = any(model.dataset == dataset for model in config.trained_models.values())
    return _ALL_SPLITS if is_trained_on else RequiredSplits(names=["validation", "test"])


def get_documents_path(task: TaskConfig, split: str) -> Path:
    """Return the table of a split's documents as written, with `id`, `article` and `summary`."""
    if split == paths.SHOWCASE_SPLIT:
        return task.showcase_path
    return task.corpus_directory / f"{split}.parquet"
