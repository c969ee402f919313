"""Measure the driver's time and memory over many small scenes. One scene is scanned, and its result is replicated.

python -m benchmarks.many_scenes DIRECTORY [COUNT...]
"""

import shutil
import struct
import sys
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

import shipscan
from benchmarks.timing import SHIPSCAN, time_command
from infra.io.datasets import encode_parquet
from shipscan.scanning.job import create_scan_job
from shipscan.store import files, scene_results
from shipscan.synthetic.scenes import ACQUIRED
from shipscan_scenes.discovery.scenes import find_scenes
from shipscan_vessels.schema import get_float_columns, replace_columns
from tests.helpers.fixtures import write_radar_scene

_PLACEHOLDER = "placeholder"
_GRID_SIDE = 10
_SCENES_PER_DATE = _GRID_SIDE**2
_SCENE_SPACING_DEGREES = 0.04
_MAX_LINKS_PER_FILE = 50_000  # below the file system's limit on hard links
_NEW_SCENE_COUNT = 10
_MAX_ARCHIVE_SCENE_COUNT = 10_000  # larger counts are not timed as an archive


def _encode_template(result: scene_results.SceneResult, footprint_index: int) -> bytes:
    """Return `result`, moved to its footprint, as an uncompressed file in which `_PLACEHOLDER` is the scene's name."""
    assert result.summary.lattice is not None
    lon_offset, lat_offset = (index * _SCENE_SPACING_DEGREES for index in divmod(footprint_index, _GRID_SIDE))
    row_count = len(result.rows)
    rows = replace_columns(
        result.rows,
        id=[f"d{_PLACEHOLDER}-{row_index}" for row_index in range(row_count)],
        acquired=[ACQUIRED] * row_count,
        lon=get_float_columns(result.rows, "lon")[:, 0] + lon_offset,
        lat=get_float_columns(result.rows, "lat")[:, 0] + lat_offset,
    )
    lattice = result.summary.lattice + (0, 0, lon_offset, lat_offset)
    summary = replace(result.summary, acquired=ACQUIRED.isoformat(), lattice=lattice)
    table = pq.read_table(pa.BufferReader(scene_results.encode(result._replace(summary=summary, rows=rows))))
    return encode_parquet(table, table.schema.metadata, "none")


def _encode_time(time: datetime) -> bytes:
    return struct.pack("<q", int(time.timestamp()) * 1_000_000)


def write_replicated_scan(directory: Path, count: int) -> None:
    """Write `count` scenes to `directory`/in and their results to `directory`/out: 100 footprints, repeated daily.

    A result is a copy of its footprint's template with another name and date, which is ten times faster than encoding.
    """
    scene_path = write_radar_scene(directory / f"{_PLACEHOLDER}.tif")
    shipscan.scan(scene_path, directory / "one", model="sar")
    [result] = files.read_all_scene_results(str(directory / "one"))
    result = result._replace(provenance=result.provenance._replace(file_keys=(_PLACEHOLDER,)))
    templates = [_encode_template(result, index) for index in range(_SCENES_PER_DATE)]
    job = create_scan_job(directory / "out", model="sar")
    (directory / "in").mkdir()
    (directory / "out" / files.PARTS).mkdir(parents=True)
    for index in range(count):
        if index % _MAX_LINKS_PER_FILE == 0:
            scene_path = Path(shutil.copy(scene_path, directory / f"{index}.tif"))
        (directory / "in" / f"s{index:0{len(_PLACEHOLDER) - 1}}.tif").hardlink_to(scene_path)

    for index, source in enumerate(find_scenes([directory / "in"])):
        day_index, footprint_index = divmod(index, _SCENES_PER_DATE)
        acquired = ACQUIRED - timedelta(days=day_index + 1)
        date = str(acquired.date())
        content = templates[footprint_index].replace(_PLACEHOLDER.encode(), source.id.encode())
        content = content.replace(str(ACQUIRED.date()).encode(), date.encode())
        content = content.replace(_encode_time(ACQUIRED), _encode_time(acquired))
        name = scene_results.ResultName(source.location_key, source.identity, job.settings_key, job.models_key, date)
        Path(files.get_part_url(job.out, name)).write_bytes(content)


def time_scans(directory: Path, count: int) -> None:
    def print_cost(title: str, *options: object) -> None:
        cost = time_command(SHIPSCAN, "scan", directory / "in", "--model", "sar", "--out", directory / "out", *options)
        print(f"| {count:,} | {title} | {cost.seconds:.1f} | {cost.megabytes:.0f} |", flush=True)

    shutil.rmtree(directory, ignore_errors=True)
    write_replicated_scan(directory, count)
    print_cost("Outputs from stored results")
    if count > _MAX_ARCHIVE_SCENE_COUNT:
        return
    print_cost("The same, as an archive", "--add")
    for index in range(_NEW_SCENE_COUNT):
        write_radar_scene(directory / "in" / f"new{index}.tif", seed=index)
    print_cost(f"Update with {_NEW_SCENE_COUNT} new scenes", "--add", "--acquired", ACQUIRED.date())
    print_cost("Update with no new scene", "--add", "--acquired", ACQUIRED.date())


def main(directory: Path, counts: list[int]) -> None:
    print("| Scenes | Run | Seconds | Largest process, MB |\n|---|---|---|---|")
    for count in counts:
        time_scans(directory / str(count), count)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), [int(text) for text in sys.argv[2:]] or [1_000, 10_000, 100_000])
