import unicodedata

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

from precis.core.errors import PrecisError
from precis.scoring.rouge import (
    ROUGE155,
    ROUGE_SCORE,
    compute_measures,
    format_signature,
    score_pairs,
    score_rouge1,
)

ROUGE_SCORE_SCORER = RougeScorer(["rouge1", "rouge2", "rougeLsum"], use_stemmer=True)

FERRY = "the ferry left the north pier at dawn on monday"
CREW = "its crew of nine had waited six days for a tide"
GULLS = "gulls chased the boat far past the harbour wall"
LONG = "a storm on the coast kept the ferry and its crew of nine in the harbour until monday dawn"

# (prediction, reference, expected scores). The scores are those of
# `ROUGE-1.5.5.pl -m -n 2 -d -b 75 -z SPL`.
PERL_CASES_AT_75_BYTES = {
    "three short sentences": (
        f"{FERRY}\n{CREW}\n{GULLS}",
        f"{FERRY}\n{CREW}\n{GULLS}",
        [100.0, 100.0, 69.565],
    ),
    "reordered": (
        f"{GULLS}\n{CREW}\n{FERRY}",
        f"{FERRY}\n{CREW}\n{GULLS}",
        [51.613, 34.482, 35.556],
    ),
    "long prediction first": (f"{LONG}\n{FERRY}", f"{FERRY}\n{CREW}", [48.485, 25.807, 36.842]),
    "long reference second": (
        f"{CREW}\n{FERRY}",
        f"{FERRY}\n{LONG}\n{GULLS}",
        [35.294, 25.0, 22.728],
    ),
    "truncated mid-word": ("x" * 70 + " pierside", "the pier", [50.0, 0.0, 50.0]),
    "line breaks are not counted": (
        "x" * 66 + "\n\nold\nferry\nleft",
        "old ferry l",
        [85.714, 80.0, 57.143],
    ),
    "75-byte line is the last": ("old ferry", "x" * 71 + " old\nnew ferry", [50.0, 0.0, 50.0]),
    "74-byte line is not the last": (
        "old ferry",
        "x" * 70 + " old\nnew ferry",
        [40.0, 0.0, 33.333],
    ),
    "bytes, not characters": ("£" * 33 + " old pierside", "the old pier", [80.0, 66.667, 80.0]),
    "truncated mid-character": (
        "x" * 66 + " old café rooms",
        "an old café",
        [66.667, 50.0, 66.667],
    ),
    "under the limit": (
        "Boats sailed; crews rested.",
        "A crew rests as the boat sails.",
        [72.727, 44.444, 36.363],
    ),
}


def build_summary_strategy(words):
    sentences = st.lists(words, max_size=12).map(" ".join)
    return st.lists(sentences, max_size=4).map("\n".join)


# A three-word vocabulary gives many longest common subsequences, which tests the tie-breaking.
TIED_LCS_TEXTS = build_summary_strategy(st.sampled_from("abc"))
IRREGULAR_TEXTS = build_summary_strategy(
    st.sampled_from(["Sailing", "sails", "was", "co-op", "3.5m", "café", "İ", "\u212a", "\r"])
    | st.text("ab1.'\t\xa0\u2028", max_size=4)
)


def score_with_rouge_score(prediction, reference):
    return [
        100 * score.fmeasure for score in ROUGE_SCORE_SCORER.score(reference, prediction).values()
    ]


@settings(max_examples=200)
@given(st.tuples(TIED_LCS_TEXTS, TIED_LCS_TEXTS) | st.tuples(IRREGULAR_TEXTS, IRREGULAR_TEXTS))
def test_scores_equal_rouge_score_exactly(pair):
    prediction, reference = pair[0], f"{pair[1]} ."
    scores = score_pairs([prediction], [reference], compat=ROUGE_SCORE)
    assert scores.tolist() == [score_with_rouge_score(prediction, reference)]


def test_scores_equal_rouge_score_for_sentences_over_64_tokens():
    prediction, reference = map(" ".join, np.random.default_rng(0).choice(list("abcde"), (2, 150)))
    assert score_pairs([prediction], [reference]).tolist() == [
        score_with_rouge_score(prediction, reference)
    ]


@pytest.mark.parametrize("case_name", PERL_CASES_AT_75_BYTES)
def test_scores_equal_perl_at_75_bytes(case_name):
    prediction, reference, expected = PERL_CASES_AT_75_BYTES[case_name]
    scores = score_pairs([prediction], [reference], 75, compat=ROUGE155)
    assert scores[0] == pytest.approx(expected)


