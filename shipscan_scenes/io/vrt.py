"""GDAL virtual rasters (VRT): listing their sources, and building a mosaic of an export's tiles."""

import os
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from lxml import etree
from rasterio.dtypes import dtype_rev, typename_fwd
from rasterio.enums import MaskFlags

from infra.io.xml_documents import Element, read_xml

_GRID_TOLERANCE_PX = 0.01


def list_sources(url: str) -> set[str]:
    """Return the source paths in the VRT at `url`, with this platform's separator as a forward slash."""
    sources: set[str] = set()
    for element in read_xml(url).iter("{*}*"):
        sources.update(
            value for key, value in element.items() if str(key).lower() in ("sourcefilename", "sourcedataset")
        )
        if str(element.tag).lower().endswith(("sourcefilename", "sourcedataset")):
            sources.add((element.text or "").strip())
    return {source.replace(os.sep, "/") for source in sources}


class MosaicTile(NamedTuple):
    path: str
    left: int  # in the first tile's pixels
    top: int
    width: int
    height: int


def locate_tile(dataset: Any, first: Any) -> MosaicTile | None:
    """Return the position of `dataset` on the grid of `first`, or None if their bands or grids differ."""
    if (dataset.crs, dataset.dtypes) != (first.crs, first.dtypes) or dataset.transform.is_identity:
        return None
    corners = np.array([(0, 0), (dataset.width, 0), (0, dataset.height)])
    shifts = np.array([~first.transform * (dataset.transform * tuple(corner)) for corner in corners]) - corners
    left, top = shifts[0].round().astype(int).tolist()
    if abs(shifts - (left, top)).max() > _GRID_TOLERANCE_PX:
        return None
    return MosaicTile(dataset.name, left, top, dataset.width, dataset.height)


def get_tile_bounds(tiles: Sequence[MosaicTile]) -> np.ndarray:
    """Return the (n, 4) left, top, right and bottom of `tiles`."""
    return np.array([(tile.left, tile.top, tile.left + tile.width, tile.top + tile.height) for tile in tiles])


def _add_element(parent: Element, tag: str, text: object = "", **attributes: object) -> Element:
    element = etree.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})
    element.text = str(text)
    return element


def _add_sources(band: Element, index: int | str, tiles: Sequence[MosaicTile], left: int, top: int) -> None:
    for tile in tiles:
        source = _add_element(band, "SimpleSource")
        size = {"xSize": tile.width, "ySize": tile.height}
        _add_element(source, "SourceFilename", tile.path)
        _add_element(source, "SourceBand", index)
        _add_element(source, "SrcRect", xOff=0, yOff=0, **size)
        _add_element(source, "DstRect", xOff=tile.left - left, yOff=tile.top - top, **size)


def build_mosaic_xml(first: Any, tiles: Sequence[MosaicTile]) -> str:
    """Return the VRT XML of one raster that covers all `tiles`, with the band metadata of `first`."""
    tile_bounds = get_tile_bounds(tiles)
    left, top = tile_bounds[:, :2].min(0)
    width, height = tile_bounds[:, 2:].max(0) - (left, top)
    root = etree.Element("VRTDataset", rasterXSize=str(width), rasterYSize=str(height))
    _add_element(root, "SRS", first.crs.to_wkt() if first.crs else "")
    transform = first.transform * first.transform.translation(left, top)
    _add_element(root, "GeoTransform", ",".join(map(str, transform.to_gdal())))
    has_uncovered_pixels = sum(tile.width * tile.height for tile in tiles) < width * height
    nodata = 0 if first.nodata is None and has_uncovered_pixels else first.nodata
    for index, dtype in enumerate(first.dtypes):
        band = _add_element(root, "VRTRasterBand", dataType=typename_fwd[dtype_rev[dtype]], band=index + 1)
        properties = {
            "Description": first.descriptions[index],
            "UnitType": first.units[index],
            "ColorInterp": first.colorinterp[index].name,
            "Scale": first.scales[index],
            "Offset": first.offsets[index],
            "NoDataValue": nodata,
        }
        for tag, value in properties.items():
            if value is not None:
                _add_element(band, tag, value)
        _add_sources(band, index + 1, tiles, left, top)
    if first.mask_flag_enums[0] == [MaskFlags.per_dataset]:
        mask_band = _add_element(_add_element(root, "MaskBand"), "VRTRasterBand", dataType="Byte")
        _add_sources(mask_band, "mask,1", tiles, left, top)
    return etree.tostring(root, encoding="unicode")
