"""Resumable ingestion: each finished batch leaves a hidden checkpoint in the output directory until the commit."""

import logging
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from infra.io import manifests, storage
from shipscan.execution.executor import Executor
from shipscan.progress import show_progress

Batch = TypeVar("Batch")
BatchSummary = dict[str, Any]  # JSON-serializable. Its key "failed" maps each unreadable input to its error message.
_PREFIX = ".checkpoint-"


def _get_checkpoint_name(shard_name: str) -> str:
    return f"{_PREFIX}{shard_name}.json"


def _process_batch(
    function: Callable[[str, Batch], BatchSummary], output_url: str, task: tuple[str, Batch]
) -> tuple[str, BatchSummary]:
    shard_name, batch = task
    summary = function(f"{output_url}/{shard_name}", batch)
    if not summary["failed"]:  # a failure may be temporary, so the next run repeats that batch
        storage.write_json(f"{output_url}/{_get_checkpoint_name(shard_name)}", summary)
    return shard_name, summary


def process_batches(
    executor: Executor,
    stage_name: str,
    function: Callable[[str, Batch], BatchSummary],
    output: manifests.OutputDirectory,
    batches: Mapping[str, Batch],
) -> list[BatchSummary]:
    """Return `function(shard_url, batch)` for each of `batches`, in order, reusing the results of an interrupted run.

    The keys of `batches` are shard names, which must change with anything that affects a batch's result.
    """
    existing_names = set(storage.list_names(output.url))
    missing_shards = set(output.names) - existing_names
    summaries = {
        name: storage.read_json(output.get_path(_get_checkpoint_name(name)))
        for name in batches
        if _get_checkpoint_name(name) in existing_names and name not in missing_shards
    }
    if summaries:
        logging.getLogger("shipscan").info("Resuming: %d of %d batches are done.", len(summaries), len(batches))
    tasks = [(name, batch) for name, batch in batches.items() if name not in summaries]
    with show_progress("Batches", len(batches)) as update_progress:
        for name, summary in executor.map(stage_name, partial(_process_batch, function, output.url), tasks):
            summaries[name] = summary
            update_progress(len(summaries))
    return [summaries[name] for name in batches]


def remove_checkpoints(output: manifests.OutputDirectory) -> None:
    """Remove the checkpoints in `output`, including those of interrupted runs with other settings."""
    for name in storage.list_names(output.url):
        if name.startswith(f"{_PREFIX}part-"):
            storage.remove(output.get_path(name))
