"""The files of a finished run, written without training, so that every reported number is known.

A system that the thesis ran has the thesis's mean ROUGE. For any other, mean ROUGE-1 is the sum of
its entries in `MODEL_ROUGE1`, `METHOD_GAINS` and `RERANKER_GAINS`, and the other columns follow
from `METRIC_OFFSETS` and `LENGTH_OFFSETS`.

Every system scores `SPREAD` below its mean on odd articles and `SPREAD` above on even ones. On four
articles, the bootstrap interval of a mean is therefore exactly mean ± `SPREAD`, and that of a
correctly paired difference has zero width.
"""

import re
import shutil
from dataclasses import replace

import numpy as np
import pandas as pd
from support import ROOT

from precis.config.decoding_run import list_decoding_passes
from precis.config.loading import load_config
from precis.config.names import ExtraName
from precis.config.presets import load_preset, write_preset
from precis.config.sources import (
    CorpusFingerprint,
    FaithfulnessRunConfig,
    HeadlineCorpusConfig,
    JudgeConfig,
    OutsideSystemIndex,
    OutsideSystemRecord,
)
from precis.config.tasks import TASKS
from precis.core import paths
from precis.core.storage import write_json, write_table
from precis.evaluation.faithfulness import RESULT_COLUMNS, select_judged_summaries
from precis.experiments.definitions import define_experiments
from precis.reporting.published import PUBLISHED, get_thesis_decoding_seconds, get_thesis_rouge
from precis.reporting.records.fingerprints import SHIPPED_MODEL
from precis.reporting.system import System, get_baseline
from precis.text.examples import Example, write_examples

STUDY = "known"
SWEEP_COUNT, TEST_COUNT = 4, 6
SPREAD = 0.98  # It rounds to 1.0, without reaching a rounding boundary.
OVERRIDES = {
    "study": {"name": STUDY, "extras": [name.value for name in ExtraName]},
    "data": {"source": "data/raw/news"},
    "decode": {"articles": SWEEP_COUNT, "betas": [0.0, 1.0, 2.0]},
    "headlines": {"source": "data/raw/titles", "vocabularies": [90, 20], "overfit_epochs": 150},
    "models": {"T5": {"dataset": "plain", "pretrained": "owner/t5"}},
    "searches": {
        f"T5-{method}": {"model": "T5", "method": method, "rerankers": rerankers}
        for method, rerankers in {
            **{name: ["none", "top5sent", "oracle"] for name in ("beam", "dbs-g", "dbs-l")},
            "sample": ["none", "extractive"],
            "beam+sample": ["composed"],
        }.items()
    },
    "systems": {
        "Full": {"dataset": "plain", "path": "data/full.jsonl", "rerankers": ["none", "consensus"]},
        "Partial": {"dataset": "plain", "path": "data/partial.csv"},
    },
}
# By outside system: the leading test articles that it has, and the ids in its file.
OUTSIDE_COUNTS = {"Full": (TEST_COUNT, 10), "Partial": (2, 2)}

MODEL_ROUGE1 = {
    **{"AttnSeq2Seq": 22, "SpanPointer": 30, "SpanPointer-anon": 28, "Lead-3": 36},
    **{"LSTM-1": 10, "LSTM-2": 15, "LSTM-3-dot": 30, "LSTM-3-bilinear": 25},
    **{"LSTM-3-importance-add": 28, "LSTM-3-importance-concat": 25},
    **{"SpanPointer-headlines": 32, "First-words": 20},
    **{"T5": 33, "Full": 44, "Partial": 40},
}
METHOD_GAINS = {"dbs-g": 2, "dbs-l": 1, "local": 3, "blocked": 4, "sample": 5, "beam+sample": 1}
RERANKER_GAINS = {
    **{"top5sent": 1, "consensus": 2, "learned": 3},
    **{"faithful": 4, "composed": 6, "extractive": 7, "oracle": 10},
}
METRIC_OFFSETS = {"rouge1": 0, "rouge2": -8, "rougeL": -2}
LENGTH_OFFSETS = {"full": 0, "75b": -1, "numbers": -0.5}
OTHER_BETA_GAINS = {0.0: -2, 2.0: 3}  # relative to `decode.beta`, which is 1
# By run of an extra: mean ROUGE-1 (default 20), and UNK tokens in 10 output tokens (default 0).
EXTRA_ROUGE1 = {"seed 2": 21, "seed 3": 23, "without cues": 17, "pointer 90": 26}
EXTRA_UNK_COUNTS = {"attention 20": 9, "attention 90": 3, "pointer 20": 1, "Adadelta 0.001": 10}
FINAL_LOSSES = {"Adadelta 0.001": 6.5, "Adadelta 1.0": 4.0, "Adam 0.001": 3.0}
FAITHFULNESS = {"beam": 80, "dbs-l": 70, "lead": 98, "reference": 60}  # by method; others have 75
OVERFIT_EPOCHS = [5, 75, 150]

