"""Matching of detections to labels, and the metrics that follow from it."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linear_sum_assignment

from oscd.metrics.average_precision import ScoredQuads, compute_precision_recall_curve
from oscd.metrics.matching import GroundTruth, match_detections
from shipscan_vessels.geometry.boxes import to_corners


def make_ship_quads(indices):
    """Return a ship at x = 100 * index for each of `indices`."""
    return to_corners(np.array([[100.0 * index, 0, 30, 8, 0.4] for index in indices]).reshape(-1, 5))


def make_square_quads(*x_positions):
    return to_corners(np.array([[x, 0, 10, 10, 0] for x in x_positions], float))


@given(st.lists(st.integers(0, 12), max_size=20))
def test_each_ship_is_matched_once_and_difficult_ships_are_not_counted(detected_indices):
    truth = GroundTruth(make_ship_quads(range(8)), np.arange(8) >= 6)
    detections = ScoredQuads(make_ship_quads(detected_indices), np.linspace(1, 0.1, len(detected_indices)))
    curve = compute_precision_recall_curve({"a": truth}, {"a": detections})
    assert curve.is_true_positive.sum() == len(set(detected_indices) & set(range(6)))
    assert len(curve.is_true_positive) == sum(index not in (6, 7) for index in detected_indices)
    assert 0 <= curve.compute_ap12() <= curve.is_true_positive.sum() / 6 + 1e-12


def test_average_precision_matches_a_worked_example():
    truth = GroundTruth(make_ship_quads([0, 1]), np.zeros(2, bool))
    detections = ScoredQuads(make_ship_quads([0, 9, 1]), np.array([0.9, 0.8, 0.7]))
    curve = compute_precision_recall_curve({"a": truth}, {"a": detections})
    assert curve.compute_ap12() == pytest.approx((1 + 2 / 3) / 2)
    assert curve.compute_ap07() == pytest.approx((6 + 5 * 2 / 3) / 11)


def test_metrics_match_the_dota_devkit(data, cli):
    _, output = cli("evaluate", data / "ap-reference", "--detections", data / "ap-reference/Task1_ship.txt", "--json")
    metrics = json.loads(output)
    expected = {"ap07": 0.769854, "ap12": 0.804411, "precision": 0.572414, "recall": 0.863085, "ap12_iou75": 0.101435}
    assert {name: metrics[name] for name in expected} == pytest.approx(expected, abs=1e-5)


def test_centre_matching_assigns_adjacent_boats_one_to_one():
    truth = GroundTruth(make_square_quads(0, 5, 50), np.array([False, False, True]), "centre")
    assert match_detections(make_square_quads(1, 0, 2, 50, 52, 30), truth).tolist() == [0, 1, -1, 2, 2, -1]


def test_hybrid_matching_uses_centres_for_boats_and_iou_for_ships():
    boxes = np.array([[0, 0, 4, 2, 0.3], [100, 0, 60, 12, 0.3], [200, 0, 60, 12, 0.3], [300, 0, 30, 4, 0.3]])
    box_errors = [
        (2, 1, 0, 0, 1),  # shifted and rotated
        (0, 0, 0, 0, 1),  # rotated
        (0, 0, 0, 0, 0),
        (0, 0, -26, 0, 0),  # much too short
    ]
    truth = GroundTruth(to_corners(boxes), np.zeros(4, bool), "hybrid")
    assert match_detections(to_corners(boxes + box_errors), truth).tolist() == [0, -1, 2, -1]


def count_optimal_matches(boat_centres, boat_half_sizes, ignored_regions, positions):
    """Return the hit and false alarm counts of an optimal assignment, with a margin of 3 pixels around each box."""
    is_in_boat = (abs(positions - boat_centres[:, None]) <= boat_half_sizes[:, None] + 3).all(2)
    is_ignored = (abs(positions - ignored_regions[:, None, :2]) <= ignored_regions[:, None, 2:] + 3).all(2).any(0)
    boat_indices, position_indices = linear_sum_assignment(is_in_boat, maximize=True)
    hit_count = is_in_boat[boat_indices, position_indices].sum()
    return hit_count, (~is_ignored).sum() - hit_count


@pytest.mark.parametrize("label_shape", ["boxes", "points"])
def test_centre_matching_agrees_with_an_optimal_assignment(tmp_path, cli, label_shape):
    """The boats are dense enough that many detections lie in several labels."""
    rng = np.random.default_rng(0)
    centres = rng.uniform(0, 200, (150, 2)).round(2)
    ignored_regions = np.array([[300, 100, 30, 20]])  # centre and half size
    half_sizes = rng.integers(2, 7, (150, 2)) if label_shape == "boxes" else np.full((150, 2), 5)
    positions = np.vstack([centres[:130] + rng.normal(0, 4, (130, 2)), rng.uniform(0, 400, (150, 2))]).round(3)
    scores = rng.uniform(0, 1, len(positions)).round(4)

    sizes = 2 * half_sizes if label_shape == "boxes" else np.zeros((150, 2))
    rows = [f"a,boat,{x},{y},{width},{height}" for x, y, width, height in np.hstack([centres, sizes])]
    (tmp_path / "boats.csv").write_text("\n".join(["image,class,cx,cy,width,height", *rows, "a,group,300,100,60,40"]))
    quads = to_corners(np.column_stack([positions, np.tile((2, 1, 0.5), (len(positions), 1))])).reshape(-1, 8)
    lines = (" ".join(map(str, ["a", score, *quad])) for score, quad in zip(scores, quads, strict=True))
    (tmp_path / "Task1_ship.txt").write_text("\n".join(lines))

    for min_score in (0, 0.3, 0.7):
        options = ["--detections", tmp_path / "Task1_ship.txt", "--match", "centre", "--min-score", min_score]
        _, output = cli("evaluate", tmp_path, *options, "--json")
        metrics = json.loads(output)
        hits, false_alarms = count_optimal_matches(centres, half_sizes, ignored_regions, positions[scores >= min_score])
        assert (metrics["hits"], metrics["misses"], metrics["false_alarms"]) == (hits, 150 - hits, false_alarms)
        assert metrics["recall"] == pytest.approx(hits / 150)
        assert metrics["precision"] == pytest.approx(hits / (hits + false_alarms))
