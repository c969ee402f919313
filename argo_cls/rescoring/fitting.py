"""Fit a correction, and choose its threshold by cross-validation."""

from typing import NamedTuple, Self

import numpy as np

from argo_cls.rescoring.calibration import compute_logit
from argo_cls.rescoring.correction import Correction, Examples, compute_covariance, compute_support, fit_weights

_FOLD_COUNT = 5
_MISS_COST = 2  # in false alarms
_THRESHOLDS = np.arange(0.2, 0.71, 0.01).round(2)


class ErrorCounts(NamedTuple):
    missed: int
    false: int

    @classmethod
    def from_decisions(cls, is_accepted: np.ndarray, is_vessel: np.ndarray) -> Self:
        return cls(int((is_vessel & ~is_accepted).sum()), int((is_accepted & ~is_vessel).sum()))

    @property
    def cost(self) -> int:
        return _MISS_COST * self.missed + self.false


class FitResult(NamedTuple):
    correction: Correction
    before: ErrorCounts  # on the examples
    after: ErrorCounts  # on each example, with a correction that was fitted without its fold


def _cross_validate(examples: Examples, base_threshold: float) -> np.ndarray:
    """Return (thresholds, examples) flags: whether each example is accepted when its fold is left out."""
    folds = np.unique(examples.groups, return_inverse=True)[1] % _FOLD_COUNT
    logits, support = compute_logit(examples.scores), np.zeros(len(folds))
    for fold in np.unique(folds) if folds.any() else ():
        is_held_out, training = folds == fold, examples.take(folds != fold)
        covariances = compute_covariance(examples.features[is_held_out], training.features)
        logits[is_held_out] += covariances @ fit_weights(training)
        support[is_held_out] = compute_support(covariances)
    return logits >= support * compute_logit(_THRESHOLDS)[:, None] + (1 - support) * compute_logit(base_threshold)


def _choose_threshold_index(error_counts: np.ndarray, base_threshold: float) -> int:
    """Of the thresholds within a standard error of the best, choose the one nearest a default.

    One day's best threshold is seldom the next day's. The default lies between `base_threshold` and 0.5, where
    calibrated scores make the fewest errors.
    """
    near_best = np.flatnonzero(error_counts <= error_counts.min() + np.sqrt(error_counts.min()))
    default = (base_threshold + 0.5) / 2
    return int(near_best[abs(_THRESHOLDS[near_best] - default).argmin()])


def fit_correction(feature_names: list[str], examples: Examples, base_threshold: float) -> FitResult:
    """Where cross-validation over the examples' groups shows a loss, the correction changes no decision."""
    decisions = _cross_validate(examples, base_threshold)
    index = _choose_threshold_index((decisions != examples.is_vessel).sum(1), base_threshold)
    before = ErrorCounts.from_decisions(examples.scores >= base_threshold, examples.is_vessel)
    after = ErrorCounts.from_decisions(decisions[index], examples.is_vessel)
    if sum(after) > sum(before) or after.cost > before.cost:
        weights, threshold, after = np.zeros(len(examples.is_vessel)), base_threshold, before
    else:
        weights, threshold = fit_weights(examples), _THRESHOLDS[index].item()
    return FitResult(Correction(feature_names, examples, weights, threshold, base_threshold), before, after)
