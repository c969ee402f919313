"""An output directory and the console hold no credential, no local path and nothing from outside the area."""

import logging

import cv2
import numpy as np
import pyarrow.parquet as pq
import pytest

from infra.errors import InputError, format_error
from shipscan.store import files
from tests.helpers.fixtures import read_csv_rows
from tests.helpers.servers import FileServer
from tests.helpers.watches import POSITIONS, WEST, Watch

TIME = "2024-05-17T10:00:00"


@pytest.fixture
def watch(tmp_path):
    watch = Watch(tmp_path)
    watch.write_scene("a.tif", TIME)
    return watch


def read_all_content(watch):
    """Return the bytes of all files, and the decompressed values of those that are Parquet."""
    paths = [path for path in watch.out.rglob("*") if path.is_file() and path.read_bytes().startswith(b"PAR1")]
    return watch.read_all_bytes() + str([pq.ParquetFile(path).read().to_pylist() for path in paths]).encode()


@pytest.mark.parametrize(("option", "name"), [("--ais", "ais.csv"), ("--aoi", "area.geojson"), ("--exclude", "x.csv")])
def test_url_credentials_are_neither_printed_nor_stored(watch, cli, option, name):
    with FileServer(watch.ais) as server:
        url = f"{server.url.replace('://', '://user:secret-password@')}/{name}?token=secret-token"
        status, output = cli(*watch.get_command("--add", option, url))
    assert status in (1, 2)
    assert name in output
    assert "secret" not in output
    assert b"secret-" not in read_all_content(watch)


@pytest.mark.parametrize("url", ["https://user:p@secret@host/a.csv?secret", "https://host/a.csv?sig=secret&se=1"])
def test_errors_and_log_records_are_redacted(url, caplog, monkeypatch):
    log = logging.getLogger("shipscan")
    monkeypatch.setattr(log, "handlers", [caplog.handler])
    log.warning("Cannot read %s today", url)
    messages = caplog.messages[0], str(InputError(f"Cannot read {url} today")), format_error(OSError(f"{url} today"))
    for message in messages:
        assert message.endswith(" https://host/a.csv today")


@pytest.mark.parametrize("add", [False, True])
def test_output_directory_has_no_local_path(watch, add):
    (watch.inbox / "damaged.tif").write_text("not an image")
    watch.write_ais(TIME, [0])
    (watch.ais / "damaged.csv").write_text("<html>Not found</html>")
    watch.scan(add=add, ais=watch.ais, aoi=watch.write_aoi(WEST))
    content = read_all_content(watch)
    assert b"damaged.tif" in content
    assert watch.directory.name.encode() not in content


def test_archive_has_no_ais_vessel_or_pixel_from_outside_area(watch):
    watch.write_ais(TIME, [1])
    watch.add(ais=watch.ais, aoi=watch.write_aoi(WEST))
    assert list(watch.read_detections()["ais_status"]) == ["unmatched", "unmatched"]
    content = read_all_content(watch)
    for value in ("SHIP1", "999000002", f"{POSITIONS[1, 0]:.7f}"[:-3]):
        assert value.encode() not in content
    [result] = files.iter_scene_results(str(watch.out))
    overview = cv2.imdecode(np.frombuffer(result.overview, np.uint8), cv2.IMREAD_GRAYSCALE)
    assert overview[:, :200].mean() > 10
    assert overview[:, 256:].max() == 0


def test_excluded_ais_vessel_is_not_listed_as_undetected(watch):
    watch.write_ais(TIME, [0, 1])
    (watch.directory / "known.csv").write_text("lon,lat\n{},{}\n".format(*POSITIONS[1]))
    detections = watch.scan(ais=watch.ais, exclude=watch.directory / "known.csv")
    assert list(detections["mmsi"].dropna()) == [999000001]
    assert read_csv_rows(watch.out / "undetected.csv") == []
