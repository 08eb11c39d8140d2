"""Candidates from a pre-trained model, a pool or a file take the path of a trained model's."""

import json
from functools import cache

import pandas as pd
import pytest
import support

from precis.core import paths
from precis.core.errors import PrecisError
from precis.core.storage import write_table
from precis.corpus.outside_systems import import_outside_systems
from precis.evaluation import systems
from precis.evaluation.candidates import iterate_candidate_tables
from precis.evaluation.study_scores import score_searches
from precis.evaluation.table_cache import TableCache
from precis.text.examples import Example, write_examples

ARTICLE = "the mayor did n't resign .\nthe bridge closed .\nit rained ."
EXAMPLES = [Example(key, ARTICLE, "the bridge closed .", "", {}) for key in "abc"]
PLAIN_DATASET = {"datasets": {"plain": {"anonymize": False}}, "models": {}, "searches": {}}


@pytest.fixture(autouse=True)
def study_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DVC_ROOT", raising=False)
    for split in ("validation", "test", paths.SHOWCASE_SPLIT):
        write_examples(paths.get_examples_path("plain", split), EXAMPLES)
    import_outside_systems({})


def configure_system(rows, **options):
    pd.DataFrame(rows).to_json("outputs.jsonl", orient="records", lines=True)
    entry = {"dataset": "plain", "path": "outputs.jsonl", **options}
    config = support.build_study_config(PLAIN_DATASET | {"systems": {"Theirs": entry}})
    import_outside_systems(config.systems)
    return config


def configure_searches(methods, reranker, passes_by_method):
    """Store an n-best list per pass `(beam, beta, ids)`. Each text identifies its row."""
    for method, passes in passes_by_method.items():
        rows = [
            {"split": split, "beam": beam, "beta": beta, "id": key, "rank": rank}
            | {"text": f"The {method} bridge closed. Rank {rank}."}
            for split in ("test", paths.SHOWCASE_SPLIT)
            for beam, beta, ids in passes
            for key in ids
            for rank in reversed(range(beam))
        ]
        write_table(paths.get_nbest_path(method), pd.DataFrame(rows))
    searches = {
        method: {"model": "T5", "method": method, "rerankers": [reranker]} for method in methods
    }
    models = {"T5": {"dataset": "plain", "pretrained": "owner/t5"}}
    return support.build_study_config(PLAIN_DATASET | {"models": models, "searches": searches})


def select_summaries(config):
    return pd.concat(systems.select_summaries(config, TableCache("rerank", "code")))


def score_systems(config, sweep_article_count=None):
    write_table(paths.SUMMARIES, select_summaries(config))
    results = score_searches(config, sweep_article_count, TableCache("score", "code"))
    table = pd.concat(scores.means for scores in results)
    return table.query("length == 'full' and model == 'Theirs'")


def test_missing_and_null_predictions_are_counted_and_not_scored(capsys):
    predictions = {"a": "The bridge closed.", "b": None, "elsewhere": "No."}
    config = configure_system({"id": list(predictions), "prediction": predictions.values()})
    assert score_systems(config)[["articles", "rouge1"]].to_numpy().tolist() == [[1, 100]]
    assert "scoring 1 of 3 test articles; 2 are missing" in capsys.readouterr().err


def test_empty_prediction_scores_zero():
    config = configure_system({"id": ["a", "b"], "prediction": ["The bridge closed.", ""]})
    assert score_systems(config)[["articles", "rouge1"]].to_numpy().tolist() == [[2, 50]]


def test_system_without_the_leading_articles_has_only_an_all_articles_row():
    config = configure_system({"id": ["c"], "prediction": ["It rained."]})
    assert score_systems(config, sweep_article_count=2)["variant"].tolist() == ["all-articles"]


def test_file_without_any_id_of_the_split_raises_an_error_that_shows_both_forms():
    config = configure_system({"id": ["a.story"], "prediction": ["It rained."]})
    with pytest.raises(PrecisError, match=r"systems\.Theirs: .+ 'a\.story', .+ such as 'a'"):
        select_summaries(config)


def test_unreadable_file_raises_an_error_that_names_the_system():
    with pytest.raises(PrecisError, match=r"systems\.Theirs: .+ id 'a' is repeated"):
        configure_system({"id": ["a", "a"], "prediction": ["x", "y"]})


def test_missing_file_is_replaced_by_its_stored_copy_unless_it_is_read_differently(tmp_path):
    system = configure_system({"id": ["a"], "prediction": ["It rained."]}).systems["Theirs"]
    (tmp_path / "outputs.jsonl").unlink()
    systems = {"Theirs": system.replace(rerankers=["oracle"])}
    import_outside_systems(systems)
    config = support.build_study_config(PLAIN_DATASET | {"systems": systems})
    assert score_systems(config)[["reranker", "articles"]].to_numpy().tolist() == [["oracle", 1]]
    with pytest.raises(PrecisError, match=r"systems\.Theirs: .*outputs\.jsonl"):
        import_outside_systems({"Theirs": system.replace(prediction_column="other")})
    import_outside_systems({})
    assert not paths.get_outside_candidates_path("Theirs").exists()


def test_n_best_list_is_tokenized_and_reranked():
    n_best = ["The mayor didn't resign. It rained.", "The bridge closed."]
    config = configure_system({"id": ["a"], "n_best": [n_best]}, rerankers=["none", "oracle"])
    summaries = select_summaries(config).query("model == 'Theirs'")
    assert summaries["text"].tolist() == [
        "the mayor did n't resign .\nit rained .",
        "the bridge closed .",
    ]


def test_pool_has_the_widest_passes_on_their_common_articles():
    passes = {
        "dbs-l": [(1, 1.0, "abc"), (2, 1.0, "ab"), (2, 4.0, "ab")],
        "greedy": [(1, 0.0, "abc")],
    }
    config = configure_searches([*passes, "dbs-l+greedy"], "none", passes)
    pool = list(iterate_candidate_tables(config, "test"))[-1].nbest.sort_values(["id", "rank"])
    assert set(zip(pool["beam"], pool["beta"], strict=True)) == {(3, 1.0)}
    assert "".join(pool["id"]) == "aaabbb"
    assert pool["text"].tolist()[:3] == [
        f"The {method} bridge closed. Rank {rank}."
        for method, rank in [("dbs-l", 0), ("dbs-l", 1), ("greedy", 0)]
    ]


def test_shipped_selector_reads_each_article_once_and_rerankers_get_its_id(monkeypatch):
    articles, lookups, run_selector = [], [], systems._run_shipped_selector

    def record_article(article):
        articles.append(article)
        return run_selector(article)

    def get_reranker(name):
        lookups.append(name)
        return lambda case: [json.dumps([case.id, len(case.token_probabilities.tokens) > 0])]

    monkeypatch.setattr(systems, "_run_shipped_selector", record_article)
    monkeypatch.setattr(systems, "get_reranker", get_reranker)
    monkeypatch.setattr(
        systems, "_resolve_rerankers", cache(systems._resolve_rerankers.__wrapped__)
    )
    passes = {"beam": [(1, 0.0, "ab"), (2, 0.0, "ab")], "greedy": [(1, 0.0, "abc")]}
    config = configure_searches(list(passes), "learned", passes)
    summaries = select_summaries(config).query("model == 'T5'")
    assert list(map(json.loads, summaries["text"])) == [[key, True] for key in summaries["id"]]
    assert (len(articles), lookups) == (2 * len(EXAMPLES), ["learned"])
