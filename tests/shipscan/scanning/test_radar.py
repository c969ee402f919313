"""Calibrated radar: units, gain, pixel size, both polarisations, and a generated Sentinel-1 product."""

import numpy as np
import pytest
import rasterio
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist

import shipscan
from infra.io.datasets import read_parquet
from shipscan.synthetic import scenes
from shipscan_scenes.discovery.scenes import find_scenes, open_scene
from shipscan_scenes.geo.georef import GEOD
from shipscan_scenes.radiometry import backscatter
from shipscan_scenes.radiometry.calibration import Calibration
from shipscan_scenes.scene import ReadOptions
from tests.helpers.fixtures import get_boxes
from tests.helpers.radar import make_radar_contrast

SHIPS = np.array([[80, 90, 19, 3, 0.5], [260, 120, 9, 2, 2.0], [170, 240, 30, 4.5, 1.2]])


def scan_array(path, values, pixel_m=10, **read):
    grid = scenes.make_transform() * rasterio.Affine.scale(pixel_m / scenes.PIXEL_M)
    return shipscan.scan(scenes.write_geotiff(path, values, grid), read=ReadOptions(**{"units": "power"} | read))


def count_detected(detections, ships):
    return (cdist(np.array(ships)[:, :2], get_boxes(detections)[:, :2]) < 4).any(1).sum()


@given(st.floats(-40, 40), st.integers(1, 90), st.integers(1, 90))
def test_contrast_does_not_depend_on_gain(gain_db, rows, columns):
    power = make_radar_contrast(SHIPS[:1], 20, (96, 96))[:rows, :columns]
    baseline, with_gain = (
        backscatter.compute_contrast([backscatter.Channel(power * gain)]) for gain in (1, 10 ** (gain_db / 10))
    )
    assert baseline.shape == (rows, columns)
    assert abs(baseline.astype(int) - with_gain).max() <= 1


def test_detections_are_independent_of_units_and_gain(tmp_path):
    power = 0.02 * make_radar_contrast(SHIPS, 20)
    baseline = scan_array(tmp_path / "a.tif", power)
    assert count_detected(baseline, SHIPS) == len(baseline) == 3
    for units, values in (("amplitude", power**0.5 / 4), ("power", power * 4), ("db", 10 * np.log10(power))):
        converted = scan_array(tmp_path / "a.tif", values, units=units).sort_values("x1")
        assert get_boxes(converted)[:, :4] == pytest.approx(get_boxes(baseline.sort_values("x1"))[:, :4], abs=0.3)


@pytest.mark.parametrize("pixel_m", [0.5, 3, 10, 20])
def test_length_is_independent_of_pixel_size(tmp_path, pixel_m):
    side = round(700 / pixel_m) + 60
    power = make_radar_contrast([[side / 2, side / 2, 204 / pixel_m, 32 / pixel_m, 0.6]], 19, (side, side), blur=0.6)
    assert list(scan_array(tmp_path / "a.tif", power, pixel_m)["length_m"]) == [pytest.approx(204, rel=0.15)]


def test_cross_polarised_band_detects_ships_in_rough_sea(tmp_path):
    bands = np.dstack([0.1 * make_radar_contrast(SHIPS, 0), 0.004 * make_radar_contrast(SHIPS, 18, seed=1)])
    dual_polarised, co_polarised = (
        scan_array(tmp_path / "a.tif", bands, bands=names) for names in (("vv", "vh"), ("vv",))
    )
    assert (count_detected(dual_polarised, SHIPS), len(dual_polarised), len(co_polarised)) == (3, 3, 0)
    assert dual_polarised.attrs["scenes"][0]["sea_clutter"] == "rough"
    assert dual_polarised.attrs["scenes"][0]["min_detectable_length_m"] > 50


def test_dense_fleet_is_detected_without_false_positives(tmp_path):
    fleet = [[x, y, 5, 1.6, x * y % 3] for x in range(100, 268, 14) for y in range(100, 268, 14)]
    detections = scan_array(tmp_path / "a.tif", 0.01 * make_radar_contrast(fleet, 20, (1500, 1500)))
    assert 0.9 * len(fleet) <= count_detected(detections, fleet) >= len(detections) - 1
    assert detections.attrs["scenes"][0]["sea_clutter"] == "calm"


WIDTH, HEIGHT, SEAM, BORDER = 600, 800, 300, 40
GHOST_LINES = 0.05547 * 850e3 * 1717 / 2 / 7590 / 10


def format_element(tag, *children, **values):
    inner = "".join(children) + "".join(f"<{name}>{value}</{name}>" for name, value in values.items())
    return f"<{tag}>{inner}</{tag}>"