@given(TIED_LCS_TEXTS | IRREGULAR_TEXTS, TIED_LCS_TEXTS)
def test_rouge1_alone_equals_the_first_metric(prediction, suffix):
    reference = f"children went {suffix}"
    scores = score_pairs([prediction], [reference], strict=False, compat=ROUGE155)
    assert score_rouge1(prediction, reference) == scores[0, 0]


@given(TIED_LCS_TEXTS, TIED_LCS_TEXTS.filter(str.strip))
def test_byte_limit_above_text_length_has_no_effect(prediction, reference):
    pair = [prediction], [reference]
    assert score_pairs(*pair, 1000).tolist() == score_pairs(*pair).tolist()


@given(TIED_LCS_TEXTS, TIED_LCS_TEXTS.filter(str.strip), st.integers(1, 40))
def test_scores_with_byte_limit_are_in_range(prediction, reference, max_bytes):
    ((rouge1, rouge2, rouge_l),) = score_pairs([prediction], [reference], max_bytes)
    assert 0 <= rouge_l <= rouge1 <= 100
    assert 0 <= rouge2 <= 100


def test_rouge_l_is_invariant_to_sentence_order():
    assert score_pairs(["c d\na b"], ["a b\nc d"])[0, 2] == 100


@pytest.mark.parametrize("max_bytes", [None, 75])
def test_empty_prediction_scores_zero(max_bytes):
    scores = score_pairs(["", FERRY, " \n"], [FERRY] * 3, max_bytes)
    assert scores.tolist() == [[0] * 3, [100] * 3, [0] * 3]


def test_empty_input_returns_empty_array():
    assert score_pairs([], []).shape == (0, 3)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("เรือออกจากท่า", "has no tokens"),
        ("Паром ушёл утром", "has no tokens"),
        ('" ,', "has no tokens"),
        ("Паром ушёл в 2019 году", "is mostly in another script"),
        ("Паром Viking ушёл утром", "is mostly in another script"),
        (" ", "is empty"),
    ],
)
@pytest.mark.parametrize("strict", [True, False])
def test_rouge155_unscorable_reference_raises_error(text, reason, strict):
    with pytest.raises(PrecisError, match=f"pair 2: the reference .*{reason}"):
        score_pairs([FERRY, text], [FERRY, text], strict=strict, compat=ROUGE155)


@pytest.mark.parametrize("text", ["Паром ушёл", "Паром ушёл в 2019 году"])
def test_rouge155_unscorable_prediction_raises_error_only_if_strict(text):
    with pytest.raises(PrecisError, match=r"pair 1: the prediction .* a-z and 0-9"):
        score_pairs([text], [FERRY], compat=ROUGE155)
    assert score_pairs([text], [FERRY], strict=False, compat=ROUGE155).tolist() == [[0, 0, 0]]


@pytest.mark.parametrize("text", ["Zoë’s café charges £4", "The ferry Волга left", "£40 – £50"])
def test_text_with_few_non_ascii_characters_is_scorable(text):
    assert score_pairs([text], [text]).tolist() == [[100, 100, 100]]


def test_unequal_lengths_raise_error():
    with pytest.raises(PrecisError, match="2 and 1"):
        score_pairs([FERRY, CREW], [FERRY])


def test_signature_contains_byte_limit():
    assert "|bytes:all|" in format_signature(None)
    assert "|bytes:75|" in format_signature(75)


@pytest.mark.parametrize("compat", [None, ROUGE155, ROUGE_SCORE])
def test_signature_contains_compat(compat):
    assert f"|compat:{compat or 'none'}|" in format_signature(compat=compat)


def test_unknown_compat_raises_error():
    with pytest.raises(PrecisError, match=r"compat must be .* not 'perl'"):
        score_pairs([FERRY], [FERRY], compat="perl")


@given(
    st.text(st.characters(codec="ascii")) | TIED_LCS_TEXTS, st.text(st.characters(codec="ascii"))
)
def test_default_equals_rouge_score_on_ascii_text(prediction, suffix):
    reference = f"a sailing b {suffix}"
    expected = score_with_rouge_score(prediction, reference)
    assert score_pairs([prediction], [reference]).tolist() == [expected]


@given(st.text(), st.text().filter(str.strip))
def test_rouge_score_compat_equals_rouge_score_on_any_text(prediction, reference):
    expected = score_with_rouge_score(prediction, reference)
    assert score_pairs([prediction], [reference], compat=ROUGE_SCORE).tolist() == [expected]


