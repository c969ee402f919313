"""The detections table: its schema, and the columns that are computed from boxes in source pixels."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pyarrow as pa

from shipscan_scenes.geo import coastline
from shipscan_scenes.geo.georef import GEOD
from shipscan_scenes.scene import Scene

CORNER_COLUMNS = [f"{axis}{corner}" for corner in "1234" for axis in "xy"]
NEAR_SHORE_M = 200.0
_BATCH_SIZE = 2048
SCHEMA = pa.schema(
    {
        "id": pa.string(),
        "scene": pa.string(),
        "score": pa.float64(),
        "verifier_score": pa.float64(),
        "vessel_class": pa.string(),
        **dict.fromkeys((*CORNER_COLUMNS, "lon", "lat", "length_m", "width_m", "axis_deg"), pa.float64()),
        "moving": pa.bool_(),
        "heading_deg": pa.float64(),
        "speed_kn": pa.float64(),
        "motion_from": pa.string(),
        "acquired": pa.timestamp("us", "UTC"),
        "model": pa.string(),
        "near_shore": pa.bool_(),
        "shore_distance_m": pa.float64(),
        "duplicate_of": pa.string(),
        "persistent": pa.bool_(),
        "first_seen": pa.date32(),
        "change": pa.string(),
        "encounter_id": pa.string(),
        "ais_status": pa.string(),
        "mmsi": pa.int64(),
        "ship_name": pa.string(),
        "ship_type": pa.string(),
        "imo": pa.int64(),
        "flag": pa.string(),
        "length_mismatch": pa.bool_(),
        "geometry": pa.binary(),
    }
)
# AIS vessels that were in an observed area and were not detected. x and y are in source pixels.
UNDETECTED = pa.schema(
    {
        "scene": pa.string(),
        "acquired": pa.string(),
        "mmsi": pa.int64(),
        "name": pa.string(),
        "ship_type": pa.string(),
        "imo": pa.int64(),
        "flag": pa.string(),
        **dict.fromkeys(("length_m", "lon", "lat", "x", "y"), pa.float64()),
    }
)


def build_table(columns: Mapping[str, Any], row_count: int, schema: pa.Schema = SCHEMA) -> pa.Table:
    """Build a table from arrays, lists and scalars. A scalar is repeated. Missing columns and NaN become null."""

    def build_column(field: pa.Field) -> pa.Array:
        value = columns.get(field.name)
        if isinstance(value, np.ndarray | list):
            return pa.array(value, field.type, from_pandas=True)
        return pa.repeat(pa.scalar(value, field.type), row_count)

    return pa.Table.from_arrays([build_column(field) for field in schema], schema=schema)


def conform_to_schema(table: pa.Table, schema: pa.Schema) -> pa.Table:
    """Return `table` with the columns of `schema`. Columns that it lacks are null."""
    if table.column_names == schema.names:
        return table
    return pa.concat_tables([schema.empty_table(), table], promote_options="default").select(schema.names)


def replace_columns(table: pa.Table, **columns: Any) -> pa.Table:
    """Return `table` with new values in the named `columns`, cast to their existing types."""
    for name, values in columns.items():
        field = table.schema.field(name)
        column = values if isinstance(values, pa.Array | pa.ChunkedArray) else pa.array(values, field.type)
        table = table.set_column(table.schema.get_field_index(name), field, column.cast(field.type))
    return table


def get_float_columns(table: pa.Table, *names: str) -> np.ndarray:
    """Return the named columns as a (rows, columns) float array, with NaN for null."""
    return np.column_stack([table[name].to_numpy() for name in names]).astype(float)


def split_into_batches(table: pa.Table) -> list[pa.RecordBatch]:
    """Split `table` into zero-copy batches. As Python objects, all rows would need far more memory than the table."""
    return table.to_batches(_BATCH_SIZE)


def get_quads(table: pa.Table) -> np.ndarray:
    """Return the corner columns as (rows, 4, 2) quads in source pixels."""
    return get_float_columns(table, *CORNER_COLUMNS).reshape(-1, 4, 2)


def _compute_size_columns(quads_m: np.ndarray) -> dict[str, np.ndarray]:
    """Return the length, width and axis of (n, 4, 2) quads in metres east and north.

    Non-square pixels shear a box, so the width is computed as area over length.
    """
    first_axis = quads_m[:, [1, 2]].mean(1) - quads_m[:, [0, 3]].mean(1)
    second_axis = quads_m[:, [2, 3]].mean(1) - quads_m[:, [0, 1]].mean(1)
    is_first_longer = np.hypot(*first_axis.T) >= np.hypot(*second_axis.T)
    long_axis = np.where(is_first_longer[:, None], first_axis, second_axis)
    length = np.hypot(*long_axis.T)
    area = abs(first_axis[:, 0] * second_axis[:, 1] - first_axis[:, 1] * second_axis[:, 0])
    axis_deg = np.degrees(np.arctan2(*long_axis.T)).round(2) % 180
    return {"length_m": length.round(2), "width_m": (area / length).round(2), "axis_deg": axis_deg}


def _compute_offsets_m(centres: np.ndarray, corners: np.ndarray) -> np.ndarray:
    """Return the metres east and north from (n, 2) `centres` to their (n, 4, 2) `corners`, both given in degrees."""
    origins = np.broadcast_to(centres[:, None], corners.shape)
    azimuth, _, distance = GEOD.inv(*origins.reshape(-1, 2).T, *corners.reshape(-1, 2).T)
    directions = np.column_stack([np.sin(np.radians(azimuth)), np.cos(np.radians(azimuth))])
    return (distance[:, None] * directions).reshape(corners.shape)


def compute_location_columns(scene: Scene, quads: np.ndarray) -> dict[str, Any]:
    """Return the corner, position, size and geometry columns for (n, 4, 2) `quads` in source pixels."""
    columns: dict[str, Any] = dict(zip(CORNER_COLUMNS, quads.reshape(-1, 8).T.round(2), strict=True))
    if not scene.georef or not len(quads):
        size_columns = _compute_size_columns(quads * scene.declared_gsd) if scene.declared_gsd else {}
        return columns | size_columns | {"axis_deg": None}
    from shipscan_scenes.geo.areas import encode_polygons_wkb

    pixels = np.concatenate([quads.mean(1, keepdims=True), quads], 1)  # The centre, then the four corners.
    lonlat = scene.georef.to_lonlat(pixels)
    inland_distance_m = coastline.compute_inland_distance(lonlat[:, 0])
    if scene.terrain_georef:
        # Lakes count as land here, because they lie at terrain height and not at sea level.
        is_on_terrain = coastline.compute_inland_distance(lonlat[:, 0], lakes=False) > NEAR_SHORE_M
        lonlat[is_on_terrain] = scene.terrain_georef.to_lonlat(pixels[is_on_terrain])
    lonlat[~np.isfinite(lonlat).all((1, 2))] = np.nan
    centres, corners = lonlat[:, 0], lonlat[:, 1:]
    return {
        **columns,
        **_compute_size_columns(_compute_offsets_m(centres, corners)),
        "lon": centres[:, 0].round(7),
        "lat": centres[:, 1].round(7),
        "near_shore": inland_distance_m > -NEAR_SHORE_M,
        "geometry": encode_polygons_wkb(corners.round(7)),
    }


def compute_motion_columns(scene: Scene, centres: np.ndarray, moving: np.ndarray, bows: np.ndarray) -> dict[str, Any]:
    """Return the motion columns. `moving` is 1, 0 or NaN (unknown). `bows` lie ahead of `centres`, in source pixels."""
    is_known = ~np.isnan(moving)
    is_moving = moving == 1
    heading_deg = np.full(len(moving), np.nan)
    if scene.georef and is_moving.any():
        centre_lonlat = scene.georef.to_lonlat(centres[is_moving])
        bow_lonlat = scene.georef.to_lonlat(bows[is_moving])
        heading_deg[is_moving] = np.round(GEOD.inv(*centre_lonlat.T, *bow_lonlat.T)[0]) % 360
    return {
        "moving": np.where(is_known, is_moving.astype(object), np.array(None)),
        "heading_deg": heading_deg,
        "motion_from": np.where(is_known, np.array("wake", object), np.array(None)),
    }
