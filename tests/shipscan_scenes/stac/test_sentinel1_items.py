"""A Sentinel-1 item is read as its SAFE directory is."""

import pytest

from tests.helpers.catalogues import make_footprint, make_radar_item, write_json
from tests.helpers.raster_exports import open_single_scene
from tests.shipscan.scanning.test_radar import write_product


@pytest.mark.parametrize("annotation_prefix", ["", "rfi/rfi-"])
def test_item_has_the_geometry_calibration_and_time_of_the_directory(tmp_path, annotation_prefix):
    write_product(tmp_path, [(200, 200, 20, 5, 0)], 20)
    [product] = tmp_path.glob("*.SAFE")
    item = make_radar_item(product, make_footprint(0, 0, 1, 1))
    for name in ("vh", "vv"):
        item["assets"] |= {
            name: {"href": f"{product}/measurement/s1a-{name}.tiff"},
            f"schema-product-{name}": {"href": f"{product}/annotation/{annotation_prefix}s1a-{name}.xml"},
            f"schema-calibration-{name}": {"href": f"{product}/annotation/calibration/calibration-s1a-{name}.xml"},
            f"schema-noise-{name}": {"href": f"{product}/annotation/calibration/noise-s1a-{name}.xml"},
        }
    actual, expected = open_single_scene(write_json(tmp_path / "item.json", item)), open_single_scene(product)
    assert expected.radar.ghost_spacings
    for field in ("bands", "units", "georef", "terrain_georef", "radar", "acquired", "time_uncertainty_s"):
        assert getattr(actual, field) == getattr(expected, field)
