"""Discovery of the scenes in paths, globs and URLs, and opening of a discovered scene."""

import contextlib
import zipfile
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from infra.errors import InputError
from infra.io import http, storage
from infra.io.storage import File, Location
from shipscan_scenes.discovery import catalogue_file, mosaics
from shipscan_scenes.discovery.sidecars import is_image, is_raster
from shipscan_scenes.io.layers import drop_unusable_swir
from shipscan_scenes.scene import ReadOptions, Scene, Source
from shipscan_scenes.sensors.cube import find_zarr_root
from shipscan_scenes.sensors.image import ImageSensor
from shipscan_scenes.sensors.overrides import apply_read_options
from shipscan_scenes.sensors.registry import SENSORS
from shipscan_scenes.stac import documents

_MAX_ID_DIRECTORIES = 3  # parent directory names that may be prefixed to an id to make it unique


class DiscoveryResult(NamedTuple):
    sources: list[Source]
    unclaimed_files: list[File]  # listed files that belong to no source


def _expand_zip(file: File) -> list[File]:
    """Return the members of `file` if it is a zip archive, and otherwise `[file]`."""
    if storage.get_suffix(file.url) != ".zip" or storage.ZIP_SEPARATOR in file.url:
        return [file]
    try:
        return storage.list_zip_members(file)
    except zipfile.BadZipFile:
        return [file]  # the error is reported when it is opened as a scene


def _get_container_url(file: File) -> str:
    """Return the URL of the zip archive that contains `file`, or `file.url` if it is not an archive member."""
    return file.url.split(storage.ZIP_SEPARATOR)[0]


def _is_claimed(file: File, claimed_urls: Collection[str]) -> bool:
    """Return whether `claimed_urls` has the URL of `file`, or of the Zarr store that contains it."""
    return file.url in claimed_urls or find_zarr_root(file.url) in claimed_urls


def group_into_sources(files: Iterable[File]) -> list[Source]:
    """Group `files` into sources. Each sensor in `SENSORS` receives the files that no earlier sensor claimed."""
    unclaimed_files = [member for file in files for member in _expand_zip(file)]
    sources = []
    for sensor in SENSORS.values():
        claimed_urls: set[str] = set()
        for claim in sensor.claim_files(unclaimed_files):
            sources.append(
                Source(claim.id, sensor.name, tuple(claim.files), claim.document, tuple(claim.ignored_files))
            )
            claimed_urls.update(file.url for file in (*claim.files, *claim.ignored_files))
        if claimed_urls:
            unclaimed_files = [file for file in unclaimed_files if not _is_claimed(file, claimed_urls)]
    return sources


def _list_related_files(urls: Sequence[str]) -> list[File]:
    """List the files at `urls`, which share a directory, and those that may hold their metadata or other bands."""
    siblings = storage.list_sibling_files(urls[0])
    if any(storage.get_suffix(url) in (".safe", ".xml") for url in urls):
        return storage.list_files(storage.get_parent(urls[0]))
    requested_urls = set(urls)
    related_files = [file for file in siblings if file.url in requested_urls or storage.get_suffix(file.url) != ".zip"]
    for url in urls:
        if url.endswith(".dim"):
            related_files += storage.list_files(url.removesuffix(".dim") + ".data")
    return related_files


def _prefer_requested_image(source: Source, requested_files: Sequence[File]) -> Source:
    """Make a requested image the primary file of `source`, if the sensor's images are alternatives."""
    requested_images = [file for file in requested_files if is_image(file)]
    if not requested_images:
        return source
    primary = source.files[0]
    if SENSORS[source.sensor].has_alternative_images and primary not in requested_images:
        primary = requested_images[0]
    return replace(source, files=(primary, *(file for file in source.files if file != primary)))


def _find_sources_of_files(urls: Sequence[str]) -> list[Source]:
    """Return the sources that include the individually requested files `urls`, which share a directory."""
    requested_urls = set(urls)
    related_files = _list_related_files(urls)
    sources = []
    for source in group_into_sources(related_files):
        if requested_files := [file for file in source.files if _get_container_url(file) in requested_urls]:
            sources.append(_prefer_requested_image(source, requested_files))
        elif requested_sidecars := [file for file in source.ignored_files if file.url in requested_urls]:
            # A sidecar that is requested without its scene is scanned as a scene itself.
            metadata_files = [file for file in related_files if not is_raster(file) and not file.url.endswith(".json")]
            sources += group_into_sources(requested_sidecars + metadata_files)
    claimed_urls = {file.url for source in sources for file in source.files}
    for url in urls:
        if storage.get_suffix(url) == ".json" and url not in claimed_urls:
            with contextlib.suppress(InputError):  # a glob also matches JSON files that are not STAC
                sources += documents.collect_sources(url)
    if len(urls) == 1 and not sources:
        return [Source(storage.get_stem(urls[0]), ImageSensor.name, tuple(storage.list_files(urls[0])))]
    return sources


