"""The weights that Muon updates, and the learning-rate schedule."""

import pytest
import support
from model_support import get_shared_model

from precis.models.serialization.weight_names import collect_named_weights
from precis.training.optimizers import LinearDecay, build_optimizer

# Both sets are keys of `weights.npz`, as release 0.4.0 divides them.
MUON_WEIGHTS = {
    "HierEnc+POS": {
        *("encoder.filters.0.kernel", "encoder.filters.1.kernel"),
        *("encoder.rnn.forwards.project.kernel", "encoder.rnn.forwards.recurrent"),
        *("encoder.rnn.backwards.project.kernel", "encoder.rnn.backwards.recurrent"),
        *("attention.key.kernel", "attention.query.kernel", "attention.score.kernel"),
        *("bridge.kernel", "context.kernel", "decoder.project.kernel", "decoder.recurrent"),
    },
    "SpanPointer": {
        *("selector.rnn.forwards.project.kernel", "selector.rnn.forwards.recurrent"),
        *("selector.rnn.backwards.project.kernel", "selector.rnn.backwards.recurrent"),
        *("selector.sentences.forwards.project.kernel", "selector.sentences.forwards.recurrent"),
        *("selector.sentences.backwards.project.kernel", "selector.sentences.backwards.recurrent"),
        *("selector.mix.kernel", "selector.heads.kernel"),
        *("decoder.project.kernel", "decoder.recurrent"),
        *("query.kernel", "cue_weights.kernel", "combine.kernel", "gate.kernel"),
    },
}
ADAM_WEIGHTS = {
    "HierEnc+POS": {
        *("words", "tags", "softmax.table", "softmax.bias"),
        *("encoder.filters.0.bias", "encoder.filters.1.bias"),
        *("encoder.rnn.forwards.project.bias", "encoder.rnn.backwards.project.bias"),
        *("attention.key.bias", "bridge.bias", "decoder.project.bias"),
    },
    "SpanPointer": {
        *("words", "softmax.table", "softmax.bias"),
        *("selector.rnn.forwards.project.bias", "selector.rnn.backwards.project.bias"),
        *("selector.sentences.forwards.project.bias", "selector.sentences.backwards.project.bias"),
        *("selector.mix.bias", "selector.heads.bias", "decoder.project.bias"),
        *("query.bias", "cue_weights.bias", "combine.bias", "gate.bias"),
    },
}


@pytest.mark.parametrize("name", MUON_WEIGHTS)
def test_muon_updates_matrices_and_leaves_lookup_tables_and_biases_to_adam(name):
    model = get_shared_model(name).model
    optimizer = build_optimizer(support.build_training_config(optimizer="muon"), model, 1)
    keys = {variable.path: key for key, variable in collect_named_weights(model).items()}
    # Keras applies Adam to exactly the variables for which it has allocated a velocity.
    velocities = zip(model.trainable_variables, optimizer.adam_velocities, strict=True)
    adam_keys = {keys[variable.path] for variable, velocity in velocities if velocity is not None}
    assert adam_keys == ADAM_WEIGHTS[name]
    assert set(keys.values()) - adam_keys == MUON_WEIGHTS[name]


@pytest.mark.parametrize(
    ("decay", "step", "expected_rate"),
    [(0.5, 0, 1), (0.5, 50, 1), (0.5, 75, 0.5), (0.0, 99, 1)],
)
def test_learning_rate_decays_only_over_the_final_fraction(decay, step, expected_rate):
    assert float(LinearDecay(1.0, decay, step_count=100)(step)) == expected_rate
