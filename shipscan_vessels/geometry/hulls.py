"""Which points lie on which hulls."""

import numpy as np

from shipscan_vessels.geometry import boxes as geometry
from shipscan_vessels.geometry.nms import find_touching_pairs

_BLUR_MARGIN_PX = 6  # added to the length and the width of a box


def find_points_on_hulls(boxes: np.ndarray, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the box index and point index of each point that lies in a box or in the blur around it."""
    hulls = boxes + (0, 0, _BLUR_MARGIN_PX, _BLUR_MARGIN_PX, 0)
    bounds = np.vstack([geometry.to_axis_aligned(hulls), np.tile(points, 2)])
    first, second = np.sort(find_touching_pairs(bounds), axis=0)
    is_box_and_point = (first < len(hulls)) & (second >= len(hulls))
    box_indices, point_indices = first[is_box_and_point], second[is_box_and_point] - len(hulls)
    along, across = geometry.to_frame(points[point_indices], hulls[box_indices])
    is_inside = (abs(along) <= hulls[box_indices, 2] / 2) & (abs(across) <= hulls[box_indices, 3] / 2)
    return box_indices[is_inside], point_indices[is_inside]
