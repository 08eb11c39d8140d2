"""One corpus yields the same documents in every format, container and text convention."""

import textwrap

import pytest
from corpus.builders import (
    CONTAINERS,
    FORMATS,
    PAIRS,
    PARAGRAPHS,
    format_table,
    read_text_pairs,
    to_bytes,
)
from hypothesis import given, settings
from hypothesis import strategies as st

from precis.core.errors import PrecisError


@pytest.mark.parametrize("container", CONTAINERS)
@pytest.mark.parametrize("format_name", FORMATS)
def test_every_format_round_trips_in_every_container(format_name, container):
    assert read_text_pairs(CONTAINERS[container](FORMATS[format_name](PAIRS))) == PAIRS


LINES = st.text("Aé£7“”\"',;|$\\.- \t", max_size=12).map(lambda line: f"X{line}x")
ARTICLES = st.lists(LINES, min_size=1, max_size=3).map("\n".join)
SUMMARIES = ARTICLES.map(lambda text: text.replace("\\", ""))


@given(
    st.lists(st.tuples(ARTICLES, SUMMARIES), min_size=1, max_size=3),
    st.sampled_from(list(FORMATS)),
    st.sampled_from(list(CONTAINERS)),
)
def test_arbitrary_documents_round_trip(pairs, format_name, container):
    assert read_text_pairs(CONTAINERS[container](FORMATS[format_name](pairs))) == pairs


@pytest.mark.parametrize("format_name", sorted(FORMATS.keys() - {"bin", "parquet", "xlsx"}))
def test_bom_crlf_non_breaking_spaces_and_nfd_are_normalized(format_name):
    pairs = [
        tuple(text.replace(" £", "\u00a0£").replace("ë", "e\u0308") for text in pair)
        for pair in PAIRS
    ]
    files = {
        name: "\ufeff" + text.replace("\r", "").replace("\n", "\r\n")
        for name, text in FORMATS[format_name](pairs).items()
    }
    assert read_text_pairs(files) == read_text_pairs(files, encoding="UTF8") == PAIRS


@pytest.mark.parametrize("width", [40, 60, 72, 80])
def test_hard_wrapped_paragraphs_are_joined(width):
    paragraphs = [textwrap.fill(text, width) for text in PARAGRAPHS]
    article = "\n\n".join(paragraphs)
    story_files = {"a.story": f"{article}\n@highlight\nIt sank"}
    assert read_text_pairs(story_files) == [("\n".join(PARAGRAPHS), "It sank")]
    table_files = {"a.csv": format_table([(article, paragraphs[1])])}
    assert read_text_pairs(table_files) == [("\n\n".join(PARAGRAPHS), PARAGRAPHS[1])]


def test_unwrapped_lines_of_similar_length_are_not_joined():
    text = "The ferry ran aground on Monday night\nIts passengers waited for six hours\nde Wit said"
    assert read_text_pairs({"a.csv": format_table([(text, text)])}) == [(text, text)]


@pytest.mark.parametrize(
    "format_name", ["bin", "csv", "json", "jsonl", "parquet", "story", "source-target"]
)
def test_document_length_is_limited(format_name):
    build_files = FORMATS[format_name]
    ((article, _),) = read_text_pairs(build_files([("word " * 300_000 + "end", "s")]))
    assert article.endswith("word end")
    with pytest.raises(PrecisError, match="exceeds the limit of 2,000,000 characters"):
        read_text_pairs(build_files([("word " * 400_001, "s")]))


FUZZING_SEEDS = [
    *(
        CONTAINERS[container](build_files(PAIRS))
        for build_files in FORMATS.values()
        for container in ("none", "tar", "zip", "tgz")
    ),
    {"a.summary": "url\n\n@entity1 won\t\t\t1\n\n*she* won\n\n@entity1:Ada"},
    {"a.summary": "[SN]FIRST-SENTENCE[SN]\nA\n\n[SN]RESTBODY[SN]\nB\n"},
    {"a.sgm": '<REUTERS NEWID="1"><TITLE>A</TITLE><BODY>B &lt;c></BODY></REUTERS>'},
]
SYNTAX_BYTES = [b'"', b"\n", b"\r", b",", b"\0", b"\xff", b"{"]
SYNTAX_STRINGS = [b"@highlight\n", b"<DOC>", b"\\ud800", b"9" * 30]
INSERTIONS = st.binary(max_size=3) | st.sampled_from(SYNTAX_BYTES + SYNTAX_STRINGS)
# Each mutation is a relative position, the number of bytes to delete, and the bytes to insert.
MUTATIONS = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 4), INSERTIONS), min_size=1, max_size=4
)


@pytest.mark.parametrize("example_count", [100, pytest.param(600, marks=pytest.mark.slow)])
def test_mutated_file_is_read_or_raises_an_error_that_names_it(example_count):
    @settings(max_examples=example_count)
    @given(st.sampled_from(FUZZING_SEEDS), MUTATIONS)
    def check_mutations(files, mutations):
        name = next(iter(files))
        content = to_bytes(files[name])
        for position, deleted_count, insertion in mutations:
            offset = int(position * len(content.rstrip(b"\0")))
            content = content[:offset] + insertion + content[offset + deleted_count :]
        try:
            pairs = read_text_pairs(files | {name: content})
        except PrecisError as error:
            assert name.rpartition("/")[2] in str(error)
        else:
            assert all(text.encode() == text.strip().encode() for pair in pairs for text in pair)

    check_mutations()
