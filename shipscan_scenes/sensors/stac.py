"""STAC items as scenes: their bands, cloud masks and acquisition time."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

import numpy as np

from infra.errors import InputError, format_error
from infra.io import http, storage
from infra.io.storage import File
from infra.times import parse_time
from shipscan_scenes.discovery import naming
from shipscan_scenes.discovery.sidecars import SidecarIndex, is_image
from shipscan_scenes.geo.georef import GcpGeoref
from shipscan_scenes.io import remote
from shipscan_scenes.io.layers import read_raster, rescale_bands, stack_band_files
from shipscan_scenes.preprocessing import RGB
from shipscan_scenes.radiometry.reflectance import REFLECTANCE_SCALE, SENTINEL2_OFFSET, as_reflectance, may_be_sentinel2
from shipscan_scenes.scene import Band, ReadOptions, Scene, Source
from shipscan_scenes.sensors import planet, sentinel1, sentinel2
from shipscan_scenes.sensors.base import Claim, Sensor
from shipscan_scenes.sensors.inference.acquisition_time import DATATAKE_UNCERTAINTY_S, apply_time_range
from shipscan_scenes.sensors.inference.radar import infer_radar_scene
from shipscan_scenes.sensors.inference.raster import infer_scene, make_landsat_error
from shipscan_scenes.stac import billing
from shipscan_scenes.stac.assets import (
    Assets,
    ItemMetadata,
    apply_scaling,
    find_annotation_url,
    get_band_fields,
    select_colour_bands,
    select_fallback_asset,
    select_polarisation_assets,
    select_scanned_assets,
)
from shipscan_scenes.stac.documents import STAC_SENSOR_NAME, Document, build_source, is_image_asset, is_stac

_MAX_ITEM_BYTES = 16 << 20
_MAX_FRAME_DURATION_S = 600


def _read_item_file(file: File, listing: Mapping[str, File], listed_assets_only: bool) -> Source | None:
    """Return the source of the STAC item in `file`, or None if `file` is not a usable item.

    With `listed_assets_only`, assets that are not in `listing` are dropped, and at least one image must remain.
    """
    try:
        item = storage.read_json(file.url)
        if not is_stac(item) or item.get("type") != "Feature":
            return None
        source = build_source(item, file.url, listing)
    except (InputError, AttributeError, TypeError):
        return None  # a directory of scenes may contain any JSON; its images are then scanned without it
    if not listed_assets_only:
        return source
    resolved_assets = json.loads(source.document)["assets"]
    listed_assets = {key: item["assets"][key] for key, asset in resolved_assets.items() if asset["href"] in listing}
    if not any(is_image_asset(key, asset) for key, asset in listed_assets.items()):
        return None
    return build_source(item | {"assets": listed_assets}, file.url, listing)


def _read_annotated_grd(source: Source, assets: Assets, annotation_url: str) -> Scene | None:
    """Read `assets` as a SAFE directory is read. Return None if they were processed and differ from the annotation."""
    urls = {naming.parse_polarisation(key): asset["href"] for key, asset in assets.items()}
    image_urls = {name: urls[name] for name in naming.POLARISATIONS if name in urls}
    try:
        return sentinel1.read_grd_scene(source, image_urls, annotation_url)
    except sentinel1.AnnotationMismatchError:
        return None


def _read_radar_assets(source: Source, options: ReadOptions, assets: Assets, annotation_url: str | None) -> Scene:
    """Read `assets`, which hold one polarisation each."""
    raster = stack_band_files(source, {key: asset["href"] for key, asset in assets.items()}, options)
    if raster.layers[0].dtype == np.uint16:
        if annotation_url and (grd_scene := _read_annotated_grd(source, assets, annotation_url)):
            return grd_scene
        if isinstance(raster.scene.georef, GcpGeoref) and source.id.startswith("S1"):
            warning = (
                "It has no usable product annotation, so positions beside a steep coast may be off by a kilometre, "
                "and azimuth ambiguities remain. Scan the complete product."
            )
            raster = raster._replace(scene=raster.scene.with_warning(warning))
    layers = []
    for layer in raster.layers:
        fields = get_band_fields(assets[layer.label], 0)
        unit = fields.get("raster:unit") or fields.get("unit") or layer.unit
        layers.append(layer._replace(band=apply_scaling(layer.band, fields), unit=str(unit)))
    # Terrain-corrected items also have the product type GRD, so only the data type distinguishes them from raw GRD.
    units_hint = "the convention that floating-point assets are power" if layers[0].dtype.kind == "f" else ""
    scene = infer_radar_scene(raster._replace(layers=layers, name=source.id), options, units_hint)
    bands = {name: sentinel1.make_calibrated_band(source, band.url, name) for name, band in scene.bands.items()}
    if scene.units == "relative" and all(band.calibration for band in bands.values()):
        return scene.with_note("calibrated by the item's tables", bands=bands, units="amplitude")
    return scene


def _read_optical_bands(source: Source, options: ReadOptions, bands: dict[str, Band], properties: Document) -> Scene:
    bands = {name: band for name, band in bands.items() if name in RGB or not billing.needs_consent(band.url)}
    remote.request_headers(band.url for band in bands.values())
    first_band = next(iter(bands.values()))
    raster = read_raster(source, first_band.url, options)
    scene = raster.scene.with_note("colours from the item's assets", modality="optical", bands=bands)
    dtype = raster.layers[0].dtype
    if dtype == np.uint8:
        return replace(rescale_bands(scene, 1), zero_is_nodata=True)
    baseline = properties.get("s2:processing_baseline")
    is_offset_removed = properties.get("earthsearch:boa_offset_applied")
    if is_offset_removed:  # such items still list the offset, so drop it
        scene = rescale_bands(scene, 1 / REFLECTANCE_SCALE if first_band.scale == 1 else first_band.scale)
    elif first_band.scale == 1 and baseline:
        scene = rescale_bands(
            scene, 1 / REFLECTANCE_SCALE, -SENTINEL2_OFFSET / REFLECTANCE_SCALE if float(baseline) >= 4 else 0
        )
    is_offset_absent = is_offset_removed or (baseline and float(baseline) < 4)
    # A declared scale of another mission is complete, as only Sentinel-2 has the offset.
    is_other_mission = first_band.scale != 1 and not may_be_sentinel2(scene)
    return as_reflectance(scene, dtype, may_have_offset=not (is_offset_absent or is_other_mission))


def _read_single_asset(source: Source, options: ReadOptions, asset: Document, properties: Document) -> Scene:
    """Read an `asset` whose key and bands identify neither a colour nor a polarisation."""
    raster = read_raster(source, asset["href"], options)
    if not any(name.startswith("sar:") for name in properties):
        return infer_scene(raster, naming.get_qualified_name(asset["href"]), options)
    polarisations = asset.get("sar:polarizations") or properties.get("sar:polarizations") or []
    if len(polarisations) == len(raster.layers) == 1:
        raster = raster._replace(layers=[raster.layers[0]._replace(label=polarisations[0])])
    return infer_radar_scene(raster._replace(name=source.id), options)


def _read_images(source: Source, options: ReadOptions, item: ItemMetadata) -> Scene:
    images = item.image_assets
    if not images:
        raise InputError(f"The STAC item {source.id} has no image asset.")
    if polarisation_assets := select_polarisation_assets(images):
        return _read_radar_assets(source, options, polarisation_assets, find_annotation_url(item.assets))
    if colour_bands := select_colour_bands(images):
        return _read_optical_bands(source, options, colour_bands, item.properties)
    return _read_single_asset(source, options, select_fallback_asset(images), item.properties)


def _apply_cloud_masks(scene: Scene, assets: Assets) -> Scene:
    if scl_keys := [key for key in assets if re.fullmatch(r"scl(_\d0m)?", key)]:
        return replace(scene, cloud_masks=(sentinel2.make_scl_mask(assets[min(scl_keys)]["href"]),))
    if udm2_keys := [key for key in assets if key.endswith("udm2")]:
        return replace(scene, cloud_masks=planet.make_udm2_masks(assets[max(udm2_keys)]["href"]))
    return scene


def _apply_item_time(scene: Scene, properties: Document) -> Scene:
    """Replace the time of `scene` by the item's `datetime`, or by its start and end if it has none."""

    def parse_property(name: str) -> datetime | None:
        return parse_time(properties[name], scene.id)[0] if properties.get(name) else None

    nominal, start, end = map(parse_property, ("datetime", "start_datetime", "end_datetime"))
    range_start = nominal or start
    if not range_start:
        return scene
    # STAC cannot express a date without a time, so `apply_time_range` reads exactly midnight as a date.
    scene = replace(scene, acquired=None, has_time_of_day=False, time_uncertainty_s=0)
    scene = apply_time_range(scene, range_start, nominal or end or range_start, "time from the item")
    if nominal and start and end and (end - start).total_seconds() <= _MAX_FRAME_DURATION_S:
        return replace(scene, time_uncertainty_s=max(abs(nominal - start), abs(nominal - end)).total_seconds())
    return scene