def _list_qualified_ids(source: Source) -> list[str]:
    """List longer ids for `source` in order of preference: with its extension, its directories, or a URL digest."""
    directories = storage.strip_query(source.url).split("/")[:-1]
    return [
        f"{source.id}_{storage.get_suffix(source.url)[1:]}",
        *("_".join([*directories[-depth:], source.id]) for depth in range(1, _MAX_ID_DIRECTORIES + 1)),
        f"{source.id}_{storage.compute_digest(source.url)[:8]}",
    ]


def _choose_distinct_ids(sources: Sequence[Source], used_ids: set[str]) -> tuple[str, ...]:
    """Return the first form of qualified id that is distinct for all `sources` and not in `used_ids`."""
    candidates = list(zip(*map(_list_qualified_ids, sources), strict=True))
    return next((ids for ids in candidates if len(set(ids)) == len(ids) and used_ids.isdisjoint(ids)), candidates[-1])


def assign_unique_ids(sources: Sequence[Source]) -> list[Source]:
    """Return `sources` sorted by id, after qualifying the ids that occur more than once."""
    sources_by_id: dict[str, list[Source]] = {}
    for source in sources:
        sources_by_id.setdefault(source.id, []).append(source)
    used_ids = set(sources_by_id)
    unique_sources = []
    for group in sources_by_id.values():
        if len(group) == 1:
            unique_sources += group
            continue
        ids = _choose_distinct_ids(group, used_ids)
        used_ids.update(ids)
        for source, unique_id in zip(group, ids, strict=True):
            unique_sources.append(replace(source, id=unique_id, shared_id=source.base_id))
    return sorted(unique_sources, key=lambda source: source.id)


def discover_scenes(locations: Sequence[Location]) -> DiscoveryResult:
    """Return the sources in `locations`, as `find_scenes` does, and the listed files that belong to none of them."""
    sources: list[Source] = []
    listed_files: list[File] = []
    only_url = storage.to_url(locations[0]) if len(locations) == 1 else None
    file_urls_by_directory: dict[str, list[str]] = {}
    for url in (url for location in locations for url in storage.expand_location(location)):
        # JSON files among several locations may be sidecars that a shell glob matched.
        is_explicit_json = (url == only_url or http.is_http_url(url)) and storage.get_suffix(url) in (
            ".json",
            ".geojson",
        )
        if catalogue_file.is_catalogue(url):
            sources += catalogue_file.read_sources(url)
        elif is_explicit_json or documents.is_document(url):
            sources += documents.collect_sources(url)
        else:
            listing = storage.list_files(url)
            listed_files += listing
            if len(listing) == 1 and listing[0].url == url:
                directory = url if http.is_http_url(url) else storage.get_parent(url)
                file_urls_by_directory.setdefault(directory, []).append(url)
            else:
                dimap_header = storage.list_files(url.removesuffix(".data") + ".dim") if url.endswith(".data") else []
                sources += group_into_sources(dimap_header + listing)
    for file_urls in file_urls_by_directory.values():
        sources += _find_sources_of_files(file_urls)

    distinct_sources = {(source.url, source.id): source for source in sources}.values()
    mosaic_sensors = {sensor.name for sensor in SENSORS.values() if sensor.supports_mosaics}
    sources = assign_unique_ids(mosaics.merge_mosaic_tiles(distinct_sources, mosaic_sensors))
    claimed_urls = {_get_container_url(file) for source in sources for file in (*source.files, *source.ignored_files)}
    return DiscoveryResult(sources, [file for file in listed_files if not _is_claimed(file, claimed_urls)])


def find_scenes(locations: Sequence[Location]) -> list[Source]:
    """Return every scene in `locations` (files, directories, globs and catalogues) once, with a unique id."""
    return discover_scenes(locations).sources


def _read_scene(source: Source, options: ReadOptions) -> Scene:
    """Call the sensor of `source`, and convert its errors to an `InputError` without credentials."""
    try:
        return drop_unusable_swir(source, SENSORS[source.sensor].read_scene(source, options), options)
    except InputError as error:
        raise InputError(http.redact_urls(str(error))) from None
    except (KeyError, StopIteration, IndexError, ValueError) as error:
        message = f"{source.url}: the product's metadata is incomplete ({error!r}). Download the product again."
        raise InputError(http.redact_urls(message)) from None


def open_scene(source: Source, options: ReadOptions | None = None) -> Scene:
    """Read the metadata of `source`, and apply the overrides in `options`."""
    options = options or ReadOptions()
    return apply_read_options(_read_scene(source, options), options)
