"""The command line in restricted environments: without the `full` extra, and without AVX-512."""

import os
import subprocess
import sys

from shipscan.synthetic import scenes
from tests.helpers.fixtures import read_csv_rows, write_radar_scene

FULL_EXTRA_MODULES = ("matplotlib", "mlflow", "nncf", "prefect", "ray", "safetensors", "sklearn", "timm", "torch")


def run_shipscan(environment, *arguments):
    command = [sys.executable, "-c", "import sys; from flows.cli import main; sys.exit(main())", *map(str, arguments)]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def make_light_environment(stub_directory):
    """Return environment variables under which importing any of `FULL_EXTRA_MODULES` raises ModuleNotFoundError."""
    stub_directory.mkdir()
    for name in FULL_EXTRA_MODULES:
        (stub_directory / f"{name}.py").write_text(f"raise ModuleNotFoundError('hidden', name='{name}')")
    return {"PYTHONPATH": os.pathsep.join([str(stub_directory), *sys.path])}


def test_light_install_scans_and_prints_install_command_for_other_jobs(tmp_path):
    environment = make_light_environment(tmp_path / "stubs")
    scenes.write_archive(tmp_path / "in", tmp_path / "ais.csv", 1)
    scan_command = "scan", tmp_path / "in", "--model", "sar", "--out", tmp_path / "out"
    options = "--ais", tmp_path / "ais.csv", "--acquired", scenes.ACQUIRED, "--format", "gpkg"

    result = run_shipscan(environment, *scan_command, *options)
    assert result.returncode == 0, result.stderr
    assert "matched" in result.stdout

    for command in (("models", "list"), (*scan_command, "--engine", "ray")):
        result = run_shipscan(environment, *command)
        assert result.returncode == 2
        assert "pip install '.[full]'" in result.stderr


def test_scan_limited_to_avx2_detects_all_ships(tmp_path):
    scan_command = "scan", write_radar_scene(tmp_path / "a.tif"), "--model", "sar", "--out", tmp_path / "out"
    result = run_shipscan({"ONEDNN_MAX_CPU_ISA": "AVX2"}, *scan_command)
    assert result.returncode == 0, result.stderr
    assert read_csv_rows(tmp_path / "out/scenes.csv")[0]["detections"] == "3"
