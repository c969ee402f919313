"""`density`: write the traffic density of a scan or an archive as a GeoTIFF."""

import math
from datetime import date

import numpy as np
import rasterio

from infra.errors import InputError
from infra.io import manifests, storage
from infra.io.storage import Location
from shipscan.outputs import query
from shipscan.store import files
from shipscan.store.tables import ScanTables
from shipscan_vessels.density import DensityGrid, compute_density

_SOFTWARE = "shipscan density"  # marks a file that may be replaced
_HEADER_BYTES = 1 << 16


def _encode_geotiff(grid: DensityGrid) -> bytes:
    (west, south), (east, north) = grid.indices.min(0), grid.indices.max(0) + 1
    pixels = np.full((north - south, east - west), np.nan, np.float32)
    pixels[north - 1 - grid.indices[:, 1], grid.indices[:, 0] - west] = grid.densities
    size_m = grid.cell_size_m
    transform = rasterio.Affine(size_m, 0, west * size_m, 0, -size_m, north * size_m)
    height, width = pixels.shape
    crs = grid.projection.crs.to_wkt()
    with rasterio.MemoryFile() as file:
        with file.open("GTiff", width, height, 1, crs, transform, "float32", np.nan, compress="deflate") as dataset:
            dataset.update_tags(TIFFTAG_SOFTWARE=_SOFTWARE)
            dataset.set_band_description(1, "detections per km2 per clear observation")
            dataset.write(pixels, 1)
        return file.read()


def density(
    directory: Location,
    *,
    cell_size: float = 1000,
    out: Location,
    start: str | date | None = None,
    end: str | date | None = None,
) -> str:
    """Write the detections per km² per clear observation as a GeoTIFF, and return its path.

    Fixed objects are not counted. A cell that no scene observed has no data.

    Args:
        directory: The output directory of a scan, or an archive.
        cell_size: The side of a cell in metres. The grid may have at most 4,000,000 cells.
        out: The GeoTIFF to write.
        start: The first day, month or time.
        end: The last day, month or time, which is included.
    """
    if not 1 <= cell_size < math.inf:
        raise InputError(f"--cell-size is {cell_size}. Give at least 1, in metres.")
    url = manifests.check_replaceable(out, _SOFTWARE.encode(), within=_HEADER_BYTES)
    period = query.parse_optional_period(start, end)
    tables = ScanTables.concatenate([date_tables for _, date_tables in query.iter_tables(directory, period)])
    scenes = (result.summary for result in files.read_scene_results(tables.references, columns=[]))
    grid = compute_density(tables.detections, scenes, cell_size, is_raster=True)
    if not len(grid.indices):
        raise InputError(f"{directory} has no georeferenced, observed water on these dates. Check its scenes.csv.")
    storage.write_bytes(url, _encode_geotiff(grid))
    return url
