"""Select the scenes and rows for the page, and encode them for its scripts."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from infra.spool import Spool
from shipscan_vessels.exports import format_timestamp
from shipscan_vessels.summary import SceneSummary

MAX_ROWS = 250_000  # A browser needs over a kilobyte of memory per row.
_SUMMARY_FIELDS = (
    *("scene", "status", "reason", "warning", "acquired", "sensor", "model", "ais", "turned_down"),
    *("scanned_km2", "cloud_km2", "land_km2", "no_data_km2", "scanned_share", "sea_clutter"),
    *("min_detectable_length_m", "pixel_m", "width", "height"),
)
SCENE_FIELDS = (*_SUMMARY_FIELDS, "corners")
_BATCH_SIZE = 4096


class SceneSelection(NamedTuple):
    """The scenes that the page includes."""

    scene_indices: np.ndarray  # The failed scenes, then the completed scenes, newest first.
    completed_names: list[str]
    has_detections: np.ndarray  # One flag for each of `completed_names`.
    bounds: np.ndarray  # (n, 4) west, south, east and north of the georeferenced scenes.

    @property
    def failed_count(self) -> int:
        return len(self.scene_indices) - len(self.completed_names)


def filter_rows(batches: Iterable[pa.Table], scene_names: Iterable[str]) -> Iterator[pa.Table]:
    """Yield the rows of each of `batches` whose `scene` is one of `scene_names`."""
    names = pa.array(scene_names, pa.string())
    return (batch.filter(pc.is_in(batch["scene"], names)) for batch in batches)


def compute_lonlat_grid(scene: SceneSummary) -> np.ndarray | None:
    """Return the scene's (side, side, 2) lattice, continuous at 180°. Return None if any point has no position."""
    if scene.lattice is None or not np.isfinite(scene.lattice).all():
        return None
    lonlat = scene.lattice[:, 2:].copy()
    central_longitude = lonlat[len(lonlat) // 2, 0]
    lonlat[:, 0] -= 360 * np.round((lonlat[:, 0] - central_longitude) / 360)
    side = round(len(lonlat) ** 0.5)
    return lonlat.reshape(side, side, 2)


def select_newest_scenes(scenes: Sequence[SceneSummary], detections: Iterable[pa.Table]) -> SceneSelection:
    """Select `scenes`, newest first, until their detections reach MAX_ROWS."""
    row_counts_by_scene = Counter(name for batch in detections for name in batch["scene"].to_pylist())
    names = []
    row_counts = np.zeros(len(scenes), int)
    is_failed = np.zeros(len(scenes), bool)
    dates = np.zeros(len(scenes), "S10")
    bounds = np.full((len(scenes), 4), np.nan)
    for index, scene in enumerate(scenes):
        names.append(scene.scene)
        row_counts[index] = row_counts_by_scene.pop(scene.scene, 0) if scene.status != "failed" else 0
        is_failed[index] = scene.status == "failed"
        dates[index] = (scene.acquired or "")[:10]
        if (grid := compute_lonlat_grid(scene)) is not None:
            bounds[index] = *grid.min((0, 1)), *grid.max((0, 1))
    order = np.lexsort((-np.arange(len(scenes)), row_counts > 0, dates, is_failed))[::-1]
    preceding_row_counts = np.cumsum(row_counts[order]) - row_counts[order]
    selected = order[preceding_row_counts < MAX_ROWS]
    completed = selected[~is_failed[selected]]
    return SceneSelection(
        scene_indices=selected,
        completed_names=[names[index] for index in completed],
        has_detections=row_counts[completed] > 0,
        bounds=bounds[selected][np.isfinite(bounds[selected, 0])],
    )


def to_scene_row(scene: SceneSummary) -> list[object]:
    """Return the values of SCENE_FIELDS."""
    grid = compute_lonlat_grid(scene)
    corners = None if grid is None else grid[:: len(grid) - 1, :: len(grid) - 1].round(6).ravel().tolist()
    return [*(getattr(scene, name) for name in _SUMMARY_FIELDS), corners]


def _iter_values(array: pa.Array) -> Iterator[object]:
    for start in range(0, len(array), _BATCH_SIZE):
        yield from array.slice(start, _BATCH_SIZE).to_pylist()


def _format_text(value: object) -> str:
    return format_timestamp(value) if isinstance(value, datetime.date) else str(value)


def _iter_numbers(chunks: Iterable[pa.Array]) -> Iterator[object]:
    for array in chunks:
        is_floating = pa.types.is_floating(array.type)
        yield from _iter_values(pc.if_else(pc.is_finite(array), array, None) if is_floating else array)


def _iter_dictionary_values(chunks: Iterable[pa.Array], attribute: str) -> Iterator[object]:
    """Yield the `dictionary` or the `indices` of a column, which is in memory only while it is consumed."""
    yield from _iter_values(getattr(pa.concat_arrays(chunks).dictionary_encode(), attribute))


def _encode_column(chunks: Sequence[pa.Array]) -> object:
    """Return None for an all-null column, a list for numbers and booleans, and a dictionary encoding for text."""
    data_type = next((array.type for array in chunks if array.null_count < len(array)), None)
    if data_type is None:
        return None
    if pa.types.is_floating(data_type) or pa.types.is_integer(data_type) or pa.types.is_boolean(data_type):
        return _iter_numbers(chunks)
    values = map(_format_text, _iter_dictionary_values(chunks, "dictionary"))
    return {"values": values, "codes": _iter_dictionary_values(chunks, "indices")}


def encode_columns(batches: Iterable[pa.Table]) -> dict[str, object]:
    """Encode the `batches` of one table for `createRows` in scripts/data.js."""
    row_count, columns = 0, defaultdict[str, Spool[pa.Array]](Spool)
    for batch in batches:
        row_count += len(batch)
        for name in batch.column_names:
            columns[name].append(batch[name].combine_chunks())
    return {"count": row_count, "columns": {name: _encode_column(chunks) for name, chunks in columns.items()}}
