"""Running the search that a `GenerationConfig` describes, over batches of articles."""

import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, Protocol

import numpy as np

from precis.config.additions import CUSTOM_PENALTIES
from precis.config.generation import GenerationConfig
from precis.decoding.logits_processors import (
    LogitsProcessor,
    build_ngram_blocker,
    build_repetition_penalty,
    build_sampler,
    build_token_ban,
    include_start_token,
)
from precis.decoding.search import Hypothesis, IncrementalDecoder, StoppingRule, run_beam_search


class SpecialTokenIds(NamedTuple):
    """The ids that have a special meaning in a model's output vocabulary."""

    start: int
    end: int
    sentence_end: int
    padding: int
    unknown: int


class BatchEncoder(Protocol):
    """A model as `generate_in_batches` uses it.

    Attributes:
        special_ids: The model's special tokens.
        thread_count: The number of batches to search at the same time.
    """

    special_ids: SpecialTokenIds
    thread_count: int

    def get_batch_size(self, beam_size: int, article_count: int) -> int:
        """Return the articles per batch of a search over `article_count` articles."""

    def get_compiled_shape(self, sources: Sequence[np.ndarray]) -> tuple[int, ...]:
        """Return a key that is equal for batches of `sources` that share one compilation."""

    def encode_batch(
        self, sources: Sequence[np.ndarray], batch_size: int, candidate_count: int | None
    ) -> IncrementalDecoder:
        """Encode up to `batch_size` sources, and return their decoder before its first step.

        If `candidate_count` is set, its steps may return only that many `TopTokens`.
        """


class DecodedBatch(NamedTuple):
    """The result of one batch."""

    indices: np.ndarray  # [articles]: into the list of all sources
    hypotheses: list[list[Hypothesis]]  # per article, best first
    seconds: float


class NBestList(NamedTuple):
    """The hypotheses of one example and their texts, best first."""

    example_index: int
    texts: list[str]
    hypotheses: list[Hypothesis]


class ModelSettings(NamedTuple):
    """What a model contributes to each of its searches.

    Attributes:
        start_id: The token that the decoder reads first.
        end_ids: The tokens that finish a hypothesis.
        max_length: Maximum number of generated tokens.
        logits_processors: Applied before all others.
        forced_ids: The token to generate at each given length.
        normalizer: Applied after the constraints, and before the penalties.
        is_word_start: [vocabulary], if tokens are subwords: those that begin a word.
        stopping_rule: The default for `GenerationConfig.early_stopping`. The remaining attributes
            are the defaults for the fields of the same name.
    """

    start_id: int
    end_ids: Sequence[int]
    max_length: int
    logits_processors: Sequence[LogitsProcessor] = ()
    forced_ids: Mapping[int, int] | None = None
    normalizer: LogitsProcessor | None = None
    is_word_start: np.ndarray | None = None
    stopping_rule: StoppingRule = StoppingRule.EARLY
    min_length: int = 0
    length_penalty: float = 1.0
    no_repeat_ngram_size: int = 0
    top_k: int = 0

    def apply_overrides(self, config: GenerationConfig) -> "ModelSettings":
        """Return a copy with the constraints that `config` sets."""
        overrides = config.model_dump(include=set(self._fields), exclude_none=True)
        if config.early_stopping is not None:
            rule = StoppingRule.EARLY if config.early_stopping else StoppingRule.LATE
            overrides["stopping_rule"] = rule
        return self._replace(**overrides)


def build_word_model_settings(
    ids: SpecialTokenIds, max_length: int, ban_unk: bool
) -> ModelSettings:
    """Return the settings of a model whose tokens are words and the special tokens `ids`."""
    token_bans = [
        build_token_ban([ids.padding, ids.start, *([ids.unknown] if ban_unk else [])]),
        # Without this, the diversity penalty pushes late groups to produce an empty summary.
        build_token_ban([ids.sentence_end, ids.end], until_length=1),
    ]
    return ModelSettings(ids.start, [ids.end], max_length, token_bans)


