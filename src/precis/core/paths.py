"""Paths of the pipeline's artifacts, relative to the study's root. `dvc.yaml` lists the same."""

import os
from pathlib import Path
from typing import NamedTuple

PARAMS_FILE = Path("params.yaml")
PIPELINE_FILE = Path("dvc.yaml")
STUDY_PACKAGE = Path("src/precis")  # the copy of the code that stages run

CORPUS_FINGERPRINT = Path("artifacts/source.json")
LOCAL_FINGERPRINTS = Path("artifacts/fingerprints.json")
BACKEND_CONFIG = Path("artifacts/configs/backend.json")
CORPUS_SPLITS = Path("artifacts/configs/splits.json")
PRETRAINED_REVISIONS = Path("artifacts/configs/revisions.json")
OUTSIDE_SYSTEM_INDEX = Path("artifacts/systems/index.json")
FAITHFULNESS_CONFIG = Path("artifacts/configs/faithfulness.json")
NEWS_CORPUS = Path("artifacts/corpus")
HEADLINE_CORPUS_CONFIG = Path("artifacts/configs/headlines.json")
HEADLINE_CORPUS = Path("artifacts/headlines")
TRAINING_CONFIGS = Path("artifacts/configs/training")
DECODING_CONFIGS = Path("artifacts/configs/decoding")
EVALUATION_SCOPE = Path("artifacts/configs/scope.json")
PROBES = Path("artifacts/probes")
JUDGED_SUMMARIES = Path("artifacts/judged.parquet")
EXTRAS_CONFIG = Path("artifacts/configs/extras.json")
EXTRAS = Path("artifacts/extras")
RECORD = Path("artifacts/record")
QUOTES = Path("artifacts/quotes")  # the corpus texts that a user's own report displays
RENDERED_REPORT = Path("artifacts/report")
SUMMARIES = Path("results/summaries.parquet")
ARTICLE_SCORES = Path("results/articles.parquet")
SCORES = Path("results/scores.csv")
FAITHFULNESS_SCORES = Path("results/faithfulness.parquet")
PENALTY_PLOT = Path("results/penalty.csv")
METRICS = Path("results/metrics.json")

# The top-level directories that stages write to. `data/` is not one: it belongs to the user.
# DVC deletes an output before it runs the stage, so only `artifacts/` has directories as outputs.
OUTPUT_DIRECTORIES = [Path(name) for name in ("artifacts", "models", "results", "reports")]

# Directories that stages write per model or search, and that DVC requires even if there is none.
PER_ENTRY_DIRECTORIES = [
    Path(name) for name in ("models", "results/curves", "results/nbest", "results/timings")
]

# Articles written for the project, which reports may quote. Processed like a fourth split.
SHOWCASE_SPLIT = "showcase"


class ModelFiles(NamedTuple):
    """The files of a model. For a pre-trained one, `metadata` is its `PretrainedModelConfig`."""

    metadata: Path
    vocabulary: Path
    weights: Path


def get_workspace() -> Path:
    """Return the user's checkout, even when DVC runs an experiment in a temporary copy of it."""
    return Path(os.environ.get("DVC_ROOT", "."))


def resolve_user_path(path: str) -> Path:
    """Return the location of a `path` in `params.yaml`, which is relative to the workspace."""
    return get_workspace() / Path(path).expanduser()


def resolve_model_location(name: str) -> Path | str:
    """Return the user's directory `name` if it exists, or else `name` for the Hugging Face hub."""
    directory = resolve_user_path(name)
    return directory if directory.is_dir() else name


def get_checkpoint_directory(name: str, input_hash: str) -> Path:
    """Return the directory for the resumable state of a job whose inputs hash to `input_hash`."""
    return get_workspace() / ".checkpoints" / f"{name}-{input_hash}"


def get_cached_table_path(stage: str, input_hash: str) -> Path:
    """Return the Parquet file of a table that `stage` computed from inputs with `input_hash`."""
    return get_workspace() / ".checkpoints" / stage / f"{input_hash}.parquet"


