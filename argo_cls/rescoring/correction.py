"""A user's correction to the calibrated scores, by Gaussian-process classification.

The calibrated logit is the prior mean and the kernel is local. A candidate that resembles none of the user's
examples, such as a tanker after a review of dinghies, is therefore decided as before.
"""

from collections.abc import Collection
from typing import NamedTuple, Self

import numpy as np

from argo_cls.rescoring.calibration import Features, compute_logit
from infra.arrays import compute_sigmoid
from infra.io import storage
from infra.ml.model_store import Model

CORRECTION_FILE = "correction.json"
_LENGTH_SCALE = 2.0  # of the kernel, in the features' units
_AMPLITUDE = 1.5  # the expected error of the calibrated logit
_FULL_SUPPORT_COUNT = 3.0  # the corrected threshold applies in full to a candidate with this many similar examples
_ROWS_PER_BATCH = 1024
_JITTER = 1e-6  # lets duplicate examples through the Cholesky factorisation


class Examples(NamedTuple):
    """Labelled candidates. They hold no position and no image."""

    features: np.ndarray  # (n, features)
    scores: np.ndarray  # calibrated, and uncorrected
    is_vessel: np.ndarray
    groups: np.ndarray  # equal for the examples of one scene

    def take(self, indices: np.ndarray) -> Self:
        return type(self)(*(column[indices] for column in self))


_STORED_EXAMPLE_KEYS = ("features", "scores", "vessel", "groups")


def compute_covariance(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the radial basis kernel between (n, features) `first` and (m, features) `second`."""
    squared_distances = (first**2).sum(1)[:, None] + (second**2).sum(1) - 2 * first @ second.T
    return _AMPLITUDE**2 * np.exp(-squared_distances / (2 * _LENGTH_SCALE**2))


def compute_support(covariances: np.ndarray) -> np.ndarray:
    """Return, from 0 to 1, how well the examples cover the candidate of each row of `covariances`."""
    return np.minimum(covariances.sum(1) / (_FULL_SUPPORT_COUNT * _AMPLITUDE**2), 1)


def fit_weights(examples: Examples) -> np.ndarray:
    """Return each example's weight at the posterior mode, found in whitened coordinates, where the prior is a ridge."""
    from scipy.optimize import minimize

    covariance = compute_covariance(examples.features, examples.features)
    cholesky = np.linalg.cholesky(covariance + _JITTER * np.eye(len(covariance)))
    prior_logits, labels = compute_logit(examples.scores), examples.is_vessel.astype(float)

    def compute_loss_and_gradient(whitened: np.ndarray) -> tuple[float, np.ndarray]:
        logits = prior_logits + cholesky @ whitened
        loss = (np.logaddexp(0, logits) - labels * logits).sum() + whitened @ whitened / 2
        return loss, cholesky.T @ (compute_sigmoid(logits) - labels) + whitened

    mode = minimize(compute_loss_and_gradient, np.zeros(len(labels)), jac=True, method="L-BFGS-B", tol=1e-12).x
    return labels - compute_sigmoid(prior_logits + cholesky @ mode)


class Correction(NamedTuple):
    feature_names: list[str]
    examples: Examples
    weights: np.ndarray  # one for each example
    threshold: float
    base_threshold: float  # of the model before any correction

    @classmethod
    def load(cls, model: Model) -> Self | None:
        if CORRECTION_FILE not in model.file_names:
            return None
        stored = storage.read_json(str(model.directory / CORRECTION_FILE))
        examples = Examples(*(np.array(stored[key]) for key in _STORED_EXAMPLE_KEYS))
        threshold = model.manifest["judge"]["threshold"]
        return cls(stored["names"], examples, np.array(stored["weights"]), threshold, stored["untaught_threshold"])

    def to_stored(self) -> dict[str, object]:
        """Return the content of CORRECTION_FILE. `threshold` is stored in the model's manifest."""
        columns = {key: column.tolist() for key, column in zip(_STORED_EXAMPLE_KEYS, self.examples, strict=True)}
        header = {"names": self.feature_names, "untaught_threshold": self.base_threshold}
        return header | columns | {"weights": self.weights.round(5).tolist()}

    def restrict_to(self, available_names: Collection[str]) -> Self:
        """Migrate a correction whose examples have features that are no longer measured. Every example is kept."""
        columns = [index for index, name in enumerate(self.feature_names) if name in available_names]
        if len(columns) == len(self.feature_names):
            return self
        examples = self.examples._replace(features=self.examples.features[:, columns])
        weights = fit_weights(examples) if self.weights.any() else self.weights
        names = [self.feature_names[index] for index in columns]
        return self._replace(feature_names=names, examples=examples, weights=weights)

    def __call__(self, scores: np.ndarray, features: Features) -> np.ndarray:
        """Return corrected `scores`. One without support moves with the threshold, and so stays on its side of it."""
        rows, logits = np.column_stack([features[name] for name in self.feature_names]), compute_logit(scores)
        threshold_shift = compute_logit(self.threshold) - compute_logit(self.base_threshold)
        for start in range(0, len(rows), _ROWS_PER_BATCH):
            batch = slice(start, start + _ROWS_PER_BATCH)
            covariances = compute_covariance(rows[batch], self.examples.features)
            logits[batch] += covariances @ self.weights + threshold_shift * (1 - compute_support(covariances))
        return compute_sigmoid(logits)