REFERENCE = "a b c d e f"
CORPUS_ARTICLE = "@entity0 wrote this restricted corpus text .\na b c d ."
SHOWCASE_ARTICLE = "@entity0 wrote this showcase text .\na b c d ."


def write_known_run(root):
    """Write every file that the `report` stage reads, for all models, searches and extras."""
    for name in ("notebooks", "presets"):
        shutil.copytree(ROOT / name, root / name)
    for name in (paths.PARAMS_FILE, paths.PIPELINE_FILE):
        shutil.copy(ROOT / name, root)
    _write_weights(root / SHIPPED_MODEL / "weights.npz", "SpanPointer", "float16")
    params_path = root / paths.PARAMS_FILE
    write_preset(load_preset("sample", params_path), params_path)
    write_preset(OVERRIDES, params_path)
    config = load_config(params_path)
    _write_data(root, config)
    _write_models(root, config)
    _write_searches(root, config)
    _write_extras(root, config)
    write_table(root / paths.ARTICLE_SCORES, build_scores(config))
    write_table(root / paths.SUMMARIES, summaries := _build_summaries(config))
    _write_outside_systems(root, config)
    _write_faithfulness(root, config, summaries)
    _write_stage_times(root)


def build_scores(config, sweep_count=SWEEP_COUNT, test_count=TEST_COUNT, noise=0.0):
    """Build `articles.parquet`. `noise` is the deviation of extra, unpaired, zero-mean noise."""
    rng, rows = np.random.default_rng(0), []
    for labels, system, is_full_split in _iterate_systems(config):
        count = test_count if is_full_split else sweep_count
        count = min(count, OUTSIDE_COUNTS.get(system.model, [count])[0])
        is_other_beta = system.method == "dbs-l" and labels["beta"] != config.decode.beta
        gain = OTHER_BETA_GAINS[labels["beta"]] if is_other_beta else 0
        columns = {}
        for column, mean in _get_mean_rouge(system).items():
            errors = rng.normal(0, noise, count)
            columns[column] = mean + gain + _get_offsets(count) + errors - errors.mean()
        measures = {
            "tokens": 10 if system.reranker == "none" else 12,
            "repetition": 0.1 if labels["beta"] else 0.3,
            **{"diversity": 0.5 if system.beam_size else np.nan, "distinct": True},
            **{"novel_1": 0.05, "novel_2": 0.25, "verbatim": 0.75, "other_beta": is_other_beta},
        }
        shuffled = columns["rouge1_full"] - (5 if system.model == "HierEnc" else 7)
        # A different row order per system, which pairing must undo.
        for index in rng.permutation(count):
            row = {column: values[index] for column, values in columns.items()}
            row |= {"id": f"test-{index}", "swept": index < sweep_count}
            rows.append(labels | measures | row | {"rouge1_shuffled": shuffled[index]})
    return pd.DataFrame(rows)


def replace_dataset(artifacts, name, **changes):
    """Return `artifacts` with new values for fields of the dataset `name`."""
    dataset = replace(artifacts.datasets[name], **changes)
    return replace(artifacts, datasets=artifacts.datasets | {name: dataset})


