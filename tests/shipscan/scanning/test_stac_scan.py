"""`scan --stac` against rustac's STAC API, with the assets behind a server that injects faults."""

import collections
from datetime import date

import numpy as np
import pandas as pd
import pytest

import shipscan
from shipscan.synthetic.scenes import render_radar_image
from tests.helpers import catalogues
from tests.helpers.fixtures import SHIPS, make_optical_pixels, read_csv_rows
from tests.helpers.servers import FileServer

pytestmark = pytest.mark.cluster

SCENE_SIZE = 640
TILE = catalogues.make_footprint(0, 0, SCENE_SIZE, SCENE_SIZE)
AOI = catalogues.make_footprint(40, 40, 420, 420)
DATE_OPTIONS = "--start", "2024-05-17", "--end", "2024-05-17"
REPROCESSED_PRODUCT = catalogues.make_product_name("20250101T000000")
# The first four ships are in AOI, and the fourth is under CLOUD.
SHIP_POSITIONS = [(90, 90), (250, 130), (330, 250), (90, 380), (560, 560)]
CLOUD = np.s_[170:210, 20:80]
PIXELS = make_optical_pixels((SCENE_SIZE, SCENE_SIZE), [(x, y, 24, 5, x) for x, y in SHIP_POSITIONS])
COMPARED_COLUMNS = ["lon", "lat", "score", "length_m", "width_m", "axis_deg"]


@pytest.fixture
def aoi_path(tmp_path):
    return catalogues.write_aoi(tmp_path / "area.geojson", AOI)


def make_fault_injector():
    """Return a `get_fault` that throttles, truncates and drops one of every seven requests for each path."""
    request_counts = collections.Counter()

    def get_fault(path):
        request_counts[path] += 1
        return {1: 429, 2: "cut", 4: "drop"}.get(request_counts[path] % 7)

    return get_fault


def make_padding_items(url):
    """Return items inside the query box and outside AOI, enough to fill the first page of results."""
    footprint = catalogues.make_footprint(500, 0, 640, 640)
    return [catalogues.make_radar_item(url, footprint, f"A{index}") for index in range(120)]


def read_detections(directory):
    detections = pd.read_parquet(directory / "detections.parquet", columns=[*COMPARED_COLUMNS, "acquired"])
    return detections.sort_values("lon", ignore_index=True)


def read_scene_ids(directory):
    return [row["scene"] for row in read_csv_rows(directory / "scenes.csv")]


def write_original_and_reprocessed(file_server):
    """Write two copies of one acquisition under `file_server`, and return their items.

    In AOI, the original shows three ships and the reprocessed copy four.
    """
    original_pixels = PIXELS.copy()
    original_pixels[60:120, 60:120] = PIXELS[:60, :60]
    for name, pixels in (("original", original_pixels), ("reprocessed", PIXELS)):
        catalogues.write_tile(file_server.directory / name, pixels)
    return (
        catalogues.make_earth_search_item(f"{file_server.url}/original", TILE),
        catalogues.make_earth_search_item(f"{file_server.url}/reprocessed", TILE, REPROCESSED_PRODUCT, sequence=1),
    )


@pytest.mark.parametrize(
    "make_item", [catalogues.make_earth_search_item, catalogues.make_planetary_computer_item, catalogues.make_cdse_item]
)
def test_search_gives_the_same_detections_as_local_files(tmp_path, cli, monkeypatch, aoi_path, make_item):
    is_cdse = make_item is catalogues.make_cdse_item
    tile_directory = tmp_path / "eodata" / catalogues.make_product_name()
    catalogues.write_tile(tile_directory, PIXELS, ".jp2" if is_cdse else ".tif", block=128, cloud=CLOUD)
    with FileServer(tmp_path, get_fault=make_fault_injector()) as file_server:
        monkeypatch.setenv("AWS_ENDPOINT_URL", file_server.url)
        bucket_url = "s3://eodata" if is_cdse else f"{file_server.url}/eodata"
        items = [*make_padding_items(file_server.url), make_item(f"{bucket_url}/{tile_directory.name}", TILE)]
        with catalogues.serve_stac_api(file_server, items) as url:
            status, output = cli("scan", "--stac", url, "--aoi", aoi_path, *DATE_OPTIONS, "--out", tmp_path / "remote")
    assert status == 0, output
    assert "1 scene of the area" in output
    assert "MB to read" in output
    page_queries = {body for path, body in file_server.received_requests if path.startswith("/search")}
    assert len(page_queries) == 2

    status, output = cli("scan", tile_directory, "--aoi", aoi_path, "--out", tmp_path / "local")
    assert status == 0, output
    local_detections = read_detections(tmp_path / "local")
    assert len(local_detections) == 3
    assert read_detections(tmp_path / "remote").equals(local_detections)


