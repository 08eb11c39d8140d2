"""The keys of `weights.npz`.

A key is a dotted path through the model's layers, such as `encoder.rnn.forwards.recurrent`.
Keras's own names are unsuitable, because they count the layers created so far in the process.
"""

import keras

from precis.models.architectures.attention import Seq2Seq
from precis.models.architectures.pointer import SpanPointer
from precis.models.attention import Additive, Bilinear, Importance
from precis.models.base import SummarizationModel
from precis.models.encoders import SentenceEncoder, WordEncoder
from precis.models.recurrent import RNN, RecurrentCell
from precis.models.selector import Selector
from precis.models.softmax import Softmax

# For each class, the stored name of each attribute that holds weights. The stored names are part
# of the file format and must never change. An attribute that is not listed, such as one of a
# user's attention score, is stored under its own name.
STORED_NAMES: dict[type, dict[str, str]] = {
    SummarizationModel: {"word_embedding": "words", "output_layer": "softmax"},
    Seq2Seq: {
        "tag_embedding": "tags",
        "encoder": "encoder",
        "bridge": "bridge",
        "attention": "attention",
        "decoder_cell": "decoder",
        "context_projection": "context",
        "output_projection": "combine",
    },
    SpanPointer: {
        "selector": "selector",
        "decoder_cell": "decoder",
        "query": "query",
        "cue_weights": "cue_weights",
        "output_projection": "combine",
        "generation_gate": "gate",
    },
    Selector: {
        "word_rnn": "rnn",
        "sentence_rnn": "sentences",
        "hidden_layer": "mix",
        "heads": "heads",
    },
    WordEncoder: {"rnn": "rnn"},
    SentenceEncoder: {"convolutions": "filters", "rnn": "rnn"},
    RNN: {"forward_cell": "forwards", "backward_cell": "backwards"},
    RecurrentCell: {"input_projection": "project", "recurrent_kernel": "recurrent"},
    Additive: {"query": "query", "key": "key", "score": "score"},
    Bilinear: {"query": "query"},
    Importance: {"importance_logit": "logit"},
    Softmax: {"kernel": "table", "bias": "bias"},
}


def collect_named_weights(node: object, prefix: str = "") -> dict[str, keras.Variable]:
    """Return the variables in `node`, a layer or a list of layers, by their stored keys."""
    if isinstance(node, keras.Variable):
        return {prefix: node}
    return {
        key: variable
        for name, child in _get_children(node).items()
        for key, variable in collect_named_weights(child, f"{prefix}.{name}".lstrip(".")).items()
    }


def _get_children(node: object) -> dict[str, object]:
    if isinstance(node, list):
        return {str(index): child for index, child in enumerate(node)}
    if isinstance(node, keras.layers.Dense):
        return {weight.name: weight for weight in node.weights}  # "kernel" and "bias"
    if not isinstance(node, keras.Layer):
        return {}
    names = {attribute: attribute for attribute in vars(node) if not attribute.startswith("_")}
    for layer_class in type(node).__mro__:
        names |= STORED_NAMES.get(layer_class, {})
    # `getattr` raises if a listed attribute was renamed, so a rename cannot change the format.
    return {stored_name: getattr(node, attribute) for attribute, stored_name in names.items()}