def generate_hypotheses(
    decoder: IncrementalDecoder,
    article_count: int,
    config: GenerationConfig,
    settings: ModelSettings,
) -> list[list[Hypothesis]]:
    """Search the batch that `decoder` holds, and return each article's hypotheses, best first."""
    settings = settings.apply_overrides(config)
    return run_beam_search(
        decoder,
        article_count,
        start_id=settings.start_id,
        end_ids=settings.end_ids,
        beam_size=config.beam_size,
        max_length=settings.max_length,
        group_count=config.group_count,
        diversity_penalty=config.diversity_penalty,
        length_penalty=settings.length_penalty,
        stopping_rule=settings.stopping_rule,
        logits_processors=_build_logits_processors(config, settings),
        forced_ids=settings.forced_ids,
    )


def count_required_candidates(config: GenerationConfig, max_length: int) -> int | None:
    """Return how many of a hypothesis's most probable tokens decide a word model's search.

    Sampling and a user's penalty need all tokens, for which the result is None.
    """
    if config.temperature or (config.beta and config.custom_penalty):
        return None
    # Bans lower only special tokens, and the rules against repetition only generated ones.
    lowered_count = len(SpecialTokenIds._fields)
    if config.beta or config.no_repeat_ngram_size:
        lowered_count += max_length
    # Each slot takes one token besides the end token, or penalizes one for the later groups.
    return lowered_count + config.beam_size


def batch_by_length(
    sources: Sequence[np.ndarray], batch_size: int, skipped_count: int = 0
) -> list[np.ndarray]:
    """Batch the indices of `sources` by increasing length, without the first `skipped_count`."""
    order = np.argsort([len(source) for source in sources], kind="stable")[skipped_count:]
    return [order[start : start + batch_size] for start in range(0, len(order), batch_size)]


def generate_in_batches(
    encoder: BatchEncoder,
    sources: Sequence[np.ndarray],
    config: GenerationConfig,
    max_length: int,
    warm_up: bool = False,
    skipped_count: int = 0,
) -> Iterator[DecodedBatch]:
    """Search all `sources` in batches of similar length, timing each batch in its own thread.

    Args:
        encoder: The model.
        sources: Encoded articles.
        config: The search.
        max_length: Maximum number of generated tokens.
        warm_up: First run two untimed steps per shape, so that the timings exclude compilation.
        skipped_count: The number of articles that an interrupted call has already yielded.
    """
    batch_size = encoder.get_batch_size(config.beam_size, len(sources))
    candidate_count = count_required_candidates(config, max_length)

    def search_batch(indices: np.ndarray, length: int = max_length) -> DecodedBatch:
        start_time = time.perf_counter()
        decoder = encoder.encode_batch([sources[i] for i in indices], batch_size, candidate_count)
        settings = build_word_model_settings(encoder.special_ids, length, config.ban_unk)
        hypotheses = generate_hypotheses(decoder, len(indices), config, settings)
        return DecodedBatch(indices, hypotheses, time.perf_counter() - start_time)

    batches = batch_by_length(sources, batch_size, skipped_count)
    if warm_up:
        by_shape = {
            encoder.get_compiled_shape([sources[index] for index in indices]): indices
            for indices in reversed(batches)
        }
        for indices in by_shape.values():
            search_batch(indices, length=2)
    with ThreadPoolExecutor(encoder.thread_count) as executor:
        yield from executor.map(search_batch, batches)


def _build_logits_processors(
    config: GenerationConfig, settings: ModelSettings
) -> list[LogitsProcessor]:
    """Return the constraints and penalties of a search, in the order in which they apply."""
    processors = [
        *settings.logits_processors,
        build_token_ban(settings.end_ids, until_length=settings.min_length),
    ]
    if settings.no_repeat_ngram_size:
        blocker = build_ngram_blocker(settings.no_repeat_ngram_size)
        processors.append(include_start_token(blocker, settings.start_id))
    if settings.normalizer:
        processors.append(settings.normalizer)
    if config.beta and config.custom_penalty:
        processors.append(CUSTOM_PENALTIES.load(config.custom_penalty)(config.beta))
    elif config.beta:
        processors.append(build_repetition_penalty(config.beta, settings.is_word_start))
    if config.temperature:
        processors.append(build_sampler(config.temperature, config.seed, settings.top_k))
    return processors
