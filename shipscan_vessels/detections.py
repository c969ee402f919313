"""The candidates of a scan as they pass from proposal to stored row, with their scores and rejection reasons."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

ACCEPTED = ""


class Detections(NamedTuple):
    """One row for each candidate. A value that was not measured is NaN."""

    boxes: np.ndarray
    scores: np.ndarray
    verifier_scores: np.ndarray  # the classifier's own
    reasons: np.ndarray  # why it was rejected, or ACCEPTED
    moving: np.ndarray  # 1 or 0
    courses: np.ndarray  # of those that move, as a box's angle
    peaks_db: np.ndarray  # radar only: the echo's contrast with the sea
    vessel_classes: np.ndarray  # from a user's classifier, or ""

    @property
    def is_accepted(self) -> np.ndarray:
        return self.reasons == ACCEPTED

    @classmethod
    def from_boxes(cls, boxes: np.ndarray, scores: np.ndarray) -> Self:
        """Return accepted detections of which nothing else is known."""
        unknown = np.full(len(boxes), np.nan)
        reasons, vessel_classes = np.full(len(boxes), ACCEPTED, object), np.full(len(boxes), "", object)
        return cls(boxes, scores, unknown, reasons, unknown, unknown, unknown, vessel_classes)

    @classmethod
    def concatenate(cls, batches: Sequence[Self]) -> Self:
        empty = cls.from_boxes(np.zeros((0, 5)), np.zeros(0))
        return cls(*(np.concatenate(column) for column in zip(empty, *batches, strict=True)))

    def take(self, indices: np.ndarray) -> Self:
        return type(self)(*(column[indices] for column in self))

    def reject(self, is_rejected: np.ndarray, reason: str | np.ndarray) -> Self:
        """Give `reason` to the rows that `is_rejected` flags. A row keeps its first reason."""
        return self._replace(reasons=np.where(is_rejected & self.is_accepted, reason, self.reasons))

    def translate(self, x: float, y: float) -> Self:
        return self._replace(boxes=self.boxes + (x, y, 0, 0, 0))

    def scale(self, factor: float) -> Self:
        return self._replace(boxes=self.boxes * (factor, factor, factor, factor, 1))
