"""Find the product that a stored result was scanned from, and compute the digests of its files."""

import hashlib
from collections.abc import Sequence

import numpy as np

from infra.errors import InputError
from infra.io import storage
from infra.io.storage import File
from shipscan.outputs.evidence.records import FileRecord
from shipscan.store import local_paths
from shipscan.store.scene_results import SceneResult
from shipscan_scenes.discovery.scenes import open_scene
from shipscan_scenes.scene import Scene, Source

_CHUNK_BYTES = 1 << 22
_GRID_TOLERANCE_DEG = 1e-6
_REMEDY = "Give the location of the scanned product with --scenes."


def _read_version(file: File) -> str | None:
    """Return the current modification time or ETag of `file`: "" if it has none, and None if it does not exist."""
    container_url = file.url.partition(storage.ZIP_SEPARATOR)[0]
    if "/" not in container_url:  # only the file name was stored
        return None
    return next((listed.version for listed in storage.list_files(container_url) if listed.url == container_url), None)


def _check_unchanged(source: Source) -> None:
    for file in source.files:
        version = _read_version(file)
        if version is None:
            raise InputError(f"{file.url} of scene {source.id} cannot be found. {_REMEDY}")
        if version and file.version and version != file.version:
            raise InputError(
                f"{file.url} was modified after it was scanned. Scan it again, or give a copy of the scanned "
                "product with --scenes."
            )


def _has_same_files(candidate: Source, scanned: Source) -> bool:
    """Compare names, and sizes where both are known. A remote file may have been listed without its size."""
    sizes = {file.name: file.size for file in scanned.files}
    known_sizes = [(file.size, sizes[file.name]) for file in candidate.files if file.size and sizes.get(file.name)]
    return candidate.base_id == scanned.base_id and all(size == scanned_size for size, scanned_size in known_sizes)


def _has_same_grid_and_time(scene: Scene, result: SceneResult) -> bool:
    summary = result.summary
    acquired = scene.acquired and (scene.acquired if scene.has_time_of_day else scene.acquired.date()).isoformat()
    if (scene.width, scene.height, acquired) != (summary.width, summary.height, summary.acquired):
        return False
    if summary.lattice is None or scene.georef is None:
        return summary.lattice is None
    lonlat = scene.georef.to_lonlat(summary.lattice[:, :2])
    return np.allclose(lonlat, summary.lattice[:, 2:], rtol=0, atol=_GRID_TOLERANCE_DEG)


def open_source(result: SceneResult, candidates: Sequence[Source] | None) -> tuple[Source, Scene]:
    """Open the product of `result`: the one of `candidates` that agrees with it, or else at its recorded location."""
    sources = [candidate for candidate in candidates or () if _has_same_files(candidate, result.source)]
    if not sources:
        _check_unchanged(result.source)
    for source in sources or [result.source]:
        scene = open_scene(source, result.read)
        if _has_same_grid_and_time(scene, result):
            return source, scene
    raise InputError(f"{source.url} differs in size, position or time from scene {result.summary.scene}. {_REMEDY}")


def _describe_file(file: File, scanned_versions: set[str]) -> FileRecord:
    digest, size = hashlib.sha256(), 0
    with storage.open_file(file.url) as stream:
        while chunk := stream.read(_CHUNK_BYTES):
            digest.update(chunk)
            size += len(chunk)
    is_unchanged = _read_version(file) in scanned_versions
    return FileRecord(local_paths.strip_directory(file.url), size, digest.hexdigest(), is_unchanged)


def describe_files(source: Source, scanned: Source) -> list[FileRecord]:
    """Read each file of `source` in full. `scanned` has the versions that the files had when they were scanned."""
    return [
        _describe_file(file, {old.version for old in scanned.files if old.name == file.name and old.version})
        for file in source.files
    ]
