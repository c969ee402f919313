"""Stream AIS files of any size through DuckDB, keeping only a few reports per vessel near each scene."""

import logging
import math
import tempfile
import zlib
from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

import duckdb
import pandas as pd
import pyarrow as pa

from infra.errors import InputError, format_error
from infra.io.storage import File
from shipscan_vessels.ais.extents import Extent, to_datetime
from shipscan_vessels.ais.options import AisOptions
from shipscan_vessels.ais.readers.formats import iter_local_tables, open_layout
from shipscan_vessels.ais.readers.layout import COLUMNS_REMEDY, Layout
from shipscan_vessels.ais.readers.sql_parsing import NO_TIME_OF_DAY, build_parse_query
from shipscan_vessels.ais.readers.units import normalize_units
from shipscan_vessels.ais.static_data import (
    IS_BEACON_SQL,
    IS_NON_VESSEL_SQL,
    STATIC_COLUMNS,
    drop_fishing_gear,
    fill_static_data,
    merge_static_data,
)
from shipscan_vessels.duplicates import DAY_S

log = logging.getLogger("shipscan")
_REPORTS_PER_SIDE = 8  # before and after the scene; sufficient to detect an outlier even if reports are duplicated
# Reports are joined to search windows on a grid of time and position.
_TIME_BUCKET_S = 1800
_CELLS_PER_DEGREE = 4
_REMEDY_BY_PARSE_FAILURE = {
    "malformed": "Check that the separator is the same throughout, and that values which contain it are quoted.",
    "unreadable time": "Write times like 2024-03-31T10:25:00Z, or name another column with --ais-columns time=HEADER.",
    "no time of day": "Name the column that has it with --ais-columns time=HEADER.",
    "unreadable position": "Write positions in decimal degrees.",
    "position out of range": "Check that positions are degrees, and that latitude and longitude are not swapped.",
    "no MMSI": "Check that all nine digits were saved, or name another column with --ais-columns mmsi=HEADER.",
}
_DIGIT = r"\pN"
_DYNAMIC_COLUMNS = ["t", "lon", "lat", "sog", "cog"]
# These names, except `window`, are also stored columns of the report cache.
REPORT_DTYPES = {
    **dict.fromkeys(("window", "mmsi"), "int64"),
    **dict.fromkeys((*_DYNAMIC_COLUMNS, "length", "time_slack_s"), "float64"),
    **dict.fromkeys(("type", "name", "imo"), "object"),
}

# One pass over `parsed` gives one row per drop reason, window, MMSI and side of the window's time. `reason` is NULL for
# valid position reports, and `window` is NULL for those outside all windows.
_AGGREGATE_QUERY = f"""
WITH parsed AS ({{parse_query}}),
validated AS (SELECT *, CASE
    WHEN mmsi IS NULL AND lon IS NULL AND lat IS NULL AND NOT regexp_matches(coalesce(mmsi_text, ''), '{_DIGIT}')
        THEN 'empty'
    WHEN mmsi IS NULL OR mmsi <= 0 THEN 'no MMSI'
    WHEN {IS_BEACON_SQL} THEN 'distress beacon'
    WHEN {IS_NON_VESSEL_SQL} THEN 'not a vessel'
    WHEN lon IS NULL AND regexp_matches(lon_text, '{_DIGIT}') OR lat IS NULL AND regexp_matches(lat_text, '{_DIGIT}')
        THEN 'unreadable position'
    WHEN lon IS NULL OR lat IS NULL OR isnan(lon + lat) OR lat = 91 OR lon = 181 OR lon = 0 AND lat = 0
        THEN if(coalesce(name, type, imo, length::VARCHAR) IS NULL, 'position not available', 'static')
    WHEN NOT (abs(lat) <= 90 AND abs(lon) <= 180) THEN 'position out of range'
    WHEN t IS NULL THEN 'unreadable time'
    WHEN t = {NO_TIME_OF_DAY} THEN 'no time of day' END AS reason FROM parsed)
SELECT reason, cells.window, mmsi, t > cells.window_time AS is_after, count(*) AS count,
    min_by([t, lon, lat, coalesce(sog, 'nan'), coalesce(cog, 'nan')],
        abs(t - cells.window_time), {_REPORTS_PER_SIDE}) AS reports,
    min(t) FILTER (reason IS NULL) AS min_time, max(t) FILTER (reason IS NULL) AS max_time,
    min(lon) FILTER (reason IS NULL) AS west, min(lat) FILTER (reason IS NULL) AS south,
    max(lon) FILTER (reason IS NULL) AS east, max(lat) FILTER (reason IS NULL) AS north,
    max(length) AS length, max(type) AS type, max(name) AS name, max(imo) AS imo,
    any_value(CASE WHEN reason LIKE '%time%' THEN time_text WHEN reason = 'no MMSI' THEN mmsi_text
        WHEN reason IS NOT NULL THEN lat_text || ', ' || lon_text END) AS example
FROM validated LEFT JOIN cells ON cells.key = CASE WHEN reason IS NULL THEN
    (floor(t / {_TIME_BUCKET_S})::BIGINT * 1000 + floor((lat + 90) * {_CELLS_PER_DEGREE})::BIGINT) * 2000
    + floor((lon + 180) * {_CELLS_PER_DEGREE})::BIGINT END
GROUP BY ALL
"""


