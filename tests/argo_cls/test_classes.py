"""Vessel classes and the test split: labelling, training targets, evaluation and scanning."""

import json
from dataclasses import asdict

import cv2
import numpy as np
import pandas as pd
import pytest
import torch

import shipscan
from argo_cls import inference, metrics, training
from argo_cls.chip import BGRN
from argo_cls.classes import encode_targets, select_classes
from argo_cls.config import ClassifierConfig, Schedule
from argo_cls.dataset import load_preprocessed_chips
from argo_cls.folds import read_chip_metadata
from argo_cls.network import ArgoNet
from infra.errors import InputError
from infra.io import datasets
from infra.ml import model_store
from shipscan.synthetic import scenes
from shipscan_scenes import preprocessing
from shipscan_scenes.geo.georef import AffineGeoref
from shipscan_scenes.scene import ReadOptions
from tests.helpers.fixtures import get_boxes, make_optical_pixels, read_csv_rows

HULL_BY_DIRECTORY = {"Cargo": (24, 5), "fishing_boat": (7, 2), "no_ship": None}  # length and width in 10 m pixels
CLASSES = ("cargo", "fishing boat")


def open_dataset(directory):
    return datasets.Dataset.open(directory, inference.TASK)


def write_blank_chips(directory, class_directories):
    for index, name in enumerate(class_directories):
        (directory / name).mkdir(parents=True)
        cv2.imwrite(str(directory / name / f"{index}.png"), np.full((16, 16, 3), index, np.uint8))
    return directory


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    """An ingested dataset of 30 cargo ships, 30 fishing boats and 60 negatives."""
    directory = tmp_path_factory.mktemp("classes")
    for index, name in enumerate([*HULL_BY_DIRECTORY, "no_ship"] * 30):
        ships = [(16, 16, *HULL_BY_DIRECTORY[name], index)] if HULL_BY_DIRECTORY[name] else []
        (directory / "chips" / name).mkdir(parents=True, exist_ok=True)
        np.save(directory / "chips" / name / f"{index:03}.npy", make_optical_pixels((32, 32), ships, index))
    shipscan.ingest(directory / "chips", directory / "dataset", read=ReadOptions(gsd=10))
    return open_dataset(directory / "dataset")


@pytest.fixture(scope="module")
def model(dataset, tmp_path_factory):
    """The directory of a small classifier that was trained on the training split of `dataset`, without Ray."""
    metadata = read_chip_metadata(dataset)
    training_chips = metadata[metadata["split"] == "train"]
    torch.manual_seed(0)
    network = ArgoNet(ClassifierConfig("resnet10t", crop_size=64, stages=1, classes=CLASSES))
    chips = load_preprocessed_chips(dataset, preprocessing.OPTICAL, 64)
    targets = encode_targets(metadata["label"].to_numpy(), metadata["vessel_class"], CLASSES)
    batches = training.iter_batches(chips, targets, training_chips.index.to_numpy(), 12, (0,))
    step = training.build_training_step(network, Schedule(learning_rate=1e-2), 80)
    for _ in range(80):
        step(next(batches))
    staging_directory, directory = tmp_path_factory.mktemp("staged"), tmp_path_factory.mktemp("model")
    manifest = inference.write_network(network, staging_directory)
    manifest |= {"name": "types", "threshold": 0.5, "verify_threshold": 0.5, "smallest_length_m": 50.0}
    fingerprints = json.dumps(training_chips["fingerprint"].tolist())
    (staging_directory / model_store.TRAINING_FINGERPRINTS_FILE).write_text(fingerprints)
    model_store.write_model(
        staging_directory, str(directory), manifest | {"preparation": asdict(preprocessing.OPTICAL)}
    )
    return directory


def test_ingest_reads_classes_from_directories_and_requires_unknown_names_in_classes(tmp_path):
    chips = write_blank_chips(tmp_path / "chips", ["Oil_Tanker", "pilot", "ship", "no_ship"])
    with pytest.raises(InputError, match=r"pilot.*--classes"):
        shipscan.ingest(chips, tmp_path / "dataset")
    shipscan.ingest(chips, tmp_path / "dataset", classes=["Pilot"])
    metadata = read_chip_metadata(open_dataset(tmp_path / "dataset")).sort_values("chip")
    assert metadata["label"].tolist() == [1, 1, 1, 0]
    assert metadata["vessel_class"].tolist() == ["oil tanker", "pilot", "", ""]


def test_chips_by_type_uses_ais_ship_types_and_round_trips_as_npy(tmp_path):
    ships = [(60 + 70 * index, 60, 16, 4, index) for index in range(5)]
    scene = scenes.write_geotiff(tmp_path / "a.tif", make_optical_pixels((400, 400), ships), scenes.make_transform())
    lon, lat = AffineGeoref(scenes.make_transform(), scenes.CRS).to_lonlat(np.array(ships, float)[:, :2]).T
    ais_types = ["71", "Fishing", "99", "", "1004"]
    reports = pd.DataFrame({"mmsi": 215_000_000 + np.arange(5), "lon": lon, "lat": lat, "ship_type": ais_types})
    reports.to_csv(tmp_path / "a.csv")
    read_options = ReadOptions(bands=BGRN, acquired=scenes.ACQUIRED)
    shipscan.chips(scene, tmp_path / "a.csv", tmp_path / "chips", by_type=True, npy=tmp_path / "npy", read=read_options)
    shipscan.ingest(tmp_path / "npy", tmp_path / "ingested")
    for name in ("chips", "ingested"):
        vessels = read_chip_metadata(open_dataset(tmp_path / name)).query("label == 1").sort_values("mmsi")
        assert vessels["vessel_class"].tolist() == ["cargo", "fishing", "", "", ""]


