"""One-to-one matching of the detections of different scenes, at any vessel density."""

from collections import defaultdict
from collections.abc import Callable
from itertools import product

import numpy as np

# Takes the row indices of both sides and their distances in metres. Returns a mask of the pairs that may match.
Rule = Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]
_CELL_SIZE_M = 2000.0  # Must exceed twice any `max_distance`.
_HYPERCUBE_CORNERS = np.array(list(product((-1, 1), repeat=4)))
_RADIUS_DIVISORS = np.array([64, 16, 4, 1])


def match_nearest_pairs(
    points: np.ndarray, first: np.ndarray, second: np.ndarray, max_distance: float, can_match: Rule
) -> np.ndarray:
    """Greedily match the row indices in `first` to those in `second`, nearest first. Return (pairs, 2) row indices.

    The search radius grows in steps to `max_distance`. A dense cluster is matched at a small radius, so its
    quadratic number of pairs is never listed.
    """
    if not len(first) or not len(second):
        return np.zeros((0, 2), int)
    from scipy.spatial import KDTree

    pairs: list[tuple[int, int]] = []
    for radius in max_distance / _RADIUS_DIVISORS:
        candidates = KDTree(points[first]).sparse_distance_matrix(KDTree(points[second]), radius, output_type="ndarray")
        candidates = candidates[can_match(first[candidates["i"]], second[candidates["j"]], candidates["v"])]
        first_unmatched = np.ones(len(first), bool)
        second_unmatched = np.ones(len(second), bool)
        for i, j, _ in np.sort(candidates, order=("v", "i", "j")).tolist():
            if first_unmatched[i] and second_unmatched[j]:
                first_unmatched[i] = second_unmatched[j] = False
                pairs.append((first[i], second[j]))
        first, second = first[first_unmatched], second[second_unmatched]
        if not len(first) or not len(second):
            break
    return np.array(pairs, int).reshape(-1, 2)


def _compute_cell_keys(coordinates: np.ndarray) -> list[tuple[int, ...]]:
    return list(map(tuple, (coordinates // _CELL_SIZE_M).astype(int).tolist()))


def group_across_scenes(
    points: np.ndarray,
    scene_rows: list[np.ndarray],
    max_distance: float,
    can_match: Rule,
    periods: np.ndarray | None = None,
) -> np.ndarray:
    """Return, for each of (n, 3) `points`, the first row index of its group. A group has at most one row per scene.

    `scene_rows` lists each scene's row indices, in chronological order. Rows whose `periods` differ by more than 1
    are not compared.
    """
    group_ids = np.arange(len(points))
    if len(scene_rows) < 2:
        return group_ids
    newest_rows = np.arange(len(points))  # Indexed by group id.
    times = np.zeros(len(points)) if periods is None else periods * max_distance
    groups_by_cell: defaultdict[tuple[int, ...], set[int]] = defaultdict(set)
    for rows in scene_rows:
        coordinates = np.column_stack([points[rows], times[rows]])
        search_corners = (coordinates[:, None] + max_distance * _HYPERCUBE_CORNERS).reshape(-1, 4)
        search_cells = set(_compute_cell_keys(search_corners))
        nearby_groups = sorted(set().union(*(groups_by_cell.get(cell, ()) for cell in search_cells)))
        earlier, later = match_nearest_pairs(points, newest_rows[nearby_groups], rows, max_distance, can_match).T
        group_ids[later] = group_ids[earlier]
        newest_rows[group_ids[later]] = later
        for cell, group_id in zip(_compute_cell_keys(coordinates), group_ids[rows].tolist(), strict=True):
            groups_by_cell[cell].add(group_id)
    return group_ids


def split_rows_by_label(labels: np.ndarray, rows: np.ndarray) -> list[np.ndarray]:
    """Split the row indices in `rows` into runs with equal `labels`."""
    if not len(rows):
        return []
    row_labels = labels[rows]
    return np.split(rows, np.flatnonzero(row_labels[1:] != row_labels[:-1]) + 1)
