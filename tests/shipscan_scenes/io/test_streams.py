"""Random access to deflated zip members."""

import zipfile

import numpy as np
import pytest

from infra.errors import InputError
from infra.io import zip_streams
from shipscan.synthetic.scenes import make_transform, write_geotiff
from shipscan_scenes.io.rasters import open_raster
from shipscan_scenes.io.streams import VIRTUAL_PATH

MEMBER = "S1A_product.SAFE/measurement/s1a-iw-grd-vv.tiff"
PIXELS = np.random.default_rng(0).integers(1, 300, (700, 600), np.uint16)


def write_archive(directory, compression=zipfile.ZIP_DEFLATED):
    write_geotiff(directory / "image.tif", PIXELS, make_transform())
    with zipfile.ZipFile(directory / "product.zip", "w", compression) as archive:
        archive.write(directory / "image.tif", MEMBER)
    return directory / "product.zip"


def test_reads_at_random_offsets_equal_the_member(tmp_path, monkeypatch):
    monkeypatch.setattr(zip_streams, "_CHUNK_BYTES", 5000)
    monkeypatch.setattr(zip_streams, "_CHECKPOINT_INTERVAL_BYTES", 50_000)
    archive_path = str(write_archive(tmp_path))
    expected = (tmp_path / "image.tif").read_bytes()
    member = zip_streams.find_deflated_member(archive_path, MEMBER)
    rng = np.random.default_rng(0)
    with zip_streams.InflatingStream(archive_path, member) as first:
        second = zip_streams.InflatingStream(archive_path, member)
        for index, (offset, size) in enumerate(rng.integers(0, (len(expected) + 9000, 60_000), (200, 2)).tolist()):
            stream = (first, second)[index % 2]
            stream.seek(offset)
            assert stream.read(size) == expected[offset : offset + size]
        second.close()


@pytest.mark.parametrize("compression", [zipfile.ZIP_DEFLATED, zipfile.ZIP_STORED])
def test_zipped_image_has_the_same_pixels(tmp_path, compression):
    with open_raster(f"{write_archive(tmp_path, compression)}!/{MEMBER}") as dataset:
        assert dataset.name.endswith(VIRTUAL_PATH) == (compression == zipfile.ZIP_DEFLATED)
        assert (dataset.read(1) == PIXELS).all()


@pytest.mark.parametrize("fraction", [0.0005, 0.5, 0.99])
def test_damaged_member_raises_input_error(tmp_path, fraction):
    archive_path = write_archive(tmp_path)
    content = bytearray(archive_path.read_bytes())
    content[int(len(content) * fraction)] ^= 0xFF
    archive_path.write_bytes(content)
    with pytest.raises(InputError, match="damaged"), open_raster(f"{archive_path}!/{MEMBER}") as dataset:
        dataset.read(1)
