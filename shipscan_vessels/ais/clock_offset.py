"""Detect AIS times that differ from the scenes' by whole or half hours, as local times without a UTC offset do."""

from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from shipscan_vessels.ais.enrichment import build_search_windows
from shipscan_vessels.ais.matching import ImagingGeometry, match_detections, predict_image_positions
from shipscan_vessels.ais.reports import SearchWindow
from shipscan_vessels.schema import get_float_columns, replace_columns
from shipscan_vessels.summary import SceneSummary

VesselLoader = Callable[[list[SearchWindow]], list[pd.DataFrame]]
_TRIAL_OFFSETS_H = [half_hours / 2 for half_hours in range(-28, 29) if half_hours]
_MAX_TESTED_SCENES = 5
_MIN_SPEED_KN = 2.0  # a slower vessel matches at any offset, so it is no evidence
_MIN_MATCH_RATIO = 3  # of the best offset's match count to that of any other offset, which estimates chance


def _match_moving_vessels(scene: SceneSummary, measurements: np.ndarray, vessels: pd.DataFrame) -> tuple[int, int]:
    """Return the number of moving `vessels` that match `measurements`, and of those that `scene` observed."""
    vessels = vessels[vessels["mmsi"] > 0]
    if not len(vessels):
        return 0, 0
    assert scene.georef
    imaging = ImagingGeometry(scene.time_slack_s, scene.kind == "radar", scene.radar_heading_deg)
    is_moving = vessels["speed_kn"].to_numpy(float) >= _MIN_SPEED_KN
    vessel_indices = match_detections(measurements, vessels, imaging)
    is_observed = scene.is_observed_at(scene.georef.to_pixels(predict_image_positions(vessels, imaging)[0]))
    return int(is_moving[vessel_indices[vessel_indices >= 0]].sum()), int((is_moving & is_observed).sum())


def find_clock_offset(
    detections: pa.Table, scenes: Sequence[SceneSummary], load_cached: VesselLoader, read_files: VesselLoader
) -> float | None:
    """Return the hours by which AIS times are ahead of the times of `scenes`, or None without clear evidence.

    `load_cached` provides the vessels at the scenes' own times. `read_files` provides those at other times, and is
    called only if at most half of the moving vessels in the observed area match `detections`.
    """
    scenes = [scene for scene in scenes if scene.detections and build_search_windows([scene])]
    scenes = sorted(scenes, key=lambda scene: -(scene.detections or 0))[:_MAX_TESTED_SCENES]
    windows = build_search_windows(scenes)
    measurements = [
        get_float_columns(detections.filter(pc.field("scene") == scene.scene), "lon", "lat", "length_m", "axis_deg")
        for scene in scenes
    ]

    def count_matches(vessels_by_scene: list[pd.DataFrame]) -> np.ndarray:
        return np.sum(list(map(_match_moving_vessels, scenes, measurements, vessels_by_scene)), axis=0)

    detection_count = sum(map(len, measurements))
    if detection_count < _MIN_MATCH_RATIO:
        return None
    matched_count, observed_count = count_matches(load_cached(windows))
    if 2 * matched_count > observed_count or _MIN_MATCH_RATIO * matched_count > detection_count:
        return None
    vessels = read_files(
        [window._replace(timestamp=window.timestamp + 3600 * hours) for hours in _TRIAL_OFFSETS_H for window in windows]
    )
    counts = [count_matches(vessels[start : start + len(scenes)])[0] for start in range(0, len(vessels), len(scenes))]
    *other_counts, best_count = sorted(counts)
    if best_count < _MIN_MATCH_RATIO * max(1, matched_count, *other_counts):
        return None
    return _TRIAL_OFFSETS_H[counts.index(best_count)]


def describe_clock_offset(offset_h: float, applied_offset_h: float) -> str:
    """Describe `offset_h`, which was found after `--ais-clock-offset` had subtracted `applied_offset_h`."""
    return (
        f"not matched, as the AIS times seem to be {abs(offset_h):g} h {'ahead of' if offset_h > 0 else 'behind'} the "
        f"scene's. If they are local times, give --ais-clock-offset={applied_offset_h + offset_h:g}; otherwise correct "
        "the scene's time with --acquired"
    )


def withhold_unmatched(detections: pa.Table) -> pa.Table:
    """Return `detections` with the `ais_status` "no_coverage" in place of "unmatched"."""
    statuses = detections["ais_status"]
    return replace_columns(detections, ais_status=pc.if_else(pc.equal(statuses, "unmatched"), "no_coverage", statuses))
