"""A minimal architecture. It has no recurrence, so it compiles in a fraction of a second."""

from keras import ops

from precis.models.base import SummarizationModel
from precis.models.layers import Dense
from precis.models.registry import register_model
from precis.models.softmax import Softmax, shift_right
from precis.text.symbols import PAD_ID


@register_model
class BagOfWords(SummarizationModel):
    """Predicts a token from the previous token and the sum of the article's embeddings."""

    def __init__(self, network, featurizer):
        super().__init__(network, featurizer)
        self.hidden_layer = Dense(network.word_dim, network.hidden, activation="tanh")
        self.output_layer = Softmax(network.hidden, featurizer.output_size)

    def encode(self, source):
        mask = ops.cast(ops.not_equal(source, PAD_ID), "float32")
        embeddings = ops.take(self.word_embedding, source[..., 0], axis=0)
        return ops.sum(embeddings * mask, axis=1, keepdims=True), ()

    def step(self, memory, state, tokens, output_ids):
        return self.output_layer.compute_log_probs(self._compute_hidden(memory, tokens)), state

    def compute_token_losses(self, source, target, *class_sample):
        hidden = self._compute_hidden(self.encode(source)[0], shift_right(target))
        losses = self.output_layer.compute_losses(hidden, target, *class_sample)
        return ops.where(ops.equal(target, PAD_ID), 0.0, losses)

    def _compute_hidden(self, memory, tokens):
        return self.hidden_layer(memory + ops.take(self.word_embedding, tokens, axis=0))
