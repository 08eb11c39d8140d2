import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from precis.text.symbols import SPECIAL_TOKENS
from precis.text.tokens import tokenize

FRAGMENTS = [
    *["Ada", "café", "U.S.", "Mr.", "B", "no", "can", "not", "n't", "'s", "4m", "3.5", "1,000"],
    *["-LRB-", "``", "''", "@entity3", "<UNK>", "½", "ﬁ", "…", "\u200b", "\u0301", "\r\n"],
    *" " * 12,
    *".,'\"’“-–£#&*/!\xa0",
]
TEXTS = st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join)


def list_words(text):
    return tokenize(text).words


@pytest.mark.parametrize(
    ("expected", "forms"),
    [
        ("she does n't", ["She doesn't", "she doesn’t", "She does n't", "SHE DOESN'T"]),
        ("we ca n't ; i can not", ["We can't; I cannot", "we ca n't ; i can not"]),
        ("it 's gon na rain", ["It’s gonna rain", "it 's gon na rain"]),
        ("( left ) [ sic ]", ["(left) [sic]", "-LRB- left -RRB- -lsb- sic -rsb-"]),
        ('" yes , " he said', ['"Yes," he said', "“Yes,” he said", "`` yes , '' he said"]),
        ("' it 's odd '", ["‘It’s odd’", "'It's odd'", "` it 's odd '"]),
        ("£ 10m", ["£10m", "# 10m", "£ 10m"]),
        ("£ 1.5 million", ["£1.5million", "# 1.5 million"]),
        ("a 27 - year - old", ["a 27-year-old", "a 27‑year‑old", "a 27 - year - old"]),
        ("so -- then", ["so—then", "so – then", "so -- then", "so---then"]),
        ("so ... then", ["so…then", "so . . . then", "so.... then"]),
        ("café", ["Café", "cafe\u0301", "\ufeffca\u200bf\xadé"]),
        ("1 1/2 cups", ["1½ cups", "1\xa01/2\r\ncups"]),
        ("in the u.s.", ["in the U.S.", "in the u.s. .", "in the u.s ."]),
        ("mr. j. o'dell jr.", ["Mr. J. O’Dell Jr.", "mr. j. o'dell jr ."]),
        ("no . 7 said no .", ["No. 7 said no.", "no. 7 said no ."]),
        ("at 8.30 a.m. , b&q", ["at 8.30 a.m., B&Q"]),
        ("see www.example.org/a-b .", ["See www.example.org/a-b."]),
        ("parlance.ai ( trst.ns ) .", ["Parlance.AI (TRST.NS)."]),
        ("to mara.quill-lee@tarn-news.example .", ["to Mara.Quill-Lee@tarn-news.example."]),
        ("ada left . she ran", ["Ada left.She ran"]),
        ("@entity12 's #1 fan", ["@entity12's #1 fan"]),
        ("हिन्दी 한글", ["हिन्दी 한글", unicodedata.normalize("NFD", "हिन्दी 한글")]),
    ],
)
def test_equivalent_forms_yield_identical_tokens(expected, forms):
    for form in [*forms, expected]:
        assert list_words(form) == expected.split(), form


def test_text_cannot_produce_special_tokens():
    tokens = list_words(" ".join(SPECIAL_TOKENS))
    assert not {token.upper() for token in tokens} & set(SPECIAL_TOKENS)


def test_spans_index_the_original_text():
    text = "“Zoe\u0308  doesn’t owe\r\n£5…”"
    substrings = [text[start:end] for start, end in tokenize(text).spans()]
    assert substrings == ["“", "Zoe\u0308", "does", "n’t", "owe", "£", "5", "…", "”"]


@settings(max_examples=300)
@given(TEXTS | st.text())
def test_tokens_contain_no_whitespace_and_spans_are_ordered(text):
    tokenized = tokenize(text)
    assert all(word.split() == [word] for word in tokenized.words)
    bounds = [bound for span in tokenized.spans() for bound in span]
    assert bounds == sorted(bounds)
    assert len(bounds) == 2 * len(tokenized.words)


@settings(max_examples=300)
@given(TEXTS)
def test_tokens_are_invariant_to_case_and_unicode_form(text):
    decomposed = unicodedata.normalize("NFD", text)
    assert list_words(text.lower()) == list_words(text) == list_words(decomposed)


@settings(max_examples=300)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=25).map(" ".join))
def test_tokenization_is_idempotent(text):
    assert list_words(" ".join(list_words(text))) == list_words(text)


@pytest.mark.parametrize("unit", ["a", "a.", "ab.", "1,", "-", "a'", "*", "a*", "é"])
def test_long_chunk_causes_no_catastrophic_backtracking(unit):
    assert list_words(unit * 20_000)
