import itertools
import time

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from infra.errors import InputError
from infra.io import http, ranges
from shipscan_scenes import preprocessing, tiling
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.masking import masks
from shipscan_scenes.scene import Band, Scene
from tests.helpers import catalogues
from tests.helpers.fixtures import make_optical_pixels
from tests.helpers.raster_exports import SEA_REFLECTANCE, compute_band_medians, open_single_scene
from tests.helpers.servers import FileServer

SIDE = 2048
PIXELS = np.tile(make_optical_pixels((256, 256)), (8, 8, 1))
CONTENT = np.random.default_rng(0).bytes(200_000)


@pytest.fixture(autouse=True)
def _reset_range_cache(monkeypatch):
    monkeypatch.setattr(http, "BACKOFF_S", 0)
    ranges.get_remote_file.cache_clear()


@pytest.fixture(scope="module")
def tile(tmp_path_factory):
    directory = catalogues.write_tile(tmp_path_factory.mktemp("web") / "tile", PIXELS, block=128, cloud=np.s_[768:])
    catalogues.write_band(directory.parent / "band.jp2", PIXELS[:256, :256, 0], 128)
    (directory.parent / "bytes").write_bytes(CONTENT)
    return directory


def open_remote_scene(server, tile):
    item = catalogues.make_earth_search_item(f"{server.url}/tile", catalogues.make_footprint(0, 0, SIDE, SIDE))
    return open_single_scene(catalogues.write_json(tile.parent / "item.json", item))


def read_windows(scene, windows, aoi=None):
    with SceneReader(scene) as reader:
        view = preprocessing.create_view(reader, preprocessing.OPTICAL)
        return list(masks.read_masked_windows(reader, view, windows, masks.MaskOptions(land=False, aoi=aoi)))


def test_range_reads_match_file_content(tile):
    spans = st.tuples(st.integers(0, 220_000), st.integers(0, 70_000)).map(lambda pair: (pair[0], sum(pair)))
    with FileServer(tile.parent) as server:

        @settings(max_examples=30)
        @given(st.lists(spans, max_size=3), spans, st.booleans())
        def check(prefetch_spans, span, supports_ranges):
            server.supports_ranges = supports_ranges
            file = ranges.RemoteFile(f"{server.url}/bytes")
            file.prefetch(prefetch_spans)
            assert file.read(*span) == CONTENT[slice(*span)]
            file.read(0, file.size)  # waits for all pending requests

        check()


@pytest.mark.parametrize("name", ["tile/B02.tif", "band.jp2"])
def test_read_retries_throttled_truncated_and_dropped_responses(tile, name):
    faults = {}
    with FileServer(tile.parent) as server:
        server.get_fault = lambda path: next(faults.setdefault(path, itertools.cycle([429, "cut", "drop", None, None])))
        band = Band(f"{server.url}/{name}")
        with SceneReader(Scene("a", "image", *[SIDE if "tif" in name else 256] * 2, {"1": band}, "unknown")) as reader:
            [plane] = reader.read([band], (0, 0, 256, 256), (256, 256))
    assert (plane == PIXELS[:256, :256, 0] + 1000 * ("tif" in name)).all()


def test_persistent_server_error_is_reported_and_not_cached(tile):
    with FileServer(tile.parent) as server, SceneReader(scene := open_remote_scene(server, tile)) as reader:
        bands = [scene.bands["red"]]
        server.get_fault = lambda path: 503
        with pytest.raises(InputError, match=r"B04\.tif answered 503"):
            reader.read(bands, (900, 900, 1000, 1000), (100, 100))
        server.get_fault = lambda path: None
        with SceneReader(scene) as second_reader:
            assert (
                second_reader.read(bands, (900, 900, 910, 910), (10, 10))[0] == PIXELS[900:910, 900:910, 2] + 1000
            ).all()


def test_only_aoi_is_fetched_and_matches_local_read(tile):
    windows = [(0, 0, 2048, 2048), (2048, 0, 4096, 2048)]
    area = catalogues.make_footprint(400, 400, 600, 600)
    with FileServer(tile.parent) as server:
        inside, outside = read_windows(open_remote_scene(server, tile), windows, area)
    assert server.bytes_sent < 0.2 * sum((tile / f"{code}.tif").stat().st_size for code in ("B02", "B03", "B04"))
    [local_window] = read_windows(open_single_scene(tile), windows[:1])
    assert (inside.pixels.image[600:1400, 600:1400] == local_window.pixels.image[600:1400, 600:1400]).all()
    assert set(np.unique(inside.states)) == {masks.CLEAR, masks.OUTSIDE}
    assert outside.pixels is None


def test_cloud_is_not_fetched(tile):
    with FileServer(tile.parent) as server:
        scene = open_remote_scene(server, tile)
        server.sent_responses.clear()
        assert read_windows(scene, [(0, 3200, 4096, 4096)])[0].pixels is None
    assert all("SCL" in path for path, _ in server.sent_responses)


def test_next_window_is_prefetched(tile):
    windows = [window_tile.window for window_tile in tiling.split_into_tiles(4096, 1024, 1024, 64)]
    with FileServer(tile.parent) as server, SceneReader(open_remote_scene(server, tile)) as reader:
        view = preprocessing.create_view(reader, preprocessing.OPTICAL)
        masked_windows = masks.read_masked_windows(reader, view, windows, masks.MaskOptions(land=False))
        next(masked_windows)
        time.sleep(0.5)
        server.get_fault = lambda path: 404
        assert next(masked_windows).pixels is not None


def test_offset_is_inferred_when_overviews_average_in_nodata(tmp_path):
    for index, code in enumerate(catalogues.BAND_CODES.values()):
        plane = PIXELS[..., index] + 1000
        plane[np.subtract.outer(np.arange(SIDE), np.arange(SIDE)) < 1750] = 0
        catalogues.write_band(tmp_path / f"{code}.tif", plane, 256, nodata=None)
    assert compute_band_medians(open_single_scene(tmp_path)) == pytest.approx(SEA_REFLECTANCE, abs=0.002)
