"""JAX's code paths for a GPU, against automatic differentiation of the plain ones, on the CPU."""

import keras
import numpy as np
import pytest
import support
from model_support import CompiledModel, parametrize_models

from precis.models import backend
from precis.models.batch_ops import compute_segment_max
from precis.models.recurrent import GRU, LSTM, RNN

if backend.IS_JAX:
    import jax
    import jax.extend

    from precis.models.sorted_segments import gather_rows, sum_segments

pytestmark = [pytest.mark.jax, pytest.mark.skipif(not backend.IS_JAX, reason="requires JAX")]


@pytest.mark.parametrize(("cell_class", "bidirectional"), [(GRU, True), (LSTM, False)])
def test_stacked_directions_have_the_same_outputs_and_gradients(
    cell_class, bidirectional, monkeypatch
):
    rnn = RNN(3, 4, cell_class, bidirectional)
    rng = np.random.default_rng(0)
    weights = [rng.normal(size=weight.shape).astype(np.float32) for weight in rnn.weights]
    inputs = rng.normal(size=(3, 5, 3)).astype(np.float32)
    mask = np.arange(5) < np.array([[5], [1], [3]])

    def compute_loss(weights, inputs):
        with keras.StatelessScope(list(zip(rnn.weights, weights, strict=True))):
            states, final_state = rnn.run_sequence(inputs, mask)
        outputs = [states * mask[..., None], *final_state]
        return sum(jax.numpy.sin(3 * output + 1).sum() for output in outputs), outputs

    def compute_results(stacks_directions):
        monkeypatch.setattr(backend, "STACKS_DIRECTIONS", stacks_directions)
        differentiate = jax.jit(jax.grad(compute_loss, argnums=(0, 1), has_aux=True))
        return jax.tree.leaves(differentiate(weights, inputs))

    for actual, expected in zip(compute_results(True), compute_results(False), strict=True):
        np.testing.assert_allclose(actual, expected, atol=1e-4)


def test_segment_max_shares_the_gradient_among_ties_and_drops_negative_ids():
    values = np.array([[1, 2], [1, 0], [5, 7], [5, 3]], np.float32)
    segment_ids = np.array([0, 0, -1, 2], np.int32)
    maxima, backpropagate = jax.vjp(lambda x: compute_segment_max(x, segment_ids, 3), values)
    assert maxima.tolist() == [[1, 2], [-np.inf, -np.inf], [5, 3]]
    (gradient,) = backpropagate(np.array([[2, 3], [4, 5], [6, 7]], np.float32))
    assert gradient.tolist() == [[1, 3], [1, 0], [0, 0], [6, 7]]


@pytest.mark.parametrize(("row_count", "segment_count"), [(1, 3), (16, 1), (37, 20)])
def test_sorted_sum_and_gather_equal_numpy_and_are_each_others_gradient(row_count, segment_count):
    rng = np.random.default_rng(row_count)
    ids = rng.integers(segment_count, size=row_count)
    rows, table = (rng.random((count, 2), np.float32) for count in (row_count, segment_count))
    expected_sums = np.eye(segment_count)[ids].T @ rows

    @jax.jit
    def compute_results(ids):
        sums, backpropagate_sum = jax.vjp(lambda x: sum_segments(segment_count, x, ids), rows)
        gathered, backpropagate_gather = jax.vjp(lambda x: gather_rows(x, ids), table)
        return [sums, *backpropagate_gather(rows)], [gathered, *backpropagate_sum(table)]

    sums, gathered = compute_results(ids)
    np.testing.assert_allclose(sums, [expected_sums] * 2, rtol=1e-5)
    np.testing.assert_array_equal(gathered, [table[ids]] * 2)


def use_gpu_paths(monkeypatch):
    monkeypatch.setattr(backend, "STACKS_DIRECTIONS", True)
    monkeypatch.setattr(backend, "SORTS_SEGMENTS", True)


@parametrize_models(default=["HierEnc+POS"])
def test_gradient_has_no_floating_point_scatter_with_repeated_indices(name, monkeypatch):
    use_gpu_paths(monkeypatch)
    model = support.build_model(name)
    class_sample = np.arange(4), np.zeros(4, np.float32)

    def compute_loss(weights, *batch):
        with keras.StatelessScope(list(zip(model.weights, weights, strict=True))):
            return model.compute_training_loss(*batch, *class_sample)

    def list_equations(program):
        nested = map(list_equations, jax.extend.core.subjaxprs(program))
        return sum(nested, program.eqns)

    batch = CompiledModel(model).get_batch()
    program = jax.make_jaxpr(jax.grad(compute_loss))(model.get_weights(), *batch).jaxpr
    assert {
        str(equation.outvars[0].aval.dtype)
        for equation in list_equations(program)
        if equation.primitive.name == "scatter-add" and not equation.params["unique_indices"]
    } == {"int32"}


@parametrize_models(default=[])
def test_model_has_the_same_gradient_and_hypotheses(name, monkeypatch):
    def compute_results():
        compiled = CompiledModel(support.build_model(name))
        _, gradients = compiled.compute_gradients(*compiled.get_batch())
        flat_gradient = np.concatenate([gradient.ravel() for gradient in gradients])
        return flat_gradient, compiled.search_tokens(compiled.dataset.sources)

    expected_gradient, expected_tokens = compute_results()
    use_gpu_paths(monkeypatch)
    gradient, tokens = compute_results()
    np.testing.assert_allclose(gradient, expected_gradient, atol=1e-4)
    assert tokens == expected_tokens
