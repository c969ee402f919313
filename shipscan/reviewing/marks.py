"""Merge the marks that reviewers put on missed boats, so that each boat has one box."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from argo_cls.review import Vote
from shipscan_vessels.geometry import boxes as geometry
from shipscan_vessels.geometry.pairing import group_across_scenes

# All in model pixels.
MATCH_RADIUS_PX = 3.0
_MAX_VOTER_OFFSET_PX = 13.0  # The diameter of a mark on the page. Two voters' marks this close are on one boat.


class MarkedBoat(NamedTuple):
    box: np.ndarray  # In source pixels. Length and width are 0 if no voter dragged.
    marks: list[Vote]  # One for each voter.


def contains_points(boxes: np.ndarray, points: np.ndarray, scale_factor: float) -> np.ndarray:
    """Return whether `points` are inside `boxes`, enlarged to a half-size of at least MATCH_RADIUS_PX. Broadcasts."""
    offsets = np.stack(geometry.to_frame(points, boxes), -1)
    return (abs(offsets) <= np.maximum(boxes[..., 2:4] / 2, MATCH_RADIUS_PX / scale_factor)).all(-1)


def merge_marks(marks: Sequence[Vote], boxes: np.ndarray, scale_factor: float) -> list[MarkedBoat]:
    """Group the `marks` of one scene by boat. `boxes` are their (n, 5) boxes in source pixels.

    A voter's mark replaces that voter's older marks under it. A boat takes the longest of its voters' boxes.
    """

    def is_overlapping(first: np.ndarray, second: np.ndarray) -> np.ndarray:
        first_contains = contains_points(boxes[first], boxes[second, :2], scale_factor)
        return first_contains | contains_points(boxes[second], boxes[first, :2], scale_factor)

    def can_match(first: np.ndarray, second: np.ndarray, distances: np.ndarray) -> np.ndarray:
        return is_overlapping(first, second) | (distances <= _MAX_VOTER_OFFSET_PX / scale_factor)

    indices_by_voter: dict[tuple[str, str], list[int]] = {}
    for index in sorted(range(len(marks)), key=lambda index: -marks[index].order):
        newer_indices = indices_by_voter.setdefault(marks[index].voter, [])
        if not is_overlapping(np.array(newer_indices, int), np.array([index])).any():
            newer_indices.append(index)
    voter_indices = [np.array(indices) for _, indices in sorted(indices_by_voter.items())]
    points = np.column_stack([boxes[:, :2], np.zeros(len(boxes))])
    max_distance = max(_MAX_VOTER_OFFSET_PX / scale_factor, boxes[:, 2].max(initial=0))
    group_ids = group_across_scenes(points, voter_indices, max_distance, can_match)
    groups: dict[int, list[int]] = {}
    for indices in voter_indices:
        for index in indices:
            groups.setdefault(group_ids[index], []).append(index)
    return [
        MarkedBoat(boxes[max(indices, key=lambda index: boxes[index, 2])], [marks[index] for index in indices])
        for indices in groups.values()
    ]
