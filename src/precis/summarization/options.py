"""The options of `Summarizer`, and their resolution to a search and a re-ranker."""

from dataclasses import dataclass
from math import isfinite

from precis.config.generation import (
    BEAM,
    BLOCKED,
    GREEDY,
    GenerationConfig,
    build_generation_configs,
    get_methods,
)
from precis.config.model import ModelConfig
from precis.config.names import RerankerName, list_reranker_names
from precis.config.sections import DecodeSection
from precis.config.tasks import TaskConfig
from precis.core.errors import PrecisError

MAX_BEAM_SIZE = 200
SAMPLING_SEED = 1
# These select whole sentences of the article, for which a model's selector needs no search.
SENTENCE_RERANKERS = (RerankerName.FAITHFUL, RerankerName.EXTRACTIVE)
PRETRAINED_RERANKER = RerankerName.COHERENT

_DEFAULT_DECODE_SECTION = DecodeSection(
    split="test", beams=[5], groups=None, diversity=1.0, beta=2.0, ban_unk=True
)
_PRETRAINED_DECODE_SECTION = _DEFAULT_DECODE_SECTION.replace(beta=1.0, samples=8, temperature=0.8)


@dataclass(frozen=True)
class SummaryOptions:
    """The keyword arguments of `Summarizer`'s methods. An invalid value raises `PrecisError`.

    Attributes:
        method: A built-in or custom decoding method. The default depends on the model and its task.
            With a pre-trained model, several comma-separated methods pool their candidates.
        beam: The beam size (default 5) or, for the method `sample`, the sample count (default 16).
            A pre-trained model defaults to its own beam size and to 8 samples.
        beta: The weight of the repetition penalty. The default depends on `method` and the model.
        reranker: Any re-ranker except `oracle`. The default depends on the model and task.
        max_words: The maximum number of words in a summary. None is no limit.
        n_best: The maximum number of distinct summaries per text.
    """

    method: str | None = None
    beam: int | None = None
    beta: float | None = None
    reranker: str | None = None
    max_words: int | None = None
    n_best: int = 1

    def __post_init__(self) -> None:
        rerankers = [name for name in list_reranker_names() if name != RerankerName.ORACLE]
        checks = [("method", method, list(get_methods())) for method in self.methods]
        for name, value, choices in (*checks, ("reranker", self.reranker, rerankers)):
            if value not in (None, *choices):
                raise PrecisError(f"{name} must be one of {', '.join(choices)}, got {value!r}")
        for name in ("beam", "max_words", "n_best"):
            count = getattr(self, name)
            if count is not None and not (isinstance(count, int) and count >= 1):
                raise PrecisError(f"{name} must be a positive integer, got {count!r}")
        if self.beta is not None and not (isfinite(self.beta) and self.beta >= 0):
            raise PrecisError(f"beta must be finite and non-negative, got {self.beta}")
        if (self.beam or 0) > MAX_BEAM_SIZE:
            raise PrecisError(f"beam must be at most {MAX_BEAM_SIZE}, got {self.beam}")
        if self.method == GREEDY and self.beam not in (None, 1):
            raise PrecisError(f"method=greedy requires beam=1, got {self.beam}; use method=beam")

    @property
    def methods(self) -> list[str]:
        """The distinct names in `method`. Empty for the default."""
        names = [] if self.method is None else str(self.method).split(",")
        return list(dict.fromkeys(map(str.strip, names)))

    @property
    def requires_search(self) -> bool:
        """Whether an option configures a search, or names a re-ranker that needs candidates."""
        has_search_option = (self.method, self.beam, self.beta) != (None, None, None)
        return has_search_option or self.reranker not in (None, *SENTENCE_RERANKERS)

    def resolve_reranker(self, model_config: ModelConfig, task: TaskConfig) -> str:
        """Return the name of the re-ranker to use. Raise `PrecisError` if the model cannot."""
        if self.reranker == RerankerName.LEARNED and not model_config.has_selector:
            raise PrecisError("reranker=learned requires a span pointer with a selector")
        default = task.pointer_reranker if model_config.is_pointer else RerankerName.NONE
        return self.reranker or default

    def resolve_generation_config(
        self, model_config: ModelConfig, task: TaskConfig
    ) -> GenerationConfig:
        """Return the search to run. Raise `PrecisError` if its beam size is less than `n_best`."""
        default_method = task.pointer_method if model_config.is_pointer else BLOCKED
        method, *other_methods = self.methods or [default_method]
        if other_methods:
            raise PrecisError(f"method={self.method}: pooling requires a pre-trained model")
        decode = _DEFAULT_DECODE_SECTION.replace(
            min_length=task.min_length,
            length_penalty=task.length_penalty,
            block_ngrams=task.block_ngrams,
        )
        config = self._build_generation_config(method, decode)
        if self.n_best > config.beam_size:
            raise PrecisError(f"n_best={self.n_best} must not exceed beam={config.beam_size}")
        return config.replace(early_stopping=False)

    def resolve_pretrained_configs(self, default_beam_size: int) -> list[GenerationConfig]:
        """Return a pre-trained model's searches. They keep the checkpoint's own constraints."""
        # Other methods give a re-ranker more ROUGE, but also more unsupported statements.
        methods = self.methods or [BEAM]
        decode = _PRETRAINED_DECODE_SECTION.replace(beams=[default_beam_size])
        return [self._build_generation_config(method, decode) for method in methods]

    def _build_generation_config(self, method: str, decode: DecodeSection) -> GenerationConfig:
        if self.beam:
            decode = decode.replace(beams=[self.beam], samples=self.beam)
        (config,) = build_generation_configs(method, decode, SAMPLING_SEED)
        return config if self.beta is None else config.replace(beta=float(self.beta))
