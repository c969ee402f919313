import pytest

import shipscan
from shipscan.synthetic import scenes
from tests.helpers.fixtures import make_optical_pixels
from tests.helpers.reviews import READ_OPTIONS, SHIPS


@pytest.fixture(scope="package")
def review_directory(tmp_path_factory):
    """A directory with a scene (bay.tif), its scan (scan/) and its review page (page.html)."""
    directory = tmp_path_factory.mktemp("review")
    scenes.write_geotiff(directory / "bay.tif", make_optical_pixels((280, 280), SHIPS), scenes.make_transform())
    assert len(shipscan.scan(directory / "bay.tif", directory / "scan", read=READ_OPTIONS)) == 2
    shipscan.review(directory / "scan", directory / "page.html")
    return directory
