"""Cached re-ranking and scoring recompute only changed searches, and equal an uncached run."""

from functools import cache
from random import Random

import numpy as np
import pandas as pd
import pytest
import support

from precis.config.decoding_run import list_decoding_passes
from precis.core import paths
from precis.core.storage import write_row_groups, write_table
from precis.corpus.outside_systems import import_outside_systems
from precis.evaluation import study_scores, systems
from precis.evaluation.aggregation import aggregate_scores
from precis.evaluation.article_scores import mark_other_betas, score_articles
from precis.evaluation.table_cache import TableCache
from precis.features.token_probabilities import TokenProbabilities, write_token_probabilities
from precis.text.examples import write_examples

SPLITS = ("validation", "test", paths.SHOWCASE_SPLIT)
EXAMPLES = support.generate_examples(5)
SECTIONS = {
    "datasets": {"plain": {"anonymize": False}},
    "models": {"P": {"dataset": "plain", "encoder": "words", "decoder": "pointer"}},
    "searches": {
        "beam": {"model": "P", "method": "beam", "rerankers": ["none", "learned"]},
        "dbs-l": {"model": "P", "method": "dbs-l", "rerankers": ["none", "oracle"]},
    },
    "decode.beams": [3],
}


@pytest.fixture(autouse=True)
def study_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DVC_ROOT", raising=False)
    import_outside_systems({})
    store_examples(EXAMPLES)
    store_probabilities(seed=0)


def store_examples(examples):
    for split in SPLITS:
        write_examples(paths.get_examples_path("plain", split), examples)


def store_probabilities(seed):
    rng = np.random.default_rng(seed)
    by_id = {
        example.id: TokenProbabilities(support.WORDS, rng.random((len(support.WORDS), 3)))
        for example in EXAMPLES
    }
    for split in SPLITS:
        write_token_probabilities(paths.get_token_probabilities_path("P", split), by_id)


def decode_searches(changes=()):
    """Store random n-best lists that depend only on each pass's parameters. Return the config."""
    config = support.build_study_config(SECTIONS | dict(changes))
    for name, search in config.searches.items():
        rows = []
        for decoding_pass in list_decoding_passes(config, search):
            generation = decoding_pass.generation
            rng = Random(repr(generation))
            rows += [
                {"split": split, "beam": generation.beam_size, "beta": generation.beta}
                | {"id": example.id, "rank": rank, "text": " ".join(rng.sample(support.WORDS, 4))}
                for split in SPLITS
                for example in EXAMPLES
                for rank in range(generation.beam_size)
            ]
        write_table(paths.get_nbest_path(name), pd.DataFrame(rows))
    return config


def run_stages(config, code_hash="code"):
    """Return the contents of `articles.parquet` and `scores.csv`."""
    summaries = systems.select_summaries(config, TableCache("rerank", code_hash))
    write_row_groups(paths.SUMMARIES, summaries)
    table_cache = TableCache("score", code_hash)
    results = study_scores.score_searches(config, config.decode.articles, table_cache)
    return [pd.concat(tables, ignore_index=True) for tables in zip(*results, strict=True)]


def test_scores_by_search_equal_those_of_the_whole_table():
    config = decode_searches({"study.extras": ["beta"], "decode.articles": 3})
    by_article, means = run_stages(config)
    summaries = pd.read_parquet(paths.SUMMARIES, filters=[("split", "==", "test")])
    examples = {example.id: example for example in EXAMPLES}
    expected = mark_other_betas(score_articles(summaries, examples, config.seed, 3), beta=1.0)
    pd.testing.assert_frame_equal(by_article, expected.drop(columns="text"))
    pd.testing.assert_frame_equal(means, aggregate_scores(expected, config.seed))


def test_changing_beta_recomputes_only_the_search_that_uses_it(monkeypatch):
    run_stages(decode_searches())
    reranked, scored, apply_rerankers = set(), set(), systems.apply_rerankers

    def record_reranking(names, labelled_input):
        reranked.add(labelled_input[0]["beta"])
        return apply_rerankers(names, labelled_input)

    def record_scoring(function):
        return lambda table, *options: scored.update(table["method"]) or function(table, *options)

    monkeypatch.setattr(systems, "apply_rerankers", record_reranking)
    monkeypatch.setattr(study_scores, "score_articles", record_scoring(score_articles))
    monkeypatch.setattr(study_scores, "aggregate_scores", record_scoring(aggregate_scores))
    run_stages(decode_searches({"decode.beta": 2.0}))
    assert (reranked, scored) == ({2.0}, {"dbs-l"})


@pytest.mark.parametrize(
    "change",
    [
        {"decode.beta": 2.0},  # The extra `beta` makes the n-best lists equal at both values.
        {"seed": 2},
        {"decode.articles": 3},
        {"decode.split": "validation"},
        {"searches.beam.rerankers": ["top5sent"]},
        lambda: store_probabilities(seed=1),
        lambda: store_examples([example._replace(summary="far") for example in EXAMPLES]),
    ],
)
def test_cached_run_equals_an_uncached_run_after_a_change(change):
    base = {"study.extras": ["beta"], "decode.betas": [1.0, 2.0]}
    base["searches"] = {name: dict(search) for name, search in SECTIONS["searches"].items()}
    original = run_stages(decode_searches(base))
    config = decode_searches(base | ((change() or {}) if callable(change) else change))
    actual, expected = run_stages(config), run_stages(config, code_hash="other code")
    assert not expected[1].equals(original[1])
    for actual_table, expected_table in zip(actual, expected, strict=True):
        pd.testing.assert_frame_equal(actual_table, expected_table)


def test_custom_reranker_runs_every_time(tmp_path, monkeypatch):
    config = decode_searches()
    search = config.searches["beam"].replace(rerankers=["custom"])
    config, path = config.replace(searches={"beam": search}), tmp_path / "summary.txt"
    monkeypatch.setattr(systems, "get_reranker", lambda name: lambda case: [path.read_text()])
    resolve_rerankers = cache(systems._resolve_rerankers.__wrapped__)
    monkeypatch.setattr(systems, "_resolve_rerankers", resolve_rerankers)
    for text in ("cat", "cat runs"):
        path.write_text(text)
        assert run_stages(config)[1]["tokens"].iloc[0] == len(text.split())
