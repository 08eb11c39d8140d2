"""`Summarizer` end to end, on the showcase articles that were written for the project."""

import json
import os
import re
import subprocess
import sys

import pytest
import support

from precis import PrecisError, Summarizer
from precis.config.sections import DatasetConfig
from precis.models.serialization import save_model
from precis.reranking.shipped_selector import SHIPPED_MODEL_DIRECTORY
from precis.scoring.rouge import score_pairs
from precis.text.tokens import tokenize

DOCUMENTS = [
    json.loads(line)
    for line in (support.ROOT / "notebooks/showcase.jsonl").read_text("utf-8").splitlines()
]
ARTICLES = [document["article"] for document in DOCUMENTS]
FRENCH_TEXT = "Le maire de la ville a inauguré lundi un nouveau pont sur le fleuve. " * 6


@pytest.fixture(scope="module")
def summarizer():
    return Summarizer.load()


def test_shipped_model_is_under_15_megabytes():
    assert sum(path.stat().st_size for path in SHIPPED_MODEL_DIRECTORY.iterdir()) < 15e6


def test_default_summaries_are_short_cased_extractive_and_independent_of_batching(summarizer):
    summaries = summarizer.summarize_many(ARTICLES)
    assert summaries == [summarizer.summarize(article) for article in ARTICLES]
    references = [document["summary"] for document in DOCUMENTS]
    assert score_pairs(summaries, references)[:, 0].mean() > 30
    for summary, article in zip(summaries, ARTICLES, strict=True):
        assert len(summary) < 0.75 * len(article)
        assert all(line in article for line in summary.split("\n"))
        assert all(re.fullmatch(r'"?[A-Z].*[."]', line) for line in summary.split("\n"))


def test_summary_is_invariant_to_line_endings_bom_and_unicode_normalization(summarizer):
    article = ARTICLES[2].replace("Lindqvist", "Lindqvíst")
    variants = [
        article.replace("\n", "\r\n"),
        "\ufeff" + article.replace(" the ", "\u00a0the "),
        article.replace("í", "i\u0301"),
    ]
    expected = summarizer.summarize(article)
    assert summarizer.summarize_many(variants) == [expected] * 3
    assert "Lindqvíst" in expected


@pytest.mark.filterwarnings("error::UserWarning")
def test_report_of_50_000_words_gets_a_short_summary_that_opens_with_its_lead(summarizer):
    report = "\n\n".join([ARTICLES[2], *[ARTICLES[0], ARTICLES[1]] * 200])
    assert len(report.split()) > 50_000
    summary = summarizer.summarize(report)
    assert report.startswith(summary.split("\n")[0]) and len(summary.split()) < 300


def test_default_imports_no_training_library():
    code = (
        "import sys, precis; precis.Summarizer.load().summarize(sys.argv[1]); "
        "print(*{'keras', 'torch', 'pandas', 'nltk', 'trafilatura'} & sys.modules.keys())"
    )
    environment = os.environ | {"PYTHONPATH": str(support.ROOT / "src")}
    output = subprocess.check_output([sys.executable, "-c", code, ARTICLES[0]], env=environment)
    assert output.split() == []


def test_invalid_option_raises_before_stream_is_consumed(summarizer):
    with pytest.raises(PrecisError, match="max_words must be"):
        summarizer.stream([], max_words=0)


def test_pretokenized_text_is_printed_with_capitals_and_attached_punctuation(summarizer):
    summary = summarizer.summarize(" ".join(tokenize(ARTICLES[2]).words))
    assert summary.startswith("A former security guard") and not re.search(r" [.,]", summary)


def test_model_directory_with_a_selector_selects_like_the_shipped_model(summarizer):
    expected = summarizer.summarize_many(ARTICLES)
    assert Summarizer.load(SHIPPED_MODEL_DIRECTORY).summarize_many(ARTICLES) == expected


