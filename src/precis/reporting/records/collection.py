"""Collection of a finished run's files into a record. No other module reads a run's files."""

import json
import platform
from collections import Counter
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pandas as pd

from precis.config.loading import load_config
from precis.config.model import ModelConfig, PretrainedModelConfig
from precis.config.names import ExtraName, RerankerName
from precis.config.presets import load_study_preset
from precis.config.sources import (
    CorpusFingerprint,
    FaithfulnessRunConfig,
    HeadlineCorpusConfig,
    OutsideSystemIndex,
)
from precis.config.study import StudyConfig
from precis.config.tasks import HEADLINES, NEWS
from precis.core import paths
from precis.core.storage import read_json, read_yaml
from precis.core.timing import StageAttempt
from precis.corpus.tables import read_rows
from precis.evaluation.scorer import format_study_signature
from precis.experiments.definitions import define_experiments
from precis.features.featurizer import list_target_tokens
from precis.reporting.records import fingerprints
from precis.reporting.records.privacy import mask_ids, mask_paths
from precis.reporting.records.schema import (
    MAX_DISPLAYED_ARTICLES,
    NBEST_METHODS,
    SCORE_TABLES,
    TABLES,
    TEXT_TABLES,
    DatasetMetadata,
    ModelMetadata,
    Record,
    RecordMetadata,
    concatenate_rows,
)
from precis.reporting.records.text_statistics import add_equal_length_gains, compute_unigram_loss
from precis.scoring.rouge import BYTE_LIMITS
from precis.text.examples import read_examples

RECORDED_PACKAGES = ("dvc", "keras", "tensorflow", "gensim", "numpy")

NamedRows = Iterator[tuple[str, pd.DataFrame]]  # rows, each after the name of their table


def collect_record(root: Path) -> Record:
    """Read the finished run in the study directory `root`.

    The text tables include the corpus's displayed articles, which `storage.write_record` omits.
    """
    config = load_config(root / paths.PARAMS_FILE)
    rows = [
        *(
            item
            for name in config.list_scored_datasets()
            for item in _read_dataset(root, config, name)
        ),
        *_read_measurements(root, config),
        *_read_extras(root, config),
        ("faithfulness", pd.read_parquet(root / paths.FAITHFULNESS_SCORES)),
    ]
    tables = {
        name: concatenate_rows(name, [table for key, table in rows if key == name])
        for name in TABLES
    }
    tables |= {name: mask_ids(tables[name]) for name in SCORE_TABLES}
    tables |= {name: tables[name][columns] for name, columns in TEXT_TABLES.items()}
    metadata = _read_metadata(root, config)
    return Record(
        StudyConfig.model_validate(mask_paths(config.model_dump(mode="json"))),
        RecordMetadata.model_validate(mask_paths(metadata.model_dump(mode="json"))),
        tables,
    )


def _read_dataset(root: Path, config: StudyConfig, name: str) -> NamedRows:
    """Yield the dataset's scores, and the texts and the attention of its displayed articles."""
    in_dataset, split = ("dataset", "==", name), config.decode.split
    scores = pd.read_parquet(root / paths.ARTICLE_SCORES, filters=[in_dataset])
    sweep_count = scores.loc[scores["swept"], "id"].nunique()
    examples = {
        key: list(read_examples(root / paths.get_examples_path(name, key), limit))
        for key, limit in {split: sweep_count, paths.SHOWCASE_SPLIT: None}.items()
    }
    references = {example.id: example.summary for example in examples[split]}
    widest_filters = [
        *(in_dataset, ("split", "==", split), ("id", "in", list(references))),
        ("beam", "==", max(config.decode.beams)),
        ("reranker", "in", [RerankerName.NONE, RerankerName.TOP5SENT]),
    ]
    widest = pd.read_parquet(root / paths.SUMMARIES, filters=widest_filters)
    yield "scores", add_equal_length_gains(scores, widest, references)

    displayed = [(key, item) for key in examples for item in examples[key][:MAX_DISPLAYED_ARTICLES]]
    is_displayed = ("id", "in", [example.id for _, example in displayed])
    example_rows = [(name, key, json.dumps(example._asdict())) for key, example in displayed]
    yield "examples", pd.DataFrame(example_rows, columns=TABLES["examples"])
    yield "summaries", pd.read_parquet(root / paths.SUMMARIES, filters=[in_dataset, is_displayed])
    for key, search in config.searches.items():
        if config.models[search.model].dataset == name and search.method in NBEST_METHODS:
            nbest = pd.read_parquet(root / paths.get_nbest_path(key), filters=[is_displayed])
            yield "nbest", nbest.assign(dataset=name, model=search.model, method=search.method)
    attention_rows = [
        (name, key, model, json.dumps(read_json(path)))
        for model, entry in config.trained_models.items()
        for key in examples
        if entry.dataset == name and (path := root / paths.get_attention_path(model, key)).exists()
    ]
    yield "attention", pd.DataFrame(attention_rows, columns=TABLES["attention"])


def _read_measurements(root: Path, config: StudyConfig) -> NamedRows:
    for name in config.trained_models:
        yield "curves", pd.read_csv(root / paths.get_curve_path(name)).assign(model=name)
    for name, search in config.searches.items():
        timings = pd.read_csv(root / paths.get_timings_path(name))
        yield "timings", timings.assign(model=search.model, method=search.method)


