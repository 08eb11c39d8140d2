"""The records of a report as the data that its pages display. Pages read no other file."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd

from precis.config.model import PretrainedModelConfig
from precis.config.sources import CorpusFingerprint, JudgeConfig, OutsideSystemRecord
from precis.config.study import StudyConfig
from precis.core import paths
from precis.core.storage import read_yaml
from precis.core.timing import StageAttempt
from precis.reporting.pages import is_published
from precis.reporting.records.combination import merge_records
from precis.reporting.records.schema import CorpusCounts, Record
from precis.reporting.records.storage import read_quotes, read_record, read_report_records
from precis.text.examples import Example


@dataclass(frozen=True)
class DatasetArtifacts:
    """The data and the outputs of one entry of `datasets`.

    Attributes:
        counts: Document counts of its corpus.
        fingerprint: Identifies its corpus.
        vocabulary_size: Number of tokens in its vocabulary.
        scores: Its rows of `articles.parquet`, one per system, beta and article, with the column
            of `text_statistics.add_equal_length_gains`.
        faithfulness: Its rows of `faithfulness.parquet`.
        examples: By split, the displayed examples. A published record has only the showcase
            split, unless the corpus is synthetic.
        summaries: Its rows of `summaries.parquet` for `examples`.
        showcase_document: The `article` and `summary` of the first showcase example, as raw text.
    """

    counts: CorpusCounts
    fingerprint: CorpusFingerprint
    vocabulary_size: int
    scores: pd.DataFrame
    faithfulness: pd.DataFrame
    examples: dict[str, list[Example]]
    summaries: pd.DataFrame
    showcase_document: dict[str, Any]


@dataclass(frozen=True)
class ModelArtifacts:
    """The training outputs of one entry of `models`.

    Attributes:
        curve: A row per `ValidationRecord`.
        parameter_count: Number of scalar weights.
        output_size: Number of tokens that it can generate.
        unigram_loss: As in `ModelMetadata`.
        attention: By split, `Predictor.inspect_attention` on the first example, if it was probed.
    """

    curve: pd.DataFrame
    parameter_count: int
    output_size: int
    unigram_loss: float | None
    attention: dict[str, dict[str, Any]]


@dataclass(frozen=True)
class SearchArtifacts:
    """The outputs of one entry of `searches`.

    Attributes:
        timings: A row per batch, with `split`, `beam`, `beta`, `articles` and `seconds`. For a
            pre-trained model, `checkpoint_beam` is the beam size that its checkpoint sets.
        nbest: The hypotheses of the displayed articles. None unless in `NBEST_METHODS`.
    """

    timings: pd.DataFrame
    nbest: pd.DataFrame | None


@dataclass(frozen=True)
class ExtraArtifacts:
    """The outputs of one of `study.extras`, each by run name.

    Attributes:
        scores: A row per article, as `experiments.runner.run_extra` describes.
        curves: The learning curves.
        models: The key of `models` whose variant the run trains.
    """

    scores: dict[str, pd.DataFrame]
    curves: dict[str, pd.DataFrame]
    models: dict[str, str]


@dataclass(frozen=True)
class RunArtifacts:
    """Everything that the reports display: the results of all records, under one run's settings.

    Attributes:
        config: The run's parameters, with the models, searches and systems of all records.
        preset: The values of `study.preset`.
        datasets: Those that have a search or an outside system, by name.
        models: The trained ones, by name.
        pretrained_models: By name, each with its resolved revision.
        outside_systems: By name.
        searches: By model name and method.
        extras: Those that ran and that train models, by name.
        judge: That of the extra `faithfulness`, or None.
        stage_attempts: By stage, in the order of `dvc.yaml`, for the stages before `report`.
        software_versions: Of Python and the main packages.
        rouge_signatures: The scorer's settings and version, by length.
        code_hash: Of the code that decides results.
        record_names: The published records of the run's part. Empty in a user's own report.
        report_name: The report's directory, relative to `reports/`.
        nested_report_presets: By study name, the preset of each report published inside it.
        run_selector: Implements `select_run`. None if there is only one record.
    """

    config: StudyConfig
    preset: dict[str, Any]
    datasets: dict[str, DatasetArtifacts]
    models: dict[str, ModelArtifacts]
    pretrained_models: dict[str, PretrainedModelConfig]
    outside_systems: dict[str, OutsideSystemRecord]
    searches: dict[tuple[str, str], SearchArtifacts]
    extras: dict[str, ExtraArtifacts]
    judge: JudgeConfig | None
    stage_attempts: dict[str, list[StageAttempt]]
    software_versions: dict[str, str]
    rouge_signatures: dict[str, str]
    code_hash: str
    record_names: list[str]
    report_name: str
    nested_report_presets: dict[str, str]
    run_selector: Callable[[str], "RunArtifacts"] | None = None

    def select_run(self, name: str) -> "RunArtifacts":
        """Return the same results under the settings of the run with the model or system `name`."""
        return self.run_selector(name) if self.run_selector else self


def load_artifacts(root: Path, report_name: str) -> RunArtifacts:
    """Read the records of `reports/<report_name>/` in the study directory `root`.

    A published report has its own records. Any other has that of the last run, and its quotes.
    """
    if not is_published(report_name):
        record = read_quotes(root / paths.QUOTES, read_record(root / paths.RECORD))
        return build_artifacts(record, report_name)
    report_directory = root / paths.get_report_directory(report_name)
    records = read_report_records(report_directory)
    return combine_artifacts(records, report_name, _load_nested_report_presets(report_directory))


def combine_artifacts(
    records: Mapping[str, Record], report_name: str, nested_report_presets: dict[str, str]
) -> RunArtifacts:
    """Combine `records`, which are keyed by name, under the settings of the first."""
    record_names = {entry: name for name, record in records.items() for entry in record.entries}

    def select_run(entry: str) -> RunArtifacts:
        name = record_names[entry]
        return build_for_part(name, records[name].config.get_part(entry))

    @cache
    def build_for_part(name: str, part: str) -> RunArtifacts:
        return replace(
            build_artifacts(merge_records([*records.values()], records[name], part), report_name),
            record_names=[name for name, record in records.items() if part in record.parts],
            nested_report_presets=nested_report_presets,
            run_selector=select_run if len(records) > 1 else None,
        )

    return select_run(next(iter(record_names)))


def build_artifacts(record: Record, report_name: str) -> RunArtifacts:
    """Group the tables of `record` by dataset, model, search and extra."""
    config, metadata, tables = record.config, record.metadata, record.tables
    curves = _group_rows(tables["curves"], "model")
    timings = dict(iter(tables["timings"].groupby(["model", "method"])))
    nbest = dict(iter(tables["nbest"].groupby(["model", "method"])))
    attention = _parse_json_rows(tables["attention"], "model")
    extra_curves = _group_rows(tables["extra_curves"], "extra")
    return RunArtifacts(
        config=config,
        preset=metadata.preset,
        datasets={name: _build_dataset(record, name) for name in metadata.datasets},
        models={
            name: ModelArtifacts(
                curve=curves[name],
                parameter_count=model.parameter_count,
                output_size=model.output_size,
                unigram_loss=model.unigram_loss,
                attention={split: values[0] for split, values in attention.get(name, {}).items()},
            )
            for name, model in metadata.models.items()
        },
        pretrained_models=metadata.pretrained_models,
        outside_systems=metadata.outside_systems,
        searches={
            key: SearchArtifacts(timings.get(key, tables["timings"][:0]), nbest.get(key))
            for key in ((search.model, search.method) for search in config.searches.values())
        },
        extras={
            name: ExtraArtifacts(
                scores=_group_rows(rows, "run"),
                curves=_group_rows(extra_curves[name], "run"),
                models=dict(zip(rows["run"], rows["model"], strict=True)),
            )
            for name, rows in _group_rows(tables["extra_scores"], "extra").items()
        },
        judge=metadata.judge,
        stage_attempts=metadata.stage_attempts,
        software_versions=metadata.software_versions,
        rouge_signatures=metadata.rouge_signatures,
        code_hash=metadata.code_hash,
        record_names=[],
        report_name=report_name,
        nested_report_presets={},
    )


def _build_dataset(record: Record, name: str) -> DatasetArtifacts:
    def select_rows(table: str) -> pd.DataFrame:
        return record.tables[table][record.tables[table]["dataset"] == name]

    dataset = record.metadata.datasets[name]
    examples = _parse_json_rows(select_rows("examples"), "dataset")[name]
    return DatasetArtifacts(
        counts=dataset.counts,
        fingerprint=dataset.fingerprint,
        vocabulary_size=dataset.vocabulary_size,
        scores=select_rows("scores"),
        faithfulness=select_rows("faithfulness"),
        examples={split: [Example(**row) for row in rows] for split, rows in examples.items()},
        summaries=select_rows("summaries"),
        showcase_document=dataset.showcase_document,
    )


def _group_rows(table: pd.DataFrame, column: str) -> dict[str, pd.DataFrame]:
    return {key: rows.reset_index(drop=True) for key, rows in table.groupby(column, sort=False)}


def _parse_json_rows(table: pd.DataFrame, column: str) -> dict[str, dict[str, list[Any]]]:
    """Parse the column `json`, and group its values by `column` and then by split."""
    values: dict[str, dict[str, list[Any]]] = {}
    for key, split, text in table[[column, "split", "json"]].itertuples(index=False):
        values.setdefault(key, {}).setdefault(split, []).append(json.loads(text))
    return values


def _load_nested_report_presets(report_directory: Path) -> dict[str, str]:
    presets = {}
    for path in sorted(report_directory.glob(f"*/{paths.PARAMS_FILE}")):
        # Not validated, because another release may have written the file.
        study = read_yaml(path)["study"]
        if study["name"] == path.parent.name:
            presets[study["name"]] = study["preset"]
    return presets