def select_searches(artifacts, *names):
    """Return `artifacts` as if the run had only the searches `names`, their models and no extra."""
    config = artifacts.config
    searches = {name: config.searches[name] for name in names}
    models = {search.model: config.models[search.model] for search in searches.values()}
    keys = {(search.model, search.method) for search in searches.values()}
    for name, dataset in artifacts.datasets.items():
        scores = dataset.scores
        is_selected = pd.MultiIndex.from_frame(scores[["model", "method"]]).isin(keys)
        is_selected |= scores["method"] == "lead"
        artifacts = replace_dataset(artifacts, name, scores=scores[is_selected])
    return replace(
        artifacts,
        config=config.replace(
            searches=searches, models=models, systems={}, study=config.study.replace(extras=[])
        ),
        models={name: model for name, model in artifacts.models.items() if name in models},
        judge=None,
        searches={key: artifacts.searches[key] for key in keys},
        extras={},
    )


def parse_rows(markdown):
    """List the rows of all tables in `markdown`, each as its cells joined by ` | `, unescaped."""
    lines = (line[2:-2].replace("\\", "") for line in markdown.split("\n") if line.startswith("| "))
    return [line for line in lines if not line.startswith("---")]


def _get_offsets(count):
    return np.resize([SPREAD, -SPREAD], count)


def _get_mean_rouge(system):
    gain = METHOD_GAINS.get(system.method, 0) + RERANKER_GAINS.get(system.reranker, 0)
    means = {}
    for length, length_offset in LENGTH_OFFSETS.items():
        values = get_thesis_rouge(system, "75b" if length == "75b" else "full") or [
            MODEL_ROUGE1[system.model] + gain + length_offset + offset
            for offset in METRIC_OFFSETS.values()
        ]
        means |= {f"{name}_{length}": values[index] for index, name in enumerate(METRIC_OFFSETS)}
    return means


def _iterate_systems(config):
    """Yield each system's label columns, the system, and whether it decoded the full split."""

    def build_labels(dataset, system, beta):
        labels = dict(zip(("model", "beam", "method", "reranker"), system, strict=True))
        return labels | {"dataset": dataset, "split": "test", "beta": beta}

    for search in config.searches.values():
        for beam_size, beta, is_full_split in _list_passes(config, search):
            for reranker in search.rerankers:
                system = System(search.model, beam_size, search.method, reranker)
                labels = build_labels(config.models[search.model].dataset, system, beta)
                yield labels, system, is_full_split
    for name, entry in config.systems.items():
        for reranker in entry.rerankers:
            system = System(name, 0, "file", reranker)
            yield build_labels(entry.dataset, system, 0.0), system, True
    for name, dataset in config.datasets.items():
        baseline = get_baseline(dataset.task)
        yield build_labels(name, baseline, 0.0), baseline, True


def _list_passes(config, search):
    """List the beam size and the beta of each pass, and whether it decodes the full split."""
    if search.pooled_methods:
        return [(max(config.decode.beams) + config.decode.samples, 0.0, False)]
    return [
        (item.generation.beam_size, item.generation.beta, item.article_count is None)
        for item in list_decoding_passes(config, search)
    ]


def _list_articles(test_count=SWEEP_COUNT):
    counts = {"test": test_count, "showcase": 3}
    return [(split, f"{split}-{index}") for split in counts for index in range(counts[split])]


def _build_summaries(config):
    """Each text has two or three reference tokens, then one token that identifies its row."""
    rows = []
    for labels, system, _ in _iterate_systems(config):
        prefix = "a b" if system.reranker == "none" else "a b c"
        articles = _list_articles()
        if system.model in OUTSIDE_COUNTS:  # A file has no showcase article.
            articles = articles[: min(SWEEP_COUNT, OUTSIDE_COUNTS[system.model][0])]
        for split, article_id in articles:
            token = re.sub(r"\W", "", "".join(map(str, [*system, labels["beta"], article_id])))
            rows.append(labels | {"split": split, "id": article_id, "text": f"{prefix} {token}"})
    return pd.DataFrame(rows)


