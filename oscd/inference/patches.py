"""Sparse inference: the patches of a tile that may contain a ship are packed onto canvases, and only those are run."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from oscd.inference.detector import Detector, ScoredBoxes, compute_padded_shape, stack_padded
from oscd.model.feature_grid import PRESCREEN_CELL_SIZE, STRIDES

Layout = dict[int, tuple[int, int]]  # the top-left (x, y) on one canvas, by patch index

_ALIGNMENT = STRIDES[-1]  # patches move by multiples of this, so that a ship keeps its phase on every pyramid level
_KERNEL_3X3 = np.ones((3, 3), np.uint8)
_MIN_HULL_LOGIT = -0.5
_MAX_FRINGE_LOGIT = 2.0
_MIN_FRINGE_LOGIT_DROP = 2.5
# The runtime compiles kernels for each new shape, so canvases have few distinct shapes.
_CANVAS_WIDTHS = (544, 1056, 1568, 2080)
_CANVAS_HEIGHT_STEP = 128
_MAX_CANVAS_HEIGHT = 2080
_MIN_CANVAS_AREA = _CANVAS_WIDTHS[0] * (_CANVAS_HEIGHT_STEP + _ALIGNMENT)
_PACKING_EFFICIENCY = 0.85  # the fraction of a canvas that patches typically cover


class PackedDetections(NamedTuple):
    boxes: np.ndarray  # (n, 5), each in its own image's pixels
    scores: np.ndarray  # (n,)
    image_indices: np.ndarray  # (n,)


class PatchDetections(NamedTuple):
    boxes: np.ndarray  # (n, 5), in the tile's pixels
    scores: np.ndarray  # (n,)
    windows: np.ndarray  # (n, 4) bounds of the patch in which each box was detected


class PatchPlan(NamedTuple):
    bounds: np.ndarray  # (n, 4) in pixels; patches may overlap
    cell_owners: np.ndarray  # for each prescreen cell, the index of the patch that reports its ships, or -1


def prescreen_cells(detector: Detector, image: np.ndarray, margin: np.ndarray | float = 0) -> np.ndarray:
    """Return the mask of prescreen cells of `image` that may overlap a ship. `margin` is added to the threshold."""
    row_count, column_count = (-(-size // PRESCREEN_CELL_SIZE) for size in image.shape[:2])
    if detector.prescreen_logit is None:
        return np.ones((row_count, column_count), bool)
    logits = detector.runtime.run_prescreen(stack_padded([image]))[0, :row_count, :column_count]
    is_above_threshold = logits > detector.prescreen_logit + margin
    # Hysteresis: one cell above the threshold selects the whole hull, even where that has lower logits.
    _, components = cv2.connectedComponents((is_above_threshold | (logits > _MIN_HULL_LOGIT)).view(np.uint8))
    # A cell beside one with a much higher logit is already in that cell's context, and needs no context itself.
    is_fringe = logits < np.minimum(cv2.dilate(logits, _KERNEL_3X3) - _MIN_FRINGE_LOGIT_DROP, _MAX_FRINGE_LOGIT)
    return np.isin(components, components[is_above_threshold]) & ~is_fringe


def _find_component_bounds(cell_mask: np.ndarray, margin_cells: int) -> tuple[np.ndarray, np.ndarray]:
    """Return aligned pixel bounds around each connected component of `cell_mask`, and the component labels (from 1)."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(cell_mask, connectivity=4 if margin_cells == 0 else 8)
    origins, sizes = stats[1:, :2], stats[1:, 2:4]
    low = np.maximum(origins - margin_cells, 0) * PRESCREEN_CELL_SIZE
    high = np.minimum(origins + sizes + margin_cells, np.array(cell_mask.shape[::-1])) * PRESCREEN_CELL_SIZE
    return np.hstack([low // _ALIGNMENT, -(-high // _ALIGNMENT)]) * _ALIGNMENT, labels


def _compute_sizes(bounds: np.ndarray) -> np.ndarray:
    return bounds[:, 2:] - bounds[:, :2]


def plan_patches(cell_mask: np.ndarray) -> PatchPlan:
    """Cover the true cells of `cell_mask`, and one cell of context, with patches.

    A *group* is a set of connected components whose contexts touch. It gets one patch, unless separate patches for its
    components have a smaller total area.
    """
    mask = cell_mask.view(np.uint8)
    group_bounds, group_labels = _find_component_bounds(cv2.dilate(mask, _KERNEL_3X3), 0)
    component_bounds, component_labels = _find_component_bounds(mask, 1)
    component_groups = np.zeros(len(component_bounds), int)
    component_groups[component_labels[cell_mask] - 1] = group_labels[cell_mask] - 1
    split_areas = np.bincount(component_groups, _compute_sizes(component_bounds).prod(1), len(group_bounds))
    is_group_split = split_areas < _compute_sizes(group_bounds).prod(1)

    # Candidate patches are labelled from 1, groups before components. Label 0 is no patch.
    candidate_bounds = np.vstack([group_bounds, component_bounds])
    is_used = np.concatenate([~is_group_split, is_group_split[component_groups]])
    dilated_labels = cv2.dilate(component_labels.astype(np.float32), _KERNEL_3X3)
    nearest_components = np.where(cell_mask, component_labels, dilated_labels).astype(int)
    is_in_split_group = np.append(False, is_group_split)[group_labels]
    candidate_labels = np.where(is_in_split_group, len(group_bounds) + nearest_components, group_labels)
    patch_index_by_label = np.append(-1, is_used.cumsum() - 1)
    return PatchPlan(candidate_bounds[is_used], patch_index_by_label[candidate_labels])


def _choose_canvas_width(min_width: int) -> int:
    return next((width for width in _CANVAS_WIDTHS if width >= min_width), min_width)


def pack_rectangles(sizes: np.ndarray) -> Iterator[Layout]:
    """Pack rectangles of (n, 2) widths and heights with the skyline algorithm, tallest first. Yields each canvas."""
    pending = list(np.argsort(-sizes[:, 1], kind="stable"))
    while pending:
        # These sizes and positions are in units of `_ALIGNMENT`.
        canvas_width = _choose_canvas_width(sizes[pending, 0].max()) // _ALIGNMENT
        canvas_height = max(sizes[pending[0], 1], _MAX_CANVAS_HEIGHT) // _ALIGNMENT
        skyline = np.zeros(canvas_width, int)
        layout = {}
        for index in pending:
            width, height = sizes[index] // _ALIGNMENT
            tops = np.lib.stride_tricks.sliding_window_view(skyline, width).max(1)
            left = tops.argmin()
            top = tops[left]
            if top + height <= canvas_height:
                skyline[left : left + width] = top + height
                layout[index] = left * _ALIGNMENT, top * _ALIGNMENT
        pending = [index for index in pending if index not in layout]
        yield layout


def _compute_canvas_shape(layout: Layout, sizes: np.ndarray) -> tuple[int, int]:
    """Return the height and width of the canvas for `layout`. The height is an odd multiple of `_ALIGNMENT`."""
    right, bottom = np.max([sizes[index] + origin for index, origin in layout.items()], 0)
    step_count = -(-(bottom - _ALIGNMENT) // _CANVAS_HEIGHT_STEP)
    return step_count * _CANVAS_HEIGHT_STEP + _ALIGNMENT, _choose_canvas_width(right)


def _render_canvas(images: Sequence[np.ndarray], layout: Layout, shape: tuple[int, int]) -> np.ndarray:
    canvas = np.zeros((*shape, images[0].shape[2]), np.uint8)
    for index, (x, y) in layout.items():
        height, width = images[index].shape[:2]
        canvas[y : y + height, x : x + width] = images[index]
    return canvas


def _split_by_image(detections: ScoredBoxes, layout: Layout, sizes: np.ndarray) -> PackedDetections:
    """Assign each of one canvas's `detections` to the image that holds its centre."""
    image_indices = np.array(list(layout))
    offsets = detections.boxes[:, None, :2] - np.array(list(layout.values()))
    box_indices, slots = np.nonzero(((offsets >= 0) & (offsets < sizes[image_indices])).all(-1))
    boxes = np.hstack([offsets[box_indices, slots], detections.boxes[box_indices, 2:]])
    return PackedDetections(boxes, detections.scores[box_indices], image_indices[slots])


def detect_packed(detector: Detector, images: Sequence[np.ndarray], min_score: float) -> PackedDetections:
    """Detect ships in many small `images` at once, by packing them onto a few canvases."""
    sizes = np.array([compute_padded_shape([image])[::-1] for image in images]).reshape(-1, 2)
    layouts = list(pack_rectangles(sizes))
    results = [PackedDetections(np.zeros((0, 5)), np.zeros(0), np.zeros(0, int))]
    for start in range(0, len(layouts), detector.runtime.batch_size):
        batch = layouts[start : start + detector.runtime.batch_size]
        canvases = [_render_canvas(images, layout, _compute_canvas_shape(layout, sizes)) for layout in batch]
        for detections, layout in zip(detector(canvases, min_score), batch, strict=True):
            results.append(_split_by_image(detections, layout, sizes))
    return PackedDetections(*(np.concatenate(column) for column in zip(*results, strict=True)))


def detect_in_patches(
    detector: Detector, pixels: np.ndarray, cell_mask: np.ndarray, min_score: float
) -> PatchDetections:
    """Detect ships in the tile `pixels` around the true cells of `cell_mask`.

    A box is kept only if its patch owns the cell of its centre. The whole tile is run instead if the patches would
    save little.
    """
    tile_height, tile_width = pixels.shape[:2]
    plan = plan_patches(cell_mask)
    area = _compute_sizes(plan.bounds).prod(1).sum()
    if area and max(area / _PACKING_EFFICIENCY, _MIN_CANVAS_AREA) >= tile_height * tile_width:
        boxes, scores = detector([pixels], min_score)[0]
        return PatchDetections(boxes, scores, np.tile([0, 0, tile_width, tile_height], (len(boxes), 1)))
    images = [pixels[y0:y1, x0:x1] for x0, y0, x1, y1 in plan.bounds]
    boxes, scores, patch_indices = detect_packed(detector, images, min_score)
    boxes[:, :2] += plan.bounds[patch_indices, :2]
    last_cell = np.subtract(plan.cell_owners.shape[::-1], 1)
    columns, rows = np.minimum(boxes[:, :2] // PRESCREEN_CELL_SIZE, last_cell).astype(int).T
    is_owned = plan.cell_owners[rows, columns] == patch_indices
    return PatchDetections(boxes[is_owned], scores[is_owned], plan.bounds[patch_indices[is_owned]])
