"""Radar products with one file for each polarisation: HyP3, OPERA, Earth Engine downloads and commercial products."""

import re
from collections.abc import Iterator, Sequence

from infra.io import storage
from infra.io.storage import File
from shipscan_scenes.discovery import mosaics, naming
from shipscan_scenes.discovery.sidecars import SidecarIndex, is_display_image, is_image
from shipscan_scenes.io.layers import stack_band_files
from shipscan_scenes.scene import ReadOptions, Scene, Source
from shipscan_scenes.sensors.base import Claim, Sensor
from shipscan_scenes.sensors.grouping import GroupKey, derive_scene_ids
from shipscan_scenes.sensors.inference.raster import infer_scene

_IMAGE_NUMBER = re.compile(r"(?<=-[0-9a-f]{6})-00\d(-cog)?$")  # Sentinel-1 numbers the polarisations of a product
_QUANTITY_SUFFIX = re.compile(r"(?i)[_.-]?((sigma|gamma|beta)0|amplitude|intensity)$")


def _match_polarisation(url: str) -> re.Match[str] | None:
    """Return the last polarisation in the stem of `url`. Earlier ones may belong to the product name."""
    matches = list(naming.POLARISATION_PATTERN.finditer(storage.get_stem(url)))
    return matches[-1] if matches else None


def _select_band_files(files: Sequence[File]) -> list[File]:
    """Return one of `files` for each polarisation, co-polarised first."""
    files_by_polarisation = {match[0].lower(): file for file in files if (match := _match_polarisation(file.url))}
    return [files_by_polarisation[name] for name in naming.POLARISATIONS if name in files_by_polarisation]


def _group_files(files: Sequence[File]) -> dict[GroupKey, list[File]]:
    """Group the files whose names differ only in polarisation. Every group has at least two polarisations."""
    groups: dict[GroupKey, list[File]] = {}
    for file in files:
        # JPEG and PNG chip datasets number each polarisation independently, so equal numbers are unrelated.
        if (match := _match_polarisation(file.url)) and is_image(file) and not is_display_image(file):
            prefix = match.string[: match.start()].rstrip("_.-")
            suffix = _IMAGE_NUMBER.sub("", match.string[match.end() :])
            groups.setdefault(GroupKey(storage.get_parent(file.url), prefix, suffix), []).append(file)
    return {key: group for key, group in groups.items() if len(_select_band_files(group)) > 1}


class PolarisationFilesSensor(Sensor):
    name = "polarisations"
    supports_mosaics = True

    def claim_files(self, files: Sequence[File]) -> Iterator[Claim]:
        groups = _group_files(files)
        if not groups:
            return
        sidecar_index = SidecarIndex(files)
        for key, scene_id in derive_scene_ids(groups).items():
            group = groups[key]
            band_files = _select_band_files(group)
            stems = {key.prefix, _QUANTITY_SUFFIX.sub("", key.prefix), *(storage.get_stem(file.url) for file in group)}
            sidecars = {
                file for stem in stems for file in sidecar_index.find_by_stem(key.directory, stem, is_radar=True)
            }
            yield Claim(scene_id, band_files, ignored_files=sorted(sidecars.union(group).difference(band_files)))

    def read_scene(self, source: Source, options: ReadOptions) -> Scene:
        raster_urls = mosaics.get_raster_urls(source.files)
        band_urls = {
            match[0].upper(): raster_url
            for display_url, raster_url in raster_urls.items()
            if (match := _match_polarisation(display_url))
        }
        raster = stack_band_files(source, band_urls, options)
        return infer_scene(raster, naming.get_qualified_name(next(iter(raster_urls))), options)