@given(TIED_LCS_TEXTS, st.lists(TIED_LCS_TEXTS.filter(str.strip), min_size=1, max_size=3))
def test_alternative_references_equal_score_multi(prediction, references):
    expected = ROUGE_SCORE_SCORER.score_multi(references, prediction).values()
    scores = score_pairs([prediction], [references])
    assert scores.tolist() == [[100 * score.fmeasure for score in expected]]


@pytest.mark.parametrize(("max_bytes", "expected"), [(None, [50, 40, 50]), (20, [50, 50, 50])])
def test_rouge155_sums_counts_over_references_like_perl(max_bytes, expected):
    references = [
        "the ferry ran aground near the point",
        "a ship was stranded on rocks\nthe ferry left",
    ]
    scores = score_pairs(["the ferry ran aground"], [references], max_bytes, compat=ROUGE155)
    assert scores[0] == pytest.approx(expected)


def test_only_rouge155_matches_irregular_forms():
    pair = ["children flew south"], ["child fly south"]
    assert score_pairs(*pair, compat=ROUGE155).tolist() == [[100, 100, 100]]
    assert score_pairs(*pair)[0, 0] == pytest.approx(100 / 3)


@pytest.mark.parametrize(
    ("prediction", "reference", "expected"),
    [
        ("Bà bán cá ở chợ", "Bò bắn cò ở chỗ", 20),
        ("Die Brücke fällt.", "Die Bräcke füllt.", 100 / 3),
        ("ПАРОМ ушёл утром", "Паром ушёл утром", 100),
        ("Паром ушёл в 2019", "Поезд прибыл к 2019", 25),
        ("दिल काम", "दाल कम", 0),
        ("배가 아침에 떠났다", "배가 아침에 떠났다", 100),
        ("İstanbul’s ﬁrst har\xadbour ❤\ufe0f", "istanbul's first harbour", 100),
        ("two cafés", "two café", 100),
        ("The ferry 海星 left", "The ferry 海月 left", 75),
    ],
)
def test_default_keeps_every_unicode_letter(prediction, reference, expected):
    assert score_pairs([prediction], [reference])[0, 0] == pytest.approx(expected)


@given(st.text("aéñệёй한 \n"), st.none() | st.integers(1, 20))
def test_default_is_invariant_to_unicode_normalization(text, max_bytes):
    composed = f"a {text}"
    decomposed = unicodedata.normalize("NFD", composed)
    scores = score_pairs([decomposed, composed], [composed] * 2, max_bytes)
    assert scores[0].tolist() == scores[1].tolist()


@pytest.mark.parametrize("text", ["渡轮在 2019 年搁浅了", "フェリーがでた", "เรือออกจากท่า"])
def test_script_without_spaces_raises_error(text):
    for pair in [([text], [FERRY]), ([FERRY], [text])]:
        with pytest.raises(PrecisError, match="script written without spaces"):
            score_pairs(*pair)


@pytest.mark.parametrize("compat", [None, ROUGE155, ROUGE_SCORE])
def test_punctuation_prediction_scores_zero(compat):
    assert score_pairs(['" … .'], [FERRY], compat=compat).tolist() == [[0, 0, 0]]


@given(st.text(st.characters()), st.sampled_from([None, ROUGE155]), st.sampled_from([None, 5]))
def test_non_strict_scoring_accepts_any_prediction(prediction, compat, max_bytes):
    scores = score_pairs([prediction], [FERRY], max_bytes, strict=False, compat=compat)
    assert ((scores >= 0) & (scores <= 100)).all()


@given(TIED_LCS_TEXTS, st.lists(TIED_LCS_TEXTS.filter(str.strip), min_size=1, max_size=3))
def test_precision_and_recall_equal_those_of_rouge_score(prediction, references):
    expected = list(ROUGE_SCORE_SCORER.score_multi(references, prediction).values())
    (scores,) = compute_measures([prediction], [references], compat=ROUGE_SCORE)
    assert scores == pytest.approx(100 * np.array(expected))


def test_rouge155_precision_and_recall_sum_the_counts_of_all_references():
    (scores,) = compute_measures(["a b c"], [["a b", "a x y z w"]], compat=ROUGE155)
    assert scores[0] == pytest.approx([100 * 3 / 6, 100 * 3 / 7, 100 * 6 / 13], abs=0.001)
