"""The two-stage detection pipeline in numpy: proposals, box refinement and NMS, on any `Runtime`."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np

from infra.arrays import compute_sigmoid
from oscd.config import Architecture
from oscd.model import feature_grid
from oscd.model.box_coders import BOX_CODERS, decode_frame, to_bounds
from shipscan_vessels.geometry import boxes as geometry
from shipscan_vessels.geometry.nms import apply_axis_aligned_nms, apply_rotated_nms, average_overlapping_boxes

DEFAULT_MIN_SCORE = 0.05
# Ships moored side by side on a diagonal have axis-aligned IoU of 0.6 or more, so only the rotated NMS is strict.
_PROPOSAL_NMS_IOU = 0.7
_AXIS_ALIGNED_NMS_IOU = 0.85
ROTATED_NMS_IOU = 0.25
ROTATED_NMS_COVERAGE = 0.7
_BOX_AVERAGING_IOU = 0.5
_MIN_PROPOSAL_SCORE = 0.05
_WEAK_PROPOSAL_SCORE = 0.25
_MIN_BOX_WIDTH = 0.1  # pixels
_HEAD_BATCH_SIZE = 512  # regions


class Runtime(Protocol):
    """Runs the three networks. `images` is uint8 (n, height, width, bands), with n at most `batch_size`."""

    batch_size: int

    def run_prescreen(self, images: np.ndarray) -> np.ndarray:
        """Return (n, rows, columns) logits."""

    def run_trunk(self, images: np.ndarray) -> tuple[Any, np.ndarray]:
        """Return the pyramid's features in the runtime's own format, and the (n, anchors, 5) RPN outputs."""

    def run_head(self, features: Any, cell_indices: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Pool `features` at the `RoiSamples` given, and return each region's logits and box deltas."""


class ScoredBoxes(NamedTuple):
    boxes: np.ndarray  # (n, 5) rotated boxes
    scores: np.ndarray  # (n,)


class Proposals(NamedTuple):
    frames: np.ndarray  # (n, 4) centre and size
    scores: np.ndarray  # (n,)


EMPTY_SCORED_BOXES = ScoredBoxes(np.zeros((0, 5)), np.zeros(0))


