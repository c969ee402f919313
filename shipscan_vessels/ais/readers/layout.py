"""Map the columns of an AIS table to canonical keys such as `mmsi`, `time` and `sog`."""

import contextlib
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from infra.errors import InputError
from infra.io.tables import LATITUDE_ALIASES, LONGITUDE_ALIASES, find_columns, normalize_column_name
from shipscan_vessels.ais.readers.text_table import TextTable

# The accepted column names for each key, in order of precedence.
COLUMN_ALIASES = {
    "mmsi": ("mmsi", "ssvid", "user_id", "mmsi_number", "vessel_mmsi", "ship_mmsi", "source_mmsi"),
    "lon": LONGITUDE_ALIASES,
    "lat": LATITUDE_ALIASES,
    # The time of the position fix precedes the time of ingestion, which may be hours later.
    "time": (
        *("base_date_time", "dt_pos_utc", "ts_pos_utc", "position_timestamp", "position_updated_at", "position_time"),
        *("position_datetime", "last_position_utc", "movement_date_time", "timestamp_utc", "datetime_utc", "time_utc"),
        *("timestamp", "datetime", "tstamp", "msg_time", "msg_timestamp", "timestamp_external", "tagblock_timestamp"),
        *("utc_time", "utc", "rx_time", "received", "received_at", "unix_time", "epoch", "time", "ts", "t", "date"),
        "log_time",
    ),
    "day": ("date", "date_utc"),
    "sog": ("sog", "speed_over_ground", "speed_knots", "speed_kn", "speed_kts", "sog_knots", "sog_kn", "speed"),
    "cog": ("cog", "course_over_ground", "course", "course_deg", "cog_deg"),
    "length": ("length", "length_m", "ship_length", "vessel_length", "loa"),
    "bow": ("to_bow", "dim_bow", "dimension_to_bow", "dim_a", "dimension_a", "size_a", "a"),
    "stern": ("to_stern", "dim_stern", "dimension_to_stern", "dim_b", "dimension_b", "size_b", "b"),
    "type": ("vessel_type", "ship_type", "ship_and_cargo_type", "type"),
    "name": ("vessel_name", "name", "ship_name"),
    "imo": ("imo", "imo_number", "imo_nr"),
    "station": ("type_of_mobile",),
    "message": ("message_type", "msg_type", "message_nr"),
    "geometry": ("geometry",),
}
STATIC_KEYS = ("length", "bow", "stern", "type", "name", "imo")
COLUMNS_REMEDY = "Name the file's columns with --ais-columns, such as mmsi=ship_id,time=seen,lon=x,lat=y."
SEGMENT_ID_PATTERN = r"^\d+-\d{4}-\d\d-\d\d"  # Global Fishing Watch's `seg_id`: the MMSI and a start time
_GRID_COLUMNS = ("cell_ll_lat", "time_range")  # of Global Fishing Watch's effort and presence reports
_SAMPLE_ROW_COUNT = 1000
_SECOND_OF_MINUTE_PATTERN = re.compile(r"\d\d?([.,]0+)?")
_TIME_OF_DAY_PATTERN = re.compile(r"\d\d?:\d\d(?!.*\d{4})")
_TIMESTAMP_PATTERN = re.compile(
    r"\d[-/. ]\w+[-/., ]+\d+[T, ]+\d\d?:\d\d|^1[2-9]\d{8}(\d{3}|\.\d+)?$|^20\d{6}[T_]?\d{6}Z?$"
)
_UTC_OFFSET_PATTERN = re.compile(r"(?i):\d\d.*(z|utc|gmt|[+-]\d\d:?\d\d)$")
_LOCAL_TIME_NAME_PATTERN = re.compile(
    r"(?i)[(\[].*\b(local|lt|[cem]es?[tz]|[ecmp][sd]t|[bij]st|(utc|gmt) ?[+-] ?0?[1-9]\d?)\b"
)
_UNRELATED_TIME_NAME_PATTERN = re.compile(r"(?i)(?<![a-z])(eta|etd|id)(?![a-z])|arriv|depart|last_?port|static")


