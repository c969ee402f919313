"""Time whole scans against a baseline such as decoding alone, in alternating runs. All but the port is generated.

python -m benchmarks.reading DIRECTORY [--only cogs,jpeg2000,grd,first] [--repeats 3] [--side 10980]

DIRECTORY caches the generated products between runs.
"""

import argparse
import math
import os
import shutil
import sys
import tempfile
import warnings
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
import pandas as pd
from rasterio.errors import NotGeoreferencedWarning

from benchmarks import full_grd, timing
from recipes.sources.optical_sources import DATA_DIRECTORY
from tests.helpers import catalogues
from tests.helpers.fixtures import make_optical_pixels
from tests.helpers.servers import FileServer

_LATENCY_S = 0.05
_SMALL_AOI_FRACTION = 0.02
_PATTERN_SIZE = 1098
# GDAL decodes JPEG 2000 on all cores. A zipped image is a sequential stream, so each file gets its own thread.
_DECODE_SCRIPT = """
import sys, rasterio, warnings
from concurrent.futures import ThreadPoolExecutor
warnings.simplefilter("ignore")
def decode_file(path):
    with rasterio.Env(GDAL_CACHEMAX=64 << 20), rasterio.open(path) as file:
        for top in range(0, file.height, 1024):
            file.read(1, window=((top, min(top + 1024, file.height)), (0, file.width)))
list(ThreadPoolExecutor().map(decode_file, sys.argv[1:]))
"""
TimedCommand = Callable[[], timing.Cost]


class _Duration(NamedTuple):
    wall_s: float
    cpu_s: float


def _generate_tile_pixels(side: int) -> np.ndarray:
    """Return `side` by `side` pixels of open sea, with four ships in each square of 11 km."""
    ships = [(200 + 230 * index, 150 + 260 * index, 10 + 5 * index, 3 + index / 2, index) for index in range(4)]
    pattern = make_optical_pixels((_PATTERN_SIZE, _PATTERN_SIZE), ships)
    repeat_count = math.ceil(side / _PATTERN_SIZE)
    return np.tile(pattern, (repeat_count, repeat_count, 1))[:side, :side]


def _time_scan(output_directory: Path, *arguments: object) -> timing.Cost:
    shutil.rmtree(output_directory, ignore_errors=True)
    return timing.time_command(timing.SHIPSCAN, "scan", *arguments, "--out", output_directory)


def _time_decoding(*paths: object) -> timing.Cost:
    return timing.time_command(sys.executable, "-c", _DECODE_SCRIPT, *paths)


def _measure_duration(command: TimedCommand) -> _Duration:
    start_cpu_s = timing.get_child_cpu_seconds()
    wall_s = command().seconds
    return _Duration(wall_s, timing.get_child_cpu_seconds() - start_cpu_s)


def _print_comparison(title: str, command: TimedCommand, baseline_command: TimedCommand, repeats: int) -> None:
    """Run the two commands alternately `repeats` times, and print a table row of their median durations."""
    durations = [(_measure_duration(command), _measure_duration(baseline_command)) for _ in range(repeats)]
    scan, baseline = (_Duration(*medians) for medians in np.median(durations, axis=0))
    wall_cells = f"{scan.wall_s:.1f} | {baseline.wall_s:.1f} | {scan.wall_s / baseline.wall_s:.2f}"
    print(f"| {title} | {wall_cells} | {scan.cpu_s:.1f}, {baseline.cpu_s:.1f} |", flush=True)


def _count_identical_detections(first_directory: Path, second_directory: Path) -> int:
    """Return the number of detections in two scans. Exit if they differ or are empty."""
    columns = ["lon", "lat", "score", "length_m"]
    first = pd.read_parquet(first_directory / "detections.parquet", columns=columns)
    second = pd.read_parquet(second_directory / "detections.parquet", columns=columns)
    if first.empty or not first.equals(second):
        raise SystemExit(f"The detections in {first_directory} and {second_directory} are empty or differ.")
    return len(first)


