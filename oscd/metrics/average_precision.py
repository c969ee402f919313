"""Precision-recall curves and average precision, as the DOTA devkit computes them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypedDict

import numpy as np

from oscd.metrics.matching import GroundTruth, match_detections

_F1_TOLERANCE = 0.01


class ScoredQuads(NamedTuple):
    quads: np.ndarray  # (n, 4, 2)
    scores: np.ndarray  # (n,)

    def take(self, indices: np.ndarray) -> "ScoredQuads":
        return ScoredQuads(self.quads[indices], self.scores[indices])

    def sort_by_score(self) -> "ScoredQuads":
        """Return the quads by descending score."""
        return self.take(np.argsort(-self.scores, kind="stable"))


EMPTY_SCORED_QUADS = ScoredQuads(np.zeros((0, 4, 2)), np.zeros(0))


@dataclass(frozen=True)
class PrecisionRecallCurve:
    """The counted detections of a set of images, by descending score."""

    scores: np.ndarray
    is_true_positive: np.ndarray
    image_indices: np.ndarray  # each detection's image, for resampling
    ships_per_image: np.ndarray
    # Each detection's (x, y) in its image. A true positive has its ship's centre.
    positions: np.ndarray = field(default_factory=lambda: np.zeros((0, 2)))

    @property
    def ship_count(self) -> int:
        return int(self.ships_per_image.sum())

    @property
    def recall(self) -> np.ndarray:
        return self.is_true_positive.cumsum() / max(self.ship_count, 1)

    @property
    def precision(self) -> np.ndarray:
        return self.is_true_positive.cumsum() / np.arange(1, len(self.scores) + 1)

    def compute_ap07(self) -> float:
        """Return VOC 2007 average precision, interpolated at 11 recall levels."""
        recall, precision = self.recall, self.precision
        return float(np.mean([precision[recall >= level].max(initial=0) for level in np.arange(0, 1.1, 0.1)]))

    def compute_ap12(self) -> float:
        """Return VOC 2012 average precision: the area under the precision envelope."""
        envelope = np.maximum.accumulate(self.precision[::-1])[::-1]
        return float(envelope[self.is_true_positive].sum() / max(self.ship_count, 1))

    def compute_metrics_at(self, min_score: float) -> dict[str, float]:
        """Return the precision, recall and F1 of the detections that reach `min_score`."""
        is_selected = self.scores >= min_score
        detection_count = int(is_selected.sum())
        true_positive_count = int(self.is_true_positive[is_selected].sum())
        return {
            "precision": true_positive_count / max(detection_count, 1),
            "recall": true_positive_count / max(self.ship_count, 1),
            "f1": 2 * true_positive_count / max(detection_count + self.ship_count, 1),
        }

    def find_best_threshold(self) -> float:
        """Return the midpoint of the scores at which F1 is within 0.01 of its maximum, which alone is noisy."""
        if not self.is_true_positive.any():
            return 0.5
        f1 = 2 * self.is_true_positive.cumsum() / (np.arange(1, len(self.scores) + 1) + self.ship_count)
        near_best_indices = np.flatnonzero(f1 >= f1.max() - _F1_TOLERANCE)
        upper_score = self.scores[near_best_indices[0]]
        lower_score = np.append(self.scores, 0)[near_best_indices[-1] + 1]
        return float(upper_score + lower_score) / 2

    def resample(self, counts: np.ndarray) -> "PrecisionRecallCurve":
        """Return the curve, without positions, in which image i occurs `counts[i]` times."""
        repeats = counts[self.image_indices]
        return PrecisionRecallCurve(
            self.scores.repeat(repeats),
            self.is_true_positive.repeat(repeats),
            self.image_indices.repeat(repeats),
            self.ships_per_image * counts,
        )


class MatchOutcomes(NamedTuple):
    """The outcome of each detection in one image."""

    ship_indices: np.ndarray  # the matched ship, or -1
    is_true_positive: np.ndarray  # the highest-scoring match of a ship that is not difficult
    is_counted: np.ndarray  # not matched to a difficult ship


def compute_match_outcomes(quads: np.ndarray, truth: GroundTruth, min_iou: float = 0.5) -> MatchOutcomes:
    """Classify each of `quads`, which are sorted by descending score, against `truth`."""
    ship_indices = match_detections(quads, truth, min_iou)
    matched_indices = np.flatnonzero(ship_indices >= 0)
    _, first_matches = np.unique(ship_indices[matched_indices], return_index=True)
    is_first_match = np.zeros(len(quads), bool)
    is_first_match[matched_indices[first_matches]] = True
    is_counted = np.ones(len(quads), bool)
    is_counted[matched_indices] = ~truth.difficult[ship_indices[matched_indices]]
    return MatchOutcomes(ship_indices, is_first_match & is_counted, is_counted)


def compute_precision_recall_curve(
    truths: Mapping[str, GroundTruth], detections: Mapping[str, ScoredQuads], min_iou: float = 0.5
) -> PrecisionRecallCurve:
    """Match `detections` to `truths`, both by image name. Images that are not in `truths` are ignored."""
    columns_per_image = [(np.zeros(0), np.zeros(0, bool), np.zeros(0, int), np.zeros((0, 2)))]
    for image_index, (name, truth) in enumerate(truths.items()):
        if name not in detections:
            continue
        quads, scores = detections[name].sort_by_score()
        ship_indices, is_true_positive, is_counted = compute_match_outcomes(quads, truth, min_iou)
        positions = quads.mean(1)
        positions[is_true_positive] = truth.quads[ship_indices[is_true_positive]].mean(1)
        image_indices = np.full(is_counted.sum(), image_index)
        columns_per_image.append(
            (scores[is_counted], is_true_positive[is_counted], image_indices, positions[is_counted])
        )
    scores, is_true_positive, image_indices, positions = map(np.concatenate, zip(*columns_per_image, strict=True))
    order = np.argsort(-scores, kind="stable")
    ships_per_image = np.array([(~truth.difficult).sum() for truth in truths.values()], int)
    return PrecisionRecallCurve(
        scores[order], is_true_positive[order], image_indices[order], ships_per_image, positions[order]
    )


class DetectionMetrics(TypedDict):
    """AP is over all detections, and precision, recall and F1 over those that reach `min_score`."""

    ap07: float
    ap12: float
    precision: float
    recall: float
    f1: float
    ap07_iou75: float
    ap12_iou75: float
    precision_iou75: float
    recall_iou75: float
    f1_iou75: float
    min_score: float
    images: int
    ships: int


def compute_detection_metrics(
    truths: Mapping[str, GroundTruth], detections: Mapping[str, ScoredQuads], min_score: float
) -> dict[str, float]:
    """Return the values that `DetectionMetrics` lists, at IoU 0.5 and, with the suffix `_iou75`, at 0.75."""
    curve = compute_precision_recall_curve(truths, detections)
    curve_iou75 = compute_precision_recall_curve(truths, detections, 0.75)
    return {
        "ap07": curve.compute_ap07(),
        "ap12": curve.compute_ap12(),
        "ap07_iou75": curve_iou75.compute_ap07(),
        "ap12_iou75": curve_iou75.compute_ap12(),
        **curve.compute_metrics_at(min_score),
        **{f"{name}_iou75": value for name, value in curve_iou75.compute_metrics_at(min_score).items()},
        "min_score": min_score,
        "images": len(truths),
        "ships": curve.ship_count,
    }
