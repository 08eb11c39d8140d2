"""Loading and validation of `params.yaml`."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from precis.config.base import format_validation_errors
from precis.config.study import StudyConfig
from precis.config.validation import validate_study
from precis.core.errors import PrecisError
from precis.core.paths import PARAMS_FILE
from precis.core.storage import read_yaml


def parse_config(values: Any, origin: Path = PARAMS_FILE) -> StudyConfig:
    """Validate parsed YAML. A `PrecisError` names the file `origin` and the invalid keys."""
    try:
        config = StudyConfig.model_validate(values)
        validate_study(config)
    except ValidationError as error:
        raise PrecisError(f"{origin}: {format_validation_errors(error)}") from None
    except ValueError as error:
        raise PrecisError(f"{origin}: {error}") from None
    return config


def load_config(path: Path = PARAMS_FILE) -> StudyConfig:
    """Read and validate a `params.yaml` file."""
    return parse_config(read_yaml(path), path)