def _has_datatake_time(scene: Scene, properties: Document) -> bool:
    """Return whether `scene.acquired` is the datatake start that a Sentinel-2 product name or datatake id contains."""
    if not scene.acquired:
        return False
    names = [scene.id, *(str(properties.get(key)) for key in ("s2:product_uri", "eopf:datatake_id", "s2:datatake_id"))]
    return any(re.match(rf"G?S2\w+_{scene.acquired:%Y%m%dT%H%M%S}_", name) for name in names)


def _refine_sentinel2_time(scene: Scene, item: ItemMetadata) -> Scene:
    """Use the tile's sensing time if available, because most catalogues give the start of the datatake instead."""
    if _has_datatake_time(scene, item.properties):
        scene = replace(scene, time_uncertainty_s=DATATAKE_UNCERTAINTY_S)
    elif any(name.startswith("earthsearch:") for name in item.properties):
        return scene  # Earth Search's `datetime` is already the tile's sensing time
    tile_metadata = item.assets.get("granule_metadata") or item.assets.get("granule-metadata")
    if not tile_metadata:
        return scene
    try:
        return sentinel2.apply_tile_time(scene, tile_metadata["href"])
    except (InputError, OSError) as error:
        cause = http.redact_urls(format_error(error))
        return scene.with_warning(f"Its time may be minutes early, as the tile's metadata could not be read: {cause}")


