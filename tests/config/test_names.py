"""Every name that `params.yaml` accepts has an implementation, and no implementation lacks one."""

from enum import EnumType, StrEnum

import pytest

from precis.config import names
from precis.config.model import ModelConfig
from precis.config.tasks import TASKS
from precis.evaluation.baselines import BASELINE_BUILDERS
from precis.experiments.definitions import DEFINITIONS
from precis.models.attention import ATTENTION_CLASSES
from precis.models.base import SummarizationModel
from precis.models.encoders import ENCODER_CLASSES
from precis.models.recurrent import CELL_CLASSES
from precis.models.registry import get_model_class
from precis.reranking.rerankers import BUILTIN_RERANKERS
from precis.training.optimizers import OPTIMIZER_CLASSES

IMPLEMENTED_NAMES = {
    names.AttentionName: ATTENTION_CLASSES,
    names.CellName: CELL_CLASSES,
    names.EncoderName: ENCODER_CLASSES,
    names.OptimizerName: OPTIMIZER_CLASSES,
    names.RerankerName: BUILTIN_RERANKERS,
    # The stages `decode` and `judge` run the last two.
    names.ExtraName: [*DEFINITIONS, names.ExtraName.BETA, names.ExtraName.FAITHFULNESS],
}


@pytest.mark.parametrize("enum_class", IMPLEMENTED_NAMES)
def test_enum_members_equal_the_registry_keys(enum_class):
    assert set(enum_class) == set(IMPLEMENTED_NAMES[enum_class])


def test_every_enum_is_checked():
    enum_classes = {value for value in vars(names).values() if isinstance(value, EnumType)}
    # `Component` has no registry. `tests/models/test_pointer.py` checks the effect of each member.
    # `test_omitted.py` selects each `PartName`.
    assert enum_classes == {*IMPLEMENTED_NAMES, names.Component, names.PartName, StrEnum}


@pytest.mark.parametrize("architecture", names.list_architectures())
def test_architecture_module_registers_a_model_class(architecture):
    config = ModelConfig(dataset="d", encoder="words", decoder=architecture)
    assert issubclass(get_model_class(config), SummarizationModel)


def test_every_task_has_a_baseline():
    assert {task.baseline for task in TASKS.values()} == set(BASELINE_BUILDERS)
