"""Write real four-band Sentinel-2 chips as .npy files and labels.csv, for comparing Argo's three modes.

python -m recipes.four_band_chips OUTPUT_DIRECTORY

Positives are the Danish AIS vessels and the ports' labelled ships. Negatives are sampled from the same scenes' water
and shore, away from every label, AIS report and bright blob.
"""

import csv
import sys
from pathlib import Path

import cv2
import numpy as np
import pandas as pd

from argo_cls.chip import REFLECTANCE_SCALE, extract_chip
from recipes.sources.model_labels import rasterize_boxes
from recipes.sources.optical_sources import (
    DATA_DIRECTORY,
    SourceImage,
    load_danish_chips,
    load_ports,
    read_published_labels,
)
from shipscan_scenes.discovery.scenes import find_scenes, open_scene
from shipscan_scenes.io.reader import SceneReader

CHIP_SIZE = 32  # pixels of about 10 m
_MIN_VESSEL_DISTANCE = 24  # from a negative's centre, in pixels of 5 m


def sample_negative_centres(image: SourceImage, count: int, rng: np.random.Generator) -> np.ndarray:
    """Return `count` (x, y) pixels of `image` on or next to water and away from all boxes, if there are any."""
    is_eligible = cv2.dilate(image.water.view(np.uint8), np.ones((9, 9))) > 0
    is_eligible &= ~rasterize_boxes(image.sample.boxes, is_eligible.shape, _MIN_VESSEL_DISTANCE)
    centres = np.argwhere(is_eligible[CHIP_SIZE:-CHIP_SIZE, CHIP_SIZE:-CHIP_SIZE])[:, ::-1] + CHIP_SIZE
    return centres[rng.integers(len(centres), size=count)] if len(centres) else centres


def write_chips(output_directory: Path) -> None:
    output_directory.mkdir(parents=True, exist_ok=True)
    rng = np.random.default_rng(0)
    danish_directory = DATA_DIRECTORY / "s2-ais-denmark"
    port_directory = DATA_DIRECTORY / "sen2ships"
    sources = {source.id: source for source in find_scenes([danish_directory / "chips", port_directory])}
    ais_vessels = pd.read_csv(danish_directory / "chips.csv").set_index("ImageId")
    port_labels = {labels.name: labels for labels in read_published_labels(port_directory).images}
    rows: list[tuple[object, ...]] = [("chip", "label", "date", "length_m", "gsd_m")]
    for image in load_danish_chips() + load_ports():
        scene = open_scene(sources[image.name])
        if "blue" not in scene.bands:
            continue
        if image.name in port_labels:
            length_m = ""
            positives = port_labels[image.name].to_pixel_quads(scene)[0].mean(1)
        else:
            assert scene.georef is not None
            lon, lat, length_m = ais_vessels.loc[image.name, ["Longitude", "Latitude", "Length"]]
            positives = scene.georef.to_pixels(np.array([[lon, lat]]))
        negatives = sample_negative_centres(image, len(positives), rng)
        negatives = negatives * (scene.width, scene.height) / image.water.shape[::-1]
        date = scene.acquired.date() if scene.acquired else image.name
        with SceneReader(scene) as reader:
            for index, centre in enumerate([*positives, *negatives]):
                chip = extract_chip(reader, centre, CHIP_SIZE)[0]
                name = f"{image.name}-{index}.npy"
                np.save(output_directory / name, (chip.pixels / REFLECTANCE_SCALE).astype(np.float32))
                label = int(index < len(positives))
                rows.append((name, label, date, length_m if label else "", chip.gsd_m))
    with (output_directory / "labels.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)


if __name__ == "__main__":
    write_chips(Path(sys.argv[1]))
