"""User-defined geometries: the area of interest, and exclusion zones such as platforms and turbines."""

import logging
from collections.abc import Iterable
from typing import Any

import numpy as np
import shapely

from infra.errors import InputError
from infra.io import storage
from infra.io.tables import read_positions
from shipscan_scenes.geo import antimeridian
from shipscan_scenes.geo.geodesy import METRES_PER_DEGREE
from shipscan_scenes.io import vectors

log = logging.getLogger("shipscan")
EXCLUSION_RADIUS_M = 75.0


def _read_geometries(url: str) -> np.ndarray:
    if not storage.exists(url):
        raise InputError(f"{url} does not exist. Check the path.")
    if storage.get_suffix(url) in (".csv", ".tsv", ".txt"):
        positions = read_positions(url)
        if (abs(positions) > (360, 90)).any():
            raise InputError(f"{url} has coordinates that are not longitude, latitude. Check their order and system.")
        return shapely.points(positions)
    if storage.get_suffix(url) not in vectors.SUFFIXES:
        raise InputError(f"{url}: give a CSV file or one of {', '.join(vectors.SUFFIXES)}.")
    return np.array([shape for _, features in vectors.read_layers(url) for shape in features.geometry], object)


def _flatten_collections(shapes: np.ndarray) -> np.ndarray:
    """Return the non-empty points, lines and polygons in `shapes`, which may hold nested collections."""
    while (shapely.get_type_id(shapes) >= shapely.GeometryType.MULTIPOINT).any():
        shapes = shapely.get_parts(shapes)
    return shapes[~shapely.is_empty(shapes)]


def _read_parts(location: storage.Location) -> np.ndarray:
    """Return every point, line and polygon in the file `location`, made valid and split at ±180°."""
    parts = shapely.force_2d(_flatten_collections(_read_geometries(storage.to_url(location))))
    west, _, east, _ = shapely.bounds(parts).T
    for index in np.flatnonzero(east - west > 180):
        if antimeridian.has_antimeridian_crossing(parts[index]):
            log.warning("%s is read as crossing the antimeridian. If it runs the long way, add vertices.", location)
            parts[index] = antimeridian.unwrap_geometry(parts[index])
    parts = shapely.make_valid(parts)
    for index in np.flatnonzero((west < -180) | (east > 180)):
        parts[index] = antimeridian.split_at_antimeridian(parts[index])
    return _flatten_collections(parts)


def _merge_polygons(polygons: np.ndarray) -> Any:
    """Merge `polygons` into one geometry. Disjoint polygons skip the union, which visits every vertex."""
    if len(polygons) > 1:
        multipolygon = shapely.multipolygons(polygons)
        if multipolygon.is_valid:
            return multipolygon
    return polygons[0] if len(polygons) == 1 else shapely.union_all(polygons)


def read_aoi(location: storage.Location) -> Any:
    """Return the union of the polygons in the file `location`, in WGS 84."""
    parts = _read_parts(location)
    polygons = parts[shapely.area(parts) > 0]
    if not len(polygons):
        raise InputError(f"{location} holds no polygon. Draw the area of interest as one.")
    return _merge_polygons(polygons)


def _buffer_geometry(part: Any) -> Any:
    metres_per_degree = METRES_PER_DEGREE * np.array([np.cos(np.radians(part.centroid.y)), 1])
    buffered = shapely.transform(part, lambda points: points * metres_per_degree).buffer(EXCLUSION_RADIUS_M, 4)
    return shapely.transform(buffered, lambda points: points / metres_per_degree)


def read_exclusions(location: storage.Location) -> Any:
    """Return the polygons in the file `location`, with its points and lines buffered by `EXCLUSION_RADIUS_M`."""
    zones = [part if part.area else _buffer_geometry(part) for part in _read_parts(location)]
    if not zones:
        log.warning("%s holds no position or polygon, so nothing is excluded. Check --exclude.", location)
        return shapely.Polygon()
    return _merge_polygons(_flatten_collections(np.array(zones, object)))


