"""The README's first command, run as written against a mock of its catalogue on loopback."""

import re
import shlex
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from shipscan_scenes.stac.catalogues import CATALOGUES
from tests.helpers import catalogues
from tests.helpers.fixtures import make_optical_pixels
from tests.helpers.json_server import serve_json
from tests.helpers.servers import FileServer

README_PATH = Path(__file__).parents[3] / "README.md"
SCENE_SIZE = 320
ACQUIRED = "2024-06-03T09:18:30Z"
MMSI = 215000001
SHIP_WITH_AIS, SHIP_WITHOUT_AIS, SHIP_OUTSIDE_AOI = (70, 70), (170, 130), (285, 285)


def read_first_command():
    """Return the arguments of the first line of the README that starts with `shipscan`."""
    return shlex.split(re.search(r"(?m)^shipscan (.*)$", README_PATH.read_text("utf-8"))[1])


def locate_pixel(x, y):
    return catalogues.make_footprint(x - 1, y - 1, x + 1, y + 1).centroid.coords[0]


def write_ais(path, lon, lat):
    path.parent.mkdir()
    rows = [f"{MMSI},2024-06-03T09:{minute}:00,{lat},{lon},0.0,0.0" for minute in (16, 21)]
    path.write_text("\n".join(["MMSI,BaseDateTime,LAT,LON,SOG,COG", *rows]))


def test_first_readme_command_searches_scans_and_matches_ais(tmp_path, cli, monkeypatch):
    arguments = read_first_command()
    assert arguments[:3] == ["scan", "--stac", "earth-search"]
    monkeypatch.chdir(tmp_path)
    ships = [(x, y, 24, 5, 0.6) for x, y in (SHIP_WITH_AIS, SHIP_WITHOUT_AIS, SHIP_OUTSIDE_AOI)]
    catalogues.write_tile(tmp_path / "remote/tile", make_optical_pixels((SCENE_SIZE, SCENE_SIZE), ships), block=128)
    catalogues.write_aoi(tmp_path / "area.geojson", catalogues.make_footprint(20, 20, 230, 230))
    write_ais(tmp_path / "ais/reports.csv", *locate_pixel(*SHIP_WITH_AIS))
    queries = []

    def get_search_response(path, query):
        queries.append(query)
        return {"type": "FeatureCollection", "features": [item] if item["collection"] in query["collections"] else []}

    with FileServer(tmp_path / "remote") as file_server, serve_json(get_search_response) as api_url:
        footprint = catalogues.make_footprint(0, 0, SCENE_SIZE, SCENE_SIZE)
        item = catalogues.make_earth_search_item(f"{file_server.url}/tile", footprint)
        item["properties"]["datetime"] = ACQUIRED
        monkeypatch.setitem(CATALOGUES, "earth-search", CATALOGUES["earth-search"]._replace(url=api_url))
        monkeypatch.setenv("AWS_ENDPOINT_URL", file_server.url)  # the item also lists s3:// assets
        status, output = cli(*arguments)

    assert status == 0, output
    assert "1 scene of the area" in output
    assert {query["datetime"] for query in queries} == {"2024-06-01T00:00:00Z/2024-06-07T23:59:59.999999Z"}
    detections = pd.read_parquet(tmp_path / "watch/detections.parquet").sort_values("lon")
    expected_positions = np.array([locate_pixel(*SHIP_WITH_AIS), locate_pixel(*SHIP_WITHOUT_AIS)])
    assert detections[["lon", "lat"]].to_numpy() == pytest.approx(expected_positions, abs=3e-4)  # about 30 m
    assert detections["ais_status"].tolist() == ["matched", "unmatched"]
    assert detections["mmsi"].dropna().tolist() == [MMSI]
    assert item["id"] in (tmp_path / "watch/report.html").read_text("utf-8")
