"""How a scene was interpreted and why, as the columns that a dry run and scenes.csv share."""

from typing import Any

from infra.io import storage
from shipscan_scenes.discovery.sidecars import is_image
from shipscan_scenes.io.rasters import MOSAIC_SEPARATOR
from shipscan_scenes.scene import Scene, Source

COLUMNS = ("bands", "units", "pixel_m", "why", "warning", "left_aside")


def _list_ignored_files(source: Source, scene: Scene) -> list[str]:
    rasters = [band.url for band in scene.bands.values()] + [mask_band.url for mask_band in scene.cloud_masks]
    read_urls = {url for raster in rasters for url in raster.split(MOSAIC_SEPARATOR)}
    # The first file is always read, even if no band refers to it: it is the product's metadata or a data cube.
    unread_files = [file for file in source.files[1:] if is_image(file) and file.url not in read_urls]
    return sorted({storage.get_name(file.url) for file in (*unread_files, *source.ignored_files)})


def summarize_reading(source: Source, scene: Scene) -> dict[str, Any]:
    """Return the values of `COLUMNS` for `scene`, which was opened from `source`."""
    tile_count = next(iter(scene.bands.values())).url.count(MOSAIC_SEPARATOR) + 1
    notes = ([f"joined from {tile_count} abutting files"] if tile_count > 1 else []) + list(scene.notes)
    if not notes:
        notes = ["the product's own metadata" if scene.modality else "nothing in it says what took it"]
    return {
        "bands": " ".join(scene.bands),
        "units": scene.units,
        "pixel_m": scene.pixel_metres and round(max(scene.pixel_metres), 2),
        "why": "; ".join(notes),
        "warning": " ".join(scene.warnings) or None,
        "left_aside": "; ".join(_list_ignored_files(source, scene)) or None,
    }
