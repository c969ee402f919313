"""Embed the scenes' masks, overviews and crops in the page, newest first, within size limits."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import pyarrow as pa

from infra.io.pages import encode_base64
from shipscan_scenes.masking.cells import CELL_SIZE
from shipscan_vessels.report.contents import SceneSelection, compute_lonlat_grid
from shipscan_vessels.schema import split_into_batches
from shipscan_vessels.summary import SceneSummary

MAX_MASK_BYTES = 6 << 20
MAX_OVERVIEW_BYTES = 20 << 20
MAX_CROP_BYTES = 20 << 20
MAX_SCENES = 2000
_READ_BATCH_SIZE = 16


class SceneImages(NamedTuple):
    summary: SceneSummary  # With its masks and its full lattice.
    overview: bytes  # JPEG.
    crops: pa.Table  # `id` (or "ais-MMSI"), `crop` (JPEG) and `crop_side_px` (its width in source pixels).


ImageReader = Callable[[list[str]], Iterable[SceneImages]]  # Reads the named scenes, in the given order.


@dataclass
class _Budget:
    """The remaining capacity of the page. Scenes without detections may use only half of each limit."""

    scene_count: int
    mask_bytes: int
    overview_bytes: int
    crop_bytes: int

    @property
    def accepts_empty_scenes(self) -> bool:
        return self.scene_count > MAX_SCENES // 2 and self.mask_bytes > MAX_MASK_BYTES // 2


def _encode_crops(
    crops: pa.Table, scale_factor: tuple[float, float], budget: _Budget
) -> Iterator[tuple[str, str, float, float]]:
    """Yield (id, base64 JPEG, width, height). A crop is square in model pixels, but not always in source pixels."""
    for batch in split_into_batches(crops.select(["id", "crop", "crop_side_px"])):
        for row_id, jpeg, width in zip(*batch.to_pydict().values(), strict=True):
            if budget.crop_bytes <= 0:
                return
            budget.crop_bytes -= len(jpeg)
            height = width * scale_factor[0] / scale_factor[1]
            yield row_id, encode_base64(jpeg), round(width, 2), round(height, 2)


def _build_attachment(images: SceneImages, budget: _Budget) -> dict[str, object]:
    scene = images.summary
    grid = compute_lonlat_grid(scene)
    budget.scene_count -= 1
    budget.mask_bytes -= len(scene.states)
    reserved_bytes = 0 if len(images.crops) else MAX_OVERVIEW_BYTES // 2
    includes_overview = budget.overview_bytes > reserved_bytes
    if includes_overview:
        budget.overview_bytes -= len(images.overview)
    return {
        "lattice": None if grid is None else grid.round(6).ravel().tolist(),
        "mask": encode_base64(scene.states),
        "maskSize": [scene.width * scene.zoom[0] / CELL_SIZE, scene.height * scene.zoom[1] / CELL_SIZE],
        "overview": encode_base64(images.overview) if includes_overview else None,
        "crops": _encode_crops(images.crops, scene.zoom, budget),
    }


def build_attachments(selection: SceneSelection, read_images: ImageReader) -> Iterator[tuple[str, object]]:
    """Yield ("scene-N", images) for each scene that fits, where N is its index in the page's scene list."""
    budget = _Budget(MAX_SCENES, MAX_MASK_BYTES, MAX_OVERVIEW_BYTES, MAX_CROP_BYTES)
    scenes = zip(itertools.count(selection.failed_count), selection.completed_names, selection.has_detections)
    eligible = ((index, name) for index, name, has_rows in scenes if has_rows or budget.accepts_empty_scenes)
    while names_by_index := dict(itertools.islice(eligible, min(_READ_BATCH_SIZE, budget.scene_count))):
        for index, images in zip(names_by_index, read_images(list(names_by_index.values())), strict=True):
            yield f"scene-{index}", _build_attachment(images, budget)
            if budget.mask_bytes <= 0:
                return
