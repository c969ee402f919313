"""Radar backscatter as contrast with the surrounding sea, which is independent of gain and units."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import cv2
import numpy as np

SEA_GREY = 32.0  # the grey level of the sea
GREYS_PER_DB = 5.0  # uint8 then holds 44 dB above the sea
_BLOCK_SIZE = 32  # pixels
_SAMPLES_PER_BLOCK = 16  # along each side
# Quantiles this low still fall on the sea when ships cover a third of a block.
_MEDIAN_QUANTILE = 0.5
_UPPER_QUANTILE = 0.65
_MAX_SPREAD = 0.27  # upper quantile / median - 1; it is 0.2 for Sentinel-1 speckle
_MIN_SEA_FRACTION = 1 / 16  # of the block's median, so that a dark slick does not brighten the adjacent sea
_NODATA_LEVEL = np.float32(1e30)
_STRIP_PIXELS = 1 << 16  # the intermediate arrays of a strip fit in the CPU's second-level cache


@dataclass(frozen=True)
class Channel:
    """One polarisation. Sigma-nought is (power - noise) / gain, and both tables may be coarser than the image."""

    power: np.ndarray  # NaN where there is no data
    gain: np.ndarray = field(default_factory=lambda: np.ones((1, 1), np.float32))
    noise: np.ndarray = field(default_factory=lambda: np.zeros((1, 1), np.float32))

    @cached_property
    def block_quantiles(self) -> tuple[np.ndarray, np.ndarray]:
        """The median and the upper quantile of the valid power in each block."""
        return _compute_block_quantiles(self.power)


def to_decibels(greys: np.ndarray) -> np.ndarray:
    """Convert `greys` of a contrast image to decibels above the sea."""
    return (greys.astype(np.float32) - SEA_GREY) / GREYS_PER_DB


def resize_plane(plane: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """Resize `plane` bilinearly to `shape` (rows, columns)."""
    return cv2.resize(plane, (shape[1], shape[0]), interpolation=cv2.INTER_LINEAR)


def _compute_block_quantiles(power: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    rows, columns = (max(round(side / _BLOCK_SIZE), 1) for side in power.shape)
    samples = cv2.resize(
        power, (columns * _SAMPLES_PER_BLOCK, rows * _SAMPLES_PER_BLOCK), interpolation=cv2.INTER_NEAREST
    )
    grid = samples.reshape(rows, _SAMPLES_PER_BLOCK, columns, _SAMPLES_PER_BLOCK).swapaxes(1, 2)
    blocks = grid.reshape(rows, columns, -1)
    blocks.sort()  # NaN sorts last
    valid_counts = np.full((rows, columns, 1), blocks.shape[2])
    is_incomplete = ~np.isfinite(blocks[..., -1])
    valid_counts[is_incomplete] = np.isfinite(blocks[is_incomplete]).sum(1, keepdims=True)
    median, upper = (
        np.take_along_axis(blocks, (valid_counts * quantile).astype(int), 2)[..., 0]
        for quantile in (_MEDIAN_QUANTILE, _UPPER_QUANTILE)
    )
    return median, upper


def _compute_lower_envelope(blocks: np.ndarray) -> np.ndarray:
    """Return the minimum of `blocks` within about three blocks, so that a quay is compared with adjacent water."""
    is_nodata = np.isnan(blocks)
    local_minimum = cv2.erode(np.where(is_nodata, _NODATA_LEVEL, blocks), np.ones((5, 5), np.uint8))
    smoothed = cv2.medianBlur(np.where(is_nodata, local_minimum, blocks), 3)
    return cv2.erode(smoothed, np.ones((5, 5), np.uint8))


def estimate_sigma_nought(channel: Channel) -> np.ndarray:
    """Return the median sigma-nought of each block of `channel`, with thermal noise subtracted."""
    median = channel.block_quantiles[0]
    return (median - resize_plane(channel.noise, median.shape)) / resize_plane(channel.gain, median.shape)


def _compute_sea_normalization(channel: Channel) -> tuple[np.ndarray, np.ndarray]:
    """Return the scale and the offset, for each block, that map the power of the local sea to 1."""
    median, upper = channel.block_quantiles
    gain, noise = (resize_plane(table, median.shape) for table in (channel.gain, channel.noise))
    # Thermal noise is discontinuous between sub-swaths, so it is subtracted before the envelope and added after it.
    sea_power = _compute_lower_envelope((median - noise) / gain) * gain + noise
    local_maximum = cv2.dilate(np.nan_to_num(median), np.ones((3, 3), np.uint8))
    sea_power = np.fmin(np.fmax(sea_power, median * _MIN_SEA_FRACTION), local_maximum)
    # Single-look images, and those whose noise was subtracted, vary more than their level suggests.
    contrast_unit = np.maximum(sea_power, _compute_lower_envelope(upper - median) / _MAX_SPREAD)
    if not (contrast_unit > 0).all():
        fallback_unit = max(np.nanmax(median, initial=0), np.nanmax(channel.power, initial=0) / 1e3, 1e-30)
        contrast_unit = np.where(contrast_unit > 0, contrast_unit, fallback_unit)
    return 1 / contrast_unit, 1 - sea_power / contrast_unit


def compute_contrast(channels: Sequence[Channel]) -> np.ndarray:
    """Return one uint8 contrast image of all `channels`, with 0 for nodata.

    Each channel is normalized by its own sea level, so the cross-polarised one dominates in a rough sea. The
    normalization is computed for each block, and interpolated and applied in one pass over strips of rows.
    """
    height, width = channels[0].power.shape
    scales, offsets = zip(*map(_compute_sea_normalization, channels), strict=True)
    block_row_count = len(scales[0])
    # Each table is interpolated along the rows here, and between the rows for each strip.
    offset_rows, *scale_rows = (
        resize_plane(table.astype(np.float32), (block_row_count, width)) for table in (np.sum(offsets, 0), *scales)
    )
    cv2.patchNaNs(offset_rows, 0)  # the sea level is NaN in blocks without data
    row_weights = resize_plane(np.eye(block_row_count, dtype=np.float32), (height, block_row_count))
    greys_per_neper = GREYS_PER_DB * 10 / np.log(10)
    black_level = len(channels) * np.exp(-SEA_GREY / greys_per_neper)
    grey_offset = SEA_GREY - greys_per_neper * np.log(len(channels))
    image = np.empty((height, width), np.uint8)
    strip_height = max(_STRIP_PIXELS // width, 1)
    for top in range(0, height, strip_height):
        strip = slice(top, top + strip_height)
        block_rows = np.flatnonzero(row_weights[strip].any(0))
        weights = row_weights[strip, block_rows]
        total = weights @ offset_rows[block_rows]
        for channel, rows in zip(channels, scale_rows, strict=True):
            cv2.accumulateProduct(
                channel.power[strip].astype(np.float32, copy=False), weights @ rows[block_rows], total
            )
        cv2.patchNaNs(total, 0)
        np.maximum(total, np.float32(black_level), out=total)
        cv2.convertScaleAbs(cv2.log(total, total), image[strip], greys_per_neper, grey_offset)
    return image
