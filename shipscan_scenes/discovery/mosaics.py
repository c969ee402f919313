"""Merging of an export's adjacent tiles into one source, so that no ship is lost on a tile boundary."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

import numpy as np

from infra.errors import InputError
from infra.io import storage
from infra.io.storage import File
from shipscan_scenes.discovery.sidecars import is_raster
from shipscan_scenes.io import rasters, vrt
from shipscan_scenes.scene import SHARD_PATTERN, Source

# The row and column suffixes of Maxar, Airbus and gdal_retile. Unrelated numbered files match this too.
_ROW_COLUMN_PATTERN = r"[_-]R\d+_?C\d+(?=[_.-])|(?<!20\d\d)[_-]\d{1,5}[_-]\d{1,5}(?=\.\w+$)"
_TILE_SUFFIX = re.compile(rf"(?i){SHARD_PATTERN}|{_ROW_COLUMN_PATTERN}")
_MIN_COVERAGE = 0.5  # of the tiles' common bounding box; files that cover less are separate chips


def _strip_tile_suffix(file: File) -> str:
    return f"{storage.get_parent(file.url)}/{_TILE_SUFFIX.sub('', file.name)}"


def get_raster_urls(files: Iterable[File]) -> dict[str, str]:
    """Return the URL to pass to `open_raster` for each raster among `files`, with the tiles of a mosaic combined.

    The key of a mosaic is its tiles' URL without the tile suffix. That of a single file is its URL without credentials.
    """
    tile_urls: dict[str, list[str]] = {}
    for file in filter(is_raster, files):
        tile_urls.setdefault(_strip_tile_suffix(file), []).append(file.url)
    return {
        mosaic_url if len(urls) > 1 else storage.strip_query(urls[0]): rasters.MOSAIC_SEPARATOR.join(urls)
        for mosaic_url, urls in tile_urls.items()
    }


def _is_contiguous(sources: Sequence[Source]) -> bool:
    """Return whether the primary files of `sources` form one connected region of a common grid, without overlap."""
    import shapely

    if not all(source.files[0].size for source in sources):
        return False
    try:
        tiles = rasters.read_mosaic_tiles([source.url for source in sources])
    except InputError:
        return False  # each file is then scanned, or fails, separately
    boxes = shapely.box(*vrt.get_tile_bounds(tiles).T)
    union = shapely.union_all(boxes)
    is_connected = union.geom_type == "Polygon" and union.area >= _MIN_COVERAGE * union.envelope.area
    return bool(is_connected and np.isclose(union.area, shapely.area(boxes).sum()))


def _merge_sources(tiles: Sequence[Source]) -> Source:
    return replace(
        tiles[0],
        id=storage.get_stem(_TILE_SUFFIX.sub("", f"{tiles[0].id}.tif")),  # the pattern requires an extension
        files=tuple(file for tile in tiles for file in tile.files),
        ignored_files=tuple(file for tile in tiles for file in tile.ignored_files),
    )


def merge_mosaic_tiles(sources: Iterable[Source], sensor_names: Collection[str]) -> list[Source]:
    """Replace the sources that are tiles of one mosaic by a single source. Only `sensor_names` are considered."""
    tiles_by_mosaic: dict[tuple[str, ...], list[Source]] = {}
    merged_sources = []
    for source in sources:
        if source.sensor in sensor_names and _TILE_SUFFIX.search(source.files[0].name):
            mosaic_urls = sorted(_strip_tile_suffix(file) for file in source.files if is_raster(file))
            tiles_by_mosaic.setdefault(tuple(mosaic_urls), []).append(source)
        else:
            merged_sources.append(source)
    for tiles in tiles_by_mosaic.values():
        tiles.sort(key=lambda tile: tile.url)
        if len(tiles) > 1 and (re.search(SHARD_PATTERN, tiles[0].files[0].name) or _is_contiguous(tiles)):
            merged_sources.append(_merge_sources(tiles))
        else:
            merged_sources += tiles
    return merged_sources
