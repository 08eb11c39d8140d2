"""The files of the `source` stage, through which DVC detects changes in external data."""

from typing import Literal

from precis.config.base import BaseConfig
from precis.config.sections import CorpusSection, OutsideSystemConfig

# The values of a `source` key that are not paths.
SAMPLE_SOURCE, HUB_SOURCE = "sample", "hub"


class CorpusFingerprint(BaseConfig):
    """Identifies a corpus: by `repository` and `revision` on the hub, by file hash if local."""

    kind: Literal["sample", "hub", "local", "unused"]
    repository: str | None = None
    revision: str | None = None
    files: int | None = None  # file count
    hash: str | None = None  # of the files' names and contents


class HeadlineCorpusConfig(BaseConfig):
    """The input of the `headlines` stage.

    Attributes:
        corpus: None if no dataset uses headlines. If its `source` is None, the pairs are derived
            from the news corpus.
        fingerprint: Of `corpus.source`, if that is set.
        seed: Seed of the draw of each split.
    """

    corpus: CorpusSection | None = None
    fingerprint: CorpusFingerprint | None = None
    seed: int = 0


class PretrainedRevisions(BaseConfig):
    """The resolved revision of each pre-trained model: a hub commit, or a directory's hash."""

    by_model: dict[str, str]


class OutsideSystemRecord(BaseConfig):
    """An entry of `systems`, with the number of ids in its file and the file's hash."""

    system: OutsideSystemConfig
    id_count: int
    hash: str


class OutsideSystemIndex(BaseConfig):
    """The outside systems whose candidates the `source` stage stored."""

    by_name: dict[str, OutsideSystemRecord]


class JudgeConfig(BaseConfig):
    """A judge at a resolved revision, and the summaries that it scores."""

    name: str
    revision: str
    datasets: list[str]
    article_count: int
    rerankers: list[str]


class FaithfulnessRunConfig(BaseConfig):
    """The resolved config of the `judge` stage. `judge` is None without the extra."""

    judge: JudgeConfig | None = None
