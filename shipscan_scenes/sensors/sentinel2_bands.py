"""Sentinel-2 exports with one file for each band, outside a SAFE directory."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from infra.errors import InputError
from infra.io import storage
from infra.io.storage import File
from shipscan_scenes.discovery import mosaics, naming
from shipscan_scenes.discovery.sidecars import SidecarIndex, is_image
from shipscan_scenes.io.layers import stack_band_files
from shipscan_scenes.radiometry.reflectance import as_reflectance
from shipscan_scenes.scene import ReadOptions, Scene, Source
from shipscan_scenes.sensors import sentinel2
from shipscan_scenes.sensors.base import Claim, Sensor
from shipscan_scenes.sensors.grouping import GroupKey, derive_scene_ids
from shipscan_scenes.sensors.inference.acquisition_time import apply_time_from_name

_COLOUR_BY_CODE = {code: colour for colour, code in naming.SENTINEL2_BANDS.items()} | {
    colour.upper(): colour for colour in naming.COLOURS
}
_OTHER_LAYERS = r"SCL|TCI|AOT|WVP|coastal|rededge\d|nir0[89]|swir\d{0,2}|cirrus"
# Group 1 is the band, and group 2 its resolution in metres.
_BAND = re.compile(rf"(?i)(?:^|[_.-])(B0?[1-9]|B1[0-2]|B8A|red|green|blue|nir|{_OTHER_LAYERS})(?:_(\d0)m)?(?=[_.-])")
_TILE_METADATA = re.compile(r"(?i)(MTD_TL|(granule_|product_)?metadata)\.xml$")


def _match_band(file_name: str) -> re.Match[str] | None:
    """Match the band in `file_name`. A band code takes precedence over a colour, as in red_sea_B04.tif."""
    return min(_BAND.finditer(file_name), key=lambda match: not naming.parse_band_code(match[1]), default=None)


def _parse_code(url: str) -> str:
    """Return the upper-case band in the file name of `url`, such as `B04`, `RED` or `SCL`, or an empty string."""
    match = _match_band(storage.get_name(url))
    return (naming.parse_band_code(match[1]) or match[1].upper()) if match else ""


def _parse_resolution_m(url: str) -> int:
    """Return the resolution in the file name of `url`, or 0 if it has none."""
    match = _match_band(storage.get_name(url))
    return int(match[2] or 0) if match else 0


def _is_band_set(files: Sequence[File]) -> bool:
    """Return whether `files` are bands of a product, and not unrelated images with a colour or `B2` in their names."""
    tokens = [token.upper() for file in files for token, _ in _BAND.findall(file.name)]
    if any(re.fullmatch(r"B\w\w", token) for token in tokens):
        return len(files) > 1 or (len(tokens) == 1 and "tif" in storage.get_suffix(files[0].url))
    colours = {_COLOUR_BY_CODE.get(_parse_code(file.url)) for file in files} - {None}
    has_colour_names = not set(tokens).isdisjoint(_COLOUR_BY_CODE)
    return len(colours) >= (2 if has_colour_names else 3)


def _group_files(files: Sequence[File]) -> dict[GroupKey, list[File]]:
    """Group the band files among `files` by product. The directories R10m, R20m and R60m count as their parent."""
    matches_by_prefix: dict[GroupKey, list[tuple[File, re.Match[str]]]] = {}
    for file in files:
        if (match := _match_band(file.name)) and is_image(file):
            directory = re.sub(r"/R\d0m$", "", storage.get_parent(file.url))
            key = GroupKey(directory, prefix=file.name[: match.start()], suffix="")
            matches_by_prefix.setdefault(key, []).append((file, match))
    groups: dict[GroupKey, list[File]] = {}
    for key, matches in matches_by_prefix.items():
        # If a band occurs twice, only the text after it distinguishes the two products.
        has_repeated_band = len({(match[0], storage.get_suffix(file.url)) for file, match in matches}) < len(matches)
        for file, match in matches:
            suffix = storage.get_stem(file.url)[match.end() :] if has_repeated_band else ""
            groups.setdefault(key._replace(suffix=suffix), []).append(file)
    return {key: group for key, group in groups.items() if _is_band_set(group)}


def _select_finest_rasters(source: Source) -> dict[str, str]:
    """Return the URL of the highest-resolution raster for each band code in `source`."""
    raster_urls = mosaics.get_raster_urls(source.files)
    finest_last = sorted(raster_urls, key=_parse_resolution_m, reverse=True)
    return {_parse_code(display_url): raster_urls[display_url] for display_url in finest_last}


class Sentinel2BandFilesSensor(Sensor):
    name = "sentinel2_bands"
    supports_mosaics = True

    def claim_files(self, files: Sequence[File]) -> Iterator[Claim]:
        groups = _group_files(files)
        if not groups:
            return
        sidecar_index = SidecarIndex(files)
        metadata_by_directory: dict[str, list[File]] = {}
        for file in files:
            if _TILE_METADATA.match(file.name):
                metadata_by_directory.setdefault(storage.get_parent(file.url), []).append(file)
        product_counts = Counter(key.directory for key in groups)
        for key, scene_id in derive_scene_ids(groups).items():
            band_files = groups[key]
            # A metadata file's name does not identify its product, so it is used only if the directory has one product.
            metadata_files = metadata_by_directory.get(key.directory, []) if product_counts[key.directory] == 1 else []
            sidecars = sidecar_index.find_by_stem(key.directory, key.prefix)
            ignored_files = [file for file in sidecars if file not in band_files]
            yield Claim(scene_id, band_files + metadata_files, ignored_files=ignored_files)

    def read_scene(self, source: Source, options: ReadOptions) -> Scene:
        urls_by_code = _select_finest_rasters(source)
        urls_by_colour = {_COLOUR_BY_CODE[code]: url for code, url in urls_by_code.items() if code in _COLOUR_BY_CODE}
        if not urls_by_colour:
            raise InputError(f"{source.url} is a single band. Add the product's B02, B03 and B04 to its directory.")
        swir_urls = next(({naming.SWIR: url} for code, url in urls_by_code.items() if naming.is_swir(code)), {})
        raster = stack_band_files(source, dict(sorted(urls_by_colour.items())) | swir_urls, options)
        scene = raster.scene.with_note("Sentinel-2, as its files are named for its bands")
        for file in source.files:
            if _TILE_METADATA.match(file.name):
                scene = sentinel2.apply_tile_time(scene, file.url)
        for name in (naming.get_qualified_name(source.url), source.id):
            # --acquired overrides the time in a name, unless the name follows a provider's convention.
            product = naming.match_product(name) if options.acquired else naming.SENTINEL2
            scene = apply_time_from_name(scene, name, product, options)
        is_browser_download = "(Raw)" in storage.get_name(source.url)
        if "SCL" in urls_by_code and not is_browser_download:
            scene = replace(scene, cloud_masks=(sentinel2.make_scl_mask(urls_by_code["SCL"]),))
        return as_reflectance(scene, raster.layers[0].dtype, is_browser_download)
