"""Cross-attention over a packed batch, as an implementation of Transformers' attention interface.

The encoder states of all articles are concatenated along the position axis. An article's hypotheses
are folded into the query axis, so its keys and values are neither padded nor copied per hypothesis.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from transformers import AttentionInterface

PACKED_ATTENTION = "precis_packed"
# Architectures whose cross-attention has no mask or bias other than padding. Each one is tested.
PACKED_MODEL_TYPES = (
    "bart",
    "blenderbot",
    "m2m_100",
    "marian",
    "mbart",
    "mt5",
    "pegasus",
    "plbart",
    "t5",
)


class ArticleSpan(NamedTuple):
    """The part of a packed batch that belongs to one article."""

    rows: slice  # of the decoder's batch
    positions: slice  # of the concatenated encoder states


def compute_packed_attention(
    module: torch.nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None,
    article_spans: Sequence[ArticleSpan] = (),
    **options: Any,
) -> tuple[torch.Tensor, None]:
    """Attend within each of `article_spans`. Self-attention uses Transformers' implementation.

    Args:
        query: [rows, heads, 1, size].
        key: [1, heads, positions, size], like `value`.

    Returns:
        The context [rows, 1, heads, size], and no attention weights.
    """
    if not article_spans or module.is_causal:
        return AttentionInterface()["sdpa"](module, query, key, value, attention_mask, **options)
    queries = query.transpose(0, 2)
    contexts = [
        torch.nn.functional.scaled_dot_product_attention(
            queries[:, :, rows],
            key[:, :, positions],
            value[:, :, positions],
            scale=options["scaling"],
        )
        for rows, positions in article_spans
    ]
    return torch.cat(contexts, dim=2).permute(2, 0, 1, 3).contiguous(), None


AttentionInterface.register(PACKED_ATTENTION, compute_packed_attention)
