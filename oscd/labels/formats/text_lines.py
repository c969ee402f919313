"""Split text label files, which have one object per line, into fields."""

import re
from typing import NamedTuple

from infra.io import storage
from infra.io.tables import decode_lines

_METADATA_PATTERN = re.compile(r"(?i)(imagesource|gsd|acquisition dates?)\s*:|#|sep=")
_NUMBER_PATTERN = re.compile(r"[-+\N{MINUS SIGN}]?[\d.,]+([eE][-+]?\d+)?")


class Line(NamedTuple):
    location: str  # URL and line number, for error messages
    fields: list[str]


def is_number(field: str) -> bool:
    return bool(_NUMBER_PATTERN.fullmatch(field))


def _split_fields(line: str) -> list[str]:
    """Split at whitespace, `;` and `|`. A comma inside a field is decimal, unless `line` has no other delimiter."""
    fields = re.split(r"[\s;|]+", line.replace('"', "").strip())
    fields = [field.strip(",") for field in fields if field.strip(",")]
    return fields[0].split(",") if len(fields) == 1 else fields


def read_lines(url: str) -> list[Line]:
    """Return the lines at `url` that are not empty, comments or DOTA metadata."""
    return [
        Line(f"{url}, line {line_number}", fields)
        for line_number, line in enumerate(decode_lines(storage.read_bytes(url)), 1)
        if (fields := _split_fields(line)) and not _METADATA_PATTERN.match(line.strip())
    ]
