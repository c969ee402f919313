"""Add AIS status, identity and motion to detections, and list the AIS vessels that were not detected."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy.spatial import KDTree

from shipscan_vessels.ais.identity_columns import build_identity_columns, flag_length_mismatch
from shipscan_vessels.ais.matching import ImagingGeometry, match_detections, predict_image_positions
from shipscan_vessels.ais.reports import SearchWindow
from shipscan_vessels.ais.tracks import build_search_window
from shipscan_vessels.duplicates import to_cartesian
from shipscan_vessels.schema import UNDETECTED, build_table, get_float_columns, replace_columns
from shipscan_vessels.summary import SceneSummary

_SCENE_COVERAGE_DISTANCE_M = 5_000.0  # a scene has coverage if an AIS vessel is within this distance of it
_RADIO_RANGE_M = 50_000.0  # a detection in such a scene has coverage if an AIS vessel is within this distance
_MIN_MOVING_SPEED_KN = 1.0


def has_vessel_within(positions: np.ndarray, vessels: pd.DataFrame, max_distance_m: float) -> np.ndarray:
    """Return whether each of the (n, 2) lon/lat `positions` is within `max_distance_m` of one of `vessels`."""
    if not len(vessels) or not len(positions):
        return np.zeros(len(positions), bool)
    distances_m, _ = KDTree(to_cartesian(vessels[["lon", "lat"]].to_numpy(float))).query(to_cartesian(positions))
    return distances_m <= max_distance_m


def _get_unmatchable_reason(scene: SceneSummary) -> str | None:
    """Return the `ais` summary of a scene that cannot be matched to any AIS data, or None."""
    if scene.lattice is None:
        return "no coverage, as the scene has no georeferencing"
    if "T" not in (scene.acquired or ""):
        return "no coverage, as the scene has no time of day (give --acquired)"
    return None


def format_coverage_summary(matched_count: int, undetected_count: int) -> str:
    return f"{matched_count} matched, {undetected_count} in clear view and not detected"


def build_search_windows(scenes: Iterable[SceneSummary]) -> list[SearchWindow]:
    """Return the search window of each of `scenes` that has georeferencing and a time of day."""
    return [
        build_search_window(np.asarray(scene.lattice)[:, 2:], datetime.fromisoformat(str(scene.acquired)))
        for scene in scenes
        if not _get_unmatchable_reason(scene)
    ]


def _build_undetected_table(scene: SceneSummary, vessels: pd.DataFrame, pixels: np.ndarray) -> pa.Table:
    identity_columns = build_identity_columns(vessels)
    x, y = pixels.round(1).T
    columns = {
        "scene": scene.scene,
        "acquired": scene.acquired,
        **identity_columns,
        "name": identity_columns["ship_name"],
        "length_m": vessels["length"].to_numpy(float),
        "lon": vessels["lon"].to_numpy().round(6),
        "lat": vessels["lat"].to_numpy().round(6),
        "x": x,
        "y": y,
    }
    return build_table(columns, len(vessels), UNDETECTED)


def _add_identities(detections: pa.Table, row_indices: np.ndarray, vessels: pd.DataFrame) -> pa.Table:
    """Set the identity columns of `detections` at `row_indices` from `vessels`, which has one row per index."""
    measured_m = get_float_columns(detections, "length_m")[row_indices, 0]
    length_mismatch = flag_length_mismatch(measured_m, vessels["length"].to_numpy(float))
    columns = {}
    for name, values in (build_identity_columns(vessels) | {"length_mismatch": length_mismatch}).items():
        columns[name] = np.full(len(detections), None)
        columns[name][row_indices] = values
    return replace_columns(detections, **columns)


def _add_motion(detections: pa.Table, row_indices: np.ndarray, vessels: pd.DataFrame) -> pa.Table:
    """Replace wake-based motion at `row_indices` where `vessels` has a speed. A drifting vessel gets no heading."""
    velocities = vessels["velocity"].to_numpy(complex)
    speeds_kn, courses_deg = np.full((2, len(detections)), np.nan)
    speeds_kn[row_indices] = vessels["speed_kn"]
    courses_deg[row_indices] = np.where(velocities == 0, np.nan, np.angle(velocities, deg=True).round() % 360)
    is_moving = speeds_kn >= _MIN_MOVING_SPEED_KN
    ais_columns = {
        "moving": is_moving,
        "heading_deg": np.where(is_moving, courses_deg, np.nan),
        "speed_kn": speeds_kn.round(1),
        "motion_from": np.full(len(detections), "ais"),
    }
    has_speed = ~np.isnan(speeds_kn)
    merged_columns = {
        name: pc.if_else(has_speed, pa.array(values, from_pandas=True), detections[name].combine_chunks())
        for name, values in ais_columns.items()
    }
    return replace_columns(detections, **merged_columns)


def enrich_with_ais(
    detections: pa.Table,
    scenes: Sequence[SceneSummary],
    load_vessels: Callable[[list[SearchWindow]], list[pd.DataFrame]],
) -> tuple[pa.Table, list[SceneSummary], pa.Table]:
    """Match the `detections` of `scenes` to the vessels that `load_vessels` returns for each search window.

    Returns `detections` with `ais_status`, identity and motion; `scenes` with their `ais` summaries; and the table of
    AIS vessels that were in an observed area but not detected.
    """
    summaries = {scene.scene: _get_unmatchable_reason(scene) for scene in scenes}
    matchable_scenes = [scene for scene in scenes if not summaries[scene.scene]]
    measurements = get_float_columns(detections, "lon", "lat", "length_m", "axis_deg")
    rows_by_scene = detections.select(["scene"]).to_pandas().groupby("scene").indices
    statuses = np.full(len(detections), "no_coverage", object)
    undetected_tables = [UNDETECTED.empty_table()]
    matched_rows, matched_vessels = [], []
    for scene, vessels in zip(matchable_scenes, load_vessels(build_search_windows(matchable_scenes)), strict=True):
        imaging = ImagingGeometry(scene.time_slack_s, scene.kind == "radar", scene.radar_heading_deg)
        georef = scene.georef
        assert georef
        predicted_positions, _ = predict_image_positions(vessels, imaging)
        pixels = georef.to_pixels(predicted_positions)
        nearest_scene_positions = georef.to_lonlat(pixels.clip(0, (scene.width, scene.height)))
        if not has_vessel_within(nearest_scene_positions, vessels, _SCENE_COVERAGE_DISTANCE_M).any():
            summaries[scene.scene] = "no coverage, as no report is near in time and place"
            continue

        rows = rows_by_scene.get(scene.scene, np.zeros(0, int))
        has_coverage = has_vessel_within(measurements[rows, :2], vessels, _RADIO_RANGE_M)
        is_vessel = vessels["mmsi"].to_numpy() > 0  # the other rows are coverage markers: see `anonymization`
        vessels, pixels = vessels[is_vessel], pixels[is_vessel]
        vessel_indices = match_detections(measurements[rows], vessels, imaging)
        is_matched = vessel_indices >= 0
        statuses[rows[has_coverage]] = "unmatched"
        statuses[rows[is_matched]] = "matched"
        matched_rows.append(rows[is_matched])
        matched_vessels.append(vessels.iloc[vessel_indices[is_matched]])

        is_undetected = scene.is_observed_at(pixels) & ~np.isin(np.arange(len(vessels)), vessel_indices)
        if is_undetected.any():
            undetected_tables.append(_build_undetected_table(scene, vessels[is_undetected], pixels[is_undetected]))
        summaries[scene.scene] = format_coverage_summary(is_matched.sum(), is_undetected.sum())

    detections = replace_columns(detections, ais_status=statuses)
    if matched_rows:
        row_indices, vessels = np.concatenate(matched_rows), pd.concat(matched_vessels)
        detections = _add_identities(detections, row_indices, vessels)
        detections = _add_motion(detections, row_indices, vessels)
    summarised_scenes = [replace(scene, ais=summaries[scene.scene]) for scene in scenes]
    return detections, summarised_scenes, pa.concat_tables(undetected_tables)
