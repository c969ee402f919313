"""Read the labels for an evaluation from a directory as published, an ingested dataset or a GeoDataFrame."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from infra.errors import InputError
from infra.io import datasets, manifests, storage
from infra.io.storage import Location
from infra.options import parse_pairs
from infra.runtime.workers import Failure, call_isolated
from oscd.inference import loading
from oscd.labels import SHIP_CLASSES, Labels, check_unread_label_files, read_labels
from shipscan.evaluation import geodataframes
from shipscan.evaluation.labelled_images import LabelledImage, LabelledSet
from shipscan.execution.executor import Executor
from shipscan.execution.scene_opening import open_scenes
from shipscan.label_options import LabelOptions
from shipscan.options import RunOptions
from shipscan_scenes.discovery.scenes import open_scene
from shipscan_scenes.options import ReadOptions
from shipscan_scenes.scene import Scene

if TYPE_CHECKING:
    from geopandas import GeoDataFrame

LabelSource: TypeAlias = "Location | GeoDataFrame"


def get_display_name(labels: LabelSource) -> str:
    """Return a name for `labels` that contains no directory path and no URL query."""
    if geodataframes.is_geodataframe(labels):
        return geodataframes.DISPLAY_NAME
    return storage.get_name(storage.strip_query(storage.to_url(labels)))


def is_dataset(labels: LabelSource) -> bool:
    if geodataframes.is_geodataframe(labels):
        return False
    return manifests.has_manifest(datasets.MANIFEST_KIND, storage.to_url(labels))


def _create_executor(urls: Iterable[str]) -> Executor:
    return Executor(RunOptions(engine="local"), urls)


def _open_image(labels: Labels, read_options: ReadOptions) -> Scene | Failure | None:
    return call_isolated(labels.name, open_scene, labels.source, read_options) if labels.source else None


def _read_label_files(labels: Location, options: LabelOptions, read_options: ReadOptions) -> LabelledSet:
    locations = (labels, *options.scenes)
    files = list(dict.fromkeys(file for location in locations for file in storage.find_files(location)))
    with _create_executor(map(storage.to_url, locations)) as executor:
        label_set = read_labels(
            files,
            options.classes or SHIP_CLASSES,
            columns=parse_pairs(options.columns),
            point_size=options.point_size,
            open_scenes=partial(open_scenes, executor),
        )
        if label_set is None:
            check_unread_label_files(files)
            raise InputError(f"No labels were found in {labels}. Specify a data set's directory as it is published.")
        selected_labels = label_set.select(options.split)
        scenes = executor.map_locally(partial(_open_image, read_options=read_options), selected_labels)
    images, failures = [], {}
    for image_labels, scene in zip(selected_labels, scenes, strict=True):
        if not isinstance(scene, Failure):
            images.append(LabelledImage.from_scene(image_labels, scene))
        elif image_labels.coordinate_space == "pixels":
            images.append(LabelledImage.from_scene(image_labels, None))
        else:
            failures[image_labels.name] = scene.reason
    return LabelledSet(str(labels), images, read_options, label_set.notes).exclude_failures(failures)


def _read_geodataframe(labels: "GeoDataFrame", options: LabelOptions, read_options: ReadOptions) -> LabelledSet:
    if not options.scenes:
        raise InputError("Labels in a GeoDataFrame need their imagery as `scenes`, or a GeoDataFrame of `detections`.")
    ship_labels = geodataframes.read_ship_labels(labels, options.classes or SHIP_CLASSES)
    return geodataframes.assign_to_scenes(ship_labels, options.scenes, read_options, options.point_size)


@contextmanager
def open_labels(labels: LabelSource, options: LabelOptions, read_options: ReadOptions) -> Iterator[LabelledSet]:
    """Yield `labels` as labelled images. A dataset's images can be temporary files, which exist until exit."""
    if geodataframes.is_geodataframe(labels):
        yield _read_geodataframe(labels, options, read_options)
    elif is_dataset(labels):
        from shipscan.evaluation.dataset_tiles import unpack_dataset

        dataset = datasets.Dataset.open(labels, loading.TASK)
        with tempfile.TemporaryDirectory() as temp_directory:
            yield unpack_dataset(dataset, options.split, Path(temp_directory))
    else:
        yield _read_label_files(labels, options, read_options)


def _read_fingerprint(image: LabelledImage, read_options: ReadOptions) -> str:
    assert image.source
    return replace(image, scene=image.scene or open_scene(image.source, read_options)).compute_fingerprint()


def _read_fingerprint_isolated(image: LabelledImage, read_options: ReadOptions) -> str | Failure:
    return call_isolated(image.name, _read_fingerprint, image, read_options)


def select_images_with_pixels(labelled_set: LabelledSet) -> LabelledSet:
    """Return the images that have a readable source file, and that a model can therefore scan."""
    images = [image for image in labelled_set.images if image.source]
    if not images:
        raise InputError(f"The labels in {labelled_set.name} have no image files. Specify --scenes or --detections.")
    read_fingerprint = partial(_read_fingerprint_isolated, read_options=labelled_set.read_options)
    with _create_executor(image.source.url for image in images if image.source) as executor:
        results = list(zip(images, executor.map_locally(read_fingerprint, images), strict=True))
    failures = {image.name: result.reason for image, result in results if isinstance(result, Failure)}
    images = [replace(image, stored_fingerprint=result) for image, result in results if isinstance(result, str)]
    return replace(labelled_set, images=images).exclude_failures(failures)


def check_has_ships(labelled_set: LabelledSet) -> None:
    if not any(len(image.truth.quads) for image in labelled_set.images):
        raise InputError(f"No ship is labelled on the selected images of {labelled_set.name}. Check --split.")
