"""Parse the "CVAT for images" format, which has one XML file per task."""

import re

import numpy as np

from infra.errors import InputError
from infra.io.xml_documents import Element
from oscd.labels.annotations import (
    Labels,
    Outline,
    as_points,
    build_image_labels,
    convert_mask_to_points,
    declare_size,
    make_rectangle,
    make_rectangle_from_bounds,
    wrap_parse_errors,
)
from shipscan_scenes.io.rasters import MAX_BLOCK_BYTES


def _parse_attributes(shape: Element, *names: str) -> list[float]:
    return [float(shape.attrib[name]) for name in names]


def _parse_mask(shape: Element) -> np.ndarray:
    """Decode `rle`: alternating runs of 0 and 1, in row-major order within the mask's bounding box."""
    run_lengths = np.array(shape.attrib["rle"].split(","), int)
    if run_lengths.sum() > MAX_BLOCK_BYTES:
        raise ValueError(f"its mask has more than {MAX_BLOCK_BYTES} pixels")
    run_values = np.arange(len(run_lengths)) % 2 == 1
    mask = run_values.repeat(run_lengths).reshape(-1, int(shape.attrib["width"]))
    return convert_mask_to_points(mask) + _parse_attributes(shape, "left", "top")


def _parse_shape(shape: Element) -> list[np.ndarray]:
    """Return the points of each object in `shape`. Only a `<points>` element has more than one object."""
    degrees = float(shape.get("rotation", 0))
    if shape.tag == "box":
        left, top, right, bottom = _parse_attributes(shape, "xtl", "ytl", "xbr", "ybr")
        return [make_rectangle_from_bounds(left, top, right, bottom, degrees)]
    if shape.tag == "ellipse":
        x, y, radius_x, radius_y = _parse_attributes(shape, "cx", "cy", "rx", "ry")
        return [make_rectangle(x, y, 2 * radius_x, 2 * radius_y, degrees)]
    if shape.tag == "mask":
        return [_parse_mask(shape)]
    points = as_points(re.split("[,;]", shape.attrib["points"]))
    return list(points[:, None]) if shape.tag == "points" else [points]


def parse_labels(url: str, root: Element) -> list[Labels] | None:
    """Return the labels of each image under `root`, or None if it is not a CVAT document."""
    if root.tag != "annotations" or root.find("version") is None:
        return None
    if root.find("track") is not None:
        raise InputError(f'{url} is "CVAT for video". Export the task as "CVAT for images".')
    images = []
    for image in root.iterfind("image"):
        outlines = []
        for shape in (child for child in image if child.tag != "tag"):
            with wrap_parse_errors(f"{url}, line {shape.sourceline}: <{shape.tag}>"):
                outlines += [Outline(points, shape.get("label", "ship")) for points in _parse_shape(shape)]
        labels = build_image_labels(url, f"{image.get('subset', '')}/{image.attrib['name']}", outlines, "cvat")
        images.append(declare_size(labels, image.get("width"), image.get("height")))
    return images
