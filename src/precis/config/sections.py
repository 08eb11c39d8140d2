"""The sections of `params.yaml`. `docs/parameters.md` describes every key."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from precis.config.base import (
    FROM_STRING,
    AtLeastThree,
    AtLeastTwo,
    BaseConfig,
    Fraction,
    Identifier,
    NonEmptyString,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    VocabularySize,
)
from precis.config.model import LengthConfig, NetworkConfig, TrainingConfig
from precis.config.names import ExtraName, OptimizerName, RerankerName
from precis.config.tasks import TASKS, TaskConfig, TaskName

PUBLISHED_STUDY = "published"
KEPT = "kept"  # see `OmittedSection`
POOL_SEPARATOR = "+"  # between the methods of a pooled search

Optimizer = Annotated[OptimizerName, FROM_STRING, Field(validate_default=True)]
RerankerList = Annotated[list[str], Field(min_length=1)]


class StudySection(BaseConfig):
    """`study`: the report's name, the preset that it is compared with, and optional experiments."""

    name: Identifier
    preset: Identifier
    extras: list[Annotated[ExtraName, FROM_STRING]] = []

    @model_validator(mode="after")
    def _check_name_is_not_reserved(self) -> Self:
        if self.name.lower() == PUBLISHED_STUDY:
            raise ValueError(f"name='{self.name}' is reserved for the committed report")
        return self


class CorpusSection(BaseConfig):
    """The keys that `data` and `headlines` share: a corpus, its split sizes and how to read it."""

    source: NonEmptyString | None = None
    train: PositiveInt | None = None
    validation: AtLeastTwo | None = None
    test: AtLeastTwo | None = None
    encoding: NonEmptyString = "utf-8"
    article_column: NonEmptyString | None = None
    summary_column: NonEmptyString | None = None
    id_column: NonEmptyString | None = None

    @property
    def split_sizes(self) -> dict[str, int | None]:
        """The maximum document count of each split. None takes all documents."""
        return self.model_dump(include={"train", "validation", "test"})

    @property
    def reader_arguments(self) -> dict[str, Any]:
        """The encoding and column names, as keyword arguments of `ReadOptions`."""
        return self.model_dump(
            include={"encoding", "article_column", "summary_column", "id_column"}
        )


class DataSection(CorpusSection):
    """`data`: the news corpus."""

    source: NonEmptyString
    seed: NonNegativeInt
    train: PositiveInt | None
    validation: AtLeastTwo | None
    test: AtLeastTwo | None


class DatasetConfig(BaseConfig):
    """An entry of `datasets`: a corpus and how it is preprocessed."""

    anonymize: bool
    tag: bool = True
    corpus: TaskName = "news"

    @property
    def task(self) -> TaskConfig:
        """The task that the dataset's models learn."""
        return TASKS[self.corpus]


class TextSection(LengthConfig):
    """`text`: the length limits of the thesis's models, all required."""

    max_input: AtLeastTwo
    max_sentences: PositiveInt
    max_sentence_length: AtLeastThree


class VocabularySection(BaseConfig):
    """`vocabulary`: the input and output vocabulary sizes."""

    input: VocabularySize
    output: VocabularySize

    @model_validator(mode="after")
    def _check_output_is_a_prefix(self) -> Self:
        if self.output > self.input:
            raise ValueError(f"output={self.output} must not exceed input={self.input}")
        return self


class Word2VecSection(BaseConfig):
    """`word2vec`: CBOW settings, or pre-trained vectors that replace CBOW."""

    epochs: PositiveInt
    window: PositiveInt
    vectors: NonEmptyString | None = None


class NetworkSection(NetworkConfig):
    """`network`: the layer sizes of the thesis's models, all required."""

    pos_dim: PositiveInt
    attention: PositiveInt
    cnn_kernels: Annotated[list[PositiveInt], Field(min_length=1)]
    cnn_maps: list[PositiveInt]


class TrainSection(TrainingConfig):
    """`train`: the schedule of the thesis's models, with sampled softmax and early stopping."""

    sampled_classes: PositiveInt
    min_epochs: NonNegativeInt
    patience: PositiveInt


class PointerSection(BaseConfig):
    """`pointer`: the span pointer's sizes and schedule. The defaults are the `cpu` preset's."""

    max_input: AtLeastThree = 4000
    max_output: AtLeastTwo = 100
    output_words: VocabularySize = 500
    hidden: PositiveInt = 96
    focus: AtLeastTwo = 320
    batch_size: PositiveInt = 32
    optimizer: Optimizer = OptimizerName.MUON
    learning_rate: PositiveFloat = 0.008
    decay: Fraction = 0.8
    input_limits: Annotated[list[PositiveInt], Field(min_length=1)] = [512, 1536]
    checks_per_epoch: PositiveInt = 5
    ablation_articles: PositiveInt = 12800


