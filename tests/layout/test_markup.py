import html
import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from precis.core.errors import PrecisError
from precis.corpus.io import MAX_MARKUP_CHARACTERS
from precis.layout.markup import extract_article

PARAGRAPHS = [
    "A ferry company has been fined £1.2m after a fire left 400 passengers adrift for nine hours.",
    "Merrow Lines admitted failing to maintain the fuel system of the ship, which caught fire.",
    "None of this is new.",
    "“It is pure luck that nobody died,” the judge told the company's three directors in court.",
]
TEXT = "\n\n".join(PARAGRAPHS)
ELEMENTS = "".join(f"<p>{html.escape(paragraph)}</p>\n" for paragraph in PARAGRAPHS)


def build_page(body):
    return f"""<!DOCTYPE html><html><head><title>{PARAGRAPHS[0]}</title>
        <meta name="description" content="{PARAGRAPHS[0]}">
        <script>var teaser = "<p>{PARAGRAPHS[1]}</p>";</script></head>
        <body><nav><a href="/">Home</a></nav><article>{body}</article>
        <section id="comments"><p>I was on that ferry, and I will never sail again.</p></section>
        <footer>All rights reserved.</footer></body></html>"""


def get_source(raw, substring):
    article = extract_article(raw)
    start = article.text.rindex(substring)
    return slice(*article.locate(start, start + len(substring)))


@pytest.mark.parametrize(
    "raw",
    [
        build_page(ELEMENTS),
        "\ufeff<!-- saved -->\n" + build_page(ELEMENTS).replace("\n", "\r\n"),
        f"<html><body><table><tr><td>{ELEMENTS}</td></tr></table></body></html>",
        ELEMENTS,
        "<P>" + "<P>".join(PARAGRAPHS),
        "<br><br>".join(PARAGRAPHS),
        "".join(f"<div>\n\n{paragraph}\n</div>" for paragraph in PARAGRAPHS),
    ],
    ids=["page", "crlf", "layout-table", "fragment", "unclosed", "line-breaks", "divs"],
)
def test_html_yields_the_paragraphs(raw):
    assert extract_article(raw).text == TEXT


@pytest.mark.parametrize(
    "element",
    [
        "<h2>Is the ferry safe?</h2>",
        "<figure><img alt='A ship.'><figcaption>The ship burns on Monday.</figcaption></figure>",
        "<p class='imageCaption'>The crew fought the fire for hours on Monday night.</p>",
        "<table><tr><th>Year</th></tr><tr><td>2020 was a year of many fires.</td></tr></table>",
        "<pre><code>The code is not prose.</code></pre>",
        "<aside><p>Here is another story about a ferry that you may like.</p></aside>",
    ],
)
def test_html_elements_that_are_not_prose_are_dropped(element):
    assert extract_article(build_page(element + ELEMENTS)).text == TEXT


def test_container_with_a_caption_like_class_is_kept():
    elements = "".join(f"<div><p>{paragraph}</p></div>" for paragraph in PARAGRAPHS)
    assert extract_article(build_page(f"<div class='credit-cards'>{elements}</div>")).text == TEXT


def test_html_sentences_keep_their_dates_and_links():
    body = (
        "<p><b>I</b>t sank on\n<time>Monday</time>.<sup><a href='#1'>[1]</a></sup></p>"
        "<p><a href='/a'>The regulator</a> said <a href='/b'>three others had the fault</a>.</p>"
        "<h2>Next steps</h2><ul><li>It will be <em>raised</em>.</li></ul>"
    )
    assert extract_article(build_page(ELEMENTS + body)).text.split("\n\n")[len(PARAGRAPHS) :] == [
        "It sank on Monday.",
        "The regulator said three others had the fault.",
        "Next steps",
        "- It will be raised.",
    ]


@pytest.mark.parametrize(
    "block",
    [
        "---\ntitle: Ferry fined.\n---",
        "+++\ntitle = 'Ferry fined.'\n+++",
        "# It is over. What now?",
        "Is it safe?\n===",
        "**What happens next?**",
        "![A ship](ship.png)\n\n*The ship burns on Monday.*",
        "```text\nThe code is not prose.\n```",
        "## Go!\n\n    total = add(1)",
        "| Year | Fires |\n|---|---|\n| It was 2020. | 3 |",
        "[^1]: A footnote is here.",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_markdown_blocks_that_are_not_prose_are_dropped(block, newline):
    assert extract_article(f"{block}\n\n{TEXT}\n".replace("\n", newline)).text == TEXT


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ("**Ada** met [Bo](http://a.example/b_(c)) _twice_.[^1]", "Ada met Bo twice."),
        ("It was ~~not~~ `x` &amp; <b>y</b>.", "It was x & y."),
        (
            "## Plan\n\n1. Ask Ada\n   Quill.\n\n> It is\n> late.",
            "Plan\n\n- Ask Ada Quill.\n\nIt is late.",
        ),
        ("# Plan\nBy Ada Quill\nThe ferry sank.", "Plan\n\nBy Ada Quill\nThe ferry sank."),
        (
            "    The ferry sank today.\n\n    It was *very* old.",
            "The ferry sank today.\n\nIt was very old.",
        ),
        (f"{PARAGRAPHS[0]}\n---\n*It* sank.", f"{PARAGRAPHS[0]}\n\nIt sank."),
        ("<div><img src='a'></div>\n\nIt **sank**.", "It sank."),
    ],
)
def test_markdown_prose_is_kept(raw, expected):
    assert extract_article(raw).text == expected


