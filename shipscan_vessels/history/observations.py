"""The dates on which a position was observed. Cloud or a missing image is no evidence that an object was absent."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa

from shipscan_vessels.duplicates import to_cartesian
from shipscan_vessels.geometry.pairing import split_rows_by_label
from shipscan_vessels.schema import get_float_columns
from shipscan_vessels.summary import SceneSummary

if TYPE_CHECKING:
    from shapely import Geometry

# The bounding circle of each scene, which rules it out for a position without reading its masks.
FOOTPRINTS = pa.schema(
    {"scene": pa.string(), "date": pa.date32(), **dict.fromkeys(("lon", "lat", "radius_m"), pa.float64())}
)


def to_day_numbers(dates: pa.ChunkedArray) -> np.ndarray:
    """Convert `dates` to days since 1970, with NaN for null."""
    return dates.cast(pa.int32()).to_numpy().astype(float)


def to_dates(days: np.ndarray) -> pa.Array:
    return pa.array(np.nan_to_num(days).astype(np.int32), pa.date32(), mask=np.isnan(days))


def build_footprints(scenes: Iterable[SceneSummary]) -> pa.Table:
    """Return a row of `FOOTPRINTS` for each of `scenes` that has georeferencing and a date."""
    rows = []
    for scene in scenes:
        if scene.lattice is None or not scene.acquired:
            continue
        lonlat = scene.lattice[:, 2:]
        points, centre_index = to_cartesian(lonlat), len(lonlat) // 2
        radius_m = 1.01 * np.linalg.norm(points - points[centre_index], axis=1).max()
        values = scene.scene, date.fromisoformat(scene.acquired[:10]), *lonlat[centre_index], radius_m
        rows.append(dict(zip(FOOTPRINTS.names, values, strict=True)))
    return pa.Table.from_pylist(rows, FOOTPRINTS)


class Observations:
    """`load_scenes` returns the summaries for row indices of `footprints`. Nothing is observable in `exclusions`."""

    def __init__(
        self,
        footprints: pa.Table,
        load_scenes: Callable[[Sequence[int]], Iterable[SceneSummary]],
        exclusions: "Geometry | None" = None,
    ) -> None:
        days = to_day_numbers(footprints["date"])
        self._rows_by_day = {days[rows[0]]: rows for rows in split_rows_by_label(days, np.argsort(days, kind="stable"))}
        self._centres = to_cartesian(get_float_columns(footprints, "lon", "lat"))
        self._radii = get_float_columns(footprints, "radius_m")[:, 0]
        self._load_scenes, self._exclusions = load_scenes, exclusions
        self.days = list(self._rows_by_day)

    def is_observable(self, day: float, lonlat: np.ndarray, size_m: np.ndarray) -> np.ndarray:
        """Return at which of (n, 2) positions an object of `size_m` would have been detected on `day`."""
        is_observed = np.zeros(len(lonlat), bool)
        if not len(lonlat) or day not in self._rows_by_day:
            return is_observed
        from scipy.spatial import KDTree

        tree, rows = KDTree(to_cartesian(lonlat)), self._rows_by_day[day]
        rows = rows[tree.query(self._centres[rows])[0] <= self._radii[rows]]
        for row, scene in zip(rows, self._load_scenes(rows.tolist()), strict=True):
            indices = np.array(tree.query_ball_point(self._centres[row], self._radii[row]), int)
            indices = indices[~is_observed[indices] & (size_m[indices] >= (scene.min_detectable_length_m or 0))]
            if len(indices) and (georef := scene.georef):
                is_observed[indices] = scene.is_observed_at(georef.to_pixels(lonlat[indices]))
        if self._exclusions is not None:
            from shipscan_scenes.geo.areas import contains

            is_observed &= ~contains(self._exclusions, lonlat)
        return is_observed
