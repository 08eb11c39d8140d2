"""The adapter between a `SummarizationModel` and the search."""

from collections.abc import Callable, Sequence
from functools import cache, partial

import numpy as np
from keras import ops, tree

from precis.core.process import count_cores
from precis.decoding.generation import SpecialTokenIds
from precis.decoding.token_scores import TopTokens
from precis.features.featurizer import pad_batch
from precis.inference.top_tokens import select_top_tokens
from precis.models.backend import (
    DECODING_LENGTH_MULTIPLE,
    IS_JAX,
    PADS_TO_MAX_LENGTH,
    USES_GPU,
    Tensor,
    Tree,
    compile_function,
)
from precis.models.base import SummarizationModel
from precis.models.batch_ops import batch_gather
from precis.models.devices import get_device_memory_bytes
from precis.text.symbols import EOD_ID, EOS_ID, GO_ID, PAD_ID, UNK_ID

# A step has a fixed overhead. To amortize it, a smaller vocabulary gets more hypotheses per batch.
SCORES_PER_STEP, MIN_HYPOTHESES_PER_BATCH = 1_600_000, 200
MAX_BATCH_SIZE = 40
# On a GPU, a step holds several arrays of the size of its scores, and attention holds others.
MAX_GPU_BATCH_SIZE, GPU_BYTES_PER_SCORE, MIN_GPU_SCORES_PER_HYPOTHESIS = 256, 256, 50_000
MIN_BATCH_COUNT = 12  # The corrected sign test of decoding times needs this many batches.
MAX_THREAD_COUNT = 8  # More threads would mostly wait for Python's interpreter lock.


class ModelEncoder:
    """Implements `decoding.generation.BatchEncoder`, and holds the model's compiled functions."""

    special_ids = SpecialTokenIds(
        start=GO_ID, end=EOD_ID, sentence_end=EOS_ID, padding=PAD_ID, unknown=UNK_ID
    )

    def __init__(self, model: SummarizationModel) -> None:
        self.thread_count = 1 if USES_GPU else min(count_cores(), MAX_THREAD_COUNT)
        self._featurizer = model.featurizer
        self._encode = compile_function(model, model.encode)
        self._take_rows = compile_function(model, _take_rows)
        self._compile_step = cache(
            lambda count: compile_function(model, partial(_reorder_and_step, model, count))
        )

    def get_batch_size(self, beam_size: int, article_count: int) -> int:
        """Return the articles per batch. On a CPU it does not depend on the machine."""
        vocabulary_size = self._featurizer.output_size
        if memory_bytes := get_device_memory_bytes():
            score_count = max(vocabulary_size, MIN_GPU_SCORES_PER_HYPOTHESIS)
            hypothesis_count = memory_bytes // (GPU_BYTES_PER_SCORE * score_count)
            limit = np.clip(article_count // MIN_BATCH_COUNT, MAX_BATCH_SIZE, MAX_GPU_BATCH_SIZE)
        else:
            hypothesis_count = max(MIN_HYPOTHESES_PER_BATCH, SCORES_PER_STEP // vocabulary_size)
            limit = MAX_BATCH_SIZE
        return int(np.clip(hypothesis_count // beam_size, 1, limit))

    def get_compiled_shape(self, sources: Sequence[np.ndarray]) -> tuple[int, ...]:
        """Return the padded length and the output id count, or () if one graph serves all."""
        if not IS_JAX:
            return ()
        batch = pad_batch(sources, DECODING_LENGTH_MULTIPLE)
        return batch.shape[1], self._featurizer.count_output_ids(batch, DECODING_LENGTH_MULTIPLE)

    def encode_batch(
        self, sources: Sequence[np.ndarray], batch_size: int, candidate_count: int | None
    ) -> "ModelDecoder":
        """Encode `sources`. Only on a GPU does the decoder return `TopTokens`."""
        filler = [sources[0]] * (batch_size - len(sources) if PADS_TO_MAX_LENGTH else 0)
        batch = pad_batch([*sources, *filler], DECODING_LENGTH_MULTIPLE)
        id_count = self._featurizer.count_output_ids(batch, DECODING_LENGTH_MULTIPLE)
        step = self._compile_step(candidate_count if USES_GPU else None)
        memory, state = self._encode(batch)
        return ModelDecoder(
            step, self._take_rows, memory, state, len(sources), len(batch), id_count
        )


class ModelDecoder:
    """Implements `decoding.search.IncrementalDecoder`. The state stays on the model's device.

    The first `article_count` of its `row_count` rows are searched. With `PADS_TO_MAX_LENGTH`,
    compiling another shape costs more than a whole search, so it never drops a row.
    """

    def __init__(
        self,
        step: Callable[..., Tree],
        take_rows: Callable[..., Tree],
        memory: Tree,
        state: Tree,
        article_count: int,
        row_count: int,
        id_count: int,
    ) -> None:
        self._step, self._take_rows = step, take_rows
        self._memory, self._state = memory, state
        self._rows, self._row_count = np.arange(article_count), row_count
        self._output_ids = ops.arange(id_count, dtype="int32")
        # With a whole beam, JAX's first step has the shapes of the others, and is not compiled.
        self._expands_beam = IS_JAX

    def step(
        self, parents: np.ndarray, tokens: np.ndarray, is_live: np.ndarray | None = None
    ) -> np.ndarray | TopTokens:
        """Extend `parents` by `tokens`, and predict the next token.

        Empty slots are computed too, which keeps the shapes of the compiled step fixed.
        """
        rows = self._rows if PADS_TO_MAX_LENGTH else slice(None)  # A slice copies nothing.
        extensions = np.zeros((2, self._row_count, parents.shape[1]), np.int32)
        extensions[:, rows] = parents, tokens
        if self._expands_beam:
            self._expands_beam = False
            expand_beam = partial(ops.repeat, repeats=parents.shape[1], axis=1)
            self._state = tree.map_structure(expand_beam, self._state)
        outputs, self._state = self._step(self._memory, self._state, *extensions, self._output_ids)
        log_probs, *token_ids = (np.asarray(output)[rows] for output in outputs)
        return TopTokens(log_probs, token_ids[0], len(self._output_ids)) if token_ids else log_probs

    def select_articles(self, indices: np.ndarray) -> None:
        """Reduce the batch to the articles at `indices`, in that order."""
        self._rows = self._rows[indices]
        if not PADS_TO_MAX_LENGTH:
            self._row_count = len(indices)
            self._memory, self._state = self._take_rows((self._memory, self._state), indices)


def _take_rows(tensors: Tree, indices: Tensor) -> Tree:
    return tree.map_structure(lambda tensor: ops.take(tensor, indices, axis=0), tensors)


def _reorder_and_step(
    model: SummarizationModel,
    candidate_count: int | None,
    memory: Tree,
    state: Tree,
    parents: Tensor,
    tokens: Tensor,
    output_ids: Tensor,
) -> Tree:
    state = tree.map_structure(lambda tensor: batch_gather(tensor, parents), state)
    log_probs, state = model.step(memory, state, tokens, output_ids)
    if candidate_count is None or candidate_count >= model.featurizer.output_size:
        return (log_probs,), state
    return select_top_tokens(log_probs, candidate_count), state