def make_annotation():
    """The image's columns run 20° east of north, though the platform heads 15.5°."""
    points = []
    for line, pixel in ((line, pixel) for line in (0, 400, HEIGHT - 1) for pixel in (0, 300, WIDTH - 1)):
        lon, lat, _ = GEOD.fwd(*GEOD.fwd(14.1, 34.8, 20, line * 10)[:2], 110, pixel * 10)
        location = {"longitude": lon, "latitude": lat, "height": 0, "incidenceAngle": 35}
        points.append(
            format_element("geolocationGridPoint", line=line, pixel=pixel, slantRangeTime=1700e3 / 2.998e8, **location)
        )
    return format_element(
        "product",
        *points,
        format_element("downlinkInformation", swath="IW1", prf=1717),
        format_element("velocity", x=0, y=0, z=7590),
        radarFrequency=5.405e9,
        platformHeading=15.5,
        numberOfSamples=WIDTH,
        numberOfLines=HEIGHT,
        productFirstLineUtcTime="2024-05-17T05:12:00",
        productLastLineUtcTime="2024-05-17T05:12:01",
    )


def write_product(directory, ships, decibels):
    """Write a SAFE product with gain that falls across the swath, a noise step at `SEAM`, and border noise."""
    safe = directory / "S1A_IW_GRDH_1SDV_20240517T051200_20240517T051201_000001_000001_0001.SAFE"
    (safe / "annotation/calibration").mkdir(parents=True)
    (safe / "manifest.safe").write_text("<a/>")
    gain, noise = np.linspace(700, 500, WIDTH), np.where(np.arange(WIDTH) < SEAM, 600, 1800)
    for seed, (name, sea) in enumerate({"vv": 0.03, "vh": 0.0005}.items()):
        numbers = np.sqrt((sea * gain**2 + noise) * make_radar_contrast(ships, decibels, (HEIGHT, WIDTH), seed))
        numbers[:, :BORDER] = np.random.default_rng(0).integers(0, 9, (HEIGHT, BORDER))
        scenes.write_geotiff(safe / f"measurement/s1a-{name}.tiff", numbers.astype(np.uint16), scenes.make_transform())
        (safe / f"annotation/s1a-{name}.xml").write_text(make_annotation())
        edge_pixels = f"0 {WIDTH - 1}"
        gains = (
            format_element("calibrationVector", line=line, pixel=edge_pixels, sigmaNought="700 500")
            for line in (0, HEIGHT)
        )
        (safe / f"annotation/calibration/calibration-s1a-{name}.xml").write_text(format_element("calibration", *gains))
        span = {"firstAzimuthLine": 0, "lastAzimuthLine": HEIGHT, "line": f"0 {HEIGHT}", "noiseAzimuthLut": "3 3"}
        tables = (
            format_element("noiseRangeVector", line=0, pixel=edge_pixels, noiseRangeLut="600 600"),
            format_element("noiseAzimuthVector", firstRangeSample=SEAM, lastRangeSample=WIDTH, **span),
        )
        (safe / f"annotation/calibration/noise-s1a-{name}.xml").write_text(format_element("noise", *tables))
    return safe


def test_sentinel1_product_is_calibrated_without_ghost_seam_or_border_detections(tmp_path):
    ships = [[100, 100, 25, 4, 0.3], [500, 400, 12, 2.5, 1], [200, 100 + GHOST_LINES, 12, 2.5, 2]]
    safe = write_product(tmp_path, [*ships, [100, 100 + GHOST_LINES, 22, 3, 0.3]], [36, 18, 14, 14])
    detections = shipscan.scan(safe, tmp_path / "out")
    assert count_detected(detections, ships) == len(detections) == 3
    assert "ghost" in read_parquet(f"{tmp_path}/out/rejected.parquet")["reason"].to_pylist()
    [row] = detections.attrs["scenes"]
    scene = open_scene(find_scenes([safe])[0])
    assert row["sea_clutter"] == "moderate"
    assert row["no_data_km2"] == pytest.approx(BORDER * HEIGHT / 1e4, rel=0.25)
    assert scene.radar.heading_deg == pytest.approx(20, abs=0.1)
    tables = scene.bands["vh"].calibration
    x, y = np.array([0, 299.5, 599]), np.array([400])
    assert isinstance(tables, Calibration)
    assert tables.interpolate_gain(x, y).tolist() == [[700, 600, 500]]
    assert tables.interpolate_noise(x, y).tolist() == [[600, 600, 1800]]


def test_interference_in_the_cross_polarised_band_hides_no_ship(tmp_path):
    co_polarised, cross_polarised = make_radar_contrast(SHIPS, 18), make_radar_contrast(SHIPS, 18, seed=1)
    rng = np.random.default_rng(0)
    starts = np.vstack([rng.integers(0, 290, (40, 2)), SHIPS[:, :2].astype(int) - (20, 0)])
    for x, y in starts:
        cross_polarised[y : y + 2, x : x + rng.integers(8, 25)] += 40
    bands = np.dstack([0.02 * co_polarised, 0.002 * cross_polarised])
    detections = scan_array(tmp_path / "a.tif", bands, bands=("vv", "vh"))
    assert count_detected(detections, SHIPS) == len(detections) == len(SHIPS)


def test_few_real_ghosts_in_coarse_pixels_pass_for_ships(data):
    """Off Los Angeles, about ten long ghosts of the port are candidates, west and south-west of the ships at anchor."""
    detections = shipscan.scan(data / "sentinel1-la")
    x, y = get_boxes(detections[detections["length_m"] > 100])[:, :2].T
    assert ((x > 430) & (y > 270)).sum() >= 18
    assert (((x < 430) & (y > 440)) | ((x < 300) & (y > 290))).sum() <= 2
