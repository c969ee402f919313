"""Training targets: the assignment of ships to anchors, prescreen cells and the head's regions."""

from typing import NamedTuple

import numpy as np

from oscd.config import Architecture
from oscd.inference.detector import compute_padded_shape, decode_proposals
from oscd.model import feature_grid
from oscd.model.box_coders import compute_enclosing_frames, to_bounds
from oscd.training.sample import Batch, Sample
from shipscan_vessels.geometry import boxes as geometry

# A *match* is the index of a ship in its sample's boxes, or one of these.
BACKGROUND = -1
IGNORED = -2

MAX_SHIP_CELL_DISTANCE = 0.7  # in cells; a prescreen cell nearer to a hull is positive
_MIN_BACKGROUND_CELL_DISTANCE = 1.5
_PRESCREEN_WEIGHT_PER_SHIP = 30
_ANCHORS_PER_SHIP = 7
_MAX_EXCESS_ANCHOR_COST = 2.0  # above the cost of the ship's best anchor
_PROPOSALS_PER_REGION = 5
_JITTERED_FRAME_SCORE = 0.4
_BOUNDS_MARGIN = np.array([-1.5, -1.5, 1.5, 1.5])  # a one-pixel error must not turn a boat into background
_MIN_SCORED_SIZE = (12.0, 8.0)  # length and width in pixels


class PrescreenTargets(NamedTuple):
    labels: np.ndarray  # (cells,) bool: whether the cell overlaps a ship
    weights: np.ndarray  # (cells,) of the loss


class TrainingBatch(NamedTuple):
    """A batch with the targets that do not depend on the weights, which a loader can compute in advance."""

    samples: Batch
    matches: np.ndarray  # (images, anchors)
    prescreen_targets: np.ndarray  # (images, cells)
    prescreen_weights: np.ndarray  # (images, cells)


class SampledRegions(NamedTuple):
    frames: np.ndarray  # (n, 4) centre and size
    image_indices: np.ndarray  # (n,) into the batch
    is_positive: np.ndarray  # (n,) bool
    target_boxes: np.ndarray  # (n, 5), valid where `is_positive`


def compute_size_padding(ships: np.ndarray) -> np.ndarray:
    """Return the (n, 5) values that enlarge each of `ships` to at least 12 x 8 pixels.

    They are added to a ship and to its prediction before their IoU is used as a score: a boat of a few pixels has a
    low IoU with even a correct prediction.
    """
    padding = np.zeros_like(ships)
    padding[:, 2:4] = (_MIN_SCORED_SIZE - ships[:, 2:4]).clip(0)
    return padding


def match_anchors(anchors: np.ndarray, sample: Sample) -> np.ndarray:
    """Return the match of each of the (n, 4) `anchors`.

    Anchors are ranked by size and by distance along the ship's axes. Ranking by IoU would give a boat of a few pixels
    no anchor, and give a diagonal ship the water in the corners of its frame.
    """
    matches = np.full(len(anchors), BACKGROUND)
    if not len(sample.boxes):
        return matches
    # The arrays below broadcast to (ships, anchors).
    ships = sample.boxes[:, None].astype(np.float32)
    lengths, widths = ships[..., 2], ships[..., 3]
    anchor_sizes = np.sqrt(anchors[:, 2] * anchors[:, 3])
    half_strides = anchor_sizes / feature_grid.ANCHOR_SIZE_IN_CELLS / 2
    longitudinal, lateral = geometry.to_frame(anchors[:, :2], ships)
    distance_costs = longitudinal**2 / ((lengths / 5) ** 2 + half_strides**2)
    distance_costs += lateral**2 / ((widths / 4) ** 2 + half_strides**2)
    frames = compute_enclosing_frames(ships)
    ideal_sizes = np.clip(lengths * 0.8, anchor_sizes.min(), anchor_sizes.max())
    aspect_errors = np.log2(frames[..., 2] / frames[..., 3] * anchors[:, 3] / anchors[:, 2])
    costs = distance_costs + 4 * np.log2(ideal_sizes / anchor_sizes) ** 2 + 0.1 * abs(aspect_errors)

    kth_costs = np.partition(costs, _ANCHORS_PER_SHIP - 1, axis=1)[:, _ANCHORS_PER_SHIP - 1]
    is_selected = costs <= np.minimum(kth_costs, costs.min(1) + _MAX_EXCESS_ANCHOR_COST)[:, None]
    is_on_hull = (abs(longitudinal) < lengths / 2 + half_strides) & (abs(lateral) < widths / 2 + half_strides)
    matches[(is_on_hull | is_selected)[sample.ignored].any(0)] = IGNORED
    is_selected[sample.ignored] = False
    is_positive = is_selected.any(0)
    matches[is_positive] = np.where(is_selected, costs, np.inf).argmin(0)[is_positive]
    return matches


def compute_cell_distances(ships: np.ndarray, row_count: int, column_count: int) -> np.ndarray:
    """Return the (ships, cells) distance, in cells, from each of `ships` to the centre of each prescreen cell."""
    cell_size = feature_grid.PRESCREEN_CELL_SIZE
    cell_centres = feature_grid.compute_cell_centres(row_count, column_count) * cell_size
    longitudinal, lateral = geometry.to_frame(cell_centres, ships[:, None])
    longitudinal_distances = (abs(longitudinal) - ships[:, 2:3] / 2).clip(0)
    lateral_distances = (abs(lateral) - ships[:, 3:4] / 2).clip(0)
    return np.hypot(longitudinal_distances, lateral_distances) / cell_size


