"""`evaluate`: compute the metrics of a model, or of existing detections, against labels."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np

from infra.errors import InputError
from infra.io import storage
from infra.io.storage import Location
from infra.ml import model_store, tracking
from oscd.inference import loading
from oscd.metrics.matching import MatchMethod, is_axis_aligned
from shipscan.evaluation import model_scan, page
from shipscan.evaluation.detection_readers import DetectionSet, DetectionSource, read_detection_set
from shipscan.evaluation.geodataframes import is_geodataframe
from shipscan.evaluation.label_readers import (
    LabelSource,
    check_has_ships,
    get_display_name,
    is_dataset,
    open_labels,
    select_images_with_pixels,
)
from shipscan.evaluation.labelled_images import LabelledSet
from shipscan.evaluation.results import Evaluation, EvaluationMetrics
from shipscan.label_options import LabelOptions, split_options
from shipscan.options import ScanOptions
from shipscan.registry.lineage import describe_labels


def _choose_match_method(labelled_set: LabelledSet, detections: DetectionSet) -> MatchMethod:
    """Return the strictest method that the shapes of both the labels and the detections support.

    "iou" needs rotated boxes on both sides: a rotated hull has too low an IoU with its own axis-aligned box.
    """
    if labelled_set.has_points or detections.has_points:
        return "centre"
    quads = [scored.quads for scored in detections.by_image.values() if len(scored.quads)]
    if labelled_set.is_axis_aligned or (quads and is_axis_aligned(np.concatenate(quads))):
        return "upright"
    return "iou"


def _evaluate_model(labelled_set: LabelledSet, label_options: LabelOptions, scan_options: ScanOptions) -> Evaluation:
    labelled_set = select_images_with_pixels(labelled_set)
    job = model_scan.create_job(scan_options)
    check_has_ships(labelled_set)
    match_method = label_options.match or _choose_match_method(labelled_set, DetectionSet({}))
    evaluation = model_scan.evaluate_job(labelled_set.with_match_rule(match_method), job, scan_options.run)
    training_images = labelled_set.find_training_images([job.models["chosen"]])
    return replace(evaluation, training_image_count=len(training_images))


def _evaluate_detections(
    labelled_set: LabelledSet, detections: DetectionSet, label_options: LabelOptions, scan_options: ScanOptions
) -> Evaluation:
    check_has_ships(labelled_set)
    match_method = label_options.match or _choose_match_method(labelled_set, detections)
    min_score = scan_options.detect.min_score or 0.0
    return Evaluation(labelled_set.with_match_rule(match_method), detections.by_image, min_score)


@contextmanager
def open_evaluation(
    labels: LabelSource, detections: "DetectionSource | None" = None, **options: object
) -> Iterator[Evaluation]:
    """Yield the evaluation of `detections`, or of the model in `options`. Its images are readable until exit."""
    label_options, scan_options = split_options(options)
    if (scan_options.detect.model is None) == (detections is None):
        raise InputError("Specify exactly one of --model and --detections.")
    if detections is not None and is_dataset(labels):
        raise InputError(f"{labels} holds preprocessed tiles. Evaluate --detections against the labels as published.")
    if is_geodataframe(labels) and is_geodataframe(detections) and not label_options.scenes:
        from shipscan.evaluation.local_grids import project_to_local_grids

        labelled_set, detection_set = project_to_local_grids(labels, detections, label_options, scan_options.read.gsd)
        yield _evaluate_detections(labelled_set, detection_set, label_options, scan_options)
        return
    with open_labels(labels, label_options, scan_options.read) as labelled_set:
        if detections is None:
            yield _evaluate_model(labelled_set, label_options, scan_options)
        else:
            detection_set = read_detection_set(detections, labelled_set)
            yield _evaluate_detections(labelled_set, detection_set, label_options, scan_options)


def _describe_inputs(labels: LabelSource, model: object) -> dict[str, str]:
    return {"labels": get_display_name(labels), "model": storage.strip_query(str(model or "detections"))}


def _log_evaluation(
    metrics: Mapping[str, object], parameters: dict[str, str], labels: LabelSource, artifacts: dict[str, bytes]
) -> None:
    scalar_metrics = {name: value for name, value in metrics.items() if isinstance(value, int | float)}
    tracking.log_job("evaluate", scalar_metrics, parameters, artifacts=artifacts, datasets=[describe_labels(labels)])


def _evaluate_classifier(
    model: model_store.Model, reference: Location, labels: LabelSource, out: Location | None, options: dict[str, object]
) -> dict[str, Any]:
    from shipscan.evaluation.classifiers import evaluate_classifier  # imports scikit-learn

    label_options, scan_options = split_options(options)
    option_groups = label_options, scan_options.detect, scan_options.read
    given_names = {name for group in option_groups for name in group.model_dump(exclude_defaults=True)}
    if detector_names := given_names - {"split"}:
        raise InputError(f"--{min(detector_names).replace('_', '-')} does not apply to a classifier. Remove it.")
    metrics = evaluate_classifier(model, labels, label_options.split, out)
    if tracking.is_in_use(reference):
        artifacts = {page.METRICS_FILE: json.dumps(metrics).encode()}
        _log_evaluation(metrics, _describe_inputs(labels, reference), labels, artifacts)
    return metrics


def evaluate(
    labels: LabelSource,
    *,
    model: Location | None = None,
    detections: "DetectionSource | None" = None,
    out: Location | None = None,
    **options: object,
) -> EvaluationMetrics | dict[str, Any]:
    """Evaluate a scan with `model`, or existing `detections`, against `labels`. Return the metrics of `--json`.

    `labels` is a directory as published, an ingested dataset, or a GeoDataFrame whose imagery is the option `scenes`.
    `detections` is a DOTA result file, a scan's output directory, a vector file or a GeoDataFrame. Two GeoDataFrames
    need no imagery. `out` is a directory for a page and a table of every hit, miss and false alarm. `options` are those
    of `shipscan evaluate`, with underscores. A classifier is evaluated on a dataset of chips.
    """
    if model and is_dataset(labels) and detections is None:
        stored_model = model_store.resolve_model(model)
        if stored_model.task != loading.TASK:
            return _evaluate_classifier(stored_model, model, labels, out, options)
    output_directory = None if out is None else page.claim(out)
    subject = _describe_inputs(labels, model)
    with open_evaluation(labels, detections, model=model, **options) as evaluation:
        metrics = evaluation.compute_metrics()
        if output_directory:
            page.write(output_directory, evaluation, metrics, subject)
    if tracking.is_in_use(model):
        artifacts = {"evaluation.html": page.render_summary(evaluation, metrics, subject)}
        _log_evaluation(metrics, subject | {"match": metrics["match"]}, labels, artifacts)
    return metrics
