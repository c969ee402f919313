"""An overall gain must not hide a loss in any stratum."""

import json
import shutil

import numpy as np
import pytest

import shipscan
from argo_cls.rescoring.correction import CORRECTION_FILE, Correction, Examples, compute_covariance
from infra.errors import InputError
from infra.ml import model_store, tracking
from shipscan.comparison.api import Comparison
from shipscan.comparison.strata import compare_strata, find_covered_strata
from shipscan.evaluation.outcomes import Outcome
from shipscan.registry import promotion, versions
from shipscan.registry.decision import decide_promotion, describe_decision
from tests.helpers.optical_scenes import add_blobs, make_sea, write_rgb_scene
from tests.helpers.point_labels import write_point_labels


def register_optical_copy(directory, name, boat_bias=0, ship_bias=0, started_from="optical@0"):
    """Register a copy of the bundled optical model with offsets added to its logits, and return its URI."""
    shutil.copytree(model_store.BUNDLED_DIRECTORY / "optical", directory)
    manifest = json.loads((directory / "model.json").read_text())
    lengths = 2 * np.log([[3.5], [33], [90]])  # the feature `length` of a boat and of two ships
    weights = np.linalg.solve(compute_covariance(lengths, lengths), [boat_bias, ship_bias, ship_bias])
    examples = Examples(lengths, np.full(3, 0.5), weights > 0, np.zeros(3, int))
    threshold = manifest["judge"]["threshold"]
    correction = Correction(["length"], examples, weights, threshold, threshold)
    (directory / CORRECTION_FILE).write_text(json.dumps(correction.to_stored()))
    manifest["files"].append(CORRECTION_FILE)
    manifest["training"]["started_from"] = started_from
    (directory / "model.json").write_text(json.dumps(manifest))
    with tracking.Run("oscd", name, {}) as run:
        return f"models:/{name}/{run.register_model(directory, name)}"


def test_gain_on_small_boats_does_not_hide_loss_of_large_ships(tmp_path, cli):
    positions = np.argwhere(np.ones((2, 2))) * 100 + 50
    for index in range(10):
        pixels = add_blobs(make_sea(seed=index, side=200), positions, [11.5, 12.5, 13, 40])
        write_rgb_scene(tmp_path / f"in/{index}.tif", pixels)
        (tmp_path / f"in/{index}.csv").write_text("x,y\n" + "".join(f"{x},{y}\n" for x, y in positions))
    challenger = register_optical_copy(tmp_path / "model", "boats", boat_bias=3, ship_bias=-8)

    status, output = cli("models", "promote", challenger, "--on", tmp_path / "in")

    assert status == 1
    assert versions.get_champion_uri("boats") is None
    reason = output.splitlines()[-1]
    assert "significant loss despite its gain" in reason
    assert "compared with optical" in reason
    assert "optical 3 m, over 100 m, on generated scenes: it finds 0 of 64" in reason
    assert "3 m, up to 25 m, on" not in reason
    _, listing = cli("models", "list", "boats")
    assert "over 100 m" in listing

    client = tracking.create_client()
    version = client.get_model_version("boats", "1")
    run = client.get_run(version.tags["promotion_run_id"])
    assert f"/runs/{run.info.run_id})" in version.description
    assert run.data.metrics["ships"] == 40
    assert [entry.dataset.name for entry in run.inputs.dataset_inputs] == ["in"]
    artifact_names = {artifact.path.partition("@")[0] for artifact in client.list_artifacts(run.info.run_id)}
    assert artifact_names == {"comparison.json", "comparison.png", "evaluation-optical", "evaluation-boats-1"}


def make_row(gain=0.0, half_width=0.01, ship_count=200, losses=()):
    """Return a comparison row whose AP12 and F1 both differ by `gain` from those of `make_row()`."""
    interval = [gain - half_width, gain + half_width]
    return {
        "model": "bay/1@0",
        "items": 10,
        "ships": ship_count,
        "figures": {"ap12": 0.8 + gain, "f1": 0.8 + gain},
        "bands": [],
        "losses": losses,
        "interval": [0, 1],
        "gain_interval": interval,
        "f1_gain_interval": interval,
    }


@pytest.mark.parametrize(
    ("row", "requires_gain", "expected_reason"),
    [
        (make_row(-0.054, 0.08, 60), False, "Not promoted: too few ships to tell, about 140 needed and 60 given."),
        (make_row(0.036, 0.07, 60), True, "Not promoted: too few ships to tell, about 230 needed and 60 given."),
        (make_row(0, 0, 12), False, "Not promoted: too few ships to tell, about 50 needed and 12 given."),
        (make_row(0, 0.01), True, "Not promoted: it has no significant gain."),
        (make_row(0, 0.01), False, "Promoted."),
        (make_row(0.2, 0.1, 60), True, "Promoted."),
    ],
)
def test_promotion_needs_enough_ships_to_show_a_loss(row, requires_gain, expected_reason):
    decision = decide_promotion(make_row(), row, requires_gain, allow_loss=False)
    assert describe_decision(decision, force=False) == expected_reason


