"""`train argo`: cross-validation for the metrics, then one fit on all training chips for the model."""

import math
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import torch

from argo_cls import inference, metrics
from argo_cls.classes import encode_targets, select_classes
from argo_cls.config import FIRST_CLASS_TARGET, PAPER_CROP_SIZE, ClassifierConfig, Schedule, choose_crop_size
from argo_cls.dataset import load_preprocessed_chips
from argo_cls.folds import assign_folds, read_chip_metadata
from argo_cls.network import ArgoNet
from infra.errors import InputError
from infra.io.datasets import Dataset
from infra.io.storage import Location
from infra.ml import model_store, tracking
from infra.ml.model_store import Model, ModelManifest
from infra.ml.optim import load_compatible_weights
from infra.stored_keys import to_stored
from shipscan.progress import show_progress
from shipscan.training import publishing, trainer
from shipscan.training.argo_loop import EXCLUDED_FOLD, TEST_FOLD, ArgoJob, run_worker_loop
from shipscan.training.backbones import build_with_backbone
from shipscan.training.options import ArgoOptions, drop_none_values
from shipscan.training.worker import CheckpointState
from shipscan_scenes import preprocessing
from shipscan_vessels.length_recall import compute_recall_by_length

_CHIP_TO_CROP_RATIO = 1.5  # chips are kept this much wider than the crop, for rotation and scaling
_MIN_DEFAULT_STEPS = 150
_MAX_DEFAULT_EPOCHS = 30


def _assign_all_folds(metadata: pd.DataFrame, options: ArgoOptions) -> tuple[np.ndarray, str]:
    """Return `assign_folds` for the training chips, with TEST_FOLD and EXCLUDED_FOLD for the others."""
    folds = np.where(metadata["doubtful"], EXCLUDED_FOLD, np.where(metadata["split"] == "test", TEST_FOLD, 0))
    is_training = folds == 0
    folds[is_training], grouped_by = assign_folds(metadata[is_training], options.folds, not options.paper_folds)
    return folds, grouped_by


def _find_min_chip_size(metadata: pd.DataFrame) -> int:
    """Return the shortest side of any chip after preprocessing, in pixels."""
    scale_factors = {
        gsd_m: preprocessing.compute_scale_factor((gsd_m, gsd_m), preprocessing.OPTICAL)[0]
        for gsd_m in metadata["gsd_m"].dropna().unique()
    }
    chip_sizes = metadata[["height", "width"]].min(axis=1) * metadata["gsd_m"].map(scale_factors).fillna(1)
    return int(chip_sizes.min())


def _build_config(options: ArgoOptions, parent: Model | None, min_chip_size: int) -> ClassifierConfig:
    if parent:
        config = inference.read_classifier_config(parent)
    else:
        config = ClassifierConfig(crop_size=choose_crop_size(min_chip_size))
    overrides = drop_none_values(
        mode=options.mode, backbone=options.backbone, stages=options.stages, crop_size=options.crop
    )
    return replace(config, **overrides)


def _load_parent_weights(parent: Model, classes: tuple[str, ...]) -> dict[str, torch.Tensor]:
    """Return the weights of `parent`, without its class head unless that predicts the same `classes`."""
    has_same_classes = inference.read_classifier_config(parent).classes == classes
    weights = parent.load_weights().items()
    return {name: tensor for name, tensor in weights if has_same_classes or not name.startswith("class_head.")}


def _build_schedule(options: ArgoOptions, config: ClassifierConfig, chip_count: int) -> Schedule:
    # A small dataset needs more epochs to reach a useful number of steps.
    min_epochs = min(math.ceil(_MIN_DEFAULT_STEPS * Schedule.batch_size / chip_count), _MAX_DEFAULT_EPOCHS)
    schedule = Schedule(
        epochs=options.epochs or max(Schedule.epochs, min_epochs),
        learning_rate=options.learning_rate or Schedule.learning_rate,
    )
    if config.stages and config.mode != "head":  # a truncated backbone has much to relearn, which Muon does faster
        return replace(schedule, optimizer="muon")
    return schedule


def _train(job: ArgoJob, run_name: str, options: ArgoOptions, run: tracking.Run) -> CheckpointState:
    total_steps = sum(job.count_steps(fit, options.workers) for fit in job.fits)
    with show_progress("Training", total_steps) as update_progress:

        def log_step(step: int, step_metrics: dict[str, float]) -> None:
            run.log_metrics(step_metrics, step)
            update_progress(step, f"loss {step_metrics['loss']:.3f}")

        return trainer.run_training_loop(partial(run_worker_loop, job), run_name, options, log_step)


def _evaluate_classes(
    job: ArgoJob, chip_classes: np.ndarray, predictions: list[inference.Predictions], run: tracking.Run
) -> dict[str, float]:
    """Return the class metrics of the first repeat and of the test split, and log the former's confusion matrix."""
    true_classes = np.where(job.targets >= FIRST_CLASS_TARGET, chip_classes, "")
    is_training, is_test = job.folds >= 0, job.folds == TEST_FOLD
    validation_classes = true_classes[is_training], predictions[0].classes[is_training]
    run.log_json(metrics.count_class_confusions(*validation_classes), "class_confusions.json")
    validation = metrics.compute_class_metrics(*validation_classes)
    test_metrics = metrics.compute_class_metrics(true_classes[is_test], predictions[-1].classes[is_test])
    return validation | {f"test_{name}": value for name, value in test_metrics.items()}


