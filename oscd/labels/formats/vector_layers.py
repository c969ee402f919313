"""Read labels from vector layers over georeferenced scenes. A file covers one scene or all of them."""

import re
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

import numpy as np
import shapely

from oscd.labels.annotations import Outline, find_date
from oscd.labels.classes import DATE_FIELDS, get_class_name, parse_flag
from shipscan_scenes.geo.geodesy import METRES_PER_DEGREE
from shipscan_scenes.io.vectors import read_layers

if TYPE_CHECKING:
    from geopandas import GeoDataFrame

SUFFIXES = (".geojson", ".shp", ".gpkg", ".kml", ".kmz", ".fgb")
SHIP_NAME_PATTERN = re.compile(r"(?i)label|annot|ship|vessel|boat")
_AREA_NAME_PATTERN = re.compile(r"(?i)(?<![a-z])(aoi|roi|area|footprint|extent|bound|grid|lane|route|track)")
_MAX_SHIP_LENGTH_M = 2000  # including the wake
_MIN_SHIP_ASPECT_RATIO = 1.8
_IMAGE_FIELDS = ("image", "scene", "filename", "image_id", "scene_id")


def _has_ship_shapes(features: "GeoDataFrame") -> bool:
    """Return whether the median polygon of `features` is small and elongated, unlike an AOI or a tile grid."""
    shapes = np.asarray(features.geometry.explode())
    if not shapely.area(shapes).all():
        return False
    scale = METRES_PER_DEGREE * np.array([np.cos(np.radians(features.total_bounds[1])), 1])
    envelopes = shapely.oriented_envelope(shapely.transform(shapes, lambda points: points * scale))
    edges_m = np.diff([shapely.get_coordinates(envelope)[:3] for envelope in envelopes], axis=1)
    widths_m, lengths_m = np.sort(np.linalg.norm(edges_m, axis=2), axis=1).T
    return bool(np.median(lengths_m) < _MAX_SHIP_LENGTH_M and np.median(lengths_m / widths_m) > _MIN_SHIP_ASPECT_RATIO)


def iter_outlines(features: "GeoDataFrame") -> Iterable[tuple[str, Outline]]:
    """Yield (image name or "", outline) for each single geometry in `features`."""
    for row in features.rename(columns=str.lower).to_dict("records"):
        image_name = next((row[key] for key in _IMAGE_FIELDS if isinstance(row.get(key), str)), "")
        difficult = parse_flag(row.get("difficult"))
        date = next(filter(None, (find_date(str(row.get(key))) for key in DATE_FIELDS)), "")
        for geometry in shapely.get_parts(row["geometry"]):
            yield image_name, Outline(shapely.get_coordinates(geometry), get_class_name(row), difficult, date=date)


def read_outlines(
    url: str, is_label_file: bool, is_image_name: Callable[[str], bool]
) -> tuple[list[tuple[str, Outline]], list[str]]:
    """Return `iter_outlines` of the ship layers at `url`, and the names of the other layers.

    If `is_label_file`, a file's only layer counts as ships, and so does one named after an image or a date. A layer
    that is named like an area does not.
    """
    layers = read_layers(url)
    outlines: list[tuple[str, Outline]] = []
    skipped_layers = []
    for name, features in layers:
        is_label_layer = len(layers) == 1 or is_image_name(name) or find_date(name)
        has_ship_name = (is_label_file and is_label_layer) or SHIP_NAME_PATTERN.search(name)
        is_area = _AREA_NAME_PATTERN.search(name) and (len(features) == 1 or not _has_ship_shapes(features))
        if not is_area and (has_ship_name or _has_ship_shapes(features)):
            outlines += [(image, outline._replace(layer=name)) for image, outline in iter_outlines(features)]
        else:
            skipped_layers.append(name)
    return outlines, skipped_layers
