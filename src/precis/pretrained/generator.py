"""Summaries from a pre-trained encoder-decoder, by any of Precis's searches."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np

from precis.config.generation import GenerationConfig
from precis.decoding.generation import (
    ModelSettings,
    NBestList,
    batch_by_length,
    generate_hypotheses,
)
from precis.pretrained.checkpoint import load_checkpoint
from precis.pretrained.tokenization import SubwordTokenizer

# These bound the memory of the self-attention and of the cross-attention cache.
HYPOTHESES_PER_BATCH, SOURCE_TOKENS_PER_BATCH = 128, 16_384
DEFAULT_POSITION_COUNT = 1024  # For a checkpoint that states no limit.
POSITION_COUNT_KEYS = ("max_{}_position_embeddings", "max_position_embeddings", "n_positions")


class PretrainedGenerator:
    """A Transformers encoder-decoder and its tokenizer, on a GPU if there is one.

    Attributes:
        revision: The commit hash on the hub, or the hash of the directory's files.
        beam_size: The checkpoint's own beam size.
        device: Where the model runs, such as "cpu" or "cuda:0".
    """

    def __init__(self, model: Any, tokenizer: Any, revision: str) -> None:
        # Imported here, so that this module can be imported without PyTorch.
        from precis.pretrained import settings
        from precis.pretrained.linear import pack_linear_layers

        self._options = settings.read_generation_options(model)
        position_count = _get_position_count(model.config, "decoder") or DEFAULT_POSITION_COUNT
        self._settings = settings.build_model_settings(self._options, position_count)
        self._tokenizer = SubwordTokenizer(
            tokenizer,
            prefix=self._options.get("prefix", ""),
            max_length=_get_max_source_length(model.config, tokenizer),
            vocabulary_size=len(model.get_output_embeddings().weight),
        )
        pack_linear_layers(model)
        self._model = model
        self.revision, self.device = revision, str(self._model.device)
        self.beam_size: int = self._options.get("num_beams", settings.DEFAULT_BEAM_SIZE)

    @classmethod
    def load(cls, name_or_directory: str | Path, revision: str | None = None) -> Self:
        """Load a model from the Hugging Face hub or from a directory that `save_pretrained` wrote.

        Raises:
            PrecisError: The extra is not installed, or the checkpoint cannot be found or used.
        """
        return cls(*load_checkpoint(name_or_directory, revision))

    def describe_truncation(self, article: str) -> str | None:
        """Return a message that says how much of `article` the model reads, or None if all."""
        return self._tokenizer.describe_truncation(article)

    def generate(
        self, articles: Sequence[str], configs: Sequence[GenerationConfig]
    ) -> list[list[list[str]]]:
        """Return the candidates of each article and search, best first.

        Each article is encoded once for all of `configs`.
        """
        candidates: list[list[list[str]]] = [[] for _ in articles]
        for nbest_lists, _ in self._search_batches(articles, configs):
            for nbest in nbest_lists:
                candidates[nbest.example_index].append(nbest.texts)
        return candidates

    def generate_nbest(
        self,
        articles: Sequence[str],
        config: GenerationConfig,
        warm_up: bool = False,
        skipped_count: int = 0,
    ) -> Iterator[tuple[list[NBestList], float]]:
        """Yield each batch's n-best lists, and the seconds taken to encode and search it.

        Args:
            warm_up: Run two untimed steps first, so that the timings exclude initialization.
            skipped_count: The number of articles that an interrupted call has already yielded.
        """
        if warm_up:
            source = self._tokenizer.encode_article("Warm up.")
            self._search_batch([source], [0], [config], self._settings._replace(max_length=2))
        yield from self._search_batches(articles, [config], skipped_count)

    def _search_batches(
        self, articles: Sequence[str], configs: Sequence[GenerationConfig], skipped_count: int = 0
    ) -> Iterator[tuple[list[NBestList], float]]:
        sources = list(map(self._tokenizer.encode_article, articles))
        batch_size = min(
            HYPOTHESES_PER_BATCH // max((config.beam_size for config in configs), default=1),
            SOURCE_TOKENS_PER_BATCH // max(map(len, sources), default=1),
        )
        for indices in batch_by_length(sources, max(1, batch_size), skipped_count):
            start_time = time.perf_counter()
            batch = [sources[index] for index in indices]
            nbest_lists = self._search_batch(batch, indices.tolist(), configs, self._settings)
            yield nbest_lists, time.perf_counter() - start_time

    def _search_batch(
        self,
        sources: Sequence[np.ndarray],
        indices: Sequence[int],
        configs: Sequence[GenerationConfig],
        settings: ModelSettings,
    ) -> list[NBestList]:
        """Return an n-best list per search and article, labelled with the article's index."""
        from precis.pretrained.decoder import encode_batch
        from precis.pretrained.settings import build_checkpoint_processor

        decoder = encode_batch(self._model, sources)
        processor = build_checkpoint_processor(
            self._options, settings, sources, lambda: decoder.article_indices
        )
        settings = settings._replace(logits_processors=[processor])
        nbest_lists = []
        for config in configs:
            decoder.start_search(config.beam_size)
            results = generate_hypotheses(
                decoder, len(sources), config, self._build_search_settings(settings, config)
            )
            for index, hypotheses in zip(indices, results, strict=True):
                texts = [self._tokenizer.decode_summary(tokens) for tokens, *_ in hypotheses]
                nbest_lists.append(NBestList(index, texts, hypotheses))
        return nbest_lists

    def _build_search_settings(
        self, settings: ModelSettings, config: GenerationConfig
    ) -> ModelSettings:
        if config.beta:
            settings = settings._replace(is_word_start=self._tokenizer.is_word_start)
        if config.group_count > 1:
            # Without this, the diversity penalty pushes late groups to produce an empty summary.
            first_free_length = 2 if "forced_bos_token_id" in self._options else 1
            settings = settings._replace(min_length=max(settings.min_length, first_free_length))
        return settings


def _get_position_count(config: Any, stack_name: str) -> int | None:
    """Return the positions that the "encoder" or the "decoder" has, if `config` states a limit."""
    config = getattr(config, stack_name, config)  # A composite model has a config for each.
    counts = (getattr(config, key.format(stack_name), None) for key in POSITION_COUNT_KEYS)
    return next(filter(None, counts), None)


def _get_max_source_length(config: Any, tokenizer: Any) -> int:
    from transformers.tokenization_utils_base import LARGE_INTEGER

    limits = _get_position_count(config, "encoder"), tokenizer.model_max_length
    # A tokenizer without a limit reports a larger number than `LARGE_INTEGER`.
    return min((n for n in limits if n and n < LARGE_INTEGER), default=DEFAULT_POSITION_COUNT)
