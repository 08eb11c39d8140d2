"""Beam search under a checkpoint's own settings, against Transformers' `generate`."""

from itertools import product

import pytest
from pretrained_support import BOS_ID, EOS_ID, PAD_ID, save_tiny_checkpoint, torch, transformers

from precis.config.generation import GenerationConfig
from precis.pretrained.attention import PACKED_MODEL_TYPES
from precis.pretrained.generator import PretrainedGenerator

ARTICLES = [
    "The council will vote on the new bridge plan on Monday, the mayor said.",
    "Police closed a school.",
    "The storm flooded the city and the river has closed bridges for a year. " * 6,
    "people",
    "The mayor opened a new school in the city.",
]
BART_OPTIONS = {
    "decoder_start_token_id": EOS_ID,
    "forced_bos_token_id": BOS_ID,
    "forced_eos_token_id": EOS_ID,
    "early_stopping": True,
    "length_penalty": 2.0,
    "no_repeat_ngram_size": 3,
}
OPTIONS = {
    "bart-large-cnn": BART_OPTIONS,
    "heuristic-stopping": {"min_length": 0, "length_penalty": 0.8, "num_beams": 5},
    "late-stopping": {"early_stopping": "never", "no_repeat_ngram_size": 2, "num_beams": 3},
    "negative-length-penalty": {"early_stopping": "never", "length_penalty": -1.0},
    "greedy": {"num_beams": 1, "no_repeat_ngram_size": 1},
    "long": {"min_new_tokens": 50, "max_new_tokens": 56, "num_beams": 2},
    "two-end-tokens": {"eos_token_id": [EOS_ID, 9], "early_stopping": True},
    "marian": {"bad_words_ids": [[PAD_ID], [7, 8]], "renormalize_logits": True},
    "other-processors": {
        "repetition_penalty": 2.5,
        "encoder_no_repeat_ngram_size": 1,
        "suppress_tokens": [10, 11],
        "begin_suppress_tokens": list(range(20, 60)),
        "sequence_bias": [[[12], 1.5]],
    },
    "length-decay": {"exponential_decay_length_penalty": [6, 1.1]},
    "encoder-repetition": {"encoder_repetition_penalty": 1.2},
}
PADDED_MODEL_TYPES = ["led", "longt5", "mvp", "pegasus_x", "umt5"]
CASES = {
    *product(["bart", "t5"], OPTIONS),
    *product([*PACKED_MODEL_TYPES, *PADDED_MODEL_TYPES], ["bart-large-cnn"]),
}
DEFAULT_CASES = {
    *product(
        ["bart"],
        ["bart-large-cnn", "heuristic-stopping", "greedy", "long", "marian", "other-processors"],
    ),
    *product(["t5"], ["late-stopping", "two-end-tokens"]),
    *product(["t5", "pegasus", "led"], ["bart-large-cnn"]),
}


@pytest.mark.parametrize(
    ("model_type", "options_name"),
    [
        pytest.param(*case, marks=[] if case in DEFAULT_CASES else pytest.mark.slow)
        for case in sorted(CASES)
    ],
)
def test_nbest_lists_equal_generate_on_a_padded_batch(model_type, options_name, tmp_path):
    directory = save_tiny_checkpoint(tmp_path, model_type, **OPTIONS[options_name])
    # Under this option, `generate` counts padding as part of the article.
    articles = ARTICLES[:1] if options_name == "encoder-repetition" else ARTICLES
    prefix = "report: " if model_type == "t5" else ""
    model = transformers.AutoModelForSeq2SeqLM.from_pretrained(directory)
    tokenizer = transformers.AutoTokenizer.from_pretrained(directory)
    generator = PretrainedGenerator.load(directory)
    assert generator.device == ("cuda:0" if torch.cuda.is_available() else "cpu")
    beam_size = generator.beam_size
    inputs = tokenizer(
        [prefix + article for article in articles],
        padding=True,
        truncation=True,
        return_tensors="pt",
    )
    expected = model.generate(
        **inputs, num_return_sequences=beam_size, output_scores=True, return_dict_in_generate=True
    )
    ((nbest_lists, _),) = generator.generate_nbest(articles, GenerationConfig(beam_size=beam_size))
    hypotheses = [hypothesis for nbest in sorted(nbest_lists) for hypothesis in nbest.hypotheses]
    for hypothesis, sequence in zip(hypotheses, expected.sequences.tolist(), strict=True):
        tokens, padding = (
            sequence[1 : 1 + len(hypothesis.tokens)],
            sequence[1 + len(hypothesis.tokens) :],
        )
        assert hypothesis.tokens == tokens
        assert set(padding) <= {PAD_ID}
    if beam_size > 1:
        scores = [hypothesis.score for hypothesis in hypotheses]
        assert scores == pytest.approx(expected.sequences_scores.tolist(), rel=1e-3)
