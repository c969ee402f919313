"""AIS files in the formats that vendors, receivers and spreadsheets export."""

import csv
import io
import json
from collections import Counter
from datetime import UTC, datetime, timedelta, timezone

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from infra.errors import InputError
from infra.io.tables import Header
from shipscan.synthetic.scenes import ACQUIRED
from shipscan_vessels.ais.options import AisOptions
from shipscan_vessels.ais.readers import delimited
from tests.helpers.ais import (
    MMSI,
    TRACK,
    WINDOW,
    assert_matches_track,
    encode_nmea,
    load_reports,
    load_vessels,
    make_csv,
    make_nmea_log,
)

ACQUIRED_TEXT = f"{ACQUIRED:%Y-%m-%dT%H:%M:%S}"
STATIC_HEADER = "MMSI,time,lat,lon,name,length\n"


def make_aisstream_message(message_type, time, **fields):
    metadata = {"MMSI": MMSI, "latitude": 34.1, "longitude": 14.1, "time_utc": f"{time:%F %T}.000000001 +0000 UTC"}
    return {"Message": {message_type: {"UserID": MMSI, **fields}}, "MessageType": message_type, "MetaData": metadata}


def make_xml(row_template):
    rows = "".join(row_template.format(mmsi=MMSI, time=time, lat=lat) for time, lat in TRACK)
    return f'<?xml version="1.0"?>\n<VESSELS RECORDS="3">{rows}</VESSELS>'


AIS_CATCHER_LINE = '{{"class":"AIS","rxtime":"{time:%Y%m%d%H%M%S}","nmea":["{sentence}"],"type":1}}\n'
AISSTREAM_MESSAGES = [
    make_aisstream_message("PositionReport", t, Latitude=y, Longitude=14.25, Sog=10.8, Cog=0, Timestamp=0)
    for t, y in TRACK
]
FLAT_RECORDS = [
    {"mmsi": MMSI, "msgtime": f"{t}", "latitude": y, "longitude": 14.25, "speedOverGround": 10.8} for t, y in TRACK
]
FEATURES = [
    {
        "type": "Feature",
        "geometry": {"type": "Point", "coordinates": [14.25, y]},
        "properties": {"mmsi": MMSI, "timestamp": 0, "timestampExternal": int(t.timestamp() * 1000)},
    }
    for t, y in TRACK
]
EXPORTS = {
    "TSTAMP in GMT": make_csv("MMSI,TSTAMP,LATITUDE,LONGITUDE,SOG,COG", "%F %T GMT"),
    "ts_pos_utc": make_csv("mmsi,ts_insert_utc,ts_pos_utc,latitude,longitude,sog,cog", "20300101000000,%Y%m%d%H%M%S"),
    "second of the minute": make_csv("MMSI,Timestamp,received,lat,lon,Sog,Cog", "%S,%F %T.000000001 +0000 UTC"),
    "an unknown header": make_csv("MMSI,ETA,Gesehen,lat,lon,sog,cog", "2030-01-01 00:00,%d.%m.%Y %T"),
    "named offset": make_csv(time_format="%F 07:%M:%S +0200 CEST"),
    "tenths of a knot": make_csv("ssvid,timestamp,lat,lon,speed,course", "%F %T UTC").replace("10.8", "108"),
    "km/h": make_csv("MMSI,time,lat,lon,Speed (km/h),course").replace("10.8", "20"),
    "hemispheres": make_csv().replace("14.25", "14°15'E"),
    "short rows": make_csv("MMSI,time,lat,lon,sog,cog,name"),
    "grouped digits": make_csv().replace(str(MMSI), '"215,000,001"'),
    "AISHub's raw units": "MMSI,TIME,LONGITUDE,LATITUDE,COG,SOG,NAVSTAT\n"
    + "".join(f"{MMSI},{t.timestamp():.0f},8550000,{y * 600000:.0f},0,108,0\n" for t, y in TRACK),
    "AISHub's raw CSV": "MMSI,TSTAMP,LATITUDE,LONGITUDE,COG,SOG,NAVSTAT\n"
    + "".join(f"{MMSI},{t.timestamp():.0f},{y * 600000:.0f},8550000,0,108,0\n" for t, y in TRACK),
    "AISHub's XML": make_xml(
        '<vessel MMSI="{mmsi}" TIME="{time:%F %T} GMT" LONGITUDE="14.25" LATITUDE="{lat}" SOG="10.8" NAVSTAT="0"/>'
    ),
    "XML elements": make_xml("<row><mmsi>{mmsi}</mmsi><time>{time}</time><lon>14.25</lon><lat>{lat}</lat></row>"),
    "Global Fishing Watch's track": "lon,lat,course,timestamp,speed,depth,seg_id\n"
    + "".join(f"14.25,{y},0,{t:%FT%T}.000Z,10.8,-90,{MMSI}-2024-01-02T03:04:05.000000Z-1\n" for t, y in TRACK),
    "AIS-catcher, undecoded": make_nmea_log(AIS_CATCHER_LINE),
    "AIS-catcher after a local time": make_nmea_log("{time:%F 07:%M:%S} " + AIS_CATCHER_LINE),
    "JSON after its only time": make_nmea_log('{time:%F %T} {{"nmea":["{sentence}"]}}\n'),
    "Gatehouse": make_nmea_log("$PGHP,1,{time:%Y,%-m,%-d,%-H,%-M,%-S},0,215,,2150001,1,00*00\r\n{sentence}\r\n"),
    "two-digit year first": make_csv(time_format="%y-%m-%d %T"),
    "two-digit year first, with slashes": make_csv(time_format="%y/%m/%d %T"),
    "two-digit year last": make_csv(time_format="%d-%m-%y %T"),
    "JSON lines": "\n".join(map(json.dumps, AISSTREAM_MESSAGES)),
    "JSON lines, a comma after the last": "\n".join(map(json.dumps, AISSTREAM_MESSAGES)) + ",",
    "JSON lines, metadata first": "\n".join(
        json.dumps(dict(reversed(message.items()))) for message in AISSTREAM_MESSAGES
    ),
    "flattened JSON": pd.json_normalize(AISSTREAM_MESSAGES).to_csv(),
    "JSON list": json.dumps([{"ERROR": False}, FLAT_RECORDS], indent=2),
    "positions under their vessel": json.dumps(
        {"mmsi": MMSI, "positions": [{**row, "mmsi": None} for row in FLAT_RECORDS]}
    ),
    "GeoJSON": json.dumps({"type": "FeatureCollection", "features": FEATURES}),
    "a station that looks like a time": make_nmea_log("\\s:1500000000,r:1600000000,c:{unix_time}000*00\\{sentence}\n"),
    "a time after the station": make_nmea_log("{sentence},r1003669945,{unix_time}\r\n"),
    "a written time": make_nmea_log("{time:%d/%m/%Y %T} {sentence}\n"),
}


