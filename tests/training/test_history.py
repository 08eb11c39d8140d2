"""The validation schedule and early stopping."""

import pytest
import support

from precis.training.history import ValidationRecord, compute_validation_steps, should_stop


def build_record(epoch, validation_loss):
    return ValidationRecord(0, epoch, 0, validation_loss, 0, 0)


@pytest.mark.parametrize(
    ("losses", "min_epochs", "patience", "expected_epoch"),
    [
        ([5, 4, 4.1, 3.9, 4, 4, 3, 3], 0, 2, 6),  # one epoch without improvement is tolerated
        ([5, 6, 7, 8, 9, 9, 9, 9], 5, 2, 5),  # not before min_epochs
        ([9, 8, 7, 6, 5, 4, 3, 2], 0, 2, 8),  # at max_epochs
        ([5, 6, 7, 8, 9, 9, 9, 9], None, None, 8),  # early stopping is disabled
    ],
)
def test_training_stops_at_the_expected_epoch(losses, min_epochs, patience, expected_epoch):
    config = support.build_training_config(min_epochs=min_epochs, max_epochs=8, patience=patience)
    history = []
    for epoch, loss in enumerate(losses, 1):
        history.append(build_record(epoch - 0.5, 0.1))  # A mid-epoch validation never counts.
        assert not should_stop(history, config)
        history.append(build_record(float(epoch), loss))
        if should_stop(history, config):
            break
    assert history[-1].epoch == expected_epoch
    assert should_stop(history, config)


def test_checks_per_epoch_divides_each_epoch():
    config = support.build_training_config(max_epochs=2, checks_per_epoch=2)
    assert compute_validation_steps(config, steps_per_epoch=5) == {3, 5, 8, 10}


def test_epochs_per_check_skips_epochs_but_never_the_last():
    config = support.build_training_config(max_epochs=5, checks_per_epoch=1, epochs_per_check=2)
    assert compute_validation_steps(config, steps_per_epoch=10) == {20, 40, 50}
