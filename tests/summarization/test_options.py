import pytest
import support

from precis.config.tasks import HEADLINES, NEWS
from precis.core.errors import PrecisError
from precis.summarization.options import SummaryOptions


@pytest.mark.parametrize(
    ("model_name", "task", "reranker", "beam_size", "min_length", "no_repeat_ngram_size"),
    [
        ("SpanPointer", NEWS, "faithful", 16, None, None),
        ("AttnSeq2Seq", NEWS, "none", 5, 45, 3),
        ("SpanPointer", HEADLINES, "none", 5, 0, 2),
        ("LSTM-2", HEADLINES, "none", 5, 0, 2),
    ],
)
def test_defaults_depend_on_model_and_task(
    model_name, task, reranker, beam_size, min_length, no_repeat_ngram_size
):
    options, model_config = SummaryOptions(), support.MODEL_CONFIGS[model_name]
    config = options.resolve_generation_config(model_config, task)
    assert options.resolve_reranker(model_config, task) == reranker
    assert (config.beam_size, config.min_length) == (beam_size, min_length)
    assert config.no_repeat_ngram_size == no_repeat_ngram_size


def test_learned_reranker_requires_selector():
    options = SummaryOptions(reranker="learned")
    with pytest.raises(PrecisError, match="reranker=learned requires"):
        options.resolve_reranker(support.MODEL_CONFIGS["AttnSeq2Seq"], NEWS)


def test_every_pooled_method_is_validated():
    with pytest.raises(PrecisError, match=r"method must be one of .* got 'best'"):
        SummaryOptions(method="beam,best")


def test_pooling_requires_pretrained_model():
    options = SummaryOptions(method="beam,sample")
    with pytest.raises(PrecisError, match="pooling requires a pre-trained model"):
        options.resolve_generation_config(support.MODEL_CONFIGS["SpanPointer"], NEWS)
