"""Read and write small CSV tables.

The reader accepts spreadsheet exports: any common delimiter, title lines above the header, decimal commas, and
column names in either case.
"""

import contextlib
import csv
import io
import logging
import math
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from infra.errors import InputError
from infra.io import storage
from infra.io.csv_rows import parse_line, parse_rows
from infra.io.text import decode_text

log = logging.getLogger("shipscan")
LONGITUDE_ALIASES = ("lon", "longitude", "long", "lng", "lon_deg", "longitude_deg", "lon_dd", "longitude_dd", "x")
LATITUDE_ALIASES = ("lat", "latitude", "lat_deg", "latitude_deg", "lat_dd", "latitude_dd", "y")
_DELIMITERS = ",;\t|"
_HEADER_SEARCH_LINES = 50
_MAX_HEADER_CHARACTERS = 100_000
_SUMMARY_TOLERANCE = 0.006  # a spreadsheet rounds sums and means to two decimals
_TOTAL_PATTERN = re.compile(r"(?i)((grand |sub)?totals?|sum(me)?|gesamt|count|average|mean)\b\W*(\d+( \w+)?\W*)?")
_UNIT_PATTERN = re.compile(r"(?i)[(\[]?(|-|°|deg\w*( \w+)?|px|pixels?|m|kn|knots|units?|text|utc)[)\]]?")
_DMS_PATTERN = re.compile(r"(\d+(?:\.\d+)?)[° ]*(?:(?<=[° ])(\d+(?:\.\d+)?)['\u2032\u2019 ]*(\d+(?:\.\d+)?)?\W*)?")
_FORMULA_PATTERN = re.compile(r"\s*[=+\-@]|[\t\r]")


def _escape_formula(value: Any) -> Any:
    return f"'{value}" if isinstance(value, str) and _FORMULA_PATTERN.match(value) else value


