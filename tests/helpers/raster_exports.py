"""Generated 64 x 64 rasters, a writer that imitates other tools' exports, and measurements of an opened scene."""

import numpy as np
import rasterio

from shipscan.synthetic.scenes import make_transform, write_geotiff
from shipscan_scenes.discovery.scenes import find_scenes, open_scene
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.scene import ReadOptions
from tests.helpers.fixtures import make_optical_pixels

GRD_PRODUCT = "S1A_IW_GRDH_1SDV_20240517T051200_20240517T051224_053900_068D00_0A1B"
BROWSER_PREFIX = "2024-05-17-00_00_2024-05-17-23_59_Sentinel-"
OPTICAL_PIXELS = make_optical_pixels((64, 64), ())
BAND_CODES = ("B02", "B03", "B04", "B08")
SEA_REFLECTANCE = {"blue": 0.042, "green": 0.038, "red": 0.022, "nir": 0.012}
_SPECKLE = np.random.default_rng(0).gamma(4.4, 1 / 4.4, (2, 64, 64)).astype(np.float32)
VV, VH = (_SPECKLE / np.median(_SPECKLE) * np.float32([[[0.01]], [[0.001]]])).clip(1e-6)
INCIDENCE_ANGLE = np.linspace(np.full(64, 30), 45, 64, dtype=np.float32)


def to_decibels(power):
    return 10 * np.log10(power)


def write_export(path, *planes, names=(), transform=None, tags=None, **profile):
    """Write `planes` as a GeoTIFF with the band descriptions `names` and the dataset `tags`."""
    write_geotiff(path, np.dstack(planes), transform or make_transform(), **profile)
    with rasterio.open(path, "r+") as dataset:
        dataset.update_tags(**tags or {})
        for index, name in enumerate(names, 1):
            dataset.set_band_description(index, name)
    return path


def open_single_scene(location, **options):
    [source] = find_scenes([location])
    return open_scene(source, ReadOptions(**options))


def compute_band_medians(scene):
    """Return the median of each band by name, with its scale and offset applied."""
    with SceneReader(scene) as reader:
        return {name: np.median(reader.sample([band])) * band.scale + band.offset for name, band in scene.bands.items()}


def compute_nodata_fraction(scene):
    bands = list(scene.bands.values())
    bounds = (0, 0, scene.width, scene.height)
    with SceneReader(scene) as reader:
        planes = reader.read(bands, bounds, (scene.height, scene.width))
        nodata_mask = reader.read_nodata_mask(bands, planes, bounds)
    return 0 if nodata_mask is None else nodata_mask.mean()