def _attach_sidecars(claims: Sequence[Claim], sidecar_index: SidecarIndex) -> Iterator[Claim]:
    """Add the sidecars of each claim's images. Drop a claim of sidecars only: ICEYE writes an item for each file."""
    images = [list(filter(is_image, claim.files)) for claim in claims]
    sidecars = [
        {file for image in claim_images for file in sidecar_index.find_for_image(image)}.difference(claim.files)
        for claim, claim_images in zip(claims, images, strict=True)
    ]
    all_sidecars = set().union(*sidecars)
    for claim, claim_images, claim_sidecars in zip(claims, images, sidecars, strict=True):
        if not claim_images or not all_sidecars.issuperset(claim_images):
            yield claim._replace(ignored_files=sorted(claim_sidecars))


class StacSensor(Sensor):
    name = STAC_SENSOR_NAME

    def claim_files(self, files: Sequence[File]) -> Iterator[Claim]:
        listing = {file.url: file for file in files}
        # An item that merely lies in a scanned directory must not cause a request to its host.
        # Scanning the directory of a static catalogue is equivalent to naming that catalogue.
        is_catalogue = any(file.name in ("catalog.json", "collection.json") for file in files)
        claims = []
        for file in files:
            if storage.get_suffix(file.url) != ".json" or file.size > _MAX_ITEM_BYTES:
                continue
            if source := _read_item_file(file, listing, listed_assets_only=not is_catalogue):
                claims.append(Claim(source.id, [*source.files, file], source.document))
        return _attach_sidecars(claims, SidecarIndex(files)) if claims else iter(())

    def read_scene(self, source: Source, options: ReadOptions) -> Scene:
        item = ItemMetadata.from_source(source)
        if str(item.properties.get("platform")).lower().startswith("landsat"):
            raise make_landsat_error(source.id)
        billing.check_consent(asset["href"] for asset in select_scanned_assets(source))
        scene = _read_images(source, options, item)
        if scene.radar:
            return scene  # the annotation has the exact time
        scene = _apply_cloud_masks(scene, item.assets)
        scene = _apply_item_time(scene, item.properties)
        return _refine_sentinel2_time(scene, item)