def get_examples_path(dataset: str, split: str) -> Path:
    """Return the Parquet file of a split's preprocessed examples."""
    return Path(f"artifacts/examples/{dataset}/{split}.parquet")


def get_required_splits_path(dataset: str) -> Path:
    """Return the JSON file of a dataset's `RequiredSplits`."""
    return Path(f"artifacts/configs/splits/{dataset}.json")


def get_vocabulary_path(dataset: str) -> Path:
    """Return the JSON file of a dataset's vocabulary."""
    return Path(f"artifacts/vocabularies/{dataset}.json")


def get_embeddings_path(dataset: str) -> Path:
    """Return the NumPy file of a dataset's initial embedding matrix."""
    return Path(f"artifacts/embeddings/{dataset}.npy")


def get_embedding_config_path(dataset: str) -> Path:
    """Return the JSON file of a dataset's `EmbeddingConfig`."""
    return Path(f"artifacts/configs/embeddings/{dataset}.json")


def get_code_hash_path(stage: str) -> Path:
    """Return the JSON file of the hash of the code that `stage` runs."""
    return Path(f"artifacts/configs/code/{stage}.json")


def get_training_config_path(model: str) -> Path:
    """Return the JSON file of a model's `TrainingRunConfig` or `PretrainedModelConfig`."""
    return TRAINING_CONFIGS / f"{model}.json"


def get_model_directory(model: str) -> Path:
    """Return the directory of a trained model."""
    return Path(f"models/{model}")


def get_model_files(model: str) -> ModelFiles:
    """Return the files of the `train` stage in the directory of `model`."""
    names = ("model.json", "vocabulary.json", "weights.npz")
    return ModelFiles(*(get_model_directory(model) / name for name in names))


def get_curve_path(model: str) -> Path:
    """Return the CSV file of a model's learning curve."""
    return Path(f"results/curves/{model}.csv")


def get_decoding_config_path(search: str) -> Path:
    """Return the JSON file of a search's `DecodingRunConfig`."""
    return DECODING_CONFIGS / f"{search}.json"


def get_nbest_path(search: str) -> Path:
    """Return the Parquet file of a search's n-best lists."""
    return Path(f"results/nbest/{search}.parquet")


def get_outside_candidates_path(system: str) -> Path:
    """Return the Parquet file of the candidates of an entry of `systems`."""
    return OUTSIDE_SYSTEM_INDEX.with_name(f"{system}.parquet")


def get_timings_path(search: str) -> Path:
    """Return the CSV file of a search's decoding time per batch."""
    return Path(f"results/timings/{search}.csv")


def get_token_probabilities_path(model: str, split: str) -> Path:
    """Return the Parquet file of a selector's token probabilities on a split."""
    return PROBES / model / f"{split}.parquet"


def get_attention_path(model: str, split: str) -> Path:
    """Return the JSON file of a model's attention weights on a split's first example."""
    return PROBES / model / f"{split}.json"


def get_extra_scores_path(extra: str) -> Path:
    """Return the Parquet file of per-article scores for one of `study.extras`."""
    return EXTRAS / f"{extra}.parquet"


def get_extra_curves_path(extra: str) -> Path:
    """Return the CSV file of learning curves for one of `study.extras`."""
    return EXTRAS / f"{extra}.csv"


def get_stage_times_path(stage: str) -> Path:
    """Return the JSON list of `StageAttempt` records of a finished stage, such as `train@HierEnc`.

    It is an output of the stage, so DVC's cache restores it together with the other outputs.
    """
    return Path(f"results/times/{stage}.json")


def get_unfinished_times_path(stage: str) -> Path:
    """Return the JSON list of `StageAttempt` records of a running or interrupted stage."""
    return get_workspace() / ".checkpoints" / "times" / f"{stage}.json"


def get_report_directory(study: str) -> Path:
    """Return the directory of a study's report."""
    return Path(f"reports/{study}")