@pytest.mark.parametrize(
    "raw",
    [
        "    The ferry sank.\n\n    It was old.",
        "It is 5 * 3 * 2 < 40 > 3. #MeToo and file_name_x, f**k and s**t. *Names are changed.",
        "The plan:\n1. Close it.\n2. Open it.\n\n* One\n* Two\n* * *\n###\n# 10m was paid.",
        "Sears <S> said that the [CLS] token, the <p> tag and </p> are in C:\\new\\name.",
        "`` it sank , '' @_ada_ said . ` it was old ' -lrb- [sic] -rrb- | <unk> .",
        "By Ada Quill\n---\nThe ferry sank.",
    ],
)
def test_plain_text_is_unchanged(raw):
    article = extract_article(raw)
    assert (article.text, article.locate(2, 7)) == (raw, (2, 7))


@pytest.mark.parametrize(
    "separator",
    [" [CLS] [SEP] ", " NEWLINE_CHAR NEWLINE_CHAR ", " ||||| ", " </s> <s> ", "<EOP>", "\\n\\n"],
)
def test_separator_tokens_become_line_breaks(separator):
    raw = separator.join(PARAGRAPHS) + separator
    assert re.split("\n+", extract_article(raw).text) == PARAGRAPHS
    assert raw[get_source(raw, PARAGRAPHS[1])] == PARAGRAPHS[1]


def test_offsets_skip_metadata_and_cover_character_references():
    raw = build_page(ELEMENTS)
    for paragraph in PARAGRAPHS:
        source = get_source(raw, paragraph)
        assert source.start > raw.index("<article>")
        assert raw[source] == html.escape(paragraph)


MARKDOWN_WORDS = st.tuples(
    st.sampled_from(["{}", "**{}**", "_{}_", "[{}](http://ferry.example)", "![ferry](a.png) {}"]),
    st.sampled_from(["ferry", "sank", "Zoë", "40"]),
    st.sampled_from([" ", ", ", "\n", ".\n\n"]),
)


@settings(max_examples=50)
@given(st.lists(MARKDOWN_WORDS, max_size=12))
def test_each_markdown_word_maps_to_itself_in_order(words):
    raw = "# Ferry\n\n" + "".join(form.format(word) + gap for form, word, gap in words)
    article = extract_article(raw)
    matches = list(re.finditer(r"\w+", article.text))
    spans = [article.locate(*match.span()) for match in matches]
    assert [raw[start:end] for start, end in spans] == [match[0] for match in matches]
    assert spans == sorted(set(spans))


@pytest.mark.parametrize(
    ("raw", "reason"),
    [
        ("<html><body><div id='root'></div></body></html>", "HTML page contains no article"),
        ("```\ncode\n```", "Markdown text contains no article"),
        (None, "must be a string"),
    ],
)
def test_input_without_an_article_is_rejected(raw, reason):
    with pytest.raises(PrecisError, match=reason):
        extract_article(raw)


def test_markup_has_its_own_size_limit():
    script = f"<script>{'a = 1; ' * 500_000}</script>"
    assert extract_article(build_page(ELEMENTS + script)).text == TEXT
    with pytest.raises(PrecisError, match="20,000,000 characters"):
        extract_article("a" * (MAX_MARKUP_CHARACTERS + 1))


@pytest.mark.parametrize("unit", ["*a ", " _a", "<a ", "|-", "](a", "\n# 1", " "])
def test_format_detection_causes_no_catastrophic_backtracking(unit):
    raw = f"Ada\n{unit * 50_000}x==="
    assert extract_article(raw).text == raw


def test_plain_text_imports_no_parser():
    code = (
        "import sys; from precis.layout.markup import extract_article; extract_article('A * b.');"
        "print({'trafilatura', 'markdown_it', 'lxml'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
