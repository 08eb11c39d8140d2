"""The names by which `params.yaml` selects built-in components.

Each name is spelled only here. The packages that implement them key their registries by these
enums.
"""

from enum import StrEnum
from pathlib import Path
from pkgutil import iter_modules

from precis.config.additions import CUSTOM_RERANKERS

_ARCHITECTURES_DIRECTORY = Path(__file__).parent.parent / "models" / "architectures"


class AttentionName(StrEnum):
    """Values of `models.<name>.attention`."""

    ADDITIVE = "additive"
    NONE = "none"
    DOT = "dot"
    BILINEAR = "bilinear"
    IMPORTANCE_ADD = "importance-add"
    IMPORTANCE_CONCAT = "importance-concat"


class CellName(StrEnum):
    """Values of `models.<name>.cell`."""

    GRU = "gru"
    LSTM = "lstm"


class EncoderName(StrEnum):
    """Values of `models.<name>.encoder`."""

    WORDS = "words"
    SENTENCES = "sentences"


class Component(StrEnum):
    """Values of `models.<name>.without`: the parts of a model that an ablation can remove."""

    PRETRAINED_VECTORS = "vectors"
    COUNT_FEATURES = "counts"
    SENTENCE_RNN = "sentences"
    SELECTOR = "selector"
    COPY_POSITION = "place"
    COPY_CUES = "cues"


class OptimizerName(StrEnum):
    """Values of the `optimizer` keys."""

    ADAM = "adam"
    ADADELTA = "adadelta"
    MUON = "muon"


class RerankerName(StrEnum):
    """Values of `searches.<name>.rerankers`."""

    NONE = "none"
    TOP5SENT = "top5sent"
    ORACLE = "oracle"
    CONSENSUS = "consensus"
    LEARNED = "learned"
    COMPOSED = "composed"
    COHERENT = "coherent"
    EXTRACTIVE = "extractive"
    FAITHFUL = "faithful"


class ExtraName(StrEnum):
    """Values of `study.extras`."""

    BETA = "beta"
    SEEDS = "seeds"
    ABLATION = "ablation"
    VOCABULARY = "vocabulary"
    OPTIMIZER = "optimizer"
    OVERFIT = "overfit"
    FAITHFULNESS = "faithfulness"


class PartName(StrEnum):
    """The parts of a study. Each entry of `models` and `systems` belongs to exactly one."""

    THESIS = "thesis"
    POINTER = "pointer"
    HEADLINES = "headlines"
    PRETRAINED = "pretrained"
    SYSTEMS = "systems"


def list_reranker_names() -> list[str]:
    """List the built-in and the custom re-rankers."""
    return [*(name.value for name in RerankerName), *CUSTOM_RERANKERS.list_names()]


def list_architectures() -> list[str]:
    """List the values of `models.<name>.decoder`: the modules of `models.architectures`.

    The modules are not imported, because validating parameters must not load Keras.
    """
    return [module.name for module in iter_modules([str(_ARCHITECTURES_DIRECTORY)])]
