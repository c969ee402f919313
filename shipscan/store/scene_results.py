"""The stored result of one scene: one Parquet file, with the candidates as rows and the rest as metadata."""

import io
import json
import re
from dataclasses import replace
from typing import Any, NamedTuple

import cv2
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from shipscan_scenes.masking import cells, masks
from shipscan_scenes.options import ReadOptions
from shipscan_scenes.scene import Source
from shipscan_vessels import schema
from shipscan_vessels.summary import SceneSummary

SCHEMA = pa.schema(
    [
        *schema.SCHEMA,
        ("accepted", pa.bool_()),
        ("reason", pa.string()),
        ("crop", pa.binary()),  # a square JPEG of the model's pixels, centred on the box
        ("crop_side_px", pa.float64()),  # the crop's side in source pixels
    ]
)
UNDATED = "undated"
DATE_PATTERN = rf"\d\d\d\d-\d\d-\d\d|{UNDATED}"  # strict, because a user's copy of a file or directory has a suffix
_NAME_PATTERN = re.compile("([0-9a-f]{16})_" * 2 + "([0-9a-f]{8})_" * 2 + rf"({DATE_PATTERN})\.parquet")
# These keys are a stored format. Each is also the name of a field of SceneSummary.
_SUMMARY_KEYS = (
    *("scene", "status", "reason", "url", "sensor", "kind", "model", "acquired", "time_slack_s", "radar_heading_deg"),
    *("scanned_km2", "no_data_km2", "cloud_km2", "land_km2", "outside_aoi_km2", "scanned_share", "sea_clutter"),
    *("min_detectable_length_m", "detections", "duplicates", "rejected", "excluded", "turned_down", "ais"),
    *("bands", "units", "pixel_m", "why", "warning", "left_aside", "width", "height", "zoom"),
)


class ResultName(NamedTuple):
    """The file name of a result. It shows that a source was scanned, without opening the source or the result."""

    location_key: str  # of the Source
    identity: str  # of the Source
    settings_key: str  # of the ScanJob
    models_key: str  # of the ScanJob
    date: str

    def __str__(self) -> str:
        return "_".join(self) + ".parquet"

    @classmethod
    def parse(cls, text: str) -> "ResultName | None":
        match = _NAME_PATTERN.fullmatch(text)
        return cls(*match.groups()) if match else None


class Provenance(NamedTuple):
    """When and how a result was produced. The field names are stored keys. Release 0.1.0 stored none of them."""

    committed_at: float = 0  # Unix time
    mode: str = "add"  # `ScanJob.mode`
    file_keys: tuple[str, ...] = ()  # a digest of the URL, size and version of each source file
    settings: dict[str, Any] | None = None  # DetectOptions, without the options that name files
    models: dict[str, str] | None = None  # the identifier of each model, by role


class SceneResult(NamedTuple):
    summary: SceneSummary
    rows: pa.Table  # in SCHEMA, unless only some columns were read
    overview: bytes  # JPEG
    source: Source  # `open_scene(source, read)` opens the scene again
    read: ReadOptions
    provenance: Provenance = Provenance()

    def with_scene_name(self, scene: str) -> "SceneResult":
        if scene == self.summary.scene:
            return self
        has_column = "scene" in self.rows.column_names
        rows = schema.replace_columns(self.rows, scene=[scene] * len(self.rows)) if has_column else self.rows
        return self._replace(summary=replace(self.summary, scene=scene), rows=rows)

    def mask_overview(self) -> "SceneResult":
        """Return the result with its overview black outside the area of interest."""
        summary = self.summary
        if not summary.outside_aoi_km2:
            return self
        overview = np.asarray(cv2.imdecode(np.frombuffer(self.overview, np.uint8), cv2.IMREAD_UNCHANGED))
        view_shape = summary.height * summary.zoom[1], summary.width * summary.zoom[0]
        cell_indices = [
            (np.arange(count) * extent / count // cells.CELL_SIZE).astype(int)
            for count, extent in zip(overview.shape[:2], view_shape, strict=True)
        ]
        states = summary.decode_states().take(cell_indices[0], 0, mode="clip").take(cell_indices[1], 1, mode="clip")
        overview[states == masks.OUTSIDE] = 0
        return self._replace(overview=cv2.imencode(".jpg", overview, (cv2.IMWRITE_JPEG_QUALITY, 75))[1].tobytes())


def serialize_summary(summary: SceneSummary) -> dict[str, Any]:
    """Return all of `summary` except its `states` as JSON values."""
    lattice = None if summary.lattice is None else summary.lattice.tolist()
    return {key: getattr(summary, key) for key in _SUMMARY_KEYS} | {"lattice": lattice}


def parse_summary(record: dict[str, Any], states: bytes = b"") -> SceneSummary:
    values = {key: record[key] for key in _SUMMARY_KEYS if key in record}
    values["zoom"] = tuple(record.get("zoom", (1, 1)))
    lattice = np.array(record["lattice"]) if record.get("lattice") else None
    return SceneSummary(**values, lattice=lattice, states=states)


def encode(result: SceneResult) -> bytes:
    record = serialize_summary(result.summary) | {
        "source": result.source.to_redacted_dict(),
        "read": result.read.model_dump(),
        "provenance": result.provenance._asdict(),
    }
    metadata = {"summary": json.dumps(record), "overview": result.overview, "states": result.summary.states}
    # Most results have few rows. zstd would triple the time to read one, and dictionaries and statistics add half.
    sink, options = io.BytesIO(), {"use_dictionary": False, "write_statistics": False, "store_schema": False}
    with pq.ParquetWriter(sink, result.rows.schema, compression="snappy", **options) as writer:
        writer.write_table(result.rows)
        writer.add_key_value_metadata(metadata)
    return sink.getvalue()


def _fill_crop_sides(rows: pa.Table, scale_factor: tuple[float, float]) -> pa.Table:
    """Fill `crop_side_px` for release 0.1.0, whose crops were 1.5 box lengths and at least 28 pixels wide."""
    edge_lengths = np.linalg.norm(np.diff(schema.get_quads(rows)[:, :3] * scale_factor, axis=1), axis=2)
    return schema.replace_columns(rows, crop_side_px=np.maximum(1.5 * edge_lengths.max(1), 28) / scale_factor[0])


def decode(table: pa.Table, is_partial: bool = False) -> SceneResult:
    """Decode a stored result. Unless `is_partial`, the columns that an earlier release lacks are added."""
    metadata = table.schema.metadata
    record = json.loads(metadata[b"summary"])
    summary = parse_summary(record, metadata[b"states"])
    rows = table.replace_schema_metadata()
    if not is_partial and (rows := schema.conform_to_schema(rows, SCHEMA))["crop_side_px"].null_count:
        rows = _fill_crop_sides(rows, summary.zoom)
    source, read_options = Source.from_dict(record["source"]), ReadOptions(**record["read"])
    provenance = Provenance(**record.get("provenance", {}))
    return SceneResult(summary, rows, metadata[b"overview"], source, read_options, provenance)