@pytest.mark.parametrize("text", ["hello", "Zoë paid £5.\nShe left", "Rain, then sun: 21°C."])
def test_short_text_is_returned_unchanged(summarizer, text):
    assert summarizer.summarize(text) == text


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        pytest.param(" \n", "empty", id="empty"),
        pytest.param("... 42 !!", "no words", id="no-letters"),
        pytest.param("Мэр открыл новый мост в понедельник.", "another script", id="cyrillic"),
        pytest.param(FRENCH_TEXT, "English", id="french"),
        pytest.param("The word. " * 50_001, "limit of 100,000 words", id="word-limit"),
        pytest.param("the " * 2900, "no sentence ends", id="no-sentence-ends"),
        pytest.param(None, "string", id="not-a-string"),
    ],
)
def test_invalid_text_raises_error_alone_and_warns_in_batch(summarizer, text, reason):
    with pytest.raises(PrecisError, match=reason):
        summarizer.summarize(text)
    with pytest.warns(UserWarning, match=f"text 0: .*{reason}"):
        assert summarizer.summarize_many([text, "Rain fell."]) == [None, "Rain fell."]


@pytest.mark.parametrize("reranker", ["faithful", "extractive", "composed", "none"])
@pytest.mark.parametrize("max_words", [1, 12, 35])
def test_summary_length_is_within_max_words(summarizer, reranker, max_words):
    summary = summarizer.summarize(ARTICLES[1], max_words=max_words, reranker=reranker)
    assert 0 < len(summary.split()) <= max_words


def test_n_best_returns_distinct_summaries_and_keeps_best(summarizer):
    summaries = summarizer.explain(ARTICLES[0], n_best=4)
    assert len({tuple(sentence.text for sentence in summary) for summary in summaries}) == 4
    assert summaries[0] == summarizer.explain(ARTICLES[0])[0]


def test_beta_penalizes_repetition_in_greedy_search(summarizer):
    def list_summary_words(beta):
        summary = summarizer.summarize(ARTICLES[0], method="greedy", reranker="none", beta=beta)
        return summary.lower().split()

    unpenalized, penalized = list_summary_words(0), list_summary_words(100)
    assert len(set(unpenalized)) < len(unpenalized)
    assert len(set(penalized)) == len(penalized)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"method": "best"}, "method must be one of .*, got 'best'"),
        ({"reranker": "oracle"}, "reranker must be one of .*, got 'oracle'"),
        ({"beam": 0}, "beam must be a positive integer, got 0"),
        ({"beam": 10**6}, "beam must be at most 200, got 1000000"),
        ({"beta": float("nan")}, "beta must be finite and non-negative, got nan"),
        ({"method": "greedy", "beam": 3}, "method=greedy requires beam=1, got 3"),
        ({"method": "beam", "n_best": 6}, "n_best=6 must not exceed beam=5"),
    ],
)
def test_invalid_option_raises_error_with_name_and_value(summarizer, options, message):
    with pytest.raises(PrecisError, match=message):
        summarizer.summarize(ARTICLES[0], **options)


@pytest.mark.parametrize("model_name", ["AttnSeq2Seq", "HierEnc+POS"])
def test_anonymized_model_outputs_no_placeholders_and_warns_of_truncation(model_name, tmp_path):
    model = support.build_model(model_name)
    # The largest biases are those of UNK and DIGIT.
    model.output_layer.bias.assign([0, 9, 0, 0, 0, 3] + [2] * len(support.WORDS))
    save_model(tmp_path, model, DatasetConfig(anonymize=True))
    with pytest.warns(UserWarning, match="reads only the first (30 tokens|4 sentences)"):
        summary = Summarizer.load(tmp_path).summarize(ARTICLES[1])
    assert re.search(r"\d", summary)
    assert not re.search("[<@]", summary)


@pytest.mark.parametrize("model_name", ["LSTM-3-bilinear", "SpanPointer"])
def test_headline_model_reads_only_first_sentence(model_name, tmp_path, recwarn):
    dataset_config = DatasetConfig(anonymize=False, corpus="headlines")
    save_model(tmp_path, support.build_model(model_name), dataset_config)
    summarizer, first_sentence = Summarizer.load(tmp_path), "The cat of the dog runs far."
    expected = summarizer.summarize(first_sentence)
    assert summarizer.summarize(f"{first_sentence} {ARTICLES[0]}") == expected
    assert not [warning for warning in recwarn if "reads only" in str(warning.message)]
