"""Parquet files, and stored datasets: a directory of Parquet shards whose `dataset.json` is written last."""

import io
import json
import mmap
import tempfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple, TypedDict, cast

import pyarrow as pa
import pyarrow.parquet as pq

from infra.errors import InputError
from infra.io import manifests, storage

MANIFEST_KIND = "dataset"
_SHARD_PREFIX = "part-"
_CHUNK_BYTES = 4 << 20
_MAX_PARQUET_BYTES = 8 << 30


def encode_parquet(table: pa.Table, metadata: dict[str, Any] | None = None, compression: str = "zstd") -> bytes:
    """Return `table` as a Parquet file. `metadata`, if given, is stored in the footer in place of the Arrow schema."""
    sink = io.BytesIO()
    with pq.ParquetWriter(sink, table.schema, compression=compression, store_schema=not metadata) as writer:
        writer.write_table(table)
        writer.add_key_value_metadata(metadata or {})
    return sink.getvalue()


def write_parquet(url: str, schema: pa.Schema, tables: Iterable[pa.Table]) -> None:
    """Write `tables` to `url` atomically, as one row group each, with one of them in memory at a time."""
    with tempfile.TemporaryFile() as temp_file:
        # Dictionaries and statistics would hash and compare each tile's pixels.
        with pq.ParquetWriter(
            temp_file, schema, compression="zstd", use_dictionary=False, write_statistics=False
        ) as writer:
            for table in tables:
                writer.write_table(table)
        temp_file.seek(0)
        storage.write_bytes(url, iter(partial(temp_file.read, _CHUNK_BYTES), b""))


def encode_geoparquet(table: pa.Table) -> bytes:
    """Return `table`, whose `geometry` column is WKB in longitude and latitude, as a GeoParquet file.

    GeoPandas is not used because importing it doubles the duration of a small scan.
    """
    from pyproj import CRS

    geometry = {"encoding": "WKB", "geometry_types": [], "crs": CRS.from_epsg(4326).to_json_dict()}
    geo_metadata = {"version": "1.1.0", "primary_column": "geometry", "columns": {"geometry": geometry}}
    return encode_parquet(table.replace_schema_metadata({"geo": json.dumps(geo_metadata)}))


def read_parquet(url: str, columns: Sequence[str] | None = None) -> pa.Table:
    """Read `columns` (by default all) of the Parquet file `url`. Raises `InputError` if it is missing or damaged."""
    try:
        file = pq.ParquetFile(pa.BufferReader(storage.read_bytes(url, _MAX_PARQUET_BYTES)), pre_buffer=False)
        return file.read(columns, use_threads=False)
    except (pa.ArrowInvalid, FileNotFoundError) as error:
        raise InputError(f"{url} is missing or damaged ({error}). Run the command that wrote it again.") from None


def concatenate_memory_mapped(tables: Iterable[pa.Table]) -> pa.Table:
    """Concatenate one or more `tables` in a memory-mapped temporary file, which may be larger than memory."""
    with tempfile.TemporaryFile() as temp_file:
        writer = None
        for table in tables:
            writer = writer or pa.ipc.new_stream(temp_file, table.schema)
            writer.write_table(table)
        assert writer is not None
        writer.close()
        temp_file.flush()
        mapping = mmap.mmap(temp_file.fileno(), 0, access=mmap.ACCESS_READ)
        return pa.ipc.open_stream(pa.py_buffer(mapping)).read_all()


class SplitCounts(TypedDict):
    """The stored size of one split of a detection dataset."""

    images: int
    tiles: int
    ships: int


class StoredImage(TypedDict, total=False):
    """The stored keys of an `ImageRecord`."""

    split: str
    fingerprint: str
    source: dict[str, Any]
    focus: list[list[float]]


