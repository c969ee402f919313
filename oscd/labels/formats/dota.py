"""Parse DOTA label and result files. Task 1 has rotated boxes, and Task 2 has axis-aligned boxes."""

import numpy as np

from infra.errors import InputError
from infra.io import storage
from oscd.labels.annotations import Labels, Outline, make_rectangle_from_bounds, parse_number, parse_numbers
from oscd.labels.formats.text_lines import Line, is_number, read_lines
from oscd.metrics.average_precision import ScoredQuads

_MIN_TASK1_RESULT_FIELDS = 10  # image, score and eight coordinates


def _make_quad(coordinates: list[float]) -> np.ndarray:
    """Return the four corners for eight corner `coordinates`, or for four bounds."""
    if len(coordinates) == 8:
        return np.reshape(coordinates, (4, 2))
    return np.resize(make_rectangle_from_bounds(*coordinates), (4, 2))


def _parse_outline(line: Line) -> Outline:
    coordinate_count = 4 if len(line.fields) < 9 else 8
    coordinates = parse_numbers(line.fields[:coordinate_count], line.location)
    trailing_fields = line.fields[coordinate_count:]
    has_difficulty = len(trailing_fields) > 1 and is_number(trailing_fields[-1])
    class_words = trailing_fields[:-1] if has_difficulty else trailing_fields
    if not class_words or is_number(class_words[0]):
        raise InputError(
            f"{line.location}: expected 'x1 y1 x2 y2 x3 y3 x4 y4 class [difficult]', found {len(line.fields)} fields. "
            "Correct or remove that line."
        )
    difficult = has_difficulty and parse_number(trailing_fields[-1], line.location) != 0
    return Outline(_make_quad(coordinates), " ".join(class_words), difficult)


def parse_labels(url: str, lines: list[Line]) -> Labels:
    """Return the labels in `lines` for the image that `url` is named after."""
    return Labels(storage.get_stem(url), url, [_parse_outline(line) for line in lines], format="dota")


def read_results(url: str) -> dict[str, ScoredQuads]:
    """Read detections by image name, from lines of `image score x1 y1 ... x4 y4` or `image score xmin ymin xmax ymax`.

    The majority of the lines determines the format. An image name may contain spaces.
    """
    lines = read_lines(url)
    is_task1 = 2 * sum(len(line.fields) >= _MIN_TASK1_RESULT_FIELDS for line in lines) >= len(lines)
    value_count = 9 if is_task1 else 5
    rows_by_image: dict[str, list[list[float]]] = {}
    for location, fields in lines:
        if len(fields) <= value_count or (not is_task1 and len(fields) >= _MIN_TASK1_RESULT_FIELDS):
            box_format = "x1 y1 ... x4 y4" if is_task1 else "xmin ymin xmax ymax"
            raise InputError(f"{location}: expected 'image score {box_format}', found {len(fields)} fields.")
        image_name = " ".join(fields[:-value_count])
        rows_by_image.setdefault(image_name, []).append(parse_numbers(fields[-value_count:], location))
    return {
        image_name: ScoredQuads(np.array([_make_quad(row[1:]) for row in rows]), np.array([row[0] for row in rows]))
        for image_name, rows in rows_by_image.items()
    }
