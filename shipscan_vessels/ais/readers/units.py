"""Convert speeds to knots and courses to degrees, and estimate the resolution of report times."""

import logging
import re

import numpy as np
import pandas as pd

from shipscan_scenes.geo.georef import GEOD
from shipscan_vessels.ais.readers.layout import Layout

log = logging.getLogger("shipscan")
_KNOTS_BY_UNIT_PATTERN = {
    r"km/?h|kph": 1 / 1.852,
    r"m/s": 3.6 / 1.852,
    r"mph": 1.609344 / 1.852,
    r"x ?10|1/10|0[.,]1|tenths": 0.1,
}
# The "not available" values of long-range (type 27) messages.
_SPEED_NOT_AVAILABLE = 63
_COURSE_NOT_AVAILABLE = 511
_MIN_SEGMENT_LENGTH_M = 100.0
_MAX_PLAUSIBLE_SPEED_KN = 45


def _is_integral(values: pd.Series) -> bool:
    return bool((values.dropna() % 1 == 0).all())


def _compute_speed_ratios(reports: pd.DataFrame) -> np.ndarray:
    """Return reported speed divided by measured speed in knots, for each track segment of a moving vessel."""
    ends = reports.sort_values("t")
    starts = ends.groupby(["window", "mmsi"])[["t", "lon", "lat", "sog"]].shift()
    _, _, distance_m = GEOD.inv(starts["lon"].values, starts["lat"].values, ends["lon"].values, ends["lat"].values)
    duration_s = ends["t"] - starts["t"]
    measured_kn = distance_m / duration_s * 3600 / 1852
    ratios = np.minimum(starts["sog"], ends["sog"]) / measured_kn
    return ratios[(distance_m > _MIN_SEGMENT_LENGTH_M) & (duration_s > 0) & (ratios > 0)].to_numpy()


def _detect_tenths_of_knots(reports: pd.DataFrame, layout: Layout) -> str | None:
    """Return the evidence that `reports["sog"]` is in tenths of a knot, or None if there is none."""
    speeds = reports["sog"][(reports["sog"] > 0) & (reports["sog"] != _SPEED_NOT_AVAILABLE)]
    if speeds.empty or not _is_integral(speeds):
        return None
    if layout.has_raw_units():
        return "as in AISHub's format"
    if len(ratios := _compute_speed_ratios(reports)):
        return "as the tracks show" if np.median(ratios) > 4 else None
    if layout.has_columns("speed", "ship_id", "status") or layout.has_columns("speed", "utc_seconds"):
        return "as in MarineTraffic's format"
    return "as they are too high for knots" if (speeds > _MAX_PLAUSIBLE_SPEED_KN).mean() > 0.25 else None


def _infer_knots_per_unit(reports: pd.DataFrame, layout: Layout) -> float:
    for unit_pattern, knots in _KNOTS_BY_UNIT_PATTERN.items():
        if re.search(unit_pattern, layout.get_column_name("sog").lower()):
            return knots
    if evidence := _detect_tenths_of_knots(reports, layout):
        log.info("%s: speeds are read as tenths of a knot, %s.", layout.table.url, evidence)
        return 0.1
    return 1.0


def normalize_units(reports: pd.DataFrame, layout: Layout) -> pd.DataFrame:
    """Return one table's `reports` with `sog` in knots and `cog` in degrees.

    The added column `time_slack_s` is 60 if the times are truncated to minutes, and 0 otherwise.
    """
    speeds = (reports["sog"] * _infer_knots_per_unit(reports, layout)).round(3)
    courses = reports["cog"]
    if layout.has_raw_units() or (_is_integral(courses) and (courses > _COURSE_NOT_AVAILABLE).mean() > 0.1):
        courses = courses / 10
    has_minute_resolution = "time" in layout.columns and (reports["t"] % 60 == 0).all()
    return reports.assign(
        sog=speeds.mask(speeds == _SPEED_NOT_AVAILABLE),
        cog=courses.mask(courses == _COURSE_NOT_AVAILABLE),
        time_slack_s=60.0 if has_minute_resolution else 0.0,
    )
