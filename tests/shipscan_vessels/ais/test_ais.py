"""AIS file formats, options and matching."""

import gzip
import zipfile

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
import shapely

import shipscan
from infra.errors import InputError
from shipscan.synthetic.scenes import ACQUIRED
from shipscan_vessels.ais.matching import ImagingGeometry, match_detections
from shipscan_vessels.ais.options import AisOptions
from shipscan_vessels.ais.reports import read_reports
from shipscan_vessels.ais.tracks import KNOT_M_S, apply_offsets, compute_offsets
from tests.helpers.ais import (
    TRACK,
    WINDOW,
    assert_matches_track,
    encode_nmea,
    load_vessels,
    make_csv,
    make_nmea_log,
)
from tests.helpers.fixtures import write_radar_scene

CSV_VARIANTS = {
    "clean": make_csv(),
    "2025 header": make_csv("mmsi,base_date_time,latitude,longitude,sog,cog", "%Y-%m-%d %H:%M:%S"),
    "spreadsheet": "\ufeffAIS export\r\n\r\n"
    + make_csv().replace(",", ";").replace(".", ",").replace("\n", "\r\n;;;;;\r\n"),
    "tabs": make_csv().replace(",", "\t").upper(),
    "spaces": make_csv().replace(",", ", "),
    "day first": make_csv(time_format="%d/%m/%Y %H:%M:%S"),
    "month first": make_csv(time_format="%-m/%d/%y %-I:%M %p"),
    "dots": make_csv(time_format="%d.%m.%Y %H:%M"),
    "month names": make_csv(time_format="%d-%b-%Y %H:%M:%S"),
    "offset": make_csv(time_format="%Y-%m-%dT07:%M:%S+02:00"),
    "zulu": make_csv(time_format="%Y-%m-%dT%H:%M:%S.000Z"),
    "two columns": make_csv("MMSI,Date,Time,LAT,LON,SOG,COG", "%Y-%m-%d,%H:%M:%S"),
    "decimal MMSI": make_csv().replace("215000001", "215000001.0"),
    "duplicates and invalid rows": make_csv() * 2
    + "2190075,2024-05-17T05:12:00,34.8,14.3,0,0\n215000002,2024-05-17T05:12:00,91,181,102.3,360\n",
    "position outlier": make_csv() + "215000001,2024-05-17T05:11:50,34.2,14.25,10.8,0\n",
}


@pytest.mark.parametrize("name", CSV_VARIANTS)
def test_csv_variants_give_the_same_vessel(tmp_path, name):
    assert_matches_track(load_vessels(tmp_path / "it's [1].csv", CSV_VARIANTS[name]))


def test_compressed_zipped_and_geoparquet_files(tmp_path):
    assert_matches_track(load_vessels(tmp_path / "a.csv.gz", gzip.compress(make_csv().encode())))
    assert_matches_track(load_vessels(tmp_path / "a.csv.zst", pa.compress(make_csv().encode(), "zstd", asbytes=True)))
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("inner/a.csv", make_csv())
    assert_matches_track(load_vessels(tmp_path / "a.zip"))
    times, lats = zip(*TRACK, strict=True)
    pd.DataFrame(
        {"mmsi": 215000001, "base_date_time": times, "geometry": shapely.to_wkb(shapely.points(14.25, lats))}
    ).to_parquet(tmp_path / "a.parquet")
    assert_matches_track(load_vessels(tmp_path / "a.parquet"))


def test_nmea_log_gives_position_and_static_data(tmp_path):
    static_message = encode_nmea(type=5, to_bow=30, to_stern=12, shipname="TEST")
    vessels = load_vessels(tmp_path / "a.nmea", make_nmea_log() + static_message)
    assert_matches_track(vessels)
    assert (vessels.length[0], vessels["name"][0]) == (42, "TEST")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (make_csv(time_format="03/04/2024 %H:%M"), "day or month"),
        (make_csv(time_format="%Y-%m-%d"), "no time of day"),
        (make_csv("id,seen,a,b,SOG,COG"), "--ais-columns"),
        (make_csv().replace("34.", "134."), "swapped"),
        (make_csv().replace(".", ","), "separator"),
        ("MMSI,LAT,LON\n215000001,34.8,14.25\n", "--ais-time"),
    ],
)
def test_ambiguous_table_error_names_the_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        load_vessels(tmp_path / "a.csv", content)


