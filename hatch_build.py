"""Unpacks the coastline at build time, so that an installation needs neither its source packages nor the time."""

import runpy
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class UnpackCoastline(BuildHookInterface):
    def initialize(self, version, build_data):
        coastline_files = runpy.run_path(str(Path(self.root, "shipscan_scenes", "geo", "coastline_files.py")))
        self._temp_directory = tempfile.TemporaryDirectory()
        directory = Path(self._temp_directory.name, "coast")
        coastline_files["unpack_layers"](directory)
        build_data["shared_data"][str(directory)] = coastline_files["INSTALLED"]

    def finalize(self, version, build_data, artifact_path):
        self._temp_directory.cleanup()
