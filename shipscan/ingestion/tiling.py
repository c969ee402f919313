"""The worker stage that cuts labelled images into tiles."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pyarrow as pa

from infra.io import datasets, storage
from infra.runtime.workers import Failure, call_isolated, send_heartbeat
from oscd.labels.annotations import Labels
from oscd.training import dataset
from shipscan.ingestion.checkpoints import BatchSummary
from shipscan_scenes.discovery.scenes import open_scene
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.preprocessing import PreprocessingConfig
from shipscan_scenes.scene import ReadOptions


class ImageSummary(NamedTuple):
    """The result of tiling one image."""

    name: str
    split: str
    fingerprint: str  # identifies duplicate images
    content_digest: str  # of the tiles and their labels
    tile_count: int
    ship_count: int  # excludes difficult objects
    has_boxes: bool  # whether any label is on a tile


def _tile_image(
    labels: Labels, config: PreprocessingConfig, tile_size: int, read: ReadOptions
) -> tuple[pa.Table, ImageSummary]:
    """Return the dataset rows and the summary of one image."""
    assert labels.source
    scene = open_scene(labels.source, read)
    rows = []
    with SceneReader(scene) as reader:
        for row in dataset.iter_tile_rows(labels, scene, reader, config, tile_size):
            send_heartbeat()
            rows.append(row)
        fingerprint = dataset.compute_fingerprint(reader)
    _, difficult = labels.to_pixel_quads(scene)
    return pa.Table.from_pylist(rows, dataset.SCHEMA), ImageSummary(
        name=labels.name,
        split=labels.split,
        fingerprint=fingerprint,
        content_digest=storage.compute_digest(*(value for row in rows for value in row.values())),
        tile_count=len(rows),
        ship_count=int((~difficult).sum()),
        has_boxes=any(row["boxes"] for row in rows),
    )


def write_tile_shard(
    shard_url: str, images: Sequence[Labels], config: PreprocessingConfig, tile_size: int, read: ReadOptions
) -> BatchSummary:
    """Write the tiles of `images` to `shard_url`, with one image in memory at a time.

    The result's key "images" has the fields of an `ImageSummary` for each image that was read.
    """
    summaries, errors = [], {}

    def iter_tables() -> Iterator[pa.Table]:
        for labels in images:
            result = call_isolated(labels.name, _tile_image, labels, config, tile_size, read)
            if isinstance(result, Failure):
                errors[labels.name] = result.reason
            else:
                table, summary = result
                summaries.append(summary._asdict())
                yield table

    datasets.write_parquet(shard_url, dataset.SCHEMA, iter_tables())
    return {"images": summaries, "failed": errors}
