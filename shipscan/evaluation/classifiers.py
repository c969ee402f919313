"""Evaluating a classifier on a dataset of chips."""

import json
from typing import Any

import numpy as np
import pandas as pd

from argo_cls import inference, metrics
from argo_cls.dataset import load_preprocessed_chips
from argo_cls.folds import read_chip_metadata
from infra.errors import InputError
from infra.io import manifests, tables
from infra.io.datasets import Dataset
from infra.io.storage import Location
from infra.ml.model_store import Model
from shipscan.evaluation.page import MANIFEST_KIND, METRICS_FILE, OUTCOMES_FILE
from shipscan_scenes.preprocessing import PreprocessingConfig
from shipscan_vessels.length_recall import compute_recall_by_length

_OUTCOME_COLUMNS = ["chip", "label", "score", "vessel_class", "predicted_class"]


def select_chips(dataset: Dataset, split: str | None) -> pd.DataFrame:
    """Return the metadata of the chips in `split` that are not doubtful. The default is "test", or else "all"."""
    chips = read_chip_metadata(dataset)
    chips = chips[~chips["doubtful"]]
    split_names = sorted(set(chips["split"]))
    split = split or ("test" if "test" in split_names else "all")
    if split != "all" and split not in split_names:
        raise InputError(f"{dataset.url} has no split {split!r}. Choose from: all, {', '.join(split_names)}.")
    return chips if split == "all" else chips[chips["split"] == split]


def predict_chips(model: Model, dataset: Dataset, chips: pd.DataFrame) -> pd.DataFrame:
    """Return `chips`, which are rows of `select_chips`, with the `score` and `predicted_class` of `model`."""
    classifier = inference.Classifier(model)
    preprocessing_config = PreprocessingConfig.from_manifest(model.manifest)
    images = load_preprocessed_chips(dataset, preprocessing_config, classifier.config.crop_size)
    predictions = classifier.predict([images[index] for index in chips.index])
    return chips.assign(score=predictions.scores.round(5), predicted_class=predictions.classes)


def compute_scalar_metrics(model: Model, chips: pd.DataFrame) -> dict[str, float]:
    """Return the metrics of the result of `predict_chips`, with class metrics if the chips have classes."""
    labels, scores = chips["label"].to_numpy(), chips["score"].to_numpy()
    class_metrics = metrics.compute_class_metrics(chips["vessel_class"].to_numpy(), chips["predicted_class"].to_numpy())
    return metrics.compute_classification_metrics(labels, scores, model.threshold) | class_metrics


def compute_length_recall(model: Model, chips: pd.DataFrame) -> dict[str, dict[str, float]]:
    vessels = chips[chips["label"] == 1]
    return compute_recall_by_length(vessels["length_m"].to_numpy(float), vessels["score"].to_numpy() >= model.threshold)


def evaluate_classifier(model: Model, labels: Location, split: str | None, out: Location | None) -> dict[str, Any]:
    """Return the metrics of `model` on `split` of the dataset `labels`. `out` gets them, and each chip's prediction."""
    dataset = Dataset.open(labels, inference.TASK)
    chips = select_chips(dataset, split)
    output = None if out is None else manifests.OutputDirectory(MANIFEST_KIND, out, [OUTCOMES_FILE, METRICS_FILE])
    chips = predict_chips(model, dataset, chips)
    if not inference.read_classifier_config(model).classes:
        chips["vessel_class"] = ""
    negative_count, vessel_count = np.bincount(chips["label"].to_numpy(), minlength=2).tolist()
    result = {
        **compute_scalar_metrics(model, chips),
        "vessels": vessel_count,
        "negatives": negative_count,
        "chips_seen_in_training": int(chips["fingerprint"].isin(model.read_training_fingerprints()).sum()),
        "recall_by_length_m": compute_length_recall(model, chips),
        "class_confusions": metrics.count_class_confusions(
            chips["vessel_class"].to_numpy(), chips["predicted_class"].to_numpy()
        ),
    }
    if output:
        contents = {
            OUTCOMES_FILE: tables.encode_csv(_OUTCOME_COLUMNS, chips[_OUTCOME_COLUMNS].to_dict("records")),
            METRICS_FILE: json.dumps(result, indent=1).encode(),
        }
        output.rewrite(contents.items(), {})
    return result
