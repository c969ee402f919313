"""Write the catalogue of a set of unlabelled scenes."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import Any, cast

import numpy as np

from infra.io import datasets, manifests, storage
from infra.runtime.workers import Failure, call_isolated
from shipscan.execution.executor import Executor
from shipscan.ingestion import checkpoints
from shipscan_scenes.discovery import catalogue
from shipscan_scenes.discovery.catalogue import CatalogueRow
from shipscan_scenes.discovery.catalogue_file import CATALOGUE_FILE_NAME, CATALOGUE_KIND
from shipscan_scenes.scene import ReadOptions, Source

_SCENES_PER_BATCH = 32


def _read_row(source: Source, read: ReadOptions) -> CatalogueRow:
    """Return the catalogue row of `source`, which has a `reason` if the scene cannot be opened."""
    row = call_isolated(source.id, catalogue.build_row, source, read)
    return catalogue.create_row(source, None, row.reason) if isinstance(row, Failure) else row


def _encode_row(row: CatalogueRow) -> dict[str, Any]:
    acquired, outline = row["acquired"], row["outline"]
    return {
        **row,
        "acquired": acquired and acquired.isoformat(),
        "outline": None if outline is None else outline.tolist(),
    }


def _decode_row(fields: dict[str, Any]) -> CatalogueRow:
    acquired, outline = fields["acquired"], fields["outline"]
    values = {"acquired": acquired and datetime.fromisoformat(acquired), "outline": outline and np.array(outline)}
    return cast(CatalogueRow, fields | values)


def _read_batch(shard_url: str, sources: Sequence[Source], read: ReadOptions) -> checkpoints.BatchSummary:
    """Return the rows of `sources`. A catalogue is a single file, so nothing is written to `shard_url`."""
    rows = [_read_row(source, read) for source in sources]
    return {
        "rows": list(map(_encode_row, rows)),
        "failed": {row["scene"]: row["reason"] for row in rows if row["reason"]},
    }


def write_catalogue(
    sources: Sequence[Source], out: storage.Location, read: ReadOptions, executor: Executor
) -> datasets.Manifest:
    """Write the catalogue of `sources` to the directory `out`, and return the manifest."""
    output = manifests.OutputDirectory(CATALOGUE_KIND, out, [CATALOGUE_FILE_NAME])
    batches = [sources[start : start + _SCENES_PER_BATCH] for start in range(0, len(sources), _SCENES_PER_BATCH)]
    digest_inputs = [(source.id, source.identity, source.document) for source in sources]
    names = datasets.make_shard_names(len(batches), digest_inputs, read.model_dump())
    results = checkpoints.process_batches(
        executor, "ReadHeaders", partial(_read_batch, read=read), output, dict(zip(names, batches, strict=True))
    )
    rows = sorted(
        (_decode_row(fields) for result in results for fields in result["rows"]), key=lambda row: row["scene"]
    )
    storage.write_bytes(output.get_path(CATALOGUE_FILE_NAME), datasets.encode_geoparquet(catalogue.build_table(rows)))
    errors = {row["scene"]: row["reason"] for row in rows if row["reason"]}
    output.commit({"counts": {"scenes": len(rows)}, "failed": errors})
    checkpoints.remove_checkpoints(output)
    return cast(datasets.Manifest, manifests.read_manifest(CATALOGUE_KIND, output.url))