class SearchWindow(NamedTuple):
    """A scene's acquisition time in Unix seconds, and its padded bounds in degrees. `east` may exceed 180."""

    timestamp: float
    west: float
    south: float
    east: float
    north: float


class AisFileContents(NamedTuple):
    """The data extracted from one AIS file."""

    reports: pd.DataFrame  # reports inside the search windows; the column `window` is the window's index
    static_data: pd.DataFrame  # one row per MMSI in the file
    drop_counts: Counter[str]  # dropped rows, by reason
    extent: Extent  # of all position reports in the file

    @property
    def time_range(self) -> tuple[float, float]:
        """The Unix times of the first and last position report; infinite if there is none."""
        return (-math.inf, math.inf) if math.isnan(self.extent.start) else (self.extent.start, self.extent.end)


def _list_cell_indices(low: float, high: float, cells_per_unit: float) -> range:
    return range(math.floor(low * cells_per_unit), math.floor(high * cells_per_unit) + 1)


def _build_cell_table(windows: Sequence[SearchWindow], max_gap_s: float) -> pa.Table:
    """Return one row per window and grid cell that it intersects. `key` is computed as in `_AGGREGATE_QUERY`."""
    rows = [
        (window_index, timestamp, (bucket * 1000 + row) * 2000 + column % (360 * _CELLS_PER_DEGREE))
        for window_index, (timestamp, west, south, east, north) in enumerate(windows)
        for bucket in _list_cell_indices(timestamp - max_gap_s, timestamp + max_gap_s, 1 / _TIME_BUCKET_S)
        for row in _list_cell_indices(south + 90, north + 90, _CELLS_PER_DEGREE)
        for column in _list_cell_indices(west + 180, min(east + 180, west + 539), _CELLS_PER_DEGREE)
    ]
    schema = pa.schema({"window": pa.int64(), "window_time": pa.float64(), "key": pa.int64()})
    return pa.Table.from_arrays([[row[index] for row in rows] for index in range(len(schema))], schema=schema)


def _connect_database(temp_directory: str, cells: pa.Table) -> duckdb.DuckDBPyConnection:
    database = duckdb.connect(
        config={
            "autoinstall_known_extensions": "false",
            "memory_limit": "1GB",
            "temp_directory": temp_directory,
            "preserve_insertion_order": "false",
        }
    )
    database.execute("SET TimeZone = 'UTC'; SET enable_progress_bar = false")
    # DuckDB estimates that a stream is small, and would build the join's hash table from it instead of from `cells`.
    database.execute("SET disabled_optimizers = 'build_side_probe_side,join_order'")
    database.register("cell_rows", cells)
    database.execute("CREATE TABLE cells AS FROM cell_rows")
    return database


def _aggregate_table(
    database: duckdb.DuckDBPyConnection, layout: Layout, options: AisOptions, scene_dates: Collection[date]
) -> tuple[pd.DataFrame, Counter[str]]:
    """Return the result of `_AGGREGATE_QUERY`, and the number of dropped rows by reason."""
    schema = pa.schema(dict.fromkeys(layout.columns, pa.string()))
    drop_counts = Counter[str]()

    def run_query(sql: str) -> duckdb.DuckDBPyConnection:
        drop_counts.clear()
        reader = pa.RecordBatchReader.from_batches(schema, layout.iter_batches(drop_counts))
        # Register the C stream: given `reader` itself, DuckDB lets Arrow read ahead without a memory limit.
        database.register("source", reader.__arrow_c_stream__())
        return database.execute(sql)

    parse_query = build_parse_query(layout, options, scene_dates, run_query)
    groups = run_query(_AGGREGATE_QUERY.replace("{parse_query}", parse_query)).df()
    counts_by_reason = groups.groupby("reason")["count"].sum()
    drop_counts.update(counts_by_reason.drop(["empty", "static"], errors="ignore").to_dict())
    return groups, drop_counts


def _check_parse_failures(url: str, groups: pd.DataFrame, drop_counts: Counter[str]) -> None:
    """Raise `InputError` if the table has more unparseable rows than valid position reports."""
    failure_count = sum(drop_counts[reason] for reason in _REMEDY_BY_PARSE_FAILURE)
    valid_count = groups["count"][groups["reason"].isna()].sum()
    if failure_count <= valid_count:
        return
    reason = max(_REMEDY_BY_PARSE_FAILURE, key=drop_counts.__getitem__)
    examples = groups["example"][groups["reason"] == reason].dropna()
    example = f", such as {min(examples)[:60]!r}" if len(examples) else ""
    raise InputError(
        f"{url}: most rows cannot be used ({reason}: {drop_counts[reason]:,}{example}). "
        f"{_REMEDY_BY_PARSE_FAILURE[reason]}"
    )


