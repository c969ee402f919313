"""Distribute geographic labels that name no image among the images, by date where the labels have one."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from infra.errors import InputError
from oscd.labels.annotations import Labels, Outline, find_date
from oscd.labels.overlaps import SceneOpener, open_georeferenced_scenes
from shipscan_scenes.scene import Scene, Source

_REMEDY = "Name each layer after its image, put the date in the names of both, or add an `image` attribute."


def _get_outline_date(outline: Outline, image_dates: set[str]) -> str:
    """Return the date attribute of `outline` if an image has that date, or else the date in its layer's name."""
    return outline.date if outline.date in image_dates else find_date(outline.layer)


def _check_layers_are_unambiguous(outlines: Sequence[Outline], scenes: dict[str, Scene], dates: dict[str, str]) -> None:
    """Raise `InputError` if `outlines` are from several layers, and one lies on images of different dates."""
    layers = sorted({outline.layer for outline in outlines})
    if len(layers) < 2:
        return
    positions = np.array([outline.points[0] for outline in outlines])
    is_inside_by_date: dict[str, np.ndarray] = {}
    for name, scene in scenes.items():
        if scene.georef:
            pixels = scene.georef.to_pixels(positions)
            is_inside = ((pixels >= 0) & (pixels < (scene.width, scene.height))).all(1)
            is_inside_by_date[dates[name]] = np.asarray(is_inside | is_inside_by_date.get(dates[name], False))
    has_several_dates = len(set(map(find_date, layers)) - {""}) > 1
    if has_several_dates or np.any(np.sum(list(is_inside_by_date.values()), axis=0) > 1):
        raise InputError(f"It is unclear which images the label layers {', '.join(layers[:20])} belong to. {_REMEDY}")


def distribute_outlines(
    outlines: Sequence[Outline], sources: Sequence[Source], format_name: str, open_scenes: SceneOpener
) -> tuple[list[Labels], list[str]]:
    """Return the labels of each of `sources` that `outlines` apply to, and the layers whose date no image has.

    If any outline has the date of an image, an image of another date is unlabelled. Otherwise every image gets all.
    """
    images = [Labels(source.id, source.url, outlines, "lonlat", source, format=format_name) for source in sources]
    scenes = open_georeferenced_scenes(images, open_scenes)
    dates = {image.name: find_date(image.name) for image in images}
    dates |= {name: str(scene.acquired.date()) for name, scene in scenes.items() if scene.acquired}
    image_dates = set(dates.values()) - {""}
    outlines_by_date: dict[str, list[Outline]] = {}
    for outline in outlines:
        outlines_by_date.setdefault(_get_outline_date(outline, image_dates), []).append(outline)
    if image_dates.isdisjoint(outlines_by_date):
        _check_layers_are_unambiguous(outlines, scenes, dates)
        # Keyed by coordinates, to deduplicate a layer that was saved on two dates.
        unique_outlines = list({outline.points.round(6).tobytes(): outline for outline in outlines}.values())
        return [replace(image, outlines=unique_outlines) for image in images], []

    undated_outlines = outlines_by_date.pop("", [])
    unused_layers = {item.layer for date in outlines_by_date.keys() - image_dates for item in outlines_by_date[date]}
    # A row whose date no image has belongs to no image, whereas a row without a date belongs to all.
    undated_outlines = [outline for outline in undated_outlines if not outline.date]
    dated_images = [
        replace(image, outlines=outlines_by_date[dates[image.name]] + undated_outlines)
        for image in images
        if dates[image.name] in outlines_by_date
    ]
    return dated_images, sorted(unused_layers)
