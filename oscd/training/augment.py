"""Data augmentation: batches of flipped, rotated, scaled and recoloured crops, with their boxes transformed alike."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from oscd.config import Schedule
from oscd.training.sample import Batch, Sample
from shipscan_vessels.geometry import boxes as geometry

_MIN_VISIBLE_FRACTION = 0.8  # a hull with less of its length in the crop is ignored
# A network trained only on resampled, and therefore blurred, pixels predicts sharp hulls 8% too narrow.
_UNSCALED_PROBABILITY = 0.3
_DOWNSCALED_PROBABILITY = 0.12  # of shrinking the image until its shortest ship has the size of a boat
_ROTATION_PROBABILITY = 0.6  # of an arbitrary angle in a scaled crop, rather than a multiple of 90°
_SHIP_CENTRED_PROBABILITY = 0.7
_BACKGROUND_LAYER_PROBABILITY = 0.8
_COPY_PASTE_PROBABILITY = 0.15
_MIN_SHIP_LENGTH = 3.5  # pixels
_MIN_UNSTITCHED_CROP_SIZE = 640
_MOSAIC_PIXELS = 12 * 256 * 256  # the cost of matching ships to anchors grows with the square of an image's area
_AXIS_SAMPLE_OFFSETS = np.linspace(-0.45, 0.45, 10)  # from a box's centre, as fractions of its length


def warp_image(image: np.ndarray, matrix: np.ndarray, size: int, **options: int) -> np.ndarray:
    """Return `image`, with any number of bands, warped to `size` x `size` pixels.

    `matrix` is a 2 x 3 affine map of box coordinates. `options` are passed to `cv2.warpAffine`.
    """
    # OpenCV has pixel centres at integers, and boxes have them at half-integers.
    opencv_matrix = np.column_stack([matrix[:, :2], matrix[:, 2] + matrix[:, :2].sum(1) / 2 - 0.5])
    band_groups = [image[..., start : start + 4] for start in range(0, image.shape[2], 4)]
    return np.dstack([cv2.warpAffine(group, opencv_matrix, (size, size), **options) for group in band_groups])  # type: ignore[call-overload]


def _sample_affine_matrix(sample: Sample, size: int, rng: np.random.Generator) -> np.ndarray:
    """Return a random 2 x 3 map from the pixels of `sample` to those of a `size` x `size` crop."""
    ships = sample.ships
    scale_mode = rng.random()
    if scale_mode > _UNSCALED_PROBABILITY and rng.random() < _ROTATION_PROBABILITY:
        angle = rng.uniform(0, 2 * np.pi)
    else:
        angle = rng.integers(4) * np.pi / 2

    min_length = ships[:, 2].min(initial=np.inf)
    if scale_mode < _UNSCALED_PROBABILITY:
        scale = np.ones(2)
    elif scale_mode > 1 - _DOWNSCALED_PROBABILITY and len(ships):
        scale = np.full(2, np.clip(rng.uniform(5, 16) / min_length, 0.15, 1))
    else:
        min_log_scale = np.clip(np.log(_MIN_SHIP_LENGTH / min(min_length, 100)), -0.7, 0)
        scale = np.exp(np.clip(rng.normal(0, 0.3), min_log_scale, 0.6) + rng.normal(0, 0.06, 2))
    linear = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]]) * scale
    linear[:, 0] *= rng.choice([-1, 1])

    if len(ships) and rng.random() < _SHIP_CENTRED_PROBABILITY:
        ship = ships[rng.integers(len(ships))]
        max_offset = max(size * 0.45 - ship[2] * scale.max() / 2, size * 0.05)
        source_point = ship[:2]
        target_point = size / 2 + rng.uniform(-max_offset, max_offset, 2)
    else:
        source_point = rng.uniform(0.15, 0.85, 2) * sample.image.shape[1::-1]
        target_point = np.full(2, size / 2)
    return np.column_stack([linear, np.round(target_point - linear @ source_point)])


def _measure_fraction_in_mask(mask: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """Return the fraction of each box's long axis that lies on true pixels of `mask`."""
    height, width = mask.shape
    offsets = boxes[:, 2:3] * _AXIS_SAMPLE_OFFSETS
    x = np.floor(boxes[:, :1] + offsets * np.cos(boxes[:, 4:])).astype(int)
    y = np.floor(boxes[:, 1:2] + offsets * np.sin(boxes[:, 4:])).astype(int)
    is_inside = (x >= 0) & (x < width) & (y >= 0) & (y < height)
    return (is_inside & mask[y.clip(0, height - 1), x.clip(0, width - 1)]).mean(1)


