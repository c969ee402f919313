"""The promotion rule: whether a comparison shows a gain, a loss, or too little to tell."""

import math
from typing import NamedTuple

from shipscan.comparison.results import ComparisonRow, get_gain_intervals

# The bootstrap cannot resample an error that the labels do not contain, so few ships can give a narrow interval.
MIN_SHIP_COUNT = 50
_TOLERANCE = 0.02  # a smaller difference in a metric is negligible


class Decision(NamedTuple):
    is_promoted: bool
    findings: str


def reject_for_ship_count(ship_count: int, required_count: float) -> Decision:
    rounded_count = math.ceil(max(required_count, MIN_SHIP_COUNT) / 10) * 10
    return Decision(False, f"too few ships to tell, about {rounded_count} needed and {ship_count} given")


def _compute_sample_factor(gain: float, interval: list[float], floor: float, ceiling: float) -> float:
    """Return the multiple of the sample size at which `interval` would lie above `floor` or below `ceiling`.

    It assumes that `gain` stays the same, and that the width falls with the square root of the sample size.
    """
    low, high = interval
    gain = min(max(gain, low), high)
    width_ratios = []
    if gain > floor:
        width_ratios.append((gain - low) / (gain - floor))
    if gain < ceiling:
        width_ratios.append((high - gain) / (ceiling - gain))
    return min(width_ratios) ** 2


def decide_promotion(
    baseline: ComparisonRow, challenger: ComparisonRow, requires_gain: bool, allow_loss: bool
) -> Decision:
    """Apply the rule. The absence of a significant loss counts only if the intervals could have shown one."""
    intervals = get_gain_intervals(challenger)
    has_gain = any(low > 0 for low, _ in intervals.values())
    losses = "; ".join(challenger["losses"])
    if losses and not allow_loss:
        return Decision(False, f"it has a significant loss{' despite its gain' if has_gain else ''}. {losses}")

    lacks_gain = requires_gain and not has_gain
    floor, ceiling = (0.0, _TOLERANCE) if lacks_gain else (-_TOLERANCE, 0.0)
    sample_factor = max(
        _compute_sample_factor(challenger["figures"][name] - baseline["figures"][name], interval, floor, ceiling)
        for name, interval in intervals.items()
    )
    ship_count = challenger["ships"]
    if sample_factor > 1 or ship_count < MIN_SHIP_COUNT:
        return reject_for_ship_count(ship_count, ship_count * sample_factor)
    if lacks_gain:
        return Decision(False, "it has no significant gain")
    return Decision(True, losses)


def describe_decision(decision: Decision, force: bool) -> str:
    if decision.is_promoted:
        return f"Promoted, with these losses allowed. {decision.findings}." if decision.findings else "Promoted."
    return f"{'Promoted with --force, despite the rule' if force else 'Not promoted'}: {decision.findings}."
