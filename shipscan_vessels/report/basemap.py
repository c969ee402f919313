"""The coastline around the scenes, and the outline of the area of interest."""

from collections.abc import Iterator

import numpy as np
import shapely

from shipscan_scenes.geo import coastline

_MAX_REGIONS = 12
# The maximum number of vertices in all patches of one level of detail.
_MAX_DETAIL_POINTS = 120_000
_MAX_REGION_POINTS = 30_000
_MAX_WORLD_POINTS = 12_000
_MIN_RESOLUTION_DEG = 1e-4
_UNITS_PER_STEP = 4
_MAX_AOI_POINTS = 20_000
_MAX_LATITUDE = 89.0


def find_central_longitude(bounds: np.ndarray) -> float:
    """Return the longitude opposite the widest gap between (n, 4) `bounds`, so the map's edge splits no neighbours."""
    if not len(bounds):
        return 0.0
    longitudes = np.sort((bounds[:, 0] + bounds[:, 2]) / 2 % 360)
    gaps = np.diff(longitudes, append=longitudes[0] + 360)
    return float((longitudes[gaps.argmax()] + gaps.max() / 2) % 360 - 180)


def _merge_into_regions(bounds: np.ndarray) -> list[np.ndarray]:
    """Return at most _MAX_REGIONS bounding boxes that together contain all (n, 4) `bounds`."""
    centres = (bounds[:, :2] + bounds[:, 2:]) / 2
    cell_size = 1.0
    while True:
        columns, rows = ((centres - centres.min(0)) // cell_size).T
        cells, cell_indices = np.unique(columns * 1000 + rows, return_inverse=True)
        if len(cells) <= _MAX_REGIONS:
            break
        cell_size *= 2
    groups = (bounds[cell_indices == index] for index in range(len(cells)))
    return [np.concatenate([group[:, :2].min(0), group[:, 2:].max(0)]) for group in groups]


def _expand_box(box: np.ndarray, margin_deg: float) -> coastline.Box:
    """Add `margin_deg` of latitude on each side, and the same ground distance of longitude, up to a width of 360°."""
    west, south, east, north = box.tolist()
    longitude_scale = max(np.cos(np.radians((south + north) / 2)), 0.1)
    lon_margin = min(margin_deg / longitude_scale, max(360 - (east - west), 0) / 2)
    south = max(south - margin_deg, -_MAX_LATITUDE)
    north = min(north + margin_deg, _MAX_LATITUDE)
    return west - lon_margin, south, east + lon_margin, north


def _encode_rings(rings: list[np.ndarray], box: coastline.Box, unit_deg: float, max_points: int) -> list[list[int]]:
    """Clamp `rings` to `box`, simplify them to about `max_points` vertices, and delta-encode them.

    Each result is x, y and then dx, dy for each further vertex, in whole `unit_deg` from the box's south-west corner.
    """
    if not rings:
        return []
    size = np.round(np.subtract(box[2:], box[:2]) / unit_deg)
    points = np.clip(np.round((np.concatenate(rings) - box[:2]) / unit_deg), 0, size).astype(np.int32)
    ring_indices = np.repeat(np.arange(len(rings)), [len(ring) for ring in rings])
    # A run of vertices along one edge of the box is reduced to its two ends.
    edge_flags = np.column_stack([points == 0, points == size]) @ np.array([1, 2, 4, 8], np.uint8)
    run_ids = ring_indices * 16 + edge_flags
    is_run_end = (run_ids != np.roll(run_ids, 1)) | (run_ids != np.roll(run_ids, -1))
    keep_mask = is_run_end | (edge_flags == 0)
    points, ring_indices, is_run_end = points[keep_mask], ring_indices[keep_mask], is_run_end[keep_mask]
    cell_size = _UNITS_PER_STEP
    while True:
        cells = points // cell_size
        keep_mask = is_run_end | (cells != np.roll(cells, 1, 0)).any(1)
        if np.count_nonzero(keep_mask & ~is_run_end) <= max_points:
            break
        cell_size *= 2
    simplified = np.split(points[keep_mask], np.flatnonzero(np.diff(ring_indices[keep_mask])) + 1)
    return [[*ring[0].tolist(), *np.diff(ring, axis=0).ravel().tolist()] for ring in simplified if len(ring) > 2]


def _build_patch(box: coastline.Box, step_count: int, max_points: int) -> dict[str, object]:
    """Return the land and lakes in `box`, at a resolution of `step_count` steps along its longer side."""
    resolution_deg = max((box[2] - box[0]) / step_count, (box[3] - box[1]) / step_count, _MIN_RESOLUTION_DEG)
    unit_deg = resolution_deg / _UNITS_PER_STEP
    land_rings = coastline.select_display_rings(box, resolution_deg)
    lake_rings = coastline.select_display_rings(box, resolution_deg, lakes=True)
    return {
        "lonlatBounds": box,
        "unit": unit_deg,
        "land": _encode_rings(land_rings, box, unit_deg, max_points),
        "lakes": _encode_rings(lake_rings, box, unit_deg, max_points // 4),
    }


def build_map_patches(bounds: np.ndarray, central_longitude: float) -> Iterator[dict[str, object]]:
    """Yield coastline patches, coarsest first: the world, the regions of (n, 4) `bounds`, then their close vicinity."""
    if not len(bounds):
        return
    wrap_counts = np.round(((bounds[:, 0] + bounds[:, 2]) / 2 - central_longitude) / 360)
    regions = _merge_into_regions(bounds - 360 * np.outer(wrap_counts, [1, 0, 1, 0]))
    world = (central_longitude - 180, -_MAX_LATITUDE, central_longitude + 180, _MAX_LATITUDE)
    yield _build_patch(world, 1000, _MAX_WORLD_POINTS)
    for region in regions:
        yield _build_patch(_expand_box(region, 6), 1000, _MAX_REGION_POINTS // len(regions))
    for region in regions:
        patch = _build_patch(_expand_box(region, 0.6), 20_000 // len(regions), _MAX_DETAIL_POINTS // len(regions))
        yield patch | {"isDetailed": True}


def get_aoi_rings(aoi: shapely.Geometry) -> list[list[list[float]]]:
    """Return the exterior and interior rings of `aoi`, simplified only if they exceed _MAX_AOI_POINTS vertices."""
    rings = shapely.get_rings(shapely.get_parts(aoi))
    rings = rings[np.argsort(-shapely.length(rings))[: _MAX_AOI_POINTS // 10]]
    tolerance = 1e-4
    while shapely.get_num_coordinates(rings).sum() > _MAX_AOI_POINTS:
        rings = shapely.simplify(rings, tolerance, preserve_topology=False)
        tolerance *= 3
    return [shapely.get_coordinates(ring).round(6).tolist() for ring in rings if not ring.is_empty]
