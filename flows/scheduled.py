"""Flows that run on a schedule. Do not rename them: Prefect deployments store their import paths and parameters."""

from typing import Any

import shipscan
from flows.pipelines import JobOptions, ingest, train
from flows.prefect_setup import create_task, flow, publish_table
from flows.scanning import run_scan
from shipscan.options import ScanOptions


@flow(name="nightly-scan")
def nightly_scan(scenes: list[str], out: str, options: JobOptions = None) -> dict[str, Any]:
    """Add new `scenes` to the archive at `out`. If a scene or AIS file fails, write the rest and then fail the run."""
    return run_scan("nightly-scan", scenes, out, ScanOptions.from_keywords(**options or {}).as_archive())


@create_task("promote")
def promote_challenger(challenger: str, held_out: str) -> dict[str, Any]:
    promotion = shipscan.promote(challenger, held_out)
    summary = {"challenger": challenger, "promoted": int(promotion.moved), "reason": promotion.reason}
    publish_table("retrain", summary)
    return summary


@flow(name="retrain")
def retrain(
    labels: str, dataset: str, name: str, network: str = "oscd", held_out: str | None = None, options: JobOptions = None
) -> dict[str, Any]:
    """Ingest `labels` into `dataset`, train the model `name` from its champion if it has one, and call `promote`.

    The promotion is evaluated on `held_out`, which defaults to the test split of `dataset`.
    """
    from shipscan.registry.versions import get_champion_uri

    training_options = {"name": name} | (options or {})
    if champion_uri := get_champion_uri(name):
        training_options["from_model"] = champion_uri
    challenger = train(ingest(labels, dataset), network, training_options)
    return promote_challenger(challenger, held_out or dataset)