@pytest.mark.parametrize("name", EXPORTS)
def test_exports_give_the_same_vessel_and_speed(tmp_path, name):
    vessels = load_vessels(tmp_path / "export", EXPORTS[name])
    assert_matches_track(vessels)
    assert vessels.speed_kn[0] == pytest.approx(10.8, abs=0.1)


@pytest.mark.parametrize(
    ("header", "speeds", "knots"),
    [
        ("mmsi,time,lat,lon,speed,ship_id,status", [12], 1.2),
        ("mmsi,time,lat,lon,speed,x1,x2", [120], 12),
        ("mmsi,time,lat,lon,speed,x1,x2", [12], 12),
        ("mmsi,time,lat,lon,speed,ship_id,status", [12, 12], 12),
    ],
)
def test_integer_speeds_are_knots_without_evidence_of_tenths(tmp_path, header, speeds, knots):
    rows = [f"{MMSI},{t},{lat},14.25,{speed},1,0" for (t, lat), speed in zip(TRACK, speeds, strict=False)]
    assert set(load_reports(tmp_path / "a.csv", "\n".join([header, *rows]))[0].sog) == {knots}


@pytest.mark.parametrize("name", ['"BOB', 'BOB"', 'O"NEIL', '"BIG" BOB', "MV VDM", '"A, B"', '"TWO\nLINES"'])
def test_quotes_in_a_name_drop_no_report(tmp_path, name):
    rows = [f"{MMSI + i},{text},{ACQUIRED_TEXT},34.8,14.25\n" for i, text in enumerate([name, "TERN", name, "GULL"])]
    reports, drop_counts = load_reports(tmp_path / "a.csv", "MMSI,name,time,lat,lon\n" + "".join(rows))
    assert len(reports) == 4
    assert not +drop_counts
    assert {"TERN", "GULL"} < set(reports["name"])


