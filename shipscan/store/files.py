"""The layout of an output directory, and access to its scene results, manifests and state files."""

import contextlib
import itertools
import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import pyarrow as pa
from pydantic import BaseModel, ValidationError

from infra.errors import InputError
from infra.io import manifests, storage
from infra.io.datasets import encode_parquet, read_parquet
from shipscan.scanning.job import Block, ScanJob
from shipscan.store import local_paths, scene_results
from shipscan.store.scene_results import Provenance, ResultName, SceneResult

if TYPE_CHECKING:
    from shapely import Geometry

SCAN, ARCHIVE = "scan", "archive"  # manifest kinds
PARTS = "parts"
ALERTS_FILE = "_alerts"
AIS_PREFIX = "_ais_"  # of the names of the AIS caches in PARTS
STATE_PREFIXES = (AIS_PREFIX, "_index", "_searches", "_timeline")  # of the files in PARTS that --replace deletes
_DATE_DIRECTORY_PATTERN = re.compile(f"date=({scene_results.DATE_PATTERN})")
_READ_AHEAD_COUNT = 32
_PARSE_ERRORS = (InputError, OSError, pa.ArrowException, KeyError, TypeError, ValueError)
State = TypeVar("State", bound=BaseModel)
Item = TypeVar("Item")
Value = TypeVar("Value")


class DamagedResultError(InputError):
    """A result file is missing or cannot be decoded."""


class ResultReference(NamedTuple):
    url: str
    scene: str | None = None  # the name that the scene is listed under; None for the name stored in the result


class Manifest(BaseModel, defer_build=True):
    """The fields of scan.json and archive.json. The field names are stored keys."""

    complete: bool = False
    files: list[str] = []
    key: str | None = None  # a digest of the inputs of the files; None while they are being written
    parts: list[str] = []  # the relative path of each result in the tables
    names: list[str | None] = []  # the scene name of each of `parts`
    newest_commit: float = 0  # the latest `Provenance.committed_at` of `parts`
    counts: dict[str, int | float] = {}
    models: list[str] = []
    formats: list[str] = []
    failed: list[dict[str, Any]] = []  # `scene`, `status`, `reason` and `url` of each scene that failed
    undetected: list[dict[str, Any]] = []  # rows of `schema.UNDETECTED`
    area: str | None = None  # the area of interest, as hexadecimal WKB


@contextlib.contextmanager
def lock_directory(output_directory: str) -> Iterator[None]:
    """Serialize the runs on a local directory. In an object store, concurrent runs may repeat work but not rows."""
    if storage.is_remote(output_directory):
        yield
        return
    from filelock import FileLock

    with FileLock(f"{output_directory}/{PARTS}/.lock"):
        for pattern in (".", PARTS, "date=*"):
            # A killed `storage.write_bytes` leaves its temporary file.
            for temp_file in Path(output_directory).glob(f"{pattern}/.{'[0-9a-f]' * 32}.tmp"):
                temp_file.unlink()
        yield


# Blocks: the partial results of a large scene, until they are merged


def _get_block_directory(job: ScanJob, block: Block) -> str:
    return f"{job.out}/{PARTS}/_blocks/{block.source.identity}_{job.settings_key}_{job.models_key}"


def write_block(job: ScanJob, block: Block, tile_results: pa.Table) -> None:
    url = f"{_get_block_directory(job, block)}/{block.block_index}"
    storage.write_bytes(url, encode_parquet(tile_results, compression="none"))


def read_blocks(job: ScanJob, block: Block) -> list[pa.Table]:
    """Return all blocks of the scene of `block`, or an empty list unless all `block.block_count` exist."""
    with contextlib.suppress(InputError, FileNotFoundError):  # another worker has merged and removed them
        block_files = storage.list_files(_get_block_directory(job, block))
        if len(block_files) == block.block_count:
            return [read_parquet(file.url) for file in block_files]
    return []


def remove_scene_blocks(job: ScanJob, block: Block) -> None:
    for block_index in range(block.block_count):
        storage.remove(f"{_get_block_directory(job, block)}/{block_index}")


def remove_blocks(output_directory: str) -> None:
    storage.remove_directory(f"{output_directory}/{PARTS}/_blocks")


# Scene results


def get_part_url(output_directory: str, name: ResultName | str) -> str:
    return f"{output_directory}/{PARTS}/{name}"


def write_scene_result(job: ScanJob, name: ResultName, result: SceneResult) -> None:
    """Commit `result` with its provenance, without local paths, and without pixels from outside the area."""
    source, summary = result.source, result.summary
    urls = [file.url for file in source.files]
    provenance = Provenance(
        committed_at=time.time(),
        mode=job.mode,
        file_keys=tuple(
            storage.compute_digest(storage.strip_query(file.url), file.size, file.version) for file in source.files
        ),
        settings=job.options.model_dump(exclude={"model", "verifier", "aoi", "exclude"}),
        models={role: model.identifier for role, model in job.models.items()},
    )
    summary = replace(
        summary,
        url=local_paths.strip_directory(source.url),
        why=summary.why and local_paths.strip_directories(summary.why, urls),
        warning=summary.warning and local_paths.strip_directories(summary.warning, urls),
    )
    result = result._replace(summary=summary, source=local_paths.strip_source(source), provenance=provenance)
    storage.write_bytes(get_part_url(job.out, name), scene_results.encode(result.mask_overview()))