def encode_csv(columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> bytes:
    """Encode `columns` of `rows` as UTF-8 CSV. Text that a spreadsheet would evaluate gets a leading apostrophe."""
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    writer.writerow(columns)
    for row in rows:
        writer.writerow(_escape_formula(row.get(column)) for column in columns)
    return buffer.getvalue().encode(errors="replace")


def normalize_column_name(column_name: str) -> str:
    """Lower-case `column_name` and remove its unit and punctuation: `Base Date_Time (UTC)` becomes `basedatetime`."""
    return re.sub(r"\(.*\)|\[.*\]|[^a-z0-9]", "", column_name.lower())


def find_columns(column_names: Sequence[str], alias: str) -> list[int]:
    """Return the indices of the `column_names` that match `alias`, or else those whose last dotted component does.

    Flattened JSON has one column such as `Message.PositionReport.Sog` per message type.
    """
    target = normalize_column_name(alias)
    if indices := [index for index, name in enumerate(column_names) if normalize_column_name(name) == target]:
        return indices
    last_components = [name.rpartition(".")[2] for name in column_names]
    return [index for index, name in enumerate(last_components) if normalize_column_name(name) == target]


class Header(NamedTuple):
    """One line of a file, interpreted as the table's header."""

    line_index: int
    delimiter: str
    column_names: list[str]

    def find_column(self, aliases: Iterable[str]) -> int | None:
        """Return the index of the column that matches the earliest of `aliases`, or None."""
        return next((index for alias in aliases for index in find_columns(self.column_names, alias)), None)

    def has_column(self, aliases: Iterable[str]) -> bool:
        return self.find_column(aliases) is not None


def iter_header_candidates(lines: Sequence[str]) -> Iterator[Header]:
    """Yield each of the first `lines` as a header, once per supported delimiter."""
    for line_index, line in enumerate(lines[:_HEADER_SEARCH_LINES]):
        for delimiter in _DELIMITERS:
            yield Header(line_index, delimiter, parse_line(line[:_MAX_HEADER_CHARACTERS], delimiter))


def _find_header(url: str, lines: Sequence[str], required: Mapping[str, Collection[str]], remedy: str) -> Header:
    """Return the first header candidate that has a column for every key of `required`."""
    best_missing = list(required)
    for header in iter_header_candidates(lines):
        missing = [key for key, aliases in required.items() if not header.has_column(aliases)]
        if not missing:
            return header
        best_missing = min(best_missing, missing, key=len)
    remedy = remedy or "Add a header line that names it."
    raise InputError(f"{url} has no column for {' or '.join(best_missing)}. {remedy}")


def decode_lines(content: bytes) -> list[str]:
    """Decode `content` and split it at CR, LF or CRLF."""
    return re.split(r"\r\n?|\n", decode_text(content))


def _normalize_number(text: str) -> str:
    """Replace decimal commas and typographic signs in `text`, and remove a formula-escaping apostrophe."""
    text = unicodedata.normalize("NFKC", text.replace("º", "°"))
    return text.replace(",", ".").replace("\N{MINUS SIGN}", "-").removeprefix("'")


class Row(NamedTuple):
    """One data row, with its cells under the keys that were passed to `read_rows`."""

    location: str  # URL and line number, for error messages
    cells: dict[str, str]
    is_total: bool = False  # the first non-empty cell is a word such as "Total"

    def parse_number(self, key: str, default: float | None = None) -> float:
        """Parse the cell under `key` as a finite number. An empty cell is an error unless `default` is given."""
        text = self.cells.get(key, "")
        if not text and default is not None:
            return default
        with contextlib.suppress(ValueError):
            value = float(_normalize_number(text))
            if math.isfinite(value):
                return value
        raise InputError(f"{self.location}: {key} is {text[:40]!r}, not a number. Correct that row.")

    def parse_degrees(self, key: str) -> float:
        """Parse the cell under `key` as decimal degrees, or in a notation such as `54°30'15"N` or `W 3.5`."""
        text = _normalize_number(self.cells[key]).upper()
        match = _DMS_PATTERN.fullmatch(text.strip("NSEW+- "))
        if not match:
            return self.parse_number(key)
        magnitude = sum(float(component) / 60**index for index, component in enumerate(match.groups("0")))
        return -magnitude if set(text) & set("SW-") else magnitude


def read_rows(
    url: str,
    required: Mapping[str, Collection[str]],
    optional: Mapping[str, Collection[str]] | None = None,
    remedy: str = "",
) -> list[Row]:
    """Read the table at `url` into memory.

    `required` and `optional` map each key of `Row.cells` to its accepted column names. `remedy` is appended to the
    error for a missing required column.
    """
    lines = decode_lines(storage.read_bytes(url))
    header = _find_header(url, lines, required, remedy)
    column_indices = {key: header.find_column(aliases) for key, aliases in {**required, **(optional or {})}.items()}
    column_names = [name.strip() for name in header.column_names]
    column_count = len(column_names)
    first_data_index = header.line_index + 1
    rows: list[Row] = []
    for line_offset, fields in parse_rows(lines[first_data_index:], header.delimiter, column_count):
        location = f"{url}, line {first_data_index + line_offset + 1}"
        if any(fields[column_count:]):
            raise InputError(
                f"{location} has more fields than the header. Quote values that contain {header.delimiter!r}."
            )
        is_repeated_header = fields == column_names  # occurs in concatenated files
        is_comment = fields[0].startswith("#") and not any(fields[1:])
        is_unit_row = not rows and all(map(_UNIT_PATTERN.fullmatch, fields))
        if is_repeated_header or is_comment or is_unit_row:
            continue
        padded_fields = fields + [""] * column_count
        cells = {key: padded_fields[index] for key, index in column_indices.items() if index is not None}
        first_value = next(filter(None, fields))
        rows.append(Row(location, cells, is_total=bool(_TOTAL_PATTERN.fullmatch(first_value))))
    return rows


def _parse_position(row: Row) -> tuple[float, float]:
    return row.parse_degrees("longitude"), row.parse_degrees("latitude")


def _is_summary_row(row: Row, positions: np.ndarray) -> bool:
    """Return whether `row` has no valid position, or has the sum, mean or count of `positions`.

    The word alone is not sufficient: "Total" is also the name of an oil platform operator.
    """
    try:
        position = np.array(_parse_position(row))
    except InputError:
        return True
    count = len(positions)
    summaries = np.array([positions.sum(0), positions.sum(0) / max(count, 1), [count, count]])
    matches_summary = (abs(summaries - position) < _SUMMARY_TOLERANCE).all(1).any()
    return bool(abs(position[1]) > 90 or matches_summary)


def read_positions(url: str) -> np.ndarray:
    """Read the table at `url` as an (n, 2) array of longitudes and latitudes, skipping empty and summary rows."""
    rows = read_rows(url, {"longitude": LONGITUDE_ALIASES, "latitude": LATITUDE_ALIASES})
    data_rows = [row for row in rows if not row.is_total]
    if empty_rows := [row for row in data_rows if not any(row.cells.values())]:
        log.warning("Skipped %d rows without a position, such as %s.", len(empty_rows), empty_rows[0].location)
    positions = np.reshape([_parse_position(row) for row in data_rows if any(row.cells.values())], (-1, 2))
    extra_positions = [_parse_position(row) for row in rows if row.is_total and not _is_summary_row(row, positions)]
    return np.vstack([positions, *extra_positions])
