"""The base class and field types of option groups. A field is an option, and its docstring is the help text."""

import os
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from infra.errors import InputError


def _to_text(value: object) -> object:
    """Convert a path or a date to a string. Other values are returned unchanged."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    return value.isoformat() if isinstance(value, date) else value


def _to_sequence(value: object) -> object:
    """Wrap a single string or path in a list, and replace None with an empty tuple."""
    return [value] if isinstance(value, str | os.PathLike) else value or ()


def _split_at_commas(value: object) -> object:
    texts = _to_sequence(value)
    if not isinstance(texts, Sequence):
        return texts
    return [part.strip() for text in texts for part in str(text).split(",") if part.strip()]


def _to_pair_texts(value: object) -> object:
    if isinstance(value, Mapping):
        return [f"{name}={header}" for name, header in value.items()]
    return _split_at_commas(value)


def parse_pairs(pairs: Sequence[str]) -> dict[str, str]:
    """Parse `["a=b", "c=d"]` into a dict with lower-case keys."""
    if any("=" not in pair for pair in pairs):
        raise InputError(f"Write {','.join(pairs)!r} as name=header pairs, separated by commas.")
    return {name.strip().lower(): header for name, header in (pair.split("=", 1) for pair in pairs)}


Text = Annotated[str, BeforeValidator(_to_text)]  # Python callers may pass a path or a date
Texts = Annotated[tuple[Text, ...], BeforeValidator(_to_sequence)]
Names = Annotated[tuple[str, ...], BeforeValidator(_split_at_commas)]
Pairs = Annotated[tuple[str, ...], BeforeValidator(_to_pair_texts)]  # the input of `parse_pairs`


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def validate_values(cls, values: Mapping[str, object]) -> Self:
        """Build the options from user-supplied `values`. Raise `InputError` if one is invalid."""
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            raise InputError(format_validation_error(error)) from None


def format_validation_error(error: ValidationError) -> str:
    """Describe the first failure in `error`, using the option's command-line name."""
    first_error = error.errors()[0]
    if cause := first_error.get("ctx", {}).get("error"):
        return str(cause)
    aliases = {name: field.alias for group in Options.__subclasses__() for name, field in group.model_fields.items()}
    name = str(first_error["loc"][0])
    option = "--" + (aliases.get(name) or name).replace("_", "-")
    if first_error["type"] == "extra_forbidden":
        return f"There is no option {option}."
    return f"{option} is {first_error['input']!r}. {first_error['msg'].replace('Input should', 'It should')}."