def _read_extras(root: Path, config: StudyConfig) -> NamedRows:
    for extra, runs in define_experiments(config).runs_by_extra.items():
        models = {name: _find_model(config, run.training_run.model) for name, run in runs.items()}
        for table, rows in (
            ("extra_scores", pd.read_parquet(root / paths.get_extra_scores_path(extra))),
            ("extra_curves", pd.read_csv(root / paths.get_extra_curves_path(extra))),
        ):
            yield table, rows.assign(extra=extra, model=rows["run"].map(models))


def _find_model(config: StudyConfig, variant: ModelConfig) -> str:
    """Return the key of the entry of `models` that is `variant`, or else that it ablates."""
    models = config.trained_models
    names = [
        name
        for name in models
        if dict(models[name]) | {"without": variant.without} == dict(variant)
    ]
    return max(names, key=lambda name: models[name] == variant)


def _read_metadata(root: Path, config: StudyConfig) -> RecordMetadata:
    stages = read_yaml(root / paths.PIPELINE_FILE)["stages"]
    uses_selector = fingerprints.uses_shipped_selector(config)
    token_counts = {name: _count_target_tokens(root, config, name) for name in config.datasets}
    return RecordMetadata(
        code_hash=fingerprints.compute_result_code_hash(root),
        selector_weights_hash=fingerprints.compute_shipped_weights_hash(root)
        if uses_selector
        else None,
        software_versions={
            "Python": platform.python_version(),
            **{package: version(package) for package in RECORDED_PACKAGES},
        },
        rouge_signatures={
            length: format_study_signature(limit) for length, limit in BYTE_LIMITS.items()
        },
        preset=load_study_preset(config, root / paths.PARAMS_FILE),
        datasets={
            name: _read_dataset_metadata(root, config, name)
            for name in config.list_scored_datasets()
        },
        models={
            name: _read_model_metadata(root, name, token_counts[model.dataset])
            for name, model in config.trained_models.items()
        },
        pretrained_models={
            name: PretrainedModelConfig.load(root / paths.get_model_files(name).metadata)
            for name in config.pretrained_models
        },
        outside_systems=OutsideSystemIndex.load(root / paths.OUTSIDE_SYSTEM_INDEX).by_name,
        judge=FaithfulnessRunConfig.load(root / paths.FAITHFULNESS_CONFIG).judge,
        stage_attempts=_read_stage_attempts(root, config, stages),
    )


def _read_dataset_metadata(root: Path, config: StudyConfig, name: str) -> DatasetMetadata:
    task = config.datasets[name].task
    counts = read_json(root / task.corpus_directory / "counts.json")
    for split in counts["splits"].values():
        split["dropped"] = {reason: len(ids) for reason, ids in split["dropped"].items()}
    news = CorpusFingerprint.load(root / paths.CORPUS_FINGERPRINT)
    headlines = HeadlineCorpusConfig.load(root / paths.HEADLINE_CORPUS_CONFIG).fingerprint
    return DatasetMetadata(
        counts=counts,
        # Headline pairs that are derived from the news corpus have no fingerprint of their own.
        fingerprint={NEWS: news, HEADLINES: headlines or news}[task],
        vocabulary_size=len(read_json(root / paths.get_vocabulary_path(name))),
        showcase_document=dict(next(read_rows(root / task.showcase_path))),
    )


def _read_model_metadata(root: Path, name: str, token_counts: Counter[str]) -> ModelMetadata:
    files = paths.get_model_files(name)
    metadata, unigram_loss = read_json(root / files.metadata), None
    if token_counts:
        unigram_loss = compute_unigram_loss(token_counts, read_json(root / files.vocabulary))
    return ModelMetadata(
        parameter_count=metadata["parameters"],
        output_size=metadata["output_size"],
        weights_hash=fingerprints.compute_weights_hash(root / files.weights),
        unigram_loss=unigram_loss,
    )


def _count_target_tokens(root: Path, config: StudyConfig, dataset: str) -> Counter[str]:
    """Count the tokens of the training targets, if the extra `optimizer` needs them."""
    if ExtraName.OPTIMIZER not in config.study.extras or config.datasets[dataset].task != HEADLINES:
        return Counter()
    return Counter(
        token
        for example in read_examples(root / paths.get_examples_path(dataset, "train"))
        for token in list_target_tokens(example)[: config.headlines.max_output]
    )


def _read_stage_attempts(
    root: Path, config: StudyConfig, definitions: dict[str, Any]
) -> dict[str, list[StageAttempt]]:
    stages = []
    for stage, definition in definitions.items():
        if "foreach" in definition:  # Its value names a section of the config, as in `${models}`.
            keys = getattr(config, definition["foreach"].strip("${}"))
            stages += [f"{stage}@{key}" for key in keys]
        elif stage != fingerprints.REPORT_STAGE:
            stages.append(stage)
    time_paths = {stage: root / paths.get_stage_times_path(stage) for stage in stages}
    return {stage: read_json(path) for stage, path in time_paths.items() if path.exists()}
