"""The articles and the untrained models that the cases share."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random

from benchmarks.models import build_untrained_model
from precis.config.base import require_value
from precis.config.model import LengthConfig, ModelConfig, NetworkConfig, TrainingConfig
from precis.config.names import AttentionName, EncoderName
from precis.config.presets import load_preset
from precis.config.sections import DatasetConfig
from precis.config.training_run import TrainingRunConfig
from precis.core.paths import PARAMS_FILE
from precis.corpus.discovery import get_split_from_path, open_shards, read_shards
from precis.corpus.document import Document
from precis.corpus.filtering import get_rejection_reason
from precis.corpus.readers import ReadOptions
from precis.corpus.source import list_source_files
from precis.features.vocabulary import Vocabulary
from precis.models.base import SummarizationModel
from precis.text.examples import Example
from precis.text.prepare import prepare

MAX_ARTICLE_COUNT = 2000


def build_thesis_config() -> TrainingRunConfig:
    """Return the config of AttnSeq2Seq at the sizes of the `thesis` preset."""
    preset = load_preset("thesis", PARAMS_FILE)
    return TrainingRunConfig(
        seed=1,
        dataset=DatasetConfig(anonymize=False),
        model=ModelConfig(dataset="bench", encoder=EncoderName.WORDS),
        lengths=LengthConfig(**preset["text"]),
        network=NetworkConfig(**preset["network"]),
        training=TrainingConfig(**preset["train"]),
        input_vocabulary_size=preset["vocabulary"]["input"],
        output_vocabulary_size=preset["vocabulary"]["output"],
    )


def build_small_config(attention: str = AttentionName.ADDITIVE) -> TrainingRunConfig:
    """Return the config that is compared with OpenNMT-py.

    It has 400 source tokens, 20,000 embeddings of size 100, an encoder of 2 × 128 units, a decoder
    and attention of 256 units, and a full softmax.
    """
    config = build_thesis_config().with_vocabulary_size(20_000)
    return config.replace(
        lengths=config.lengths.replace(max_input=400),
        network=config.network.replace(bridge=False),
        model=config.model.replace(attention=attention),
    )


@dataclass
class Workload:
    """The inputs of a benchmark run.

    Attributes:
        source: "hub", or the path of a local corpus.
        peer_python: The interpreter of the environment that has `peer-requirements.txt`.
    """

    source: str
    peer_python: Path

    @cached_property
    def documents(self) -> list[Document]:
        """A seeded sample. It is of the test split, if any, which the shipped model never saw."""
        with open_shards(list_source_files(self.source, Path())) as shards:
            test_shards = [shard for shard in shards if get_split_from_path(shard) == "test"]
            documents = [
                document
                for _, document in read_shards(test_shards or shards, ReadOptions())
                if not get_rejection_reason(document)
            ]
        return Random(1).sample(documents, min(MAX_ARTICLE_COUNT, len(documents)))

    @cached_property
    def examples(self) -> list[Example]:
        """The preprocessed `documents`, without anonymization."""
        return [
            prepare(document.article, document.summary, anonymize=False).to_example(document.id)
            for document in self.documents
        ]

    def build_model(self, config: TrainingRunConfig) -> SummarizationModel:
        """Build an untrained model whose vocabulary has the words of `examples`."""
        size = require_value(config.input_vocabulary_size, "input_vocabulary_size")
        return build_untrained_model(config, Vocabulary.from_examples(self.examples, size).words)
