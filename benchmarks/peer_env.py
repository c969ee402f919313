"""Import of Ultralytics with telemetry, automatic installs and font downloads disabled."""

import os
import sys
from pathlib import Path
from typing import Any


def import_ultralytics(directory: Path) -> Any:
    """Return the `ultralytics` module, configured to keep its settings under `directory`."""
    settings_directory = directory / "settings" / "Ultralytics"
    settings_directory.mkdir(parents=True, exist_ok=True)
    (settings_directory / "Arial.ttf").touch()  # downloaded if it is missing
    os.environ.update(YOLO_CONFIG_DIR=str(settings_directory.parent), YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false")
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]  # makes its import fail
    import ultralytics

    enabled_services = [name for name in ("sync", "mlflow", "raytune", "hub") if ultralytics.settings.get(name)]
    ultralytics.settings.update(dict.fromkeys(enabled_services, False))
    return ultralytics
