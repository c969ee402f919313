"""The images that are stored with a scene's result: a crop of each candidate, and the overview's thumbnails."""

import cv2
import numpy as np

from shipscan.scanning.tiles import LoadedTile
from shipscan_scenes.masking import cells

CROP_SIZE = 96
_MIN_CROP_LENGTHS = 2.5  # a crop covers at least this many lengths of its box


def compute_crop_sides(boxes: np.ndarray) -> np.ndarray:
    """Return the side, in the view's pixels, of the square that each box's crop covers."""
    return np.maximum(_MIN_CROP_LENGTHS * boxes[:, 2], CROP_SIZE)


def select_display_bands(image: np.ndarray) -> np.ndarray:
    return image[..., :3] if image.ndim == 3 and image.shape[2] >= 3 else np.atleast_3d(image)[..., :1]


def encode_jpeg(image: np.ndarray) -> bytes:
    return cv2.imencode(".jpg", select_display_bands(image)[..., ::-1], (cv2.IMWRITE_JPEG_QUALITY, 75))[1].tobytes()


def encode_crops(image: np.ndarray, boxes: np.ndarray) -> list[bytes]:
    """Return a JPEG of CROP_SIZE pixels centred on each of `boxes`."""
    crops = []
    for (x, y), side in zip(boxes[:, :2].tolist(), compute_crop_sides(boxes).tolist(), strict=True):
        step = side / CROP_SIZE
        offset = 0.5 + step * (CROP_SIZE - 1) / 2
        matrix = np.array([[step, 0, x - offset], [0, step, y - offset]])
        crop = cv2.warpAffine(image, matrix, (CROP_SIZE, CROP_SIZE), flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR)
        crops.append(encode_jpeg(crop))
    return crops


def make_thumbnail(loaded: LoadedTile, overview_factor: int) -> np.ndarray | None:
    """Return the tile's core at its size in the overview, or None if that is empty."""
    x0, y0, x1, y1 = np.subtract(loaded.tile.core, loaded.tile.window[:2] * 2)
    left, top, right, bottom = np.floor_divide(loaded.tile.core, overview_factor)
    if right == left or bottom == top:
        return None
    core = select_display_bands(loaded.image[y0:y1, x0:x1])
    halving_count = min(overview_factor, *core.shape[:2]).bit_length() - 1
    return np.atleast_3d(cv2.resize(cells.downsample_by_halving(core, halving_count), (right - left, bottom - top)))
