"""Windows paths in STAC items and VRTs."""

import os

import pytest

from shipscan_scenes.stac.documents import build_source
from tests.helpers.raster_exports import VV, open_single_scene, write_export


@pytest.mark.parametrize(
    "href",
    [r"C:\my data\a.tif", "C:/my data/a.tif", "file:///C:/my%20data/a.tif", r"file://C:\my data\a.tif", r"..\a.tif"],
)
def test_stac_href_with_a_drive_letter_or_backslashes(href):
    source = build_source({"assets": {"vv": {"href": href}}}, "C:/my data/items/item.json")
    assert source.url == "C:/my data/a.tif"


@pytest.mark.skipif(os.name == "nt", reason="a directory named C: stands in for the drive")
def test_vrt_source_with_a_drive_letter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_export(tmp_path / "C:/a.tif", VV)
    path = tmp_path / "mosaics/a.vrt"
    path.parent.mkdir()
    path.write_text(
        '<VRTDataset rasterXSize="64" rasterYSize="64"><VRTRasterBand dataType="Float32" band="1"><SimpleSource>'
        "<SourceFilename>C:/a.tif</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>"
    )
    assert open_single_scene(path).width == 64
