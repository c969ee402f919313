"""The per-model results that `compare` consumes, for detectors and classifiers alike, and the rows that it returns."""

from collections.abc import Callable
from typing import NamedTuple, TypedDict

import numpy as np

from infra.errors import InputError
from shipscan.comparison.strata import Stratum
from shipscan.evaluation.outcomes import Outcome
from shipscan.scanning.job import ScanJob

MIN_UNIT_COUNT = 10  # with fewer blocks or chips, the bootstrap cannot estimate the variance


class TooFewUnitsError(InputError):
    """The labels, which have `ship_count` ships, have under MIN_UNIT_COUNT resampling units."""

    def __init__(self, message: str, ship_count: int = 0) -> None:
        super().__init__(message)
        self.ship_count = ship_count


class ModelResult(NamedTuple):
    metrics: dict[str, float]  # the primary metric is first
    outcomes: list[Outcome]
    # Takes a repeat count for each resampling unit, and returns the primary metric and F1.
    compute_resampled_metrics: Callable[[np.ndarray], tuple[float, float]]
    job: ScanJob  # a scan job that uses the model
    page: bytes | None = None  # a detector's evaluation page, without crops or positions


class PairedResults(NamedTuple):
    model_results: list[ModelResult]
    item_count: int  # images or chips that no model trained on
    unit_count: int  # resampling units: blocks or chips
    notes: tuple[str, ...] = ()


class ComparisonRow(TypedDict):
    """One model's row in the result of `compare`. Intervals are 95% bootstrap intervals; the baseline is row 0."""

    model: str
    items: int
    ships: int  # the labelled vessels in those items
    figures: dict[str, float]  # the metrics, with the primary one first
    interval: list[float]  # of the primary metric
    gain_interval: list[float]  # of the primary metric
    f1_gain_interval: list[float]
    bands: list[Stratum]
    losses: list[str]  # a description of each significant loss
    notes: list[str]


def get_primary_metric_name(row: ComparisonRow) -> str:
    return next(iter(row["figures"]))


def get_gain_intervals(row: ComparisonRow) -> dict[str, list[float]]:
    """Return the gain intervals of the primary metric and F1, by metric name."""
    return {get_primary_metric_name(row): row["gain_interval"], "f1": row["f1_gain_interval"]}
