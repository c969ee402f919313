"""Find the labelled images whose footprints overlap, and which must therefore be in the same split."""

import contextlib
import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

import numpy as np
import shapely
from scipy.cluster.hierarchy import DisjointSet

from infra.errors import InputError
from infra.io import storage
from oscd.labels.annotations import Labels
from shipscan_scenes.discovery.scenes import open_scene
from shipscan_scenes.geo.geodesy import METRES_PER_DEGREE, wrap_longitude
from shipscan_scenes.scene import Scene, Source

# DOTA's tools name tiles `scene__1__0___512`, and Roboflow names augmented copies `scene_jpg.rf.HASH`.
_DERIVED_NAME_SEPARATOR = re.compile(r"__|\.rf\.")
SceneOpener = Callable[[Sequence[Source]], list[Scene | None]]  # None for a source that cannot be opened
_SIDECAR_GEOREFERENCED_SUFFIXES = (".jpg", ".jpeg", ".png", ".bmp")


class Footprint(NamedTuple):
    polygon: shapely.Polygon  # in degrees; longitudes may exceed 180
    day: date | None


def _compute_footprint(scene: Scene) -> Footprint | None:
    ring = scene.compute_outline()
    if ring is None or not scene.pixel_metres:
        return None
    ring[:, 0] = np.unwrap(ring[:, 0], period=360)
    # Shrink by half a pixel, so that adjacent tiles do not count as overlapping.
    polygon = shapely.Polygon(ring).buffer(-min(scene.pixel_metres) / 2 / METRES_PER_DEGREE)
    return None if polygon.is_empty else Footprint(polygon, scene.acquired.date() if scene.acquired else None)


def open_scenes_in_process(sources: Sequence[Source]) -> list[Scene | None]:
    """The default `SceneOpener`."""

    def open_or_skip(source: Source) -> Scene | None:
        with contextlib.suppress(InputError):  # reported later, when the pixels are read
            return open_scene(source)
        return None

    return list(map(open_or_skip, sources))


def open_georeferenced_scenes(images: Sequence[Labels], open_scenes: SceneOpener) -> dict[str, Scene]:
    """Open the `images` whose files can contain georeferencing, and return their scenes by name."""
    sources = {
        image.name: source
        for image in images
        if (source := image.source)
        and (len(source.files) > 1 or storage.get_suffix(source.url) not in _SIDECAR_GEOREFERENCED_SUFFIXES)
    }
    scenes = open_scenes(list(sources.values()))
    return {name: scene for name, scene in zip(sources, scenes, strict=True) if scene}


class OverlapIndex:
    """The footprints of `scenes`, by image name. An image without georeferencing overlaps nothing."""

    def __init__(self, scenes: Mapping[str, Scene]) -> None:
        self._footprints = {
            name: footprint for name, scene in scenes.items() if (footprint := _compute_footprint(scene))
        }

    def _find_overlapping_pairs(self, names: Sequence[str], across_dates: bool) -> list[tuple[str, str]]:
        """Return each overlapping pair of `names` in both orders. An undated image matches every date."""
        names = [name for name in names if name in self._footprints]
        polygons = np.array([self._footprints[name].polygon for name in names], object)
        days = [self._footprints[name].day for name in names]
        tree = shapely.STRtree(polygons)
        # The shifted copies find overlaps across the antimeridian.
        shifted_copies = (shapely.transform(polygons, partial(np.add, (shift, 0))) for shift in (-360, 0, 360))
        index_pairs = np.hstack([tree.query(shifted, "intersects") for shifted in shifted_copies]).T
        return [
            (names[first], names[second])
            for first, second in index_pairs
            if across_dates or days[first] == days[second] or None in (days[first], days[second])
        ]

    def assign_groups(self, names: Sequence[str], across_dates: bool) -> list[str]:
        """Return a group id for each of `names`: the smallest scene name in its connected component.

        Images are connected if they derive from the same scene, or overlap (on one day, unless `across_dates`).
        """
        scene_names = {name: _DERIVED_NAME_SEPARATOR.split(name)[0] for name in names}
        components = DisjointSet(scene_names.values())
        for first, second in self._find_overlapping_pairs(names, across_dates):
            components.merge(scene_names[first], scene_names[second])
        group_ids: dict[str, str] = {}
        for component in components.subsets():
            group_ids |= dict.fromkeys(component, min(component))
        return [group_ids[scene_names[name]] for name in names]

    def find_same_day_overlaps(self, names: set[str]) -> set[str]:
        """Return the other images that overlap one of `names` and have the same date."""
        dated_names = [name for name, footprint in self._footprints.items() if footprint.day]
        pairs = self._find_overlapping_pairs(dated_names, across_dates=False)
        return {second for first, second in pairs if first in names} - names

    def select_edge_images(self, names: Sequence[str], fraction: float) -> tuple[set[str], set[str]]:
        """Return the `fraction` of `names` at one end of their area's longer axis, and the others that overlap them."""
        if not names or not all(name in self._footprints for name in names):
            return set(), set()
        centres = shapely.get_coordinates(shapely.centroid([self._footprints[name].polygon for name in names]))
        centres[:, 0] = wrap_longitude(centres[:, 0] - centres[0, 0])
        longer_axis = np.ptp(centres, axis=0).argmax()
        order = np.argsort(centres[:, longer_axis], kind="stable")
        edge_names = {names[index] for index in order[: max(round(len(names) * fraction), 1)]}
        pairs = self._find_overlapping_pairs(names, across_dates=True)
        return edge_names, {second for first, second in pairs if first in edge_names} - edge_names