def read_scene_result(reference: ResultReference, columns: Sequence[str] | None = None) -> SceneResult:
    """Read a result with at least `columns` in its rows, by default all. Each column adds to the reading time."""
    try:
        table = read_parquet(reference.url, columns)
        is_partial = table.num_columns == len(columns) if columns is not None else False
        if columns and not is_partial:  # an earlier release lacks one of `columns`
            table = read_parquet(reference.url)
        result = scene_results.decode(table, is_partial)
    except _PARSE_ERRORS:
        raise DamagedResultError(
            f"The result {reference.url} is missing or damaged. Restore it, or scan its scene again."
        ) from None
    return result.with_scene_name(reference.scene or result.summary.scene)


def map_with_read_ahead(function: Callable[[Item], Value], items: Iterable[Item], url: str) -> Iterator[Value]:
    """Yield `function(item)` in order, with concurrent calls if they read from a remote `url`."""
    iterator = iter(items)
    with ThreadPoolExecutor(_READ_AHEAD_COUNT) as threads:
        while batch := list(itertools.islice(iterator, _READ_AHEAD_COUNT)):
            yield from threads.map(function, batch) if storage.is_remote(url) else map(function, batch)


def read_scene_results(
    references: Sequence[ResultReference], columns: Sequence[str] | None = None
) -> Iterator[SceneResult]:
    url = references[0].url if references else ""
    return map_with_read_ahead(lambda reference: read_scene_result(reference, columns), references, url)


def read_all_scene_results(output_directory: str) -> Iterator[SceneResult]:
    """Yield every stored result, including those that are superseded."""
    part_files = storage.list_files(f"{output_directory}/{PARTS}")
    return read_scene_results([ResultReference(file.url) for file in part_files if ResultName.parse(file.name)])


def list_scene_results(directory: str) -> list[ResultReference]:
    """Return the results in the tables of `directory`, which is a plain scan or one date of an archive."""
    manifest = Manifest.model_validate(manifests.read_manifest(SCAN, directory))
    urls = [
        f"{storage.get_parent(directory)}/{path[3:]}" if path.startswith("../") else f"{directory}/{path}"
        for path in manifest.parts
    ]
    return list(map(ResultReference, urls, manifest.names or [None] * len(urls)))


def iter_scene_results(url: str) -> Iterator[SceneResult]:
    """Yield the current results of a plain scan, an archive or one date. A `source` has its paths if they are known."""
    references = [reference for directory in list_table_directories(url) for reference in list_scene_results(directory)]
    for reference, result in zip(references, read_scene_results(references), strict=True):
        yield with_source_paths(reference, result)


def with_source_paths(reference: ResultReference, result: SceneResult) -> SceneResult:
    """Return `result` with the local paths of its source, if this machine scanned it."""
    name = ResultName.parse(storage.get_name(reference.url))
    return result._replace(source=(name and local_paths.find_source(name.identity)) or result.source)


# State files. A missing or damaged one reads as absent.


def read_table(url: str) -> pa.Table | None:
    try:
        return read_parquet(url) if storage.exists(url) else None
    except _PARSE_ERRORS:
        return None


def read_ais_cache(output_directory: str, date: str) -> pa.Table | None:
    return read_table(get_part_url(output_directory, f"{AIS_PREFIX}{date}"))


def get_version(file: storage.File) -> str:
    return f"{file.size}:{file.version}"


def read_file(url: str) -> bytes | None:
    return storage.read_bytes(url) if storage.exists(url) else None


def read_state(url: str, state_type: type[State]) -> State:
    try:
        return state_type.model_validate_json(read_file(url) or b"{}")
    except ValidationError:
        return state_type.model_validate({})


def write_state(url: str, state: BaseModel) -> None:
    storage.write_bytes(url, state.model_dump_json().encode())


# Directories of tables


def get_date_directory(output_directory: str, date: str) -> str:
    return f"{output_directory}/date={date}"


def list_date_directories(output_directory: str) -> list[str]:
    names = sorted(filter(_DATE_DIRECTORY_PATTERN.fullmatch, storage.list_names(output_directory)))
    return [f"{output_directory}/{name}" for name in names if storage.exists(f"{output_directory}/{name}/{SCAN}.json")]


def is_archive(url: str) -> bool:
    return manifests.has_manifest(ARCHIVE, url) or bool(list_date_directories(url))


def is_scan(url: str) -> bool:
    """Return whether `url` is a plain scan, an archive or one date of an archive."""
    return manifests.has_manifest(SCAN, url) or is_archive(url)


def list_table_directories(url: str) -> list[str]:
    """Return the date directories of an archive, oldest first, and otherwise `url` itself."""
    return list_date_directories(url) if is_archive(url) else [url]


def read_manifest(directory: str, kind: str = SCAN) -> Manifest:
    """Return the manifest of `directory`, complete or not. A missing or damaged one reads as empty."""
    return Manifest.model_validate(manifests.read_manifest_if_present(kind, directory))


def read_aoi(url: str) -> "Geometry | None":
    """Return the area of interest of the latest run that wrote to a plain scan, an archive or one date."""
    import shapely

    directories = reversed(list_table_directories(url))
    areas = (read_manifest(directory).area for directory in directories)
    return shapely.from_wkb(read_manifest(url, ARCHIVE).area or next(areas, None))


def write_file(directory: str, name: str, content: manifests.Content) -> None:
    """Write the file `name` of a scan or an archive at the user's request, even if it was modified."""
    manifests.replace_file(ARCHIVE if is_archive(directory) else SCAN, directory, name, content)
