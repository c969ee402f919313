"""Time every command on a small input and on one ten times larger. Inputs are generated, or mosaics of SSDD.

python -m benchmarks.commands [--only scan,ais] [--scales 1,10]
"""

import argparse
import itertools
import statistics
import sys
import tempfile
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import rasterio

from benchmarks import mosaics
from benchmarks.timing import SHIPSCAN, time_command, write_copies
from shipscan.synthetic.scenes import ACQUIRED, CRS, make_transform, write_geotiff, write_labelled
from shipscan_scenes.geo.georef import AffineGeoref
from tests.helpers.fixtures import make_optical_pixels, write_chip_directory, write_radar_scene

_SCALING_RUN_COUNT = 3
_SENTINEL2_METADATA = (
    "<a><QUANTIFICATION_VALUE>10000</QUANTIFICATION_VALUE>"
    "<PRODUCT_START_TIME>2024-05-17T09:12:00Z</PRODUCT_START_TIME></a>"
)


def print_cost(title: str, *command: object) -> None:
    cost = time_command(*command)
    print(f"| {title} | {cost.seconds:.1f} | {cost.megabytes:.0f} |", flush=True)


def time_detector_commands(directory: Path, scale: int) -> None:
    count = 200 * scale
    labels = write_labelled(directory / "labels", count)
    dataset = directory / "dataset"
    print_cost(f"ingest, {count:,} images", SHIPSCAN, "ingest", labels, "--sensor", "radar", "--out", dataset)
    print_cost(f"evaluate, {count:,} images", SHIPSCAN, "evaluate", labels, "--model", "sar")
    train_command = SHIPSCAN, "train", "oscd", dataset, "--from", "sar", "--steps", 20
    print_cost(f"train oscd, 20 steps, {count:,} images", *train_command)


def _prepare_classify_command(directory: Path, chip_count: int) -> tuple[object, ...]:
    chip_path = next(write_chip_directory(directory / "one", 2).rglob("*.png"))
    return SHIPSCAN, "classify", write_copies(chip_path, directory / "chips", chip_count)


def time_classify(directory: Path, scale: int) -> None:
    count = 2000 * scale
    print_cost(
        f"classify, {count:,} chips", *_prepare_classify_command(directory, count), "--out", directory / "out.csv"
    )


def _prepare_chips_command(directory: Path, scene_count: int) -> tuple[object, ...]:
    """Write `scene_count` scenes that give ten chips each, and their AIS. Return the command without --out."""
    ships = [(100 + 110 * index, 100, 16, 4, index) for index in range(5)]
    scene = write_geotiff(directory / "a.tif", make_optical_pixels((640, 640), ships), make_transform())
    scenes = write_copies(scene, directory / "in", scene_count)
    lon, lat = AffineGeoref(make_transform(), CRS).to_lonlat(np.array(ships, float)[:, :2]).T
    pd.DataFrame({"mmsi": 215_000_000 + np.arange(5), "lon": lon, "lat": lat}).to_csv(directory / "ais.csv")
    options = "--ais", directory / "ais.csv", "--bands", "blue,green,red,nir", "--acquired", ACQUIRED
    return SHIPSCAN, "chips", scenes, *options


def time_chips(directory: Path, scale: int) -> None:
    print_cost(
        f"chips, {200 * scale:,} chips", *_prepare_chips_command(directory, 20 * scale), "--out", directory / "out"
    )


def _print_speedup(title: str, output_path: Path, *command: object) -> None:
    """Time `command` alternately on one core and on two, with `output_path` as the prefix of its --out."""
    seconds: dict[str, list[float]] = {"0": [], "0,1": []}
    for run_index, cores in itertools.product(range(_SCALING_RUN_COUNT), seconds):
        cost = time_command("taskset", "--cpu-list", cores, *command, "--out", f"{output_path}-{cores}-{run_index}")
        seconds[cores].append(cost.seconds)
    one_core_s, two_cores_s = map(statistics.median, seconds.values())
    summary = f"{one_core_s:.1f} on one core, {two_cores_s:.1f} on two: {one_core_s / two_cores_s:.2f}x"
    print(f"| {title} | {summary} | {cost.megabytes:.0f} |", flush=True)


def time_scaling(directory: Path, scale: int) -> None:
    """Compare one core with two, on inputs for which start-up time is a small part."""
    if scale != 1:
        return
    labels = write_labelled(directory / "labelled", 1, side=1024)
    for path in list(labels.rglob("generated000.*")):
        write_copies(path, path.parent, 639)
    command = SHIPSCAN, "ingest", labels, "--sensor", "radar"
    _print_speedup("ingest, 640 images of 1024²", directory / "dataset", *command)
    _print_speedup("chips, 1,500 chips", directory / "chips", *_prepare_chips_command(directory / "scenes", 150))
    _print_speedup("classify, 6,000 chips", directory / "scores", *_prepare_classify_command(directory, 6_000))


