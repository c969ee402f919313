"""Geometries that cross the 180th meridian."""

from typing import Any

import numpy as np
import shapely

from shipscan_scenes.geo.geodesy import wrap_longitude


def _count_edge_wraps(longitudes: np.ndarray) -> np.ndarray:
    """Return, for each edge, the multiple of 360° (-1, 0 or 1) that makes it span at most 180°.

    An edge from -180 to 180 is taken to span the whole globe, and gets 0.
    """
    steps = np.diff(longitudes)
    return np.where((abs(steps) > 180) & (abs(abs(steps) - 360) > 1e-6), -np.sign(steps), 0)


def _unwrap_coordinates(line: Any) -> np.ndarray:
    """Return the coordinates of `line` with continuous longitudes, which may exceed ±180."""
    points = shapely.get_coordinates(line)
    points[1:, 0] += 360 * _count_edge_wraps(points[:, 0]).cumsum()
    return points


def _fill_ring(ring: Any) -> Any:
    """Return the area enclosed by `ring`, split at the antimeridian."""
    points = _unwrap_coordinates(ring)
    if abs(points[-1, 0] - points[0, 0]) > 180:  # the ring encloses a pole
        pole = np.copysign(90, points[:, 1].mean())
        points = np.vstack([points, (points[-1, 0], pole), (points[0, 0], pole)])
    return split_at_antimeridian(shapely.make_valid(shapely.Polygon(points)))


def split_at_antimeridian(shape: Any) -> Any:
    """Split the valid geometry `shape` at ±180° and shift its parts into [-180, 180]."""
    west, _, east, _ = shape.bounds
    if not (west < -180 or east > 180):
        return shape
    shifted_copies = [
        shapely.transform(shape, lambda points, shift=shift: points + (shift, 0)) for shift in (-360, 0, 360)
    ]
    return shapely.union_all(shapely.intersection(shifted_copies, shapely.box(-180, -90, 180, 90)))


def has_antimeridian_crossing(part: Any) -> bool:
    """Return whether the line or polygon `part` has an edge that spans more than 180° of longitude."""
    outline = part.exterior if part.geom_type == "Polygon" else part
    return bool(_count_edge_wraps(shapely.get_coordinates(outline)[:, 0]).any())


def unwrap_geometry(part: Any) -> Any:
    """Return the line or polygon `part`, which crosses the antimeridian, as a geometry split at ±180°."""
    if part.geom_type != "Polygon":
        return split_at_antimeridian(shapely.LineString(_unwrap_coordinates(part)))
    return shapely.difference(
        _fill_ring(part.exterior), shapely.union_all([_fill_ring(hole) for hole in part.interiors])
    )


def format_extent(lonlat: np.ndarray) -> str:
    """Describe the extent of the (n, 2) `lonlat`. West exceeds east if it crosses the antimeridian."""
    longitudes = np.unique(wrap_longitude(lonlat[:, 0]))
    widest_gap = np.diff(longitudes, append=longitudes[0] + 360).argmax()
    west = longitudes[(widest_gap + 1) % len(longitudes)]
    east = longitudes[widest_gap]
    return f"longitude {west:.3f} to {east:.3f}, latitude {lonlat[:, 1].min():.3f} to {lonlat[:, 1].max():.3f}"
