from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from precis.reranking.coherence import CoherenceRules
from precis.reranking.raw_text import RawCandidates, rerank_texts

OPENING = "Mayor Helen Okafor opened a bridge in Leeds on Monday."
SHORT_OPENING = "Helen Okafor opened a bridge."
BRIDGE = "A new bridge cost 4 million pounds."
PRONOUN = "She said that residents had waited for years."
ENGINEER = "Maria Kowalski designed a tunnel for cyclists."
SURNAME = "Kowalski expects more traffic next year."
DEFINITE = "Children will paint the tunnel in June."
CONNECTIVE = "But tolls will rise."
ARTICLE = " ".join([OPENING, PRONOUN, BRIDGE, ENGINEER, SURNAME, DEFINITE, CONNECTIVE])
CANDIDATES = [
    [OPENING, PRONOUN, ENGINEER, SURNAME, DEFINITE],
    [BRIDGE, CONNECTIVE],
    [SHORT_OPENING, BRIDGE],
]


def build_rules(sentences, candidates):
    """Return the rules for `candidates`, under which `sentences` have the first indices."""
    raw = RawCandidates([*sentences, *map("\n".join, candidates)], ARTICLE)
    lines = dict.fromkeys("\n".join(raw.candidates).split("\n"))
    return CoherenceRules(list(lines), raw.candidates[len(sentences) :], raw.article)


def find_order(*sentences, candidates=CANDIDATES):
    order = build_rules(sentences, candidates).find_order(range(len(sentences)))
    return order and [sentences[index] for index in order]


@pytest.mark.parametrize(
    "sentences",
    [
        *CANDIDATES,
        [SHORT_OPENING, PRONOUN],
        [BRIDGE, ENGINEER, DEFINITE, SURNAME],
        [OPENING, BRIDGE, CONNECTIVE, ENGINEER],
    ],
)
def test_sentence_may_follow_any_that_supply_its_references(sentences):
    assert find_order(*sentences) == sentences


@pytest.mark.parametrize(
    "sentences",
    [
        [PRONOUN],
        [ENGINEER],  # No candidate opens with it.
        [BRIDGE, PRONOUN],
        [BRIDGE, ENGINEER, PRONOUN],
        [OPENING, SURNAME],
        [OPENING, DEFINITE],
        [OPENING, CONNECTIVE],
    ],
)
def test_sentence_without_its_antecedent_is_rejected(sentences):
    assert find_order(*sentences) is None


def test_pronoun_is_moved_before_another_person():
    assert find_order(OPENING, ENGINEER, PRONOUN) == [OPENING, PRONOUN, ENGINEER]


def test_pronoun_that_skips_a_sentence_requires_earlier_subject():
    candidates = [[OPENING, BRIDGE, PRONOUN], [BRIDGE]]
    assert find_order(OPENING, BRIDGE, PRONOUN, candidates=candidates)
    assert find_order(BRIDGE, PRONOUN, candidates=candidates) is None


def test_opening_prefers_full_name_if_any_candidate_has_it():
    assert find_order(SURNAME, candidates=[[SURNAME], [ENGINEER]]) is None
    assert find_order(SURNAME, candidates=[[SURNAME], [OPENING]]) == [SURNAME]


def test_opening_with_fewest_definite_references_is_required():
    assert find_order(DEFINITE, candidates=[[DEFINITE], [OPENING]]) is None
    assert find_order(DEFINITE, candidates=[[DEFINITE]]) == [DEFINITE]


@pytest.mark.parametrize(
    "sentence",
    [
        "Residents had waited for a",
        '"Residents had waited for years.',
        "'Residents had waited for years.",
        "Residents had waited for years'",
        "Residents had waitted for years.",
        "Residents had waited for 12 years.",
        "David Henderson praised residents.",
    ],
)
def test_fragment_or_unsupported_sentence_is_rejected(sentence):
    assert find_order(OPENING, sentence, candidates=[*CANDIDATES, [OPENING, sentence]]) is None


def test_candidates_without_periods_are_not_fragments():
    sentences = [OPENING[:-1], BRIDGE[:-1]]
    assert find_order(*sentences, candidates=[sentences]) == sentences


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("A bridge was opened by Okafor.", True),
        ("Mayor Helen Okafor, a former nurse, promised cheaper buses and wider roads.", True),
        ("Crowds cheered as a bridge opened.", True),
        (ENGINEER, False),
    ],
)
def test_paraphrase_or_repeated_trigram_is_conflict(sentence, expected):
    conflicts = build_rules([OPENING, sentence], [[OPENING, sentence]]).find_conflicts()
    assert conflicts.tolist() == [[False, expected], [expected, False]]


def test_whole_candidates_are_ranked_if_no_sentence_can_open():
    assert rerank_texts([PRONOUN], ARTICLE, ["coherent"]) == {"coherent": [PRONOUN]}


@given(st.none() | st.integers(1, 50), st.permutations(CANDIDATES))
def test_every_ranked_summary_is_coherent(max_words, candidates):
    texts = list(map(" ".join, candidates))
    for summary in rerank_texts(texts, ARTICLE, ["coherent"], max_words=max_words)["coherent"]:
        sentences = summary.split("\n")
        assert sentences[0] in (OPENING, SHORT_OPENING, BRIDGE)
        assert not {OPENING, SHORT_OPENING} <= set(sentences)
        for previous, sentence in pairwise(sentences):
            assert sentence != PRONOUN or previous in (OPENING, SHORT_OPENING)
            assert sentence != CONNECTIVE or previous == BRIDGE
        if SURNAME in sentences:
            assert sentences.index(ENGINEER) < sentences.index(SURNAME)
        if max_words and max_words >= len(SHORT_OPENING.split()):
            assert len(summary.split()) <= max_words
