"""The stored AIS reports against which a detection was matched."""

from datetime import UTC, datetime
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from infra.io import storage, tables
from shipscan.store import files
from shipscan_vessels.ais.report_cache import CACHE_SCHEMA
from shipscan_vessels.ais.static_data import STATIC_COLUMNS
from shipscan_vessels.duplicates import SAME_PASS_S, to_cartesian
from shipscan_vessels.exports import format_timestamp
from shipscan_vessels.schema import get_float_columns
from shipscan_vessels.summary import SceneSummary

MAX_DISTANCE_M = 5000.0
# The header of each column of the cache in ais.csv, which --ais can read.
_HEADERS = {
    **{"mmsi": "MMSI", "t": "BaseDateTime", "lat": "LAT", "lon": "LON", "sog": "SOG", "cog": "COG"},
    **{"length": "Length", "name": "VesselName", "type": "VesselType", "imo": "IMO"},
}


def read_scene_reports(table_directory: str, scene: SceneSummary) -> pa.Table:
    """Return the cached reports of the pass of `scene` and all static data, without the coverage markers."""
    is_date = storage.get_name(table_directory).startswith("date=")
    output_directory = storage.get_parent(table_directory) if is_date else table_directory
    cache = files.read_ais_cache(output_directory, scene.acquired[:10]) if scene.acquired else None
    if cache is None or "T" not in str(scene.acquired):
        return CACHE_SCHEMA.empty_table()
    offset_s = pc.field("moment") - datetime.fromisoformat(str(scene.acquired)).timestamp()
    return cache.filter((pc.field("mmsi") > 0) & (offset_s.is_null() | (pc.abs(offset_s) <= SAME_PASS_S)))


def select_reports(cache: pa.Table, lon: float | None, lat: float | None, mmsi: int | None) -> list[dict[str, Any]]:
    """Return the reports of the vessel `mmsi`, and of each vessel that reported within `MAX_DISTANCE_M`."""
    offsets_m = to_cartesian(get_float_columns(cache, "lon", "lat")) - to_cartesian(np.array([[lon, lat]], float))
    nearby_mmsis = cache["mmsi"].filter(np.linalg.norm(offsets_m, axis=1) <= MAX_DISTANCE_M).to_pylist()
    rows = cache.filter(pc.is_in(cache["mmsi"], pa.array([*nearby_mmsis, mmsi], pa.int64()))).to_pylist()
    static_data = {(row["mmsi"], name): row[name] for row in rows for name in STATIC_COLUMNS if row[name] is not None}
    # Overlapping scenes and files repeat a report.
    reports = {(row["mmsi"], row["t"], row["lon"], row["lat"]): row for row in rows if row["moment"] is not None}
    return [
        row | {name: static_data.get((row["mmsi"], name)) for name in STATIC_COLUMNS if row[name] is None}
        for _, row in sorted(reports.items())
    ]


def encode_reports(reports: list[dict[str, Any]]) -> bytes:
    timed_reports = (report | {"t": format_timestamp(datetime.fromtimestamp(report["t"], UTC))} for report in reports)
    rows = ({header: report[name] for name, header in _HEADERS.items()} for report in timed_reports)
    return tables.encode_csv(list(_HEADERS.values()), rows)
