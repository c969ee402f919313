"""Parse COCO files with polygons, masks, boxes or keypoints."""

from typing import Any

import numpy as np

from oscd.labels.annotations import (
    Labels,
    Outline,
    as_points,
    build_image_labels,
    convert_mask_to_points,
    declare_size,
    make_rectangle_from_bounds,
    wrap_parse_errors,
)
from oscd.labels.classes import parse_flag
from oscd.metrics.matching import is_axis_aligned
from shipscan_scenes.io.rasters import MAX_BLOCK_BYTES


def _decode_mask(rle: dict[str, Any]) -> np.ndarray:
    from pycocotools import mask

    height, width = rle["size"]
    if height * width > MAX_BLOCK_BYTES:
        raise ValueError(f"its mask declares {width} x {height} pixels")
    return mask.decode(mask.frPyObjects(rle, height, width) if isinstance(rle["counts"], list) else rle)


def _parse_segmentation(segmentation: Any) -> np.ndarray | None:
    if isinstance(segmentation, dict):
        mask = _decode_mask(segmentation)
        return convert_mask_to_points(mask) if mask.any() else None
    return as_points(np.hstack(segmentation)) if segmentation and any(segmentation) else None


def _parse_points(annotation: dict[str, Any]) -> np.ndarray:
    # CVAT stores a rotated box as an axis-aligned box and a `rotation` attribute.
    degrees = float((annotation.get("attributes") or {}).get("rotation") or 0)
    polygon = _parse_segmentation(annotation.get("segmentation"))
    if polygon is not None and not (degrees and is_axis_aligned(polygon)):
        return polygon
    if not annotation.get("bbox") and annotation.get("keypoints"):
        keypoints = np.reshape(annotation["keypoints"], (-1, 3))
        is_labelled = keypoints[:, 2] > 0
        return as_points(keypoints[is_labelled, :2])
    if len(annotation["bbox"]) != 4:
        raise ValueError("its bbox is not x, y, width, height, and tools differ on angles. Export polygons")
    x, y, width, height = map(float, annotation["bbox"])
    return as_points(make_rectangle_from_bounds(x, y, x + width, y + height, degrees))


def parse_labels(url: str, document: Any) -> list[Labels] | None:
    """Return the labels of each image in the JSON `document`, or None if it is not COCO."""
    if not (isinstance(document, dict) and {"images", "annotations"} <= document.keys()):
        return None
    class_names = {category["id"]: str(category["name"] or "ship") for category in document.get("categories", [])}
    outlines: dict[Any, list[Outline]] = {image["id"]: [] for image in document["images"]}
    for annotation in document["annotations"]:
        with wrap_parse_errors(f"{url}: annotation {annotation.get('id')}"):
            class_name = class_names.get(annotation["category_id"], "ship")
            difficult = parse_flag(annotation.get("iscrowd"))
            outlines[annotation["image_id"]].append(Outline(_parse_points(annotation), class_name, difficult))
    images = []
    for image in document["images"]:
        labels = build_image_labels(url, image["file_name"], outlines[image["id"]], "coco")
        images.append(declare_size(labels, image.get("width"), image.get("height")))
    return images
