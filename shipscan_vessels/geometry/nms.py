"""Non-maximum suppression. Only boxes whose bounds touch are compared, and the output size has no cap."""

import numpy as np

from shipscan_vessels.geometry import boxes as geometry


def find_touching_pairs(bounds: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return two index arrays that list each touching pair of (n, 4) `bounds` once, by a sweep along x."""
    order = np.argsort(bounds[:, 0], kind="stable")
    sorted_bounds = bounds[order]
    indices = np.arange(len(bounds))
    sweep_ends = np.searchsorted(sorted_bounds[:, 0], sorted_bounds[:, 2], "right")
    pair_counts = np.maximum(sweep_ends - indices - 1, 0)
    first = np.repeat(indices, pair_counts)
    second = first + 1 + np.arange(len(first)) - np.repeat(pair_counts.cumsum() - pair_counts, pair_counts)
    tops, bottoms = sorted_bounds[:, 1], sorted_bounds[:, 3]
    overlaps_in_y = (tops[first] <= bottoms[second]) & (tops[second] <= bottoms[first])
    return order[first[overlaps_in_y]], order[second[overlaps_in_y]]


def suppress_pairs(scores: np.ndarray, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the indices that survive greedy suppression of the pairs (`first`, `second`), highest score first."""
    order = np.argsort(-scores, kind="stable")
    ranks = np.argsort(order)
    winner_ranks = np.minimum(ranks[first], ranks[second])
    loser_ranks = np.maximum(ranks[first], ranks[second])
    pair_order = np.argsort(winner_ranks, kind="stable")
    keep_mask = [True] * len(scores)
    for winner, loser in zip(winner_ranks[pair_order].tolist(), loser_ranks[pair_order].tolist(), strict=True):
        if keep_mask[winner]:
            keep_mask[loser] = False
    return order[np.array(keep_mask, bool)]


def apply_axis_aligned_nms(bounds: np.ndarray, scores: np.ndarray, max_iou: float) -> np.ndarray:
    """Return the indices of the `bounds` to keep, highest score first."""
    first, second = find_touching_pairs(bounds)
    is_conflict = geometry.compute_bounds_iou(bounds[first], bounds[second]) > max_iou
    return suppress_pairs(scores, first[is_conflict], second[is_conflict])


def apply_rotated_nms(boxes: np.ndarray, scores: np.ndarray, max_iou: float, max_cover: float = 1.0) -> np.ndarray:
    """Return the indices of the `boxes` to keep, highest score first.

    `max_cover` limits the intersection over the smaller box, because a hull fragment has a low IoU with the whole hull.
    """
    first, second = find_touching_pairs(geometry.to_axis_aligned(boxes))
    intersection = geometry.compute_intersection(boxes[first], boxes[second])
    first_area = geometry.compute_area(boxes[first])
    second_area = geometry.compute_area(boxes[second])
    exceeds_iou = intersection > max_iou * (first_area + second_area - intersection)
    exceeds_cover = intersection > max_cover * np.minimum(first_area, second_area) + 1e-9
    is_conflict = exceeds_iou | exceeds_cover
    return suppress_pairs(scores, first[is_conflict], second[is_conflict])


def average_overlapping_boxes(
    boxes: np.ndarray, scores: np.ndarray, keep_indices: np.ndarray, min_iou: float
) -> np.ndarray:
    """Average each box in `keep_indices` with those that overlap it by over `min_iou`, weighted by squared score."""
    boxes = geometry.canonicalize(boxes)
    first, second = find_touching_pairs(geometry.to_axis_aligned(boxes))
    targets = np.concatenate([first, second, keep_indices])
    neighbours = np.concatenate([second, first, keep_indices])
    is_selected = np.isin(targets, keep_indices)
    targets, neighbours = targets[is_selected], neighbours[is_selected]
    weights = scores[neighbours] ** 2 * (geometry.compute_iou(boxes[targets], boxes[neighbours]) > min_iou)
    # A box that spans two adjacent hulls would pull them together, until one is suppressed as the other's duplicate.
    target_counts = np.bincount(neighbours, weights > 0, len(boxes))
    weights *= (target_counts[neighbours] == 1) | (neighbours == targets)
    deltas = boxes[neighbours] - boxes[targets]
    deltas[:, 4] = (deltas[:, 4] + np.pi / 2) % np.pi - np.pi / 2
    weights *= abs(deltas[:, 4]) < np.pi / 6  # Nearly square boxes can have a high IoU with perpendicular axes.
    delta_sums = np.column_stack([np.bincount(targets, weights * column, len(boxes)) for column in deltas.T])
    weight_sums = np.bincount(targets, weights, len(boxes))
    return boxes[keep_indices] + delta_sums[keep_indices] / weight_sums[keep_indices, None]
