"""Read crops from a scanned scene's source imagery, if it is still there and unchanged."""

import contextlib
import logging
from collections.abc import Iterator

import cv2
import numpy as np
import pyarrow as pa

from infra.errors import InputError
from infra.io import storage
from shipscan.store.scene_results import SceneResult
from shipscan_scenes import preprocessing
from shipscan_scenes.discovery.scenes import open_scene
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.masking import masks

log = logging.getLogger("shipscan")
_UNDETECTED_CROP_SIDE_PX = 128  # In model pixels. Wider than a detection's crop, because an AIS position is inexact.
_MAX_UNDETECTED_CROPS = 100  # Per scene.


def is_source_unchanged(result: SceneResult) -> bool:
    """Return False for an HTTP source without requesting it, because the user did not name that URL in this command."""
    scanned_file = result.source.files[0]
    if scanned_file.url.startswith("http"):
        return False
    if storage.ZIP_SEPARATOR in scanned_file.url:
        return True
    return [file.version for file in storage.find_files(scanned_file.url)] == [scanned_file.version]


@contextlib.contextmanager
def open_source_view(result: SceneResult) -> Iterator[tuple[SceneReader, preprocessing.View]]:
    """Open the source of `result` with the default preprocessing of its modality."""
    config = preprocessing.RADAR if result.summary.kind == "radar" else preprocessing.OPTICAL
    with SceneReader(open_scene(result.source, result.read)) as reader:
        yield reader, preprocessing.create_view(reader, config)


def read_square(reader: SceneReader, view: preprocessing.View, start: np.ndarray, side: int) -> np.ndarray:
    """Read `side` x `side` model pixels from the (x, y) corner `start`. Pixels outside the scene are 0."""
    stop = start + side
    read_start = np.maximum(start, 0)
    read_stop = np.minimum(stop, view.size)
    pixels = view.read(reader, (read_start[0], read_start[1], read_stop[0], read_stop[1])).image
    pad_left, pad_top = read_start - start
    pad_right, pad_bottom = stop - read_stop
    return np.pad(pixels, ((pad_top, pad_bottom), (pad_left, pad_right), (0, 0)))


def _iter_undetected_crops(result: SceneResult, undetected: pa.Table) -> Iterator[dict[str, object]]:
    side = _UNDETECTED_CROP_SIDE_PX
    offsets = np.stack(np.meshgrid(np.arange(side), np.arange(side)), -1).reshape(-1, 2) + 0.5
    with open_source_view(result) as (reader, view):
        for row in undetected.sort_by("y").to_pylist():  # A JPEG decodes from the top.
            start = np.round(np.multiply((row["x"], row["y"]), view.scale_factor) - side / 2).astype(int)
            pixels = read_square(reader, view, start, side)
            states = result.summary.get_states_at((start + offsets) / view.scale_factor)
            pixels[states.reshape(side, side) == masks.OUTSIDE] = 0  # The page holds nothing from outside the area.
            jpeg = cv2.imencode(".jpg", pixels[..., ::-1])[1].tobytes()
            yield {"id": f"ais-{row['mmsi']}", "crop": jpeg, "crop_side_px": side / view.scale_factor[0]}


def read_undetected_crops(result: SceneResult, undetected: pa.Table) -> pa.Table:
    """Return `id`, `crop` and `crop_side_px` for the `undetected` AIS vessels of a scene. Reads only local files."""
    rows: list[dict[str, object]] = []
    try:
        if not storage.is_remote(result.source.url) and is_source_unchanged(result):
            rows += _iter_undetected_crops(result, undetected.slice(0, _MAX_UNDETECTED_CROPS))
    except (InputError, OSError) as error:
        log.info("Cannot read scene %s, so its overview shows its AIS vessels: %s", result.summary.scene, error)
    return pa.Table.from_pylist(rows, result.rows.select(["id", "crop", "crop_side_px"]).schema)
