"""Fit an optical model's correction to a user's datasets, and store it with the model."""

import logging
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file
from scipy.spatial import KDTree

from argo_cls.rescoring.correction import CORRECTION_FILE, Correction, Examples
from argo_cls.rescoring.fitting import FitResult, fit_correction
from infra.io import storage
from infra.ml import model_store, tracking
from infra.ml.model_store import Model, ModelManifest
from shipscan.training.correction_examples import ExampleSet, collect_examples
from shipscan.training.data import TrainingData

log = logging.getLogger("shipscan")
_SAME_CANDIDATE_DISTANCE = 0.2  # a network's output differs slightly between processors
_MAX_EXAMPLE_COUNT = 1500  # the time to fit grows with its cube


def merge_examples(new: ExampleSet, previous: Correction | None) -> tuple[list[str], Examples]:
    """Add the examples of `previous` to `new`, on the features that both have. A repeated one takes its new label."""
    if previous is None:
        return new.feature_names, new.examples
    previous = previous.restrict_to(new.feature_names)
    columns = [new.feature_names.index(name) for name in previous.feature_names]
    current = new.examples._replace(features=new.examples.features[:, columns])
    old = previous.examples._replace(groups=previous.examples.groups + current.groups.max() + 1)
    old = old.take(KDTree(current.features).query(old.features)[0] >= _SAME_CANDIDATE_DISTANCE)
    return previous.feature_names, Examples(*(np.concatenate(pair) for pair in zip(current, old, strict=True)))


def _get_metrics(result: FitResult) -> dict[str, float]:
    is_vessel = result.correction.examples.is_vessel
    return {
        "judge_examples": len(is_vessel),
        "judge_vessels": int(is_vessel.sum()),
        "judge_missed_before": result.before.missed,
        "judge_missed_after": result.after.missed,
        "judge_false_before": result.before.false,
        "judge_false_after": result.after.false,
        "judge_min_score": result.correction.threshold,
    }


def store_correction(directory: Path, correction: Correction) -> None:
    """A model is identified by the digest of its weights file, so that file records the correction's digest."""
    stored = correction.to_stored()
    storage.write_json(str(directory / CORRECTION_FILE), stored)
    weights_path = directory / model_store.WEIGHTS_FILE
    save_file(
        load_file(weights_path), weights_path, {"correction": storage.compute_digest(stored, correction.threshold)}
    )


def write_correction(
    directory: Path, manifest: ModelManifest, parent: Model, data: TrainingData, run: tracking.Run
) -> ModelManifest:
    """Fit a correction for the network in `directory`, keeping the examples of `parent`. Return the new manifest."""
    previous = Correction.load(parent)
    base_threshold = previous.base_threshold if previous else parent.manifest["judge"]["threshold"]
    uncorrected = manifest | {"judge": {"threshold": base_threshold}, "files": [], "digest": ""}
    example_set = collect_examples(data, Model(directory, uncorrected, manifest["name"]))
    if example_set is None:
        log.warning("The detector proposes nothing where there are labels, so no correction is fitted. Try --steps.")
        if previous:
            store_correction(directory, previous)
        return manifest | {"judge": parent.manifest["judge"], "validation": manifest.get("validation", {})}
    feature_names, examples = merge_examples(example_set, previous)
    keep_indices = np.sort(np.random.default_rng(0).permutation(len(examples.is_vessel))[:_MAX_EXAMPLE_COUNT])
    result = fit_correction(feature_names, examples.take(keep_indices), base_threshold)
    if not result.correction.weights.any():
        log.warning("Cross-validation shows a loss from these labels, so the scores are left uncorrected. Add more.")
    if example_set.unproposed_count:
        log.info(
            "The detector proposes nothing on %d labelled vessels; --steps trains it.", example_set.unproposed_count
        )
    store_correction(directory, result.correction)
    metrics = _get_metrics(result)
    run.log_metrics(metrics)
    validation = manifest.get("validation", {}) | metrics
    return manifest | {"judge": {"threshold": result.correction.threshold}, "validation": validation}
