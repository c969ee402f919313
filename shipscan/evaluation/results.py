"""The result of an evaluation, and its metrics."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import cast

import numpy as np

from oscd.metrics.average_precision import (
    EMPTY_SCORED_QUADS,
    DetectionMetrics,
    PrecisionRecallCurve,
    compute_detection_metrics,
    compute_precision_recall_curve,
)
from oscd.metrics.matching import TINY_SHIP_AREA, MatchMethod
from shipscan.evaluation.detection_readers import DetectionsByImage
from shipscan.evaluation.labelled_images import LabelledSet
from shipscan.evaluation.outcomes import Outcome, list_outcomes
from shipscan_vessels.geometry.boxes import compute_area, fit_boxes
from shipscan_vessels.length_recall import LENGTH_EDGES_M, compute_recall_by_length

LENGTH_EDGES_PX = (16, 32, 64)
RecallByLength = dict[str, dict[str, float]]  # for each length range: "ships", "found" and "recall"


class EvaluationMetrics(DetectionMetrics):
    """The return value of `evaluate`, and the contents of figures.json."""

    hits: int
    misses: int
    false_alarms: int
    subsets: dict[str, DetectionMetrics]  # published subsets, such as "inshore"
    sensors: dict[str, DetectionMetrics]
    recall_by_length_px: RecallByLength
    recall_by_length_m: RecallByLength  # only images with a known pixel size
    images_seen_in_training: int
    match: MatchMethod
    notes: list[str]
    failed: dict[str, str]  # the reason for each image that could not be read, and is not evaluated


@dataclass(frozen=True)
class Evaluation:
    labelled_set: LabelledSet
    detections: DetectionsByImage  # includes the candidates below `min_score`
    min_score: float = 0.0
    training_image_count: int = 0  # how many of the images the model trained on

    @property
    def match_method(self) -> MatchMethod:
        return self.labelled_set.images[0].truth.match

    @cached_property
    def outcomes(self) -> list[Outcome]:
        return [
            outcome
            for image in self.labelled_set.images
            for outcome in list_outcomes(image, self.detections.get(image.name, EMPTY_SCORED_QUADS), self.min_score)
        ]

    def compute_curve(self) -> PrecisionRecallCurve:
        return compute_precision_recall_curve(self.labelled_set.truths, self.detections)

    def _compute_image_metrics(self, image_names: Sequence[str]) -> DetectionMetrics:
        truths = self.labelled_set.truths
        selected_truths = {name: truths[name] for name in image_names}
        return cast(DetectionMetrics, compute_detection_metrics(selected_truths, self.detections, self.min_score))

    def _compute_group_metrics(
        self, names_by_group: dict[str, list[str]], overall_metrics: DetectionMetrics
    ) -> dict[str, DetectionMetrics]:
        """Return the metrics of each group of images. A group of all the images reuses `overall_metrics`."""
        image_count = len(self.labelled_set.images)
        return {
            group: self._compute_image_metrics(names) if len(names) < image_count else overall_metrics
            for group, names in sorted(names_by_group.items())
        }

    def _collect_notes(self) -> list[str]:
        notes = list(self.labelled_set.notes)
        quads = np.concatenate([image.truth.quads for image in self.labelled_set.images])
        if self.match_method in ("iou", "upright") and np.median(compute_area(fit_boxes(quads))) < TINY_SHIP_AREA:
            notes.append("Most of these ships are too small for a reliable IoU: try --match centre.")
        return notes

    def compute_metrics(self) -> EvaluationMetrics:
        names_by_subset: dict[str, list[str]] = {}
        names_by_sensor: dict[str, list[str]] = {}
        for image in self.labelled_set.images:
            names_by_sensor.setdefault(image.sensor, []).append(image.name)
            for subset in image.subsets:
                subset_name = subset.partition("_")[2]  # "test_inshore" becomes "inshore"
                names_by_subset.setdefault(subset_name, []).append(image.name)
        overall_metrics = self._compute_image_metrics(list(self.labelled_set.truths))
        outcome_counts = Counter(outcome.outcome for outcome in self.outcomes)
        ships = [outcome for outcome in self.outcomes if not outcome.is_false_alarm]
        is_hit = np.array([ship.is_hit for ship in ships], bool)
        lengths_px = np.array([ship.length_px for ship in ships], float)
        lengths_m = np.array([ship.length_m for ship in ships], float)
        return {
            **overall_metrics,
            "hits": outcome_counts["hit"],
            "misses": outcome_counts["miss"],
            "false_alarms": outcome_counts["false_alarm"],
            "subsets": self._compute_group_metrics(names_by_subset, overall_metrics),
            "sensors": self._compute_group_metrics(names_by_sensor, overall_metrics),
            "recall_by_length_px": compute_recall_by_length(lengths_px, is_hit, LENGTH_EDGES_PX),
            "recall_by_length_m": compute_recall_by_length(lengths_m, is_hit, LENGTH_EDGES_M),
            "images_seen_in_training": self.training_image_count,
            "match": self.match_method,
            "notes": self._collect_notes(),
            "failed": dict(self.labelled_set.failures),
        }
