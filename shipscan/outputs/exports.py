"""The files of a directory of tables: the detections in each format, the other tables, and the report."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

import pyarrow as pa

from infra.errors import InputError
from infra.io import manifests, storage
from shipscan.outputs import report
from shipscan.store import files, tables
from shipscan.store.tables import TableBatches
from shipscan_scenes.discovery import read_summary
from shipscan_scenes.masking.masks import STATES
from shipscan_vessels import exports
from shipscan_vessels.history.fixed import list_fixed_objects
from shipscan_vessels.summary import SceneSummary

if TYPE_CHECKING:
    from shapely import Geometry

SCENES, REJECTED, UNDETECTED = "scenes.csv", "rejected.parquet", "undetected.csv"
CHANGES, FIXED, FAILED = "changes.csv", "fixed_objects.csv", "failed.csv"
DEFAULT_FORMATS = ("parquet", "geojson")
SCENE_COLUMNS = (
    *("scene", "status", "reason", "detections", "duplicates", "rejected", "excluded"),
    *(f"{state}_km2" for state in STATES),
    *("scanned_share", "sea_clutter", "min_detectable_length_m", "acquired", "sensor", "model", "ais", "url"),
    *read_summary.COLUMNS,
)
NamedContent = tuple[str, manifests.Content]


def to_scene_row(scene: SceneSummary) -> dict[str, object]:
    return {column: getattr(scene, column) for column in SCENE_COLUMNS}


def resolve_formats(output_directory: str, requested_formats: Sequence[str]) -> list[str]:
    """Return the default and `requested_formats`, and those that `output_directory` already has."""
    formats = {*DEFAULT_FORMATS, *(name.lower() for name in requested_formats)}
    if unknown := formats - set(exports.FORMATS):
        raise InputError(f"Unknown format {', '.join(sorted(unknown))}. Choose from {', '.join(exports.FORMATS)}.")
    archive_formats = files.read_manifest(output_directory, files.ARCHIVE).formats
    directories = [output_directory, *([] if archive_formats else files.list_date_directories(output_directory))]
    file_names = {name for directory in directories for name in files.read_manifest(directory).files}
    formats.update(archive_formats)
    return [name for name, (file_name, _) in exports.FORMATS.items() if name in formats or file_name in file_names]


def list_file_names(formats: Sequence[str]) -> list[str]:
    """Return the names of the files of a plain scan."""
    table_names = [SCENES, REJECTED, UNDETECTED, CHANGES, FIXED, tables.SUMMARIES_FILE, tables.CHANGES_FILE]
    return [*(exports.FORMATS[name][0] for name in formats), *table_names, report.REPORT]


def encode_detections(detections: exports.Batches, formats: Iterable[str]) -> Iterator[NamedContent]:
    for format_name in formats:
        file_name, encode = exports.FORMATS[format_name]
        yield file_name, encode(detections)


def encode_fixed_objects(output_directory: str, sightings: pa.Table, exclude: str | None) -> NamedContent:
    """Encode fixed_objects.csv. If it is the `exclude` file it is kept: a new one would lack the excluded objects."""
    url = f"{output_directory}/{FIXED}"
    existing = files.read_file(url) if exclude and storage.to_url(exclude) == url else None
    return FIXED, existing or b"".join(exports.encode_csv([list_fixed_objects(sightings)]))


def encode_tables(
    scan_tables: TableBatches, formats: Sequence[str], aoi: "Geometry | None", tracks: pa.Table | None = None
) -> Iterator[NamedContent]:
    """Encode the files that a plain scan and each date of an archive have in common."""
    yield from encode_detections(scan_tables.detections, formats)
    yield REJECTED, exports.encode_geoparquet(scan_tables.rejected)
    yield SCENES, exports.encode_csv_rows(SCENE_COLUMNS, map(to_scene_row, scan_tables.scenes))
    undetected = pa.concat_tables(scan_tables.undetected).drop_columns(["x", "y"])
    yield UNDETECTED, exports.encode_csv([undetected.rename_columns({"name": "ship_name"})])
    yield CHANGES, exports.encode_csv(scan_tables.changes)
    yield tables.CHANGES_FILE, exports.encode_parquet_batches(scan_tables.changes[0].schema, scan_tables.changes)
    yield tables.SUMMARIES_FILE, tables.encode_summaries(scan_tables.scenes)
    yield report.REPORT, report.render(scan_tables, aoi, tracks)


def serialize_failures(scenes: Iterable[SceneSummary]) -> list[dict[str, object]]:
    failed_scenes = (scene for scene in scenes if scene.status == "failed")
    return [{key: getattr(scene, key) for key in ("scene", "status", "reason", "url")} for scene in failed_scenes]


def build_manifest(scan_tables: TableBatches, parts_directory: str, aoi: "Geometry | None") -> files.Manifest:
    """Return the manifest of a directory of tables, from which the results are at the relative `parts_directory`."""
    return files.Manifest(
        parts=[f"{parts_directory}/{storage.get_name(reference.url)}" for reference in scan_tables.references],
        names=[reference.scene for reference in scan_tables.references],
        counts={**scan_tables.counts},
        models=sorted({scene.model for scene in scan_tables.scenes if scene.model}),
        failed=serialize_failures(scan_tables.scenes),
        undetected=pa.concat_tables(scan_tables.undetected).to_pylist(),
        area=None if aoi is None else aoi.wkb_hex,
    )
