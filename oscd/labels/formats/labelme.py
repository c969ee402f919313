"""Parse the per-image JSON files of labelme and AnyLabeling."""

import base64
import math
from typing import Any

import cv2
import numpy as np

from infra.io import storage
from oscd.labels.annotations import (
    Labels,
    Outline,
    as_points,
    convert_mask_to_points,
    declare_size,
    make_rectangle,
    make_rectangle_from_bounds,
    wrap_parse_errors,
)
from oscd.labels.classes import parse_flag

_VERTEX_SHAPE_TYPES = ("polygon", "point", "line", "linestrip", "rotation", "oriented_rectangle", "quadrilateral")


def _parse_points(shape: dict[str, Any]) -> np.ndarray:
    points = as_points(shape["points"])
    shape_type = shape.get("shape_type") or "polygon"
    if shape_type in _VERTEX_SHAPE_TYPES:
        return points
    if shape_type == "rectangle":
        return make_rectangle_from_bounds(*points.min(0), *points.max(0))
    if shape_type == "circle":  # `points` are the centre and a point on the circumference
        diameter = 2 * math.dist(*points)
        return make_rectangle(points[0, 0], points[0, 1], diameter, diameter)
    if shape_type == "mask":  # `points` are the bounds of a base64-encoded image
        mask: Any = cv2.imdecode(np.frombuffer(base64.b64decode(shape["mask"]), np.uint8), cv2.IMREAD_GRAYSCALE)
        return convert_mask_to_points(mask > 0) + points.min(0)
    raise ValueError(f"the labelme shape type {shape_type!r} is not supported")


def parse_labels(url: str, document: Any) -> list[Labels] | None:
    """Return the labels of the one image in the JSON `document`, or None if it is not a labelme file."""
    if not (isinstance(document, dict) and "shapes" in document and {"imagePath", "imageWidth"} & document.keys()):
        return None
    outlines = []
    for shape_number, shape in enumerate(document["shapes"], 1):
        with wrap_parse_errors(f"{url}: shape {shape_number}"):
            difficult = parse_flag(shape.get("difficult") or (shape.get("flags") or {}).get("difficult"))
            outlines.append(Outline(_parse_points(shape), str(shape["label"] or "ship"), difficult))
    image_name = storage.get_stem((document.get("imagePath") or "").replace("\\", "/"))
    labels = Labels(storage.get_stem(url), url, outlines, format="labelme", declared_image_name=image_name)
    return [declare_size(labels, document.get("imageWidth"), document.get("imageHeight"))]
