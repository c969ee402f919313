"""Match votes to the candidates of a scan, by id or else by position, and resolve each candidate's label."""

import logging
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from argo_cls.review import Vote, count_votes, resolve_label
from infra.errors import InputError
from shipscan.reviewing.marks import MATCH_RADIUS_PX, contains_points, merge_marks
from shipscan.store import files
from shipscan.store.scene_results import SceneResult
from shipscan_vessels.geometry import boxes as geometry
from shipscan_vessels.schema import get_quads

log = logging.getLogger("shipscan")
# A vote matches a candidate whose centre is within MATCH_RADIUS_PX, or this fraction of the shorter box's length.
_MATCH_DISTANCE_LENGTHS = 0.25
_DEFAULT_MARK_SIZE_PX = (6.0, 3.0)  # Length and width in model pixels, for a mark that was clicked and not dragged.


class ReviewedScene(NamedTuple):
    """A scene's candidates, followed by the voted boxes that match no candidate. The arrays have one row per box."""

    result: SceneResult
    boxes: np.ndarray  # In source pixels.
    was_accepted: np.ndarray  # The scan's decision.
    has_votes: np.ndarray
    is_vessel: np.ndarray  # The label after voting.
    votes: list[Vote]  # The votes and marks that lie inside the scene.
    vote_values: list[list[int]]  # For each box that has votes.


def _locate_vote(vote: Vote, result: SceneResult) -> np.ndarray:
    """Return the vote's box in source pixels. `lonlat` takes precedence, because a new export shifts the pixels."""
    box = np.array(vote.box)
    summary = result.summary
    if vote.lonlat and summary.georef:
        [centre] = summary.georef.to_pixels(np.array([vote.lonlat]))
        if np.hypot(*(centre - box[:2])) > 1:
            box[:2] = centre
    return box


def _apply_default_size(box: np.ndarray, scale_factor: float) -> np.ndarray:
    if (box[2:4] > 0).all():
        return box
    return np.array([*box[:2], *np.divide(_DEFAULT_MARK_SIZE_PX, scale_factor), box[4]])


def _find_nearest_box(box: np.ndarray, boxes: np.ndarray, is_match: np.ndarray) -> int | None:
    """Return the index of the nearest of `boxes` for which `is_match` is true, or None."""
    matches = np.flatnonzero(is_match)
    return int(matches[np.hypot(*(boxes[matches, :2] - box[:2]).T).argmin()]) if len(matches) else None


class _VoteMatcher:
    """Assigns the votes and marks of one scene to `boxes`, and appends a box for each that matches none."""

    def __init__(self, result: SceneResult) -> None:
        self.boxes = geometry.fit_boxes(get_quads(result.rows))
        self.assignments: list[tuple[int, Vote]] = []
        self._scale_factor = result.summary.zoom[0]

    def _append_box(self, box: np.ndarray) -> int:
        self.boxes = np.vstack([self.boxes, _apply_default_size(box, self._scale_factor)])
        return len(self.boxes) - 1

    def add_vote_by_position(self, vote: Vote, box: np.ndarray) -> None:
        distances = np.hypot(*(self.boxes[:, :2] - box[:2]).T)
        shorter_lengths = np.minimum(self.boxes[:, 2], box[2])
        max_distances = np.maximum(MATCH_RADIUS_PX / self._scale_factor, _MATCH_DISTANCE_LENGTHS * shorter_lengths)
        index = _find_nearest_box(box, self.boxes, distances <= max_distances)
        self.assignments.append((self._append_box(box) if index is None else index, vote))

    def add_marks(self, marks: Sequence[Vote], mark_boxes: np.ndarray) -> None:
        """Call this last. A mark on a box counts as a vote for it, unless its voter has voted on that box."""
        voted = {(index, vote.voter) for index, vote in self.assignments}
        candidate_boxes = self.boxes.copy()
        for boat in merge_marks(marks, mark_boxes, self._scale_factor):
            is_match = contains_points(candidate_boxes, boat.box[:2], self._scale_factor)
            index = _find_nearest_box(boat.box, candidate_boxes, is_match)
            if index is None:
                index = self._append_box(boat.box)
            counted_marks = [mark for mark in boat.marks if (index, mark.voter) not in voted]
            self.assignments += [(index, mark) for mark in counted_marks]
            if counted_marks and boat.box[2] > self.boxes[index, 2]:  # The candidate is a fragment of the marked boat.
                self.boxes[index] = _apply_default_size(boat.box, self._scale_factor)


def _apply_scene_votes(result: SceneResult, votes: Sequence[Vote]) -> ReviewedScene:
    matcher = _VoteMatcher(result)
    indices_by_id = {detection_id.lower(): index for index, detection_id in enumerate(result.rows["id"].to_pylist())}
    scene_votes = []
    mark_boxes: dict[Vote, np.ndarray] = {}
    for vote in votes:
        if vote.item in indices_by_id:
            matcher.assignments.append((indices_by_id[vote.item], vote))
        else:
            box = _locate_vote(vote, result)
            if not (0 <= box[0] <= result.summary.width and 0 <= box[1] <= result.summary.height):
                continue
            if vote.is_mark:
                mark_boxes[vote] = box
            else:
                matcher.add_vote_by_position(vote, box)
        scene_votes.append(vote)
    matcher.add_marks(list(mark_boxes), np.reshape(list(mark_boxes.values()), (-1, 5)))
    boxes = matcher.boxes
    was_accepted = np.append(result.rows["accepted"].to_numpy(), np.zeros(len(boxes) - len(result.rows), bool))
    has_votes = np.zeros(len(boxes), bool)
    is_vessel = was_accepted.copy()
    values_by_index = count_votes(matcher.assignments)
    for index, values in values_by_index.items():
        has_votes[index] = True
        is_vessel[index] = resolve_label(int(was_accepted[index]), values)
    return ReviewedScene(result, boxes, was_accepted, has_votes, is_vessel, scene_votes, [*values_by_index.values()])


def assign_votes_to_scenes(scan_url: str, votes: Sequence[Vote]) -> list[ReviewedScene]:
    """Return the scenes of the scan that have at least one of `votes`."""
    votes_by_item: dict[str, set[Vote]] = {}
    votes_by_scene: dict[str, set[Vote]] = {}
    for vote in votes:
        votes_by_item.setdefault(vote.item, set()).add(vote)
        if vote.box:
            votes_by_scene.setdefault(vote.scene, set()).add(vote)
    vote_indices = {vote: index for index, vote in enumerate(votes)}
    scenes = []
    unassigned_votes = set(votes)
    for result in files.iter_scene_results(scan_url):
        id_matches = (votes_by_item.get(item.lower(), set()) for item in result.rows["id"].to_pylist())
        scene_votes = votes_by_scene.get(result.summary.scene, set()).union(*id_matches)
        scene = _apply_scene_votes(result, sorted(scene_votes, key=vote_indices.__getitem__))
        unassigned_votes -= set(scene.votes)
        if scene.votes:
            scenes.append(scene)
    if unknown_items := {vote.item for vote in unassigned_votes}:
        message = f"{len(unknown_items)} voted items, such as {min(unknown_items)!r}, are not in {scan_url}."
        if not scenes:
            raise InputError(f"{message} Pass its own votes to --votes.")
        log.warning("%s Their votes are ignored.", message)
    return scenes