def _evaluate_logits(job: ArgoJob, metadata: pd.DataFrame, logits: np.ndarray, run: tracking.Run) -> ModelManifest:
    """Log the metrics and plots of the held-out `logits` to `run`, and return the manifest keys that follow."""
    predictions = [inference.Predictions.from_logits(row, job.config.classes) for row in logits]
    scores = np.array([row.scores for row in predictions])
    indices = np.flatnonzero(job.folds >= 0)
    labels, lengths_m = job.labels[indices], metadata["length_m"].to_numpy(float)[indices]
    validation = metrics.summarize_cross_validation(labels, job.folds[indices], scores[:-1, indices])
    validation |= {"vessels": int(labels.sum()), "negatives": int((labels == 0).sum())}
    is_test = job.folds == TEST_FOLD
    if is_test.any():
        test_metrics = metrics.compute_classification_metrics(job.labels[is_test], scores[-1, is_test])
        validation |= {f"test_{name}": value for name, value in test_metrics.items()}
    if job.config.classes:
        validation |= _evaluate_classes(job, metadata["vessel_class"].to_numpy(), predictions, run)

    first_scores = scores[0, indices]  # of the first repeat
    is_vessel = labels == 1
    recall_by_length = compute_recall_by_length(lengths_m[is_vessel], first_scores[is_vessel] >= metrics.THRESHOLD)
    run.log_metrics(validation | {f"recall_{name}_m": stratum["recall"] for name, stratum in recall_by_length.items()})
    run.log_json(recall_by_length, "recall_by_length.json")
    run.log_figure(metrics.plot_roc_curve(labels, first_scores), "roc_curve.png")
    run.log_figure(metrics.plot_confusion_matrix(labels, first_scores), "confusion_matrix.png")
    chips = load_preprocessed_chips(job.dataset, job.preprocessing_config, job.config.crop_size)
    run.log_figure(metrics.plot_worst_errors([chips[index] for index in indices], labels, first_scores), "errors.png")

    return metrics.compute_verifier_limits(labels, first_scores, lengths_m) | ModelManifest(
        preparation=asdict(job.preprocessing_config),
        threshold=metrics.THRESHOLD,
        validation={**validation, "recall_by_length_m": recall_by_length},
    )


def train_argo(dataset: Location, options: ArgoOptions | None = None, **changes: object) -> publishing.TrainingResult:
    """Cross-validate, train, save and register a classifier on `dataset`. Repeating a call resumes it.

    Any field of `ArgoOptions` may be given by name: `train_argo("chips", mode="rgbn", repeats=1)`.
    """
    options = (options or ArgoOptions()).with_overrides(**changes)
    chip_dataset = Dataset.open(dataset, inference.TASK)
    metadata = read_chip_metadata(chip_dataset, options.hold_out)
    if options.mode == "rgbn" and not metadata["bands"].str.contains("nir").all():
        raise InputError(f"{chip_dataset.url} has chips without a near-infrared band. Use --mode rgb.")
    folds, grouped_by = _assign_all_folds(metadata, options)
    parent = model_store.resolve_model(options.from_model, inference.TASK) if options.from_model else None
    min_chip_size = _find_min_chip_size(metadata)
    classes = select_classes(metadata["vessel_class"][folds >= 0].tolist(), options.classes)
    config = replace(_build_config(options, parent, min_chip_size), classes=classes)
    schedule = _build_schedule(options, config, chip_count=int((folds >= 0).sum()))

    torch.manual_seed(options.seed)
    network = build_with_backbone(partial(ArgoNet, config), config.backbone, options.pretrained and not parent)
    if parent:
        load_compatible_weights(network, _load_parent_weights(parent, classes))
    max_chip_size = int(_CHIP_TO_CROP_RATIO * min(config.crop_size, PAPER_CROP_SIZE))
    job = ArgoJob(
        dataset=chip_dataset,
        config=config,
        schedule=schedule,
        chip_size=max(min(min_chip_size, max_chip_size), config.crop_size),
        targets=encode_targets(metadata["label"].to_numpy(), metadata["vessel_class"].tolist(), classes),
        folds=folds,
        repeats=options.repeats,
        seed=options.seed,
        initial_weights=network.state_dict(),
    )
    parameters = {
        **to_stored(config),
        **to_stored(schedule),
        "folds": options.folds,
        "repeats": options.repeats,
        "grouped_by": grouped_by,
        "test_chips": int((folds == TEST_FOLD).sum()),
        "seed": options.seed,
        "workers": options.workers,
        "started_from": publishing.describe_initial_weights(parent, options.pretrained),
        "dataset_digest": chip_dataset.digest,
    }
    run_name = publishing.make_run_name(options.name, parameters)
    url = publishing.resolve_destination(options.out, options.name, run_name, inference.GRAPH_FILES)
    with tracking.Run("argo", run_name, parameters) as run:
        publishing.log_training_datasets(run, [chip_dataset])
        state = _train(job, run_name, options, run)
        network.load_state_dict(state["network"])
        manifest = ModelManifest(name=options.name, training=parameters)
        manifest |= _evaluate_logits(job, metadata, state["logits"].numpy(), run)

        def write_files(directory: Path) -> ModelManifest:
            return manifest | inference.write_network(network, directory)

        return publishing.publish_model(write_files, set(metadata["fingerprint"][folds >= 0]), parent, url, run)