def time_remote_cogs(directory: Path, side: int, repeats: int) -> None:
    tile_directory = directory / f"cogs-{side}" / catalogues.make_product_name()
    if not (tile_directory / "MTD_TL.xml").exists():
        catalogues.write_tile(tile_directory, _generate_tile_pixels(side))
    footprint = catalogues.make_footprint(0, 0, side, side)
    # The small AOI starts just before a block boundary, which maximises the bytes fetched.
    aoi_start = side // 2 // 1024 * 1024 - 100
    aoi_end = aoi_start + side * _SMALL_AOI_FRACTION**0.5
    small_aoi = catalogues.make_footprint(aoi_start, aoi_start, aoi_end, aoi_end)
    total_bytes = sum((tile_directory / f"{code}.tif").stat().st_size for code in ("B02", "B03", "B04", "SCL"))
    with FileServer(tile_directory.parent, _LATENCY_S) as server:
        item = catalogues.make_earth_search_item(f"{server.url}/{tile_directory.name}", footprint)
        with catalogues.serve_stac_api(server, [item]) as stac_url:
            search_options = "--stac", stac_url, "--start", "2024-05-17", "--end", "2024-05-17"
            for name, aoi in ((f"{_SMALL_AOI_FRACTION:.0%}", small_aoi), ("All", footprint)):
                aoi_options = "--aoi", catalogues.write_aoi(directory / "area.geojson", aoi)
                remote_scan = partial(_time_scan, directory / "remote", *search_options, *aoi_options)
                local_scan = partial(_time_scan, directory / "local", tile_directory, *aoi_options)
                server.sent_responses.clear()
                title = f"{name} of a tile of COGs, searched and read at 50 ms, against on disk"
                _print_comparison(title, remote_scan, local_scan, repeats)
                vessel_count = _count_identical_detections(directory / "remote", directory / "local")
                request_count = len(server.sent_responses) // repeats
                byte_count = server.bytes_sent / repeats
                traffic = f"{request_count} requests for {byte_count / 1e6:.0f} MB, {byte_count / total_bytes:.1%}"
                print(f"| The same {vessel_count} vessels; {traffic} of the four files read | | | | |", flush=True)


def time_jpeg2000(directory: Path, side: int, repeats: int) -> None:
    product = directory / f"jpeg2000-{side}" / f"{catalogues.make_product_name()}.SAFE"
    image_directory = product / "GRANULE/tile/IMG_DATA"
    metadata_path = product / "MTD_MSIL2A.xml"
    if not metadata_path.exists():
        catalogues.write_tile(image_directory, _generate_tile_pixels(side), ".jp2")
        (image_directory / "SCL.jp2").rename(image_directory / "T33SVU_SCL_20m.jp2")
        offsets = "".join(f'<BOA_ADD_OFFSET band_id="{band}">-1000</BOA_ADD_OFFSET>' for band in range(13))
        metadata_path.write_text(f"<a><BOA_QUANTIFICATION_VALUE>10000</BOA_QUANTIFICATION_VALUE>{offsets}</a>")
    image_paths = [image_directory / f"{name}.jp2" for name in ("B02", "B03", "B04", "T33SVU_SCL_20m")]
    title = f"A {side:,}² Sentinel-2 product of sea in JPEG 2000, against decoding three bands and the mask"
    scan = partial(_time_scan, directory / "local", product)
    _print_comparison(title, scan, partial(_time_decoding, *image_paths), repeats)


def time_zipped_grd(directory: Path, repeats: int) -> None:
    zip_path = full_grd.write_product(directory).path
    with zipfile.ZipFile(zip_path) as archive:
        image_paths = [f"/vsizip/{zip_path}/{name}" for name in archive.namelist() if name.endswith(".tiff")]
    title = "A whole zipped Sentinel-1 GRD of sea, against decoding"
    scan = partial(_time_scan, directory / "local", zip_path, "--no-land-mask")
    _print_comparison(title, scan, partial(_time_decoding, *image_paths), repeats)


def time_cold_start(directory: Path, repeats: int) -> None:
    scan = partial(_time_scan, directory / "local", DATA_DIRECTORY / "sen2ships" / "athens")
    with tempfile.TemporaryDirectory() as home_directory, patch.dict(os.environ, SHIPSCAN_HOME=home_directory):

        def scan_with_empty_cache() -> timing.Cost:
            shutil.rmtree(home_directory)
            return scan()

        title = "The first scan ever, of the port of Athens, against a later one"
        _print_comparison(title, scan_with_empty_cache, scan, repeats)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path)
    parser.add_argument("--only", default="cogs,jpeg2000,grd,first")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--side", type=int, default=10980, help="side of the Sentinel-2 tiles, in pixels")
    arguments = parser.parse_args()
    warnings.simplefilter("ignore", NotGeoreferencedWarning)
    directory = arguments.directory.resolve()
    directory.mkdir(parents=True, exist_ok=True)
    cases = {
        "cogs": partial(time_remote_cogs, directory, arguments.side),
        "jpeg2000": partial(time_jpeg2000, directory, arguments.side),
        "grd": partial(time_zipped_grd, directory),
        "first": partial(time_cold_start, directory),
    }
    print("| Scan | Seconds | Baseline seconds | Ratio | CPU seconds of each |\n|---|---|---|---|---|", flush=True)
    for name in arguments.only.split(","):
        cases[name](arguments.repeats)


if __name__ == "__main__":
    main()
