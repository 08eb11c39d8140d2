"""`PretrainedGenerator` under every method, on tiny random checkpoints."""

import sys

import numpy as np
import pytest
from pretrained_support import (
    BOS_ID,
    EOS_ID,
    MAX_SOURCE_LENGTH,
    PAD_ID,
    PIECES,
    save_tiny_checkpoint,
    torch,
    transformers,
)

from precis.additions import penalties
from precis.config.generation import BUILTIN_METHODS, GenerationConfig, build_generation_configs
from precis.config.sections import DecodeSection
from precis.core.errors import PrecisError
from precis.pretrained import generator as generator_module
from precis.pretrained.generator import PretrainedGenerator

ARTICLES = ["The council will vote on the bridge plan.", "Police closed a school.", ""]
DECODE_SECTION = DecodeSection(
    split="test",
    beams=[4],
    groups=2,
    diversity=1.0,
    beta=1.0,
    ban_unk=True,
    samples=3,
    min_length=9,
    block_ngrams=1,
)
CONFIGS = {name: build_generation_configs(name, DECODE_SECTION, 1)[0] for name in BUILTIN_METHODS}


@pytest.fixture(
    scope="module",
    params=["bart", pytest.param("mvp", marks=pytest.mark.slow)],
    ids=["packed", "padded"],
)
def directory(request, tmp_path_factory):
    return save_tiny_checkpoint(
        tmp_path_factory.mktemp(request.param),
        request.param,
        forced_bos_token_id=BOS_ID,
        no_repeat_ngram_size=2,
        max_length=13,
    )


@pytest.fixture(scope="module")
def generator(directory):
    return PretrainedGenerator.load(directory)


def list_hypotheses(generator, config, articles=ARTICLES):
    ((nbest_lists, _),) = generator.generate_nbest(articles, config)
    return [nbest.hypotheses for nbest in sorted(nbest_lists)]


@pytest.mark.parametrize("method", CONFIGS)
def test_hypotheses_have_the_models_log_probs_and_constraints(method, generator, directory):
    model = transformers.AutoModelForSeq2SeqLM.from_pretrained(directory)
    tokenizer = transformers.AutoTokenizer.from_pretrained(directory)
    min_length, ngram_size = (10, 1) if method == "blocked" else (5, 2)
    nbest_lists = list_hypotheses(generator, CONFIGS[method])
    for article, hypotheses in zip(ARTICLES, nbest_lists, strict=True):
        assert len(hypotheses) == CONFIGS[method].beam_size
        for tokens, log_prob, *_ in hypotheses:
            decoder_ids = torch.tensor([[PAD_ID, *tokens[:-1]]])
            inputs = tokenizer(article, return_tensors="pt")
            log_probs = model(**inputs, decoder_input_ids=decoder_ids).logits[0].log_softmax(-1)
            expected = log_probs[range(len(tokens)), tokens].sum().item()
            assert log_prob == pytest.approx(expected, rel=1e-3)
            assert tokens[0] == BOS_ID and min_length <= len(tokens) <= 12
            ngrams = np.lib.stride_tricks.sliding_window_view(tokens, ngram_size)
            assert len(np.unique(ngrams, axis=0)) == len(ngrams)


def test_candidates_depend_on_neither_the_batch_nor_the_other_searches(generator):
    configs = [CONFIGS[name] for name in ("sample", "beam", "dbs-l")]
    assert generator.generate(ARTICLES, configs) == [
        [generator.generate([article], [config])[0][0] for config in configs]
        for article in ARTICLES
    ]
    assert generator.generate([], configs) == []


def test_each_article_is_encoded_once_for_all_searches(generator):
    calls = []
    with generator._model.get_encoder().register_forward_hook(lambda *_: calls.append(None)):
        generator.generate(ARTICLES, [CONFIGS["greedy"], CONFIGS["sample"]])
    assert len(calls) == len(ARTICLES)


def test_decoding_resumes_at_a_batch(generator, monkeypatch):
    monkeypatch.setattr(generator_module, "HYPOTHESES_PER_BATCH", 6)
    batches, resumed_batches = (
        [
            nbest_lists
            for nbest_lists, _ in generator.generate_nbest(ARTICLES, CONFIGS["sample"], **options)
        ]
        for options in ({}, {"warm_up": True, "skipped_count": 2})
    )
    assert [[nbest.example_index for nbest in batch] for batch in batches] == [[2, 1], [0]]
    assert resumed_batches == batches[1:]


def test_custom_penalty_receives_subword_ids(generator, tmp_path, monkeypatch):
    path = tmp_path / "src/precis/additions/penalties/storm.py"
    path.parent.mkdir(parents=True)
    path.write_text(
        "def penalty(beta):\n"
        "    def apply(scores, history):\n"
        f"        scores[..., :{PIECES.index('▁storm')}] -= beta\n"
        f"        scores[..., {PIECES.index('▁storm') + 1}:] -= beta\n"
        "    return apply\n",
    )
    (tmp_path / "params.yaml").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(penalties, "__path__", list(penalties.__path__))
    config = GenerationConfig(beta=100.0, custom_penalty="storm", no_repeat_ngram_size=0)
    assert generator.generate(ARTICLES[:1], [config]) == [[[" ".join(["storm"] * 11)]]]
    del sys.modules["precis.additions.penalties.storm"]


def test_large_repetition_penalty_stops_only_repeated_words(generator):
    config = GenerationConfig(beam_size=4, beta=100.0, no_repeat_ngram_size=0)
    repeated_pieces = {
        PIECES[token]
        for hypotheses in list_hypotheses(generator, config)
        for tokens, *_ in hypotheses
        for token in tokens
        if tokens.count(token) > 1
    }
    assert repeated_pieces
    assert not [piece for piece in repeated_pieces if piece.startswith("▁") and piece != "▁"]


def test_diverse_groups_cannot_end_at_once(tmp_path):
    generator = PretrainedGenerator.load(save_tiny_checkpoint(tmp_path, min_length=0, max_length=4))
    config = GenerationConfig(
        beam_size=len(PIECES), group_count=len(PIECES), diversity_penalty=99.0
    )
    (hypotheses,) = list_hypotheses(generator, config, ARTICLES[:1])
    assert {tokens[0] for tokens, *_ in hypotheses} == set(range(len(PIECES))) - {EOS_ID}


def test_truncation_is_reported_from_the_first_dropped_token(generator):
    article = " ".join(["city"] * (MAX_SOURCE_LENGTH - 1))
    assert generator.describe_truncation(article) is None
    expected = "the model reads only the first 64 of 66 tokens"
    assert generator.describe_truncation(f"{article} storm flood") == expected
    complete, truncated = generator.generate([article, f"{article} storm flood"], [CONFIGS["beam"]])
    assert truncated == complete


def test_summarization_parameters_complete_the_generation_config(tmp_path):
    save_tiny_checkpoint(tmp_path, num_beams=2, max_length=None)
    config = transformers.AutoConfig.from_pretrained(tmp_path)
    config.task_specific_params = {"summarization": {"num_beams": 3, "max_length": 4}}
    config.save_pretrained(tmp_path)
    generator = PretrainedGenerator.load(tmp_path)
    assert generator.beam_size == 2
    assert {len(tokens) for ((tokens, *_),) in list_hypotheses(generator, CONFIGS["greedy"])} == {3}


def test_checkpoint_without_an_end_token_is_rejected(tmp_path):
    with pytest.raises(PrecisError, match="has no eos_token_id"):
        PretrainedGenerator.load(save_tiny_checkpoint(tmp_path, eos_token_id=None))
