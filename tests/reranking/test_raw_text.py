import pytest
from hypothesis import given
from hypothesis import strategies as st

from precis.config.names import RerankerName
from precis.reranking.raw_text import RawCandidates, rerank_texts, tokenize_summary

ARTICLE = (
    "Mayor Ann McKay opened the Elm Street bridge on Friday. It cost $4.5 million (a record). "
    "Drivers didn't wait long."
)
TOKENIZED = "mckay did n't pay ( much ) .\nthe bridge opened ."


@pytest.mark.parametrize(
    "summary",
    [
        "McKay didn't pay (much). The bridge opened.",
        "McKay didn’t pay (much) .\r\n\r\nThe bridge opened .\n",
        "mckay did n't pay -lrb- much -rrb- . the bridge opened .",
        "<pad> McKay didn't pay (much).<n>The bridge opened.</s>",
        "<t> mckay did n't pay ( much ) . </t> <t> the bridge opened . </t>",
        "\x1b[32mMcKay didn't pay (much).\u00a0The bridge opened.\x1b[0m",
        TOKENIZED,
    ],
)
def test_every_form_of_summary_has_same_tokens(summary):
    assert tokenize_summary(summary) == TOKENIZED


def test_empty_and_repeated_candidates_keep_their_indices():
    raw = RawCandidates(["", "It opened.", " \n", "it opened ."], ARTICLE)
    assert raw.candidates == ["", "it opened .", "", "it opened ."]
    assert [raw.restore_text(text) for text in raw.candidates] == ["", "It opened."] * 2


def test_candidate_keeps_its_own_text_when_another_shares_a_sentence():
    raw = RawCandidates(["it opened . it is long .", "It opened. NASA paid."], ARTICLE)
    assert raw.restore_text(raw.candidates[1]) == "It opened.\nNASA paid."


def test_composed_summary_takes_text_from_candidates_and_article():
    raw = RawCandidates(["It opened. NASA paid “a lot”.", "The iPhone helped"], ARTICLE)
    summary = 'the iphone helped\nit cost $ 4.5 million ( a record ) .\nnasa paid " a lot " .'
    expected = "The iPhone helped\nIt cost $4.5 million (a record).\nNASA paid “a lot”."
    assert raw.restore_text(summary) == expected


@given(st.lists(st.text("aB .!\n\"'(é<n>\x1b", max_size=30), min_size=1, max_size=4))
def test_restored_candidate_has_same_tokens(candidates):
    raw = RawCandidates(candidates, ARTICLE)
    for candidate in raw.candidates:
        assert tokenize_summary(raw.restore_text(candidate)).split() == candidate.split()


def test_selector_prefers_main_event_to_frequent_candidate():
    candidates = ["Drivers didn't wait long."] * 3 + ["Ann McKay opened the Elm Street bridge."]
    rankings = rerank_texts(candidates, ARTICLE, ["consensus", "learned"])
    assert rankings["consensus"][0] == candidates[0]
    assert rankings["learned"][0] == candidates[-1]


def test_oracle_reads_raw_reference():
    candidates = ["It opened.", "mckay did n't pay ."]
    rankings = rerank_texts(candidates, "", ["oracle"], reference="McKay didn’t pay.")
    assert rankings == {"oracle": candidates[::-1]}


def test_sentence_selection_returns_text_of_article():
    (summary, *_) = rerank_texts(["a bridge opened ."], ARTICLE, ["faithful"])["faithful"]
    assert summary.startswith("Mayor Ann McKay opened the Elm Street bridge on Friday.")


@pytest.mark.parametrize("candidates", [[""], ["", "..."], ["It opened."] * 2])
@pytest.mark.parametrize("article", [ARTICLE, "", "?"])
def test_every_reranker_accepts_degenerate_input(candidates, article):
    rankings = rerank_texts(candidates, article, RerankerName)
    assert all(rankings[name] for name in RerankerName)
