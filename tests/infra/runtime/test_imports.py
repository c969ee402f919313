import graphlib
import tomllib
from pathlib import Path

import grimp
import pytest


def test_modules_have_no_import_cycle():
    """Imports inside functions and under TYPE_CHECKING are included."""
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text())
    graph = grimp.build_graph(*project["tool"]["importlinter"]["root_packages"], cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "infra.io.storage" in imports["infra.io.manifests"]
    try:
        graphlib.TopologicalSorter(imports).prepare()
    except graphlib.CycleError as error:
        pytest.fail(" <- ".join(error.args[1]))
