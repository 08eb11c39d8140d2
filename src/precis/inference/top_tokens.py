"""Selection of the most probable tokens on the model's device."""

from keras import ops

from precis.models.backend import Tensor
from precis.models.batch_ops import batch_gather

BLOCK_SIZE = 64


def select_top_tokens(log_probs: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """Return the `count` largest of `log_probs` [batch, beam, outputs], and their ids.

    A GPU's `top_k` sorts whole rows. So it is applied to the maxima of blocks, and then to the
    `count` best blocks, which contain the result.
    """
    batch_size, beam_size, id_count = ops.shape(log_probs)
    block_count = (id_count + BLOCK_SIZE - 1) // BLOCK_SIZE + count
    padding = [(0, 0), (0, 0), (0, block_count * BLOCK_SIZE - id_count)]
    padded = ops.pad(log_probs, padding, constant_values=float("-inf"))
    blocks = ops.reshape(padded, (batch_size * beam_size, block_count, BLOCK_SIZE))
    best_blocks = ops.sort(ops.top_k(ops.max(blocks, axis=-1), count)[1])
    candidates = ops.reshape(batch_gather(blocks, best_blocks), (-1, count * BLOCK_SIZE))
    values, indices = ops.top_k(candidates, count)
    ids = batch_gather(best_blocks, indices // BLOCK_SIZE) * BLOCK_SIZE + indices % BLOCK_SIZE
    shape = batch_size, beam_size, count
    return ops.reshape(values, shape), ops.reshape(ids, shape)