def test_too_few_ships_promote_only_with_force(tmp_path, cli):
    write_rgb_scene(tmp_path / "in/a.tif", make_sea(side=64))
    write_point_labels(tmp_path / "in", "a", [(30, 30)])
    challenger = register_optical_copy(tmp_path / "model", "forced")

    status, output = cli("models", "promote", challenger, "--on", tmp_path / "in")
    assert status == 1
    assert "too few ships to tell, about 50 needed and 1 given" in output
    assert versions.get_champion_uri("forced") is None

    status, _ = cli("models", "promote", challenger, "--on", tmp_path / "in", "--force")
    assert status == 0
    assert versions.get_champion_uri("forced") == challenger
    assert "Promoted with --force, despite the rule: too few ships" in cli("models", "list", "forced")[1]


def test_alias_moves_only_for_a_gain_without_a_loss(tmp_path, cli, monkeypatch):
    baselines = []

    def promote_with_result(model, gain, losses=(), **options):
        def run_comparison(references, labels, plot):
            baselines.append(references[0])
            return Comparison([make_row(), make_row(gain, losses=losses)], [])

        monkeypatch.setattr(promotion, "run_comparison", run_comparison)
        return shipscan.promote(model, "labels", **options)

    parent = register_optical_copy(tmp_path / "1", "bay")
    child = register_optical_copy(tmp_path / "2", "bay", started_from="bay/1@0")
    assert promote_with_result(child, gain=0).moved  # a first champion needs no gain
    assert baselines == [parent, "optical"]

    assert not promote_with_result(parent, gain=0).moved
    assert not promote_with_result(parent, gain=0.1, losses=["ships"]).moved
    assert baselines[-1] == child

    assert promote_with_result(parent, gain=0.1, losses=["ships"], allow_loss=True).moved
    assert versions.get_champion_uri("bay") == parent
    _, listing = cli("models", "list", "bay")
    assert "@champion" in listing
    assert "losses allowed. ships" in listing

    status, _ = cli("models", "promote", "bay", "--undo")
    assert status == 0
    assert versions.get_champion_uri("bay") == child


def test_compare_excludes_training_images(tmp_path):
    write_rgb_scene(tmp_path / "in/a.tif", make_sea(side=64))
    write_point_labels(tmp_path / "in", "a", [(30, 30)])
    [image] = shipscan.ingest(tmp_path / "in", tmp_path / "set")["images"].values()
    shutil.copytree(model_store.BUNDLED_DIRECTORY / "optical", tmp_path / "model")
    (tmp_path / "model" / model_store.TRAINING_FINGERPRINTS_FILE).write_text(json.dumps([image["fingerprint"]]))
    with pytest.raises(InputError, match="none of these models trained on"):
        shipscan.compare(["optical", tmp_path / "model"], tmp_path / "in")


def make_outcomes(length_m, hits, misses=0, false_alarms=0, sensor="planet 3 m", detected_length_m=None):
    hit = Outcome("a", sensor, 3, "hit", 0.5, 0, 0, 0, 0, length_m / 3, length_m, detected_length_m or length_m)
    return [hit] * hits + [hit._replace(outcome="miss")] * misses + [hit._replace(outcome="false_alarm")] * false_alarms


@pytest.mark.parametrize(
    ("baseline_outcomes", "challenger_outcomes", "expected_losses"),
    [
        (make_outcomes(200, 35), make_outcomes(200, 4, misses=31), [("planet 3 m", "over 100 m")]),
        (make_outcomes(200, 35), make_outcomes(200, 33, misses=2), []),
        (make_outcomes(200, 35), make_outcomes(200, 35, false_alarms=20), [("planet 3 m", "over 100 m")]),
        (make_outcomes(200, 1000), make_outcomes(200, 990, misses=10), []),
        (
            make_outcomes(10, 20, sensor="sentinel2 10 m"),
            make_outcomes(10, 10, misses=10, sensor="sentinel2 10 m"),
            [("sentinel2 10 m", "up to 25 m"), ("sentinel2 10 m", "all lengths")],
        ),
    ],
)
def test_stratum_loss_is_reported_despite_an_overall_gain(baseline_outcomes, challenger_outcomes, expected_losses):
    baseline_outcomes = make_outcomes(10, 100, misses=100) + baseline_outcomes
    challenger_outcomes = make_outcomes(10, 200) + challenger_outcomes
    _, strata = compare_strata("labels", [baseline_outcomes, challenger_outcomes])
    assert [(stratum["sensor"], stratum["length"]) for stratum in strata if stratum["is_loss"]] == expected_losses


def test_covered_strata_use_detected_length_when_labels_include_wakes():
    outcomes = make_outcomes(70, 40, detected_length_m=12) + make_outcomes(200, 5, misses=50)
    assert find_covered_strata(outcomes) == {(3, "up to 25 m")}
