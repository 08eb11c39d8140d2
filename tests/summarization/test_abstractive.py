import warnings

import pytest

from precis import PrecisError, Summarizer
from precis.cli import main
from precis.config.model import PretrainedModelConfig
from precis.pretrained.generator import PretrainedGenerator

ARTICLE = (
    "Mayor Helen Okafor opened a bridge over the river in Leeds on Monday. She said that residents "
    "had waited for years. The bridge cost 4 million pounds, and took two years to build. Maria "
    "Kowalski designed it with a lane for cyclists. The council expects that it will carry most of "
    "the traffic to the new school. A storm had closed the old bridge in the flood of last year."
)
OPENING = "Helen Okafor opened a bridge in Leeds on Monday."


class ScriptedGenerator:
    beam_size = 4

    def __init__(self):
        self.articles, self.configs = [], []

    def describe_truncation(self, article):
        return "the model reads only the first 9 tokens" if not article.endswith("year.") else None

    def generate(self, articles, configs):
        self.articles, self.configs = articles, configs
        searches = [
            ["she said that locals waited . it was a", f"{OPENING} The crossing cost 4 million."],
            [f"{OPENING} Maria Kowalski designed it. The council expects that"],
        ]
        return [searches[: len(configs)] for _ in articles]


@pytest.fixture
def generator(monkeypatch):
    generator = ScriptedGenerator()
    monkeypatch.setattr(PretrainedGenerator, "load", lambda name, revision: generator)
    return generator


@pytest.fixture
def summarizer(generator):
    return Summarizer.load("example/model")


def test_default_search_is_the_beam_search_of_the_checkpoint(summarizer, generator):
    summarizer.summarize(ARTICLE)
    (config,) = generator.configs
    assert (config.beam_size, config.group_count, config.beta) == (4, 1, 0)


def test_default_reranker_composes_complete_sentences_of_pooled_searches(summarizer):
    summary = summarizer.summarize(ARTICLE, method="beam,sample")
    assert summary.startswith(OPENING) and "Maria Kowalski designed it." in summary
    assert all(line.endswith(".") for line in summary.split("\n"))


def test_no_reranker_returns_own_beam_search(summarizer, generator):
    summary = summarizer.summarize(ARTICLE, reranker="none")
    assert summary == "She said that locals waited.\nIt was a"
    (config,) = generator.configs
    assert (config.beam_size, config.group_count, config.beta) == (4, 1, 0)
    assert config.early_stopping is config.min_length is config.length_penalty is None


def test_methods_are_pooled_in_order(summarizer, generator):
    summaries = summarizer.explain(ARTICLE, method="sample, dbs-l", reranker="none", n_best=9)
    assert len(summaries) == 3
    assert [(config.beam_size, config.beta) for config in generator.configs] == [(8, 0), (4, 1)]


@pytest.mark.parametrize("reranker", [None, "learned", "faithful"])
@pytest.mark.parametrize("max_words", [3, 12])
def test_summary_is_within_max_words(summarizer, reranker, max_words):
    summary = summarizer.summarize(ARTICLE, reranker=reranker, max_words=max_words)
    assert 0 < len(summary.split()) <= max_words


def test_sources_are_copied_content_spans(summarizer):
    text = f"# Bridge\n\n{ARTICLE}"
    (_, sentence), *_ = summarizer.explain(text, reranker="none", n_best=2)[1:]
    assert sentence.text == "The crossing cost 4 million."
    assert [text[start:end] for start, end in sentence.sources] == ["cost 4 million"]


def test_short_text_is_not_generated_from(summarizer, generator):
    summaries = summarizer.summarize_many([OPENING, ARTICLE])
    assert summaries[0] == OPENING and generator.articles == [ARTICLE]


def test_truncation_warns_once_per_batch(summarizer):
    with warnings.catch_warnings(action="error"):
        summarizer.summarize(ARTICLE)
    with pytest.warns(UserWarning, match="^2 of 3 texts are truncated; .* first 9") as records:
        summarizer.summarize_many([ARTICLE, f"{ARTICLE} It rained.", f"{ARTICLE} It snowed."])
    assert len(records) == 1


@pytest.mark.parametrize("model", ["", "absent", "models", "models/absent", "./a/b", "a/b/c"])
def test_wrong_path_is_not_requested_from_hub(generator, tmp_path, monkeypatch, model):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "models").mkdir()
    with pytest.raises(PrecisError, match=r"is not a model directory: it has no model\.json or"):
        Summarizer.load(model)


def test_study_directory_loads_recorded_name_and_revision(tmp_path, monkeypatch):
    record = PretrainedModelConfig(dataset="plain", pretrained="example/model", revision="abc")
    record.save(tmp_path / "model.json")
    calls = []
    monkeypatch.setattr(PretrainedGenerator, "load", lambda *arguments: calls.append(arguments))
    Summarizer.load(tmp_path)
    assert calls == [("example/model", "abc")]


def test_command_runs_checkpoint_directory(tmp_path, capsys):
    from pretrained_support import save_tiny_checkpoint

    directory = save_tiny_checkpoint(tmp_path / "checkpoint")
    (tmp_path / "article.txt").write_text(ARTICLE)
    options = ["--model", str(directory), "--method", "dbs-l", "--reranker", "learned", "--explain"]
    capsys.readouterr()
    assert main(["summarize", str(tmp_path / "article.txt"), *options, "--n-best", "2"]) == 0
    stdout, stderr = capsys.readouterr()
    assert len(stdout.split("\n\n")) == 2
    assert stderr.startswith("note: the model reads only the first 64 of ")
