"""The text of alerts. Scene names, paths and error messages reveal the watched area, so none is included."""

import re
from collections.abc import Mapping, Sequence

import pyarrow as pa
import pyarrow.compute as pc

from shipscan.options import AlertOptions
from shipscan.outputs.alerts.receivers import Message
from shipscan.store.tables import count_values

MAX_POSITIONS = 20
BLIND = "blind"
_STATUS_TEXTS = {
    "unmatched": "with no AIS match",
    "matched": "matched to AIS",
    "no_coverage": "where AIS was not heard",
}
# For each kind of problem: the counted noun, and a sentence that takes the count.
_PROBLEM_TEXTS = {
    "scene": ("scene", "{} could not be scanned."),
    "AIS file": ("AIS file", "{} could not be read, so a vessel may wrongly lack a match."),
    "date": ("date", "{} could not be updated, because stored results are missing."),
    "unchecked": ("scene", "The vessels in {} could not be checked against AIS: there are no reports for them."),
    "vessel": ("vessel", "{} of an earlier run could not be reported then, and that run's results have been replaced."),
}
_FAILURE_KINDS = {"scene", "AIS file", "date"}
_GAP_KINDS = {BLIND, "unchecked"}


def _format_count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _format_failed_runs(failure_times: Sequence[str]) -> list[str]:
    return [f"The run of {time} failed." for time in failure_times]


def _format_positions(vessels: pa.Table) -> list[str]:
    newest = vessels.sort_by([("acquired", "descending"), ("length_m", "descending")]).slice(0, MAX_POSITIONS)
    lines = ["Latitude, longitude:"]
    for row in newest.to_pylist():
        fields = (
            "no position" if row["lat"] is None else f"{row['lat']:.5f}, {row['lon']:.5f}",
            row["acquired"] and f"{row['acquired']:%Y-%m-%d %H:%M} UTC".removesuffix(" 00:00 UTC"),
            row["length_m"] and f"{row['length_m']:.0f} m",
            row["mmsi"] and f"MMSI {row['mmsi']}",
            # Anyone can broadcast a name, and chat services act on links and mentions.
            re.sub(r"[^\w -]", "", row["ship_name"] or ""),
            row["ais_status"] != "matched" and _STATUS_TEXTS.get(row["ais_status"]),
        )
        lines.append("; ".join(filter(None, fields)))
    if omitted_count := len(vessels) - len(newest):
        lines.append(f"and {omitted_count:,} more.")
    return lines


def _format_totals(vessels: pa.Table) -> str:
    first_date, last_date = (date.as_py() for date in pc.min_max(vessels["date"]).values())
    text = _format_count(len(vessels), "new vessel")
    if first_date:
        text += f" on {first_date}" if first_date == last_date else f" from {first_date} to {last_date}"
    counts = count_values(vessels["ais_status"])
    statuses = ", ".join(f"{counts[status]:,} {words}" for status, words in _STATUS_TEXTS.items() if status in counts)
    return f"{text}: {statuses}." if statuses else f"{text}."


def _format_measured(column: pa.ChunkedArray, description: str) -> str:
    text = f"{len(column) - column.null_count:,} {description}"
    return f"{text}, and {column.null_count:,} for which this was not measured." if column.null_count else f"{text}."


def _format_filter_results(vessels: pa.Table, options: AlertOptions) -> list[str]:
    """State what was measured for each filter. A vessel's own distance from shore would help to locate it."""
    lines = []
    if min_distance_m := options.notify_min_shore_distance:
        lines.append(_format_measured(vessels["shore_distance_m"], f"at least {min_distance_m / 1000:g} km from shore"))
    if options.notify_stationary:
        lines.append(_format_measured(vessels["moving"], "stationary"))
    if options.notify_encounters:
        encounters = _format_count(len(vessels["encounter_id"].unique()), "encounter")
        lines.append(f"{len(vessels):,} side by side with another vessel, in {encounters}.")
    return lines


def build_detection_message(
    vessels: pa.Table,
    problem_counts: Mapping[str, int],
    failure_times: Sequence[str],
    blindness: str | None,
    options: AlertOptions,
) -> Message:
    """Build a run's message. `problem_counts` is by kind, and `failure_times` are of runs not reported so far."""
    lines = [_format_totals(vessels), *_format_filter_results(vessels, options)] if len(vessels) else []
    for kind, count in problem_counts.items():
        if kind in _PROBLEM_TEXTS:
            noun, sentence = _PROBLEM_TEXTS[kind]
            lines.append(sentence.format(_format_count(count, noun)))
    if blindness or BLIND in problem_counts:
        lines.append(blindness or "An earlier run observed little or none of the area.")
    lines += _format_failed_runs(failure_times)
    if options.notify_positions and len(vessels):
        lines += _format_positions(vessels)

    has_failed = bool(failure_times or _FAILURE_KINDS.intersection(problem_counts))
    has_gap = bool(_GAP_KINDS.intersection(problem_counts))
    titles = []
    if vessel_count := len(vessels) + problem_counts.get("vessel", 0):
        titles.append(_format_count(vessel_count, "new vessel"))
    if has_failed:
        titles.append("a run failed, in whole or in part")
    if has_gap:
        titles.append("the watch has a gap")
    return Message(f"shipscan: {'; '.join(titles)}", "\n".join(lines), is_failure=has_failed or has_gap)


def build_failure_message(failure_times: Sequence[str]) -> Message:
    lines = [*_format_failed_runs(failure_times), "The log of the run has the reason."]
    return Message("shipscan: a run failed", "\n".join(lines), is_failure=True)
