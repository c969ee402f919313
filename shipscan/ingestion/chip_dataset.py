"""Write labelled chips as a classification dataset."""

from collections.abc import Mapping, Sequence
from functools import partial

from argo_cls import dataset
from argo_cls.chip import read_chip
from argo_cls.chip_labels import LabelledChip
from infra.io import datasets, manifests, storage
from infra.runtime.workers import Failure, call_isolated
from shipscan.execution.batching import batch_by_size
from shipscan.execution.executor import Executor
from shipscan.ingestion import checkpoints
from shipscan.ingestion.checkpoints import BatchSummary
from shipscan_scenes.scene import ReadOptions


def write_chip_shard(shard_url: str, chips: Sequence[LabelledChip], read: ReadOptions) -> BatchSummary:
    """Read `chips`, write them to `shard_url`, and return the shard's summary."""
    rows, errors = [], {}
    for source, metadata in chips:
        chip = call_isolated(source.id, read_chip, source, read)
        if isinstance(chip, Failure):
            errors[source.id] = chip.reason
        else:
            rows.append(metadata | chip.to_row() | {"chip": source.id, "gsd_m": chip.gsd_m or metadata.get("gsd_m")})
    return dataset.write_shard(shard_url, rows) | {"failed": errors}


def commit_chip_dataset(
    output: manifests.OutputDirectory, summaries: list[BatchSummary], earlier_errors: Mapping[str, str], **extra: str
) -> datasets.Manifest:
    """Write the manifest of `output`, with `earlier_errors` among its failures and `extra` as additional keys."""
    errors = dict(sorted(item for summary in summaries for item in summary["failed"].items()))
    manifest = dataset.commit_dataset(output, summaries, {**earlier_errors, **errors}, **extra)
    checkpoints.remove_checkpoints(output)
    return manifest


def write_chip_dataset(
    chips: list[LabelledChip], out: storage.Location, read: ReadOptions, executor: Executor
) -> datasets.Manifest:
    """Write `chips` to the directory `out`, and return the manifest."""
    batches = batch_by_size(chips, lambda chip: chip.source.size)
    digest_inputs = [(source.identity, metadata) for source, metadata in chips]
    shard_names = datasets.make_shard_names(len(batches), digest_inputs, read.model_dump())
    output = manifests.OutputDirectory(datasets.MANIFEST_KIND, out, shard_names)
    summaries = checkpoints.process_batches(
        executor,
        "WriteChips",
        partial(write_chip_shard, read=read),
        output,
        dict(zip(shard_names, batches, strict=True)),
    )
    return commit_chip_dataset(output, summaries, {})
