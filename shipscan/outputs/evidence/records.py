"""The contents of evidence.json. The field names of these classes are its keys."""

import shlex
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from infra.ml.model_store import BUNDLED_NAMES
from shipscan.options import DetectOptions
from shipscan.outputs.evidence.images import get_distinct_bands
from shipscan.store import local_paths
from shipscan.store.scene_results import SceneResult
from shipscan_scenes.io.reader import Bounds
from shipscan_scenes.scene import Scene

PIXELS_FILE, IMAGE_FILE, AIS_FILE = "pixels.tif", "annotated.png", "ais.csv"  # in the directory of each detection


@dataclass(frozen=True)
class FileRecord:
    name: str  # a file name, or a remote URL without credentials
    size: int
    sha256: str
    unchanged_since_scan: bool  # whether its modification time or ETag is known to be that of the scan


@dataclass(frozen=True)
class DetectionRecord:
    id: str
    crop_bounds: Bounds  # left, top, right and bottom of PIXELS_FILE, in the scene's pixels
    ais_report_count: int
    command: str  # scans PIXELS_FILE


@dataclass(frozen=True)
class SceneRecord:
    scene: str
    sensor: str | None
    acquired: str | None
    time_uncertainty_s: float
    pixel_m: float | None
    warning: str | None
    files: list[FileRecord]
    model: str | None  # the detector, as NAME@DIGEST
    models: dict[str, str] | None  # all models of the scan, by role; None if they were not recorded
    settings: dict[str, Any] | None  # DetectOptions; None if they were not recorded
    read_options: dict[str, Any]
    command: str  # scans the whole product
    detections: list[DetectionRecord]


@dataclass(frozen=True)
class EvidenceRecord:
    shipscan_version: str
    created: str
    scenes: list[SceneRecord]

    def to_dict(self) -> dict[str, Any]:
        return {"format": "shipscan-evidence", "format_version": 1, **asdict(self)}


def _iter_arguments(options: Mapping[str, Any]) -> Iterator[str]:
    for name, value in options.items():
        option = name.replace("_", "-")
        if isinstance(value, bool):
            yield f"--{option}" if value else f"--no-{option}"
        elif value is not None:
            yield f"--{option}={','.join(value) if isinstance(value, list | tuple) else value}"


def _format_command(result: SceneResult, scene_location: str, out: str, options: Mapping[str, Any]) -> str:
    """Return a shell command with `options` and the models and non-default settings of `result`.

    A model that is not bundled appears as the placeholder MODEL or VERIFIER.
    """
    model_name = str(result.summary.model).rpartition("@")[0]
    verifier_name = (result.provenance.models or {}).get("verifier", "").rpartition("@")[0]
    models = {
        "model": model_name if model_name in BUNDLED_NAMES else "MODEL",
        "verifier": None if verifier_name in ("", *BUNDLED_NAMES) else "VERIFIER",
    }
    defaults = DetectOptions().model_dump()
    stored_settings = (result.provenance.settings or {}).items()
    settings = {name: value for name, value in stored_settings if name in defaults and value != defaults[name]}
    arguments = _iter_arguments({**models, **settings, **options})
    return shlex.join(["shipscan", "scan", scene_location, "--out", out, *arguments])


def format_crop_command(result: SceneResult, scene: Scene, detection_id: str, has_ais: bool) -> str:
    """Return the command that scans a detection's PIXELS_FILE, in the directory of the extracted evidence file."""
    bands = get_distinct_bands(scene)
    # The crop has the stored values of a Sentinel-1 product without its calibration tables.
    units = "relative" if any(band.calibration for band in bands.values()) else scene.units
    options = {
        "bands": list(bands),
        "units": None if units == "unknown" else units,
        "gsd": None if scene.georef else scene.declared_gsd,
        "acquired": result.summary.acquired,
        "ais": f"{detection_id}/{AIS_FILE}" if has_ais else None,
    }
    return _format_command(result, f"{detection_id}/{PIXELS_FILE}", f"repeat-{detection_id}", options)


def build_scene_record(result: SceneResult, files: list[FileRecord], detections: list[DetectionRecord]) -> SceneRecord:
    summary = result.summary
    read_options = result.read.model_dump(exclude_defaults=True)
    source_urls = [file.url for file in result.source.files]
    return SceneRecord(
        scene=summary.scene,
        sensor=summary.sensor,
        acquired=summary.acquired,
        time_uncertainty_s=summary.time_slack_s,
        pixel_m=summary.pixel_m,
        warning=summary.warning and local_paths.strip_directories(summary.warning, source_urls),
        files=files,
        model=summary.model,
        models=result.provenance.models,
        settings=result.provenance.settings,
        read_options=read_options,
        command=_format_command(result, "PRODUCT", "repeat", read_options),
        detections=detections,
    )
