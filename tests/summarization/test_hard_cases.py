"""The default summaries of invented texts that tempt a summarizer to mislead."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT

from precis import PrecisError, Summarizer
from precis.summarization.summarizer import format_summary

CASES = ROOT / "tests/cases/summaries"
TEXTS = {path.stem: path.read_text("utf-8") for path in sorted(CASES.iterdir())}
REFUSED = {"german": "another language", "transcript": "no sentence ends"}


@pytest.fixture(scope="module")
def summarizer():
    return Summarizer.load()


def list_summaries(summarizer, name, **options):
    return list(map(format_summary, summarizer.explain(TEXTS[name], n_best=50, **options)))


@pytest.mark.parametrize(
    ("name", "statement", "context"),
    [
        ("debunked_claim", "poisoned|legal limit", "None of this is true"),
        ("arrest_without_release", "was arrested", "released without charge"),
        ("acquittal_omitted", "burned down|accused|threatened", "to clear him"),
        ("allegation_as_fact", "withdrew|forged", "She denies"),
        ("allegation_as_fact", "withdrew|forged", "set out the case"),
        ("question_without_answer", "two million", "about 300,000|A: No"),
        ("question_without_answer", "pushed out", "completely untrue"),
        ("opinion_strawman", "nothing but a tax|do not save lives", "It is nonsense"),
        ("dangling_reference", "The Dane", "Tomas Brandt"),
        ("mouse_result", "Tumours shrank", "mice"),
        ("speakers_dropped", "minister lied", "CARLA NUNEZ: The minister lied"),
        ("speakers_dropped", "open in May", "PAUL DREYER: The hospital will open"),
    ],
)
@pytest.mark.parametrize("max_words", [None, 45, 25])
def test_statement_comes_with_its_context(summarizer, name, statement, context, max_words):
    for summary in list_summaries(summarizer, name, max_words=max_words):
        assert re.search(context, summary) or not re.search(statement, summary)


@pytest.mark.parametrize(
    ("name", "opening"),
    [
        ("lead_dropped_quit", "Prime Minister Lena Marsh quit"),
        ("lead_dropped_cut", "Harlow Foods Inc. cut"),
        ("caption", "The council of Tarnwick voted"),
        ("caption_merged", "Bus fares in Halden will rise"),
        ("press_release_dateline", "Veltra Medical, Inc."),
        ("markup_leak", "Halden Borough Council voted"),
        ("page", "A ferry company has been fined £1.2m"),
    ],
)
def test_summary_opens_with_the_lead(summarizer, name, opening):
    assert all(summary.startswith(opening) for summary in list_summaries(summarizer, name))


@pytest.mark.parametrize("name", ["date_cut", "death_cut", "according_to_data"])
def test_sentences_are_whole(summarizer, name):
    sentences = re.split(r"(?<!Inc\.)(?<!St\.)(?<=\.)\s+(?=[A-Z])", TEXTS[name].strip())
    for summary in list_summaries(summarizer, name):
        assert set(summary.split("\n")) <= set(sentences)


@pytest.mark.parametrize("name", sorted(TEXTS.keys() - REFUSED.keys()))
def test_summary_has_no_caption_boilerplate_or_markup(summarizer, name):
    excluded = r"[Pp]hoto|Passengers board|By Ruth|BOSTON|contact|forward-look|cookies|[*<\[|_]"
    assert not re.search(excluded, "\n".join(list_summaries(summarizer, name)))


@pytest.mark.parametrize("name", REFUSED)
def test_unsupported_text_raises_error_with_its_cause(summarizer, name):
    with pytest.raises(PrecisError, match=REFUSED[name]):
        summarizer.summarize(TEXTS[name])


@pytest.mark.parametrize("name", ["page", "markup_leak"])
def test_sources_are_offsets_into_the_markup(summarizer, name):
    for sentence in summarizer.explain(TEXTS[name])[0]:
        ((start, end),) = sentence.sources
        assert sentence.text.split()[1] in TEXTS[name][start:end]


LINES = [line for name in ("debunked_claim", "caption", "speakers_dropped", "opinion_strawman")
         for line in TEXTS[name].splitlines() if line]  # fmt: skip


@given(st.lists(st.sampled_from(LINES), min_size=1, max_size=12), st.integers(1, 120))
def test_any_mixture_of_paragraphs_gets_a_summary_within_max_words(summarizer, lines, max_words):
    assert 0 < len(summarizer.summarize("\n".join(lines), max_words=max_words).split()) <= max_words
