"""Bounding boxes for STAC queries. The area of interest is sensitive, so a catalogue receives only whole degrees."""

from typing import NamedTuple

import numpy as np
import shapely

_GRID_STEPS_DEG = (1, 5, 30, 90)
_MAX_BOXES = 8  # each box is a separate search


class QueryBox(NamedTuple):
    west: int
    south: int
    east: int
    north: int


def _merge_boxes(bounds: np.ndarray) -> np.ndarray:
    """Replace intersecting rows of the (n, 4) array `bounds` by their common bounding box, until none intersect."""
    while True:
        components = shapely.get_parts(shapely.union_all(shapely.box(*bounds.T)))
        if len(components) >= len(bounds):
            return bounds
        bounds = shapely.bounds(components)


def compute_query_boxes(aoi: shapely.Geometry) -> list[QueryBox]:
    """Cover `aoi`, which must be split at the antimeridian, on the finest grid that needs at most `_MAX_BOXES`."""
    polygon_bounds = shapely.bounds(shapely.get_parts(aoi))
    for step in _GRID_STEPS_DEG:
        snapped = np.hstack([np.floor(polygon_bounds[:, :2] / step), np.ceil(polygon_bounds[:, 2:] / step)]) * step
        clipped = snapped.clip((-180, -90, -180, -90), (180, 90, 180, 90))
        boxes = _merge_boxes(np.unique(clipped, axis=0))
        if len(boxes) <= _MAX_BOXES:
            break
    return sorted(QueryBox(*box) for box in boxes.astype(int).tolist())
