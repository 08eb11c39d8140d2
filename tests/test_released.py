"""Files from earlier releases still load. Each release wrote its directory in `tests/released`."""

import shutil

import pytest
import support

from precis.config.loading import load_config
from precis.config.presets import load_preset, write_preset
from precis.models.serialization import load_model
from precis.models.softmax import average_over_tokens
from precis.training.batches import EncodedDataset


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0", "0.3.0", "0.4.0"])
def test_released_params_load_and_accept_a_preset(release, tmp_path):
    params_path = tmp_path / "params.yaml"
    shutil.copy(support.RELEASED_DIRECTORY / release / "params.yaml", params_path)
    models = load_config(params_path).models
    write_preset(load_preset("cpu", support.ROOT / "params.yaml"), params_path)
    assert load_config(params_path).models == models


@pytest.mark.parametrize(
    ("release", "expected_loss"),
    [
        ("0.1.0", 3.11105),  # format 1: HierEnc+POS
        ("0.2.0", 1.50165),  # format 2: SpanPointer
        pytest.param("0.3.0", 2.55806, marks=pytest.mark.jax),  # format 3: LSTM-3-importance-concat
        ("0.4.0", 1.63529),  # format 3: SpanPointer without count features
    ],
)
def test_released_model_reproduces_its_recorded_loss(release, expected_loss):
    model = load_model(support.RELEASED_DIRECTORY / release / "model")
    dataset = EncodedDataset.from_examples(support.generate_examples(16), model.featurizer)
    source, target = dataset.get_batch(range(16))
    loss = average_over_tokens(model.compute_token_losses(source, target), target)
    assert float(loss) == pytest.approx(expected_loss, abs=1e-4)