def _extract_reports(groups: pd.DataFrame, layout: Layout, window_times: pd.Series) -> list[pd.DataFrame]:
    """Return the reports in `groups` that are inside a window, as one table per day."""
    reports = groups.dropna(subset="window").explode("reports", ignore_index=True)
    reports[_DYNAMIC_COLUMNS] = pd.DataFrame(reports["reports"].tolist(), columns=_DYNAMIC_COLUMNS, dtype=float)
    # Units are inferred per day, so that a day's result does not depend on which other days are read with it.
    days = reports.groupby(reports["window"].map(window_times) // DAY_S)
    return [normalize_units(day_reports, layout)[list(REPORT_DTYPES)] for _, day_reports in days]


def _compute_extent(groups: pd.DataFrame) -> Extent:
    start, west, south = groups[["min_time", "west", "south"]].astype(float).min()
    end, east, north = groups[["max_time", "east", "north"]].astype(float).max()
    return Extent(start, end, west, south, east, north)


def concatenate_reports(tables: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """Concatenate `tables`, which may be empty, into one table with `REPORT_DTYPES`."""
    empty_table = pd.DataFrame(columns=list(REPORT_DTYPES))
    return pd.concat([table.astype(REPORT_DTYPES) for table in (empty_table, *tables)], ignore_index=True)


def read_ais_file(file: File, windows: Sequence[SearchWindow], options: AisOptions) -> AisFileContents:
    """Read every table in `file`, keeping the reports within `options.max_gap_minutes` of `windows`."""
    window_times = pd.Series([window.timestamp for window in windows], dtype=float)
    max_gap_s = options.max_gap_minutes * 60
    report_tables = []
    static_data = concatenate_reports([])
    drop_counts = Counter[str]()
    scene_dates = {to_datetime(window.timestamp).date() for window in windows}
    extents = []
    try:
        with (
            tempfile.TemporaryDirectory() as temp_directory,
            _connect_database(temp_directory, _build_cell_table(windows, max_gap_s)) as database,
        ):
            for url, path in iter_local_tables(file, Path(temp_directory)):
                layout = open_layout(url, path, options.column_overrides, bool(options.time))
                groups, table_drop_counts = _aggregate_table(database, layout, options, scene_dates)
                if layout.has_positions:
                    _check_parse_failures(url, groups, table_drop_counts)
                else:
                    log.warning("%s has no positions, so only its names and lengths are used. %s", url, COLUMNS_REMEDY)
                report_tables += _extract_reports(groups, layout, window_times)
                static_rows = groups[["mmsi", *STATIC_COLUMNS]].dropna(subset="mmsi").sort_values(STATIC_COLUMNS)
                static_data = merge_static_data(static_data, static_rows)
                drop_counts.update(table_drop_counts)
                extents.append(_compute_extent(groups))
    except (duckdb.Error, pa.ArrowException, OSError, EOFError, UnicodeError, zlib.error) as error:
        cause = str(error).partition("\n")[0]
        raise InputError(
            f"{file.url} cannot be read ({cause}). Check that it is complete and that "
            f"{tempfile.gettempdir()} has free space, or split it into smaller files."
        ) from None
    reports = concatenate_reports(report_tables)
    is_within_gap = abs(reports["t"] - reports["window"].map(window_times)) <= max_gap_s
    return AisFileContents(reports[is_within_gap], static_data, drop_counts, Extent.merge(extents))


def read_reports(
    windows: Sequence[SearchWindow], options: AisOptions, unreadable: dict[str, str] | None = None
) -> tuple[pd.DataFrame, Counter[str]]:
    """Return the vessel reports in `windows` from all files of `options`, and the number of dropped rows by reason.

    If `unreadable` is given, the error of an unreadable file is stored there by URL instead of being raised, unless
    every file is unreadable.
    """
    files = options.list_files()
    report_tables = []
    static_data = concatenate_reports([])
    drop_counts = Counter[str]()
    for file in files:
        try:
            contents = read_ais_file(file, windows, options)
        except InputError as error:
            if unreadable is None or len(unreadable) == len(files) - 1:
                raise
            unreadable[file.url] = format_error(error)
            continue
        report_tables.append(contents.reports)
        static_data = merge_static_data(static_data, contents.static_data)
        drop_counts.update(contents.drop_counts)
    reports = fill_static_data(concatenate_reports(report_tables), static_data)
    return drop_fishing_gear(reports, drop_counts), drop_counts
