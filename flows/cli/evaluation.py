"""The `evaluate` command."""

import json
from typing import TYPE_CHECKING, Any

import shipscan
from flows.cli.app import DetectParameters, JsonFlag, LabelParameters, ReadParameters, app

if TYPE_CHECKING:
    from oscd.metrics.average_precision import DetectionMetrics
    from shipscan.evaluation.results import EvaluationMetrics, RecallByLength

_MATCH_DESCRIPTIONS = {
    "upright": "the IoU of axis-aligned boxes",
    "centre": "centres",
    "hybrid": "centres for tiny ships and IoU for the rest",
}


def _format_row(name: str, metrics: "DetectionMetrics") -> str:
    values = (
        metrics["ap07"],
        metrics["ap12"],
        metrics["ap12_iou75"],
        metrics["precision"],
        metrics["recall"],
        metrics["f1"],
    )
    cells = "".join(f"{value:>11.4f}" for value in values)
    return f"{name:<16}{cells}{metrics['ships']:>8}"


def _print_recall_by_length(recall_by_length: "RecallByLength", unit: str) -> None:
    entries = [
        f"{length_range.replace('_', ' ')} {unit}, {counts['found']} of {counts['ships']}"
        for length_range, counts in recall_by_length.items()
    ]
    if entries:
        print(f"Recall by label length: {'; '.join(entries)}.")


def _print_metrics(metrics: "EvaluationMetrics") -> None:
    print(f"{'':<16}{'AP07':>11}{'AP12':>11}{'AP12@0.75':>11}{'precision':>11}{'recall':>11}{'F1':>11}{'ships':>8}")
    print(_format_row("all", metrics))
    sensor_groups = metrics["sensors"] if len(metrics["sensors"]) > 1 else {}
    for name, group_metrics in (metrics["subsets"] | sensor_groups).items():
        print(_format_row(name, group_metrics))
    print(f"{metrics['hits']} found, {metrics['misses']} missed, {metrics['false_alarms']} false alarms.")
    if metrics["recall_by_length_m"]:
        _print_recall_by_length(metrics["recall_by_length_m"], "m")
    else:
        _print_recall_by_length(metrics["recall_by_length_px"], "px")
    if description := _MATCH_DESCRIPTIONS.get(metrics["match"]):
        print(f"Matched by {description}; see --match.")
    for note in metrics["notes"]:
        print(note)
    if overlap_count := metrics["images_seen_in_training"]:
        print(f"The model trained on {overlap_count} of these {metrics['images']} images, so the metrics are inflated.")


def _print_classifier_metrics(metrics: dict[str, Any]) -> None:
    print(", ".join(f"{name} {value:.4f}" for name, value in metrics.items() if isinstance(value, float)))
    print(f"{metrics['vessels']} vessels, {metrics['negatives']} negatives.")
    _print_recall_by_length(metrics["recall_by_length_m"], "m")
    for true_class, counts in metrics["class_confusions"].items():
        print(f"{true_class}, classified as: " + ", ".join(f"{name} {count}" for name, count in counts.items()))
    if overlap_count := metrics["chips_seen_in_training"]:
        print(f"The model trained on {overlap_count} of these chips, so the metrics are inflated.")


@app.command
def evaluate(
    labels: str,
    /,
    *,
    detections: str | None = None,
    out: str | None = None,
    as_json: JsonFlag = False,
    label_options: LabelParameters = None,
    detect_options: DetectParameters = None,
    read_options: ReadParameters = None,
) -> int:
    """Evaluate a scan with --model, or existing --detections, against labels.

    Args:
        labels: A directory as published, a label file, or an ingested dataset. For a classifier, a dataset of chips.
        detections: A scan's output directory, a DOTA Task 1 or Task 2 file, or a vector file.
        out: A directory for a table of every hit, miss and false alarm, and a page with curves and the worst errors.
        as_json: Print one JSON object.
    """
    options = dict(label_options or {}) | dict(detect_options or {})
    metrics = shipscan.evaluate(labels, detections=detections, out=out, read=read_options, **options)
    if as_json:
        print(json.dumps(metrics))
    elif "roc_auc" in metrics:
        _print_classifier_metrics(metrics)
    else:
        _print_metrics(metrics)
        if out:
            print(f"Curves and errors: {out.rstrip('/')}/evaluation.html")
    return 1 if metrics.get("failed") else 0
