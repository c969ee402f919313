"""The labels of one image, and the geometry helpers that the format readers share."""

import contextlib
import math
import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

import numpy as np
import shapely

from infra.errors import InputError
from infra.io import storage
from oscd.metrics.matching import is_axis_aligned
from shipscan_scenes.scene import Scene, Source
from shipscan_vessels.geometry.boxes import to_corners

POINT_SIZE = 10.0  # the default side, in pixels, of the square that replaces a point label
_LINE_ASPECT_RATIO = 6  # length / width of the box that replaces a line label
_MAX_COORDINATE = 1e9
_DATE_PATTERN = re.compile(r"(?<!\d)(20\d\d)([-_./]?)(0[1-9]|1[0-2])\2([0-3]\d)(?:\d{6})?(?!\d)")
CoordinateSpace = Literal["pixels", "fractions", "lonlat"]


class Outline(NamedTuple):
    """One labelled object."""

    points: np.ndarray  # (n, 2): a point, the two ends of a keel line, four corners, or a polygon
    class_name: str = "ship"
    difficult: bool = False
    layer: str = ""  # for geographic labels: the file and layer name
    date: str = ""  # for geographic labels: the date attribute, as YYYY-MM-DD


@dataclass(frozen=True)
class Labels:
    """The labelled objects of one image."""

    name: str
    path: str  # the label file's URL, or a virtual path from `build_image_labels`
    outlines: Sequence[Outline]
    coordinate_space: CoordinateSpace = "pixels"
    source: Source | None = None
    split: str = ""
    subsets: tuple[str, ...] = ()
    focus_points: np.ndarray | None = None  # (n, 2) pixels in a partly labelled image; only their tiles are used
    format: str = ""
    declared_image_name: str = ""  # the image name inside the label file
    declared_size: tuple[int, int] | None = None  # the image's width and height inside the label file
    point_size: float = POINT_SIZE

    @property
    def has_points(self) -> bool:
        return any(len(outline.points) == 1 for outline in self.outlines)

    @property
    def is_rotated(self) -> bool:
        """Whether any outline has an orientation, that is, is neither a point nor an axis-aligned box."""
        return any(len(outline.points) > 1 and not is_axis_aligned(outline.points) for outline in self.outlines)

    def filter_classes(self, ship_classes: set[str], ignored_classes: set[str]) -> "Labels":
        """Keep the outlines of `ship_classes`, and those of `ignored_classes` marked as difficult."""
        outlines = [
            outline._replace(difficult=True) if outline.class_name.lower() in ignored_classes else outline
            for outline in self.outlines
            if outline.class_name.lower() in ship_classes | ignored_classes
        ]
        return replace(self, outlines=outlines)

    def to_pixel_quads(self, scene: Scene | None) -> tuple[np.ndarray, np.ndarray]:
        """Return (n, 4, 2) quadrilaterals in the pixels of `scene`, and their `difficult` flags.

        `scene` may be None if the labels are in pixels. Geographic labels outside `scene` are dropped.
        """
        shapes = [outline.points for outline in self.outlines]
        difficult = np.array([outline.difficult for outline in self.outlines], bool)
        if self.coordinate_space == "pixels":
            return fit_quads(shapes, self.point_size), difficult
        if scene is None:
            raise InputError(f"{self.path} cannot be converted to pixels without its image. Add the image {self.name}.")
        image_size = scene.width, scene.height
        if self.coordinate_space == "fractions":
            return fit_quads([points * image_size for points in shapes], self.point_size), difficult
        if scene.georef is None:
            raise InputError(f"{self.path} is in degrees, but {scene.id} has no georeferencing.")
        quads = fit_quads([scene.georef.to_pixels(points) for points in shapes], self.point_size)
        is_inside = ((quads.max(1) > 0) & (quads.min(1) < image_size)).all(1)
        return quads[is_inside], difficult[is_inside]


