"""Each vessel is alerted once, and neither a failure nor a gap in the observations is silent."""

import json
import logging
import os
import shutil
import signal
import time
from unittest.mock import Mock

import numpy as np
import pytest

import shipscan
from infra.errors import InputError
from shipscan.options import ScanOptions
from shipscan.scanning import driver
from shipscan.synthetic import scenes
from shipscan_scenes.discovery.scenes import find_scenes
from shipscan_scenes.stac import search
from tests.helpers.fixtures import read_csv_rows, serve_alert_receiver
from tests.helpers.watches import WHOLE, Watch

TIME = "2024-05-06T05:12:00"


@pytest.fixture
def watch(tmp_path):
    return Watch(tmp_path)


@pytest.fixture
def receiver(monkeypatch):
    with serve_alert_receiver() as receiver:
        monkeypatch.setenv("SHIPSCAN_NOTIFY", receiver.url)
        yield receiver


def test_each_receiver_gets_each_vessel_once_without_position(watch, caplog):
    caplog.set_level(logging.DEBUG)
    watch.write_scene("a.tif", TIME)
    watch.write_ais(TIME, [1])
    with serve_alert_receiver() as first, serve_alert_receiver() as second:
        options = {"notify": [first.url, second.url], "notify_ais": "unmatched", "ais": watch.ais}
        second.is_down = True
        assert watch.add(**options)["undelivered_alerts"] == 1
        watch.add(min_score=0.3, rescan=True)  # which gives new ids
        second.is_down = False
        for _ in range(2):
            watch.add(**options)
    assert first.messages == second.messages == ["2 new vessels on 2024-05-06: 2 with no AIS match."]
    assert "secret" not in caplog.text
    assert b"secret-token" not in watch.read_all_bytes()


def test_plain_scan_reports_earlier_failures_and_positions_on_request(watch, receiver):
    path = watch.write_scene("a.tif", "2024-05-01T05:12:00", ships=[0])
    receiver.is_down = True
    with pytest.raises(InputError):
        watch.scan(model=watch.directory / "missing")
    watch.scan()
    receiver.is_down = False
    path.unlink()
    watch.write_scene("b.tif", TIME)
    detections = watch.scan(notify_min_length=550, notify_positions=True, replace=True)
    watch.scan(notify_min_length=550, min_score=0.3, replace=True)
    [message] = receiver.messages
    longest = detections.loc[detections["length_m"].idxmax()]
    assert message.startswith("1 new vessel on")
    for expected in (f"{longest.lat:.5f}, {longest.lon:.5f}", "1 vessel of an earlier run", "UTC failed"):
        assert expected in message
    [state] = json.loads((watch.out / "parts/_alerts").read_text()).values()
    assert longest["id"] in state["sent"]
    assert not any("." in key for key in state["sent"])


def test_vessel_is_not_repeated_after_killed_rescan_changed_filter_or_lost_record(watch, receiver, monkeypatch):
    watch.write_scene("a.tif", TIME)
    watch.add()
    with monkeypatch.context() as patch:
        patch.setattr("shipscan.scanning.api.send_alerts", Mock(side_effect=KeyboardInterrupt))
        with pytest.raises(KeyboardInterrupt):
            watch.add(rescan=True, min_score=0.3)
    watch.add(rescan=True, min_length=550)
    assert len(watch.read_detections()) == 1
    (watch.out / "parts/_alerts").unlink()
    watch.add(rescan=True, min_length=10)
    assert len(watch.read_detections()) == 3
    assert receiver.messages == ["3 new vessels on 2024-05-06."]


def test_motionless_boat_is_alerted_on_every_date(watch, receiver):
    for day in range(1, 5):
        watch.write_scene(f"{day}.tif", f"2024-05-0{day}T05:12:00", ships=[0], seed=day)
        watch.add()
    assert receiver.messages == [f"1 new vessel on 2024-05-0{day}." for day in range(1, 5)]


def test_undelivered_alert_gives_exit_status_1(watch, receiver, cli):
    watch.write_scene("a.tif", TIME)
    receiver.is_down = True
    status, output = cli(*watch.get_command("--add"))
    assert status == 1
    assert "could not be sent" in output


