"""Parse Label Studio's JSON and JSON-MIN exports."""

import re
from typing import Any
from urllib.parse import unquote

import numpy as np

from oscd.labels.annotations import Labels, Outline, as_points, build_image_labels, make_rectangle, wrap_parse_errors

Region = dict[str, Any]
Task = dict[str, Any]
_IMAGE_PATH_PATTERN = re.compile(r"(?i)[^=?]+\.(png|jpe?g|tiff?|bmp|webp|jp2)(?=$|[?&])")


def _parse_points(region: Region) -> np.ndarray:
    """Return the points of `region` as fractions of the image size.

    Label Studio stores coordinates as percentages, but applies `rotation` in pixel space.
    """
    if "points" in region:
        return as_points(region["points"]) / 100
    if "rle" in region:
        raise ValueError("Label Studio's brush masks are not supported. Draw polygons or rectangles")
    origin = as_points([region["x"], region["y"]]) / 100
    if "height" not in region and "radiusX" not in region:
        return origin
    image_size = np.array([region["original_width"], region["original_height"]], float)
    degrees = float(region.get("rotation") or 0)
    if "radiusX" in region:
        width, height = image_size * np.array([region["radiusX"], region["radiusY"]], float) / 50
        return origin + make_rectangle(0, 0, width, height, degrees) / image_size
    width, height = image_size * np.array([region["width"], region["height"]], float) / 100
    corners = make_rectangle(0, 0, width, height, degrees)
    return origin + (corners - corners[0]) / image_size  # a rectangle rotates about its first corner


def _parse_outline(region: Region) -> Outline:
    class_names = next((value for key, value in region.items() if key.endswith("labels") and value), ["ship"])
    return Outline(_parse_points(region), str(class_names[0]))


def _list_regions(task: Task) -> list[Region] | None:
    """Return the regions of `task`, or None if it has no completed annotation."""
    if "data" not in task:  # JSON-MIN
        items = [item for value in task.values() if isinstance(value, list) for item in value]
        regions = [item for item in items if isinstance(item, dict) and "original_width" in item]
        return regions if regions or task.get("annotation_id") else None
    annotations = task.get("annotations") or task.get("completions") or []
    completed = [annotation for annotation in annotations if not annotation.get("was_cancelled")]
    if not completed:
        return None
    selected = next((annotation for annotation in completed if annotation.get("ground_truth")), completed[-1])
    # A region's shape and class may be two results with the same id.
    regions_by_id: dict[Any, Region] = {}
    for index, result in enumerate(selected["result"]):
        regions_by_id.setdefault(result.get("id", index), {}).update(result | result.get("value", {}))
    return [region for region in regions_by_id.values() if region.keys() & {"x", "points", "rle", "original_width"}]


def _find_image_path(task: Task) -> str:
    for value in task.get("data", task).values():
        if isinstance(value, str) and (match := _IMAGE_PATH_PATTERN.search(unquote(value))):
            return match[0]
    raise ValueError("it names no image")


def _is_task(value: Any) -> bool:
    keys = set(value) if isinstance(value, dict) else set()
    return "annotation_id" in keys or ("data" in keys and bool(keys & {"annotations", "completions"}))


def parse_labels(url: str, document: Any) -> list[Labels] | None:
    """Return the labels of each completed task in the JSON `document`, or None if it is not a Label Studio export."""
    tasks = document if isinstance(document, list) else [document]
    if not any(map(_is_task, tasks)):
        return None
    images = []
    for task_number, task in enumerate(tasks, 1):
        with wrap_parse_errors(f"{url}: task {task_number}"):
            regions = _list_regions(task)
            if regions is not None:
                outlines = [_parse_outline(region) for region in regions]
                images.append(build_image_labels(url, _find_image_path(task), outlines, "label-studio", "fractions"))
    return images