def _write_data(root, config):
    CorpusFingerprint(kind="local", files=3, hash="abc").save(root / paths.CORPUS_FINGERPRINT)
    headline_fingerprint = CorpusFingerprint(kind="local", files=1, hash="def")
    HeadlineCorpusConfig(fingerprint=headline_fingerprint).save(root / paths.HEADLINE_CORPUS_CONFIG)
    splits = {
        "train": {"read": 1203, "used": 1000, "dropped": {"duplicate": ["x", "y"], "empty": ["z"]}},
        "validation": {"read": 20, "used": 10, "dropped": {}},
        "test": {"read": TEST_COUNT, "used": TEST_COUNT, "dropped": {}},
    }
    for task in TASKS.values():
        counts = {"source": task.name, "synthetic": False, "lower_cased": True, "splits": splits}
        write_json(root / task.corpus_directory / "counts.json", counts)
    articles = {"test": CORPUS_ARTICLE, "showcase": SHOWCASE_ARTICLE}
    for name in config.datasets:
        write_json(root / paths.get_vocabulary_path(name), list(map(str, range(500))))
        for split, article in articles.items():
            examples = [
                Example(article_id, article, REFERENCE, "", {"@entity0": "Ada"})
                for article_split, article_id in _list_articles(TEST_COUNT)
                if article_split == split
            ]
            write_examples(root / paths.get_examples_path(name, split), examples)
        # The targets are a, b, two unknown words, EOS and EOD.
        train_example = Example("train-0", CORPUS_ARTICLE, "a b y z", "", {})
        write_examples(root / paths.get_examples_path(name, "train"), [train_example])


def _write_models(root, config):
    steps = np.arange(1, 31)
    probe = {
        "article": ["a", "b", "c"],
        "summary": ["b", "<EOS>"],
        "weights": [[0.1, 0.8, 0.1], [0.2, 0.2, 0.6]],
    }
    for name, model in config.pretrained_models.items():
        model.replace(revision="r1").save(root / paths.get_model_files(name).metadata)
    for name, model in config.trained_models.items():
        model_directory = root / paths.get_model_directory(name)
        write_json(model_directory / "model.json", {"parameters": 12345, "output_size": 600})
        write_json(model_directory / "vocabulary.json", ["a", "b"])
        _write_weights(model_directory / "weights.npz", name, "float32")
        # Every model is ahead of LSTM-2 until the best validation, the tenth, and then behind it.
        loss = 3 + abs(steps - 10) / 10 + (name != "LSTM-2") * np.where(steps <= 10, -0.5, 2)
        curve = {"step": steps, "epoch": steps / 10, "validation_loss": loss}
        curve |= {"train_loss": loss - 1, "articles": 100}
        curve["seconds"] = PUBLISHED["training"].get(name, {"hours": 3.0})["hours"]
        write_table(root / paths.get_curve_path(name), pd.DataFrame(curve))
        pointer_probe = {"selected": [0.1, 0.9, 0.5], "generating": [0.0, 1.0]}
        for split in ("test", "showcase"):
            path = root / paths.get_attention_path(name, split)
            write_json(path, probe | (pointer_probe if model.is_pointer else {}))


def _write_weights(path, model, dtype):
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez(path, kernel=(np.frombuffer(model.encode(), np.uint8) / 7).astype(dtype))


def _write_searches(root, config):
    for name, search in config.searches.items():
        timings, nbest = [], []
        for beam_size, beta, _ in _list_passes(config, search):
            labels = {"beam": beam_size, "beta": beta}
            seconds = get_thesis_decoding_seconds(System(search.model, beam_size)) or 50
            timings += [labels | {"split": "test", "articles": 5, "seconds": seconds / 100}] * 6
            timings.append(labels | {"split": "showcase", "articles": 3, "seconds": 9999})
            nbest += [
                labels | {"split": split, "id": article_id, "text": f"{name} {article_id} {rank}"}
                for split, article_id in _list_articles()
                for rank in range(beam_size)
            ]
        write_table(
            root / paths.get_timings_path(name), pd.DataFrame(timings).assign(checkpoint_beam=4)
        )
        write_table(root / paths.get_nbest_path(name), pd.DataFrame(nbest))


