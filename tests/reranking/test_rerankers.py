import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from precis.config.names import list_reranker_names
from precis.features.token_probabilities import (
    TokenProbabilities,
    read_token_probabilities,
    write_token_probabilities,
)
from precis.reranking.rerankers import RerankingInput, get_reranker

ARTICLE = "\n".join(["a b c .", "d e .", "f .", "g .", "h .", "x y z w v u t ."])
CANDIDATES = ["q r", "x y z w v u t", "c b a", "a b c"]

LEAD = "the mayor opened a new bridge on monday"
ANAPHORIC = "she said the town had waited for years"
DETAIL = "the bridge was built by a local firm"
LEAD_PARAPHRASE = "a new bridge was opened by the mayor"
DENIAL = "the rival mayor denied that the bridge was unsafe"
NEWS = "\n".join(f"{sentence} ." for sentence in (LEAD, ANAPHORIC, DETAIL, LEAD_PARAPHRASE, DENIAL))


def select_best(reranker, candidates, article=ARTICLE, **fields):
    return get_reranker(reranker)(RerankingInput(candidates, article, **fields))[0]


def test_none_keeps_search_order():
    assert select_best("none", CANDIDATES) == "q r"


def test_top5sent_matches_bigrams_of_first_five_sentences():
    assert select_best("top5sent", CANDIDATES) == "a b c"


def test_oracle_ranks_by_reference_and_breaks_ties_by_search_order():
    assert select_best("oracle", CANDIDATES, reference="y z .") == CANDIDATES[1]
    assert select_best("oracle", CANDIDATES, reference="nothing shared") == CANDIDATES[0]


@pytest.mark.parametrize("reranker", sorted(set(list_reranker_names()) - {"oracle"}))
def test_non_oracle_reranker_ignores_reference(reranker):
    assert len({select_best(reranker, CANDIDATES, reference=text) for text in CANDIDATES}) == 1


def test_stored_selector_probabilities_override_candidate_frequencies(tmp_path):
    values = np.zeros((5, 4), np.float32)
    values[3:, :2] = 1
    path = tmp_path / "probabilities.parquet"
    write_token_probabilities(path, {"007": TokenProbabilities(list("abcde"), values)})
    probabilities = read_token_probabilities(path)["007"]
    candidates = ["a b", "a b", "d e"]
    assert select_best("consensus", candidates, token_probabilities=probabilities) == "a b"
    assert select_best("learned", candidates, token_probabilities=probabilities) == "d e"


def test_composed_combines_sentences_of_several_candidates_in_article_order():
    candidates = ["x y z\nq", "d e\nr", "x y z\na b c\ns", "d e\na b c\np"]
    assert select_best("composed", candidates) == "a b c\nd e\nx y z"
    assert len(select_best("composed", candidates, max_words=5).split()) == 5


def test_faithful_prints_the_whole_source_sentence_of_a_fused_or_cut_candidate():
    fused = "the mayor opened a new bridge by a local firm"
    assert select_best("faithful", [fused], NEWS) == f"{LEAD} ."
    assert select_best("faithful", ["the bridge was unsafe"], NEWS) == f"{LEAD} .\n{DENIAL} ."


@pytest.mark.parametrize(("name", "number"), [("okafor", "40"), ("@entity0", "<DIGIT>")])
def test_faithful_selects_the_same_sentences_from_anonymized_text(name, number):
    body = (
        f"{name} , {number} , opened a new bridge on monday .\n"
        f"tolls will start in june , at £ {number} for a car ."
    )
    article = f"{body}\nscroll down for video ."
    assert select_best("faithful", [article], article) == body


def test_faithful_excludes_redundant_sentence():
    redundant_summary = f"{LEAD}\n{LEAD_PARAPHRASE}"
    assert select_best("composed", [redundant_summary], NEWS) == redundant_summary
    assert select_best("faithful", [redundant_summary], NEWS) == f"{LEAD} ."


def test_only_faithful_requires_the_lead_sentence():
    assert select_best("faithful", [DETAIL], NEWS) == f"{LEAD} .\n{DETAIL} ."
    assert select_best("extractive", [DETAIL], NEWS) == f"{DETAIL} ."


@pytest.mark.parametrize("reranker", ["faithful", "extractive"])
@given(st.lists(st.lists(st.sampled_from([*NEWS.split(), "zz"]), min_size=1), min_size=1))
def test_selected_sentences_are_whole_and_in_article_order(reranker, token_lists):
    summary = select_best(reranker, list(map(" ".join, token_lists)), NEWS).split("\n")
    assert summary == [sentence for sentence in NEWS.split("\n") if sentence in summary]
