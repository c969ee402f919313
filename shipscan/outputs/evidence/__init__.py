"""`evidence`: write one zip file with which someone else can check chosen detections."""

import hashlib
import io
import json
import zipfile
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

import pyarrow as pa
import pyarrow.compute as pc

import shipscan
from infra.errors import InputError
from infra.io import storage
from infra.io.storage import Location, Locations
from shipscan.outputs import query
from shipscan.outputs.enrichment import add_missing_columns
from shipscan.outputs.evidence import ais_reports, images, page, records, sources
from shipscan.outputs.evidence.records import DetectionRecord, EvidenceRecord, SceneRecord
from shipscan.store import files
from shipscan.store.scene_results import SceneResult
from shipscan_scenes.discovery.scenes import find_scenes
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.scene import Source
from shipscan_vessels import exports
from shipscan_vessels.schema import get_quads

MAX_DETECTION_COUNT = 100


def _select_rows(directory: Location, ids: Sequence[str]) -> dict[str, pa.Table]:
    """Return the detections whose `id` or `encounter_id` is in `ids`, by table directory."""
    id_set = pa.array(ids, pa.string())
    rows_by_directory, unknown_ids = {}, set(ids)
    for table_directory, tables in query.iter_tables(directory):
        detections = add_missing_columns(tables).detections
        rows = detections.filter(pc.field("id").isin(id_set) | pc.field("encounter_id").isin(id_set))
        unknown_ids -= {*rows["id"].to_pylist(), *rows["encounter_id"].to_pylist()}
        if len(rows):
            rows_by_directory[table_directory] = rows
    if unknown_ids:
        raise InputError(
            f"{directory} has no detection or encounter {min(unknown_ids)!r}. Copy the id from its current "
            "report.html or tables: ids change when a scene is scanned with another model or other settings."
        )
    if (row_count := sum(map(len, rows_by_directory.values()))) > MAX_DETECTION_COUNT:
        raise InputError(f"--id selects {row_count} detections, and the limit is {MAX_DETECTION_COUNT}. Give fewer.")
    return rows_by_directory


def _iter_scene_rows(table_directory: str, rows: pa.Table) -> Iterator[tuple[SceneResult, pa.Table]]:
    for result in files.iter_scene_results(table_directory):
        if len(scene_rows := rows.filter(pc.field("scene") == result.summary.scene)):
            yield result, scene_rows


def _build_scene_evidence(
    table_directory: str, result: SceneResult, rows: pa.Table, candidates: Sequence[Source] | None
) -> tuple[SceneRecord, dict[str, bytes]]:
    """Return the record of one scene, and the files of its detections `rows` by their names in the zip file."""
    source, scene = sources.open_source(result, candidates)
    ais_cache = ais_reports.read_scene_reports(table_directory, result.summary)
    members, detections = {}, []
    with SceneReader(scene) as reader:
        for row, quad in zip(rows.to_pylist(), get_quads(rows), strict=True):
            bounds = images.compute_crop_bounds(scene, quad)
            members[f"{row['id']}/{records.PIXELS_FILE}"] = images.encode_source_crop(reader, result.summary, bounds)
            members[f"{row['id']}/{records.IMAGE_FILE}"] = images.encode_annotated_png(
                reader, result.summary, quad, row["id"]
            )
            reports = ais_reports.select_reports(ais_cache, row["lon"], row["lat"], row["mmsi"])
            if reports:
                members[f"{row['id']}/{records.AIS_FILE}"] = ais_reports.encode_reports(reports)
            command = records.format_crop_command(result, scene, row["id"], has_ais=bool(reports))
            detections.append(DetectionRecord(row["id"], bounds, len(reports), command))
    return records.build_scene_record(result, sources.describe_files(source, result.source), detections), members


def _encode_zip(members: dict[str, bytes]) -> bytes:
    checksums = "".join(f"{hashlib.sha256(content).hexdigest()}  {name}\n" for name, content in members.items())
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as zip_file:
        for name, content in (members | {"SHA256SUMS": checksums.encode()}).items():
            zip_file.writestr(name, content)
    return buffer.getvalue()


def evidence(directory: Location, ids: str | Sequence[str], *, out: Location, scenes: Locations | None = None) -> str:
    """Write a zip file with the source pixels, AIS reports and provenance of detections, and return its path.

    Args:
        directory: The output directory of a scan, or an archive.
        ids: Values of `id`, or of `encounter_id` for all vessels of an encounter. At most 100 detections.
        out: The zip file to write, which must not exist.
        scenes: The location of the scanned products, if they were moved or were scanned on another machine.
    """
    url = storage.to_url(out)
    if storage.exists(url):
        raise InputError(f"{url} exists, and an evidence file is never replaced. Choose another --out.")
    ids = [ids] if isinstance(ids, str) else list(ids)
    if not ids:
        raise InputError("Give at least one --id.")
    rows_by_directory = _select_rows(directory, ids)
    candidates = find_scenes(storage.as_list(scenes)) if scenes else None
    scene_records = []
    members: dict[str, bytes] = {}
    for table_directory, rows in rows_by_directory.items():
        for result, scene_rows in _iter_scene_rows(table_directory, rows):
            scene_record, scene_members = _build_scene_evidence(table_directory, result, scene_rows, candidates)
            scene_records.append(scene_record)
            members |= scene_members
    detections = pa.concat_tables(rows_by_directory.values())
    created = exports.format_timestamp(datetime.now(UTC).replace(microsecond=0))
    record = EvidenceRecord(shipscan.__version__, created, scene_records)
    documents = {
        "evidence.html": page.render_page(record, detections, members),
        "evidence.json": json.dumps(record.to_dict(), indent=1).encode(),
        "detections.csv": b"".join(exports.encode_csv([detections])),
        "detections.geojson": b"".join(exports.encode_geojson([detections])),
    }
    storage.write_bytes(url, _encode_zip(documents | members))
    return url
