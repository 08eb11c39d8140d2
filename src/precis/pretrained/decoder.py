"""The adapter between a Transformers encoder-decoder and the search."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import DynamicCache, EncoderDecoderCache

from precis.pretrained.attention import PACKED_MODEL_TYPES, ArticleSpan
from precis.pretrained.cache import SelfAttentionCache


class TransformersDecoder(ABC):
    """Holds one encoded batch, and implements `IncrementalDecoder` for any number of searches.

    The model's batch has one row per distinct live hypothesis, grouped by article. Empty slots,
    finished articles and duplicate hypotheses therefore cost nothing.

    Attributes:
        article_indices: The articles that the current search has kept, as indices into `sources`.
    """

    @torch.inference_mode()
    def __init__(self, model: Any, sources: Sequence[np.ndarray]) -> None:
        self._model = model
        # Transformers renamed this argument within version 5.
        has_new_name = "cache" in inspect.signature(model.forward).parameters
        self._cache_name = "cache" if has_new_name else "past_key_values"
        # One article already fills the matrix products, so a batch would only add padding.
        outputs = [model.get_encoder()(input_ids=self._to_tensor(ids[None])) for ids in sources]
        self._output_class = type(outputs[0])
        self._lengths = np.array([len(ids) for ids in sources])
        self._encoder_states = self._join_states(
            [output.last_hidden_state[0] for output in outputs]
        )

    def start_search(self, beam_size: int) -> None:
        """Reset the decoder state for the first step of a search."""
        self.article_indices = self._row_articles = np.arange(len(self._lengths))
        self._slot_rows = np.repeat(self.article_indices[:, None], beam_size, axis=1)
        self._cache = self._create_cache(self._slot_rows.size)

    @torch.inference_mode()
    def step(self, parents: np.ndarray, tokens: np.ndarray, is_live: np.ndarray) -> np.ndarray:
        """Extend `parents` by `tokens`. Return log-probabilities [articles, beam, vocabulary]."""
        extensions = np.stack([np.take_along_axis(self._slot_rows, parents, axis=1), tokens])
        (parent_rows, row_tokens), live_rows = np.unique(
            extensions[:, is_live], axis=1, return_inverse=True
        )
        self._slot_rows = np.zeros(parents.shape, int)
        self._slot_rows[is_live] = live_rows.ravel()
        row_articles = self._row_articles[parent_rows]
        outputs = self._model(
            decoder_input_ids=self._to_tensor(row_tokens[:, None]),
            use_cache=True,
            **self._prepare_rows(parent_rows, row_articles),
            **{self._cache_name: self._cache},
        )
        self._cache, self._row_articles = outputs[self._cache_name], row_articles
        return outputs.logits[:, -1].log_softmax(dim=-1).cpu().numpy()[self._slot_rows]

    def select_articles(self, indices: np.ndarray) -> None:
        """Reduce the batch to the articles at `indices`, in that order."""
        self.article_indices = self.article_indices[indices]
        self._slot_rows = self._slot_rows[indices]

    def _to_tensor(self, array: np.ndarray) -> torch.Tensor:
        return torch.as_tensor(array, device=self._model.device)

    @abstractmethod
    def _join_states(self, states: list[torch.Tensor]) -> torch.Tensor:
        """Combine the encoder states [positions, size] of all articles."""

    @abstractmethod
    def _create_cache(self, max_row_count: int) -> Any:
        """Return the cache for the first step."""

    @abstractmethod
    def _prepare_rows(self, parent_rows: np.ndarray, row_articles: np.ndarray) -> dict[str, Any]:
        """Reorder the cache, and return the model's arguments that describe the articles."""


class PackedDecoder(TransformersDecoder):
    """Shares each article's cross-attention keys and values among all hypotheses and searches."""

    def __init__(self, model: Any, sources: Sequence[np.ndarray]) -> None:
        super().__init__(model, sources)
        self._cross_attention_cache = DynamicCache()

    def _join_states(self, states: list[torch.Tensor]) -> torch.Tensor:
        return torch.cat(states)[None]

    def _create_cache(self, max_row_count: int) -> Any:
        return EncoderDecoderCache(SelfAttentionCache(max_row_count), self._cross_attention_cache)

    def _prepare_rows(self, parent_rows: np.ndarray, row_articles: np.ndarray) -> dict[str, Any]:
        self._cache.self_attention_cache.start_step(parent_rows)
        row_offsets = np.searchsorted(row_articles, np.arange(len(self._lengths) + 1))
        position_offsets = np.cumsum([0, *self._lengths])
        return {
            "encoder_outputs": self._output_class(last_hidden_state=self._encoder_states),
            "article_spans": [
                ArticleSpan(slice(*row_offsets[i : i + 2]), slice(*position_offsets[i : i + 2]))
                for i in np.unique(row_articles)
            ],
        }


class PaddedDecoder(TransformersDecoder):
    """Gives each hypothesis a padded copy of its article, which every architecture accepts."""

    def _join_states(self, states: list[torch.Tensor]) -> torch.Tensor:
        return pad_sequence(states, batch_first=True)

    def _create_cache(self, max_row_count: int) -> None:
        return None  # The model creates its own.

    def _prepare_rows(self, parent_rows: np.ndarray, row_articles: np.ndarray) -> dict[str, Any]:
        if self._cache is not None:
            self._cache.self_attention_cache.reorder_cache(self._to_tensor(parent_rows))
            if not np.array_equal(row_articles, self._row_articles):
                self._cache.cross_attention_cache.reorder_cache(self._to_tensor(parent_rows))
        states = self._encoder_states[self._to_tensor(row_articles)]
        mask = np.arange(states.shape[1]) < self._lengths[row_articles, None]
        return {
            "encoder_outputs": self._output_class(last_hidden_state=states),
            "attention_mask": self._to_tensor(mask).long(),
        }


def encode_batch(model: Any, sources: Sequence[np.ndarray]) -> TransformersDecoder:
    """Encode `sources`, and return the fastest decoder that the architecture of `model` allows."""
    is_packed = model.config.model_type in PACKED_MODEL_TYPES
    return (PackedDecoder if is_packed else PaddedDecoder)(model, sources)
