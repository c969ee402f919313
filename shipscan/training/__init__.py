"""Training jobs for OSCD-Net and Argo."""

from typing import TYPE_CHECKING, Literal

import shipscan
from infra.errors import InputError
from infra.io.storage import Locations

if TYPE_CHECKING:
    from shipscan.training.publishing import TrainingResult


def train(model: Literal["oscd", "argo"], dataset: Locations, **options: object) -> "TrainingResult":
    """Call `train_oscd` or `train_argo`, as `model` selects, with `dataset` and `options`."""
    if model not in ("oscd", "argo"):
        raise InputError(f"Unknown model {model!r}. Choose oscd or argo.")
    return getattr(shipscan, f"train_{model}")(dataset, **options)
