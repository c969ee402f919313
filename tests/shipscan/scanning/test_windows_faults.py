"""Conditions that are usual on Windows, reproduced on any platform."""

import errno
import os
import subprocess
import sys
from pathlib import Path

from tests.helpers.fixtures import write_radar_scene


def test_csv_held_open_by_a_spreadsheet_is_named_with_a_remedy(tmp_path, cli, monkeypatch):
    replace_file = Path.replace

    def replace_unless_locked(source, target):
        if Path(target).name == "scenes.csv":
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace_file(source, target)

    monkeypatch.setattr(Path, "replace", replace_unless_locked)
    status, output = cli("scan", write_radar_scene(tmp_path / "a.tif"), "--model", "sar", "--out", tmp_path / "out")
    assert status == 2
    assert "out/scenes.csv" in output
    assert "open in a spreadsheet" in output


def test_redirected_output_in_a_legacy_encoding_accepts_a_non_latin_path(tmp_path):
    arguments = "scan", write_radar_scene(tmp_path / "a.tif"), "--model", "sar", "--out", tmp_path / "船"
    command = [sys.executable, "-c", "import sys; from flows.cli import main; sys.exit(main())", *arguments]
    result = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True)
    assert result.returncode == 0, result.stderr
    assert rb"\u8239" in result.stdout