def _apply_colour_jitter(image: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Return `image` with a random gamma, and a random gain and offset for each band."""
    band_count = image.shape[2]
    gain = np.exp(rng.normal(0, 0.18) + rng.normal(0, 0.05, band_count))
    offset = rng.normal(0, 0.02) + rng.normal(0, 0.01, band_count)
    gamma = np.exp(rng.normal(0, 0.18))
    curves = np.linspace(0, 1, 256)[:, None] ** gamma * gain + offset
    lookup_tables = (curves.clip(0, 1) * 255).round().astype(np.uint8)
    return cv2.LUT(image, lookup_tables[None]).reshape(image.shape)


def _paste_adjacent_ship(sample: Sample, rng: np.random.Generator) -> Sample:
    """Paste a copy of one ship beside it, if it fits: ships moored side by side are rare and hard to separate."""
    lengths, widths = sample.boxes[:, 2], sample.boxes[:, 3]
    eligible_indices = np.flatnonzero(~sample.ignored & (lengths > 2 * widths) & (widths > 5))
    if not len(eligible_indices):
        return sample
    size = len(sample.image)
    ship = sample.boxes[rng.choice(eligible_indices)]
    cos, sin = np.cos(ship[4]), np.sin(ship[4])
    longitudinal = rng.normal(0, 0.1) * ship[2]
    lateral = rng.choice([-1, 1]) * rng.uniform(0.95, 1.4) * ship[3]
    shift = np.round([longitudinal * cos - lateral * sin, longitudinal * sin + lateral * cos])
    pasted_box = np.concatenate([ship[:2] + shift, ship[2:]])
    corners = geometry.to_corners(pasted_box)
    if corners.min() < 0 or corners.max() > size or geometry.compute_iou(sample.boxes, pasted_box).max() > 0.08:
        return sample
    hull_mask = cv2.fillConvexPoly(np.zeros((size, size), np.uint8), (corners - 0.5).round().astype(np.int32), 255)
    opacity = cv2.blur(hull_mask, (3, 3))[..., None] / np.float32(255)
    shifted_image = warp_image(sample.image, np.column_stack([np.eye(2), shift]), size)
    image = (shifted_image * opacity + sample.image * (1 - opacity)).astype(np.uint8)
    return Sample(image, np.vstack([sample.boxes, pasted_box]), np.append(sample.ignored, False))


def sample_augmented_crop(layers: Sequence[Sample], size: int, rng: np.random.Generator) -> Sample:
    """Return a random `size` x `size` crop of `layers[0]`. Later layers fill the pixels that it does not cover."""
    image = np.zeros((size, size, layers[0].image.shape[2]), np.uint8)
    unfilled_mask = np.ones((size, size), bool)
    boxes, ignored = [], []
    for layer in layers:
        matrix = _sample_affine_matrix(layer, size, rng)
        footprint = np.ones((*layer.image.shape[:2], 1), np.uint8)
        visible_mask = unfilled_mask & (warp_image(footprint, matrix, size)[..., 0] > 0)
        interpolation = cv2.INTER_LINEAR if rng.random() < 0.5 else cv2.INTER_CUBIC
        warped = warp_image(layer.image, matrix, size, borderMode=cv2.BORDER_REPLICATE, flags=interpolation)
        cv2.copyTo(_apply_colour_jitter(warped, rng), visible_mask.view(np.uint8), image)

        warped_boxes = geometry.transform_boxes(layer.boxes, matrix)
        source_fractions = np.maximum(_measure_fraction_in_mask(footprint[..., 0] > 0, layer.boxes), 0.1)
        visible_fractions = _measure_fraction_in_mask(visible_mask, warped_boxes) / source_fractions
        is_visible = visible_fractions > 0
        boxes.append(warped_boxes[is_visible])
        ignored.append((layer.ignored | (visible_fractions < _MIN_VISIBLE_FRACTION))[is_visible])
        unfilled_mask &= ~visible_mask
        if not unfilled_mask.any():
            break
    crop = Sample(image, np.concatenate(boxes), np.concatenate(ignored))
    return _paste_adjacent_ship(crop, rng) if rng.random() < _COPY_PASTE_PROBABILITY else crop


def stitch_mosaic(crops: Sequence[Sample], column_count: int) -> Sample:
    """Join square `crops` of one size into one image, in row-major order.

    In a small crop every cell is near the zero padding. The coarse levels, which detect long ships, would learn to
    depend on it, and fail in the interior of a scene.
    """
    size = len(crops[0].image)
    rows = [
        np.hstack([crop.image for crop in crops[start : start + column_count]])
        for start in range(0, len(crops), column_count)
    ]
    boxes = []
    for index, crop in enumerate(crops):
        row, column = divmod(index, column_count)
        boxes.append(crop.boxes + (column * size, row * size, 0, 0, 0))
    return Sample(np.vstack(rows), np.concatenate(boxes), np.concatenate([crop.ignored for crop in crops]))


def iter_batches(samples: Sequence[Sample], schedule: Schedule, seed: Sequence[int]) -> Iterator[Batch]:
    """Yield augmented batches indefinitely. Samples with more ships, mostly harbours, are drawn more often."""
    rng = np.random.default_rng(seed)
    weights = np.sqrt([np.clip(len(sample.ships), 1, 16) for sample in samples])
    probabilities = weights / weights.sum()
    mosaic_count = max(round(schedule.batch_pixels / _MOSAIC_PIXELS), 1)

    def sample_crops(count: int, size: int) -> list[Sample]:
        crops = []
        for index_pair in rng.choice(len(samples), (count, 2), p=probabilities):
            layer_count = 2 if rng.random() < _BACKGROUND_LAYER_PROBABILITY else 1
            crops.append(sample_augmented_crop([samples[index] for index in index_pair[:layer_count]], size, rng))
        return crops

    while True:
        size = int(rng.choice(schedule.crop_sizes))
        crop_count = max(round(schedule.batch_pixels / size**2), 2)
        if size >= _MIN_UNSTITCHED_CROP_SIZE:
            yield sample_crops(crop_count, size)
            continue
        column_count = round((crop_count / mosaic_count) ** 0.5)
        row_count = round(crop_count / mosaic_count / column_count)
        yield [stitch_mosaic(sample_crops(row_count * column_count, size), column_count) for _ in range(mosaic_count)]
