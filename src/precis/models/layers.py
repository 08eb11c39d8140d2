"""Dense and embedding layers whose weights are created at construction, never during tracing."""

import keras

from precis.models.backend import Tensor, multiply_mixed_precision

# Added to a logit to exclude it. It is finite so that a row of only padding gives no NaN.
MASK_LOGIT = -1e9


class Dense(keras.layers.Dense):
    """A built Keras dense layer whose matrix product follows `train.precision`."""

    def __init__(self, input_size: int, output_size: int, **options: object) -> None:
        super().__init__(output_size, **options)
        self.build((None, input_size))

    def call(self, inputs: Tensor) -> Tensor:
        """Map [..., input_size] to [..., output_size]."""
        outputs = multiply_mixed_precision(inputs, self.kernel)
        return self.activation(outputs + self.bias if self.use_bias else outputs)


def add_embedding(layer: keras.Layer, vocabulary_size: int, size: int) -> keras.Variable:
    """Add an embedding matrix [vocabulary_size, size], uniform in [-0.5, 0.5], to `layer`."""
    initializer = keras.initializers.RandomUniform(-0.5, 0.5)
    return layer.add_weight(shape=(vocabulary_size, size), initializer=initializer)
