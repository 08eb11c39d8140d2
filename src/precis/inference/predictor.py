"""A trained model's predictions for preprocessed examples."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from precis.config.generation import GenerationConfig
from precis.decoding.generation import NBestList, batch_by_length, generate_in_batches
from precis.features.featurizer import convert_ids_to_text, list_target_tokens, pad_batch
from precis.features.token_probabilities import TokenProbabilities
from precis.inference.incremental_decoder import ModelEncoder
from precis.models.backend import LENGTH_MULTIPLE, compile_function
from precis.models.base import SummarizationModel
from precis.text.examples import Example

SELECTOR_BATCH_SIZE = 16


class Prediction(NamedTuple):
    """A model's output for one example, as re-rankers need it."""

    candidates: list[str]  # best first
    token_probabilities: TokenProbabilities | None  # None if the model has no selector


class Predictor:
    """Holds the compiled functions of `model`. Reuse one instance to avoid recompilation."""

    def __init__(self, model: SummarizationModel) -> None:
        self.model, self.featurizer = model, model.featurizer
        self._encoder = ModelEncoder(model)
        self._run_selector = compile_function(model, model.predict_token_probabilities)

    def generate_nbest(
        self,
        examples: Sequence[Example],
        config: GenerationConfig,
        warm_up: bool = False,
        skipped_count: int = 0,
    ) -> Iterator[tuple[list[NBestList], float]]:
        """Yield each batch's n-best lists and its search time in seconds.

        Batches are ordered by source length. `generate_in_batches` describes the other arguments.
        """
        sources = list(map(self.featurizer.encode_source, examples))
        max_length = self.featurizer.lengths.max_output
        batches = generate_in_batches(
            self._encoder, sources, config, max_length, warm_up, skipped_count
        )
        for batch in batches:
            nbest_lists = []
            for index, hypotheses in zip(batch.indices, batch.hypotheses, strict=True):
                words = self.featurizer.list_output_words(examples[index])
                texts = [convert_ids_to_text(hypothesis.tokens, words) for hypothesis in hypotheses]
                nbest_lists.append(NBestList(index, texts, hypotheses))
            yield nbest_lists, batch.seconds

    def predict(self, examples: Sequence[Example], config: GenerationConfig) -> list[Prediction]:
        """Return each example's candidates and token probabilities, in the order of `examples`."""
        candidates = {
            nbest.example_index: nbest.texts
            for nbest_lists, _ in self.generate_nbest(examples, config)
            for nbest in nbest_lists
        }
        probabilities = self.predict_token_probabilities(examples)
        return [Prediction(candidates[i], probabilities.get(i)) for i in range(len(examples))]

    def predict_token_probabilities(
        self, examples: Sequence[Example]
    ) -> dict[int, TokenProbabilities]:
        """Return the selector's output by example index. It is empty if there is no selector."""
        if not self.featurizer.model_config.has_selector:
            return {}
        sources, by_index = list(map(self.featurizer.encode_source, examples)), {}
        for indices in batch_by_length(sources, SELECTOR_BATCH_SIZE):
            batch = pad_batch([sources[index] for index in indices], LENGTH_MULTIPLE)
            for index, values in zip(indices, np.asarray(self._run_selector(batch)), strict=True):
                tokens = self.featurizer.list_source_tokens(examples[index])
                by_index[int(index)] = TokenProbabilities(tokens, values[: len(tokens)].copy())
        return by_index

    def inspect_attention(self, example: Example) -> dict[str, Any]:
        """Return the model's teacher-forced attention on `example`, as a JSON-serializable dict.

        It has the example's `id`, its `article` and `summary` tokens, and the arrays of the model's
        `inspect_attention` without their batch axis.
        """
        source, target = self.featurizer.encode_pair(example)
        arrays = self.model.inspect_attention(pad_batch([source]), pad_batch([target]))
        return {
            "id": example.id,
            "article": self.featurizer.list_source_tokens(example),
            "summary": list_target_tokens(example)[: len(target)],
            **{
                name: np.asarray(array, float)[0].round(4).tolist()
                for name, array in arrays.items()
            },
        }