def time_small_scenes(directory: Path, scale: int) -> None:
    count = 1000 * scale
    scenes = directory / "in"
    for index in range(count):  # the store would count copies of one scene once
        write_radar_scene(scenes / f"{index}.tif", seed=index)
    command = SHIPSCAN, "scan", scenes, "--model", "sar", "--out", directory / "out"
    print_cost(f"scan, {count:,} small scenes", *command)
    print_cost("the same again, nothing new", *command)
    print_cost(f"report, {3 * count:,} vessels", SHIPSCAN, "report", directory / "out")


def time_ais(directory: Path, scale: int) -> None:
    """Time the lookup of 100 scenes of about 100 km in one day of reports from 5,000 vessels."""
    row_count = 10_000_000 * scale
    start_timestamp = ACQUIRED.replace(hour=0, minute=0).timestamp()
    ais_path = directory / "ais.csv"
    duckdb.execute(
        f"""COPY (SELECT
            215000000 + i % 5000 AS MMSI,
            make_timestamp(({start_timestamp} + i * 86400 // {row_count})::BIGINT * 1000000) AS BaseDateTime,
            round(30 + i % 5000 // 70 / 7 + i / {row_count}, 5) AS LAT,
            round(10 + i % 5000 % 70 / 7, 5) AS LON,
            2.5 AS SOG, 0.0 AS COG, 'NAME' AS VesselName, 80 AS Length
        FROM range({row_count}) t(i)) TO '{ais_path}'"""
    )
    command = sys.executable, "-m", "benchmarks.ais_lookup", ais_path, start_timestamp
    print_cost(f"AIS, {row_count:,} rows against 100 scenes", *command)


def time_huge_scene(directory: Path, scale: int) -> None:
    if scale != 1:
        return
    pixels = np.tile(mosaics.build_mosaic(5000, 3400, 1, 0).pixels, (5, 5))
    scene = write_geotiff(directory / "a.tif", pixels, make_transform(), tiled=True)
    command = SHIPSCAN, "scan", scene, "--model", "sar", "--out", directory / "out"
    print_cost("scan, one 25,000 x 17,000 radar mosaic", *command)


def time_engines(directory: Path, scale: int) -> None:
    count = 12 * scale
    pixels = mosaics.build_mosaic(8192, 8192, 1, 0).pixels
    scene = write_geotiff(directory / "a.tif", pixels, make_transform(), tiled=True)
    scenes = write_copies(scene, directory / "in", count)
    for engine in ("local", "ray"):
        options = "--model", "sar", "--engine", engine, "--out", directory / engine
        print_cost(f"scan, {count} busy scenes of 8192², {engine}", SHIPSCAN, "scan", scenes, *options)


def time_sentinel2(directory: Path, scale: int) -> None:
    if scale != 1:
        return
    product = directory / "S2B_MSIL1C_generated.SAFE"
    image_directory = product / "GRANULE/g/IMG_DATA"
    image_directory.mkdir(parents=True)
    pixels = make_optical_pixels((1098, 1098))
    grid = {"width": 10980, "height": 10980, "count": 1, "crs": CRS, "transform": make_transform(), "dtype": "uint16"}
    encoding = {"reversible": True, "quality": 100, "blockxsize": 1024, "blockysize": 1024}
    for band_index, band_code in enumerate(("B02", "B03", "B04", "B08")):
        with rasterio.open(image_directory / f"{band_code}.jp2", "w", "JP2OpenJPEG", **grid, **encoding) as file:
            file.write(np.tile(pixels[..., band_index], (10, 10)), 1)
    (product / "MTD_MSIL1C.xml").write_text(_SENTINEL2_METADATA)
    command = SHIPSCAN, "scan", product, "--out", directory / "out"
    print_cost("scan, a 10,980² Sentinel-2 product of sea, JPEG 2000", *command)


_CASES = {
    "detection": time_detector_commands,
    "classify": time_classify,
    "chips": time_chips,
    "scaling": time_scaling,
    "scan": time_small_scenes,
    "ais": time_ais,
    "huge": time_huge_scene,
    "engines": time_engines,
    "sentinel2": time_sentinel2,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default=",".join(_CASES))
    parser.add_argument("--scales", default="1,10")
    arguments = parser.parse_args()
    print("| Command | Seconds | Largest process, MB |\n|---|---|---|")
    for name in arguments.only.split(","):
        for scale in map(int, arguments.scales.split(",")):
            with tempfile.TemporaryDirectory() as temp_directory:
                _CASES[name](Path(temp_directory), scale)


if __name__ == "__main__":
    main()
