"""The logistic regression that turns both networks' outputs and a few scene statistics into a probability."""

from collections.abc import Mapping

import numpy as np

from infra.arrays import compute_sigmoid

Features = Mapping[str, np.ndarray]  # one value for each candidate, by name


def compute_logit(scores: np.ndarray | float, min_score: float = 1e-4) -> np.ndarray:
    """Return the inverse sigmoid of `scores`, after clipping them to [`min_score`, 1 - `min_score`]."""
    clipped = np.clip(scores, min_score, 1 - min_score)
    return np.log(clipped / (1 - clipped))


def compute_term(term: str, features: Features) -> np.ndarray:
    """Return the product of the features that `term` names, as in "classifier*is_boat"."""
    return np.prod([features[name] for name in term.split("*")], axis=0)


def calibrate_scores(weights: Mapping[str, float], features: Features) -> np.ndarray:
    """Return the probability of a vessel for each candidate. `weights` is indexed by term."""
    return compute_sigmoid(np.sum([weight * compute_term(term, features) for term, weight in weights.items()], axis=0))
