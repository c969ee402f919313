"""Parse VGG Image Annotator 1 and 2 projects, and their annotation exports as JSON or CSV."""

import json
import math
from typing import Any

import numpy as np

from infra.io import tables
from oscd.labels.annotations import (
    Labels,
    Outline,
    as_points,
    build_image_labels,
    make_rectangle,
    make_rectangle_from_bounds,
    wrap_parse_errors,
)
from oscd.labels.classes import CLASS_FIELDS

COLUMN_ALIASES = {"image": ("filename",), "shape": ("region_shape_attributes",), "attributes": ("region_attributes",)}
_NUMERIC_KEYS = ("x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "theta")


def _parse_points(shape: dict[str, Any]) -> np.ndarray:
    if "all_points_x" in shape:
        return as_points(np.column_stack([shape["all_points_x"], shape["all_points_y"]]))
    values = {key: float(shape[key]) for key in _NUMERIC_KEYS if key in shape}
    if shape["name"] == "rect":
        x, y = values["x"], values["y"]
        return make_rectangle_from_bounds(x, y, x + values["width"], y + values["height"])
    # An ellipse has `rx` and `ry`, a circle has `r`, and a point has neither.
    width, height = (2 * values.get(radius_key, values.get("r", 0)) for radius_key in ("rx", "ry"))
    return make_rectangle(values["cx"], values["cy"], width, height, math.degrees(values.get("theta", 0)))


def _get_class_name(attributes: dict[str, Any]) -> str:
    """Return the class in `attributes`. Their names are user-defined, so a single attribute counts as the class."""
    values = [value for key, value in attributes.items() if key.lower() in (*CLASS_FIELDS, "type")]
    if not values and len(attributes) == 1:
        values = list(attributes.values())
    value = values[0] if values else ""
    if isinstance(value, dict):  # a checkbox attribute has the selected options as keys
        value = next(iter(value), "")
    return str(value).strip() or "ship"


def _parse_outline(shape: dict[str, Any], attributes: dict[str, Any]) -> Outline:
    return Outline(_parse_points(shape), _get_class_name(attributes))


def parse_labels(url: str, document: Any) -> list[Labels] | None:
    """Return the labels of each image in the JSON `document`, or None if it is not a VIA file."""
    entries = document.get("_via_img_metadata", document) if isinstance(document, dict) else None
    if not entries or not all(isinstance(entry, dict) and "regions" in entry for entry in entries.values()):
        return None
    images = []
    for key, entry in entries.items():
        with wrap_parse_errors(f"{url}: {key}"):
            regions = entry["regions"].values() if isinstance(entry["regions"], dict) else entry["regions"]
            outlines = [
                _parse_outline(region["shape_attributes"], region.get("region_attributes", {})) for region in regions
            ]
            images.append(build_image_labels(url, entry["filename"], outlines, "via"))
    return images


def read_table(url: str) -> list[Labels]:
    """Return the labels of each image in the CSV export at `url`."""
    outlines_by_image: dict[str, list[Outline]] = {}
    for row in tables.read_rows(url, COLUMN_ALIASES):
        if row.is_total:
            continue
        outlines = outlines_by_image.setdefault(row.cells["image"], [])
        with wrap_parse_errors(row.location):
            if shape := json.loads(row.cells["shape"]):
                outlines.append(_parse_outline(shape, json.loads(row.cells["attributes"] or "{}")))
    return [build_image_labels(url, image, outlines, "via") for image, outlines in outlines_by_image.items()]
