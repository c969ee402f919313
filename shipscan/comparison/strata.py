"""Compare models within each stratum of sensor and vessel length, and test for significant losses."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, TypedDict

import numpy as np
from scipy.special import bdtr

from shipscan.evaluation.outcomes import Outcome
from shipscan.evaluation.results import LENGTH_EDGES_PX
from shipscan_vessels.length_recall import LENGTH_EDGES_M

DataOrigin = Literal["labels", "generated"]
ALL_LENGTHS = "all lengths"
_SIGNIFICANCE_LEVEL = 0.025  # one side of a 95% interval
# The tolerated loss, as a fraction of a stratum's ships. It is larger for generated ships, which are approximations.
_LOSS_TOLERANCE: dict[DataOrigin, float] = {"labels": 0.02, "generated": 0.05}
_MIN_COVERING_HITS = 30


class _StratumKey(NamedTuple):
    sensor: str
    length_range: str


class Stratum(TypedDict):
    """One model's counts in one stratum, as `compare` returns them."""

    on: DataOrigin
    sensor: str
    length: str
    ships: int
    found: int
    false_alarms: int
    lost: int  # ships that only the baseline detects
    gained: int  # ships that only this model detects
    is_loss: bool


def _format_length_ranges(edges: Sequence[int], unit: str) -> list[str]:
    inner_ranges = (f"{low} to {high} {unit}" for low, high in pairwise(edges))
    return [f"up to {edges[0]} {unit}", *inner_ranges, f"over {edges[-1]} {unit}"]


_LENGTH_RANGES_M = _format_length_ranges(LENGTH_EDGES_M, "m")
_LENGTH_RANGES_PX = _format_length_ranges(LENGTH_EDGES_PX, "px")
_LENGTH_RANGE_ORDER = [*_LENGTH_RANGES_M, *_LENGTH_RANGES_PX, ALL_LENGTHS]


def _get_length_range(length_m: float, length_px: float = np.nan) -> str | None:
    if np.isfinite(length_m):
        return _LENGTH_RANGES_M[np.searchsorted(LENGTH_EDGES_M, length_m)]
    if np.isfinite(length_px):
        return _LENGTH_RANGES_PX[np.searchsorted(LENGTH_EDGES_PX, length_px)]
    return None


def _group_by_stratum(outcomes: Sequence[Outcome]) -> dict[_StratumKey, list[Outcome]]:
    """Group `outcomes` by sensor, and also by length range if that sensor's labels have lengths.

    Without label lengths, a length range would contain only false alarms, and no gain could offset them.
    """
    length_ranges = [_get_length_range(outcome.length_m, outcome.length_px) for outcome in outcomes]
    sensors_with_lengths = {
        outcome.sensor
        for outcome, length_range in zip(outcomes, length_ranges, strict=True)
        if length_range and not outcome.is_false_alarm
    }
    groups: dict[_StratumKey, list[Outcome]] = {}
    for outcome, length_range in zip(outcomes, length_ranges, strict=True):
        groups.setdefault(_StratumKey(outcome.sensor, ALL_LENGTHS), []).append(outcome)
        if length_range and outcome.sensor in sensors_with_lengths:
            groups.setdefault(_StratumKey(outcome.sensor, length_range), []).append(outcome)
    return groups


def _is_significant_loss(worse_count: int, better_count: int, tolerance: float) -> bool:
    """Return whether `worse_count` exceeds `better_count` by more than `tolerance`, and by a one-sided sign test."""
    if worse_count - better_count <= tolerance:
        return False
    return bool(bdtr(better_count, worse_count + better_count, 0.5) < _SIGNIFICANCE_LEVEL)


def _get_hit_mask(outcomes: Sequence[Outcome]) -> np.ndarray:
    return np.array([outcome.is_hit for outcome in outcomes if not outcome.is_false_alarm], bool)


def _compare_stratum(
    origin: DataOrigin, key: _StratumKey, baseline_outcomes: Sequence[Outcome], outcomes: Sequence[Outcome]
) -> Stratum:
    baseline_hits = _get_hit_mask(baseline_outcomes)
    hits = _get_hit_mask(outcomes)
    lost_count = int((baseline_hits & ~hits).sum())
    gained_count = int((hits & ~baseline_hits).sum())
    baseline_false_alarms = len(baseline_outcomes) - len(baseline_hits)
    false_alarms = len(outcomes) - len(hits)
    tolerance = _LOSS_TOLERANCE[origin] * len(hits)
    has_lower_recall = _is_significant_loss(lost_count, gained_count, tolerance)
    has_more_errors = _is_significant_loss(lost_count + false_alarms, gained_count + baseline_false_alarms, tolerance)
    return Stratum(
        on=origin,
        sensor=key.sensor,
        length=key.length_range,
        ships=len(hits),
        found=int(hits.sum()),
        false_alarms=false_alarms,
        lost=lost_count,
        gained=gained_count,
        is_loss=has_lower_recall or has_more_errors,
    )


def compare_strata(origin: DataOrigin, outcomes_by_model: Sequence[Sequence[Outcome]]) -> list[list[Stratum]]:
    """Return the same strata for each model, compared with the first. All models' outcomes are of the same ships."""
    groups_by_model = [_group_by_stratum(outcomes) for outcomes in outcomes_by_model]
    baseline_groups = groups_by_model[0]
    keys = sorted(
        {key for groups in groups_by_model for key in groups},
        key=lambda key: (key.sensor, _LENGTH_RANGE_ORDER.index(key.length_range)),
    )
    return [
        [_compare_stratum(origin, key, baseline_groups.get(key, []), groups.get(key, [])) for key in keys]
        for groups in groups_by_model
    ]


def find_covered_strata(baseline_outcomes: Sequence[Outcome]) -> set[tuple[float, str]]:
    """Return each (pixel size, length range) in which the baseline has enough hits for the labels to reveal a loss.

    The length range is that of the detections, because a label's box can include a wake, and a point has no length.
    """
    hits_by_stratum: dict[tuple[str, str | None], list[Outcome]] = {}
    for outcome in baseline_outcomes:
        if outcome.is_hit and np.isfinite(outcome.pixel_m):
            hits_by_stratum.setdefault((outcome.sensor, _get_length_range(outcome.length_m)), []).append(outcome)
    covered_strata = set()
    for hits in hits_by_stratum.values():
        [(length_range, count)] = Counter(_get_length_range(hit.detected_length_m) for hit in hits).most_common(1)
        if length_range and count >= max(_MIN_COVERING_HITS, len(hits) / 2):
            covered_strata.add((hits[0].pixel_m, length_range))
    return covered_strata


def describe_loss(stratum: Stratum, baseline: Stratum) -> str:
    origin = "generated scenes" if stratum["on"] == "generated" else "the labels"
    description = (
        f"{stratum['sensor']}, {stratum['length']}, on {origin}: "
        f"it finds {stratum['found']} of {stratum['ships']} vessels, against {baseline['found']}"
    )
    if stratum["false_alarms"] > baseline["false_alarms"]:
        description += f", with {stratum['false_alarms']} false alarms, against {baseline['false_alarms']}"
    return description
