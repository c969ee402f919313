"""The feedback loop: scan, vote, refit the rescorer or fine-tune the network, and scan again."""

import re
import shlex
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import shipscan
from argo_cls.rescoring import fitting
from argo_cls.rescoring.correction import Correction, Examples
from examples import teach
from infra.ml import model_store
from oscd.training.rehearsal import add_synthetic_ships
from oscd.training.sample import Sample
from shipscan.synthetic import scenes
from shipscan.training import publishing
from shipscan.training.correction import write_correction
from shipscan.training.data import TrainingData
from shipscan_scenes.options import ReadOptions
from tests.helpers.fixtures import make_optical_pixels

FEATURE_NAMES = ["a", "b"]
BASE_THRESHOLD = 0.36
SEED_BY_MONTH = {"june": 6, "july": 7}


def make_examples(rng, count=120):
    """Return examples whose classes the first feature separates, and the base score does not."""
    is_vessel = rng.random(count) < 0.5
    features = rng.normal(0, 0.5, (count, 2)) + np.outer(is_vessel, (3, 0))
    return Examples(features, rng.uniform(0.2, 0.7, count), is_vessel, np.arange(count) % 4)


def predict_vessels(correction, features, scores):
    return correction(scores, dict(zip(FEATURE_NAMES, features.T, strict=True))) >= correction.threshold


@settings(max_examples=10)
@given(st.integers(0, 1000))
def test_correction_applies_near_its_examples_and_not_far_from_them(seed):
    rng = np.random.default_rng(seed)
    result = fitting.fit_correction(FEATURE_NAMES, make_examples(rng), BASE_THRESHOLD)
    assert sum(result.after) < sum(result.before) / 4
    assert result.correction.threshold != BASE_THRESHOLD

    held_out = make_examples(rng)
    predictions = predict_vessels(result.correction, held_out.features, held_out.scores)
    assert (predictions == held_out.is_vessel).mean() > 0.9
    distant_predictions = predict_vessels(result.correction, held_out.features + (0, 20), held_out.scores)
    assert (distant_predictions == (held_out.scores >= BASE_THRESHOLD)).all()


def test_labels_that_conflict_between_scenes_change_no_prediction():
    examples = make_examples(np.random.default_rng(0))
    groups = examples.groups % 2
    conflicting_examples = examples._replace(is_vessel=examples.is_vessel ^ (groups == 1), groups=groups)
    result = fitting.fit_correction(FEATURE_NAMES, conflicting_examples, BASE_THRESHOLD)
    predictions = predict_vessels(result.correction, examples.features, examples.scores)
    assert (predictions == (examples.scores >= BASE_THRESHOLD)).all()


def test_correction_does_not_reject_boats_to_remove_a_similar_number_of_false_alarms():
    is_vessel = np.arange(200) % 8 < 3  # the rest are whitecaps with identical features
    examples = Examples(np.zeros((200, 2)), np.full(200, 0.4), is_vessel, np.arange(200) % 5)
    result = fitting.fit_correction(FEATURE_NAMES, examples, BASE_THRESHOLD)
    assert predict_vessels(result.correction, examples.features, examples.scores).all()


def test_correction_keeps_its_examples_when_a_feature_is_no_longer_measured():
    rng = np.random.default_rng(0)
    correction = fitting.fit_correction(FEATURE_NAMES, make_examples(rng), BASE_THRESHOLD).correction
    migrated, held_out = correction.restrict_to({"a", "c"}), make_examples(rng)
    assert len(migrated.weights) == len(correction.weights)
    is_accepted = migrated(held_out.scores, {"a": held_out.features[:, 0]}) >= migrated.threshold
    assert (is_accepted == held_out.is_vessel).mean() > 0.9


def test_rehearsal_adds_long_ships_that_do_not_overlap_labels():
    labelled_boxes = np.array([[100.0, 100, 6, 3, 0], [400, 300, 6, 3, 1]])
    sample = Sample(np.full((640, 640, 3), 20, np.uint8), labelled_boxes, np.zeros(2, bool))
    image, boxes, is_ignored = add_synthetic_ships(sample, np.random.default_rng(0))
    assert is_ignored.sum() > 8
    assert boxes[:, 2].max() > 60
    assert (sample.image == 20).all()
    x, y = boxes[:, :2].astype(int).T
    assert ((image[y, x] != 20).any(1) == is_ignored).all()


def write_reviewed_dataset(directory, month):
    """Generate and scan the scene of `month`, vote on its candidates, and return the resulting dataset's path."""
    scene_path = directory / f"{month}.tif"
    scan_directory = directory / f"{month}-scan"
    votes_path = directory / f"{month}-votes.csv"
    boats = teach.generate_bay(scene_path, SEED_BY_MONTH[month])
    shipscan.scan(scene_path, scan_directory)
    teach.write_votes(scan_directory, boats, votes_path)
    shipscan.apply_votes(scan_directory, votes_path, directory / month)
    return directory / month


