import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from precis.text.entities import restore
from precis.text.pos import TAGS
from precis.text.prepare import prepare
from precis.text.symbols import DIGIT, SPECIAL_TOKENS

RAW = (
    "Film director Rosalind MacQuill flew to Norway on Monday with 73 crates. "
    "“I can’t pay £4m,” MacQuill told Peter Okonjo, a 27-year-old clerk (left). "
    "Okonjo wanted 100,000 more."
)
TOKENIZED = (
    "film director rosalind macquill flew to norway on monday with 73 crates . "
    "`` i ca n't pay # 4m , '' macquill told peter okonjo , a 27-year-old clerk -lrb- left -rrb- . "
    "okonjo wanted 100,000 more ."
)
FRAGMENTS = [*RAW.split(), *TOKENIZED.split(), "@entity0", "@entity2", "<EOS>", "of", "-", "\n"]
TEXTS = st.lists(st.sampled_from(FRAGMENTS), max_size=30).map(" ".join) | st.text()


def join_tokens(sentences):
    return [" ".join(sentence) for sentence in sentences]


@pytest.mark.parametrize("article", [RAW, TOKENIZED, TOKENIZED + " Á"])
def test_names_and_numbers_are_replaced(article):
    assert join_tokens(prepare(article, "", anonymize=True).article)[:3] == [
        "film director @entity0 flew to @entity1 on monday with <DIGIT> crates .",
        '" i ca n\'t pay £ 4m , " @entity0 told @entity2 , a <DIGIT> - year - old clerk ( left ) .',
        "@entity2 wanted <DIGIT> more .",
    ]


@pytest.mark.parametrize("anonymize", [False, True])
def test_raw_and_tokenized_text_agree(anonymize):
    raw, tokenized = (
        prepare(text, "", anonymize=anonymize, tagged_sentences=2) for text in (RAW, TOKENIZED)
    )
    assert (raw.article, raw.tags) == (tokenized.article, tokenized.tags)


def test_names_numbers_and_accents_are_kept_without_anonymization():
    prepared = prepare("Zoë paid £73.", "She paid.\n\nA lot", anonymize=False)
    article, summary = [["zoë", "paid", "£", "73", "."]], [["she", "paid", "."], ["a", "lot"]]
    assert (prepared.article, prepared.summary, prepared.entities) == (article, summary, {})


def test_summary_reuses_placeholders_and_numbers_new_names_last():
    prepared = prepare(RAW, "Clerk from Brazil meets MacQuill\nOkonjo waits", anonymize=True)
    assert join_tokens(prepared.summary) == ["clerk from @entity3 meets @entity0", "@entity2 waits"]
    restored = restore("@entity0 , @entity3 , @entity30", prepared.entities)
    assert restored == "Rosalind MacQuill , Brazil , @entity30"


def test_full_name_in_summary_resolves_to_alias_in_article():
    prepared = prepare("They met Okonjo.", "They met Peter Okonjo", anonymize=True)
    assert join_tokens(prepared.summary) == ["they met @entity0"]


@pytest.mark.parametrize(
    ("article", "names"),
    [
        ("They met John Quill and Mary Quill.", ["John Quill", "Mary Quill"]),
        ("They met Prime Minister John Quill in May.", ["John Quill"]),
        ("They met Secretary of State John Quill.", ["John Quill"]),
        ("They met John Quill of the Bank of Norway.", ["John Quill", "Bank of Norway"]),
        ("They met Democrat John Quill, and Quill won.", ["Democrat", "John Quill"]),
        ("They met Jean-Luc O’Dell at General Mills.", ["Jean-Luc O'Dell", "General Mills"]),
        ("In May they met Ada May and April Quill.", ["Ada May", "April Quill"]),
        ("They met Ada. THIS IS BAD.", ["Ada"]),
        ("New rules came to New York.", ["New York"]),
        ("They met Price today. Price was late.", ["Price"]),
        ("STORM CLOSES THE ROADS OF NORWAY", ["NORWAY"]),
    ],
)
def test_mention_boundaries(article, names):
    assert list(prepare(article, "", anonymize=True).entities.values()) == names