class Manifest(TypedDict, total=False):
    """The stored keys of `dataset.json`, which `ingest`, `chips` and `apply_votes` also return to their caller."""

    # Added by `OutputDirectory.commit`.
    format: str
    format_version: int
    complete: bool
    files: list[str]

    # All datasets.
    task: str  # "detection" or "classification"
    digest: str  # of the content
    failed: dict[str, str]  # the error message for each input that could not be read

    # Detection datasets.
    source_format: str
    preparation: dict[str, Any]  # a stored `PreprocessingConfig`
    splits: dict[str, SplitCounts]
    duplicates: dict[str, str]  # for each excluded image, its copy in a held-out split
    shapes: str  # "rotated", "upright" or "points"
    unlabelled: list[str]
    notes: list[str]
    without_image: list[str]
    subsets: dict[str, list[str]]
    read: dict[str, Any]  # stored `ReadOptions`
    images: dict[str, StoredImage]

    # Classification datasets.
    counts: dict[str, int]
    screened_by: str  # the identifier of the detector that screened the negatives
    relabelled: int  # the number of labels that votes changed
    companion: str  # the task of a second dataset, in the subdirectory of that name

    # Returned by `apply_votes`, and not stored: the counts of votes, voters, marks and disagreements.
    votes: dict[str, int]


class ImageRecord(NamedTuple):
    """One source image of a detection dataset."""

    split: str
    fingerprint: str
    source: dict[str, Any] | None  # a stored `Source`; None in datasets that predate the key
    focus_points: list[list[float]] | None  # the (x, y) positions that were voted on; None if fully labelled


def read_manifest(url: str) -> Manifest:
    """Return the manifest of the complete dataset in the directory `url`."""
    return cast(Manifest, manifests.read_manifest(MANIFEST_KIND, url))


def make_shard_names(count: int, *settings: Any) -> list[str]:
    """Return `count` file names that depend only on `settings`.

    A retried task therefore overwrites its own shard, while new settings get new names: a dataset already in the
    directory stays intact until the manifest is replaced.
    """
    settings_digest = storage.compute_digest(*settings)[:8]
    return [f"{_SHARD_PREFIX}{settings_digest}-{index:05}.parquet" for index in range(count)]


@dataclass(frozen=True)
class Dataset:
    """A complete dataset in the directory `url`."""

    url: str
    manifest: Manifest

    @classmethod
    def open(cls, location: storage.Location, task: str) -> "Dataset":
        """Open the dataset for `task` at `location`. Raises `InputError` if there is none."""
        url = storage.to_url(location)
        if not manifests.has_manifest(MANIFEST_KIND, url):
            raise InputError(f"{url} is not a dataset. Make one first: shipscan ingest {location} --out DATASET.")
        manifest = read_manifest(url)
        if manifest.get("companion") == task:  # a review writes the same votes for both tasks
            return cls.open(f"{url}/{task}", task)
        if manifest["task"] != task:
            raise InputError(f"{url} is a {manifest['task']} dataset, and this command needs a {task} one.")
        return cls(url, manifest)

    @property
    def digest(self) -> str:
        return self.manifest["digest"]

    @property
    def shard_urls(self) -> list[str]:
        return [f"{self.url}/{name}" for name in self.manifest["files"] if name.startswith(_SHARD_PREFIX)]

    @property
    def source_format(self) -> str:
        """The label format that a detection dataset was ingested from."""
        return self.manifest["source_format"]

    @property
    def splits(self) -> dict[str, SplitCounts]:
        return self.manifest["splits"]

    @property
    def subsets(self) -> dict[str, list[str]]:
        """The image names in each published subset, such as SSDD's inshore images."""
        return self.manifest["subsets"]

    @property
    def is_point_labelled(self) -> bool:
        return self.manifest.get("shapes") == "points"

    @cached_property
    def images(self) -> dict[str, ImageRecord]:
        """The source images of a detection dataset, by name."""
        return {
            name: ImageRecord(image["split"], image["fingerprint"], image.get("source"), image.get("focus"))
            for name, image in self.manifest["images"].items()
        }

    def read_columns(self, names: Sequence[str]) -> pa.Table:
        """Read the columns `names` of all shards into memory."""
        return pa.concat_tables(read_parquet(url, names) for url in self.shard_urls)

    def read_memory_mapped(self, select: Callable[[pa.Table], pa.Table] = lambda table: table) -> pa.Table:
        """Apply `select` to each shard, and return the results as one memory-mapped table."""
        return concatenate_memory_mapped(select(read_parquet(url)) for url in self.shard_urls)
