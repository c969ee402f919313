"""Scans of several dates with AIS, as a user runs them. The scenes are generated."""

import os
import shutil
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.helpers import catalogues
from tests.helpers.fixtures import find_free_port, make_optical_pixels, read_csv_rows, serve_alert_receiver
from tests.helpers.servers import FileServer, run_server, wait_until
from tests.helpers.watches import POSITIONS, Watch

PLATFORM, TANKER, UNIDENTIFIED = range(3)
FIRST, SECOND, THIRD = "2024-04-01", "2024-05-06", "2024-05-11"
SHIPS_BY_DATE = {FIRST: [PLATFORM], SECOND: [PLATFORM, TANKER, UNIDENTIFIED], THIRD: [PLATFORM, TANKER]}


@pytest.fixture
def watch(tmp_path):
    return Watch(tmp_path)


def write_scene(watch, date):
    return watch.write_scene(f"sea_{date}.tif", f"{date}T05:12:00", SHIPS_BY_DATE[date], seed=int(date[-2:]))


def write_ais(watch, date, name=None):
    """Report the tanker, and a trawler that is not in the image."""
    lon, lat = POSITIONS[TANKER]
    (watch.ais / (name or f"{date}.csv")).write_text(
        "MMSI,BaseDateTime,LAT,LON,SOG,VesselName,IMO,VesselType,Length\n"
        f"215000001,{date}T05:12:10,{lat},{lon},0,=<b>TEST,IMO9074729,80.0,100\n"
        f"247000002,{date}T05:12:10,{lat - 0.015},{lon},0,TRAWLER,,30,20\n"
    )


def read_csv_files(directory):
    return {path.relative_to(directory): path.read_text() for path in directory.rglob("*.csv")}


def test_plain_scan_lists_identities_fixed_objects_and_changes(watch, cli):
    for date in SHIPS_BY_DATE:
        write_scene(watch, date)
    write_ais(watch, SECOND)
    (watch.ais / "broken.csv").write_text("<html>Not found</html>")
    status, output = cli(*watch.get_command("--ais", watch.ais, "--format", "csv,gpkg,kml"))
    assert status == 1
    assert "broken.csv" in output
    assert "3 vessels in 3 scenes; 3 fixed" in output

    detections = read_csv_rows(watch.out / "detections.csv")
    [tanker] = [row for row in detections if row["mmsi"]]
    identity = [tanker[key] for key in ("ship_name", "ship_type", "imo", "flag", "length_mismatch", "first_seen")]
    assert identity == ["'=<b>TEST", "tanker", "9074729", "Malta", "True", SECOND]
    assert "&amp;lt;b&amp;gt;TEST" in (watch.out / "detections.kml").read_text()
    [trawler] = read_csv_rows(watch.out / "undetected.csv")
    assert (trawler["ship_name"], trawler["ship_type"], trawler["flag"]) == ("TRAWLER", "fishing", "Italy")

    changes = read_csv_rows(watch.out / "changes.csv")
    expected_changes = {(SECOND, "arrived"): 2, (THIRD, "left"): 1, (THIRD, "still_there"): 1}
    assert Counter((row["date"], row["change"]) for row in changes) == expected_changes
    changes_by_id = {row["id"]: row["change"] for row in changes if row["change"] != "left"}
    assert {row["id"]: row["change"] for row in detections if row["change"]} == changes_by_id

    [platform] = read_csv_rows(watch.out / "fixed_objects.csv")
    assert (float(platform["lon"]), float(platform["lat"])) == pytest.approx(POSITIONS[PLATFORM], abs=3e-4)
    assert (
        "3 vessels in 3 scenes; 1 matched" in cli(*watch.get_command("--exclude", watch.out / "fixed_objects.csv"))[1]
    )
    assert read_csv_rows(watch.out / "fixed_objects.csv") == [platform]
    status, output = cli(*watch.get_command("--ais", watch.ais / "broken.csv"))
    assert status == 2
    assert "broken.csv" in output


def test_archive_is_independent_of_input_order_and_input_removal(watch):
    for date in SHIPS_BY_DATE:
        write_scene(watch, date)
        write_ais(watch, date)
    assert watch.add(ais=watch.ais)["dates_written"] == 3
    expected_files = read_csv_files(watch.out)
    assert len(read_csv_rows(watch.out / "fixed_objects.csv")) == 1
    shutil.rmtree(watch.out)
    for path in (*watch.inbox.iterdir(), *watch.ais.iterdir()):
        path.unlink()
    for date in (THIRD, FIRST, SECOND):
        path = write_scene(watch, date)
        (watch.ais / "latest.csv").write_bytes(b"\0" * 100)
        assert watch.add(ais=watch.ais)["unreadable_ais"] == 1
        assert "latest.csv" in read_csv_rows(watch.out / "failed.csv")[0]["reason"]
        path.unlink()
        write_ais(watch, date, "latest.csv")
        counts = watch.add(ais=watch.ais)
        assert (counts["unreadable_ais"], counts["dates_written"]) == (0, 1 + (date == SECOND))
    (watch.ais / "latest.csv").unlink()
    assert watch.add(ais=watch.ais)["dates_written"] == 0
    assert read_csv_files(watch.out) == expected_files


def test_plain_scan_keeps_ais_results_when_it_becomes_archive(watch):
    write_scene(watch, SECOND)
    write_ais(watch, SECOND)
    watch.scan(ais=watch.ais)
    names = "undetected.csv", "scenes.csv", "changes.csv"
    expected_rows = [read_csv_rows(watch.out / name) for name in names]
    for formats in ([], ["csv"]):
        watch.add(format=formats)
        assert [read_csv_rows(watch.out / f"date={SECOND}" / name) for name in names] == expected_rows


@pytest.mark.cluster
def test_flow_parameters_store_no_receiver():
    from flows.scheduled import nightly_scan

    stored = nightly_scan.serialize_parameters({"out": "a", "options": {"notify": ["json://127.0.0.1/secret"]}})
    assert stored == {"out": "a", "options": {"notify": "(not stored)"}}


@pytest.mark.cluster
def test_served_watch_sends_nightly_alert(tmp_path, cli, monkeypatch):
    tile, footprint = tmp_path / catalogues.make_product_name(), catalogues.make_footprint(0, 0, 240, 240)
    catalogues.write_tile(tile, make_optical_pixels())
    area, port = catalogues.write_aoi(tmp_path / "area.geojson", footprint), find_free_port()
    monkeypatch.setenv("PREFECT_HOME", str(tmp_path / "prefect"))
    with FileServer(tmp_path) as file_server, serve_alert_receiver() as receiver:
        item = catalogues.make_earth_search_item(f"{file_server.url}/{tile.name}", footprint)
        with catalogues.serve_stac_api(file_server, [item]) as url:
            arguments = "--stac", url, "--aoi", area, "--start", "2024-05-17", "--out", tmp_path / "watch"
            command = Path(sys.executable).parent / "shipscan", "serve", "--cron", "* * * * *", "--port", port
            with run_server([*command, *arguments, "--notify", receiver.url], port):
                wait_until(lambda: receiver.messages and (tmp_path / "watch/parts/_alerts").exists(), 400)
            assert cli("scan", *arguments, "--add", "--notify", receiver.url)[0] == 0
    assert receiver.messages == ["1 new vessel on 2024-05-17."]
    assert (tmp_path / "prefect/prefect.db").exists()
    directories = tmp_path, Path(os.environ["SHIPSCAN_HOME"], "mlflow")
    paths = [path for directory in directories for path in directory.rglob("*")]
    assert not [path for path in paths if path.is_file() and b"secret-token" in path.read_bytes()]
