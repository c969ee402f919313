"""Small boats, clutter and motion in generated colour scenes. None comes from the generator that trains the models."""

import csv

import cv2
import numpy as np
import pyproj
import pytest
import rasterio
from scipy.spatial.distance import cdist

import shipscan
from infra.io.datasets import read_parquet
from shipscan.synthetic import scenes
from shipscan_scenes.geo.georef import AffineGeoref
from tests.helpers.fixtures import get_boxes, write_radar_scene
from tests.helpers.optical_scenes import SCENE_SIZE, SEA_COLOUR, add_blobs, add_fast_boat, make_sea, write_rgb_scene

BLUR_BY_PIXEL_M = {3: 1.2, 10: 0.7}  # of a point, in the pixels of PlanetScope and of Sentinel-2
INLAND_WATERS = {
    "Victoria": ((33.0, -1.0), SEA_COLOUR),
    "Manaus": ((-60.03, -3.16), (120, 100, 70)),
    "Nantong": ((120.8, 31.98), (110, 105, 98)),
    "Quebec": ((-71.19, 46.82), (60, 85, 70)),
}


def count_detected(detections, positions, max_distance=3):
    return (cdist(np.add(positions, 0.5), get_boxes(detections)[:, :2]) < max_distance).any(1).sum()


def assert_only_detection_at(detections, position):
    assert len(detections) == 1
    assert count_detected(detections, [position]) == 1


def read_reasons(output_directory):
    return read_parquet(f"{output_directory}/rejected.parquet")["reason"].to_pylist()


def make_grid(lon, lat, pixel_m):
    crs = f"EPSG:{(32601 if lat > 0 else 32701) + int((lon + 180) // 6)}"
    east, north = pyproj.Transformer.from_crs(4326, crs, always_xy=True).transform(lon, lat)
    return rasterio.Affine(pixel_m, 0, east - 160 * pixel_m, 0, -pixel_m, north + 160 * pixel_m), crs


@pytest.mark.parametrize(("pixel_m", "blur"), BLUR_BY_PIXEL_M.items())
def test_fleet_on_calm_water_is_not_clutter(tmp_path, pixel_m, blur):
    positions = np.argwhere(np.ones((14, 14))) * 10 + 150
    contrasts = np.random.default_rng(0).uniform(35, 90, len(positions))
    image = add_blobs(make_sea(), positions, contrasts, blur)
    detections = shipscan.scan(write_rgb_scene(tmp_path / "a.tif", image, pixel_m))
    assert detections["moving"].sum() <= 4
    assert count_detected(detections, positions) >= max(0.9 * len(positions), len(detections) - 2)
    assert detections.attrs["scenes"][0]["sea_clutter"] == "calm"


def test_whitecaps_are_rejected_and_raise_the_minimum_length(tmp_path):
    rng = np.random.default_rng(0)
    swell = cv2.GaussianBlur(rng.normal(0, 16, (900, 900)), (0, 0), 1.2, sigmaY=4)[..., None]
    whitecaps = rng.integers(5, 895, (500, 2)), (7 + rng.exponential(6, 500)).clip(max=35)
    image = add_blobs(add_blobs(make_sea(side=900) + swell, *whitecaps, blur=1), [(450, 450)], 130, blur=1.5)
    detections = shipscan.scan(write_rgb_scene(tmp_path / "a.tif", image), tmp_path / "out")
    [summary] = detections.attrs["scenes"]
    assert count_detected(detections, [(450, 450)]) == 1
    assert len(detections) <= 3
    reasons = read_reasons(tmp_path / "out")
    assert len(reasons) == summary["rejected"] > 50
    assert reasons.count("whitecap") + reasons.count("sea_clutter") > 0.9 * len(reasons)
    assert summary["sea_clutter"] == "rough"
    assert summary["min_detectable_length_m"] > 11


@pytest.mark.parametrize("pixel_m", [3, 10])
def test_hot_pixel_is_no_vessel(tmp_path, pixel_m):
    image = add_blobs(make_sea(), [(100, 100)], 80, BLUR_BY_PIXEL_M[pixel_m])
    image[300, 300] = 255
    image[200, 380, 1] = 255
    assert_only_detection_at(shipscan.scan(write_rgb_scene(tmp_path / "a.tif", image, pixel_m)), (100, 100))