def test_sigterm_is_reported(watch, receiver, monkeypatch):
    watch.write_scene("a.tif", TIME)
    monkeypatch.setattr(driver, "scan_sources", lambda *_, **__: os.kill(os.getpid(), signal.SIGTERM) or time.sleep(5))
    previous_handler = signal.getsignal(signal.SIGTERM)
    with pytest.raises(SystemExit, match="143"):
        watch.add()
    [message] = receiver.messages
    assert "UTC failed" in message
    assert signal.getsignal(signal.SIGTERM) == previous_handler


def test_scene_without_data_is_not_reported_as_zero_vessels(watch, receiver, cli):
    scenes.write_geotiff(watch.inbox / "a.tif", np.zeros((320, 340), np.uint8), scenes.make_transform(), nodata=0)
    output = cli(*watch.get_command())[1]
    assert "Nothing was observed" in output
    assert "0 vessels" not in output
    assert [row["detections"] for row in read_csv_rows(watch.out / "scenes.csv")] == [""]
    [message] = receiver.messages
    assert message.startswith("Nothing was observed")


@pytest.mark.parametrize(
    ("bounds", "expected_share"), [(WHOLE, "100%"), ((0, 0, 680, 320), "50%"), ((0, 0, 20_000, 20_000), "under 1%")]
)
def test_run_states_observed_share_of_area(watch, receiver, cli, bounds, expected_share):
    watch.write_scene("a.tif", TIME, ships=[])
    output = cli(*watch.get_command("--add", "--aoi", watch.write_aoi(bounds)))[1]
    assert f"Observed 10.9 km² in 1 of 1 scenes: {expected_share} of the" in output
    assert len(receiver.messages) == (expected_share == "under 1%")


def test_empty_or_stale_input_is_alerted_once_until_it_recovers(watch, receiver, monkeypatch):
    for _ in range(2):
        watch.add()
    watch.write_scene("a.tif", TIME, ships=[])
    for _ in range(2):
        watch.add()
    next_month = time.time() + 30 * 24 * 3600
    monkeypatch.setattr(driver, "time", type("Clock", (), {"time": lambda: next_month}))
    watch.add()
    no_scene, no_new_scene = receiver.messages
    assert "no scene was found" in no_scene
    assert "over 7 days" in no_new_scene


def test_missing_ais_does_not_silence_unmatched_filter(watch, receiver):
    watch.write_scene("a.tif", TIME)
    for _ in range(2):
        watch.add(ais=watch.ais, notify_ais="unmatched")
    watch.write_ais(TIME, [1])
    watch.add(ais=watch.ais, notify_ais="unmatched")
    without_ais, with_ais = receiver.messages
    assert "could not be checked against AIS" in without_ais
    assert with_ais == "2 new vessels on 2024-05-06: 2 with no AIS match."


def test_search_resumes_after_outage_and_after_failed_scene(watch, monkeypatch):
    def search_catalogue(stac, collections, aoi, period, max_cloud):
        return [source for source in find_scenes([watch.inbox]) if period.start.day <= int(source.id) <= period.end.day]

    def run_on(day):
        options = {"stac": "earth-search", "aoi": watch.write_aoi(WHOLE), "days": 2, "end": f"2024-05-{day:02}"}
        counts = shipscan.scan_new([], watch.out, model="sar", workers=1, **options)
        return counts["found"], counts["newly_scanned"], counts["failed"]

    monkeypatch.setattr(search, "search_catalogue", search_catalogue)
    paths = {day: watch.write_scene(f"{day}.tif", f"2024-05-{day:02}T10:00:00", seed=day) for day in (2, 5, 9)}
    shutil.move(paths[9], watch.directory / "complete.tif")
    paths[9].write_text("an incomplete upload")
    assert run_on(2) == (1, 1, 0)
    assert run_on(12) == (3, 1, 1)
    shutil.move(watch.directory / "complete.tif", paths[9])
    assert run_on(20) == (3, 1, 0)
    assert run_on(21) == (0, 0, 0)


def test_receiver_url_is_not_in_errors_or_flow_parameters(tmp_path):
    with pytest.raises(InputError, match="Receiver 1") as error:
        shipscan.scan(tmp_path, notify="nothing://secret-token")
    options = ScanOptions.from_keywords(notify="json://127.0.0.1/secret-token", notify_fixed=True)
    assert "secret" not in f"{error.value} {options!r}"
    assert options.to_keywords() == {"notify_fixed": True}
