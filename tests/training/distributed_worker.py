"""One training process of `test_distributed.py`. It prints its losses as a JSON list.

    python distributed_worker.py DEVICES DIRECTORY MODEL...

If the environment variable KILL_AT_STEP is set, it kills itself after that step's checkpoint.
"""

import json
import os
import signal
import sys
from pathlib import Path

import support
import tensorflow as tf

from precis.training import checkpoints
from precis.training.batches import EncodedDataset
from precis.training.distributed import DistributedContext
from precis.training.trainer import train_model

TRAINING_CONFIG = support.build_training_config(
    batch_size=7, max_epochs=2, clip_norm=0.5, optimizer="adadelta", learning_rate=5.0
)
EXAMPLE_COUNT = 22  # The last batch has one row, so one replica receives only padding.


def split_cpu_into_two_devices():
    tf.config.set_visible_devices([], "GPU")
    (cpu,) = tf.config.list_physical_devices("CPU")
    tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 2)


def main(devices, directory, *model_names):
    if devices == "gpus":
        split_cpu_into_two_devices()
    context = DistributedContext(devices, device_type="CPU")
    assert devices == "one" or context.strategy.num_replicas_in_sync == 2
    context.verify_input_hash("c0ffee")

    def save_on_chief(directory, progress, variables, save=checkpoints.save_checkpoint):
        if context.is_chief:  # The other process can then resume only from the chief's file.
            save(directory, progress, variables)
        if progress.step == int(os.environ.get("KILL_AT_STEP", 0)):
            context.verify_input_hash("d0")  # Serves as a barrier.
            os.kill(os.getpid(), signal.SIGKILL)

    checkpoints.save_checkpoint, losses = save_on_chief, []
    for name in model_names:
        model, examples = support.build_model(name), support.generate_examples(EXAMPLE_COUNT)
        dataset = EncodedDataset.from_examples(examples, model.featurizer)
        checkpoint_directory = Path(directory, name + context.process_suffix)
        checkpoint_directory.mkdir(exist_ok=True)
        history = train_model(
            model, dataset, dataset, TRAINING_CONFIG, 0, checkpoint_directory, context=context
        )
        for record in history:
            losses += record.train_loss, record.validation_loss
    print(json.dumps(losses))


if __name__ == "__main__":
    main(*sys.argv[1:])