def _fit_quad(points: np.ndarray, point_size: float) -> np.ndarray:
    if len(points) == 4:
        return points
    points = np.nan_to_num(points, posinf=-_MAX_COORDINATE, neginf=-_MAX_COORDINATE)
    if len(points) == 1:
        return make_rectangle(points[0, 0], points[0, 1], point_size, point_size)
    if len(points) == 2:
        x, y = points.mean(0)
        keel = complex(*(points[1] - points[0]))
        return make_rectangle(x, y, abs(keel), abs(keel) / _LINE_ASPECT_RATIO, float(np.angle(keel, deg=True)))
    envelope = shapely.oriented_envelope(shapely.multipoints(points))
    return np.resize(shapely.get_coordinates(envelope)[:4], (4, 2))


def fit_quads(shapes: list[np.ndarray], point_size: float) -> np.ndarray:
    """Convert each `Outline.points` array in `shapes` to four corners, giving shape (n, 4, 2)."""
    return np.array([_fit_quad(points, point_size) for points in shapes]).reshape(-1, 4, 2)


def make_rectangle(x: float, y: float, width: float, height: float, degrees: float = 0) -> np.ndarray:
    """Return the corners of a box centred on (`x`, `y`) and rotated clockwise, or its centre if it has no size."""
    if not width and not height:
        return np.array([[x, y]], float)
    return to_corners(np.array([x, y, width, height, math.radians(degrees)], float))


def make_rectangle_from_bounds(left: float, top: float, right: float, bottom: float, degrees: float = 0) -> np.ndarray:
    """Call `make_rectangle` for the box that has these bounds before its rotation."""
    return make_rectangle((left + right) / 2, (top + bottom) / 2, abs(right - left), abs(bottom - top), degrees)


def as_points(values: Any) -> np.ndarray:
    """Convert `values` to a non-empty, finite (n, 2) array, or raise `ValueError`."""
    points = np.array(values, float).reshape(-1, 2)
    if not len(points) or not np.isfinite(points).all():
        raise ValueError("its points are missing")
    return points


def convert_mask_to_points(mask: np.ndarray) -> np.ndarray:
    """Return the centres and edge midpoints of the set pixels of `mask`. Pixel corners would widen diagonal ships."""
    centres = np.argwhere(mask)[:, ::-1] + 0.5
    return as_points(centres[:, None] + [(0.5, 0), (-0.5, 0), (0, 0.5), (0, -0.5), (0, 0)])


def find_date(text: str) -> str:
    """Return the last year-first date in `text` as YYYY-MM-DD, or ""."""
    dates = [f"{year}-{month}-{day}" for year, _, month, day in _DATE_PATTERN.findall(text)]
    return dates[-1] if dates else ""


def declare_size(labels: Labels, width: Any, height: Any) -> Labels:
    """Return `labels` with a `declared_size`, if the label file's `width` and `height` are integers."""
    if str(width).isdecimal() and str(height).isdecimal():
        return replace(labels, declared_size=(int(width), int(height)))
    return labels


def build_image_labels(
    url: str, image: str, outlines: Sequence[Outline], format: str, coordinate_space: CoordinateSpace = "pixels"
) -> Labels:
    """Return the labels of `image` from the multi-image label file at `url`.

    The words of the file name become directories of `Labels.path`, because they often include the split.
    """
    image = image.replace("\\", "/")
    path = "/".join([storage.get_parent(url), *storage.get_stem(url).split("_"), image])
    name = posixpath.basename(image)
    return Labels(storage.get_stem(name), path, outlines, coordinate_space, format=format, declared_image_name=name)


@contextlib.contextmanager
def wrap_parse_errors(location: str) -> Iterator[None]:
    """Convert the exceptions that a malformed entry raises to an `InputError` that names `location`."""
    try:
        yield
    except InputError:
        raise
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else str(error)
        raise InputError(f"{location} cannot be read: {cause}. Correct or remove it.") from None


def parse_number(field: str, location: str) -> float:
    """Parse `field`, accepting a decimal comma. `location` is the file and line for the error message."""
    with contextlib.suppress(ValueError):
        value = float(field.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
        if abs(value) < _MAX_COORDINATE:
            return value
    raise InputError(f"{location}: {field[:40]!r} is not a usable number. Correct or remove that entry.")


def parse_numbers(fields: Iterable[str], location: str) -> list[float]:
    return [parse_number(field, location) for field in fields]
