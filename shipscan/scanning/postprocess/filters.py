"""The rules that remain beside the classifier. Each rests on geometry or physics, and rejects with its own reason."""

from collections.abc import Callable

import numpy as np

from shipscan.scanning.postprocess.proposals import SMALL_BOX_PX
from shipscan.scanning.tiles import LoadedTile
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.masking import cells
from shipscan_scenes.preprocessing import View
from shipscan_vessels.detections import Detections
from shipscan_vessels.features import radar

_MIN_HOT_PIXEL_CONTRAST, _MAX_HOT_PIXEL_SPREAD = 20, 0.07
_MAX_INLAND_M = 60.0
TileFilter = Callable[[Detections, SceneReader, View, LoadedTile], Detections]


def _is_hot_pixel(reader: SceneReader, view: View, position: np.ndarray) -> bool:
    x, y = (position / view.scale_factor).astype(int)
    if min(x, y) < 3 or x > view.scene.width - 4 or y > view.scene.height - 4:
        return False
    planes = reader.read(view.bands, (x - 3, y - 3, x + 4, y + 4), (7, 7))
    grey = np.array([stretch(plane) for stretch, plane in zip(view.stretches, planes, strict=True)], float)
    contrast = grey - np.median(grey, (1, 2), keepdims=True)
    band, row, column = np.unravel_index(contrast[:, 1:-1, 1:-1].argmax(), (len(contrast), 5, 5))
    patch = contrast[band, row : row + 3, column : column + 3]
    peak, neighbour_mean = patch[1, 1], patch.ravel()[1::2].mean()
    return bool(peak > _MIN_HOT_PIXEL_CONTRAST and neighbour_mean < _MAX_HOT_PIXEL_SPREAD * peak)


def reject_hot_pixels(detections: Detections, reader: SceneReader, view: View, loaded: LoadedTile) -> Detections:
    """Optics spread every real object into the neighbouring pixels, and a faulty detector element does not."""
    is_hot = detections.is_accepted & (detections.boxes[:, 2] < SMALL_BOX_PX) & view.is_rgb
    positions = detections.boxes[is_hot, :2] + loaded.tile.window[:2]
    is_hot[is_hot] = [_is_hot_pixel(reader, view, position) for position in positions]
    return detections.reject(is_hot, "hot_pixel")


def reject_radar_on_land(detections: Detections, reader: SceneReader, view: View, loaded: LoadedTile) -> Detections:
    """The land mask leaves a margin for berthed ships, in which buildings and cranes return as strong an echo."""
    is_inland = cells.sample_cells(loaded.window.inland_m, detections.boxes[:, :2]) > _MAX_INLAND_M
    return detections.reject(is_inland & view.is_radar_contrast, "land")


TILE_FILTERS: tuple[TileFilter, ...] = (reject_hot_pixels, reject_radar_on_land)


def reject_azimuth_ghosts(detections: Detections, view: View) -> Detections:
    """This filter takes a whole scene's `detections`, because a ghost lies some 5 km from its ship."""
    geometry, pixel_size = view.scene.radar, view.scene.pixel_metres
    if not (geometry and geometry.ghost_spacings and pixel_size and len(detections.boxes)):
        return detections
    centres = detections.boxes[:, :2] / view.scale_factor
    columns, spacings_m = np.transpose(geometry.ghost_spacings)
    offsets_m = np.interp(centres[:, 0], columns, spacings_m)
    return detections.reject(radar.flag_azimuth_ghosts(centres * pixel_size, detections.peaks_db, offsets_m), "ghost")
