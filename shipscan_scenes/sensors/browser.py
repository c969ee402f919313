"""Copernicus Browser and EO Browser downloads, which have one file for each raw band and each rendered layer."""

import re
from collections.abc import Iterator, Sequence

from infra.errors import InputError
from infra.io import storage
from infra.io.storage import File
from shipscan_scenes.discovery import naming
from shipscan_scenes.discovery.sidecars import is_display_image, is_image
from shipscan_scenes.io.layers import has_same_footprint, read_raster, stack_band_files
from shipscan_scenes.scene import ReadOptions, Scene, Source
from shipscan_scenes.sensors.base import Claim, Sensor
from shipscan_scenes.sensors.grouping import GroupKey, derive_scene_ids
from shipscan_scenes.sensors.inference.raster import infer_scene

# A web browser appends this to the name of a repeated download, which may show a different area.
_COPY_SUFFIX = re.compile(r" ?\(\d+\)$")
_RGB_BAND_CODES = {"B02", "B03", "B04"}
# The rendered layers that resemble the models' training data, in order of preference.
_RENDERED_LAYER_PATTERNS = (r"^True.colou?r", r"Natural.colou?r", r"(VV|HH)_-_.*linear", r"(VV|HH)_-_", r"(VH|HV)_-_")


def _parse_layer_name(file: File) -> str:
    return naming.BROWSER_PATTERN.split(storage.get_stem(file.url))[-1]


def _find_raw_bands(files: Sequence[File]) -> dict[str, File]:
    """Return the supported raw bands among `files` by band name, preferring a TIFF file to a JPEG or PNG file."""
    tiff_last = sorted(files, key=lambda file: not is_display_image(file))
    files_by_band = {_parse_layer_name(file).split("_")[0]: file for file in tiff_last if "_(Raw)" in file.name}
    supported_bands = (
        *naming.SENTINEL2_BANDS.values(),
        naming.SENTINEL2_SWIR_CODE,
        *map(str.upper, naming.POLARISATIONS),
    )
    return {band: files_by_band[band] for band in supported_bands if band in files_by_band}


def _select_files(files: Sequence[File]) -> list[File]:
    """Return the files to read: the raw bands if they are sufficient, otherwise the best rendered layer."""
    raw_bands = _find_raw_bands(files)
    if set(raw_bands) >= _RGB_BAND_CODES or any(map(naming.parse_polarisation, raw_bands)):
        return list(raw_bands.values())
    tiff_first = sorted(files, key=is_display_image)
    for pattern in _RENDERED_LAYER_PATTERNS:
        for file in tiff_first:
            if re.search(pattern, _parse_layer_name(file), re.IGNORECASE):
                return [file]
    return list(raw_bands.values()) or tiff_first[:1]


def _find_files_with_other_footprint(scene: Scene, source: Source) -> Iterator[File]:
    """Yield ignored files that cover a different area. File names have no location, so two downloads can be grouped."""
    for file in source.ignored_files:
        try:
            other_scene = read_raster(source, file.url).scene
        except InputError:
            continue  # the scan does not read this file
        if other_scene.georef and not has_same_footprint(scene, other_scene):
            yield file


class BrowserSensor(Sensor):
    name = "browser"

    def claim_files(self, files: Sequence[File]) -> Iterator[Claim]:
        groups: dict[GroupKey, list[File]] = {}
        for file in files:
            stem = storage.get_stem(file.url)
            if (match := naming.BROWSER_PATTERN.search(stem)) and is_image(file):
                copy_suffix = _COPY_SUFFIX.search(stem)
                key = GroupKey(
                    storage.get_parent(file.url), stem[: match.end() - 1], copy_suffix[0] if copy_suffix else ""
                )
                groups.setdefault(key, []).append(file)
        # A single rendered layer is left to `ImageSensor`, which also claims its world file.
        groups = {key: group for key, group in groups.items() if len(group) > 1 or _find_raw_bands(group)}
        for key, scene_id in derive_scene_ids(groups).items():
            selected_files = _select_files(groups[key])
            ignored_files = [file for file in groups[key] if file not in selected_files]
            yield Claim(scene_id, selected_files, ignored_files=ignored_files)

    def read_scene(self, source: Source, options: ReadOptions) -> Scene:
        band_urls = {band: file.url for band, file in _find_raw_bands(source.files).items()}
        raster = stack_band_files(source, band_urls, options) if band_urls else read_raster(source, source.url, options)
        scene = infer_scene(raster, storage.get_stem(source.url), options)
        for file in _find_files_with_other_footprint(scene, source):
            scene = scene.with_warning(f"{file.name} shows other ground, and was left aside. Name it to scan it.")
        return scene
