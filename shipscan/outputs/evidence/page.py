"""evidence.html: a printable page without scripts or network requests."""

import html
import json
from collections.abc import Iterator, Mapping
from typing import Any

import pyarrow as pa

from infra.io.pages import encode_base64
from shipscan.outputs.evidence.ais_reports import MAX_DISTANCE_M
from shipscan.outputs.evidence.records import IMAGE_FILE, DetectionRecord, EvidenceRecord, SceneRecord

_HEAD = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<link rel="icon" href="data:,"><title>Vessel detection evidence</title><style>
body { font: 10pt/1.4 sans-serif; max-width: 18cm; margin: 1cm auto; padding: 0 .5cm; }
section { break-before: page; }
img { width: 11cm; max-width: 100%; }
table { border-collapse: collapse; width: 100%; margin: .4cm 0; }
tr { break-inside: avoid; }
th, td { border-top: 1px solid #bbb; padding: 2px 6px; text-align: left; vertical-align: top; }
th { width: 28%; }
th, td { overflow-wrap: anywhere; }
</style></head><body><h1>Vessel detection evidence</h1>
<p>Each detection is the output of a model, which can be wrong: compare it with its image. An image shows one instant.
It does not show who is aboard or why a vessel is there, and a vessel may lack an AIS match for ordinary reasons.</p>
<p>To check that the extracted files are intact, run <code>sha256sum -c SHA256SUMS</code>. To check where the pixels
come from, obtain the product from its provider and compare the SHA-256 of its files with those below.</p>
"""
_NOT_MEASURED, _NOT_RECORDED = "not measured", "not recorded"
_MOTION_TEXTS = {True: "moving", False: "stationary", None: _NOT_MEASURED}
_AIS_TEXTS = {
    "matched": "matched",
    "unmatched": "no match among the reports",
    "no_coverage": "not checked: no reports near this time and position",
    None: "not checked: no AIS data was given",
}


def _render_table(values: Mapping[str, object]) -> str:
    """Render a row for each value that is not None. All variable text of the page is escaped here."""
    cells = ((html.escape(name), html.escape(str(value))) for name, value in values.items() if value is not None)
    return "<table>" + "".join(f"<tr><th>{name}</th><td>{value}</td></tr>\n" for name, value in cells) + "</table>"


def _format_measurement(template: str, *values: float | None) -> str:
    return _NOT_MEASURED if None in values else template.format(*values)


def _format_acquired(scene: SceneRecord) -> str:
    uncertainty = f", to within {scene.time_uncertainty_s:g} s" if scene.time_uncertainty_s else ""
    return f"{scene.acquired}{uncertainty}" if scene.acquired else _NOT_RECORDED


def _render_scene(scene: SceneRecord) -> Iterator[str]:
    yield "<h2>Source product</h2>"
    yield _render_table(
        {
            "Scene": scene.scene,
            "Sensor": scene.sensor,
            "Acquired (UTC)": _format_acquired(scene),
            "Pixel size": _format_measurement("{:g} m", scene.pixel_m),
            "Warning": scene.warning,
            "Detector": scene.model,
            "Classifier": (scene.models or {}).get("verifier"),
            "Settings": json.dumps(scene.settings) if scene.settings else _NOT_RECORDED,
            "Scan the product": scene.command,
        }
    )
    for file in scene.files:
        note = None if file.unchanged_since_scan else "It could not be confirmed that this copy is the one scanned."
        yield _render_table({"File": f"{file.name} ({file.size:,} bytes)", "SHA-256": file.sha256, "Note": note})


def _render_detection(scene: SceneRecord, detection: DetectionRecord, row: dict[str, Any], png: bytes) -> str:
    motion_source = {"ais": ", from AIS", "wake": ", from whether the image shows a wake"}.get(row["motion_from"], "")
    identity = [row["mmsi"] and f"MMSI {row['mmsi']}", row["ship_name"], row["ship_type"], row["flag"]]
    report_count = f"{detection.ais_report_count}, of the match and of vessels within {MAX_DISTANCE_M / 1000:g} km"
    table = _render_table(
        {
            "Id": detection.id,
            "Scene": scene.scene,
            "Acquired (UTC)": _format_acquired(scene),
            "Latitude, longitude": _format_measurement("{:.5f}, {:.5f} (WGS 84)", row["lat"], row["lon"]),
            "Length and width": _format_measurement("{:.0f} m by {:.0f} m", row["length_m"], row["width_m"]),
            "Distance from shore": _format_measurement("{:,.0f} m", row["shore_distance_m"]),
            "Motion": _MOTION_TEXTS[row["moving"]] + motion_source,
            "Encounter": row["encounter_id"],
            "Fixed object": "detected at this position on other dates" if row["persistent"] else None,
            "Duplicate of": row["duplicate_of"],
            "Score": row["score"],
            "AIS": _AIS_TEXTS[row["ais_status"]],
            "Broadcast identity": ", ".join(filter(None, identity)) or None,
            "AIS reports included": report_count if detection.ais_report_count else None,
            "Scan the crop": detection.command,
        }
    )
    image = f'<img alt="The detection, outlined in yellow" src="data:image/png;base64,{encode_base64(png)}">'
    return f"<section><h2>Detection</h2>{image}{table}</section>"


def render_page(record: EvidenceRecord, detections: pa.Table, members: Mapping[str, bytes]) -> bytes:
    """Render the products, and then a page for each of `detections`. `members` has their PNG files."""
    rows_by_id = {row["id"]: row for row in detections.to_pylist()}
    parts = [_HEAD, _render_table({"Written": record.created, "By": f"shipscan {record.shipscan_version}"})]
    for scene in record.scenes:
        parts += _render_scene(scene)
    for scene in record.scenes:
        for detection in scene.detections:
            png = members[f"{detection.id}/{IMAGE_FILE}"]
            parts.append(_render_detection(scene, detection, rows_by_id[detection.id], png))
    return "\n".join([*parts, "</body></html>\n"]).encode(errors="replace")
