"""Explicit JSON keys for dataclass fields, so that renaming a field changes no stored file or digest."""

from collections.abc import Mapping
from dataclasses import field, fields
from typing import Any, TypeVar

Value = TypeVar("Value")
Record = TypeVar("Record")


def store_as(key: str, default: Value) -> Value:
    """Declare a dataclass field with the default value `default` that is stored under `key`."""
    return field(default=default, metadata={"key": key})


def to_stored(record: Any) -> dict[str, Any]:
    """Return the fields of the dataclass instance `record` by stored key, in declaration order."""
    return {item.metadata["key"]: getattr(record, item.name) for item in fields(record)}


def from_stored(record_type: type[Record], stored: Mapping[str, Any]) -> Record:
    """Build a `record_type` from parsed JSON. Lists become tuples, and an absent key gives the field's default."""
    names = {item.metadata["key"]: item.name for item in fields(record_type)}  # type: ignore[arg-type]
    values = {names[key]: tuple(value) if isinstance(value, list) else value for key, value in stored.items()}
    return record_type(**values)
