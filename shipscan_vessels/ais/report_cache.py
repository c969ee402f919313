"""The table of AIS reports around one date's scenes. An archive stores it, so that the AIS files can be deleted."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date

import numpy as np
import pandas as pd
import pyarrow as pa

from shipscan_vessels.ais.reports import REPORT_DTYPES, AisFileContents, SearchWindow, concatenate_reports
from shipscan_vessels.ais.static_data import drop_fishing_gear, fill_static_data, merge_static_data
from shipscan_vessels.ais.tracks import SCENE_MARGIN_DEG, interpolate_vessels
from shipscan_vessels.duplicates import DAY_S, SAME_PASS_S

# The stored names of the fields of `SearchWindow`, in order.
_WINDOW_TIME_COLUMN = "moment"
_WINDOW_COLUMNS = [_WINDOW_TIME_COLUMN, "west", "south", "east", "north"]
_CLOCK_NOTE_KEY = b"clock_offset"  # in the schema metadata
# A row whose window columns are null contains only static data.
CACHE_SCHEMA = pa.schema(
    {
        "file": pa.string(),
        **dict.fromkeys(_WINDOW_COLUMNS, pa.float64()),
        "mmsi": pa.int64(),
        **dict.fromkeys(("t", "lon", "lat", "sog", "cog", "length", "time_slack_s"), pa.float64()),
        **dict.fromkeys(("type", "name", "imo"), pa.string()),
    }
)


def _to_cache_table(rows: pd.DataFrame, file_key: str) -> pa.Table:
    string_dtypes = {field.name: object for field in CACHE_SCHEMA if field.type == pa.string()}
    rows = rows.assign(file=file_key).reindex(columns=CACHE_SCHEMA.names).astype(string_dtypes)
    return pa.Table.from_pandas(rows, CACHE_SCHEMA, preserve_index=False).replace_schema_metadata()


def select_date(contents: AisFileContents, windows: Sequence[SearchWindow], day: date) -> AisFileContents:
    """Return `contents` with only the reports for the `windows` on `day`, each joined to its window's columns."""
    window_table = pd.DataFrame([tuple(window) for window in windows], columns=_WINDOW_COLUMNS, dtype=float)
    reports = contents.reports.join(window_table, on="window")
    is_on_day = reports[_WINDOW_TIME_COLUMN] // DAY_S == (day - date(1970, 1, 1)).days
    return contents._replace(reports=reports[is_on_day])


def update_cache(cache: pa.Table | None, files: Mapping[str, AisFileContents]) -> pa.Table:
    """Return `cache` with the contents of `files`, which maps file keys to results of `select_date`.

    A file replaces its cached rows only within its current time range, because a file such as `latest.csv` is
    overwritten with other days.
    """
    cache = CACHE_SCHEMA.empty_table() if cache is None else cache
    cached_rows = cache.to_pandas()
    window_times = cached_rows[_WINDOW_TIME_COLUMN]
    keep_mask = np.ones(len(cache), bool)
    for file_key, contents in files.items():
        is_covered = window_times.between(*contents.time_range)
        is_covered |= window_times.isin(contents.reports[_WINDOW_TIME_COLUMN])
        has_new_static_data = window_times.isna() & cached_rows["mmsi"].isin(contents.static_data["mmsi"])
        is_superseded = (cached_rows["file"] == file_key) & (is_covered | has_new_static_data)
        keep_mask &= ~is_superseded.to_numpy()
    tables = [cache.filter(keep_mask)]
    tables += [_to_cache_table(contents.reports, file_key) for file_key, contents in files.items()]
    cached_mmsis = pa.concat_tables(tables)["mmsi"].to_numpy()
    for file_key, contents in files.items():
        is_relevant = contents.static_data["mmsi"].isin(cached_mmsis)
        tables.append(_to_cache_table(contents.static_data[is_relevant], file_key))
    return pa.concat_tables(tables).sort_by([(name, "ascending") for name in CACHE_SCHEMA.names])


def get_clock_note(cache: pa.Table | None) -> str:
    """Return the description of the clock offset that kept the date's AIS files out of `cache`, or ""."""
    metadata = {} if cache is None else cache.schema.metadata or {}
    return str(metadata.get(_CLOCK_NOTE_KEY, b"").decode())


def set_clock_note(cache: pa.Table, note: str) -> pa.Table:
    return cache.replace_schema_metadata({_CLOCK_NOTE_KEY: note} if note else None)


def _find_covering_windows(cached_windows: np.ndarray, window: SearchWindow) -> np.ndarray:
    """Return the indices of the (n, 5) `cached_windows` that cover `window`.

    The comparison has a tolerance, because a redelivered scene may have a slightly different extent.
    """
    delta_time_s, delta_west, delta_south, delta_east, delta_north = (cached_windows - window).T
    uncovered_deg = np.max([delta_west, delta_south, -delta_east, -delta_north], axis=0)
    return np.flatnonzero((abs(delta_time_s) <= SAME_PASS_S) & (uncovered_deg <= SCENE_MARGIN_DEG / 2))


def load_cached_vessels(cache: pa.Table, windows: Sequence[SearchWindow]) -> list[pd.DataFrame]:
    """Return the result of `interpolate_vessels` for the reports in `cache` that cover `windows`."""
    cached_rows = cache.to_pandas()
    is_static = cached_rows[_WINDOW_TIME_COLUMN].isna()
    rows_by_window = cached_rows[~is_static].reset_index().groupby(_WINDOW_COLUMNS)["index"].agg(list).to_dict()
    cached_windows = np.reshape(list(rows_by_window), (-1, len(_WINDOW_COLUMNS)))
    row_groups = list(rows_by_window.values())
    row_indices, window_indices = [], []
    for window_index, window in enumerate(windows):
        for cached_index in _find_covering_windows(cached_windows, window):
            row_indices += row_groups[cached_index]
            window_indices += [window_index] * len(row_groups[cached_index])
    reports = concatenate_reports([cached_rows.iloc[row_indices].assign(window=window_indices)[list(REPORT_DTYPES)]])
    reports = fill_static_data(reports, merge_static_data(cached_rows[is_static]))
    drop_counts = Counter[str]()
    return interpolate_vessels(drop_fishing_gear(reports, drop_counts), drop_counts, windows)