def compute_padded_shape(images: Sequence[np.ndarray], odd_multiple: bool = False) -> tuple[int, int]:
    """Return the smallest height and width that hold each of `images` and are multiples of the coarsest stride.

    `odd_multiple` avoids sides that are powers of two: such planes conflict in the processor's cache, which triples
    the trunk's run time.
    """
    stride = feature_grid.STRIDES[-1]

    def round_up(size: int) -> int:
        stride_count = -(-size // stride)
        if odd_multiple and stride_count % 2 == 0:
            stride_count += 1
        return stride_count * stride

    return round_up(max(image.shape[0] for image in images)), round_up(max(image.shape[1] for image in images))


def stack_padded(images: Sequence[np.ndarray], odd_multiple: bool = False) -> np.ndarray:
    """Stack (height, width, bands) `images` into one batch, zero-padded to `compute_padded_shape`."""
    height, width = compute_padded_shape(images, odd_multiple)
    if len(images) == 1 and images[0].shape[:2] == (height, width):
        return np.ascontiguousarray(images[0][None])
    batch = np.zeros((len(images), height, width, images[0].shape[2]), np.uint8)
    for padded, image in zip(batch, images, strict=True):
        padded[: image.shape[0], : image.shape[1]] = image
    return batch


def decode_proposals(rpn_output: np.ndarray, anchors: np.ndarray, anchor_indices: np.ndarray) -> Proposals:
    """Decode one image's (anchors, 5) `rpn_output` at `anchor_indices`, and apply NMS."""
    frames = decode_frame(rpn_output[anchor_indices, 1:].astype(float), anchors[anchor_indices])
    scores = compute_sigmoid(rpn_output[anchor_indices, 0])
    keep_indices = apply_axis_aligned_nms(to_bounds(frames), scores, _PROPOSAL_NMS_IOU)
    return Proposals(frames[keep_indices], scores[keep_indices])


def _compute_min_proposal_logit(min_score: float) -> float:
    """Return the RPN logit above which a proposal is worth refining.

    The final score is the geometric mean of both stages' scores, so a proposal below `min_score`² cannot pass. Weak
    proposals below `min_score` are dropped too: they are numerous, and the head seldom compensates for them.
    """
    score = max(_MIN_PROPOSAL_SCORE, min_score**2, min(min_score, _WEAK_PROPOSAL_SCORE))
    score = min(score, 0.999)
    return np.log(score / (1 - score))


def _postprocess(candidates: ScoredBoxes, min_score: float) -> ScoredBoxes:
    """Threshold `candidates` at `min_score`, apply NMS, and average each survivor with the boxes that overlap it."""
    is_valid = (candidates.boxes[:, 3] > _MIN_BOX_WIDTH) & (candidates.scores > 0)
    boxes, scores = candidates.boxes[is_valid], candidates.scores[is_valid]
    indices = np.flatnonzero(scores >= min_score)
    bounds = geometry.to_axis_aligned(boxes[indices])
    indices = indices[apply_axis_aligned_nms(bounds, scores[indices], _AXIS_ALIGNED_NMS_IOU)]
    indices = indices[apply_rotated_nms(boxes[indices], scores[indices], ROTATED_NMS_IOU, ROTATED_NMS_COVERAGE)]
    averaged_boxes = average_overlapping_boxes(boxes, scores, indices, _BOX_AVERAGING_IOU)
    return ScoredBoxes(geometry.canonicalize(averaged_boxes), scores[indices])


class Detector:
    """OSCD-Net on `runtime`. `prescreen_logit` is the threshold of `patches.prescreen_cells`; None disables it."""

    def __init__(self, architecture: Architecture, runtime: Runtime, prescreen_logit: float | None = None) -> None:
        self.architecture = architecture
        self.runtime = runtime
        self.prescreen_logit = prescreen_logit

    def __call__(self, images: Sequence[np.ndarray], min_score: float = DEFAULT_MIN_SCORE) -> list[ScoredBoxes]:
        """Return the ships in each uint8 (height, width, bands) image that reach `min_score`, by descending score."""
        batch = stack_padded(images, odd_multiple=True)
        padded_shape = batch.shape[1:3]
        features, rpn_outputs = self.runtime.run_trunk(batch)
        results = []
        for image_index, rpn_output in enumerate(rpn_outputs):
            anchor_indices = np.flatnonzero(rpn_output[:, 0] > _compute_min_proposal_logit(min_score))
            if not len(anchor_indices):
                results.append(EMPTY_SCORED_BOXES)
                continue
            anchors = feature_grid.generate_anchors(self.architecture, *padded_shape)
            proposals = decode_proposals(rpn_output, anchors, anchor_indices)
            candidates = self._refine_proposals(features, proposals, image_index, padded_shape)
            results.append(_postprocess(candidates, min_score))
        return results

    def _refine_proposals(
        self, features: Any, proposals: Proposals, image_index: int, padded_shape: tuple[int, ...]
    ) -> ScoredBoxes:
        """Return a rotated box for each of `proposals`, scored by the geometric mean of both stages."""
        batches = [
            self._run_head(features, proposals.frames[start : start + _HEAD_BATCH_SIZE], image_index, padded_shape)
            for start in range(0, len(proposals.frames), _HEAD_BATCH_SIZE)
        ]
        boxes = np.concatenate([batch.boxes for batch in batches])
        head_scores = np.concatenate([batch.scores for batch in batches])
        return ScoredBoxes(boxes, np.sqrt(proposals.scores * head_scores).astype(float))

    def _run_head(
        self, features: Any, frames: np.ndarray, image_index: int, padded_shape: tuple[int, ...]
    ) -> ScoredBoxes:
        regions = feature_grid.add_context(self.architecture, frames)
        image_indices = np.full(len(regions), image_index)
        roi_samples = feature_grid.compute_roi_samples(self.architecture, regions, image_indices, *padded_shape)
        logits, box_deltas = self.runtime.run_head(features, *roi_samples)
        candidates = BOX_CODERS[self.architecture.box_code].decode(box_deltas.astype(float), regions)
        boxes = candidates[np.arange(len(regions)), logits[:, 1:].argmax(1)]
        # The head pools only its region, so a box far outside that region is scored 0.
        region_diagonals = np.hypot(regions[:, 2], regions[:, 3])
        centre_distances = np.hypot(*(boxes[:, :2] - regions[:, :2]).T)
        is_near_region = (centre_distances < region_diagonals) & (boxes[:, 2:4].max(1) < 3 * region_diagonals)
        return ScoredBoxes(boxes, compute_sigmoid(logits[:, 0]) * is_near_region)
