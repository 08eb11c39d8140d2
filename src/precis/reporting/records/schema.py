"""The contents of a record. A change that an earlier release would misread needs a new format."""

from dataclasses import dataclass
from typing import Any, TypedDict

import pandas as pd
from pydantic import BaseModel

from precis.config.generation import BEAM, DBS_L
from precis.config.model import PretrainedModelConfig
from precis.config.names import PartName
from precis.config.sources import CorpusFingerprint, JudgeConfig, OutsideSystemRecord
from precis.config.study import StudyConfig
from precis.evaluation.systems import SYSTEM_COLUMNS

FORMAT_VERSION = 1
MAX_DISPLAYED_ARTICLES = 50  # per split
NBEST_METHODS = (BEAM, DBS_L)  # the methods whose n-best lists Figure 4.5 displays

# Each table's columns that every record has, even if the table is empty.
SCORE_TABLES = {
    "scores": [*SYSTEM_COLUMNS, "id"],
    "faithfulness": [*SYSTEM_COLUMNS, "id", "faithfulness"],
    "extra_scores": ["extra", "run", "model", "split", "search", "epoch", "id"],
}
MEASUREMENT_TABLES = {
    "curves": ["model"],
    "extra_curves": ["extra", "run", "model"],
    "timings": ["model", "method", "split", "beam", "beta", "articles", "seconds"],
}
TEXT_TABLES = {
    "examples": ["dataset", "split", "json"],
    "summaries": [*SYSTEM_COLUMNS, "id", "text"],
    "nbest": ["dataset", "split", "model", "method", "beam", "beta", "id", "text"],
    "attention": ["dataset", "split", "model", "json"],
}
TABLES = SCORE_TABLES | MEASUREMENT_TABLES | TEXT_TABLES


class SplitCounts(TypedDict):
    """The document counts of a split."""

    read: int
    used: int
    dropped: dict[str, int]  # by reason


class CorpusCounts(TypedDict):
    """An ingested corpus's `counts.json`, with counts in place of the dropped documents' ids."""

    source: str
    synthetic: bool
    lower_cased: bool
    splits: dict[str, SplitCounts]


class DatasetMetadata(BaseModel):
    """An entry of `datasets`. `artifacts.DatasetArtifacts` describes the fields."""

    counts: Any  # a `CorpusCounts`, which pydantic cannot validate before Python 3.12
    fingerprint: CorpusFingerprint
    vocabulary_size: int
    showcase_document: dict[str, Any]


class ModelMetadata(BaseModel):
    """A trained model.

    Attributes:
        parameter_count: Number of scalar weights.
        output_size: Number of tokens that it can generate.
        weights_hash: See `fingerprints.compute_weights_hash`.
        unigram_loss: The training loss, in nats, of predicting from token frequencies alone. None
            unless it is a headline model and the extra `optimizer` ran.
    """

    parameter_count: int
    output_size: int
    weights_hash: str
    unigram_loss: float | None


class RecordMetadata(BaseModel):
    """The contents of `record.json`. `artifacts.RunArtifacts` describes most fields.

    Attributes:
        selector_weights_hash: That of the shipped model, if its selector re-ranked the candidates
            of a pre-trained model or an outside system.
    """

    format: int = FORMAT_VERSION
    code_hash: str
    selector_weights_hash: str | None
    software_versions: dict[str, str]
    rouge_signatures: dict[str, str]
    preset: dict[str, Any]
    datasets: dict[str, DatasetMetadata]
    models: dict[str, ModelMetadata]
    pretrained_models: dict[str, PretrainedModelConfig]
    outside_systems: dict[str, OutsideSystemRecord]
    judge: JudgeConfig | None
    stage_attempts: dict[str, list[Any]]  # each a `StageAttempt`


@dataclass(frozen=True)
class Record:
    """A run's parameters, its metadata, each of `TABLES`, and its lock file once published."""

    config: StudyConfig
    metadata: RecordMetadata
    tables: dict[str, pd.DataFrame]
    lock_file: str | None = None

    @property
    def entries(self) -> list[str]:
        """The keys of `models` and `systems`."""
        return [*self.config.models, *self.config.systems]

    @property
    def parts(self) -> list[PartName]:
        """The parts of the study in which it has an entry, in the order of `PartName`."""
        parts = set(map(self.config.get_part, self.entries))
        return [part for part in PartName if part in parts]


def concatenate_rows(name: str, tables: list[pd.DataFrame]) -> pd.DataFrame:
    """Concatenate the rows of the table `name`. An empty one would change the column types."""
    tables = [table for table in tables if len(table)]
    return pd.concat(tables, ignore_index=True) if tables else pd.DataFrame(columns=TABLES[name])