class Layout(NamedTuple):
    """A table, and the indices of its columns for each key of `COLUMN_ALIASES` that it has."""

    table: TextTable
    columns: dict[str, list[int]]  # with several indices, each row uses the first non-empty value

    @property
    def has_positions(self) -> bool:
        return "lon" in self.columns and "lat" in self.columns

    def get_column_name(self, key: str) -> str:
        """Return the table's name for the column `key`, or "" if there is none."""
        return self.table.column_names[self.columns[key][0]].strip() if key in self.columns else ""

    def has_columns(self, *aliases: str) -> bool:
        return all(find_columns(self.table.column_names, alias) for alias in aliases)

    def has_raw_units(self) -> bool:
        """Return whether values are the unscaled integers of the AIS message, as in AISHub's default format."""
        if not self.has_positions or not self.has_columns("navstat"):
            return False
        magnitudes = [value.lstrip("-") for value in self.sample_values("lat")]
        return all(map(str.isdecimal, magnitudes)) and any(int(value) > 91 for value in magnitudes)

    def iter_batches(self, drop_counts: Counter[str]) -> Iterator[pa.RecordBatch]:
        """Stream the table with one string column per key, counting unparseable rows in `drop_counts`."""
        all_indices = sorted({index for indices in self.columns.values() for index in indices})
        for arrays in self.table.read_columns(all_indices, drop_counts):
            array_by_index = dict(zip(all_indices, arrays, strict=True))
            yield pa.record_batch(
                {key: _merge_columns([array_by_index[i] for i in indices]) for key, indices in self.columns.items()}
            )

    def sample_values(self, key: str) -> list[str]:
        """Return the first non-empty values of the column `key`."""
        return _sample_columns(self.table, self.columns[key])


def _merge_columns(arrays: list[pa.Array]) -> pa.Array:
    """Return, for each row, the first value in `arrays` that is neither null nor empty."""
    first, *others = arrays
    if not others:
        return first
    return pc.if_else(pc.not_equal(first, "").fill_null(False), first, _merge_columns(others))


def _sample_columns(table: TextTable, column_indices: list[int]) -> list[str]:
    batch = next(Layout(table, {"value": column_indices}).iter_batches(Counter()), None)
    values = batch["value"].drop_null()[:_SAMPLE_ROW_COUNT].to_pylist() if batch else []
    return [value.strip() for value in values if value.strip()]


