"""Evaluate several classifiers on the same chips."""

import time
from collections.abc import Sequence
from functools import partial

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score

from argo_cls import inference
from infra.io.datasets import Dataset
from infra.io.storage import Location
from infra.ml.model_store import Model
from shipscan.comparison.results import MIN_UNIT_COUNT, ModelResult, PairedResults, TooFewUnitsError
from shipscan.evaluation import classifiers, model_scan
from shipscan.evaluation.labelled_images import format_sensor_name, read_training_fingerprints
from shipscan.evaluation.outcomes import Outcome, OutcomeType
from shipscan.label_options import LabelOptions
from shipscan.options import ScanOptions

_MIN_CHIPS_PER_CLASS = MIN_UNIT_COUNT // 2


def _read_held_out_chips(dataset: Dataset, split: str | None, models: Sequence[Model]) -> pd.DataFrame:
    """Return the metadata of the chips in `split` that are not doubtful and that none of `models` trained on."""
    chips = classifiers.select_chips(dataset, split or "all")
    chips = chips[~chips["fingerprint"].isin(read_training_fingerprints(models))]
    negative_count, vessel_count = np.bincount(chips["label"].to_numpy(), minlength=2)
    if min(negative_count, vessel_count) < _MIN_CHIPS_PER_CLASS:
        raise TooFewUnitsError(
            f"{dataset.url} has {vessel_count} vessels and {negative_count} other chips that none of these models "
            f"trained on. At least {_MIN_CHIPS_PER_CLASS} of each are required.",
            ship_count=int(vessel_count),
        )
    return chips


def _list_outcomes(chips: pd.DataFrame, scores: np.ndarray, threshold: float) -> list[Outcome]:
    outcomes = []
    for chip, score in zip(chips.itertuples(), scores, strict=True):
        outcome_type: OutcomeType
        if chip.label:
            outcome_type = "hit" if score >= threshold else "miss"
        elif score >= threshold:
            outcome_type = "false_alarm"
        else:
            continue
        length_m = chip.length_m if chip.label else np.nan
        outcome = Outcome(
            image=chip.chip,
            sensor=format_sensor_name("chips", chip.gsd_m),
            pixel_m=chip.gsd_m,
            outcome=outcome_type,
            score=score,
            x=np.nan,
            y=np.nan,
            lon=chip.lon,
            lat=chip.lat,
            length_px=np.nan,
            length_m=length_m,
            detected_length_m=length_m,
        )
        outcomes.append(outcome)
    return outcomes


def _compute_resampled_metrics(
    is_vessel: np.ndarray, scores: np.ndarray, threshold: float, repeat_counts: np.ndarray
) -> tuple[float, float]:
    is_accepted = scores >= threshold
    true_positives = repeat_counts[is_accepted & is_vessel].sum()
    f1 = 2 * true_positives / max(repeat_counts[is_accepted].sum() + repeat_counts[is_vessel].sum(), 1)
    roc_auc = roc_auc_score(is_vessel, scores, sample_weight=repeat_counts + 1e-9)
    return float(roc_auc), float(f1)


def _warm_up(model: Model) -> None:
    """Classify one blank chip, so that no timing includes imports or graph compilation."""
    classifier = inference.Classifier(model)
    classifier([np.zeros((1, 1, len(classifier.config.bands)), np.uint8)])


def _evaluate_classifier(model: Model, dataset: Dataset, chips: pd.DataFrame, options: ScanOptions) -> ModelResult:
    _warm_up(model)
    start_time = time.perf_counter()
    chips = classifiers.predict_chips(model, dataset, chips)
    chips_per_second = len(chips) / (time.perf_counter() - start_time)
    is_vessel, scores = chips["label"].to_numpy() == 1, chips["score"].to_numpy()
    scalar_metrics = classifiers.compute_scalar_metrics(model, chips)
    recall_by_length = classifiers.compute_length_recall(model, chips)
    return ModelResult(
        metrics={
            "roc_auc": scalar_metrics["roc_auc"],
            **scalar_metrics,
            **{f"recall_{name}_m": entry["recall"] for name, entry in recall_by_length.items()},
            "chips_a_second": chips_per_second,
        },
        outcomes=_list_outcomes(chips, scores, model.threshold),
        compute_resampled_metrics=partial(_compute_resampled_metrics, is_vessel, scores, model.threshold),
        job=model_scan.create_job(options, model="optical", verifier=str(model.directory)),
    )


def evaluate_classifiers(
    models: Sequence[Model], dataset_url: Location, label_options: LabelOptions, scan_options: ScanOptions
) -> PairedResults:
    """Evaluate `models` on the chips at `dataset_url` that none of them trained on. The primary metric is ROC-AUC."""
    dataset = Dataset.open(dataset_url, inference.TASK)
    chips = _read_held_out_chips(dataset, label_options.split, models)
    model_results = [_evaluate_classifier(model, dataset, chips, scan_options) for model in models]
    return PairedResults(model_results, item_count=len(chips), unit_count=len(chips))
