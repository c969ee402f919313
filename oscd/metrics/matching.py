"""Matching detections to labelled ships. Both are quads: (n, 4, 2) corners in pixels."""

from collections import deque
from typing import Literal, NamedTuple

import numpy as np
import shapely

from shipscan_vessels.geometry.boxes import compute_area, fit_boxes

_PRECISION_GRID = 1e-6  # without snapping, GEOS occasionally finds no overlap between nearly identical polygons
_CENTRE_MARGIN = 3.0  # pixels
TINY_SHIP_AREA = 16 * 16  # pixels; below this, an error of a pixel or two takes IoU below 0.5
# "upright" is the IoU of the axis-aligned bounds. "hybrid" matches tiny ships by centre and the others by IoU.
MatchMethod = Literal["iou", "upright", "centre", "hybrid"]


class GroundTruth(NamedTuple):
    """The labelled ships of one image, and the method by which detections are matched to them."""

    quads: np.ndarray  # (n, 4, 2)
    difficult: np.ndarray  # (n,) bool: excluded from the metrics, whether detected or not
    match: MatchMethod = "iou"
    is_point_labelled: bool = False  # the quads are squares around points, and their size has no meaning


def is_axis_aligned(rings: np.ndarray) -> bool:
    """Return whether every edge of the (..., points, 2) `rings` is parallel to an axis."""
    edges = abs(rings - np.roll(rings, 1, -2))
    return bool((edges.min(-1) <= 1e-4 * edges.max(-1)).all())


def _to_polygons(quads: np.ndarray) -> np.ndarray:
    return shapely.convex_hull(shapely.multipoints(quads)) if len(quads) else np.zeros(0, object)


def _to_axis_aligned_quads(quads: np.ndarray) -> np.ndarray:
    top_left, bottom_right = quads.min(1), quads.max(1)
    top_right = np.column_stack([bottom_right[:, 0], top_left[:, 1]])
    bottom_left = np.column_stack([top_left[:, 0], bottom_right[:, 1]])
    return np.stack([top_left, top_right, bottom_right, bottom_left], 1)


