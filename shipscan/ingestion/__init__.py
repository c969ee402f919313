"""`ingest`: convert a published directory to a detection dataset, a chip dataset or a scene catalogue."""

from collections.abc import Mapping, Sequence
from functools import partial

from argo_cls.chip_labels import read_labelled_chips
from infra.errors import InputError
from infra.io import storage
from infra.io.datasets import Manifest
from infra.io.storage import Location
from infra.runtime.ray_cluster import Engine
from oscd.labels import POINT_SIZE, SHIP_CLASSES, check_unread_label_files, read_labels
from oscd.training.dataset import TILE_SIZE
from shipscan.execution.executor import Executor
from shipscan.execution.scene_opening import open_scenes
from shipscan.ingestion import chip_dataset, detection_dataset, scene_catalogue
from shipscan.options import RunOptions
from shipscan_scenes.discovery.scenes import find_scenes
from shipscan_scenes.scene import Modality, ReadOptions


def ingest(
    source: Location,
    out: Location,
    *,
    sensor: Modality | None = None,
    classes: Sequence[str] = SHIP_CLASSES,
    columns: Mapping[str, str] | None = None,
    tile: int = TILE_SIZE,
    point_size: float = POINT_SIZE,
    seed: int = 0,
    resplit: bool = False,
    read: ReadOptions | None = None,
    engine: Engine = "auto",
    workers: int | None = None,
    timeout: float | None = None,
) -> Manifest:
    """Convert `source` to a dataset in the directory `out`, and return its manifest.

    Labelled images become a detection dataset, labelled chips a classification dataset, and unlabelled scenes a
    catalogue. `sensor` overrides the inferred modality, `classes` names the ship classes, and `columns` maps keys to
    CSV column names. `tile` and `point_size` are in pixels. `seed` determines unpublished splits, and `resplit`
    discards published ones. `engine`, `workers` and `timeout` are as for `scan`. An interrupted call resumes.
    """
    files = storage.find_files(source)
    read = read or ReadOptions()
    run_options = RunOptions.validate_values({"engine": engine, "workers": workers, "timeout": timeout})
    with Executor(run_options, map(storage.to_url, (source, out))) as executor:
        if label_set := read_labels(files, classes, seed, resplit, columns, point_size, partial(open_scenes, executor)):
            return detection_dataset.write_detection_dataset(label_set, out, sensor, tile, read, executor)
        if chips := read_labelled_chips(files, columns or {}, classes):
            return chip_dataset.write_chip_dataset(chips, out, read, executor)
        notes = check_unread_label_files(files)
        if sources := find_scenes([source]):
            return scene_catalogue.write_catalogue(sources, out, read, executor) | {"notes": notes}
    raise InputError(f"{source} contains no labels, chips or scenes. Pass a dataset's directory as it is published.")
