"""Classification by file name of the files that accompany a scene: metadata, previews, masks and derived layers."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from infra.io import storage
from infra.io.storage import File
from shipscan_scenes.discovery import naming

WORLD_FILE_SUFFIXES = (".bpw", ".gfw", ".j2w", ".jgw", ".jpgw", ".jpw", ".pgw", ".pngw", ".tfw", ".tifw", ".wld")
DISPLAY_IMAGE_SUFFIXES = (".jpeg", ".jpg", ".png")
_DOCUMENT_EXTENSIONS = (
    "cache csv db docx htm html ini ipynb json jsonl log md md5 nmea parquet pdf py sha256 tsv txt xlsx yaml yml"
)
_VECTOR_EXTENSIONS = "cpg dbf geojson gfs gml gpkg kml kmz qgs qgz qix qmd qml sbn sbx shp shx"
_METADATA_EXTENSIONS = "aux hdr imd msk ovr prj rpb rrd safe til xml xsd"
_NON_RASTER_SUFFIXES = {
    "",
    *WORLD_FILE_SUFFIXES,
    *(f".{extension}" for extension in f"{_DOCUMENT_EXTENSIONS} {_VECTOR_EXTENSIONS} {_METADATA_EXTENSIONS}".split()),
}

# A stem that ends in one of these is never a scene.
_PREVIEWS_AND_MASKS = (
    r"thumb(nail)?(_\w+)?|preview|browse(_?image)?(_\w+)?|quick-?look|qlk|thm|udm2?(_clip)?(_reproject)?(_file_format)?"
    r"|(layover_?shadow_?|cloud_?|data)?mask|ls_map|inc_map|(projected_?)?(local_?)?incidence_?angle"
    r"|bathymetry|owi(mask|wind[a-z]+)|wind_?(speed|direction|quality)"
)
# A scene's stem may also end in one of these, so they mark a sidecar only if the rest of the stem names a scene.
_OPTICAL_LAYERS = (
    r"rgb|tci|visual|(true|false)[_-]?colou?r|nd[a-z]{2}|scl|qa60|(l2a_)?pvi|cld|snw|msk_\w+|(cld|snw)(_\d0m)"
)
_RADAR_LAYERS = (
    r"area|dem|inc(idence\w*)?|angle|lia|elevation|layover|shadow|([hv]{2}_?[hv]{2}_)?ratio"
    r"|number_of_looks|rtc_anf\w*|sicd|sidd|cphd|csi|slc|vid"
)
_PREVIEW_OR_MASK_STEM = re.compile(rf"(?i)(^|[_.-])({_PREVIEWS_AND_MASKS})$|^ICEYE_(X\d+_)?(QUICKLOOK|THUMBNAIL)_")
_SIDECAR_ENDING = re.compile(
    rf"(?i)(^|[_.-])({_PREVIEWS_AND_MASKS}|{_OPTICAL_LAYERS}|(?P<radar>{_RADAR_LAYERS}))(_MM)?$"
)
_PRIMARY_LAYER_ENDING = re.compile(r"(?i)(^|[_.-])((vv|vh|hh|hv)(_db)?|grd|gec(_mm)?|(?P<colour>tci|visual))$")


def is_raster(file: File) -> bool:
    """Return whether the suffix of `file` may be that of a raster format."""
    return storage.get_suffix(file.url) not in _NON_RASTER_SUFFIXES


def is_display_image(file: File) -> bool:
    """Return whether `file` is a JPEG or PNG file."""
    return storage.get_suffix(file.url) in DISPLAY_IMAGE_SUFFIXES


def is_image(file: File) -> bool:
    """Return whether `file` may hold a scene's pixels: it is a raster, and not a preview or a mask."""
    directory = storage.get_parent(file.url)
    is_preview_directory = storage.get_name(directory).lower() in ("preview", "auxraster")
    if is_preview_directory and naming.match_product(storage.get_name(storage.get_parent(directory))):
        return False
    return is_raster(file) and not _PREVIEW_OR_MASK_STEM.search(storage.get_stem(file.url))


def is_derived_layer(url: str) -> bool:
    """Return whether the stem of `url` ends like that of a sidecar."""
    return bool(_SIDECAR_ENDING.search(storage.get_stem(url)))


class _Sidecar(NamedTuple):
    file: File
    is_radar_layer: bool


class SidecarIndex:
    """The possible previews and derived layers among `files`, indexed by directory and by the stem of their scene."""

    def __init__(self, files: Iterable[File]) -> None:
        self._sidecars: dict[tuple[str, str], list[_Sidecar]] = {}
        for file in filter(is_raster, files):
            stem = storage.get_stem(file.url)
            if ending := _SIDECAR_ENDING.search(stem):
                self._add(stem[: ending.start()], _Sidecar(file, is_radar_layer=bool(ending["radar"])))
            elif "_SLC_" in stem and naming.match_product(stem):  # the complex samples of a GRD product
                self._add(stem.replace("_SLC_", "_GRD_"), _Sidecar(file, is_radar_layer=True))
            elif storage.get_suffix(file.url) in (*DISPLAY_IMAGE_SUFFIXES, ".h5") and naming.match_product(stem):
                self._add(stem, _Sidecar(file, is_radar_layer=False))  # a browse image, or HDF5 metadata

    def _add(self, scene_stem: str, sidecar: _Sidecar) -> None:
        self._sidecars.setdefault((storage.get_parent(sidecar.file.url), scene_stem), []).append(sidecar)

    def find_by_stem(self, directory: str, scene_stem: str, is_radar: bool = False) -> list[File]:
        """Return the sidecars of `scene_stem` in `directory`. Radar layers are included only if `is_radar`."""
        sidecars = self._sidecars.get((directory, scene_stem), [])
        return [sidecar.file for sidecar in sidecars if is_radar or not sidecar.is_radar_layer]

    def find_for_image(self, image: File) -> list[File]:
        """Return the sidecars of the single-file scene `image`."""
        if not self._sidecars:
            return []
        directory, stem = storage.get_parent(image.url), storage.get_stem(image.url)
        layer = None if is_display_image(image) else _PRIMARY_LAYER_ENDING.search(stem)
        base_stem = stem[: layer.start()] if layer else stem
        product = naming.match_product(stem)
        is_radar = bool((layer and not layer["colour"]) or (product and product.modality == "radar"))
        sidecars = [file for name in {stem, base_stem} for file in self.find_by_stem(directory, name, is_radar)]
        if is_display_image(image):  # a JPEG or PNG file never takes precedence over a GeoTIFF
            sidecars = [file for file in sidecars if is_display_image(file) and storage.get_stem(file.url) != stem]
        return sorted(file for file in sidecars if file != image)
