import shutil

import pytest

from infra.ml import model_store


def test_bundled_models_total_under_25_mb():
    assert sum(path.stat().st_size for path in model_store.BUNDLED_DIRECTORY.rglob("*") if path.is_file()) < 25e6


@pytest.mark.parametrize("name", model_store.BUNDLED_NAMES)
def test_manifest_type_declares_every_stored_key(name):
    assert set(model_store.resolve_model(name).manifest) <= set(model_store.ModelManifest.__annotations__)


def test_rewritten_model_has_identical_manifest_bytes(tmp_path):
    model = model_store.resolve_model("sar")
    shutil.copytree(model.directory, tmp_path / "staging", ignore=shutil.ignore_patterns(model_store.MANIFEST_FILE))
    model_store.write_model(tmp_path / "staging", str(tmp_path / "copy"), model.manifest)
    expected = (model.directory / model_store.MANIFEST_FILE).read_bytes()
    assert (tmp_path / "copy" / model_store.MANIFEST_FILE).read_bytes() == expected
