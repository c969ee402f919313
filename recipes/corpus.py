"""Write the real training images as one compressed file for each source, which a GPU host without GDAL can read.

python -m recipes.corpus MARIDA_DIRECTORY DSSDD_DIRECTORY OUTPUT_DIRECTORY
"""

import gzip
import pickle
import sys
import tempfile
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from recipes.sources import optical_sources
from recipes.sources.optical_sources import PlanetBank
from recipes.training_scene import TrainingScene

_JPEG_QUALITY = {"marida": 95, "danish": 97, "port": 90, "revisit": 92, "dssdd": 85, "ssdd": 88}


def _write(path: Path, value: object) -> None:
    path.write_bytes(gzip.compress(pickle.dumps(value), 4))


def _read(path: Path) -> object:
    return pickle.loads(gzip.decompress(path.read_bytes()))


def _encode_bands(scene: TrainingScene) -> list[np.ndarray]:
    options = cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY[scene.source], cv2.IMWRITE_JPEG_OPTIMIZE, 1
    return [cv2.imencode(".jpg", band, options)[1] for band in cv2.split(scene.image)]


def write_scenes(directory: Path, source: str, scenes: Iterable[TrainingScene]) -> None:
    """Test scenes are left out."""
    encoded = [(replace(scene, image=None), _encode_bands(scene)) for scene in scenes if scene.split != "test"]
    _write(directory / f"{source}.gz", encoded)


def read_scenes(directory: Path, source: str) -> list[TrainingScene]:
    return [
        replace(scene, image=np.dstack([cv2.imdecode(band, cv2.IMREAD_GRAYSCALE) for band in bands]))
        for scene, bands in _read(directory / f"{source}.gz")
    ]


def read_planet_bank(directory: Path, split: str) -> PlanetBank:
    return _read(directory / "shipsnet.gz")[split]


def main(marida_directory: Path, dssdd_directory: Path, directory: Path) -> None:
    import shipscan
    from recipes.sources import radar, sentinel2

    directory.mkdir(parents=True, exist_ok=True)
    write_scenes(directory, "danish", sentinel2.load_danish_scenes())
    write_scenes(directory, "dssdd", map(radar.load_dssdd_chip, radar.list_dssdd_chips(dssdd_directory)))
    write_scenes(directory, "marida", map(sentinel2.load_marida_patch, sentinel2.list_marida_patches(marida_directory)))
    write_scenes(directory, "port", sentinel2.load_port_scenes())
    write_scenes(directory, "revisit", sentinel2.load_revisit_scenes())
    dates = {split: optical_sources.list_split_dates(split) for split in ("train", "val")}
    _write(directory / "shipsnet.gz", {split: optical_sources.build_planet_bank(dates[split]) for split in dates})
    with tempfile.TemporaryDirectory() as dataset_directory:
        shipscan.ingest(optical_sources.DATA_DIRECTORY / "ssdd", dataset_directory)
        write_scenes(directory, "ssdd", radar.load_ssdd_scenes(dataset_directory))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
