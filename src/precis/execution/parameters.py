"""The keys of `params.yaml` that scheduling reads.

A study runs its own copy of the code, whose schema may differ from the installed `StudyConfig`.
So other keys are ignored here, and the study's `source` stage validates them.
"""

from pydantic import BaseModel, ValidationError

from precis.config.base import format_validation_errors
from precis.core.errors import PrecisError
from precis.core.paths import PARAMS_FILE
from precis.core.storage import read_yaml

# A key of `models` or `searches` follows each, as in `train@HierEnc`.
TRAINING_PREFIX, DECODING_PREFIX = "train@", "decode@"


class ModelParameters(BaseModel):
    """An entry of `models`."""

    dataset: str = ""
    encoder: str = ""
    decoder: str = ""
    pretrained: str | None = None


class SearchParameters(BaseModel):
    """An entry of `searches`."""

    model: str = ""
    method: str = ""


class DatasetParameters(BaseModel):
    """An entry of `datasets`."""

    corpus: str = ""


class StudyParameters(BaseModel):
    """The section `study`."""

    extras: list[str] = []


class SchedulingParameters(BaseModel):
    """The root of `params.yaml`."""

    devices: str = "one"
    study: StudyParameters = StudyParameters()
    datasets: dict[str, DatasetParameters] = {}
    models: dict[str, ModelParameters] = {}
    searches: dict[str, SearchParameters] = {}


def load_parameters() -> SchedulingParameters:
    """Read `params.yaml` in the working directory."""
    try:
        return SchedulingParameters.model_validate(read_yaml(PARAMS_FILE))
    except ValidationError as error:
        raise PrecisError(f"{PARAMS_FILE}: {format_validation_errors(error)}") from None
