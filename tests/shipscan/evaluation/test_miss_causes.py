import numpy as np
import pytest

from oscd.metrics.average_precision import ScoredQuads
from oscd.metrics.matching import GroundTruth
from shipscan.evaluation.labelled_images import LabelledImage
from shipscan.evaluation.outcomes import list_outcomes
from shipscan_vessels.geometry.boxes import to_corners


@pytest.mark.parametrize(
    ("candidates", "expected_causes"),
    [
        ([], ["no_candidate", "no_candidate"]),
        ([(0, 0, 40, 10, 0.9)], [None, "no_candidate"]),
        ([(0, 1, 40, 12, 0.9)], [None, "no_candidate"]),  # touches the neighbour
        ([(0, 0, 40, 10, 0.2)], ["under_threshold", "no_candidate"]),
        ([(0, 0, 15, 10, 0.2)], ["under_threshold", "no_candidate"]),
        ([(0, 0, 15, 10, 0.9)], ["low_overlap", "no_candidate"]),
        ([(0, 5, 42, 22, 0.9)], ["merged", "merged"]),
        ([(0, 3.5, 40, 17, 0.9)], [None, "merged"]),
        ([(0, 0, 15, 10, 0.9), (0, 0, 40, 10, 0.2)], ["under_threshold", "no_candidate"]),
    ],
)
def test_cause_of_a_miss(candidates, expected_causes):
    ships = to_corners(np.array([[0, 0, 40, 10, 0], [0, 11, 40, 10, 0]], float))
    image = LabelledImage("a", GroundTruth(ships, np.zeros(2, bool)))
    values = np.array(candidates, float).reshape(-1, 5)
    detections = ScoredQuads(to_corners(values * (1, 1, 1, 1, 0)), values[:, 4])
    outcomes = list_outcomes(image, detections, min_score=0.5)
    assert [outcome.cause for outcome in outcomes[:2]] == expected_causes
    assert all(false_alarm.cause is None for false_alarm in outcomes[2:])