def test_sea_that_is_clipped_to_black_is_scanned_and_no_data_is_not(tmp_path):
    image = add_blobs(make_sea((0, 0, 0.3), grain=0.8, side=800), [(200, 400)], 40)
    image[300:500, 280:440] = image[:, 600:] = 0
    detections = shipscan.scan(write_rgb_scene(tmp_path / "a.tif", image, nodata=0))
    assert_only_detection_at(detections, (200, 400))
    assert detections.attrs["scenes"][0]["no_data_km2"] == pytest.approx(200 * 800 * 9e-6, rel=0.1)


@pytest.mark.parametrize(("pixel_m", "max_false_count"), [(3, 0), (10, 1)])
def test_cloud_without_a_mask_is_rejected_and_is_not_observed(tmp_path, pixel_m, max_false_count):
    """The cloud gives over 150 candidates. In 10 m pixels its smallest fragment looks like a boat."""
    rng, shape = np.random.default_rng(0), (SCENE_SIZE, SCENE_SIZE)
    density = sum(cv2.resize(rng.normal(0, 1, (n, n)), shape, interpolation=2) * 7 / n for n in (7, 15, 40, 90))
    opacity = ((density - 0.6) * 2).clip(0, 1)
    opacity[:, :120] *= np.linspace(-2, 1, 120).clip(0)
    image = add_blobs(make_sea(), [(30, 240)], 90, BLUR_BY_PIXEL_M[pixel_m])
    detections = shipscan.scan(write_rgb_scene(tmp_path / "a.tif", image + (240 - image) * opacity[..., None], pixel_m))
    assert count_detected(detections, [(30, 240)]) == 1
    assert len(detections) <= 1 + max_false_count
    expected_km2 = (opacity > 0.5).sum() * pixel_m**2 / 1e6
    assert detections.attrs["scenes"][0]["cloud_km2"] == pytest.approx(expected_km2, rel=0.5)


def test_wake_gives_a_heading_and_only_ais_gives_a_speed(tmp_path):
    path = write_rgb_scene(tmp_path / "a.tif", add_blobs(add_fast_boat(make_sea(), 300, 200, 60), [(100, 400)], 70))
    still, fast = shipscan.scan(path).sort_values("x1").to_dict("records")
    assert (still["moving"], fast["moving"], fast["motion_from"]) == (False, True, "wake")
    assert abs(fast["heading_deg"] - 60) < 15
    assert fast["length_m"] < 40
    assert np.isnan([still["heading_deg"], still["speed_kn"], fast["speed_kn"]]).all()
    with (tmp_path / "ais.csv").open("w", newline="") as file:
        report = 215000001, scenes.ACQUIRED.isoformat(), fast["lat"], fast["lon"], 21.5, 64
        csv.writer(file).writerows([("MMSI", "BaseDateTime", "LAT", "LON", "SOG", "COG"), report])
    matched = shipscan.scan(path, ais=tmp_path / "ais.csv", acquired=str(scenes.ACQUIRED)).sort_values("x1")
    assert list(matched["motion_from"]) == ["wake", "ais"]
    assert matched[["heading_deg", "speed_kn"]].iloc[1].tolist() == [64, 21.5]


def test_heading_follows_the_wake_in_every_direction(tmp_path):
    image, headings = make_sea(side=960), np.arange(10, 360, 45)
    for index, heading in enumerate(headings):
        image = add_fast_boat(image, 60 + 120 * index, 150 + 600 * (index % 2), heading)
    detections = shipscan.scan(write_rgb_scene(tmp_path / "a.tif", image)).sort_values("x1")
    assert len(detections) == len(headings)
    assert abs((detections["heading_deg"] - headings + 180) % 360 - 180).max() < 20


def test_lakes_and_rivers_are_scanned_in_colour_and_in_radar(tmp_path):
    for name, (lonlat, colour) in INLAND_WATERS.items():
        image = add_blobs(make_sea(colour, side=320), [(160, 160)], 90, 1.6)
        write_rgb_scene(tmp_path / f"rgb/{name}.tif", image, 3, *make_grid(*lonlat, 3))
        ships = np.array([[160, 160, 28, 7, 0.5]])
        write_radar_scene(tmp_path / f"radar/{name}.tif", ships, (320, 320), *make_grid(*lonlat, 10))
    for detections in (shipscan.scan(tmp_path / "rgb"), shipscan.scan(tmp_path / "radar", model="sar")):
        assert list(detections["scene"]) == sorted(INLAND_WATERS)