def _write_outside_systems(root, config):
    records = {
        name: OutsideSystemRecord(system=system, id_count=OUTSIDE_COUNTS[name][1], hash="h1")
        for name, system in config.systems.items()
    }
    OutsideSystemIndex(by_name=records).save(root / paths.OUTSIDE_SYSTEM_INDEX)


def _write_faithfulness(root, config, summaries):
    datasets, rerankers = ["anonymized", "plain"], config.faithfulness.rerankers
    judge = JudgeConfig(
        name="owner/nli", revision="r2", datasets=datasets, article_count=4, rerankers=rerankers
    )
    FaithfulnessRunConfig(judge=judge).save(root / paths.FAITHFULNESS_CONFIG)
    examples = {key: Example(key, "", REFERENCE, "", {}) for _, key in _list_articles()}
    rows = pd.concat(
        select_judged_summaries(
            summaries[(summaries["dataset"] == name) & (summaries["split"] == "test")],
            examples,
            rerankers,
            config.decode.beta,
        )
        for name in datasets
    ).sample(frac=1, random_state=0)
    offsets = np.where(rows["id"].str[-1].astype(int) % 2, -SPREAD, SPREAD)
    rows["faithfulness"] = rows["method"].map(FAITHFULNESS).fillna(75) + offsets
    write_table(root / paths.FAITHFULNESS_SCORES, rows[RESULT_COLUMNS])


def _write_extras(root, config):
    for extra, runs in define_experiments(config).runs_by_extra.items():
        scores, curves = [], []
        for name, run in runs.items():
            epochs = OVERFIT_EPOCHS if run.scores_every_validation else [1]
            for index, epoch in enumerate(epochs):
                loss = FINAL_LOSSES.get(name, 5.0)
                record = {"run": name, "epoch": epoch, "validation_loss": loss + index + 0.25}
                curves.append(
                    record | {"step": 10 * epoch, "train_loss": loss - index, "articles": 2000}
                )
                scores += [
                    record | row
                    for search in run.searches
                    for split in run.splits
                    for row in _build_extra_rows(name, search, split, index)
                ]
        write_table(root / paths.get_extra_scores_path(extra), pd.DataFrame(scores))
        write_table(root / paths.get_extra_curves_path(extra), pd.DataFrame(curves))


def _build_extra_rows(run, search, split, validation_index):
    """Banning UNK gains 2 points. Each validation gains 30 on training pairs and -1 on others."""
    rouge1 = EXTRA_ROUGE1.get(run, 20) + 2 * (search == "banned")
    rouge1 += validation_index * (30 if split == "train" else -1)
    counts = {"tokens": 10, "target_tokens": 10, "target_unknown": 2, "trained_on": 1280}
    counts["unknown"] = 0 if search == "banned" else EXTRA_UNK_COUNTS.get(run, 0)
    for index, offset in reversed(list(enumerate(_get_offsets(SWEEP_COUNT)))):
        yield {
            **{"id": f"test-{index}", "search": search, "split": split, **counts},
            **{
                f"{metric}_{length}": rouge1 + offset + metric_offset + length_offset
                for metric, metric_offset in METRIC_OFFSETS.items()
                for length, length_offset in LENGTH_OFFSETS.items()
            },
        }


def _write_stage_times(root):
    def build_attempt(seconds, commit="c1", **fields):
        times = {"seconds": seconds, "processor": 2 * seconds}
        return {**times, "finished": True, "commit": commit, "machine": "m1", **fields}

    attempts_by_stage = {
        "ingest": [build_attempt(30)],
        "train@HierEnc": [build_attempt(60, backend="b1"), build_attempt(120, "c2", backend="b1")],
        "decode@HierEnc-beam": [build_attempt(6, "c2")],
        "decode@AttnSeq2Seq-beam": [build_attempt(12, "c2")],
        "train@Removed": [build_attempt(9999)],
        "report": [build_attempt(9999)],
    }
    for stage, attempts in attempts_by_stage.items():
        write_json(root / "results/times" / f"{stage}.json", attempts)
