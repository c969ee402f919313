"""PlanetScope, SkySat and RapidEye products (visual, radiance and surface reflectance), with metadata and masks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from infra.errors import InputError
from infra.io import storage
from infra.io.storage import File
from infra.io.xml_documents import find_text, read_xml
from infra.times import parse_time
from shipscan_scenes.discovery import naming
from shipscan_scenes.discovery.sidecars import is_image
from shipscan_scenes.io.layers import read_raster, sample_band_values
from shipscan_scenes.io.rasters import open_raster
from shipscan_scenes.radiometry import radiance
from shipscan_scenes.scene import Band, MaskBand, ReadOptions, Scene, Source
from shipscan_scenes.sensors.base import Claim, Sensor

_PRODUCT_ID_PATTERNS = (
    r"20\d{6}_\d{6}(_\d{1,2})?_[0-9a-f]{4}",  # PlanetScope scene
    r"(\d+_)?\d+_20\d\d-\d\d-\d\d_(RE\d|[0-9a-f]{4})",  # ortho tile
    r"20\d{6}_\d{6}_\d+_RapidEye-\d",
    r"20\d{6}_\d{6}_s(sc?)?\d+(d\d)?_u?\d{4}",  # SkySat scene or collect
    r".*composite",
)
_PRODUCT_ID = re.compile(f"({'|'.join(_PRODUCT_ID_PATTERNS)})(?=[_.])")
_ASSET_TYPES = r"\d[AB]|ortho|basic|BGRN|RGB|Analytic(MS)?|Visual|pansharpened|panchromatic|SR|8b|DN"
_ASSET_SUFFIX = re.compile(rf"(?i)(_({_ASSET_TYPES}|harmonized|toar|clip|reproject|file_format))*\.\w+$")
_METADATA_XML_PATTERN = r"metadata.*\.xml$"
# The files' colour tags label blue, green, red as "red, green, blue", so the band count determines the order.
_BAND_NAMES_BY_COUNT = {
    3: ("red", "green", "blue"),
    4: ("blue", "green", "red", "nir"),
    5: ("blue", "green", "red", "-", "nir"),
    8: ("-", "blue", "-", "green", "-", "red", "-", "nir"),
}
_UDM2_OBSCURED_BANDS = (6, 5)  # cloud and heavy haze; ships remain visible in light haze, shadow and ice
_UDM_CLOUD_VALUES = tuple(value for value in range(256) if value & 2)
_COMPOSITE_TIME_UNCERTAINTY_S = 60  # a composite's scenes are consecutive along one strip
_MIN_BLUE_RADIANCE = 2000  # haze alone exceeds this stored value, and dark surfaces have a far lower reflectance value
_REFLECTANCE_SCALE = 1e-4


def _has_reflectance_suffix(file_name: str) -> bool:
    return bool(re.search(r"(?i)_(sr|toar)[_.]", file_name))


def _rank_asset_type(file_name: str, has_metadata_xml: bool) -> int:
    """Rank the asset type in the lower-case `file_name`. The lowest rank is scanned."""
    if re.search(r"_(dn|pansharpened|panchromatic)[_.]", file_name):  # uncalibrated, or without colour
        return 5 if "panchromatic" in file_name else 4
    if _has_reflectance_suffix(file_name):
        return 0
    if "analytic" in file_name:  # radiance, which needs the XML file's coefficients
        return 1 if has_metadata_xml else 3
    return 2  # visual


def _rank_asset(file: File, has_metadata_xml: bool) -> tuple[int, bool, bool]:
    """Return a sort key: the asset type, then whole before clipped, then GeoTIFF before other formats."""
    file_name = file.name.lower()
    return (
        _rank_asset_type(file_name, has_metadata_xml),
        "clip" in file_name,
        "tif" not in storage.get_suffix(file_name),
    )


def _claim_product(product_id: str, files: Sequence[File]) -> Iterator[Claim]:
    """Claim `files`, whose names all start with `product_id`."""
    images = [file for file in files if is_image(file)]
    sidecars = [file for file in files if file not in images]
    has_metadata_xml = any(re.search(_METADATA_XML_PATTERN, file.name) for file in sidecars)
    assets = [file for file in images if _ASSET_SUFFIX.match(file.name, len(product_id))]
    if assets:
        assets.sort(key=lambda file: _rank_asset(file, has_metadata_xml))
        yield Claim(product_id if len(files) > 1 else storage.get_stem(files[0].url), assets + sidecars)
    # An image with any other suffix may be a tile with a different footprint, so it is a separate scene.
    for image in images:
        if image not in assets:
            yield Claim(storage.get_stem(image.url), [image, *sidecars])


def _find_sidecar(source: Source, pattern: str) -> str | None:
    """Return the URL of a file that matches `pattern`, preferring one that is clipped if the primary image is."""
    is_clipped = "clip" in source.files[0].name
    urls = [file.url for file in source.files if re.search(pattern, file.name, re.IGNORECASE)]
    return min(urls, key=lambda url: ("clip" in storage.get_name(url)) != is_clipped, default=None)


def make_udm2_masks(udm2_url: str) -> tuple[MaskBand, ...]:
    """Return the masks of obscured pixels. The "clear" band is not used: it is also 0 outside the footprint."""
    return tuple(MaskBand(udm2_url, band, (1,)) for band in _UDM2_OBSCURED_BANDS)


def _find_cloud_masks(source: Source) -> tuple[MaskBand, ...]:
    if url := _find_sidecar(source, r"udm2.*\.tiff?$"):
        return make_udm2_masks(url)
    if url := _find_sidecar(source, r"udm.*\.tiff?$"):
        return (MaskBand(url, 1, _UDM_CLOUD_VALUES),)
    return ()


def _find_timestamp(source: Source, xml_url: str | None) -> tuple[str, str] | None:
    """Return the acquisition timestamp and its origin: the JSON file, the XML file or the file name, in that order."""
    if json_url := _find_sidecar(source, r"\.json$"):
        document = storage.read_json(json_url)
        properties = document.get("properties", {}) if isinstance(document, dict) else {}
        if timestamp := properties.get("acquired") or properties.get("datetime"):
            return timestamp, json_url
    if xml_url and (timestamp := find_text(read_xml(xml_url), "acquisitionDateTime")):
        return timestamp, xml_url
    if match := re.search(r"^20\d{6}_\d{6}|20\d\d-\d\d-\d\d", source.files[0].name):
        return match[0].replace("_", "T"), "the name"
    return None


def _apply_acquisition_time(scene: Scene, source: Source, xml_url: str | None) -> Scene:
    timestamp_and_origin = _find_timestamp(source, xml_url)
    if not timestamp_and_origin:
        return scene
    timestamp, origin = timestamp_and_origin
    acquired, has_time_of_day = parse_time(timestamp, origin)
    return scene.with_note(
        f"time from {storage.get_name(origin)}",
        acquired=acquired,
        has_time_of_day=has_time_of_day,
        time_uncertainty_s=_COMPOSITE_TIME_UNCERTAINTY_S if "composite" in source.files[0].name else 0,
    )


def _name_bands(url: str, descriptions: Sequence[str | None]) -> dict[str, Band]:
    """Name the bands by `descriptions` if they include red, green and blue, otherwise by their count, or 1, 2, ..."""
    names: Sequence[str] = [naming.parse_colour(description or "") or "-" for description in descriptions]
    if not {"red", "green", "blue"} <= set(names):
        names = _BAND_NAMES_BY_COUNT.get(len(names)) or [str(index + 1) for index in range(len(names))]
    return {name: Band(url, index) for index, name in enumerate(names, 1) if name != "-"}


def _is_reflectance(scene: Scene, file_name: str, tiff_description: str) -> bool:
    """Distinguish reflectance from radiance. Both come with the same XML file, so its presence is no evidence."""
    if _has_reflectance_suffix(file_name) or "atmospheric_correction" in tiff_description:
        return True
    if "composite" in file_name and "blue" in scene.bands:
        [blue_values] = sample_band_values(scene, [scene.bands["blue"]])
        return not len(blue_values) or bool(np.percentile(blue_values, 1) < _MIN_BLUE_RADIANCE)
    return False


def _scale_to_reflectance(scene: Scene, source: Source, xml_url: str | None, options: ReadOptions) -> Scene:
    with open_raster(source.url) as dataset:
        has_alpha = dataset.count in (5, 6, 9) and dataset.colorinterp[-1].name == "alpha"
        band_count = dataset.count - has_alpha
        tiff_description = dataset.tags().get("TIFFTAG_IMAGEDESCRIPTION", "")
        bands = _name_bands(source.url, dataset.descriptions[:band_count])
    scene = replace(scene, bands=bands, units="reflectance", zero_is_nodata=True)
    is_reflectance = _is_reflectance(scene, source.files[0].name, tiff_description)
    scales = (
        [_REFLECTANCE_SCALE] * band_count
        if is_reflectance
        else radiance.read_reflectance_coefficients(tiff_description, xml_url)
    )
    if len(scales) != band_count:
        if options.scale is not None:
            return scene
        raise InputError(
            f"{source.url} holds radiance or uncalibrated values, and neither its header nor a metadata XML file in "
            f"its directory has a reflectanceCoefficient for each of its {band_count} bands. Add the product's "
            "_metadata.xml, scan its visual or surface reflectance file, or set --scale."
        )
    return scene.with_note(
        "reflectance x 10000" if is_reflectance else "radiance, scaled by its metadata",
        bands={name: band._replace(scale=scales[band.index - 1]) for name, band in bands.items()},
    )


class PlanetSensor(Sensor):
    name = "planet"
    has_alternative_images = True

    def claim_files(self, files: Sequence[File]) -> Iterator[Claim]:
        groups: dict[tuple[str, str], list[File]] = {}
        for file in files:
            if match := _PRODUCT_ID.match(file.name):
                groups.setdefault((storage.get_parent(file.url), match[0]), []).append(file)
        for (_, product_id), group in groups.items():
            # "composite" is a common file name, so it also requires Planet's mask file or strip id.
            if not product_id.endswith("composite") or any(re.search(r"_udm|_strip_\d", file.name) for file in group):
                yield from _claim_product(product_id, group)

    def read_scene(self, source: Source, options: ReadOptions) -> Scene:
        scene = read_raster(source, source.url, options).scene
        scene = scene.with_note("named like a Planet product", modality="optical")
        xml_url = _find_sidecar(source, _METADATA_XML_PATTERN)
        if scene.units != "display":
            scene = _scale_to_reflectance(scene, source, xml_url, options)
        elif len(scene.bands) >= 3:
            scene = replace(scene, bands=dict(zip(_BAND_NAMES_BY_COUNT[3], scene.bands.values(), strict=False)))
        scene = replace(scene, cloud_masks=_find_cloud_masks(source))
        return _apply_acquisition_time(scene, source, xml_url)
