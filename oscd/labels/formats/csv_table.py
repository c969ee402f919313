"""Read CSV files with one object per row: a box or point in pixels, or a point in degrees."""

from collections.abc import Mapping

import numpy as np

from infra.errors import InputError
from infra.io import tables
from oscd.labels.annotations import CoordinateSpace, Outline, find_date, make_rectangle, make_rectangle_from_bounds
from oscd.labels.classes import CLASS_FIELDS, DATE_FIELDS, parse_flag

_CORNER_KEYS = tuple(f"{axis}{corner}" for corner in "1234" for axis in "xy")
COLUMN_ALIASES: dict[str, tuple[str, ...]] = {
    "image": ("image", "filename", "file", "image_name", "image_path", "image_id", "scene", "scene_id", "path"),
    "class": (*CLASS_FIELDS, "is_vessel"),
    "difficult": ("difficult",),
    "date": DATE_FIELDS,
    **{key: (key,) for key in (*_CORNER_KEYS, "x", "y")},
    "xmin": ("xmin", "left", "bbox_x", "x1"),
    "ymin": ("ymin", "top", "bbox_y", "y1"),
    "xmax": ("xmax", "right", "x2"),
    "ymax": ("ymax", "bottom", "y2"),
    "cx": ("cx", "x_center", "center_x", "x_centre", "centre_x", "column", "col", "detect_scene_column"),
    "cy": ("cy", "y_center", "center_y", "y_centre", "centre_y", "row", "detect_scene_row"),
    "width": ("bbox_width", "width", "w"),
    "height": ("bbox_height", "height", "h"),
    "degrees": (),  # clockwise; set only through --columns, because angle conventions vary
    "lon": tuple(alias for alias in tables.LONGITUDE_ALIASES if alias != "x"),
    "lat": tuple(alias for alias in tables.LATITUDE_ALIASES if alias != "y"),
}
_LONLAT_KEYS = ("lon", "lat")
_AMBIGUOUS_BOX_KEYS = ("x", "y", "width", "height")
# The sets of columns that define a geometry, in order of precedence.
_GEOMETRY_KEY_SETS = (
    _CORNER_KEYS,
    ("xmin", "ymin", "xmax", "ymax"),
    ("cx", "cy", "width", "height"),
    ("xmin", "ymin", "width", "height"),
    _AMBIGUOUS_BOX_KEYS,
    ("cx", "cy"),
    ("x", "y"),
    _LONLAT_KEYS,
)
_MAX_FRACTIONAL_COORDINATE = 1.5


def _parse_points(row: tables.Row, geometry_keys: tuple[str, ...]) -> np.ndarray:
    if geometry_keys == _LONLAT_KEYS:
        return np.array([[row.parse_degrees("lon"), row.parse_degrees("lat")]])
    values = [row.parse_number(key) for key in geometry_keys]
    degrees = row.parse_number("degrees", 0)
    if len(values) != 4:
        return np.reshape(values, (-1, 2))
    if "xmax" in geometry_keys:
        left, top, right, bottom = values
        return make_rectangle_from_bounds(left, top, right, bottom, degrees)
    x, y, width, height = values
    if "cx" in geometry_keys:
        return make_rectangle(x, y, width, height, degrees)
    return make_rectangle_from_bounds(x, y, x + width, y + height, degrees)


def _parse_outline(row: tables.Row, geometry_keys: tuple[str, ...]) -> Outline | None:
    if not any(row.cells[key] for key in geometry_keys):
        return None
    class_name = row.cells.get("class") or "ship"
    difficult, date = parse_flag(row.cells.get("difficult")), find_date(row.cells.get("date", ""))
    return Outline(_parse_points(row, geometry_keys), class_name, difficult, date=date)


def _is_chip_list(rows: list[tables.Row], geometry_keys: tuple[str, ...]) -> bool:
    """Return whether `rows` are classification labels: one row per chip, with its class and its position."""
    if len(geometry_keys) > 2 or not {"image", "class"} <= rows[0].cells.keys():
        return False
    class_names = {row.cells["class"] for row in rows}
    is_binary = class_names <= {"0", "1"}
    if is_binary and geometry_keys == _LONLAT_KEYS:
        return True
    has_one_row_per_image = len({row.cells["image"] for row in rows}) == len(rows)
    return has_one_row_per_image and (is_binary or len(class_names) > 1)


def read_outlines(
    url: str, header: tables.Header, column_overrides: Mapping[str, str]
) -> tuple[list[tuple[str, Outline | None]], CoordinateSpace]:
    """Return (image name or "", outline) for each row at `url`, and the coordinate space of the outlines.

    A row without coordinates has the outline None, and declares its image empty. The list is empty if the table does
    not contain detection labels.
    """
    aliases = COLUMN_ALIASES | {key: (name,) for key, name in column_overrides.items() if key in COLUMN_ALIASES}
    present_keys = {key for key in aliases if header.has_column(aliases[key])}
    geometry_keys = next((keys for keys in _GEOMETRY_KEY_SETS if present_keys.issuperset(keys)), None)
    if geometry_keys is None:
        return [], "pixels"
    required = {key: aliases[key] for key in (*geometry_keys, *column_overrides) if key in aliases}
    rows = [row for row in tables.read_rows(url, required, aliases, "Correct --columns.") if not row.is_total]
    if not rows or _is_chip_list(rows, geometry_keys):
        return [], "pixels"
    if geometry_keys == _AMBIGUOUS_BOX_KEYS:
        raise InputError(
            f"{url}: x and y may be a box's centre or its corner. Set --columns cx=x,cy=y or --columns xmin=x,ymin=y."
        )
    has_angle_column = header.has_column(("angle", "theta", "rotation"))
    if has_angle_column and len(geometry_keys) == 4 and "degrees" not in column_overrides:
        raise InputError(f"{url}: tools differ on angles. If it is clockwise degrees, set --columns degrees=HEADER.")
    outlines = [(row.cells.get("image", ""), _parse_outline(row, geometry_keys)) for row in rows]
    if geometry_keys == _LONLAT_KEYS:
        return outlines, "lonlat"
    is_fractional = all(abs(outline.points).max() <= _MAX_FRACTIONAL_COORDINATE for _, outline in outlines if outline)
    return outlines, "fractions" if is_fractional else "pixels"
