"""Contact sheets of image crops, for inspecting a scan's misses and false alarms."""

import math
from pathlib import Path

import cv2
import numpy as np

from infra.arrays import crop_padded
from shipscan_scenes import preprocessing
from shipscan_scenes.discovery.scenes import find_scenes, open_scene
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.scene import ReadOptions

_CROP_SIZE = 48  # pixels of the model's input
_CELL_SIZE = 144  # pixels of the sheet, including a gutter of 2
_COLUMN_COUNT = 12
_MAX_CROP_COUNT = 144


def read_crops(
    path: Path, centres: np.ndarray, config: preprocessing.PreprocessingConfig, read: ReadOptions | None = None
) -> list[np.ndarray]:
    """Return an enlarged BGR or grey crop, preprocessed with `config`, around each of `centres` in scene pixels."""
    crops = []
    with SceneReader(open_scene(find_scenes([path])[0], read)) as reader:
        view = preprocessing.create_view(reader, config)
        for centre in centres[np.argsort(centres[:, 1])] * view.scale_factor:
            left, top = (centre - _CROP_SIZE).clip(0).astype(int)
            right, bottom = np.minimum(centre + _CROP_SIZE, view.size).astype(int)
            image = view.read(reader, (left, top, right, bottom)).image
            crop_left, crop_top = np.round(centre - (left, top) - _CROP_SIZE / 2).astype(int)
            crop = crop_padded(np.atleast_3d(image), crop_left, crop_top, _CROP_SIZE, repeat_edge=True)
            crops.append(cv2.resize(crop[..., ::-1], (_CELL_SIZE - 2,) * 2, interpolation=cv2.INTER_NEAREST))
    return crops


def write_contact_sheet(path: Path, crops: list[np.ndarray]) -> None:
    """Write `crops` to `path` as a grid, subsampled evenly to at most `_MAX_CROP_COUNT`."""
    stride = max(math.ceil(len(crops) / _MAX_CROP_COUNT), 1)
    crops = crops[::stride]
    row_count = max(math.ceil(len(crops) / _COLUMN_COUNT), 1)
    sheet = np.zeros((row_count * _CELL_SIZE, _COLUMN_COUNT * _CELL_SIZE, 3), np.uint8)
    for index, crop in enumerate(crops):
        top, left = np.multiply(divmod(index, _COLUMN_COUNT), _CELL_SIZE)
        sheet[top : top + len(crop), left : left + len(crop)] = np.atleast_3d(crop)
    path.parent.mkdir(parents=True, exist_ok=True)
    cv2.imwrite(str(path), sheet)
