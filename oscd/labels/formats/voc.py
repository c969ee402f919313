"""Parse the formats with one XML file per image: Pascal VOC, HRSC2016, SSDD, DIOR-R and roLabelImg."""

import numpy as np

from infra.errors import InputError
from infra.io import storage
from infra.io.xml_documents import Element, find_text
from oscd.labels.annotations import Labels, Outline, declare_size, make_rectangle_from_bounds, parse_number
from shipscan_vessels.geometry.boxes import to_corners

_DIOR_CORNERS = ("left_top", "right_top", "right_bottom", "left_bottom")
# In order of precedence. Eight tags are corners; five are the centre, the size and a clockwise angle in radians.
_TAGS_BY_FORMAT = {
    "ssdd": [f"{axis}{corner}" for corner in "1234" for axis in "xy"],
    "dior-r": [f"{axis}_{corner}" for corner in _DIOR_CORNERS for axis in "xy"],
    "hrsc2016": ["mbox_cx", "mbox_cy", "mbox_w", "mbox_h", "mbox_ang"],
    "rolabelimg": ["cx", "cy", "w", "h", "angle"],
    "voc": ["xmin", "ymin", "xmax", "ymax"],
}


def _parse_object(element: Element, url: str) -> tuple[str, Outline]:
    """Return the format name and the outline of the object `element`."""
    location = f"{url}, line {element.sourceline}"
    children = {str(child.tag): child for child in element.iter()}
    format_name = next((name for name, tags in _TAGS_BY_FORMAT.items() if children.keys() & tags), None)
    if format_name is None:
        raise InputError(f"{location}: this object has no box. Complete or remove it.")
    tags = _TAGS_BY_FORMAT[format_name]
    if missing_tags := [tag for tag in tags if tag not in children]:
        raise InputError(f"{location}: this object has no <{missing_tags[0]}>. Complete or remove it.")
    values = [parse_number(children[tag].text or "", f"{url}, line {children[tag].sourceline}") for tag in tags]
    if format_name == "voc":
        left, top, right, bottom = values
        rotation = element.xpath("string(attributes/attribute[name='rotation']/value)")  # written by CVAT, in degrees
        points = make_rectangle_from_bounds(left, top, right, bottom, parse_number(rotation or "0", location))
    else:
        points = to_corners(np.array(values)) if len(values) == 5 else np.reshape(values, (4, 2))
    class_name = "ship" if format_name == "hrsc2016" else find_text(element, "name", "ship")
    difficult = find_text(element, "difficult", "0").lower() not in ("0", "false")
    return format_name, Outline(points, class_name, difficult)


def parse_labels(url: str, root: Element) -> list[Labels] | None:
    """Return the labels of the one image under `root`, or None if it is in none of these formats."""
    if root.tag not in ("annotation", "HRSC_Image"):
        return None
    objects = [_parse_object(element, url) for element in root.iter("object", "HRSC_Object")]
    format_name = min((name for name, _ in objects), key=list(_TAGS_BY_FORMAT).index, default="voc")
    outlines = [outline for _, outline in objects]
    image_name = storage.get_stem(find_text(root, "filename"))
    labels = Labels(storage.get_stem(url), url, outlines, format=format_name, declared_image_name=image_name)
    return [declare_size(labels, root.findtext("size/width"), root.findtext("size/height"))]