def calibrate_model(parent, dataset, output_directory):
    staging_directory = output_directory.with_suffix(".staged")
    staging_directory.mkdir()
    manifest = publishing.copy_network(parent, staging_directory)
    manifest = write_correction(staging_directory, manifest, parent, TrainingData.open(dataset), Mock())
    model_store.write_model(staging_directory, str(output_directory), manifest)
    return model_store.resolve_model(output_directory)


def test_votes_improve_precision_and_large_ships_are_still_detected(tmp_path):
    dataset = write_reviewed_dataset(tmp_path, "june")
    bundled = model_store.resolve_model("optical")
    calibrated = calibrate_model(bundled, dataset, tmp_path / "calibrated")
    assert calibrated.identifier != bundled.identifier

    scene_path = tmp_path / "july.tif"
    boats = teach.generate_bay(scene_path, SEED_BY_MONTH["july"])
    bundled_metrics = shipscan.evaluate(boats, detections=shipscan.scan(scene_path, model=bundled.directory))
    calibrated_metrics = shipscan.evaluate(boats, detections=shipscan.scan(scene_path, model=calibrated.directory))
    assert bundled_metrics["precision"] < 0.7
    assert calibrated_metrics["precision"] > 0.9
    assert calibrated_metrics["recall"] > 0.9

    port_path = scenes.write_geotiff(tmp_path / "port.tif", make_optical_pixels(), scenes.make_transform())
    read_options = ReadOptions(bands=("blue", "green", "red", "nir"))
    assert len(shipscan.scan(port_path, model=calibrated.directory, read=read_options)) == 1

    recalibrated = calibrate_model(calibrated, dataset, tmp_path / "recalibrated")
    assert len(Correction.load(recalibrated).weights) == len(
        Correction.load(calibrated).weights
    )  # no vote counts twice


@pytest.mark.cluster
def test_documented_commands_run(tmp_path, cli, monkeypatch):
    document = (Path(__file__).parents[3] / "docs/teaching.md").read_text()
    monkeypatch.chdir(tmp_path)
    boats_by_month = {
        month: teach.generate_bay(Path(month, f"{month}.tif"), seed, teach.PROMOTION_GRID_SIZE)
        for month, seed in SEED_BY_MONTH.items()
    }
    for line in "".join(re.findall(r"```sh\n(.*?)```", document, re.DOTALL)).splitlines():
        _, *arguments = shlex.split(line)
        status, output = cli(*arguments)
        assert status == 0, output
        if arguments[0] == "review" and "--votes" not in arguments:
            scan_directory = Path(arguments[1])
            month = scan_directory.name.removesuffix("-scan")
            assert (scan_directory / "review.html").exists()
            teach.write_votes(scan_directory, boats_by_month[month], Path(f"{month}-votes.csv"))
    assert shipscan.evaluate(boats_by_month["july"], detections="taught-scan", scenes="july")["f1"] > 0.9


@pytest.mark.cluster
def test_example_script_improves_precision_and_promotes(tmp_path, capsys):
    teach.main(tmp_path)
    output = capsys.readouterr().out
    bundled_precision, calibrated_precision = map(float, re.findall(r"precision ([\d.]+)", output))
    assert bundled_precision < 0.7
    assert calibrated_precision > 0.9
    assert "Promoted" in output


@pytest.mark.cluster
def test_fine_tuning_preserves_the_rescorer_and_prescreen(tmp_path):
    datasets = [write_reviewed_dataset(tmp_path, month) for month in SEED_BY_MONTH]
    result = shipscan.train_oscd(
        datasets, from_model="optical", steps=3, crop=128, batch_pixels=4 * 128 * 128, threads=1
    )
    fine_tuned = model_store.resolve_model(result.path)
    bundled = model_store.resolve_model("optical")
    assert Correction.load(fine_tuned).base_threshold == bundled.manifest["judge"]["threshold"]
    assert fine_tuned.prescreen_logit == bundled.prescreen_logit
    assert len(fine_tuned.read_training_fingerprints() - bundled.read_training_fingerprints()) == 2
    assert result.metrics["judge_vessels"] > 50

    weights = fine_tuned.load_weights()
    bundled_weights = bundled.load_weights()
    shared_names = weights.keys() & bundled_weights.keys()
    changed_modules = {name.split(".")[0] for name in shared_names if not weights[name].equal(bundled_weights[name])}
    assert changed_modules == {"trunk", "head"}
