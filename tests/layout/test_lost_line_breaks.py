"""Pages whose lines were joined, so that captions run into sentences or end in periods."""

import pytest

from precis.layout.page import Role, parse_page
from precis.layout.run_ons import split_page_sentences
from precis.text.tokens import tokenize

BODY = [
    "A ferry captain has been fined after his ship ran aground near Tarnwick on Monday.",
    "He had left the bridge to make tea, a court heard.",
    "The passengers waited six hours for a lifeboat.",
    "It was the third accident on the route this year.",
]
CAPTIONS = [
    "Fined: Per Aune, 52, leaves court after the hearing",
    "Stranded: The ferry sits on the rocks as a tug stands by",
    "Passengers wave from the deck of the ferry on Monday afternoon",
]


def list_selectable_sentences(article):
    text = tokenize(article)
    spans = text.spans()
    return [
        article[spans[sentence.content.start][0] : spans[sentence.content.stop - 1][1]]
        for sentence in parse_page(text, split_page_sentences(text))
        if sentence.role is Role.BODY and not sentence.may_be_caption
    ]


@pytest.mark.parametrize("line_end", ["", ".", " ."])
def test_captions_of_joined_lines_are_not_selectable(line_end):
    lines = [BODY[0]]
    for caption, sentence in zip(CAPTIONS, BODY[1:], strict=True):
        lines += [sentence, "Engineers said that the hull was sound.", caption + line_end]
    sentences = list_selectable_sentences(" ".join([*lines, "The inquiry has ended."]))
    assert sentences[0] == BODY[0]
    assert not [caption for caption in CAPTIONS if caption in " ".join(sentences)]


def test_caption_that_runs_into_the_lead_is_split_off():
    article = " ".join([CAPTIONS[0], *BODY[:2], CAPTIONS[1], *BODY[2:]])
    assert list_selectable_sentences(article)[0] == BODY[0]


def test_names_in_ordinary_text_are_not_line_breaks():
    sentences = [
        "Transport minister Ida Lund told The Courier on Monday that Tarnwick needs a ferry.",
        "She said the operator Merrow Lines had agreed to run it.",
    ]
    assert list_selectable_sentences(" ".join(sentences)) == sentences
