"""The rows of a detection dataset: encoding labelled images as preprocessed tiles, and decoding those as samples."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pyarrow as pa

from infra.io import storage
from oscd.labels import Labels
from oscd.training.sample import Sample
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.preprocessing import PreprocessingConfig, create_view
from shipscan_scenes.scene import Scene
from shipscan_scenes.tiling import split_into_tiles
from shipscan_vessels.geometry import boxes as geometry

TILE_SIZE = 1000
_HALO_SIZE = 96
_MIN_VISIBLE_FRACTION = 0.9  # a hull with less of its area in a tile is ignored in that tile
SCHEMA = pa.schema(
    {
        "image": pa.string(),
        "split": pa.string(),
        "x0": pa.int32(),
        "y0": pa.int32(),
        "width": pa.int32(),
        "height": pa.int32(),
        "pixels": pa.large_binary(),  # uint8 (height, width, bands)
        "boxes": pa.list_(pa.float32()),  # five values for each box, in the tile's pixels
        "ignored": pa.list_(pa.bool_()),
    }
)


def compute_fingerprint(reader: SceneReader) -> str:
    """Return a digest of the image's pixels that does not depend on its name, lossless format or labels."""
    first_band = next(iter(reader.scene.bands.values()))
    return storage.compute_digest(reader.sample([first_band]).tobytes())


def _convert_bounds_to_box(bounds: Sequence[int]) -> np.ndarray:
    x0, y0, x1, y1 = bounds
    return np.array([(x0 + x1) / 2, (y0 + y1) / 2, x1 - x0, y1 - y0, 0])


def iter_tile_rows(
    labels: Labels, scene: Scene, reader: SceneReader, preprocessing_config: PreprocessingConfig, tile_size: int
) -> Iterator[dict[str, Any]]:
    """Yield a `SCHEMA` row for each tile of `scene` that has data and, if `labels` has focus points, contains one."""
    view = create_view(reader, preprocessing_config)
    quads, difficult = labels.to_pixel_quads(scene)
    boxes = geometry.fit_boxes(quads * view.scale_factor)
    boxes[:, 2:4] = np.maximum(boxes[:, 2:4], 1)
    areas_in_image = geometry.compute_intersection(_convert_bounds_to_box((0, 0, *view.size)), boxes)
    focus_points = None if labels.focus_points is None else labels.focus_points * view.scale_factor
    for core, window in split_into_tiles(*view.size, tile_size, min(_HALO_SIZE, tile_size // 4)):
        if focus_points is not None and not ((focus_points >= core[:2]) & (focus_points < core[2:])).all(1).any():
            continue
        pixels, nodata_mask, _ = view.read(reader, window)
        if nodata_mask is not None and nodata_mask.all():
            continue
        areas_in_tile = geometry.compute_intersection(_convert_bounds_to_box(window), boxes)
        visible_fractions = areas_in_tile / np.maximum(areas_in_image, 1e-6)
        is_in_tile = (visible_fractions > 0.01) & (areas_in_image > 0.01)
        if not (pixels.any() or is_in_tile.any()):  # untagged nodata is black, and must not be learned as sea
            continue
        yield {
            "image": labels.name,
            "split": labels.split,
            "x0": window[0],
            "y0": window[1],
            "width": pixels.shape[1],
            "height": pixels.shape[0],
            "pixels": pixels.tobytes(),
            "boxes": (boxes[is_in_tile] - (*window[:2], 0, 0, 0)).ravel().tolist(),
            "ignored": (difficult | (visible_fractions < _MIN_VISIBLE_FRACTION))[is_in_tile].tolist(),
        }


def decode_samples(table: pa.Table) -> list[Sample]:
    """Return a sample for each row of `table`. The images are views of its buffers, which may be memory-mapped."""
    columns = (table[name] for name in ("pixels", "height", "width", "boxes", "ignored"))
    return [
        Sample(
            np.frombuffer(pixels.as_buffer(), np.uint8).reshape(height.as_py(), width.as_py(), -1),
            np.array(boxes.as_py(), float).reshape(-1, 5),
            np.array(ignored.as_py(), bool),
        )
        for pixels, height, width, boxes, ignored in zip(*columns, strict=True)
    ]
