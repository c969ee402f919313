"""Sentinel-2 L1C and L2A products: a SAFE directory, or a zip archive of one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from infra.errors import InputError
from infra.io import storage
from infra.io.storage import File
from infra.io.xml_documents import Element, find_text, find_texts, read_xml
from infra.times import parse_time
from shipscan_scenes.discovery.naming import SENTINEL2_BANDS, SENTINEL2_SWIR_CODE, SWIR
from shipscan_scenes.geo.georef import AffineGeoref
from shipscan_scenes.io.layers import read_raster
from shipscan_scenes.scene import Band, MaskBand, ReadOptions, Scene, Source
from shipscan_scenes.sensors.base import Claim, Sensor
from shipscan_scenes.sensors.grouping import claim_safe_products
from shipscan_scenes.sensors.inference.acquisition_time import DATATAKE_UNCERTAINTY_S

_SCL_CLOUD_CLASSES = (8, 9)  # medium and high probability; ships remain visible through thin cirrus
_METADATA_BAND_IDS = {"blue": "1", "green": "2", "red": "3", "nir": "7", SWIR: "11"}
_RASTER_SUFFIX_PATTERN = r"\.(jp2|tiff?)$"
_PRODUCT_METADATA_PATTERN = r"MTD_MSIL(1C|2A)\.xml$"


def make_scl_mask(scl_url: str) -> MaskBand:
    """Return the cloud mask in the scene classification layer at `scl_url`."""
    return MaskBand(scl_url, 1, _SCL_CLOUD_CLASSES)


def apply_tile_time(scene: Scene, tile_metadata_url: str) -> Scene:
    """Set the tile's sensing time. The product's time is the start of the datatake, which can be minutes earlier."""
    sensing_time = find_text(read_xml(tile_metadata_url), "SENSING_TIME")
    if not sensing_time:
        return scene
    acquired, _ = parse_time(sensing_time, tile_metadata_url)
    return scene.with_note("the tile's own sensing time", acquired=acquired, has_time_of_day=True, time_uncertainty_s=0)


def _make_reflectance_bands(band_urls: Mapping[str, str], metadata: Element) -> dict[str, Band]:
    """Return the bands with the scale and offset in `metadata`. Products before baseline 04.00 have no offset."""
    quantification = float(
        find_text(metadata, "BOA_QUANTIFICATION_VALUE") or find_text(metadata, "QUANTIFICATION_VALUE")
    )
    offset_elements = metadata.iter("{*}RADIO_ADD_OFFSET", "{*}BOA_ADD_OFFSET")
    offsets = {element.get("band_id"): float(element.text or 0) for element in offset_elements}
    return {
        name: Band(url, scale=1 / quantification, offset=offsets.get(_METADATA_BAND_IDS[name], 0) / quantification)
        for name, url in band_urls.items()
    }


def _read_cloud_outlines(gml_url: str, scene: Scene) -> tuple[np.ndarray, ...]:
    """Return the exterior rings of the opaque clouds in `gml_url`, in the pixel coordinates of `scene`."""
    assert isinstance(scene.georef, AffineGeoref)
    features = read_xml(gml_url).iter("{*}MaskFeature")
    opaque_features = [feature for feature in features if find_text(feature, "maskType") == "OPAQUE"]
    rings = [np.array(find_texts(feature, "posList")[0].split(), float).reshape(-1, 2) for feature in opaque_features]
    return tuple(np.column_stack(~scene.georef.transform * tuple(ring.T)) for ring in rings)


def _apply_cloud_mask(scene: Scene, source: Source) -> Scene:
    """Add the best cloud mask in `source`: SCL, then MSK_CLASSI, then MSK_CLOUDS."""
    for pattern in ("_SCL_20m", r"_SCL(_\d+m)?"):
        if url := source.find_url(pattern + _RASTER_SUFFIX_PATTERN):
            return replace(scene, cloud_masks=(make_scl_mask(url),))
    if url := source.find_url("MSK_CLASSI_B00" + _RASTER_SUFFIX_PATTERN):
        return replace(scene, cloud_masks=(MaskBand(url, 1, (1,)),))
    if url := source.find_url(r"MSK_CLOUDS_B00\.gml$"):
        return replace(scene, cloud_outlines=_read_cloud_outlines(url, scene))
    return scene


class Sentinel2Sensor(Sensor):
    name = "sentinel2"

    def claim_files(self, files: Sequence[File]) -> Iterator[Claim]:
        return claim_safe_products(files, _PRODUCT_METADATA_PATTERN, r"S2[A-D]_MSI\w+\.SAFE")

    def read_scene(self, source: Source, options: ReadOptions) -> Scene:
        band_urls = {
            name: url
            for name, code in SENTINEL2_BANDS.items()
            if (url := source.find_url(rf"IMG_DATA/.*{code}(_10m)?{_RASTER_SUFFIX_PATTERN}"))
        }
        metadata_url = source.find_url(_PRODUCT_METADATA_PATTERN)
        if not band_urls or not metadata_url:
            missing = "MTD_MSIL1C.xml or MTD_MSIL2A.xml" if band_urls else "10 m bands (B02, B03, B04) under IMG_DATA"
            raise InputError(f"{storage.get_parent(source.url)} has no {missing}. Download the complete product.")
        if swir_url := source.find_url(rf"IMG_DATA/.*{SENTINEL2_SWIR_CODE}(_20m)?{_RASTER_SUFFIX_PATTERN}"):
            band_urls[SWIR] = swir_url
        metadata = read_xml(metadata_url)
        bands = _make_reflectance_bands(band_urls, metadata)
        scene = read_raster(source, next(iter(band_urls.values()))).scene
        scene = replace(scene, bands=bands, units="reflectance", modality="optical", zero_is_nodata=True)
        scene = scene.with_note("bands and scaling from the product's metadata")
        if tile_metadata_url := source.find_url(r"MTD_TL\.xml$"):
            scene = apply_tile_time(scene, tile_metadata_url)
        if not scene.acquired:
            datatake_start, _ = parse_time(find_text(metadata, "PRODUCT_START_TIME"), metadata_url)
            scene = scene.with_note(
                "the datatake's time",
                acquired=datatake_start,
                has_time_of_day=True,
                time_uncertainty_s=DATATAKE_UNCERTAINTY_S,
            )
        return _apply_cloud_mask(scene, source)