def test_radar_search_from_python_gives_the_same_detections_as_local_files(tmp_path, aoi_path):
    amplitude = render_radar_image(np.random.default_rng(0), SCENE_SIZE, SCENE_SIZE, SHIPS).astype(np.uint16)
    product_directory = tmp_path / catalogues.GRD_PRODUCT
    for polarisation, gain in (("vv", 6), ("vh", 2)):
        catalogues.write_band(product_directory / f"{polarisation}.tif", amplitude * gain, block=128)
    with FileServer(tmp_path, get_fault=make_fault_injector()) as file_server:
        item = catalogues.make_radar_item(f"{file_server.url}/{product_directory.name}", TILE)
        with catalogues.serve_stac_api(file_server, [item]) as url:
            remote_detections = shipscan.scan(stac=url, aoi=aoi_path, start=date(2024, 5, 17), max_cloud=10)
    local_detections = shipscan.scan(product_directory, aoi=aoi_path)
    assert len(local_detections) == len(SHIPS)
    assert remote_detections[COMPARED_COLUMNS].equals(local_detections[COMPARED_COLUMNS])


def test_reprocessed_copy_replaces_the_original_in_an_archive(tmp_path, cli, aoi_path):
    archive_options = "--aoi", aoi_path, "--add", "--out", tmp_path / "out"
    date_directory = tmp_path / "out/date=2024-05-17"
    with FileServer(tmp_path) as file_server:
        original, reprocessed = write_original_and_reprocessed(file_server)
        for items, expected_count in (([original], 3), ([original, reprocessed], 4)):
            with catalogues.serve_stac_api(file_server, items) as url:
                status, output = cli("scan", "--stac", url, *DATE_OPTIONS, *archive_options)
            assert status == 0, output
            assert read_scene_ids(date_directory) == [original["id"]]  # a scene keeps its name in an archive
            assert len(read_detections(date_directory)) == expected_count


def test_search_result_replaces_a_copy_that_was_archived_by_url(tmp_path, cli, aoi_path):
    archive_options = "--aoi", aoi_path, "--add", "--out", tmp_path / "out"
    with FileServer(tmp_path) as file_server:
        original, reprocessed = write_original_and_reprocessed(file_server)
        status, output = cli("scan", catalogues.write_json(tmp_path / "item.json", original), *archive_options)
        assert status == 0, output
        with catalogues.serve_stac_api(file_server, [original, reprocessed]) as url:
            status, output = cli("scan", "--stac", url, *DATE_OPTIONS, *archive_options)
    assert status == 0, output
    assert read_scene_ids(tmp_path / "out/date=2024-05-17") == [original["id"]]
    assert len(read_detections(tmp_path / "out/date=2024-05-17")) == 4


def test_empty_search_exits_with_status_2(tmp_path, cli, aoi_path):
    with FileServer(tmp_path) as file_server:
        item = catalogues.make_earth_search_item(file_server.url, TILE)
        with catalogues.serve_stac_api(file_server, [item]) as url:
            status, output = cli(
                "scan", "--stac", url, "--end", "2024-05-16", "--aoi", aoi_path, "--out", tmp_path / "out"
            )
    assert status == 2
    assert "no scene of the area" in output
    assert "Give images" not in output


def test_corrupt_copy_falls_back_to_the_original_until_it_is_repaired(tmp_path, aoi_path):
    options = {"aoi": aoi_path, "start": "2024-05-17", "end": "2024-05-17"}
    date_directory = tmp_path / "out/date=2024-05-17"
    with FileServer(tmp_path) as file_server:
        original, reprocessed = write_original_and_reprocessed(file_server)
        band_path = tmp_path / "reprocessed/B03.tif"
        content = band_path.read_bytes()
        with catalogues.serve_stac_api(file_server, [original, reprocessed]) as url:
            for size, scanned_count, detection_count in ((9000, 1, 3), (9000, 0, 3), (len(content), 1, 4)):
                band_path.write_bytes(content[:size])
                counts = shipscan.scan_new((), tmp_path / "out", stac=url, **options)
                assert (counts["failed"], counts["newly_scanned"]) == (0, scanned_count)
                assert len(read_scene_ids(date_directory)) == 1
                assert len(read_detections(date_directory)) == detection_count
