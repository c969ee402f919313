"""Haze, cloud, ice and clipped sea in generated scenes."""

import cv2
import numpy as np
import pytest
import rasterio

from shipscan.synthetic.scenes import make_transform, write_geotiff
from shipscan_scenes import preprocessing
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.masking import cells, masks
from tests.helpers.fixtures import make_optical_pixels
from tests.helpers.optical_scenes import add_blobs, make_sea, write_rgb_scene
from tests.helpers.raster_exports import open_single_scene

PIXELS = make_optical_pixels()
SHIP_POSITION = np.array([[120, 120]])


def read_scene(path, window=None, **options):
    """Return the view of the scene at `path`, and its masked `window`, by default the whole scene."""
    with SceneReader(open_single_scene(path, **options)) as reader:
        view = preprocessing.create_view(reader, preprocessing.OPTICAL)
        return view, masks.read_masked_window(reader, view, window or (0, 0, *view.size), masks.MaskOptions(land=False))


def read_reflectance_scene(path, pixels):
    write_geotiff(path, pixels.round().astype(np.uint16), make_transform())
    with rasterio.open(path, "r+") as file:
        file.descriptions = "blue", "green", "red", "nir"
    return read_scene(path, scale=1e-4, offset=0)  # otherwise bright water implies a Sentinel-2 offset


def add_veil(pixels, opacity, white=10_000):
    return pixels * (1 - opacity) + white * opacity


def get_ship_state(view, window):
    return cells.sample_cells(window.states, SHIP_POSITION * view.scale_factor)[0]


@pytest.mark.parametrize("opacity", [0.2, 0.4])
def test_uniform_veil_is_removed_and_lowers_transmittance(tmp_path, opacity):
    _, clear = read_reflectance_scene(tmp_path / "clear.tif", PIXELS)
    view, hazy = read_reflectance_scene(tmp_path / "hazy.tif", add_veil(PIXELS, opacity))
    assert view.transmittance == pytest.approx(1 - opacity, abs=0.01)
    assert (hazy.states == masks.CLEAR).all()
    assert abs(hazy.pixels.image.astype(int) - clear.pixels.image).max() <= 3


def test_uniform_veil_is_removed_from_an_8_bit_scene(tmp_path):
    image = add_veil(add_blobs(make_sea(), SHIP_POSITION, 120), 0.6, white=255)
    view, window = read_scene(write_rgb_scene(tmp_path / "a.tif", image))
    assert view.transmittance == pytest.approx(0.4, abs=0.02)
    assert (window.states == masks.CLEAR).all()
    assert window.pixels.image[120, 120].astype(int) - window.pixels.image[0, 0] == pytest.approx([120] * 3, abs=8)


@pytest.mark.parametrize(
    "water", [(1300, 1000, 700, 500), (1400, 1900, 2300, 1500)], ids=["top_of_atmosphere", "silty_river"]
)
def test_bright_water_in_clear_air_is_unchanged(tmp_path, water):
    view, window = read_reflectance_scene(tmp_path / "a.tif", np.full_like(PIXELS, water))
    assert view.transmittance == 1
    assert window.pixels.image[0, 0] == pytest.approx(np.sqrt(np.divide(water[2::-1], 5000)) * 255, abs=0.5)


@pytest.mark.parametrize(("darkest", "brightest"), [(7000, 7000), (3000, 4200), (3500, 9000)])
def test_overcast_scene_is_cloud(tmp_path, darkest, brightest):
    brightness = cv2.resize(np.random.default_rng(0).uniform(darkest, brightest, (4, 4)), PIXELS.shape[:2])
    view, window = read_reflectance_scene(tmp_path / "a.tif", np.dstack([brightness] * 4) + (0, 10, 20, 0))
    assert view.transmittance == 1
    assert (window.states == masks.CLOUD).all()


@pytest.mark.parametrize(("opacity", "expected_state"), [(0.35, masks.CLEAR), (0.8, masks.CLOUD)])
def test_local_veil_is_masked_only_if_opaque(tmp_path, opacity, expected_state):
    profile = np.interp(np.arange(240), [20, 90], [0, opacity])[:, None]
    view, window = read_reflectance_scene(tmp_path / "a.tif", add_veil(PIXELS, profile))
    assert get_ship_state(view, window) == expected_state


def test_lead_through_ice_is_scanned(tmp_path):
    pixels = np.full_like(PIXELS, (8000, 7900, 7800, 7000))
    pixels[115:126] = make_optical_pixels(ships=[(120, 120, 12, 3, 0)])[115:126]
    view, window = read_reflectance_scene(tmp_path / "a.tif", pixels)
    assert get_ship_state(view, window) == masks.CLEAR
    assert (window.states[:10] == masks.CLOUD).all()


@pytest.mark.parametrize(("sea_grey", "expected_state"), [(2, masks.CLEAR), (12, masks.NO_DATA)])
def test_zeros_wider_than_a_tile_are_sea_only_inside_nearly_black_sea(tmp_path, sea_grey, expected_state):
    image = np.full((1024, 1280, 3), (0, 1, sea_grey), np.float32)
    image[128:896, 128:896] = image[:, 1024:] = 0
    path = write_rgb_scene(tmp_path / "a.tif", image, nodata=0)
    assert (read_scene(path, (256, 256, 768, 768))[1].states == expected_state).all()
    assert (read_scene(path, (1024, 0, 1280, 1024))[1].states == masks.NO_DATA).all()
