"""Write reviewed scenes as training data: chips for the classifier, and tiles for the detector."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from argo_cls import dataset
from argo_cls.chip import extract_chip
from infra.errors import InputError
from infra.io import datasets, manifests, storage
from infra.io.storage import Location
from oscd.inference import loading
from oscd.labels import Labels, LabelSet
from oscd.labels.annotations import Outline
from oscd.labels.splits import assign_splits
from shipscan.execution.executor import Executor
from shipscan.ingestion import detection_dataset
from shipscan.options import RunOptions
from shipscan.reviewing.scene_votes import ReviewedScene
from shipscan_scenes.discovery.scenes import open_scene
from shipscan_scenes.io.reader import SceneReader
from shipscan_vessels import schema
from shipscan_vessels.geometry.boxes import to_corners

_CHIP_SIZE = 128
_TILE_SIZE = 384


def _iter_chip_rows(reviewed: ReviewedScene) -> Iterator[dict[str, Any]]:
    result = reviewed.result
    voted_indices = np.flatnonzero(reviewed.has_votes)
    voted_indices = voted_indices[np.argsort(reviewed.boxes[voted_indices, 1])]  # A JPEG decodes from the top.
    scene = open_scene(result.source, result.read)
    location_columns = schema.compute_location_columns(scene, to_corners(reviewed.boxes[voted_indices]))
    locations = schema.build_table(location_columns, len(voted_indices)).select(["lon", "lat", "length_m"])
    with SceneReader(scene) as reader:
        for index, location in zip(voted_indices, locations.to_pylist(), strict=True):
            centre = reviewed.boxes[index, :2]
            if index < len(result.rows):
                chip_name = result.rows["id"][index].as_py()
                detector_score = result.rows["score"][index].as_py()
            else:
                chip_name = f"{result.summary.scene}-{centre[0]:.0f}-{centre[1]:.0f}"
                detector_score = None
            yield {
                "chip": chip_name,
                "label": int(reviewed.is_vessel[index]),
                "original_label": int(reviewed.was_accepted[index]),
                "detector_score": detector_score,
                "scene": result.summary.scene,
                "date": result.summary.acquired and result.summary.acquired[:10],
                **location,
                **extract_chip(reader, centre, _CHIP_SIZE)[0].to_row(),
            }


def _reserve_chip_directory(scenes: Sequence[ReviewedScene], out: Location) -> manifests.OutputDirectory:
    labels = [(scene.boxes[scene.has_votes].tolist(), scene.is_vessel[scene.has_votes].tolist()) for scene in scenes]
    return manifests.OutputDirectory(datasets.MANIFEST_KIND, out, datasets.make_shard_names(len(scenes), labels))


def write_chips(scenes: Sequence[ReviewedScene], out: Location, **manifest_fields: str) -> datasets.Manifest:
    """Write a classification dataset with one chip for each voted box."""
    output = _reserve_chip_directory(scenes, out)
    shards = [
        dataset.write_shard(output.get_path(shard_name), list(_iter_chip_rows(scene)))
        for scene, shard_name in zip(scenes, output.names, strict=True)
    ]
    return dataset.commit_dataset(output, shards, {}, **manifest_fields)


def _build_labels(scene: ReviewedScene) -> Labels:
    """A candidate without votes is labelled `difficult`, so that it trains as neither ship nor background."""
    quads = to_corners(scene.boxes)
    source = scene.result.source
    label_indices = np.flatnonzero(scene.is_vessel | ~scene.has_votes)
    outlines = [Outline(quads[index], difficult=not scene.has_votes[index]) for index in label_indices]
    voted_centres = scene.boxes[scene.has_votes, :2]
    return Labels(scene.result.summary.scene, source.url, outlines, source=source, focus_points=voted_centres)


def write_tiles(scenes: Sequence[ReviewedScene], out: Location) -> datasets.Manifest:
    """Write a detection dataset with the tiles around the voted boxes."""
    if len({scene.result.summary.kind for scene in scenes}) > 1:
        raise InputError("The votes cover both radar and optical scenes. Scan and review each modality separately.")
    images, published = assign_splits([_build_labels(scene) for scene in scenes], [], 0, 0, resplit=True)
    first_result = scenes[0].result
    modality: Any = first_result.summary.kind
    label_set = LabelSet("review", images, published)
    urls = [storage.to_url(out), *(labels.path for labels in images)]
    with Executor(RunOptions(engine="local"), urls) as executor:
        return detection_dataset.write_detection_dataset(
            label_set, out, modality, _TILE_SIZE, first_result.read, executor
        )


def write_chips_and_tiles(scenes: Sequence[ReviewedScene], out: Location) -> datasets.Manifest:
    """Write the chips to `out`, and the tiles to a subdirectory of it."""
    _reserve_chip_directory(scenes, out)  # Raises on a conflict with the user's files before anything is written.
    write_tiles(scenes, f"{storage.to_url(out)}/{loading.TASK}")
    return write_chips(scenes, out, companion=loading.TASK)
