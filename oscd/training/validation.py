"""Validating a detector on preprocessed tiles: metrics, the score threshold and plots."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from oscd.inference.detector import Detector, ScoredBoxes
from oscd.metrics.average_precision import (
    PrecisionRecallCurve,
    ScoredQuads,
    compute_detection_metrics,
    compute_precision_recall_curve,
)
from oscd.metrics.matching import GroundTruth
from oscd.model.box_coders import BOX_CODERS, BoxCoder, compute_enclosing_frames
from oscd.training.sample import Sample
from oscd.training.targets import compute_size_padding
from shipscan_vessels.geometry import boxes as geometry

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_CANDIDATE_IOU_TOLERANCE = 0.05  # candidates whose IoU with a ship differs by less count as the same box


class ValidationResult(NamedTuple):
    metrics: dict[str, float]
    curve: PrecisionRecallCurve
    detections: list[ScoredBoxes]  # for each sample


def _to_padded_quads(boxes: np.ndarray) -> np.ndarray:
    return geometry.to_corners(boxes + compute_size_padding(boxes))


def _to_metric_inputs(
    samples: Sequence[Sample], detections: Sequence[ScoredBoxes], to_quads: Callable[[np.ndarray], np.ndarray]
) -> tuple[dict[str, GroundTruth], dict[str, ScoredQuads]]:
    truths = {str(index): GroundTruth(to_quads(sample.boxes), sample.ignored) for index, sample in enumerate(samples)}
    quads = {str(index): ScoredQuads(to_quads(boxes), scores) for index, (boxes, scores) in enumerate(detections)}
    return truths, quads


def compute_choice_accuracy(coder: BoxCoder, samples: Sequence[Sample], detections: Sequence[ScoredBoxes]) -> float:
    """Return the accuracy of S: the fraction of detected ships whose box is the candidate with the highest IoU."""
    is_correct: list[bool] = []
    for sample, (boxes, _) in zip(samples, detections, strict=True):
        ships = sample.ships
        if not len(ships) or not len(boxes):
            continue
        ious = geometry.compute_bounds_iou(geometry.to_axis_aligned(ships)[:, None], geometry.to_axis_aligned(boxes))
        is_match = ious > 0.5
        is_detected = is_match.any(1)
        ships = ships[is_detected]
        boxes = boxes[is_match.argmax(1)[is_detected]]
        frames = compute_enclosing_frames(boxes)
        candidates = coder.decode(coder.encode(boxes, frames), frames)
        best_ious = geometry.compute_iou(candidates, ships[:, None]).max(1, initial=0)
        is_correct.extend(geometry.compute_iou(boxes, ships) >= best_ious - _CANDIDATE_IOU_TOLERANCE)
    return float(np.mean(is_correct)) if is_correct else 0.0


def validate_detector(
    detector: Detector, samples: Sequence[Sample], min_score: float | None = None
) -> ValidationResult:
    """Evaluate `detector` on `samples` at `min_score`, by default the threshold with the best F1 on them."""
    detections = [detector([sample.image])[0] for sample in samples]
    if not min_score:
        # Boxes are padded so that a boat detected one pixel off counts, and does not raise the threshold.
        padded_curve = compute_precision_recall_curve(*_to_metric_inputs(samples, detections, _to_padded_quads))
        min_score = round(padded_curve.find_best_threshold(), 3)
    truths, quads = _to_metric_inputs(samples, detections, geometry.to_corners)
    metrics = compute_detection_metrics(truths, quads, min_score)
    metrics["s_accuracy"] = compute_choice_accuracy(BOX_CODERS[detector.architecture.box_code], samples, detections)
    return ValidationResult(metrics, compute_precision_recall_curve(truths, quads), detections)


def plot_precision_recall_curve(curve: PrecisionRecallCurve) -> "Figure":
    from matplotlib.figure import Figure

    figure = Figure(figsize=(5, 4), layout="constrained")
    axes = figure.subplots()
    axes.plot(curve.recall, curve.precision)
    axes.set(xlabel="Recall", ylabel="Precision", xlim=(0, 1), ylim=(0, 1.02), title=f"AP12 {curve.compute_ap12():.3f}")
    return figure


def plot_detections(samples: Sequence[Sample], result: ValidationResult) -> "Figure":
    """Plot the labels and the detections of the six `samples` with the most boxes."""
    from matplotlib.collections import PolyCollection
    from matplotlib.figure import Figure

    figure = Figure(figsize=(15, 9), layout="constrained")
    figure.suptitle("Labels (green) and detections (red) on the validation tiles with the most labels")
    pairs = sorted(zip(samples, result.detections, strict=True), key=lambda pair: -len(pair[0].boxes))
    for subplot_index, (sample, detections) in enumerate(pairs[:6], 1):
        axes = figure.add_subplot(2, 3, subplot_index, xticks=[], yticks=[])
        height, width, band_count = sample.image.shape
        image = sample.image[..., :3] if band_count >= 3 else sample.image[..., 0]
        axes.imshow(image, "gray", extent=(0, width, height, 0))
        detected_boxes = detections.boxes[detections.scores >= result.metrics["min_score"]]
        for boxes, colour in ((sample.boxes, "lime"), (detected_boxes, "red")):
            outlines = PolyCollection(list(geometry.to_corners(boxes)), facecolors="none", edgecolors=colour, lw=0.8)
            axes.add_collection(outlines)
    return figure
