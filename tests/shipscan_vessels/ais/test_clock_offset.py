"""A detection is not reported as `unmatched` because the AIS files have another clock, period or area."""

from datetime import timedelta

import numpy as np
import pytest

from shipscan.synthetic.scenes import ACQUIRED
from shipscan_vessels.ais.tracks import KNOT_M_S, apply_offsets
from tests.helpers.watches import POSITIONS, Watch


@pytest.fixture
def watch(tmp_path):
    watch = Watch(tmp_path)
    watch.write_scene("a.tif", f"{ACQUIRED:%FT%T}")
    return watch


def write_tracks(watch, offset_h=0, ships=(0, 1, 2), shift_deg=0):
    """Write `ships` heading north at 10 knots, and one anchored vessel, for three hours around the acquisition."""
    rows = ["mmsi,time,lon,lat,sog,cog"]
    for seconds in range(-10_830, 10_800, 300):
        time = f"{ACQUIRED + timedelta(hours=offset_h, seconds=seconds):%FT%T}"
        positions = apply_offsets(POSITIONS + shift_deg, np.full(3, 10 * KNOT_M_S * seconds))
        rows += [f"{215000001 + ship},{time},{positions[ship, 0]},{positions[ship, 1]},10,0" for ship in ships]
        rows.append(f"215000009,{time},{POSITIONS[0, 0] + shift_deg - 0.03},{POSITIONS[0, 1] + shift_deg},0,0")
    (watch.ais / "tracks.csv").write_text("\n".join(rows))


@pytest.mark.parametrize("offset_h", [1, -5.5])
def test_clock_offset_is_named_and_corrected_by_its_option(watch, caplog, offset_h):
    write_tracks(watch, offset_h)
    remedy = f"--ais-clock-offset={offset_h}"
    for _ in range(2):
        caplog.clear()
        detections = watch.scan(ais=watch.ais)
        assert list(detections["ais_status"]) == ["no_coverage"] * 3
        assert remedy in detections.attrs["scenes"][0]["ais"]
        assert remedy in caplog.text
    detections = watch.scan(ais=watch.ais, ais_clock_offset=offset_h)
    assert sorted(detections["mmsi"]) == [215000001, 215000002, 215000003]
    assert detections.attrs["scenes"][0]["ais"].startswith("3 matched")


def test_one_coincidence_at_another_time_leaves_detections_unmatched(watch):
    write_tracks(watch, offset_h=1, ships=[0])
    assert list(watch.scan(ais=watch.ais)["ais_status"]) == ["unmatched"] * 3


def test_both_ranges_are_logged_if_ais_misses_the_scenes(watch, caplog):
    write_tracks(watch, offset_h=72, shift_deg=10)
    assert list(watch.scan(ais=watch.ais)["ais_status"]) == ["no_coverage"] * 3
    ais_range, scene_range = caplog.text.split("The AIS files cover ")[1].split("The scenes")
    assert ais_range.startswith("2024-05-20")
    assert "longitude 24." in ais_range
    assert "cover 2024-05-17" in scene_range
    assert "latitude 34." in scene_range
