"""The keys of `model.json`."""

from pathlib import Path
from typing import Any, NamedTuple, Self

from precis.config.base import BaseConfig
from precis.config.model import BaseNetworkConfig, LengthConfig, ModelConfig
from precis.config.sections import DatasetConfig
from precis.core.errors import PrecisError
from precis.core.storage import read_json, write_json
from precis.models.registry import get_model_class

# 2 added the span pointer. 3 added LSTM cells, other attention scores and the headline task.
# 4 omits the `text` and `network` keys that a model does not use.
FORMAT_VERSION = 4

# The keys that each section may contain. They are part of the file format, and equal the field
# names of its config. Saving a field that is not listed here is an error, so renaming a field
# cannot silently change the format.
STORED_KEYS = {
    "dataset": {"anonymize", "tag", "corpus"},
    "text": {"max_input", "max_output", "max_sentences", "max_sentence_length"},
    "variant": {
        *("dataset", "encoder", "pos", "drop_stop_words", "decoder", "without"),
        *("cell", "bidirectional", "attention"),
    },
    "network": {
        *("word_dim", "hidden", "pos_dim", "attention", "cnn_kernels", "cnn_maps", "bridge"),
        "focus",
    },
}


class ModelMetadata(NamedTuple):
    """Everything, apart from its vocabulary and weights, that is needed to rebuild a model."""

    output_size: int
    dataset: DatasetConfig
    lengths: LengthConfig
    model: ModelConfig
    network: BaseNetworkConfig

    def save(self, path: Path, parameter_count: int) -> None:
        """Write the current format. `parameter_count` is stored for the report."""
        sections = {
            "dataset": self.dataset,
            "text": self.lengths,
            "variant": self.model,
            "network": self.network,
        }
        content = {
            "format": FORMAT_VERSION,
            "output_size": self.output_size,
            "parameters": parameter_count,
            **{name: _serialize_section(name, config) for name, config in sections.items()},
        }
        write_json(path, content)

    @classmethod
    def load(cls, path: Path) -> Self:
        """Read any format up to the current one. Keys that an older one lacks take defaults."""
        content = read_json(path)
        if content["format"] > FORMAT_VERSION:
            raise PrecisError(
                f"{path} has format={content['format']}, but this version of Precis reads up to "
                f"{FORMAT_VERSION}; upgrade Precis"
            )
        model = ModelConfig(**content["variant"])
        return cls(
            output_size=content["output_size"],
            dataset=DatasetConfig(**content["dataset"]),
            lengths=LengthConfig(**content["text"]),
            model=model,
            network=get_model_class(model).NETWORK_CONFIG_CLASS(**content["network"]),
        )


def _serialize_section(name: str, config: BaseConfig) -> dict[str, Any]:
    values = config.model_dump(exclude_none=True)
    if unlisted_keys := sorted(values.keys() - STORED_KEYS[name]):
        raise ValueError(f"STORED_KEYS['{name}'] does not list {unlisted_keys}")
    return values