def test_town_beside_a_river_is_land(tmp_path):
    transform, crs = make_grid(10.0, 50.0, 3)
    image = add_blobs(make_sea(side=640), [(100, 320)], 90, 1.6)
    roofs = np.random.default_rng(0).uniform(50, 220, (80, 55, 1)) * (1, 0.95, 0.85)
    image[:, 200:] = cv2.GaussianBlur(cv2.resize(roofs, (440, 640), interpolation=cv2.INTER_NEAREST), (0, 0), 1.2)
    detections = shipscan.scan(write_rgb_scene(tmp_path / "a.tif", image, 3, transform, crs))
    assert_only_detection_at(detections, (100, 320))
    assert detections.attrs["scenes"][0]["land_km2"] > 0.8 * 440 * 640 * 9e-6
    pixels = AffineGeoref(transform, crs).to_pixels(detections[["lon", "lat"]].to_numpy())
    assert pixels == pytest.approx(np.array([[100.5, 320.5]]), abs=1)


def test_aircraft_is_no_vessel(tmp_path):
    """Sentinel-2 takes blue, green and red half a second apart, so an aircraft is three coloured spots in a row."""
    image = add_blobs(make_sea(side=200), [(40, 160)], 90, 0.9)
    for band, position in enumerate([(140, 60), (130, 56), (120, 52)]):
        image[..., band] = add_blobs(image, [position], 150, 1.2)[..., band]
    assert_only_detection_at(shipscan.scan(write_rgb_scene(tmp_path / "a.tif", image, 10)), (40, 160))


def test_most_ice_floes_are_rejected(tmp_path):
    rng, ice = np.random.default_rng(0), np.zeros((300, 300), np.float32)
    for centre in rng.uniform(0, 300, (120, 2)):
        outline = cv2.convexHull((centre + rng.normal(0, rng.uniform(1, 6), (7, 2))).astype(np.int32))
        cv2.fillConvexPoly(ice, outline, 1)
    image = make_sea(side=300)
    image += (235 - image) * cv2.GaussianBlur(ice, (0, 0), 0.6)[..., None]
    assert len(shipscan.scan(write_rgb_scene(tmp_path / "a.tif", image, 10))) <= 120 / 4


def test_glitter_in_fine_pixels_is_no_fleet(tmp_path):
    ripples = cv2.GaussianBlur(np.random.default_rng(0).normal(0, 1, (600, 600)), (0, 0), 3, sigmaY=1.3)
    ripples = (ripples / ripples.std())[..., None]
    image = make_sea(side=600) + 5 * ripples + 200 * (ripples - 2).clip(0, 1)
    cv2.imwrite(str(tmp_path / "a.png"), image.clip(0, 255).astype(np.uint8)[..., ::-1])
    assert len(shipscan.scan(tmp_path / "a.png", model="optical")) <= 3


def test_boats_in_fine_pixels_are_detected_at_the_second_scale(tmp_path):
    image, positions = make_sea(side=900), [(x, y) for x in range(150, 800, 120) for y in (300, 600)]
    for x, y in positions:
        cv2.ellipse(image, (x, y), (7, 21), 0, 0, 360, (235, 235, 230), -1, cv2.LINE_AA)
        cv2.rectangle(image, (x - 3, y - 6), (x + 3, y + 4), (70, 80, 110), -1)
    detections = shipscan.scan(write_rgb_scene(tmp_path / "a.tif", cv2.GaussianBlur(image, (0, 0), 0.8), 0.25))
    assert count_detected(detections, positions, max_distance=8) == len(positions) == len(detections)
    assert detections["length_m"].median() == pytest.approx(10.5, rel=0.25)
    assert detections.attrs["scenes"][0]["min_detectable_length_m"] < 5


def test_most_boats_of_a_real_marina_are_detected(data):
    lines = (data / "dota/labelTxt/P0706.txt").read_text().splitlines()
    centres = np.array([line.split()[:8] for line in lines if " ship " in line], float).reshape(-1, 4, 2).mean(1)
    detections = shipscan.scan(data / "dota/images/P0706.png", model="optical", gsd=0.26)
    assert count_detected(detections, centres, max_distance=8) >= 0.6 * len(centres)
    assert len(detections) < len(centres)


def test_berthed_ships_are_not_moving(data):
    detections = shipscan.scan(data / "sen2ships/marseille")
    berthed = detections[(detections["length_m"] > 100) & (detections["shore_distance_m"] < 100)]
    assert len(berthed) > 5
    assert berthed["heading_deg"].isna().all()
    assert berthed["moving"].sum() == 0


def test_real_barges_are_not_cloud(data):
    detections = shipscan.scan(data / "planet/long-beach", model="optical", gsd=3)
    assert count_detected(detections, [(15, 896), (50, 979), (107, 1111), (124, 1180)]) == 4
