"""Parse YOLO text files with axis-aligned boxes, rotated boxes, polygons or points."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import yaml

from infra.errors import InputError
from infra.io import storage
from infra.io.storage import File
from oscd.labels.annotations import CoordinateSpace, Labels, Outline, make_rectangle, parse_numbers, wrap_parse_errors
from oscd.labels.formats.text_lines import Line, is_number

CLASS_NAME_FILES = ("classes.txt", "obj.names", "classes.names", "_darknet.labels", "labels.txt", "notes.json")
_MAX_FRACTIONAL_COORDINATE = 10


def is_yolo_format(lines: Sequence[Line]) -> bool:
    """Return whether most `lines` are entirely numeric. A DOTA line has a class name."""
    return 2 * sum(all(map(is_number, line.fields)) for line in lines) > len(lines)


def _read_dataset_config(files: Sequence[File]) -> dict[str, Any]:
    """Return the first YAML document in `files` that has class `names`, or an empty dict."""
    for url in (file.url for file in files if storage.get_suffix(file.url) in (".yaml", ".yml")):
        try:
            config = yaml.safe_load(storage.read_text(url))
        except yaml.YAMLError as error:
            raise InputError(f"{url} is not valid YAML: {error}") from None
        if isinstance(config, dict) and config.get("names"):
            return config
    return {}


def _read_class_name_file(files: Sequence[File]) -> dict[Any, Any] | list[str]:
    url = next((file.url for name in CLASS_NAME_FILES for file in files if file.name.lower() == name), None)
    if url is None:
        return []
    if storage.get_suffix(url) == ".json":
        with wrap_parse_errors(url):
            return {category["id"]: category["name"] for category in storage.read_json(url).get("categories", [])}
    return storage.read_text(url).strip().splitlines()


def _parse_outline(line: Line, has_keypoints: bool) -> Outline:
    """Parse `line`. The outline's `class_name` is the class index as text."""
    class_index, *values = parse_numbers(line.fields, line.location)
    is_box = len(values) == 4 or (has_keypoints and len(values) > 4)
    is_point_list = bool(values) and len(values) % 2 == 0
    if class_index % 1 or not (is_box or is_point_list):
        raise InputError(
            f"{line.location}: expected 'class x y width height' or 'class x1 y1 x2 y2 ...', found "
            f"{len(line.fields)} fields. Tools differ on angles and scores: export corners, without scores."
        )
    points = make_rectangle(*values[:4]) if is_box else np.reshape(values, (-1, 2))
    return Outline(points, f"{class_index:g}")


def _infer_coordinate_space(outlines: Sequence[Outline]) -> CoordinateSpace:
    """Return "fractions" or "pixels". A ship cut by a tile edge can have fractional coordinates well above 1."""
    points = np.concatenate([outline.points for outline in outlines])
    return "fractions" if abs(points).max() < _MAX_FRACTIONAL_COORDINATE and points.min() <= 1 else "pixels"


def parse_labels(lines_by_url: Mapping[str, Sequence[Line]], files: Sequence[File]) -> list[Labels]:
    """Return the labels of each file in `lines_by_url`, with class names from a YAML or names file in `files`."""
    if not lines_by_url:
        return []
    config = _read_dataset_config(files)
    outlines_by_url = {
        url: [_parse_outline(line, "kpt_shape" in config) for line in lines] for url, lines in lines_by_url.items()
    }
    declared_names = config.get("names") or _read_class_name_file(files)
    indexed_names = declared_names.items() if isinstance(declared_names, dict) else enumerate(declared_names)
    class_names = {str(index): str(name).strip() for index, name in indexed_names}
    used_indices = {outline.class_name for outlines in outlines_by_url.values() for outline in outlines}
    if len(used_indices) == 1 and len(class_names) <= 1:
        class_names = dict.fromkeys(used_indices, "ship")
    is_obb = all(len(line.fields) == 9 for lines in lines_by_url.values() for line in lines)
    return [
        Labels(
            storage.get_stem(url),
            url,
            [item._replace(class_name=class_names.get(item.class_name, item.class_name)) for item in outlines],
            _infer_coordinate_space(outlines),
            format="yolo-obb" if is_obb else "yolo",
        )
        for url, outlines in outlines_by_url.items()
    ]
