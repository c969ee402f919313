"""Why a labelled ship has no matching detection."""

from typing import Literal

import numpy as np
import shapely

MissCause = Literal["under_threshold", "merged", "low_overlap", "no_candidate"]
_MIN_OVERLAP_FRACTION = 0.25  # of the smaller of a box and a ship; less is a neighbour's box that touches the ship
_MIN_MERGED_FRACTION = 0.5  # of the ship


def _find_overlaps(quads: np.ndarray, ship_quads: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the indices into `quads` and `ship_quads` of each overlap, and whether it covers most of the ship."""
    if not len(quads) or not len(ship_quads):
        return np.zeros(0, int), np.zeros(0, int), np.zeros(0, bool)
    boxes, ships = shapely.convex_hull(shapely.multipoints(quads)), shapely.convex_hull(shapely.multipoints(ship_quads))
    box_indices, ship_indices = shapely.STRtree(ships).query(boxes, "intersects")
    boxes, ships = boxes[box_indices], ships[ship_indices]
    areas = shapely.area(shapely.intersection(boxes, ships, grid_size=1e-6))
    is_overlap = areas >= _MIN_OVERLAP_FRACTION * np.minimum(shapely.area(boxes), shapely.area(ships))
    covers_ship = areas >= _MIN_MERGED_FRACTION * shapely.area(ships)
    return box_indices[is_overlap], ship_indices[is_overlap], covers_ship[is_overlap]


def find_miss_causes(
    ship_quads: np.ndarray,
    ship_scores: np.ndarray,
    detection_quads: np.ndarray,
    is_matched: np.ndarray,
    rejected_quads: np.ndarray,
) -> list[MissCause]:
    """Return a cause for each of `ship_quads`, which is meaningful only for a ship that was missed.

    Args:
        ship_quads: The labels of one image.
        ship_scores: The score of each ship's matching candidate, or NaN.
        detection_quads: The candidates that reach the threshold.
        is_matched: Which of `detection_quads` match a ship.
        rejected_quads: The candidates below the threshold.
    """
    detection_indices, ship_indices, covers_ship = _find_overlaps(detection_quads, ship_quads)
    is_on_several_ships = np.bincount(detection_indices)[detection_indices] > 1
    # Each assignment takes precedence over the preceding ones.
    causes = np.full(len(ship_quads), "no_candidate", object)
    causes[_find_overlaps(rejected_quads, ship_quads)[1]] = "under_threshold"
    causes[ship_indices[~is_matched[detection_indices]]] = "low_overlap"
    causes[ship_indices[covers_ship & is_on_several_ships]] = "merged"
    causes[~np.isnan(ship_scores)] = "under_threshold"
    return causes.tolist()
