"""The fallback sensor, for any raster that no other sensor claims."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from infra.errors import InputError
from infra.io import storage
from infra.io.storage import File
from shipscan_scenes import preprocessing
from shipscan_scenes.discovery import mosaics, naming
from shipscan_scenes.discovery.sidecars import WORLD_FILE_SUFFIXES, SidecarIndex, is_image
from shipscan_scenes.io import references, vrt
from shipscan_scenes.io.layers import read_raster
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.scene import ReadOptions, Scene, Source
from shipscan_scenes.sensors.base import Claim, Sensor
from shipscan_scenes.sensors.inference.raster import infer_scene

_METADATA_SUFFIXES = (".aux.xml", ".prj", ".msk", *WORLD_FILE_SUFFIXES)
_UNSUPPORTED_ARCHIVE_SUFFIXES = (".7z", ".gz", ".rar", ".tar", ".tgz")


def _strip_extensions(file: File) -> str:
    return f"{storage.get_parent(file.url)}/{file.name.split('.')[0]}"


def _find_vrt_inputs(file: File, images_by_url: Mapping[str, File]) -> list[File]:
    """Return the images that `file` replaces if it is a VRT. A VRT of one input may be a crop, and replaces none."""
    if storage.get_suffix(file.url) != ".vrt" or not file.size:
        return []
    try:
        input_urls = {references.resolve_path(name, file.url) for name in vrt.list_sources(file.url)}
    except InputError:
        return []  # the error is reported when it is opened as a scene
    if len(input_urls) < 2:
        return []
    return [images_by_url[url] for url in sorted(input_urls) if url in images_by_url and url != file.url]


class ImageSensor(Sensor):
    name = "image"
    supports_mosaics = True

    def claim_files(self, files: Sequence[File]) -> Iterator[Claim]:
        metadata_files: dict[str, list[File]] = {}
        for file in files:
            if file.url.lower().endswith(_METADATA_SUFFIXES):
                metadata_files.setdefault(_strip_extensions(file), []).append(file)
        images_by_url = {file.url: file for file in files if is_image(file)}
        sidecar_index = SidecarIndex(files)
        ignored_by_image = {
            image: sidecar_index.find_for_image(image) + _find_vrt_inputs(image, images_by_url)
            for image in images_by_url.values()
        }
        # Two images that would each ignore the other both remain scenes.
        superseded_files = {
            file
            for image, ignored_files in ignored_by_image.items()
            for file in ignored_files
            if image not in ignored_by_image.get(file, ())
        }
        for image, ignored_files in ignored_by_image.items():
            if image not in superseded_files:
                scene_files = [image, *metadata_files.get(_strip_extensions(image), [])]
                yield Claim(storage.get_stem(image.url), scene_files, ignored_files=ignored_files)

    def read_scene(self, source: Source, options: ReadOptions) -> Scene:
        if storage.get_suffix(source.url) in _UNSUPPORTED_ARCHIVE_SUFFIXES:
            raise InputError(f"{source.url} has an unsupported archive format. Extract it, or convert it to zip.")
        raster_urls = mosaics.get_raster_urls(source.files) or {source.url: source.url}
        display_url, raster_url = next(iter(raster_urls.items()))
        scene = infer_scene(read_raster(source, raster_url, options), naming.get_qualified_name(display_url), options)
        if scene.declared_gsd and not scene.modality:  # a colour raster with a map grid is optical, even without a CRS
            with SceneReader(scene) as reader:
                return replace(scene, modality="optical" if preprocessing.is_colour(reader) else None)
        return scene
