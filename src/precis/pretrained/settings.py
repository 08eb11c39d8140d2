"""A checkpoint's generation settings, translated for Precis's search."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
import transformers

from precis.core.errors import PrecisError
from precis.decoding.generation import ModelSettings
from precis.decoding.logits_processors import LogitsProcessor, include_start_token
from precis.decoding.search import StoppingRule

# For a checkpoint that sets none. Transformers' 1 beam, 20 tokens and top 50 do not suit summaries.
DEFAULT_BEAM_SIZE, DEFAULT_MAX_LENGTH, DEFAULT_TOP_K = 4, 128, 10

STOPPING_RULES = {
    True: StoppingRule.TRANSFORMERS_EARLY,
    False: StoppingRule.TRANSFORMERS_HEURISTIC,
    "never": StoppingRule.TRANSFORMERS_LATE,
}


def read_generation_options(model: Any) -> dict[str, Any]:
    """Return the arguments of `generate` that `model` sets, completed by those for summarization.

    Raises:
        PrecisError: It sets no start token or no end token.
    """
    task_options = getattr(model.config, "task_specific_params", None) or {}
    # A fine-tuned model inherits its base's task parameters, so its own settings take precedence.
    sources = task_options.get("summarization", {}), model.generation_config.to_diff_dict()
    options = {key: value for items in sources for key, value in items.items() if value is not None}
    options.setdefault("decoder_start_token_id", options.get("bos_token_id"))
    for name in ("decoder_start_token_id", "eos_token_id"):
        if options.get(name) is None:
            raise PrecisError(f"model={model.name_or_path} has no {name} in generation_config.json")
    return options


def build_model_settings(options: dict[str, Any], position_count: int) -> ModelSettings:
    """Translate the result of `read_generation_options`, apart from `build_checkpoint_processor`'s.

    Args:
        position_count: The number of tokens that the decoder can read.
    """
    # Transformers' `min_length` and `max_length` count the start token.
    max_length = options.get(
        "max_new_tokens", options.get("max_length", DEFAULT_MAX_LENGTH + 1) - 1
    )
    max_length = min(max_length, position_count)
    forced_ids = {1: "forced_bos_token_id", max_length: "forced_eos_token_id"}
    return ModelSettings(
        start_id=options["decoder_start_token_id"],
        end_ids=np.ravel(options["eos_token_id"]).tolist(),
        max_length=max_length,
        forced_ids={
            length: int(np.min(options[name]))
            for length, name in forced_ids.items()
            if name in options
        },
        normalizer=_normalize_scores if options.get("renormalize_logits") else None,
        stopping_rule=STOPPING_RULES[options.get("early_stopping", False)],
        min_length=options.get("min_new_tokens", options.get("min_length", 1) - 1),
        length_penalty=options.get("length_penalty", 1.0),
        no_repeat_ngram_size=options.get("no_repeat_ngram_size", 0),
        top_k=options.get("top_k", DEFAULT_TOP_K),
    )


def build_checkpoint_processor(
    options: dict[str, Any],
    settings: ModelSettings,
    sources: Sequence[np.ndarray],
    get_article_indices: Callable[[], np.ndarray],
) -> LogitsProcessor:
    """Apply the rules of `options` that Precis lacks, through Transformers' own processors.

    Args:
        sources: The token ids of each article of the batch.
        get_article_indices: Returns the articles that the search has kept, as indices into those.
    """
    processors = [_build_article_processors(options, settings, source) for source in sources]

    def process_logits(scores: np.ndarray, history: np.ndarray) -> None:
        for row, index in enumerate(get_article_indices()):
            if processors[index]:
                token_ids = torch.from_numpy(history[row]).long()
                scores[row] = processors[index](token_ids, torch.from_numpy(scores[row])).numpy()

    return include_start_token(process_logits, settings.start_id)


def _build_article_processors(
    options: dict[str, Any], settings: ModelSettings, source: np.ndarray
) -> Any:
    source_ids, end_ids = torch.from_numpy(source[None]), settings.end_ids
    first_free_index = 2 if "forced_bos_token_id" in options else 1
    # In the order of `generate`: the class for each option, and its arguments after the value.
    factories: dict[str, tuple[Any, ...]] = {
        "sequence_bias": ("SequenceBiasLogitsProcessor",),
        "encoder_repetition_penalty": ("EncoderRepetitionPenaltyLogitsProcessor", source_ids),
        "repetition_penalty": ("RepetitionPenaltyLogitsProcessor",),
        "encoder_no_repeat_ngram_size": ("EncoderNoRepeatNGramLogitsProcessor", source_ids),
        "bad_words_ids": ("NoBadWordsLogitsProcessor", end_ids),
        "exponential_decay_length_penalty": ("ExponentialDecayLengthPenalty", end_ids, 1),
        "suppress_tokens": ("SuppressTokensLogitsProcessor",),
        "begin_suppress_tokens": ("SuppressTokensAtBeginLogitsProcessor", first_free_index),
    }
    return transformers.LogitsProcessorList(
        getattr(transformers, class_name)(options[name], *arguments)
        for name, (class_name, *arguments) in factories.items()
        if options.get(name) and not (name.endswith("repetition_penalty") and options[name] == 1)
    )


def _normalize_scores(scores: np.ndarray, history: np.ndarray) -> None:
    scores[:] = torch.from_numpy(scores).log_softmax(dim=-1).numpy()
