"""Vessel detection in satellite scenes. Each command is a function of this module, imported on first access."""

import importlib
from typing import Any

from infra.errors import InputError
from infra.runtime import extras
from infra.runtime.settings import disable_telemetry

disable_telemetry()

__version__ = "0.1.0"

# No submodule may have a function's name: importing it would bind the module to that attribute.
_MODULE_BY_FUNCTION = {
    "apply_votes": "shipscan.reviewing",
    "chips": "shipscan.chipping",
    "classify": "shipscan.classifying",
    "compare": "shipscan.comparison.api",
    "density": "shipscan.outputs.density",
    "evaluate": "shipscan.evaluation.api",
    "evidence": "shipscan.outputs.evidence",
    "export_model": "shipscan.registry.export",
    "ingest": "shipscan.ingestion",
    "list_models": "shipscan.registry.versions",
    "load_network": "shipscan.registry.export",
    "promote": "shipscan.registry.promotion",
    "read_detections": "shipscan.outputs.query",
    "report": "shipscan.outputs.report",
    "review": "shipscan.reviewing",
    "scan": "shipscan.scanning.api",
    "scan_new": "shipscan.scanning.api",
    "train": "shipscan.training",
    "train_argo": "shipscan.training.argo",
    "train_oscd": "shipscan.training.detector",
    "undo_promotion": "shipscan.registry.versions",
}
__all__ = ["InputError", *_MODULE_BY_FUNCTION]


def __getattr__(name: str) -> Any:
    if name not in _MODULE_BY_FUNCTION:
        raise AttributeError(f"module 'shipscan' has no attribute {name!r}")
    with extras.translate_import_errors():
        function = getattr(importlib.import_module(_MODULE_BY_FUNCTION[name]), name)
    return extras.translate_import_errors()(function)


def __dir__() -> list[str]:
    return __all__
