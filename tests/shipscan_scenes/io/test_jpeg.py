"""Large JPEG files, which are decoded without GDAL."""

import numpy as np
import pytest
from PIL import Image

from infra.errors import InputError
from shipscan_scenes.io import jpeg
from shipscan_scenes.io.reader import SceneReader
from tests.helpers.raster_exports import open_single_scene

BOUNDS = (30, 50, 230, 290)


@pytest.fixture
def jpeg_path(tmp_path, monkeypatch):
    monkeypatch.setattr(jpeg, "_MIN_PIXELS", 0)
    pixels = np.random.default_rng(0).integers(0, 80, (300, 240, 3), np.uint8) + np.uint8([0, 80, 160])
    Image.fromarray(pixels).save(tmp_path / "scene.jpg", subsampling=2)
    return tmp_path / "scene.jpg"


def read_blue_and_red(scene):
    with SceneReader(scene) as reader:
        return np.dstack(reader.read([scene.bands["blue"], scene.bands["red"]], BOUNDS, (240, 200)))


def test_window_equals_that_of_another_libjpeg_turbo_decoder(jpeg_path):
    expected = np.array(Image.open(jpeg_path).crop(BOUNDS))[..., [2, 0]]
    assert abs(read_blue_and_red(open_single_scene(jpeg_path)).astype(int) - expected).max() <= 1


def test_truncated_file_raises_input_error(jpeg_path):
    scene = open_single_scene(jpeg_path)
    jpeg_path.write_bytes(jpeg_path.read_bytes()[: jpeg_path.stat().st_size // 2])
    with pytest.raises(InputError, match="cut short"):
        read_blue_and_red(scene)
