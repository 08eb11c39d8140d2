"""Models and compiled functions that test modules share. Unlike `support`, this imports Keras.

Compilation takes most of the time of a model test, so each function is compiled once per session.
"""

from functools import cache, cached_property

import keras
import numpy as np
import pytest
import support
from toy_architecture import BagOfWords

from precis.config.generation import GenerationConfig
from precis.decoding.generation import generate_in_batches
from precis.inference.incremental_decoder import ModelEncoder
from precis.models.backend import IS_JAX, compile_function, compile_update
from precis.training.batches import EncodedDataset

DIVERSE_SEARCH = GenerationConfig(beam_size=4, group_count=2, diversity_penalty=1.0, beta=1.0)
# Together, these cover both architectures, encoders and cells, and both uses of the context.
REPRESENTATIVE_MODELS = ("HierEnc+POS", "SpanPointer", "LSTM-3-importance-concat")


def parametrize_models(names=support.MODEL_CONFIGS, *, default=REPRESENTATIVE_MODELS, jax=()):
    """Parametrize `name`. Models outside `default` are marked `slow`, and those in `jax`, `jax`."""

    def list_marks(name):
        if name not in default:
            return [pytest.mark.slow]
        return [pytest.mark.jax] if name in jax else []

    cases = [pytest.param(name, marks=list_marks(name)) for name in names]
    return pytest.mark.parametrize("name", cases)


def build_toy_model(seed=0):
    """Initialize a `BagOfWords`, for tests of code that is independent of the architecture."""
    keras.utils.set_random_seed(seed)
    return BagOfWords(support.NETWORK, support.build_featurizer())


def compute_value_and_gradients(function, *arguments):
    """Return the output, and each argument's gradient of its weighted sum, as one flat array."""
    arguments = [keras.ops.convert_to_tensor(np.float32(argument)) for argument in arguments]

    def compute_sum(*arguments):
        output = function(*arguments)
        coefficients = keras.ops.sin(keras.ops.arange(keras.ops.size(output), dtype="float32"))
        return keras.ops.sum(keras.ops.ravel(output) * coefficients), output

    if IS_JAX:
        import jax

        gradients, output = jax.grad(lambda x: compute_sum(*x), has_aux=True)(arguments)
    else:
        import tensorflow as tf

        @tf.function(autograph=False)
        def differentiate(arguments):
            total, output = compute_sum(*arguments)
            return list(map(tf.convert_to_tensor, tf.gradients(total, arguments))), output

        gradients, output = differentiate(arguments)
    return np.concatenate([np.ravel(array) for array in (output, *gradients)])


class CompiledModel:
    """A model, five encoded examples, and functions that are compiled on first use."""

    def __init__(self, model, precision="float32"):
        self.model, self.precision = model, precision
        self.dataset = EncodedDataset.from_examples(support.generate_examples(5), model.featurizer)
        self.encoder = ModelEncoder(model)
        self._compute_losses = compile_function(model, model.compute_token_losses)

    def get_batch(self):
        """Return new arrays with the padded sources and targets of all examples."""
        return self.dataset.get_batch(range(len(self.dataset)))

    def compute_token_losses(self, source, target):
        """Return the teacher-forced losses [batch, time]."""
        return np.asarray(self._compute_losses(source, target))

    def compute_gradients(self, source, target):
        """Return the training loss and each weight's gradient. The weights remain unchanged."""
        initial_weights = self.model.get_weights()
        loss = float(self._apply_sgd_update(source, target))
        weight_pairs = zip(initial_weights, self.model.get_weights(), strict=True)
        gradients = [initial - updated for initial, updated in weight_pairs]
        self.model.set_weights(initial_weights)
        return loss, gradients

    def create_decoder(self, sources):
        """Encode `sources`, and return a decoder that predicts the whole vocabulary."""
        return self.encoder.encode_batch(sources, len(sources), None)

    def search(self, sources):
        """Run `DIVERSE_SEARCH` on one batch, and return the hypotheses of each source."""
        (batch,) = generate_in_batches(self.encoder, sources, DIVERSE_SEARCH, max_length=6)
        return [batch.hypotheses[index] for index in np.argsort(batch.indices)]

    def search_tokens(self, sources):
        """Return the token ids of each hypothesis of `search`."""
        return [[hypothesis.tokens for hypothesis in nbest] for nbest in self.search(sources)]

    @cached_property
    def _apply_sgd_update(self):
        model, optimizer = self.model, keras.optimizers.SGD(1.0)
        optimizer.build(model.trainable_variables)
        return compile_update(model, optimizer, model.compute_training_loss, self.precision)


@cache
def get_shared_model(name):
    """Return the session's `CompiledModel` of `name`. A test must restore any weight it changes."""
    return CompiledModel(support.build_model(name))
