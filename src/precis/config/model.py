"""The configs from which a model is built and trained.

Field names are keys of `params.yaml`. An optional field is None for a model that does not use it.
"""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from precis.config.additions import CUSTOM_ATTENTION
from precis.config.base import (
    FROM_STRING,
    AtLeastThree,
    AtLeastTwo,
    BaseConfig,
    Fraction,
    Identifier,
    NonEmptyString,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
)
from precis.config.names import (
    AttentionName,
    CellName,
    Component,
    EncoderName,
    OptimizerName,
    list_architectures,
)

ATTENTION_DECODER, POINTER_DECODER = "attention", "pointer"

# The only value of each of these keys that the span pointer supports.
_POINTER_VALUES = {
    "encoder": EncoderName.WORDS.value,
    "pos": False,
    "drop_stop_words": False,
    "cell": CellName.GRU.value,
    "bidirectional": True,
    "attention": AttentionName.ADDITIVE.value,
}


def check_choice(value: str, choices: list[str]) -> str:
    """Return `value`, or raise `ValueError` if it is not one of `choices`."""
    if value not in choices:
        raise ValueError(f"'{value}' is not one of {', '.join(choices)}")
    return value


class ModelConfig(BaseConfig):
    """An entry of `models`: a dataset, an architecture (`decoder`) and its structural options."""

    dataset: Identifier
    encoder: Annotated[EncoderName, FROM_STRING]
    pos: bool = False
    drop_stop_words: bool = False
    decoder: str = ATTENTION_DECODER
    without: list[Annotated[Component, FROM_STRING]] = []
    cell: Annotated[CellName, FROM_STRING] = Field(default=CellName.GRU, validate_default=True)
    bidirectional: bool = True
    attention: str = AttentionName.ADDITIVE.value

    @property
    def is_pointer(self) -> bool:
        """Whether the model is a span pointer, which copies tokens from the article."""
        return self.decoder == POINTER_DECODER

    @property
    def has_selector(self) -> bool:
        """Whether the model predicts which of the article's tokens the summary contains."""
        return self.is_pointer and Component.SELECTOR not in self.without

    @property
    def is_hierarchical(self) -> bool:
        """Whether the encoder's states are sentences instead of words."""
        return self.encoder == EncoderName.SENTENCES

    @property
    def has_sentence_limit(self) -> bool:
        """Whether `text.max_sentences` limits the input. Only that many sentences are tagged."""
        return self.is_hierarchical or self.pos

    @field_validator("decoder")
    @classmethod
    def _check_decoder(cls, name: str) -> str:
        return check_choice(name, list_architectures())

    @field_validator("attention")
    @classmethod
    def _check_attention(cls, name: str) -> str:
        return check_choice(name, [*AttentionName, *CUSTOM_ATTENTION.list_names()])

    @model_validator(mode="after")
    def _check_pointer_options(self) -> Self:
        if self.is_pointer:
            for key, expected in _POINTER_VALUES.items():
                if (actual := getattr(self, key)) != expected:
                    raise ValueError(f"decoder=pointer requires {key}={expected}, got {actual}")
        elif components := [name for name in self.without if name != Component.PRETRAINED_VECTORS]:
            raise ValueError(f"without={components} requires decoder=pointer, got {self.decoder}")
        return self


class PretrainedModelConfig(BaseConfig):
    """An entry of `models` that is not trained: a Transformers encoder-decoder.

    Attributes:
        pretrained: A local directory, or else a model name on the Hugging Face hub.
        revision: A commit, tag or branch on the hub. None is the default branch.
    """

    dataset: Identifier
    pretrained: NonEmptyString
    revision: NonEmptyString | None = None

    @property
    def has_selector(self) -> bool:
        """Always true, because the shipped selector serves a pre-trained model."""
        return True


def _parse_model_entry(value: Any) -> Any:
    """Select the class by the key `pretrained`, so that errors describe only that class."""
    if isinstance(value, PretrainedModelConfig):
        return value
    is_pretrained = isinstance(value, dict) and "pretrained" in value
    return (PretrainedModelConfig if is_pretrained else ModelConfig).model_validate(value)


ModelEntry = Annotated[ModelConfig | PretrainedModelConfig, BeforeValidator(_parse_model_entry)]


class LengthConfig(BaseConfig):
    """Limits on a model's input and output. Token counts include EOS and EOD."""

    max_input: AtLeastTwo | None = None  # word encoder only
    max_output: AtLeastTwo
    max_sentences: PositiveInt | None = None  # see `ModelConfig.has_sentence_limit`
    max_sentence_length: AtLeastThree | None = None  # sentence encoder only


class BaseNetworkConfig(BaseConfig):
    """The layer sizes that every architecture has."""

    word_dim: PositiveInt
    hidden: PositiveInt


class NetworkConfig(BaseNetworkConfig):
    """Layer sizes of the attention encoder-decoder.

    `hidden` is the size of the decoder and, with a `bridge`, of each encoder direction. Without
    one, the directions share `hidden` equally.
    """

    pos_dim: PositiveInt | None = None
    attention: PositiveInt | None = None  # hidden size of an additive or custom attention score
    cnn_kernels: Annotated[list[PositiveInt], Field(min_length=1)] | None = None
    cnn_maps: list[PositiveInt] | None = None
    bridge: bool = True

    @model_validator(mode="after")
    def _check_cnn_sizes(self) -> Self:
        if len(self.cnn_kernels or []) != len(self.cnn_maps or []):
            raise ValueError(
                f"cnn_maps={self.cnn_maps} must have the length of cnn_kernels={self.cnn_kernels}"
            )
        return self


class PointerNetworkConfig(BaseNetworkConfig):
    """Layer sizes of the span pointer. `hidden` is the size of one encoder direction."""

    focus: AtLeastTwo  # number of source tokens that the decoder attends to


class TrainingConfig(BaseConfig):
    """The optimizer and the training schedule."""

    batch_size: PositiveInt
    learning_rate: PositiveFloat
    decay: Fraction  # final fraction of the steps over which the rate falls linearly to zero
    clip_norm: PositiveFloat
    sampled_classes: PositiveInt | None = None  # None uses the full softmax
    min_epochs: NonNegativeInt | None = None  # before early stopping applies
    max_epochs: PositiveInt
    patience: PositiveInt | None = None  # in epochs; None disables early stopping
    checks_per_epoch: PositiveInt  # validations per epoch
    optimizer: Annotated[OptimizerName, FROM_STRING] = Field(
        default=OptimizerName.ADAM, validate_default=True
    )
    input_limits: list[PositiveInt] = []  # source tokens per epoch; the last one repeats
    epochs_per_check: PositiveInt = 1
    precision: Literal["float32", "mixed"] = "float32"
