"""Resolution of the corpora and word vectors that `params.yaml` names outside the pipeline."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from precis.config.hyperparameters import EmbeddingConfig, resolve_hyperparameters
from precis.config.sections import CorpusSection
from precis.config.sources import HUB_SOURCE, SAMPLE_SOURCE, CorpusFingerprint, HeadlineCorpusConfig
from precis.config.splits import resolve_corpus_splits
from precis.config.study import StudyConfig
from precis.config.tasks import HEADLINES, TaskConfig
from precis.core import paths
from precis.core.storage import read_json, write_json
from precis.corpus.source import compute_fingerprint, resolve_vectors_source


class FingerprintStore:
    """The last fingerprint of each local path, which stands in for a path that no longer exists.

    A clone that pulled a study's outputs can therefore rerun later stages without its raw data. A
    stage that must read the path still fails.
    """

    def __init__(self) -> None:
        path = paths.LOCAL_FINGERPRINTS
        self._by_path: dict[str, Any] = read_json(path) if path.exists() else {}

    def resolve(self, path: str, compute: Callable[[], Any]) -> Any:
        """Return the JSON value `compute()`, or the stored one if `path` does not exist."""
        if self._by_path.get(path) and not paths.resolve_user_path(path).exists():
            print(f"{path!r} does not exist; assuming that it is unchanged", file=sys.stderr)
        else:
            self._by_path[path] = compute()
        return self._by_path[path]

    def save(self) -> None:
        """Write the fingerprints for the next run."""
        write_json(paths.LOCAL_FINGERPRINTS, self._by_path)


def resolve_news_fingerprint(config: StudyConfig, store: FingerprintStore) -> CorpusFingerprint:
    """Return the fingerprint of `data.source`, which need not exist if no dataset reads it."""
    if not resolve_corpus_splits(config).names:
        return CorpusFingerprint(kind="unused")
    return _resolve_fingerprint(config.data.source, store)


def resolve_headline_corpus(config: StudyConfig, store: FingerprintStore) -> HeadlineCorpusConfig:
    """Return the corpus keys of `headlines` with a fingerprint, if a dataset uses that corpus."""
    if all(dataset.task != HEADLINES for dataset in config.datasets.values()):
        return HeadlineCorpusConfig()
    corpus = CorpusSection(**config.headlines.model_dump(include=set(CorpusSection.model_fields)))
    fingerprint = _resolve_fingerprint(corpus.source, store) if corpus.source else None
    return HeadlineCorpusConfig(corpus=corpus, fingerprint=fingerprint, seed=config.data.seed)


def resolve_embeddings(
    config: StudyConfig, task: TaskConfig, store: FingerprintStore
) -> EmbeddingConfig:
    """Return the embedding config of `task`, with the stamp of any local vector file."""
    embeddings = resolve_hyperparameters(config, task).embeddings
    if (name := embeddings.pretrained) is None:
        return embeddings
    return embeddings.replace(file_stamp=store.resolve(name, lambda: _get_file_stamp(name)))


def _resolve_fingerprint(source: str, store: FingerprintStore) -> CorpusFingerprint:
    def compute_values() -> dict[str, Any]:
        return compute_fingerprint(source, paths.get_workspace()).model_dump(exclude_none=True)

    is_local = source not in (SAMPLE_SOURCE, HUB_SOURCE)
    return CorpusFingerprint(
        **store.resolve(source, compute_values) if is_local else compute_values()
    )


def _get_file_stamp(name: str) -> list[int] | None:
    """Return a local file's size and modification time. Hashing gigabytes on each run is slow."""
    source = resolve_vectors_source(name, paths.get_workspace())
    return [source.stat().st_size, source.stat().st_mtime_ns] if isinstance(source, Path) else None