def test_dataset_without_class_column_opens(tmp_path):
    shipscan.ingest(write_blank_chips(tmp_path / "chips", ["cargo", "no_ship"]), tmp_path / "dataset")
    stored_dataset = open_dataset(tmp_path / "dataset")
    for url in stored_dataset.shard_urls:
        content = datasets.encode_parquet(datasets.read_parquet(url).drop_columns("vessel_class"))
        with open(url, "wb") as file:
            file.write(content)
    assert read_chip_metadata(stored_dataset)["vessel_class"].tolist() == ["", ""]


def test_rare_classes_are_vessels_of_unknown_class():
    chip_classes = ["tug"] * 5 + ["cargo"] * 9 + ["pilot"] * 4 + [""] * 9
    assert select_classes(chip_classes, ()) == ("cargo", "tug")
    assert select_classes(["cargo"] * 9, ()) == ()
    with pytest.raises(InputError, match="cargo 9, tug 5, pilot 4"):
        select_classes(chip_classes, ["Cargo", "pilot"])
    targets = encode_targets(np.array([0, 1, 1, 1, 1]), ["", "", "pilot", "cargo", "tug"], ("cargo", "tug"))
    assert targets.tolist() == [0, 1, 1, 2, 3]


def test_batch_without_known_class_has_zero_class_loss():
    network = ArgoNet(ClassifierConfig("resnet10t", crop_size=16, stages=1, classes=CLASSES))
    losses = training.ClassificationLoss(network)((np.zeros((2, 16, 16, 3), np.uint8), np.array([0, 1])))
    assert losses["class_loss"].item() == 0


def test_class_metrics_ignore_chips_of_unknown_class():
    true_classes, predicted_classes = np.array(["a", "a", "a", "b", ""]), np.array(["a", "a", "b", "b", "b"])
    class_metrics = metrics.compute_class_metrics(true_classes, predicted_classes)
    assert class_metrics == pytest.approx({"class_accuracy": 3 / 4, "class_f1": (4 / 5 + 2 / 3) / 2})
    assert metrics.count_class_confusions(true_classes, predicted_classes) == {"a": {"a": 2, "b": 1}, "b": {"b": 1}}


def test_derived_test_split_is_a_stratified_fifth(dataset):
    assert read_chip_metadata(dataset).query("split == 'test'")["label"].value_counts().tolist() == [12, 12]
    assert set(read_chip_metadata(dataset, derive_test_split=False)["split"]) == {"train"}


def test_evaluate_scores_classifier_on_test_split(dataset, model, tmp_path, cli):
    status, output = cli("evaluate", dataset.url, "--model", model, "--out", tmp_path)
    assert status == 0
    assert "cargo, classified as: cargo" in output
    result = json.loads((tmp_path / "figures.json").read_text())
    assert (result["vessels"], result["negatives"], result["chips_seen_in_training"]) == (12, 12, 0)
    assert min(result["f1"], result["class_accuracy"]) > 0.9
    assert len(read_csv_rows(tmp_path / "outcomes.csv")) == 24
    assert shipscan.evaluate(dataset.url, model=model, split="all")["chips_seen_in_training"] == 96
    with pytest.raises(InputError, match="--match does not apply"):
        shipscan.evaluate(dataset.url, model=model, match="iou")


def test_compare_uses_only_chips_that_were_held_out(dataset, model):
    [row] = shipscan.compare([model], dataset.url)
    assert row["items"] == 24
    assert row["figures"]["class_accuracy"] > 0.9


def test_classify_adds_class_of_vessels(dataset, model):
    predictions = shipscan.classify(dataset.url, model=model)
    assert predictions["vessel_class"][:4].fillna("").tolist() == [*CLASSES, "", ""]


def test_scan_with_classifier_fills_vessel_class(model, tmp_path):
    ships = [(70, 70, *HULL_BY_DIRECTORY["Cargo"], 0.6), (170, 170, *HULL_BY_DIRECTORY["fishing_boat"], 2.0)]
    scene = scenes.write_geotiff(tmp_path / "a.tif", make_optical_pixels(ships=ships), scenes.make_transform())
    detections = shipscan.scan(scene, verifier=model, read=ReadOptions(bands=BGRN))
    assert tuple(detections["vessel_class"].iloc[get_boxes(detections)[:, 0].argsort()]) == CLASSES
    assert shipscan.scan(scene, read=ReadOptions(bands=BGRN))["vessel_class"].isna().all()