def compute_prescreen_targets(sample: Sample, row_count: int, column_count: int) -> PrescreenTargets:
    """Return the targets of each prescreen cell. A negative cell near any box, even an ignored one, has weight 0."""
    distances = compute_cell_distances(sample.boxes, row_count, column_count)
    is_ship_cell = (distances < MAX_SHIP_CELL_DISTANCE) & ~sample.ignored[:, None]
    # Each ship's weight is divided among its cells, since a small boat can be noticed in only one or two.
    cell_counts = is_ship_cell.sum(1, keepdims=True).clip(1)
    positive_weights = (is_ship_cell * (2 + _PRESCREEN_WEIGHT_PER_SHIP / cell_counts)).max(0, initial=0)
    is_background = (distances > _MIN_BACKGROUND_CELL_DISTANCE).all(0)
    labels = is_ship_cell.any(0)
    return PrescreenTargets(labels, np.where(labels, positive_weights, is_background))


def build_training_batch(architecture: Architecture, batch: Batch) -> TrainingBatch:
    """Return `batch` with its anchor matches and prescreen targets."""
    height, width = compute_padded_shape([sample.image for sample in batch])
    anchors = feature_grid.generate_anchors(architecture, height, width)
    cell_size = feature_grid.PRESCREEN_CELL_SIZE
    prescreen = [compute_prescreen_targets(sample, height // cell_size, width // cell_size) for sample in batch]
    return TrainingBatch(
        samples=batch,
        matches=np.stack([match_anchors(anchors, sample) for sample in batch]),
        prescreen_targets=np.stack([targets.labels for targets in prescreen]),
        prescreen_weights=np.stack([targets.weights for targets in prescreen]),
    )


def _sample_jittered_frames(ships: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    frames = compute_enclosing_frames(ships)
    noise = rng.normal(0, 1, frames.shape)
    centres = frames[:, :2] + noise[:, :2] * 0.07 * frames[:, 2:]
    sizes = frames[:, 2:] * np.exp(noise[:, 2:] * 0.12)
    return np.hstack([centres, sizes])


def _match_regions(frames: np.ndarray, sample: Sample) -> np.ndarray:
    """Return the match of each of `frames`: the box with IoU of 0.5 or more, or IGNORED inside an ignored box."""
    if not len(sample.boxes):
        return np.full(len(frames), BACKGROUND)
    region_bounds = to_bounds(frames)[:, None] + _BOUNDS_MARGIN
    ship_bounds = geometry.to_axis_aligned(sample.boxes) + _BOUNDS_MARGIN
    ious = geometry.compute_bounds_iou(region_bounds, ship_bounds)
    best_ships = ious.argmax(1)
    best_matches = np.where(sample.ignored[best_ships], IGNORED, best_ships)
    matches = np.where(ious.max(1) >= 0.5, best_matches, BACKGROUND)
    ignored_areas = geometry.compute_bounds_intersection(region_bounds, ship_bounds[sample.ignored])
    is_inside_ignored = (ignored_areas > 0.5 * geometry.compute_bounds_area(region_bounds)).any(1)
    return np.where((matches == BACKGROUND) & is_inside_ignored, IGNORED, matches)


def sample_regions(
    rpn_outputs: np.ndarray, anchors: np.ndarray, batch: Batch, count: int, rng: np.random.Generator
) -> SampledRegions:
    """Sample up to `count` regions for the head: at most half are positive, and the rest are hard negatives.

    The candidates are each image's top proposals and two jittered frames for each of its ships.
    """
    columns_per_image = []
    for image_index, (rpn_output, sample) in enumerate(zip(rpn_outputs, batch, strict=True)):
        proposal_count = min(_PROPOSALS_PER_REGION * count // len(batch), len(rpn_output) - 1)
        top_indices = np.argpartition(-rpn_output[:, 0], proposal_count)[:proposal_count]
        proposals = decode_proposals(rpn_output, anchors, top_indices)
        jittered_frames = _sample_jittered_frames(sample.ships.repeat(2, 0), rng)
        frames = np.vstack([proposals.frames, jittered_frames])
        scores = np.append(proposals.scores, np.full(len(jittered_frames), _JITTERED_FRAME_SCORE))
        matches = _match_regions(frames, sample)
        # BACKGROUND and IGNORED index the two placeholder rows.
        target_boxes = np.vstack([sample.boxes, np.ones((2, 5))])[matches]
        columns_per_image.append((frames, np.full(len(frames), image_index), matches, target_boxes, scores))
    frames, image_indices, matches, target_boxes, scores = map(np.concatenate, zip(*columns_per_image, strict=True))
    order = np.argsort(-scores * rng.uniform(0.3, 1, len(scores)))
    positive_indices = order[matches[order] >= 0][: count // 2]
    negative_indices = order[matches[order] == BACKGROUND][: count - len(positive_indices)]
    indices = np.concatenate([positive_indices, negative_indices])
    return SampledRegions(frames[indices], image_indices[indices], matches[indices] >= 0, target_boxes[indices])
