import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from precis.text.sentences import split_lines, split_sentences
from precis.text.tokens import tokenize


def split_into_words(text, splitter=split_sentences):
    tokenized = tokenize(text)
    return [tokenized.words[sentence] for sentence in splitter(tokenized)]


@pytest.mark.parametrize(
    "annotated_text",
    [
        "It rained. | Did it? | Yes!",
        "Dr. J. Quill paid $3.50 at 9 a.m. on Elm St. today. | She is No. 1 now.",
        "The U.S. Navy left the U.S. | It came back.",
        "she left the u.s. . | quill stayed with mr. lark .",
        '"We won." | She smiled. | "Again!"',
        "“Why?” she asked. | “Because.” | (It was late.) | Nobody knew.",
        "`` we won . '' | she smiled . | `` why ? '' he asked .",
        "` we won . | ` it was close . ' | she smiled .",
        "she said : ' we won . | ' it was close , ' she added . | ' we rest . ' | they left .",
        "he said : ' it is over . | ' i am going home . ' | the crowd left .",
        "What?! | No.",
        "A headline\n\n | The story starts here.",
        "Ada scored twice\n | the crowd left , singing\n | Bo did not .",
        # Abbreviations, and words that sentencex lists as abbreviations.
        "She told me. | Lark agreed in May. | Quill drove at 70 mph. | So did I. | Moss did not.",
        "Cllr. Moss met Asst. Chief Lark of Tarn Pty. Ltd. in Velar, Ore. (population 40).",
        "It cost Rs. 500 and Tk. 40, see Fig. 3. | 40 people paid. | Ada I. Quill did not.",
        "Okoro et al. [2011] agreed. | Lark et al. (2019) did not. | Trans. & Gen. fell.",
        "It opens at 9 a.m. Tuesday, or 6 p.m. London time. | It shut at 5 p.m. | Police left.",
        "He fled to the U.S. | Nobody saw him. | The U.S. Special Forces met Dr. Who.",
        "He had hepatitis B. | Nurses came. | J. R. Baker and Ann J. Suite studied E. coli.",
        "PORTLAND, Ore. — It fell. | SAN JOSE, Calif., Jan. 4 /Wire/ -- Acme Inc. (AC) rose.",
        # Names with a terminator.
        "Zingo! Media bought Parlance.Labs and TRST.NS. | It was Quill! | Nobody knew.",
        "Write to Mara.Quill@tarn.example or see tarn.example/news today. | It is free.",
        # Quotations, parentheses and speech tags.
        'She said: "We won. | It was close. | "We are tired." | He left (it was late. Very) then.',
        "One ( is open. | Then it rained. | Nobody closed it. | • It is. | • It was. | It ends.",
        '"Is it over?" Mara Quill asked. | "Stop!" Joren bellowed. | "Go!" | The crowd ran away.',
        '"Why?" | However, she said nothing. | "Wow!" | Another fan added: "Great."',
        '"It was wrong. ... | We did not know ... Lark did."',
        "`` is it over ? '' mara quill asked . | `` go ! '' | one fan wrote : `` great . ''",
        # List markers and citation markers.
        "The plan: | 1. Close the bridge. | 2. Open a ferry. | 3. Wait.",
        "a) Close the bridge | b) Open a ferry",
        "They must 1) Close the bridge and 2) Open a ferry.",
        "He scored 2. | Then he left. | The result was 1. | Fans left at 2. | It rained.",
        "the best : . | 1 . ada quill . | 2 . bo lark .",
        'It shut.[1][2] | "It fell."[3] | It rose.¹ | It sank.[citation needed] | It is [4]. | So.',
        # Captions, as in CNN/Daily Mail 3.0.0.
        "The ferry, seen here, in the U.S. . | Ada Quill at the helm . | eBay sold it, Lark said.",
        "Ada Quill said that she was 'also a fan' | Derived from roses, the oil is cheap.",
        "Lark called the plan ‘a very big mistake’ | ‘You do not want that,’ he said.",
        "Lark was heard saying: 'I want to go home' | Quill denied it.",
        "The ferry waits in the harbour (file photo) | The crew has left.",
        "The crew of the ferry sang the Larks' \"Hello\" to their 'hero' Ada Quill.",
        "The ferry is steered by Ada Quill (left) | Lark owns the Ferry Board (FB) Cup.",
        "The helm . | Quill will be away for 'three to four weeks' | Lark hurt her knee.",
        'She left. | "... It was late."',
        "Tarnwick, North Velar (CNN) The ferry sank.",
    ],
)
def test_boundaries_match_annotation(annotated_text):
    expected = [tokenize(sentence).words for sentence in annotated_text.split(" | ")]
    assert split_into_words(annotated_text.replace(" | ", " ")) == expected


@pytest.mark.parametrize("width", [32, 50, 72, 100])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_hard_wrapping_does_not_change_sentences(width, newline):
    text = (
        "The ferry to North Haven was held for Captain Ada Quill and Bo Lark on Friday, the "
        "Harbour Board said. Nobody on the Island Queen was told why it waited for so long."
    )
    assert split_into_words(newline.join(textwrap.wrap(text, width))) == split_into_words(text)


def test_line_without_period_ends_sentence_in_unwrapped_text():
    text = "Ferry held\n" + "The ferry waited and waited, " * 6 + "then left."
    assert len(split_into_words(text)) == 2


def test_short_paragraphs_are_not_read_as_hard_wrapping():
    lines = [
        "Ferry fares to rise",
        "Passengers board the ferry in Halden harbour. Photograph: Lee Marr",
        "Ferry fares in Halden will rise by 20% in April, the most in 15 years.",
    ]
    assert split_into_words("\n".join(lines))[-1] == tokenize(lines[-1]).words


def test_missing_space_after_a_period_still_ends_a_sentence():
    assert len(split_into_words("She left.The ferry stayed in Halden.Nobody saw it.")) == 3


@pytest.mark.parametrize(
    "unit", ["“ It is. ", "• Item. ", "1. A ", "x' A ", "(A. ", "A.[1] ", "' ", ".) ", "\ud800. "]
)
@pytest.mark.parametrize("unit_count", [100, pytest.param(100_000, marks=pytest.mark.slow)])
def test_long_line_of_unbalanced_punctuation_is_split(unit, unit_count):
    sentences = split_into_words("Ada left, so. Then " + unit * unit_count)
    assert sentences[0] == ["ada", "left", ",", "so", "."]


def test_split_lines_returns_one_sentence_per_nonempty_line():
    assert split_into_words("A b. C d\n\n \u200b\ne", split_lines) == [["a", "b.", "c", "d"], ["e"]]


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*"aBé😀1   .!?…:\"'`“()[]•\n", "U.S.", "said"])).map("".join))
def test_sentences_partition_the_tokens(text):
    sentences = split_into_words(text)
    assert all(sentences)
    assert [word for sentence in sentences for word in sentence] == tokenize(text).words
