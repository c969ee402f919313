"""The items on the review page, and the rendering of that page."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import cv2
import numpy as np

from infra.io import pages

_TITLE = "shipscan review"
MARK = f"<title>{_TITLE}</title>".encode()  # Identifies an existing file as a review page, which may be overwritten.
_JPEG_QUALITY = 92  # A lower quality erases the faintest boats.
_MIN_STRETCH_RANGE = 40  # In grey levels. Stretching a narrower range shows only noise.


@dataclass(frozen=True)
class ItemLocation:
    """The position of a detection and of its image in their scene, in source pixels."""

    scene: str
    box: list[float]
    match_radius: float  # A mark lies on the item if it is inside `box`, enlarged to at least this half-size.
    window: list[float]  # The image's left, top, right and bottom edges.
    lonlat: list[list[float]] | None  # The image's top left, top right and bottom left corners.
    outline: list[list[float]]
    other_outlines: Sequence[list[list[float]]] = ()  # The other accepted detections in the image.


@dataclass(frozen=True)
class ReviewItem:
    """One chip or candidate to vote on."""

    id: str
    label: int
    note: str
    image: bytes  # A square JPEG, centred on the item.
    side: float  # The image's side length, in `unit`.
    unit: str  # "m", or "px" if the pixel size is unknown.
    close_up_fraction: float  # The fraction of `side` that the enlarged view shows.
    location: ItemLocation | None = None


def encode_jpeg(pixels: np.ndarray) -> bytes:
    """Encode (rows, columns, 1 or 3) grey or RGB `pixels` as a JPEG."""
    return cv2.imencode(".jpg", pixels[..., ::-1], (cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY))[1].tobytes()


def _compute_stretch_levels(item: ReviewItem) -> list[int]:
    """Return the grey levels that map to black and to white in the enlarged view of `item`."""
    pixels = np.asarray(cv2.imdecode(np.frombuffer(item.image, np.uint8), cv2.IMREAD_COLOR))
    start = int(len(pixels) * (1 - item.close_up_fraction) / 2)
    stop = len(pixels) - start
    close_up = pixels[start:stop, start:stop]
    black_level = max(int(np.percentile(close_up, 2)) - _MIN_STRETCH_RANGE // 4, 0)
    white_level = max(int(close_up.max()), black_level + _MIN_STRETCH_RANGE)
    return [black_level, white_level]


def _serialize_item(item: ReviewItem) -> dict[str, object]:
    return asdict(item) | {"image": pages.encode_base64(item.image), "levels": _compute_stretch_levels(item)}


def render_review_page(items: Iterable[ReviewItem], storage_key: str) -> Iterator[bytes]:
    """Render the page in chunks. `storage_key` separates the votes of different reviews in one browser."""
    data = {"storageKey": storage_key, "items": map(_serialize_item, items)}
    return pages.render_page(Path(__file__).parent, _TITLE, data)
