"""The base class and the constrained field types of all configs."""

from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from precis.core.storage import write_json

T = TypeVar("T")

PositiveInt = Annotated[int, Field(gt=0)]
NonNegativeInt = Annotated[int, Field(ge=0)]
AtLeastTwo = Annotated[int, Field(ge=2)]
AtLeastThree = Annotated[int, Field(ge=3)]
VocabularySize = Annotated[int, Field(ge=20)]
PositiveFloat = Annotated[float, Field(gt=0)]
NonNegativeFloat = Annotated[float, Field(ge=0)]
Fraction = Annotated[float, Field(ge=0, le=1)]
NonEmptyString = Annotated[str, Field(min_length=1)]
# Identifiers become file names and shell arguments.
Identifier = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_+.-]*$")]
# Annotates an enum field, so that strict validation accepts the member's string value.
FROM_STRING = Field(strict=False)


class BaseConfig(BaseModel):
    """An immutable, strictly validated record that rejects unknown keys."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, strict=True, allow_inf_nan=False, use_enum_values=True
    )

    def replace(self, **changes: Any) -> Self:
        """Return a validated copy in which the given fields have new values."""
        return type(self)(**{**dict(self), **changes})

    def save(self, path: Path) -> None:
        """Write the config to `path` as JSON, omitting fields that are None."""
        write_json(path, self.model_dump(mode="json", exclude_none=True))

    @classmethod
    def load(cls, path: Path) -> Self:
        """Read a config that `save` wrote."""
        return cls.model_validate_json(path.read_bytes())


def require_value(value: T | None, key: str) -> T:
    """Return the value of an optional config `key` that the caller needs.

    Raises:
        ValueError: The value is None.
    """
    if value is None:
        raise ValueError(f"{key} is missing, but this model requires it")
    return value


def format_validation_errors(error: ValidationError) -> str:
    """Describe every invalid key, its constraint and its value, on one line."""
    messages = []
    for details in error.errors():
        message, value = details["msg"].removeprefix("Value error, "), details["input"]
        if details["type"] == "extra_forbidden":
            message = "unknown key"
        elif details["type"] != "value_error" and not isinstance(value, dict):
            message += f", got {value!r:.60}"
        key = ".".join(map(str, details["loc"]))
        messages.append(f"{key}: {message}" if key else message)
    return "; ".join(messages)
