"""How much of the area of interest was observed, so that "not observed" never reads as "no vessels"."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from shipscan_scenes.geo.geodesy import wrap_longitude
from shipscan_scenes.geo.georef import GEOD
from shipscan_scenes.masking import masks
from shipscan_vessels.summary import SceneSummary

if TYPE_CHECKING:
    from shapely import Geometry

MIN_OBSERVED_FRACTION = 0.1  # of the area of interest; a run that observes less counts as blind
_SAMPLE_COUNT = 20_000


class AreaSample:
    """Seeded random points in an area of interest, and some of its vertices, which have no weight."""

    def __init__(self, aoi: "Geometry") -> None:
        import geopandas
        import shapely

        points = shapely.get_coordinates(geopandas.GeoSeries([aoi]).sample_points(_SAMPLE_COUNT, rng=0).to_numpy())
        vertices = shapely.get_coordinates(aoi)
        vertices = vertices[:: len(vertices) // _SAMPLE_COUNT + 1]
        self.lonlat = np.vstack([points, vertices])
        self.weights = np.append(np.cos(np.radians(points[:, 1])), np.zeros(len(vertices)))
        self.area_km2 = abs(GEOD.geometry_area_perimeter(shapely.orient_polygons(aoi))[0]) / 1e6

    def get_states(self, scene: SceneSummary) -> np.ndarray:
        """Return the mask state of `scene` at each point. Beyond the scene's edge it is `masks.NO_DATA`."""
        states = np.full(len(self.lonlat), masks.NO_DATA)
        if scene.lattice is None or (georef := scene.georef) is None:
            return states
        centre = scene.lattice[len(scene.lattice) // 2, 2:]
        half_extent = abs(wrap_longitude(scene.lattice[:, 2:] - centre)).max(0)
        is_near = (abs(wrap_longitude(self.lonlat - centre)) <= 1.1 * half_extent).all(1)
        if is_near.any():
            states[is_near] = scene.get_states_at(georef.to_pixels(self.lonlat[is_near]))
        return states


class Coverage(NamedTuple):
    """What the scenes of one run observed: all scenes of a plain scan, or those that are new to an archive."""

    scene_count: int
    observed_scene_count: int
    scanned_km2: float  # summed over the scenes
    min_detectable_length_m: float | None  # the largest of the scenes' limits
    area_km2: float | None = None  # of the area of interest
    observed_fraction: float | None = None  # of the area of interest, in at least one scene

    @property
    def is_blind(self) -> bool:
        is_partial = self.observed_fraction is not None and self.observed_fraction < MIN_OBSERVED_FRACTION
        return is_partial or not self.observed_scene_count

    def describe(self) -> str:
        if not self.scene_count:
            return "Nothing was observed in this run: it scanned no new scene."
        if not self.observed_scene_count:
            return "Nothing was observed: the scenes hold only cloud, land, no data or pixels outside --aoi."
        text = f"Observed {self.scanned_km2:,.1f} km² in " if self.scanned_km2 else "Observed "
        text += f"{self.observed_scene_count:,} of {self.scene_count:,} scenes"
        if self.observed_fraction is not None:
            share = f"{self.observed_fraction:.0%}" if self.observed_fraction >= 0.01 else "under 1%"
            text += f": {share} of the {self.area_km2:,.0f} km² area of interest"
        if self.min_detectable_length_m:
            text += f". Vessels under {self.min_detectable_length_m:.0f} m may be too small to see"
        return f"{text}."


def measure_coverage(scenes: Iterable[SceneSummary], aoi: "Geometry | None") -> Coverage:
    """Measure the coverage of `scenes`. With an `aoi`, they must have their masks."""
    scene_count, observed_scene_count, scanned_km2, min_length_m = 0, 0, 0.0, 0.0
    sample, is_observed = None, np.zeros(1, bool)
    for scene in scenes:
        scene_count += 1
        if not scene.is_observed:
            continue
        observed_scene_count += 1
        scanned_km2 += scene.scanned_km2 or 0
        min_length_m = max(min_length_m, scene.min_detectable_length_m or 0)
        if aoi is not None:
            sample = sample or AreaSample(aoi)
            is_observed = is_observed | (sample.get_states(scene) == masks.CLEAR)
    coverage = Coverage(scene_count, observed_scene_count, round(scanned_km2, 4), min_length_m or None)
    if sample is None:
        return coverage
    fraction = float(np.average(is_observed, weights=sample.weights))
    return coverage._replace(area_km2=sample.area_km2, observed_fraction=fraction)
