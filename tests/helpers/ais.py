"""A three-report AIS track, and functions that write and read it."""

from datetime import timedelta

import pyais
import pytest

from shipscan.synthetic.scenes import ACQUIRED
from shipscan_vessels.ais.options import AisOptions
from shipscan_vessels.ais.reports import SearchWindow, read_reports
from shipscan_vessels.ais.tracks import read_vessels

MMSI = 215000001
WINDOW = SearchWindow(ACQUIRED.timestamp(), 13.5, 34, 15, 35.5)
# (time, latitude): due north along 14.25°E at about 10.8 knots, passing 34.8°N at the acquisition time.
TRACK = [(ACQUIRED + timedelta(minutes=minutes), 34.8 + 0.003 * minutes) for minutes in (-6, -2, 4)]


def make_csv(header="MMSI,BaseDateTime,LAT,LON,SOG,COG", time_format="%Y-%m-%dT%H:%M:%S"):
    return header + "\n" + "".join(f"{MMSI},{time:{time_format}},{lat:.4f},14.25,10.8,0.0\n" for time, lat in TRACK)


def encode_nmea(time=ACQUIRED, template="\\c:{unix_time}*00\\{sentence}\n", **fields):
    sentences = pyais.encode_dict({"mmsi": MMSI, **fields}, sentence_type="VDM")
    unix_time = round(time.timestamp())
    return "".join(template.format(unix_time=unix_time, time=time, sentence=sentence) for sentence in sentences)


def make_nmea_log(template="\\c:{unix_time}*00\\{sentence}\n"):
    return "".join(encode_nmea(time, template, type=1, lon=14.25, lat=lat, speed=10.8, course=0) for time, lat in TRACK)


def _write_content(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())


def load_vessels(path, content=None, **options):
    """Write `content`, if given, to `path`, and return the vessels of `WINDOW`."""
    if content is not None:
        _write_content(path, content)
    [vessels] = read_vessels([WINDOW], AisOptions(ais=[path], **options))
    return vessels


def load_reports(path, content, window=WINDOW):
    """Write `content` to `path`, and return the reports of `window` and the drop counts."""
    _write_content(path, content)
    return read_reports([window], AisOptions(ais=[path]))


def assert_matches_track(vessels):
    """Assert that `vessels` contains only the vessel of `TRACK`, at its position at the acquisition time."""
    assert vessels.mmsi.tolist() == [MMSI]
    assert (vessels.lon[0], vessels.lat[0]) == pytest.approx((14.25, 34.8), abs=2e-5)
