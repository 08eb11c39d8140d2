"""The checkpoint directory of a training run."""

import shutil

import numpy as np
import psutil
import support

from precis.config.training_run import resolve_training_run
from precis.text.examples import write_examples
from precis.training.runs import TrainingInputs, prepare_training_run


def test_all_files_are_closed_before_the_directory_is_removed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DVC_ROOT", raising=False)
    config = support.build_study_config({})
    run_config = resolve_training_run(config, config.models["AttnSeq2Seq"])
    inputs = TrainingInputs.from_dataset(run_config.model.dataset)
    for path in (inputs.train, inputs.validation):
        write_examples(path, support.generate_examples(4))
    support.VOCABULARY.save(inputs.vocabulary)
    inputs.embeddings.parent.mkdir()
    np.save(inputs.embeddings, np.zeros((len(support.VOCABULARY), config.network.word_dim)))

    descriptor_counts, process = [], psutil.Process()
    monkeypatch.setattr(
        shutil, "rmtree", lambda *_, **__: descriptor_counts.append(process.num_fds())
    )
    with prepare_training_run("model", run_config, "code") as run:
        descriptor_counts.append(process.num_fds())
    assert run.checkpoint_directory.exists()  # The run, and its datasets, are still referenced.
    assert descriptor_counts[0] - descriptor_counts[1] == 4  # sources and targets of two splits
