import pytest
from hypothesis import given
from hypothesis import strategies as st

from precis.postprocessing.alignment import ArticleIndex
from precis.postprocessing.detokenization import Detokenizer
from precis.text.prepare import prepare

WORDS = """Zoë didn't $5 (left) U.S. 24-year-old "Yes," AT&T — 3:45 of"""


def build_detokenizer(article, anonymize=False):
    return Detokenizer(prepare(article, "", anonymize=anonymize))


def detokenize_sentence(article, generated, anonymize=False):
    return build_detokenizer(article, anonymize).detokenize_sentence(generated.split()).text


def detokenize_article(article, anonymize=False):
    ranges = ArticleIndex(prepare(article, "", anonymize=anonymize).article).sentence_ranges
    return list(map(build_detokenizer(article, anonymize).detokenize_positions, ranges))


@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=12), st.booleans())
def test_raw_text_round_trips(words, anonymize):
    article = f"Then, {' '.join(words)} came."
    assert " ".join(detokenize_article(article, anonymize)) == article


def test_discontiguous_spans_keep_source_casing_and_punctuation():
    article = "Zoë O’Neill, 34, paid £1.5m (€1,700,000) for a “well-known” café. It didn’t rise 5%."
    assert detokenize_sentence(
        article, 'zoë o\'neill paid £ 1.5 m for a " well - known " café'
    ) == ("Zoë O’Neill paid £1.5m for a “well-known” café.")
    assert detokenize_sentence(article, "a café and it did n't rise 5 % ,") == (
        "A café and it didn’t rise 5%."
    )


@pytest.mark.parametrize(("opening", "closing"), [("``", "''"), ('"', '"')])
def test_pretokenized_text_gets_conventional_spacing(opening, closing):
    article = f"Ada -LRB- 34 -RRB- ca n't pay # 5 , or 9 % , for {opening} Tom 's boat {closing} ."
    assert detokenize_article(article) == ["Ada (34) can't pay £5, or 9%, for \"Tom's boat\"."]


def test_pretokenized_apostrophe_is_distinguished_from_quote():
    article = "It was ' unfair ' , he said . The girls ' school shut ."
    assert detokenize_article(article) == ["It was 'unfair', he said.", "The girls' school shut."]


def test_entities_and_numbers_are_restored_and_special_tokens_omitted():
    article = "Police said that Helen Marsh, 36, had left Truro on Monday."
    generated = "@entity0 , <DIGIT> , had left @entity1 <UNK> @entity9"
    expected = "Helen Marsh, 36, had left Truro."
    assert detokenize_sentence(article, generated, anonymize=True) == expected
    assert build_detokenizer(article).detokenize_sentence(["<UNK>", ","]) is None


def test_mixed_case_first_word_is_not_capitalized():
    article = "The new iPhone sold well."
    assert detokenize_sentence(article, "iphone sold well") == "iPhone sold well."


def test_control_characters_are_removed():
    article = "The ca\x1bt sat\x07 down."
    assert detokenize_sentence(article, "the cat sat down") == "The cat sat down."