class HeadlinesSection(CorpusSection):
    """`headlines`: the headline study's corpus, sizes and schedule, with defaults for a laptop."""

    train: PositiveInt | None = 20_000
    validation: AtLeastTwo | None = 1000
    test: AtLeastTwo | None = 1000
    max_input: AtLeastThree = 50
    max_output: AtLeastTwo = 20
    words: VocabularySize = 5000
    word_dim: PositiveInt = 200
    hidden: Annotated[int, Field(gt=0, multiple_of=2)] = 200
    vectors: NonEmptyString | None = None
    word2vec_epochs: PositiveInt = 20
    batch_size: PositiveInt = 64
    optimizer: Optimizer = OptimizerName.ADADELTA
    learning_rate: PositiveFloat = 5.0
    decay: Fraction = 0.3
    epochs: PositiveInt = 12
    checks_per_epoch: PositiveInt = 2
    pointer_epochs: PositiveInt = 3
    vocabularies: Annotated[list[VocabularySize], Field(min_length=2)] = [200, 1000, 5000, 15000]
    optimizer_pairs: PositiveInt = 1_000_000
    overfit_pairs: PositiveInt = 1000
    overfit_words: VocabularySize = 3000
    overfit_epochs: PositiveInt = 600


class DecodeSection(BaseConfig):
    """`decode`: the split to decode and the parameters of all decoding methods."""

    split: Literal["validation", "test"]
    beams: Annotated[list[PositiveInt], Field(min_length=1)]
    groups: PositiveInt | None
    diversity: NonNegativeFloat
    beta: NonNegativeFloat
    ban_unk: bool
    betas: Annotated[list[NonNegativeFloat], Field(min_length=1)] = [0.0, 0.25, 0.5, 1.0, 2.0, 4.0]
    articles: AtLeastTwo | None = None
    min_length: NonNegativeInt = 45
    length_penalty: NonNegativeFloat = 1.0
    block_ngrams: NonNegativeInt = 3
    samples: PositiveInt = 16
    temperature: PositiveFloat = 0.7

    @model_validator(mode="after")
    def _check_groups_divide_beams(self) -> Self:
        for beam_size in self.beams:
            if self.groups and beam_size % self.groups:
                raise ValueError(f"groups={self.groups} does not divide the beam size {beam_size}")
        return self


class FaithfulnessSection(BaseConfig):
    """`faithfulness`: the judge of the extra `faithfulness`, and which summaries it scores."""

    judge: NonEmptyString | None = None  # None selects the default judge
    revision: NonEmptyString | None = None
    articles: AtLeastTwo = 100
    rerankers: RerankerList = [
        RerankerName.NONE.value,
        RerankerName.TOP5SENT.value,
        RerankerName.COMPOSED.value,
    ]


class SearchConfig(BaseConfig):
    """An entry of `searches`: a model, a decoding method and the re-rankers applied to it.

    A `method` such as `beam+sample` decodes nothing. It pools the candidates of the model's other
    searches that have those methods.
    """

    model: Identifier
    method: str
    rerankers: RerankerList = [RerankerName.NONE.value]
    all_articles: bool | Literal["narrowest", "widest"] = False

    @property
    def pooled_methods(self) -> list[str]:
        """The methods whose candidates it pools. Empty if it decodes its own."""
        return self.method.split(POOL_SEPARATOR) if POOL_SEPARATOR in self.method else []


class OutsideSystemConfig(BaseConfig):
    """An entry of `systems`: a table of another system's summaries, and how to read it."""

    dataset: Identifier
    path: NonEmptyString
    rerankers: RerankerList = [RerankerName.NONE.value]
    encoding: NonEmptyString = "utf-8"
    id_column: NonEmptyString | None = None
    prediction_column: NonEmptyString | None = None


class OmittedSection(BaseConfig):
    """`omitted`: what `precis preset --only` removed from the study. No stage reads it.

    The first four fields have every key that their section had, in order. The value is the entry,
    or `KEPT` if that is still in its section.

    Attributes:
        extras: Those removed from `study.extras`.
        decode: The previous values of the keys that were overridden.
    """

    datasets: dict[str, Any] = {}
    models: dict[str, Any] = {}
    searches: dict[str, Any] = {}
    systems: dict[str, Any] = {}
    extras: list[str] = []
    decode: dict[str, Any] = {}
