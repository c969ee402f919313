"""List each hit, miss and false alarm of an evaluation."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from oscd.metrics.average_precision import ScoredQuads, compute_match_outcomes
from shipscan.evaluation.labelled_images import LabelledImage
from shipscan.evaluation.miss_causes import MissCause, find_miss_causes
from shipscan_vessels.geometry.boxes import fit_boxes

OutcomeType = Literal["hit", "miss", "false_alarm"]


class Outcome(NamedTuple):
    """A row of outcomes.csv: the field names are its columns. An unknown value is NaN.

    The position and length are the label's for a hit or miss, and the detection's for a false alarm.
    """

    image: str
    sensor: str
    pixel_m: float
    outcome: OutcomeType
    score: float  # for a miss, the score of a matching candidate below the threshold
    x: float
    y: float
    lon: float
    lat: float
    length_px: float
    length_m: float
    detected_length_m: float
    cause: MissCause | None = None  # only for a miss

    @property
    def is_hit(self) -> bool:
        return self.outcome == "hit"

    @property
    def is_false_alarm(self) -> bool:
        return self.outcome == "false_alarm"


def _build_outcomes(
    image: LabelledImage,
    outcome_types: Sequence[OutcomeType],
    scored_quads: ScoredQuads,
    detected_lengths_m: np.ndarray,
    has_lengths: bool,
) -> list[Outcome]:
    quads = scored_quads.quads
    centres = quads.mean(1)
    lonlat = image.georef.to_lonlat(centres) if image.georef else np.full(centres.shape, np.nan)
    if has_lengths:
        lengths = np.column_stack([fit_boxes(quads)[:, 2], image.measure_lengths_m(quads)])
    else:
        lengths = np.full((len(quads), 2), np.nan)
    # The columns are the fields of Outcome from `score` onwards.
    rows = np.column_stack(
        [scored_quads.scores, centres.round(2), lonlat.round(7), lengths.round(2), detected_lengths_m.round(2)]
    )
    image_fields = (image.name, image.sensor, image.pixel_m)
    return [
        Outcome(*image_fields, outcome_type, *row)
        for outcome_type, row in zip(outcome_types, rows.tolist(), strict=True)
    ]


def list_outcomes(image: LabelledImage, detections: ScoredQuads, min_score: float) -> list[Outcome]:
    """Return one outcome per labelled ship, and then the false alarms.

    The ships are in label order, so that the outcomes of two models can be paired by index.
    """
    truth = image.truth
    candidates = detections.sort_by_score()
    ship_scores = np.full(len(truth.quads), np.nan)
    ship_detected_lengths_m = np.full(len(truth.quads), np.nan)

    # Match all candidates, to get the scores of ships that were detected only below the threshold.
    matches = compute_match_outcomes(candidates.quads, truth)
    ship_scores[matches.ship_indices[matches.is_true_positive]] = candidates.scores[matches.is_true_positive]
    ship_scores[ship_scores >= min_score] = np.nan

    # Match again without the candidates below the threshold.
    reported = candidates.take(candidates.scores >= min_score)
    reported_lengths_m = image.measure_lengths_m(reported.quads)
    matches = compute_match_outcomes(reported.quads, truth)
    hit_indices = matches.ship_indices[matches.is_true_positive]
    ship_scores[hit_indices] = reported.scores[matches.is_true_positive]
    ship_detected_lengths_m[hit_indices] = reported_lengths_m[matches.is_true_positive]

    ship_indices = np.flatnonzero(~truth.difficult)
    ship_types: list[OutcomeType] = ["hit" if is_hit else "miss" for is_hit in np.isin(ship_indices, hit_indices)]
    ships = ScoredQuads(truth.quads, ship_scores).take(ship_indices)
    ship_outcomes = _build_outcomes(
        image, ship_types, ships, ship_detected_lengths_m[ship_indices], has_lengths=not truth.is_point_labelled
    )
    is_matched = matches.ship_indices >= 0
    causes = find_miss_causes(truth.quads, ship_scores, reported.quads, is_matched, candidates.quads[len(is_matched) :])
    ship_outcomes = [
        outcome if outcome.is_hit else outcome._replace(cause=causes[index])
        for index, outcome in zip(ship_indices, ship_outcomes, strict=True)
    ]
    is_false_alarm = matches.is_counted & ~matches.is_true_positive
    false_alarm_types: list[OutcomeType] = ["false_alarm"] * int(is_false_alarm.sum())
    false_alarms = _build_outcomes(
        image, false_alarm_types, reported.take(is_false_alarm), reported_lengths_m[is_false_alarm], has_lengths=True
    )
    return ship_outcomes + false_alarms
