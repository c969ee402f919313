"""Real Sentinel-2 images as training scenes: MARIDA, the Danish AIS chips, the ports and the revisited tiles."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
import rasterio

from argo_cls.rescoring.config import OPTICAL_DESIGN
from recipes.sources import optical_sources
from recipes.sources.optical_sources import DATA_DIRECTORY, SourceImage
from recipes.sources.revisits import load_revisits
from recipes.training_scene import CLUTTER, TrainingScene, Vessel, label_land_and_sea, list_vessels
from shipscan_scenes import preprocessing
from shipscan_scenes.discovery.scenes import find_scenes, open_scene
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.masking import masks
from shipscan_scenes.options import ReadOptions

MARIDA_SHIP, MARIDA_WAKE = 5, 14
MARIDA_VALIDATION = ("16PDC", "48MYU", "48MXU", "18QYG", "-17_16PCC")  # four tiles, and one year of a fifth
_MARIDA_OPTIONS = ReadOptions(bands=("-", "blue", "green", "red", "-", "-", "-", "nir", "-", "swir", "-"))
_DANISH_OPTIONS = ReadOptions(bands=("-", "blue", "green", "red", "-", "-", "-", "nir", "-", "-", "swir", "-"))
_MARIDA_CLUTTER = {
    "sea_clutter": (7, 8, 10, 11, 13, 15),
    "cloud": (6,),
    "debris": (1, 2, 3, 4),
    "surf": (9,),
    "whitecap": (12,),
    "wake": (MARIDA_WAKE,),
}
_PIXEL_M = 5.0  # of the optical model's view of Sentinel-2
_UNLABELLED_UNDER_PX = 10
_MIN_ANCHORED_AREA_PX = 100  # a MARIDA ship this large has its wake labelled if it has one


def _read_bands(path: Path, options: ReadOptions, bands: tuple[str, ...]) -> tuple[np.ndarray, preprocessing.View]:
    [source] = find_scenes([path])
    with SceneReader(open_scene(source, options)) as reader:
        view = preprocessing.create_view(reader, replace(preprocessing.OPTICAL, bands=bands))
        return view.read(reader, (0, 0, *view.size)).image, view


def _dilate(mask: np.ndarray, radius: int) -> np.ndarray:
    return cv2.dilate(mask.view(np.uint8), np.ones((2 * radius + 1,) * 2, np.uint8)) > 0


def _label_marida_ships(classes: np.ndarray) -> Iterator[Vessel]:
    """Yield a vessel for each component of ship pixels. Its heading points away from its labelled wake."""
    count, components = cv2.connectedComponents((classes == MARIDA_SHIP).view(np.uint8))
    for index in range(1, count):
        points = np.argwhere(components == index)[:, ::-1]
        box = optical_sources.remove_blur_margin(optical_sources.fit_box(points)[None])[0]
        wake = np.argwhere(_dilate(components == index, 14) & (classes == MARIDA_WAKE))[:, ::-1]
        if len(wake):
            x, y = points.mean(0) - wake.mean(0)
            yield Vessel(box, is_moving=1, heading=np.arctan2(y, x))
        else:
            yield Vessel(box, is_moving=0 if len(points) >= _MIN_ANCHORED_AREA_PX else np.nan)


def list_marida_patches(directory: Path) -> list[Path]:
    return sorted(path for path in directory.glob("patches/*/*.tif") if path.stem[-1].isdigit())


def get_marida_split(path: Path) -> str:
    return "val" if path.parent.name.endswith(MARIDA_VALIDATION) else "train"


def read_marida_classes(path: Path) -> np.ndarray:
    with rasterio.open(path.with_stem(f"{path.stem}_cl")) as dataset:
        return dataset.read(1).astype(np.uint8)


def load_marida_patch(path: Path) -> TrainingScene:
    """Besides its sparse labels, whatever is bright in near infrared and wider than a ship is land or cloud."""
    image, view = _read_bands(path, _MARIDA_OPTIONS, OPTICAL_DESIGN.bands)
    with SceneReader(view.scene) as reader:
        inland_m = masks.read_masked_window(reader, view, (0, 0, *view.size), masks.MaskOptions()).inland_m
    classes = cv2.resize(read_marida_classes(path), view.size, interpolation=cv2.INTER_NEAREST)
    green, nir = image[..., 1], image[..., 3]
    is_solid = _dilate(~_dilate(~((nir > 1.15 * green) | (nir > 130)), 8), 8)
    is_ashore = cv2.resize(inland_m.astype(np.float32), view.size) > -100
    clutter = (is_solid * np.where(is_ashore, CLUTTER["land"], CLUTTER["cloud"])).astype(np.uint8)
    for name, values in _MARIDA_CLUTTER.items():
        clutter[_dilate(np.isin(classes, values), 2)] = CLUTTER[name]
    vessels = list(_label_marida_ships(classes))
    return TrainingScene("marida", get_marida_split(path), image, vessels, clutter, ~is_solid & (green > 0))


def _to_training_scene(source: str, labelled: SourceImage, image: np.ndarray) -> TrainingScene:
    """A labelled vessel that touches the shore is berthed, and so still."""
    vessels = list_vessels(labelled.sample.boxes, labelled.sample.ignored)
    is_shore = _dilate(~labelled.water, 2)
    for vessel in vessels:
        x, y = np.clip(vessel.box[:2], 0, np.subtract(image.shape[1::-1], 1)).astype(int)
        if is_shore[y, x]:
            vessel.is_moving = 0
    clutter = label_land_and_sea(labelled.water)
    return TrainingScene(source, labelled.split, image, vessels, clutter, labelled.water, _UNLABELLED_UNDER_PX)


def load_port_scenes() -> Iterator[TrainingScene]:
    for port in optical_sources.load_ports():
        nir, _ = _read_bands(DATA_DIRECTORY / "sen2ships" / port.name, ReadOptions(), ("nir",))
        yield _to_training_scene("port", port, np.dstack([port.sample.image, nir]))


def load_revisit_scenes() -> Iterator[TrainingScene]:
    for tile in load_revisits():
        yield _to_training_scene("revisit", tile, tile.sample.image)


def _locate_reported_vessel(scene: TrainingScene, position: np.ndarray, report: pd.Series) -> Vessel | None:
    """Model-label the brightest object near an AIS `position` in open water. AIS lies up to 60 m off the hull."""
    rows, columns = np.indices(scene.water.shape)
    length = report["Length"] / _PIXEL_M
    distances = np.hypot(columns - position[0], rows - position[1])
    is_near, is_around = distances < length / 2 + 12, abs(distances - length / 2 - 20) < 4
    if scene.water[is_around].mean() < 0.98:
        return None
    excess = (scene.image - np.median(scene.image[is_around], 0))[..., [0, 3, 4]].mean(2) * is_near
    components = cv2.connectedComponents((excess > 0.45 * excess.max()).view(np.uint8))[1]
    points = np.argwhere(components == components.flat[excess.argmax()])[:, ::-1]
    box = optical_sources.remove_blur_margin(optical_sources.fit_box(points)[None])[0]
    if excess.max() < 8 or box[2] < length / 2:
        return None
    if report["Navigational status"] in ("Moored", "At anchor"):
        return Vessel(box, is_moving=0)
    return Vessel(box, is_moving=1, heading=np.radians(report["Heading"] - 90))


def load_danish_scenes() -> Iterator[TrainingScene]:
    directory = DATA_DIRECTORY / "s2-ais-denmark"
    reports = pd.read_csv(directory / "chips.csv").set_index("ImageId")
    for chip in optical_sources.load_danish_chips():
        image, view = _read_bands(directory / "chips" / f"{chip.name}.tif", _DANISH_OPTIONS, OPTICAL_DESIGN.bands)
        scene, report = _to_training_scene("danish", chip, image), reports.loc[chip.name]
        lonlat = report[["Longitude", "Latitude"]].to_numpy(float)[None]
        position = view.scene.georef.to_pixels(lonlat)[0] * view.scale_factor
        if vessel := _locate_reported_vessel(scene, position, report):
            scene.vessels.append(vessel)
        yield scene