def test_european_spreadsheet_export_keeps_every_report(tmp_path):
    text = make_csv("MMSI,Timestamp,Name,Latitude,Longitude,SOG,COG", "%d/%m/%Y %H:%M,SØ ØRN")
    reports, _ = load_reports(tmp_path / "a.csv", text.replace(",", ";").replace(".", ",").encode("cp1252"))
    assert reports["name"].tolist() == ["SØ ØRN"] * 3
    assert set(reports.time_slack_s) == {60}


NAMED_RECORDS = [record | {"name": "Tromsø"} for record in FLAT_RECORDS]
NAMED_EXPORTS = {
    "CSV": pd.DataFrame(NAMED_RECORDS).to_csv(index=False),
    "CSV with CR line endings": pd.DataFrame(NAMED_RECORDS).to_csv(index=False, lineterminator="\r"),
    "JSON": json.dumps(NAMED_RECORDS, ensure_ascii=False),
    "JSON Lines": "\n".join(json.dumps(record, ensure_ascii=False) for record in NAMED_RECORDS),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", NAMED_EXPORTS)
def test_non_ascii_name_is_decoded(tmp_path, name, encoding):
    vessels = load_vessels(tmp_path / "export", NAMED_EXPORTS[name].encode(encoding))
    assert_matches_track(vessels)
    assert vessels["name"][0] == "Tromsø"


def test_windows_1252_name_after_the_first_block_is_decoded(tmp_path):
    ascii_rows = f"{MMSI + 1},{ACQUIRED_TEXT},50,5,{'X' * 200},\n" * 12_000
    content = STATIC_HEADER + ascii_rows + f"{MMSI},{ACQUIRED_TEXT},34.8,14.25,Tromsø,\n"
    assert load_vessels(tmp_path / "a.csv", content.encode("cp1252"))["name"].tolist() == ["Tromsø"]


def test_nmea_log_with_a_windows_1252_station_name(tmp_path):
    content = make_nmea_log("\\s:Tromsø,c:{unix_time}*00\\{sentence}\n")
    assert_matches_track(load_vessels(tmp_path / "a.nmea", content.encode("cp1252")))


def test_unsupported_code_page_keeps_every_report(tmp_path):
    content = make_csv("MMSI,time,name,lat,lon,sog,cog", "%F %T,東京丸")
    assert_matches_track(load_vessels(tmp_path / "a.csv", content.encode("shift_jis")))


def test_truncated_last_row_is_malformed(tmp_path):
    reports, drop_counts = load_reports(tmp_path / "a.csv", make_csv() + f"{MMSI + 1},{ACQUIRED_TEXT},34.8,14.2")
    assert set(reports.mmsi) == {MMSI}
    assert +drop_counts == {"malformed": 1}


STATIC_MESSAGE = make_aisstream_message(
    "ShipStaticData", ACQUIRED, Name="TERN@@ ", Type=70, Dimension={"A": 30, "B": 12}
)


@pytest.mark.parametrize(
    "files",
    [
        {"a.csv": STATIC_HEADER + f"{MMSI},,,,TERN,42\n" + "".join(f"{MMSI},{t},{y},14.25,,0\n" for t, y in TRACK)},
        {"a.csv": make_csv(), "ships.csv": f"mmsi,shipname,to_bow,to_stern\n{MMSI},TERN,30,12\n"},
        {"a.csv": make_csv(), "b.nmea": encode_nmea(type=5, to_bow=30, to_stern=12, shipname="TERN")},
        {
            "a.json": "\n".join(map(json.dumps, [*AISSTREAM_MESSAGES * 400, STATIC_MESSAGE])),
            "manifest.json": '{"files": 1}',
        },
    ],
)
def test_static_rows_give_names_and_lengths(tmp_path, files):
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    vessels = load_vessels(tmp_path)
    assert_matches_track(vessels)
    assert (vessels["name"][0], vessels.length[0]) == ("TERN", 42)


def test_static_data_without_positions_is_rejected(tmp_path):
    (tmp_path / "a.csv").write_text(f"mmsi,name,east,north\n{MMSI},TERN,14.25,34.8\n")
    with pytest.raises(InputError, match="no column for lon or lat"):
        AisOptions(ais=[tmp_path]).check()


def test_long_range_not_available_values_become_nan(tmp_path):
    reports, _ = load_reports(tmp_path / "a.nmea", encode_nmea(type=27, lon=14.25, lat=34.8, speed=63, course=511))
    assert len(reports) == 1
    assert reports[["sog", "cog"]].isna().all(axis=None)


def test_beacons_and_gear_are_not_ships(tmp_path):
    non_vessels = {970010001: "", 972010001: "", 974010001: "", 979000001: "", 1001: "NET-07-85%", 1002: "BUOY 12"}
    ships = {MMSI: "NET PROFIT", MMSI + 1: "BUOY TENDER", MMSI + 2: "100% FUN", 982150001: "TENDER 2"}
    rows = "".join(f"{mmsi},{ACQUIRED_TEXT},34.8,14.25,{name},\n" for mmsi, name in (non_vessels | ships).items())
    reports, drop_counts = load_reports(tmp_path / "a.csv", STATIC_HEADER + rows)
    assert set(reports.mmsi) == set(ships)
    assert +drop_counts == {"distress beacon": 3, "not a vessel": 1, "fishing gear": 2}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (make_csv(time_format="%S"), "second of the minute"),
        (make_csv("MMSI,sent,stored,lat,lon,sog,cog", "%F %T,%F %T"), "'sent' or 'stored'"),
        (make_csv("MMSI,Time (CET),lat,lon,sog,cog"), "not in UTC"),
        (make_csv(time_format="%M past the hour"), "unreadable time: 3, such as '06 past"),
        (make_csv().replace(str(MMSI), "2.15E+08"), "nine digits"),
        (make_csv("seg_id,time,lat,lon,sog,cog"), "no MMSI column"),
        (make_csv(time_format="21-03-15 %T"), "two-digit years"),
        (make_csv("MMSI,Time Range,Lat,Lon,Hours,Flag"), "per grid cell"),
        (EXPORTS["AISHub's XML"][:-9], "not valid XML"),
        (json.dumps(FLAT_RECORDS)[:-9], "not valid JSON"),
    ],
)
def test_unreadable_file_error_names_the_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        load_vessels(tmp_path / "a.csv", content)


