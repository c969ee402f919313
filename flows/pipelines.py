"""A Prefect flow for each job, and one that chains all four. Tasks pass URLs and counts, never positions."""

from typing import Any

import shipscan
from flows.prefect_setup import create_task, flow, publish_table
from flows.scanning import run_scan
from shipscan.options import ScanOptions

JobOptions = dict[str, Any] | None  # keyword arguments of the job's Python function


@create_task("ingest")
def ingest(source: str, out: str, options: JobOptions = None) -> str:
    shipscan.ingest(source, out, **options or {})
    return out


@create_task("train")
def train(dataset: str, network: str = "oscd", options: JobOptions = None) -> str:
    result = shipscan.train(network, dataset, **options or {})
    return str(result.uri or result.path)


@create_task("evaluate")
def evaluate(labels: str, model: str, options: JobOptions = None) -> dict[str, Any]:
    summary = {**shipscan.evaluate(labels, model=model, **options or {}), "model": model}
    publish_table("evaluate", summary)
    return summary


def scan(scenes: list[str], out: str, options: JobOptions = None) -> dict[str, Any]:
    return run_scan("scan", scenes, out, ScanOptions.from_keywords(**options or {}))


@flow(name="ingest")
def ingest_flow(source: str, out: str, options: JobOptions = None) -> str:
    return ingest(source, out, options)


@flow(name="train")
def train_flow(dataset: str, network: str = "oscd", options: JobOptions = None) -> str:
    return train(dataset, network, options)


@flow(name="evaluate")
def evaluate_flow(labels: str, model: str, options: JobOptions = None) -> dict[str, Any]:
    return evaluate(labels, model, options)


@flow(name="scan")
def scan_flow(scenes: list[str], out: str, options: JobOptions = None) -> dict[str, Any]:
    return scan(scenes, out, options)


@flow(name="pipeline")
def pipeline_flow(
    labels: str,
    scenes: list[str],
    out: str,
    ingesting: JobOptions = None,
    training: JobOptions = None,
    scanning: JobOptions = None,
) -> dict[str, Any]:
    """Ingest `labels` into `out`/dataset, train, evaluate on the held-out split, and scan `scenes` into `out`/scan."""
    dataset = ingest(labels, f"{out}/dataset", ingesting)
    model = train(dataset, "oscd", training)
    metrics = evaluate(dataset, model)
    counts = scan(scenes, f"{out}/scan", {"model": model} | (scanning or {}))
    return {"model": model, "figures": metrics, "counts": counts}