def resolve_aliases(column_overrides: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    """Return `COLUMN_ALIASES` with `column_overrides` applied. An overridden name is removed from all other keys."""
    if unknown_keys := set(column_overrides) - set(COLUMN_ALIASES):
        raise InputError(
            f"--ais-columns has unknown keys: {', '.join(sorted(unknown_keys))}. "
            f"Choose from {', '.join(COLUMN_ALIASES)}."
        )
    overridden_names = {normalize_column_name(name) for name in column_overrides.values()}
    remaining_aliases = {
        key: tuple(alias for alias in aliases if normalize_column_name(alias) not in overridden_names)
        for key, aliases in COLUMN_ALIASES.items()
    }
    return remaining_aliases | {key: (name,) for key, name in column_overrides.items()}


def _find_time_columns(table: TextTable, aliases: tuple[str, ...]) -> list[int]:
    """Return the columns of the first alias that has usable times, or else of the first that is empty.

    The `timestamp` field of a raw AIS message is only the second of the minute, so such a column is skipped.
    """
    empty_indices: list[int] = []
    for indices in filter(None, (find_columns(table.column_names, alias) for alias in aliases)):
        column_name = table.column_names[indices[0]].strip()
        values = _sample_columns(table, indices)
        if not values:
            empty_indices = empty_indices or indices
        elif _LOCAL_TIME_NAME_PATTERN.search(column_name) and not _UTC_OFFSET_PATTERN.search(values[0]):
            raise InputError(
                f"{table.url}: {column_name!r} is not in UTC. Convert it, add its offset to each time, or "
                "name another column with --ais-columns time=HEADER."
            )
        elif not all(map(_SECOND_OF_MINUTE_PATTERN.fullmatch, values)):
            return indices
    return empty_indices


def _detect_time_column_names(table: TextTable) -> tuple[str, ...]:
    """Return the name of the column whose values are timestamps, if there is one.

    Without this check, a time column with an unknown name would be ignored and every report would get `--ais-time`.
    """
    column_names = []
    for index, name in enumerate(table.column_names):
        if _UNRELATED_TIME_NAME_PATTERN.search(name):
            continue
        with contextlib.suppress(pa.ArrowException):  # raised for a Parquet type that cannot be cast to string
            values = _sample_columns(table, [index])
            if values and all(map(_TIMESTAMP_PATTERN.search, values)):
                column_names.append(name)
    if len(column_names) > 1:
        choices = " or ".join(map(repr, column_names))
        raise InputError(f"{table.url}: the time column may be {choices}. Select one with --ais-columns time=HEADER.")
    return tuple(column_names)


def check_position_columns(layout: Layout) -> None:
    """Raise `InputError` if `layout` lacks a longitude or latitude column."""
    if missing_keys := [key for key in ("lon", "lat") if key not in layout.columns]:
        raise InputError(f"{layout.table.url} has no column for {' or '.join(missing_keys)}. {COLUMNS_REMEDY}")


def infer_layout(table: TextTable, column_overrides: Mapping[str, str], has_default_time: bool) -> Layout:
    """Identify the columns of `table`. `column_overrides` maps keys to the column names from `--ais-columns`.

    The time column is optional if `has_default_time`. Positions are optional if the table has only static data.
    """
    aliases = resolve_aliases(column_overrides)
    columns = {}
    for key, key_aliases in aliases.items():
        matches = (find_columns(table.column_names, alias) for alias in key_aliases)
        if indices := next(filter(None, matches), None):
            columns[key] = indices
    columns.pop("geometry", None)  # the Parquet reader exposes it as `x` and `y`
    if any(find_columns(table.column_names, name) for name in _GRID_COLUMNS) and "time" not in column_overrides:
        raise InputError(
            f"{table.url} has hours of activity per grid cell, which are too coarse to match a detection. "
            "Download vessel tracks instead."
        )
    if "mmsi" not in columns and (indices := find_columns(table.column_names, "seg_id")):
        segment_ids = _sample_columns(table, indices)
        if segment_ids and re.match(SEGMENT_ID_PATTERN, segment_ids[0]):
            columns["mmsi"] = indices
    if "mmsi" not in columns:
        raise InputError(f"{table.url} has no MMSI column, so its vessels cannot be identified. {COLUMNS_REMEDY}")
    if columns.keys() & STATIC_KEYS and not columns.keys() & {"lon", "lat", "sog", "cog"}:
        return Layout(table, {key: columns[key] for key in ("mmsi", *STATIC_KEYS) if key in columns})
    layout = Layout(table, columns)
    check_position_columns(layout)
    if missing_names := [name for key, name in column_overrides.items() if key not in columns and key != "geometry"]:
        raise InputError(f"{table.url} has no column {missing_names[0]!r}. Correct --ais-columns.")

    time_indices = _find_time_columns(table, aliases["time"])
    time_indices = time_indices or _find_time_columns(table, _detect_time_column_names(table))
    if not time_indices and not has_default_time:
        skipped_name = layout.get_column_name("time")
        detail = f" ({skipped_name!r} is only the second of the minute)" if skipped_name else ""
        raise InputError(
            f"{table.url} has no time column{detail}. Set its time with --ais-time, or name a column with "
            "--ais-columns time=HEADER."
        )
    columns["time"] = time_indices
    time_values = _sample_columns(table, time_indices) if time_indices else []
    if not (time_values and _TIME_OF_DAY_PATTERN.match(time_values[0])):
        columns.pop("day", None)  # the date column is used only to complete a time of day
    return Layout(table, {key: indices for key, indices in columns.items() if indices})
