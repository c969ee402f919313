"""Read labels from a GeoDataFrame."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeGuard

from infra.errors import InputError
from infra.io.storage import Locations, as_list
from oscd.labels import Labels
from oscd.labels.annotations import Outline
from oscd.labels.classes import select_ignored_classes, select_ship_classes
from oscd.labels.formats import vector_layers
from oscd.labels.pairing import ImageIndex
from shipscan.evaluation.labelled_images import LabelledImage, LabelledSet
from shipscan_scenes.discovery.scenes import find_scenes
from shipscan_scenes.options import ReadOptions

if TYPE_CHECKING:
    from geopandas import GeoDataFrame

DISPLAY_NAME = "the GeoDataFrame"


class ShipLabel(NamedTuple):
    scene_name: str  # "" for a row without a scene
    outline: Outline  # in longitude and latitude


def is_geodataframe(value: object) -> TypeGuard["GeoDataFrame"]:
    """Return whether `value` is a data frame, without importing pandas."""
    return hasattr(value, "columns")


def to_wgs84(frame: "GeoDataFrame", display_name: str) -> "GeoDataFrame":
    """Validate the geometries of `frame` and reproject them to EPSG:4326. `display_name` is for error messages."""
    if getattr(frame, "crs", None) is None:
        raise InputError(f"The {display_name} need geometries and a CRS. Pass a GeoDataFrame with its `crs` set.")
    is_empty = frame.geometry.isna() | frame.is_empty
    if is_empty.any():
        raise InputError(f"{is_empty.sum()} of the {display_name} have no geometry. Drop those rows.")
    frame = frame.to_crs(4326)
    if len(frame) and not (abs(frame.total_bounds) <= (360, 90, 360, 90)).all():
        raise InputError(f"The {display_name} have longitudes or latitudes out of range. Check their `crs`.")
    return frame


def read_ship_labels(frame: "GeoDataFrame", classes: Sequence[str]) -> list[ShipLabel]:
    """Return the labels in `frame` whose class is in `classes`, and those of ignored classes marked as difficult."""
    rows = list(vector_layers.iter_outlines(to_wgs84(frame, "labels")))
    present_classes = {outline.class_name.lower() for _, outline in rows}
    ship_classes = select_ship_classes(present_classes, classes)
    if present_classes and not ship_classes:
        choices = sorted(present_classes)[:20]
        raise InputError(f"No label is of class {', '.join(classes)}. Choose `classes` from {choices}.")
    ignored_classes = select_ignored_classes(present_classes - ship_classes)
    ship_labels = []
    for scene_name, outline in rows:
        if outline.class_name.lower() in ignored_classes:
            ship_labels.append(ShipLabel(scene_name, outline._replace(difficult=True)))
        elif outline.class_name.lower() in ship_classes:
            ship_labels.append(ShipLabel(scene_name, outline))
    return ship_labels


def assign_to_scenes(
    ship_labels: Sequence[ShipLabel], scenes: Locations, read_options: ReadOptions, point_size: float
) -> LabelledSet:
    """Assign each label to the scene that it names or, if it names none, to every one of `scenes` that contains it."""
    image_index = ImageIndex(find_scenes(as_list(scenes)))
    if not image_index.sources:
        raise InputError(f"No scene was found in {scenes}. Specify images or products.")
    unassigned_outlines = []
    outlines_by_source: dict[str, list[Outline]] = {}
    for label in ship_labels:
        if not label.scene_name:
            unassigned_outlines.append(label.outline)
            continue
        for source in image_index.find_sources(label.scene_name):
            outlines_by_source.setdefault(source.id, []).append(label.outline)
    if ship_labels and not outlines_by_source and not unassigned_outlines:
        raise InputError(
            f"The labels name only scenes that are not in `scenes`, such as {ship_labels[0].scene_name}. "
            "Correct that column."
        )
    images = []
    for source in image_index.sources:
        outlines = outlines_by_source.get(source.id, []) + unassigned_outlines
        labels = Labels(source.id, DISPLAY_NAME, outlines, "lonlat", source, point_size=point_size)
        images.append(LabelledImage.from_labels(labels, read_options))
    return LabelledSet(DISPLAY_NAME, images, read_options)