def _format_disjoint_extent(area: Any, outlines: Iterable[np.ndarray | None]) -> str | None:
    """Return the extent of the (n, 2) scene `outlines` if there are some and `area` intersects none, else None.

    `outlines` is consumed only up to the first intersection.
    """
    disjoint_outlines = []
    shapely.prepare(area)
    for outline in (outline for outline in outlines if outline is not None):
        if area.intersects(shapely.from_wkb(encode_polygons_wkb(outline[None])[0])):
            return None
        disjoint_outlines.append(outline)
    return antimeridian.format_extent(np.concatenate(disjoint_outlines)) if disjoint_outlines else None


def _format_extent(area: Any) -> str:
    return antimeridian.format_extent(shapely.get_coordinates(area))


def describe_missing_overlap(aoi: Any, outlines: Iterable[np.ndarray | None]) -> str | None:
    """Return a warning if `aoi` intersects none of the (n, 2) scene `outlines`, else None."""
    scene_extent = _format_disjoint_extent(aoi, outlines)
    return scene_extent and (
        f"The area of interest ({_format_extent(aoi)}) touches no scene ({scene_extent}), so nothing is scanned. "
        "Check --aoi, and that its longitudes come first."
    )


def describe_unused_exclusions(exclusions: Any, aoi: Any, outlines: Iterable[np.ndarray | None]) -> str | None:
    """Return a warning if `exclusions` lie outside `aoi` or, if that is None, outside all scene `outlines`."""
    if aoi is not None:
        target = None if exclusions.intersects(aoi) else f"no part of the area of interest ({_format_extent(aoi)})"
    else:
        scene_extent = _format_disjoint_extent(exclusions, outlines)
        target = scene_extent and f"no scene ({scene_extent})"
    return target and (
        f"The --exclude file ({_format_extent(exclusions)}) touches {target}, so nothing is excluded. "
        "Check that its longitudes and latitudes are not swapped."
    )


def encode_polygons_wkb(rings: np.ndarray) -> list[bytes | None]:
    """Encode the (n, points, 2) `rings` as counter-clockwise WKB polygons, split at the antimeridian.

    A ring with a non-finite coordinate gives None.
    """
    is_finite = np.isfinite(rings).all((1, 2))
    rings = rings[is_finite]
    is_crossing = np.ptp(rings[..., 0], axis=1) > 180
    rings[is_crossing, :, 0] %= 360
    shapes = shapely.polygons(rings)
    for index in np.flatnonzero(is_crossing):
        west, east = (shapely.clip_by_rect(shapes[index], start, -90, start + 180, 90) for start in (0, 180))
        halves = shapely.get_parts([west, shapely.transform(east, lambda points: points - (360, 0))])
        shapes[index] = shapely.multipolygons(halves[shapely.area(halves) > 0])
    result = np.full(len(is_finite), None)
    result[is_finite] = shapely.to_wkb(shapely.orient_polygons(shapes))
    return list(result)


def _contains_points(area: Any, positions: np.ndarray, margin_deg: float) -> np.ndarray:
    """Return which (n, 2) `positions` lie within `margin_deg` of `area`.

    `area` may be a coastline with millions of vertices, so it is clipped before indexing, and never buffered.
    """
    clip_margin = 2 * margin_deg + 1e-3
    clipped_area = shapely.clip_by_rect(area, *(positions.min(0) - clip_margin), *(positions.max(0) + clip_margin))
    shapely.prepare(clipped_area)
    inside = shapely.intersects_xy(clipped_area, *positions.T)
    if margin_deg and not clipped_area.is_empty:
        inside[~inside] = shapely.dwithin(clipped_area, shapely.points(positions[~inside]), margin_deg)
    return inside


def contains(area: Any, lonlat: np.ndarray, margin_deg: float = 0) -> np.ndarray:
    """Return which (..., 2) `lonlat` lie within `margin_deg` of `area`. Longitudes of either may exceed ±180."""
    inside = np.zeros(lonlat.shape[:-1], bool)
    is_finite = np.isfinite(lonlat).all(-1)
    if area.is_empty or not is_finite.any():
        return inside
    west, _, east, _ = area.bounds
    for shift in (0, -360, 360):
        positions = lonlat[is_finite] + (shift, 0)
        if positions[:, 0].min() - margin_deg <= east and positions[:, 0].max() + margin_deg >= west:
            inside[is_finite] |= _contains_points(area, positions, margin_deg)
    return inside