def find_best_overlaps(quads: np.ndarray, ship_quads: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return, for each of `quads`, the index of the ship with the highest IoU, and that IoU (0 if none overlaps)."""
    detections, ships = _to_polygons(quads), _to_polygons(ship_quads)
    detection_areas, ship_areas = shapely.area(detections), shapely.area(ships)
    pairs = shapely.STRtree(ships).query(detections)
    detection_indices, ship_indices = pairs[:, (detection_areas[pairs[0]] > 0) & (ship_areas[pairs[1]] > 0)]
    intersections = shapely.area(
        shapely.intersection(detections[detection_indices], ships[ship_indices], grid_size=_PRECISION_GRID)
    )
    ious = intersections / (detection_areas[detection_indices] + ship_areas[ship_indices] - intersections)
    # The last assignment to an index wins: the highest IoU and, among equals, the first ship.
    order = np.lexsort((-ship_indices, ious))
    best_ships, best_ious = np.zeros(len(quads), int), np.zeros(len(quads))
    best_ships[detection_indices[order]] = ship_indices[order]
    best_ious[detection_indices[order]] = ious[order]
    return best_ships, best_ious


def _match_by_iou(quads: np.ndarray, ship_quads: np.ndarray, min_iou: float, axis_aligned: bool) -> np.ndarray:
    if axis_aligned:
        quads, ship_quads = _to_axis_aligned_quads(quads), _to_axis_aligned_quads(ship_quads)
    ship_indices, ious = find_best_overlaps(quads, ship_quads)
    return np.where(ious > min_iou, ship_indices, -1)


def _find_centre_pairs(quads: np.ndarray, truth: GroundTruth) -> np.ndarray:
    """Return (2, n) indices of each detection and each ship whose buffered quad contains the detection's centre."""
    buffered_ships = shapely.buffer(_to_polygons(truth.quads), _CENTRE_MARGIN, cap_style="square", join_style="mitre")
    pairs = shapely.STRtree(buffered_ships).query(shapely.points(quads.mean(1)), "intersects")
    if not truth.is_point_labelled:
        return pairs
    # A point label may be anywhere on a long hull, so a detection that contains it also matches.
    containing_pairs = shapely.STRtree(shapely.points(truth.quads.mean(1))).query(_to_polygons(quads), "intersects")
    return np.hstack([pairs, containing_pairs])


def _find_hybrid_pairs(quads: np.ndarray, truth: GroundTruth, min_iou: float) -> np.ndarray:
    """Return (2, n) indices of the pairs that match by IoU or, for a tiny or difficult ship, by centre."""
    ship_boxes = fit_boxes(truth.quads)
    has_axis_aligned_labels = is_axis_aligned(truth.quads)
    centre_pairs = _find_centre_pairs(quads, truth)
    detection_indices, ship_indices = centre_pairs
    is_accepted = compute_area(ship_boxes)[ship_indices] < TINY_SHIP_AREA
    if not has_axis_aligned_labels:  # the label then outlines the hull, and a much shorter detection does not count
        is_accepted &= fit_boxes(quads)[detection_indices, 2] >= ship_boxes[ship_indices, 2] / 2 - _CENTRE_MARGIN
    is_accepted |= truth.difficult[ship_indices]
    iou_matches = _match_by_iou(quads, truth.quads, min_iou, has_axis_aligned_labels)
    matched_indices = np.flatnonzero(iou_matches >= 0)
    return np.hstack([centre_pairs[:, is_accepted], [matched_indices, iou_matches[matched_indices]]])


def _augment_matching(
    detection: int, candidate_ships: dict[int, list[int]], detection_by_ship: dict[int, int], exhausted_ships: set[int]
) -> None:
    """Add `detection` to the matching `detection_by_ship` if breadth-first search finds an augmenting path.

    `exhausted_ships` accumulates the ships from which no such path leads, so that a cluster is searched only once.
    """
    predecessors: dict[int, int | None] = {}
    queue = deque[tuple[int, int | None]]([(detection, None)])
    while queue:
        current_detection, current_ship = queue.popleft()
        for ship in candidate_ships[current_detection]:
            if ship in predecessors or ship in exhausted_ships:
                continue
            predecessors[ship] = current_ship
            if ship in detection_by_ship:
                queue.append((detection_by_ship[ship], ship))
                continue
            while (previous_ship := predecessors[ship]) is not None:
                detection_by_ship[ship] = detection_by_ship[previous_ship]
                ship = previous_ship
            detection_by_ship[ship] = detection
            return
    exhausted_ships.update(predecessors)


def _match_one_to_one(quads: np.ndarray, truth: GroundTruth, pairs: np.ndarray) -> np.ndarray:
    """Match the detections in score order, each preferring its nearest ship among `pairs`.

    The matching is then a maximum one at every score threshold.
    """
    distances = np.linalg.norm(quads.mean(1)[pairs[0]] - truth.quads.mean(1)[pairs[1]], axis=1)
    ship_indices = np.full(len(quads), -1)
    candidate_ships: dict[int, list[int]] = {}
    for detection, ship in pairs[:, np.lexsort((distances, pairs[0]))].T.tolist():
        if truth.difficult[ship]:
            ship_indices[detection] = ship  # overwritten below if the detection matches a counted ship
        else:
            candidate_ships.setdefault(detection, []).append(ship)
    detection_by_ship: dict[int, int] = {}
    exhausted_ships: set[int] = set()
    for detection in candidate_ships:
        _augment_matching(detection, candidate_ships, detection_by_ship, exhausted_ships)
    ship_indices[list(detection_by_ship.values())] = list(detection_by_ship)
    return ship_indices


def match_detections(quads: np.ndarray, truth: GroundTruth, min_iou: float = 0.5) -> np.ndarray:
    """Return the index of the matched ship, or -1, for each of `quads`, which are sorted by descending score."""
    if not len(quads) or not len(truth.quads):
        return np.full(len(quads), -1)
    if truth.match in ("iou", "upright"):
        return _match_by_iou(quads, truth.quads, min_iou, axis_aligned=truth.match == "upright")
    if truth.match == "centre" or truth.is_point_labelled:
        return _match_one_to_one(quads, truth, _find_centre_pairs(quads, truth))
    return _match_one_to_one(quads, truth, _find_hybrid_pairs(quads, truth, min_iou))
