"""Selection of a STAC item's image assets and bands from its JSON alone, without opening any file."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from infra.io import storage
from shipscan_scenes.discovery import naming
from shipscan_scenes.discovery.sidecars import is_derived_layer
from shipscan_scenes.preprocessing import RGB
from shipscan_scenes.scene import Band, Source
from shipscan_scenes.stac.documents import Document, is_image_asset

Assets = dict[str, Document]  # by lower-case asset key

_COLOUR_BY_NAME = {code.lower(): colour for colour, code in naming.SENTINEL2_BANDS.items()} | {
    colour: colour for colour in naming.COLOURS
}
_COLOUR_BY_NAME |= dict.fromkeys((naming.SENTINEL2_SWIR_CODE.lower(), "swir16"), naming.SWIR)
_VISUAL_KEY = re.compile(r"(ortho_)?visual|tci")
_ANNOTATION_KEY = re.compile(r"(schema.)?product.[hv]{2}")
_SENTINEL2_RESOLUTION_M = 10


class ItemMetadata(NamedTuple):
    """The parts of a STAC item that `Source.document` holds."""

    properties: Document
    assets: Assets

    @classmethod
    def from_source(cls, source: Source) -> "ItemMetadata":
        document = json.loads(source.document)
        return cls(document["properties"], {key.lower(): asset for key, asset in document["assets"].items()})

    @property
    def image_assets(self) -> Assets:
        return {key: asset for key, asset in self.assets.items() if is_image_asset(key, asset)}


def get_band_fields(asset: Document, index: int) -> Document:
    """Return the STAC 1.0 and 1.1 fields of band `index` (0-based) of `asset`, under their STAC 1.1 names."""
    fields = dict(asset)
    for key, prefix in (("eo:bands", ""), ("bands", ""), ("raster:bands", "raster:")):
        bands = asset.get(key) or []
        if index < len(bands):
            fields |= {prefix + name: value for name, value in bands[index].items()}
    return fields


def apply_scaling(band: Band, fields: Document) -> Band:
    """Return `band` with the scale and offset in `fields`, where they are present."""
    return band._replace(scale=fields.get("raster:scale", band.scale), offset=fields.get("raster:offset", band.offset))


def _iter_colour_bands(key: str, asset: Document) -> Iterator[tuple[str, Band]]:
    band_count = len(asset.get("eo:bands") or asset.get("bands") or [{}])
    for index in range(band_count):
        fields = get_band_fields(asset, index)
        band_name = fields.get("common_name") or fields.get("eo:common_name") or fields.get("name") or key
        if colour := _COLOUR_BY_NAME.get(re.sub(r"_\d0m$", "", str(band_name).lower())):
            yield colour, apply_scaling(Band(asset["href"], index + 1), fields)


def _get_resolution_m(key: str, asset: Document) -> float:
    """Return the pixel size in the key or fields of `asset`, or 0 if it has none."""
    resolution = re.search(r"_(\d0)m$", key)
    return float(resolution[1]) if resolution else asset.get("gsd") or 0


def _rank_asset(key: str, asset: Document) -> tuple[bool, float, bool, int]:
    """Return a sort key: visual assets last, then finest first. A catalogue may list a band at several resolutions."""
    return bool(_VISUAL_KEY.match(key)), _get_resolution_m(key, asset), key not in _COLOUR_BY_NAME, len(key)


def select_colour_bands(assets: Assets) -> dict[str, Band]:
    """Return the best band for each colour. A visual asset is used only if the others lack red, green or blue."""
    bands: dict[str, Band] = {}
    for key in sorted(assets, key=lambda key: _rank_asset(key, assets[key])):
        if not _VISUAL_KEY.match(key):
            bands = dict(_iter_colour_bands(key, assets[key])) | bands
        elif not set(RGB) <= set(bands):
            bands = dict(_iter_colour_bands(key, assets[key])) or bands
    if (swir := bands.pop(naming.SWIR, None)) and bands:
        bands[naming.SWIR] = swir  # last, because the first band defines the scene's grid
    return bands


def select_polarisation_assets(assets: Assets) -> Assets:
    return {key: asset for key, asset in assets.items() if naming.parse_polarisation(key)}


def select_fallback_asset(assets: Assets) -> Document:
    """Return the asset to read if none has a colour or polarisation: a visual one, `data`, or a primary layer."""
    primary_keys = (key for key, asset in assets.items() if not is_derived_layer(asset["href"]))
    preferred_keys = (*filter(_VISUAL_KEY.match, assets), "data", *primary_keys, *assets)
    return next(assets[key] for key in preferred_keys if key in assets)


def select_scanned_assets(source: Source) -> list[Document]:
    """Return the assets that a scan reads over the whole area. Near infrared is excluded: it is read only over land."""
    images = ItemMetadata.from_source(source).image_assets
    if not images:
        return []
    rgb_urls = {band.url for colour, band in select_colour_bands(images).items() if colour in RGB}
    rgb_assets = {asset["href"]: asset for asset in images.values() if asset["href"] in rgb_urls}
    selected = select_polarisation_assets(images) or rgb_assets
    return list(selected.values()) or [select_fallback_asset(images)]


def count_full_resolution_bands(source: Source) -> int:
    """Return how many of its polarisations or 10 m colours a Sentinel item has, not counting a visual asset."""
    images = ItemMetadata.from_source(source).image_assets
    fine_images = {
        key: asset
        for key, asset in images.items()
        if not _VISUAL_KEY.match(key) and _get_resolution_m(key, asset) <= _SENTINEL2_RESOLUTION_M
    }
    return len(select_polarisation_assets(images) or set(select_colour_bands(fine_images)) - {naming.SWIR})


def find_annotation_url(assets: Assets) -> str | None:
    """Return the URL of a Sentinel-1 item's product annotation, or None if it has none or it was not downloaded.

    Earth Search and Planetary Computer link annotation/rfi/rfi-iw-vv.xml in place of annotation/iw-vv.xml.
    """
    hrefs = (asset["href"] for key, asset in assets.items() if _ANNOTATION_KEY.fullmatch(key))
    urls = (re.sub(r"/(rfi/)?rfi-(?=[^/?]*(\?|$))", "/", href) for href in hrefs)
    return next((url for url in urls if storage.is_remote(url) or storage.exists(url)), None)