@settings(max_examples=25)
@given(
    st.datetimes(datetime(2010, 1, 1), datetime(2040, 1, 1)),
    st.sampled_from(["%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d-%b-%Y", "%a, %d %b %Y"]),
    st.sampled_from([" %H:%M:%S", " %I:%M:%S %p", " %H:%M:%S.000", " %H:%M:%S,0"]),
    st.sampled_from(["%z", " %z", " %z UTC", " GMT%z"]),
    st.integers(-24, 24),
)
def test_any_time_format_gives_the_same_timestamp(
    tmp_path_factory, utc_time, date_format, time_format, zone_format, half_hours
):
    utc_time = utc_time.replace(microsecond=0, tzinfo=UTC)
    time_text = utc_time.astimezone(timezone(timedelta(minutes=30 * half_hours))).strftime(
        date_format + time_format + zone_format
    )
    content = f"mmsi;time;lat;lon\n{MMSI};{time_text};34.8;14.25\n"
    window = WINDOW._replace(timestamp=utc_time.timestamp())
    assert list(load_reports(tmp_path_factory.mktemp("ais") / "a.csv", content, window)[0].t) == [utc_time.timestamp()]


@given(st.lists(st.text('AB ,;"', max_size=6), min_size=1, max_size=8), st.sampled_from(",;\t|"), st.booleans())
def test_delimited_reader_keeps_every_row_for_any_name(tmp_path_factory, names, separator, is_quoted):
    rows = [[str(index), name, str(index)] for index, name in enumerate(names)]
    buffer = io.StringIO()
    if is_quoted:
        csv.writer(buffer, delimiter=separator).writerows(rows)
    else:
        buffer.writelines(separator.join(cell.replace(separator, "") for cell in row) + "\n" for row in rows)
    path = tmp_path_factory.mktemp("ais") / "a.csv"
    path.write_text("header\n" + buffer.getvalue(), newline="")
    batches = delimited.open_table("a", str(path), Header(0, separator, ["a", "b", "c"])).read_columns(
        [0, 2], Counter()
    )
    pairs = [pair for first, last in batches for pair in zip(first.to_pylist(), last.to_pylist(), strict=True)]
    assert sorted(pairs) == [(row[0], row[2]) for row in rows]


def test_times_without_seconds_increase_the_uncertainty(tmp_path):
    delayed_track = [(time + timedelta(seconds=55), lat + 0.003 * 55 / 60) for time, lat in TRACK]
    rows = "".join(f"{MMSI},{time:%d.%m.%Y %H:%M},{lat},14.25\n" for time, lat in delayed_track)
    vessels = load_vessels(tmp_path / "a.csv", "mmsi,time,lat,lon\n" + rows)
    assert vessels.uncertainty_m[0] > abs(vessels.lat[0] - 34.8) * 111_000 > 300