def test_column_time_and_gap_options_are_applied(tmp_path):
    assert_matches_track(
        load_vessels(
            tmp_path / "a.csv",
            make_csv("id,seen,a,b,SOG,COG"),
            ais_columns={"mmsi": "id", "time": "seen", "lat": "a", "lon": "b"},
        )
    )
    assert_matches_track(
        load_vessels(tmp_path / "a.csv", "MMSI,LAT,LON\n215000001,34.8,14.25\n", ais_time=str(ACQUIRED))
    )
    assert load_vessels(tmp_path / "a.csv", make_csv(), ais_max_gap=1).empty


def test_danish_dates_are_day_first_and_drops_are_counted(tmp_path):
    rows = ["03/04/2024 05:12:00,Class A,215000001,34.8,14.25"] * 2 + ["03/04/2024 05:12:00,AtoN,215000002,34.8,14.25"]
    (tmp_path / "a.csv").write_text("\n".join(["# Timestamp,Type of mobile,MMSI,Latitude,Longitude", *rows]))
    reports, drop_counts = read_reports(
        [WINDOW._replace(timestamp=ACQUIRED.replace(month=4, day=3).timestamp())], AisOptions(ais=[tmp_path])
    )
    assert (len(reports), +drop_counts) == (2, {"not a vessel": 1})


@pytest.mark.parametrize("is_radar", [False, True])
def test_matching_with_moving_crossing_and_non_transmitting_vessels(tmp_path, is_radar):
    rng = np.random.default_rng(0)
    count, transmitting_count = 400, 340
    positions = rng.uniform((14, 34.6), (14.4, 34.9), (count, 2))
    speeds_m_s = rng.uniform(0, 20, count) * (rng.random(count) < 0.8) * KNOT_M_S
    velocities = speeds_m_s * np.exp(2j * np.pi * rng.random(count))
    # Fifty pairs of vessels are 250 m apart.
    positions[1:100:2] = apply_offsets(positions[:100:2], 250 * np.exp(2j * np.pi * rng.random(50)))
    lengths_m = np.exp(rng.uniform(2.7, 5.6, count))
    turn_rates = rng.normal(0, np.radians(1.5) / 60, count)
    tables = []
    for offsets_s in (-rng.uniform(60, 420, count), rng.uniform(60, 420, count)):
        arcs_m = velocities * np.expm1(1j * turn_rates * offsets_s) / (1j * turn_rates)
        lon, lat = apply_offsets(positions, arcs_m + rng.normal(0, 8, count)).T
        columns = {
            "mmsi": 215_000_000 + np.arange(count),
            "time": (WINDOW.timestamp + offsets_s).round(),
            "lon": lon,
            "lat": lat,
            "sog": abs(velocities) / KNOT_M_S,
            "cog": np.degrees(np.angle(velocities) + turn_rates * offsets_s) % 360,
            "length": lengths_m,
        }
        tables.append(pd.DataFrame(columns)[:transmitting_count])
    vessels = load_vessels(tmp_path / "a.csv", pd.concat(tables).to_csv(index=False))

    noise_m = rng.normal(0, 15, count) + 1j * rng.normal(0, 15, count)
    # A northbound, east-looking radar displaces an eastbound ship to the south.
    azimuth_shifts_m = -(is_radar * rng.uniform(60, 84, count) * velocities.imag)
    detected_positions = apply_offsets(positions, noise_m + azimuth_shifts_m)
    axes_deg = np.degrees(np.angle(velocities)) % 180
    detections = np.column_stack([detected_positions, lengths_m * rng.uniform(0.8, 1.2, count), axes_deg])
    vessel_indices = match_detections(detections, vessels, ImagingGeometry(0, is_radar, 0.0 if is_radar else None))

    expected_indices = np.where(np.arange(count) < transmitting_count, np.arange(count), -1)
    assert (vessel_indices == expected_indices).mean() >= 0.98
    errors_m = abs(compute_offsets(positions[:transmitting_count], vessels[["lon", "lat"]].to_numpy()))
    assert np.median(errors_m) < 20


@pytest.mark.parametrize(
    ("acquired", "status"),
    [(ACQUIRED, "unmatched"), ("2024-05-17", "no_coverage"), ("2024-05-17T09:00Z", "no_coverage")],
)
def test_unmatched_needs_coverage_and_a_time_of_day(tmp_path, acquired, status):
    reports = [f"215000001,2024-05-17T{time},34.853,14.128\n" for time in ("00:00:00", "05:12:00")]
    (tmp_path / "a.csv").write_text("MMSI,time,lat,lon\n" + "".join(reports))
    detections = shipscan.scan(
        write_radar_scene(tmp_path / "a.tif"), model="sar", ais=tmp_path / "a.csv", acquired=acquired
    )
    assert list(detections["ais_status"]) == [status] * 3
    assert ("1 in clear view and not detected" in detections.attrs["scenes"][0]["ais"]) == (status == "unmatched")