def test_context_disambiguates_names_in_lower_cased_text():
    article = "the senate passed the bill on friday , spokesman bill okonjo said ."
    (sentence,) = join_tokens(prepare(article, "", anonymize=True).article)
    assert sentence.endswith("passed the bill on friday , spokesman @entity1 said .")


def test_literal_placeholders_do_not_collide_with_assigned_ones():
    prepared = prepare("They saw @entity0 in Norway.", "@entity0 saw @entity1", anonymize=True)
    assert join_tokens(prepared.article) == ["they saw @entity0 in @entity1 ."]
    assert join_tokens(prepared.summary) == ["@entity0 saw @entity2"]
    assert restore("@entity0 @entity1 @entity2", prepared.entities) == "@entity0 Norway @entity1"


@pytest.mark.parametrize("text", ["", " \n\t", "\u200b"])
def test_text_without_tokens_has_no_sentences(text):
    prepared = prepare(text, text, anonymize=True, tagged_sentences=3)
    assert prepared.to_example("") == ("", "", "", "", {}, "")


@given(TEXTS, TEXTS, st.booleans())
def test_output_is_well_formed(article, summary, anonymize):
    prepared = prepare(article, summary, anonymize=anonymize, tagged_sentences=2)
    assert list(map(len, prepared.tags)) == list(map(len, prepared.article[:2]))
    assert all(tag in TAGS for tags in prepared.tags for tag in tags)
    for sentence in prepared.article + prepared.summary:
        assert sentence
        assert " ".join(sentence).split() == sentence
        assert set(sentence) & set(SPECIAL_TOKENS) <= {DIGIT}
        for token in sentence:
            if token.startswith("@entity"):
                assert token in prepared.entities or token in article + summary


@given(TEXTS, TEXTS)
def test_article_is_independent_of_summary(article, summary):
    unpaired, paired = (prepare(article, text, anonymize=True) for text in ("", summary))
    assert paired.article == unpaired.article
    assert paired.entities.items() >= unpaired.entities.items()


NAMES = ["Rosalind MacQuill", "Peter Okonjo", "Norway", "Tromsø", "Acme Holdings", "O'Neill"]
OTHER_PHRASES = ["73", "100,000", "4.5", "£4m", "the clerk", "café"]


@given(
    st.lists(st.lists(st.sampled_from(NAMES + OTHER_PHRASES), min_size=1, max_size=4), min_size=2)
)
def test_restoring_names_and_numbers_inverts_anonymization(sentences):
    *article, summary = (f"They saw {', and '.join(items)} there." for items in sentences)
    anonymized = prepare(" ".join(article), summary, anonymize=True)
    plain = prepare(" ".join(article), summary, anonymize=False)
    numbers = iter(anonymized.numbers)
    for words, expected_words in zip(
        anonymized.article + anonymized.summary, plain.article + plain.summary, strict=True
    ):
        text = " ".join(next(numbers) if word == DIGIT else word for word in words)
        assert not any(name.lower() in text for name in NAMES)
        assert restore(text, anonymized.entities).lower().split() == expected_words


@pytest.mark.parametrize("seed", ["1", pytest.param("2", marks=pytest.mark.slow)])
def test_output_is_independent_of_hash_seed_and_nltk_data(seed, tmp_path):
    script = (
        "from precis.text.prepare import prepare;"
        f"print(ascii(prepare({TOKENIZED!a}, {RAW!a}, anonymize=True, tagged_sentences=3)))"
    )
    expected = ascii(prepare(TOKENIZED, RAW, anonymize=True, tagged_sentences=3))
    env = os.environ | {"PYTHONHASHSEED": seed, "NLTK_DATA": str(tmp_path)}
    output = subprocess.check_output([sys.executable, "-c", script], env=env, text=True)
    assert output.strip() == expected


def test_nltk_is_not_imported_without_tagging():
    script = (
        "import sys; from precis.text.prepare import prepare;"
        f"prepare({TOKENIZED!a}, {RAW!a}, anonymize=True);"
        "assert not {'nltk', 'textblob'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
