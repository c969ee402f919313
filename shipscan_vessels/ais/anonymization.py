"""Remove the vessels outside the area of interest from an AIS cache, and keep only the evidence of AIS coverage."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from shipscan_vessels.ais.enrichment import build_search_windows
from shipscan_vessels.ais.matching import ImagingGeometry, predict_image_positions
from shipscan_vessels.ais.report_cache import CACHE_SCHEMA, load_cached_vessels
from shipscan_vessels.ais.reports import SearchWindow
from shipscan_vessels.summary import SceneSummary

_CELLS_PER_DEGREE = 20


def _build_coverage_markers(vessels: pd.DataFrame, window: SearchWindow) -> list[dict[str, object]]:
    """Return a stationary report for each grid cell with one of `vessels`. Its negative `mmsi` numbers the cell."""
    cells = np.unique((vessels[["lon", "lat"]].to_numpy(float) * _CELLS_PER_DEGREE).round().astype(int), axis=0)
    window_columns = dict(zip(("moment", "west", "south", "east", "north"), map(float, window), strict=True))
    markers = []
    for column, row in cells.tolist():
        cell_number = (row + 90 * _CELLS_PER_DEGREE) * 360 * _CELLS_PER_DEGREE + column % (360 * _CELLS_PER_DEGREE)
        position = {"lon": column / _CELLS_PER_DEGREE, "lat": row / _CELLS_PER_DEGREE}
        report = {"mmsi": -1 - cell_number, "t": window_columns["moment"], "sog": 0.0, "time_slack_s": 0.0}
        markers.append({"file": "", **window_columns, **position, **report})
    return markers


def anonymize_distant_vessels(cache: pa.Table, scenes: Sequence[SceneSummary]) -> pa.Table:
    """Replace each vessel in `cache` that is too far from the scanned area of `scenes` to match a detection.

    A coverage marker at the nearest multiple of 0.05 degrees takes its role in deciding `no_coverage`.
    """
    scenes = [scene for scene in scenes if build_search_windows([scene])]
    windows = build_search_windows(scenes)
    nearby_mmsis: set[int] = set()
    markers = cache.filter(pc.less(cache["mmsi"], 0)).to_pylist()
    for scene, window, vessels in zip(scenes, windows, load_cached_vessels(cache, windows), strict=True):
        vessels = vessels[vessels["mmsi"] > 0]
        if not len(vessels):
            continue
        imaging = ImagingGeometry(scene.time_slack_s, scene.kind == "radar", scene.radar_heading_deg)
        positions, max_distances_m = predict_image_positions(vessels, imaging)
        is_nearby = scene.compute_distance_to_area_m(positions) <= max_distances_m
        nearby_mmsis.update(vessels["mmsi"][is_nearby].tolist())
        markers += _build_coverage_markers(vessels[~is_nearby], window)
    unique_markers = {(row["moment"], row["west"], row["south"], row["mmsi"]): row for row in markers}
    nearby_reports = cache.filter(pc.is_in(cache["mmsi"], pa.array(nearby_mmsis, pa.int64())))
    cache = pa.concat_tables([nearby_reports, pa.Table.from_pylist(list(unique_markers.values()), CACHE_SCHEMA)])
    return cache.sort_by([(name, "ascending") for name in CACHE_SCHEMA.names])
