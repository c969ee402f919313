"""Directories of the first release have no file digests, so edits are detected by encoding each export again."""

import tempfile
from pathlib import Path

import pyarrow as pa

from infra.io import manifests
from shipscan.store import files
from shipscan.store.tables import DETECTIONS_FILE
from shipscan_vessels import exports


def _read_layers_as_csv(geopackage: bytes) -> list[str]:
    """A GeoPackage stores its creation time, so two of them are compared by their layers."""
    import pyogrio

    with tempfile.TemporaryDirectory() as temp_directory:
        path = Path(temp_directory, "detections.gpkg")
        path.write_bytes(geopackage)
        return [pyogrio.read_dataframe(path, name).to_csv() for name, _ in pyogrio.list_layers(path)]


def _list_modified_exports(directory: str, detections: pa.Table) -> list[str]:
    modified_names = []
    for format_name, (name, encode) in exports.FORMATS.items():
        if name == DETECTIONS_FILE or not (content := files.read_file(f"{directory}/{name}")):
            continue
        expected = b"".join(encode([detections]))
        is_geopackage = format_name == "gpkg"
        if _read_layers_as_csv(content) != _read_layers_as_csv(expected) if is_geopackage else content != expected:
            modified_names.append(name)
    return modified_names


def record_modified_exports(output_directory: str) -> None:
    """Mark the edited exports in each manifest without digests, so that they are not overwritten or removed."""
    if "digests" in manifests.read_manifest_if_present(files.ARCHIVE, output_directory):
        return
    for directory in (output_directory, *files.list_date_directories(output_directory)):
        manifest = manifests.read_manifest_if_present(files.SCAN, directory)
        if not manifest.get("complete") or "digests" in manifest:
            continue
        if (detections := files.read_table(f"{directory}/{DETECTIONS_FILE}")) is not None:
            digests = dict.fromkeys(_list_modified_exports(directory, detections), manifests.MODIFIED)
            manifests.write_manifest(files.SCAN, directory, manifest | {"digests": digests})
