"""The root of the `params.yaml` schema."""

from collections.abc import Container
from typing import Annotated, Literal

from pydantic import Field

from precis.config.backend import BackendName
from precis.config.base import BaseConfig, Identifier
from precis.config.model import ModelConfig, ModelEntry, PretrainedModelConfig
from precis.config.names import PartName
from precis.config.sections import (
    KEPT,
    DataSection,
    DatasetConfig,
    DecodeSection,
    FaithfulnessSection,
    HeadlinesSection,
    NetworkSection,
    OmittedSection,
    OutsideSystemConfig,
    PointerSection,
    SearchConfig,
    StudySection,
    TextSection,
    TrainSection,
    VocabularySection,
    Word2VecSection,
)
from precis.config.tasks import HEADLINES, NEWS, TaskConfig


class StudyConfig(BaseConfig):
    """All of `params.yaml`. `loading.load_config` also checks the references between sections."""

    seed: Annotated[int, Field(ge=0, lt=2**31)]
    backend: BackendName | None = None
    devices: Literal["one", "gpus", "machines"] = "one"
    study: StudySection
    data: DataSection
    datasets: dict[Identifier, DatasetConfig]
    text: TextSection
    vocabulary: VocabularySection
    word2vec: Word2VecSection
    network: NetworkSection
    train: TrainSection
    pointer: PointerSection = PointerSection()
    headlines: HeadlinesSection = HeadlinesSection()
    models: dict[Identifier, ModelEntry]
    decode: DecodeSection
    faithfulness: FaithfulnessSection = FaithfulnessSection()
    searches: dict[Identifier, SearchConfig]
    systems: dict[Identifier, OutsideSystemConfig] = {}
    omitted: OmittedSection | None = None

    @property
    def trained_models(self) -> dict[str, ModelConfig]:
        """The entries of `models` that the study trains."""
        return {
            name: model for name, model in self.models.items() if isinstance(model, ModelConfig)
        }

    @property
    def pretrained_models(self) -> dict[str, PretrainedModelConfig]:
        """The entries of `models` that have the key `pretrained`."""
        return {
            name: model
            for name, model in self.models.items()
            if isinstance(model, PretrainedModelConfig)
        }

    @property
    def omitted_models(self) -> list[str]:
        """The keys of the models that `precis preset --only` removed."""
        entries = self.omitted.models if self.omitted else {}
        return [name for name, entry in entries.items() if entry != KEPT]

    @property
    def is_pretrained_part(self) -> bool:
        """Whether `precis preset --only` kept only pre-trained models, and overrode `decode`."""
        return bool(self.omitted and self.omitted.decode)

    def find_search(self, model: str, method: str) -> str | None:
        """Return the name of the search that has `model` and `method`, if there is one."""
        for name, search in self.searches.items():
            if (search.model, search.method) == (model, method):
                return name
        return None

    def get_task(self, model: str) -> TaskConfig:
        """Return the task of the entry `model` of `models`."""
        return self.datasets[self.models[model].dataset].task

    def get_part(self, name: str) -> PartName:
        """Return the part of the study that has the entry `name` of `models` or `systems`."""
        if name in self.systems:
            return PartName.SYSTEMS
        if name in self.pretrained_models:
            return PartName.PRETRAINED
        if self.get_task(name) == HEADLINES:
            return PartName.HEADLINES
        return PartName.POINTER if self.trained_models[name].is_pointer else PartName.THESIS

    def list_decoded_models(self, task: TaskConfig) -> list[str]:
        """List the trained models of `task` that have a search, in the order of `searches`."""
        return [
            model
            for model in self._filter_searched_models(self.trained_models)
            if self.get_task(model) == task
        ]

    def list_decoded_pretrained_models(self) -> list[str]:
        """List the pre-trained models that have a search, in the order of `searches`."""
        return self._filter_searched_models(self.pretrained_models)

    def list_scored_datasets(self) -> list[str]:
        """List the datasets that have a search or an outside system."""
        names = {self.models[search.model].dataset for search in self.searches.values()}
        names |= {system.dataset for system in self.systems.values()}
        return sorted(names)

    def find_pointer_model(self, *, anonymized: bool) -> str | None:
        """Return the first span pointer that is decoded on anonymized news, or on plain news."""
        for name in self.list_decoded_models(NEWS):
            model = self.trained_models[name]
            if model.is_pointer and self.datasets[model.dataset].anonymize == anonymized:
                return name
        return None

    def _filter_searched_models(self, names: Container[str]) -> list[str]:
        models = dict.fromkeys(search.model for search in self.searches.values())
        return [model for model in models if model in names]
