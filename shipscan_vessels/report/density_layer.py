"""The report's traffic density layer."""

import itertools
from collections.abc import Iterable, Mapping

import numpy as np
import pyarrow as pa

from infra.errors import InputError
from shipscan_scenes.geo.geodesy import METRES_PER_DEGREE
from shipscan_vessels.density import compute_density
from shipscan_vessels.report.contents import SceneSelection, compute_lonlat_grid, filter_rows
from shipscan_vessels.summary import SceneSummary

_MAX_SCENES = 1000
_TARGET_CELL_COUNT = 20_000
_CELL_SIZES_M = (500, 1000, 2000, 5000, 10_000, 20_000, 50_000)


def _choose_cell_size(bounds: np.ndarray) -> int:
    """Return the smallest cell size that covers the distinct (n, 4) `bounds` with about _TARGET_CELL_COUNT cells."""
    west, south, east, north = np.unique(bounds.round(2), axis=0).T
    area_m2 = ((east - west) * np.cos(np.radians(south)) * (north - south)).sum() * METRES_PER_DEGREE**2
    return next((size for size in _CELL_SIZES_M if area_m2 <= _TARGET_CELL_COUNT * size**2), _CELL_SIZES_M[-1])


def build_density_layer(
    detections: Iterable[pa.Table], selection: SceneSelection, summaries: Mapping[str, SceneSummary]
) -> dict[str, object] | None:
    """Return the layer's data, or None for fewer than two dates. `summaries` are the scenes whose masks were read.

    Only an unbroken run of the newest scenes is used. The page skips empty scenes first, which would inflate the rest.
    """
    names = itertools.takewhile(summaries.__contains__, selection.completed_names[:_MAX_SCENES])
    scenes = [summaries[name] for name in names]
    scenes = [scene for scene in scenes if scene.states and compute_lonlat_grid(scene) is not None]
    if len({(scene.acquired or "")[:10] for scene in scenes}) < 2:
        return None
    cell_size_m = _choose_cell_size(selection.bounds)
    rows = pa.concat_tables(filter_rows(detections, [scene.scene for scene in scenes]))
    try:
        grid = compute_density(rows, scenes, cell_size_m)
    except InputError:  # The scenes are too far apart for one projection.
        return None
    return {
        "cellSizeM": cell_size_m,
        "sceneCount": len(scenes),
        "corners": iter(grid.compute_corners().round(5).tolist()),
        "densities": iter(grid.densities.round(6).tolist()),
    }
