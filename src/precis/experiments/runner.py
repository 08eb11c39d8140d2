"""Training and scoring of the runs of `study.extras`. Finished runs are cached on disk."""

import sys
from collections.abc import Mapping
from pathlib import Path

import pandas as pd
import pyarrow.parquet as pq

from precis.core import paths
from precis.core.storage import compute_hash, write_table
from precis.evaluation.article_scores import score_summaries
from precis.experiments.definitions import ExperimentConfig
from precis.inference.predictor import Predictor
from precis.reranking.rerankers import RerankingInput, get_reranker
from precis.text.examples import Example, read_examples
from precis.text.symbols import EOD_ID, EOS_ID, UNK, UNK_ID
from precis.training.history import ValidationRecord, write_curve
from precis.training.runs import TrainingInputs, prepare_training_run

CHECKPOINT_NAME = "experiment"


def run_extra(extra: str, runs: Mapping[str, ExperimentConfig], code_hash: str) -> None:
    """Write the scores and learning curves of all `runs` of one extra, with a `run` column.

    A run is skipped if its results are cached for the same config, data, backend and `code_hash`.

    The scores have a row per article, `search`, `split` and scored `epoch`. Their columns are those
    of `score_summaries` except `text`; `unknown`, the output's UNK count; `target_tokens` and
    `target_unknown` for the encoded reference; `trained_on`, a count of examples; and
    `validation_loss`.
    """
    scores, curves = [], []
    for name, config in runs.items():
        print(f"{extra}: {name}", file=sys.stderr)
        dataset = config.training_run.model.dataset
        split_paths = [paths.get_examples_path(dataset, split) for split in config.splits]
        input_paths = [*TrainingInputs.from_dataset(dataset), *split_paths]
        cache = paths.get_checkpoint_directory(
            CHECKPOINT_NAME, compute_hash([*input_paths, paths.BACKEND_CONFIG], config, code_hash)
        )
        scores_path, curve_path = cache.with_suffix(".parquet"), cache.with_suffix(".csv")
        if not scores_path.exists():
            _train_and_score(config, code_hash, scores_path, curve_path)
        scores.append(pd.read_parquet(scores_path).assign(run=name))
        curves.append(pd.read_csv(curve_path).assign(run=name))
    write_table(paths.get_extra_scores_path(extra), pd.concat(scores))
    write_table(paths.get_extra_curves_path(extra), pd.concat(curves))


def _train_and_score(
    config: ExperimentConfig, code_hash: str, scores_path: Path, curve_path: Path
) -> None:
    run_config, dataset = config.training_run, config.training_run.model.dataset
    if config.total_example_count:
        train_count = pq.read_metadata(paths.get_examples_path(dataset, "train")).num_rows
        epoch_count = max(1, round(config.total_example_count / train_count))
        run_config = run_config.with_epoch_count(epoch_count)
    examples_by_split = {}
    for split in config.splits:
        limit = run_config.article_count if split == "train" else config.article_count
        examples_by_split[split] = list(
            read_examples(paths.get_examples_path(dataset, split), limit)
        )

    with prepare_training_run(CHECKPOINT_NAME, run_config, code_hash) as run:
        predictor = Predictor(run.model)

        def save_scores(history: list[ValidationRecord]) -> None:
            scores = pd.concat(
                _score_examples(predictor, config, examples).assign(split=split)
                for split, examples in examples_by_split.items()
            ).assign(
                epoch=history[-1].epoch,
                trained_on=sum(record.articles for record in history),
                validation_loss=history[-1].validation_loss,
            )
            write_table(run.checkpoint_directory / f"scores-{history[-1].step:012}.parquet", scores)

        history = run.train(save_scores if config.scores_every_validation else None)
        if not config.scores_every_validation:
            save_scores(history)
        write_curve(curve_path, history)
        saved_paths = sorted(run.checkpoint_directory.glob("scores-*"))
        write_table(scores_path, pd.concat(map(pd.read_parquet, saved_paths)))


def _score_examples(
    predictor: Predictor, config: ExperimentConfig, examples: list[Example]
) -> pd.DataFrame:
    rerank, rows = get_reranker(config.reranker), []
    for name, generation in config.searches.items():
        predictions = predictor.predict(examples, generation)
        for example, (candidates, probabilities) in zip(examples, predictions, strict=True):
            text = rerank(
                RerankingInput(candidates, example.article, token_probabilities=probabilities)
            )[0]
            (scores,) = score_summaries(example, [text])
            target = predictor.featurizer.encode_target(example)
            counts = {
                "unknown": text.split().count(UNK),
                "target_tokens": ((target != EOS_ID) & (target != EOD_ID)).sum(),
                "target_unknown": (target == UNK_ID).sum(),
            }
            rows.append({"search": name, **scores, **counts})
    return pd.DataFrame(rows).drop(columns="text")
