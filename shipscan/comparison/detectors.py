"""Evaluate several detectors on the same labels, each by a full scan."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from infra.errors import InputError
from infra.io import storage
from infra.ml.model_store import Model
from oscd.labels.overlaps import OverlapIndex
from oscd.metrics.average_precision import PrecisionRecallCurve
from shipscan.comparison.results import MIN_UNIT_COUNT, ModelResult, PairedResults, TooFewUnitsError
from shipscan.evaluation import model_scan, page
from shipscan.evaluation.label_readers import LabelSource, check_has_ships, open_labels, select_images_with_pixels
from shipscan.evaluation.labelled_images import LabelledImage, LabelledSet
from shipscan.evaluation.results import Evaluation
from shipscan.execution import process_pool
from shipscan.label_options import LabelOptions
from shipscan.options import RunOptions, ScanOptions
from shipscan.scanning.job import ScanJob

# The bootstrap resamples square blocks instead of images, so that a single scene can be enough for a comparison.
_BLOCK_SIZES_PX = (1024, 512, 256, 128)


def _exclude_training_images(labelled_set: LabelledSet, models: Sequence[Model]) -> LabelledSet:
    """Drop the images that any of `models` trained on, and the images of the same day that overlap those."""
    excluded_names = labelled_set.find_training_images(models)
    overlap_index = OverlapIndex({image.name: image.scene for image in labelled_set.images if image.scene})
    excluded_names |= overlap_index.find_same_day_overlaps(excluded_names)
    images = [image for image in labelled_set.images if image.name not in excluded_names]
    if not images:
        raise InputError(f"{labelled_set.name} has no image that none of these models trained on. Use other labels.")
    return replace(labelled_set, images=images)


def _index_curves_by_block(
    labelled_set: LabelledSet, curves: Sequence[PrecisionRecallCurve], block_size: int
) -> list[PrecisionRecallCurve]:
    """Return `curves` indexed by block instead of image. Empty blocks affect no metric, and are omitted."""
    # A block's key is (image index, block column, block row).
    ship_keys = np.concatenate(
        [
            np.insert(image.truth.quads[~image.truth.difficult].mean(1) // block_size, 0, image_index, axis=1)
            for image_index, image in enumerate(labelled_set.images)
        ]
    )
    detection_keys = [np.column_stack([curve.image_indices, curve.positions // block_size]) for curve in curves]
    key_arrays = [ship_keys, *detection_keys]
    unique_keys, block_indices = np.unique(np.concatenate(key_arrays), axis=0, return_inverse=True)
    ship_blocks, *blocks_by_curve = np.split(block_indices, np.cumsum([len(keys) for keys in key_arrays])[:-1])
    ships_per_block = np.bincount(ship_blocks, minlength=len(unique_keys))
    return [
        PrecisionRecallCurve(curve.scores, curve.is_true_positive, detection_blocks, ships_per_block)
        for curve, detection_blocks in zip(curves, blocks_by_curve, strict=True)
    ]


def _build_block_curves(labelled_set: LabelledSet, evaluations: Sequence[Evaluation]) -> list[PrecisionRecallCurve]:
    """Return the curves of `evaluations`, indexed by the largest blocks that give MIN_UNIT_COUNT resampling units.

    Nearby errors are correlated, so smaller blocks would underestimate the variance.
    """
    curves = [evaluation.compute_curve() for evaluation in evaluations]
    for block_size in _BLOCK_SIZES_PX:
        block_curves = _index_curves_by_block(labelled_set, curves, block_size)
        block_count = len(block_curves[0].ships_per_image)
        if max(block_count, len(labelled_set.images)) >= MIN_UNIT_COUNT:
            return block_curves
    raise TooFewUnitsError(
        f"{labelled_set.name} has vessels in {block_count} images or blocks of {block_size} pixels that none of these "
        f"models trained on. At least {MIN_UNIT_COUNT} are required.",
        ship_count=int(curves[0].ships_per_image.sum()),
    )


def _compute_resampled_metrics(
    curve: PrecisionRecallCurve, min_score: float, repeat_counts: np.ndarray
) -> tuple[float, float]:
    resampled_curve = curve.resample(repeat_counts)
    return resampled_curve.compute_ap12(), resampled_curve.compute_metrics_at(min_score)["f1"]


def _count_pixels(image: LabelledImage) -> int:
    return image.scene.width * image.scene.height if image.scene else 0


def _summarize_evaluation(evaluation: Evaluation, duration_s: float) -> dict[str, float]:
    metrics = evaluation.compute_metrics()
    pixel_count = sum(map(_count_pixels, evaluation.labelled_set.images))
    return {
        "ap12": metrics["ap12"],
        "ap12_iou75": metrics["ap12_iou75"],
        "f1": metrics["f1"],
        "precision": metrics["precision"],
        "recall": metrics["recall"],
        **{f"ap12_{name}": subset_metrics["ap12"] for name, subset_metrics in metrics["subsets"].items()},
        **{f"recall_{name}_px": entry["recall"] for name, entry in metrics["recall_by_length_px"].items()},
        "megapixels_a_second": pixel_count / 1e6 / duration_s,
    }


def _render_page(evaluation: Evaluation, model: Model) -> bytes:
    subject = {"labels": storage.get_name(storage.strip_query(evaluation.labelled_set.name)), "model": model.identifier}
    return page.render_summary(evaluation, evaluation.compute_metrics(), subject)


def _warm_up(labelled_set: LabelledSet, job: ScanJob, run_options: RunOptions) -> None:
    """Scan the smallest images, one per worker, so that no timing includes process start-up or graph compilation."""
    images = sorted(labelled_set.images, key=_count_pixels)
    worker_count = run_options.workers or process_pool.get_default_worker_count()
    model_scan.evaluate_job(replace(labelled_set, images=images[:worker_count]), job, run_options)


def evaluate_detectors(
    models: Sequence[Model], labels: LabelSource, label_options: LabelOptions, scan_options: ScanOptions
) -> PairedResults:
    """Evaluate `models` on the images of `labels` that none of them trained on. The primary metric is AP12."""
    jobs = [model_scan.create_job(scan_options, model=str(model.directory)) for model in models]
    evaluations = []
    durations_s = []
    with open_labels(labels, label_options, scan_options.read) as labelled_set:
        labelled_set = _exclude_training_images(select_images_with_pixels(labelled_set), models)
        check_has_ships(labelled_set)
        match_method = label_options.match or ("centre" if labelled_set.has_points else "hybrid")
        labelled_set = labelled_set.with_match_rule(match_method)
        for job in jobs:
            _warm_up(labelled_set, job, scan_options.run)
            start_time = time.perf_counter()
            evaluations.append(model_scan.evaluate_job(labelled_set, job, scan_options.run))
            durations_s.append(time.perf_counter() - start_time)
    curves = _build_block_curves(labelled_set, evaluations)
    model_results = [
        ModelResult(
            metrics=_summarize_evaluation(evaluation, duration_s),
            outcomes=evaluation.outcomes,
            compute_resampled_metrics=partial(_compute_resampled_metrics, curve, evaluation.min_score),
            job=job,
            page=_render_page(evaluation, model),
        )
        for evaluation, duration_s, curve, job, model in zip(
            evaluations, durations_s, curves, jobs, models, strict=True
        )
    ]
    return PairedResults(model_results, len(labelled_set.images), len(curves[0].ships_per_image), labelled_set.notes)
