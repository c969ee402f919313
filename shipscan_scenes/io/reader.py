"""Windowed reads of a scene's stored values."""

import copy
import math
import weakref
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import reduce
from itertools import groupby
from typing import Any, NamedTuple, Self

import cv2
import numpy as np
from rasterio.enums import MaskFlags, Resampling
from rasterio.windows import Window

from shipscan_scenes.io import jpeg, remote
from shipscan_scenes.io.rasters import configure_gdal, open_raster
from shipscan_scenes.io.sampling import Bounds, SamplingPlan, Shape, plan_samplings
from shipscan_scenes.scene import Band, Scene

_TARGET_SAMPLE_COUNT = 200_000


class _ClippedRead(NamedTuple):
    """A read clipped to the reader's limit: the file `window`, its output `shape`, and `padding` to the full shape."""

    window: Window
    shape: Shape
    padding: tuple[tuple[int, int], ...]

    def pad(self, plane: np.ndarray, fill: float | None) -> np.ndarray:
        return np.pad(plane, self.padding, constant_values=fill or 0) if any(map(any, self.padding)) else plane


def _group_by_file(bands: Sequence[Band]) -> Iterator[tuple[str, list[int]]]:
    return ((url, [band.index for band in group]) for url, group in groupby(bands, lambda band: band.url))


class SceneReader:
    """Keeps the scene's files open, so that overlapping windows share GDAL's decoded blocks."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._stack = ExitStack()
        self._datasets: dict[str, Any] = {}
        self._mask_flags: dict[str, Any] = {}  # by URL; rasterio builds them anew on each access
        self._decoded_images: dict[str, np.ndarray | None] = {}
        self._limit: Bounds | None = None
        weakref.finalize(self, self._stack.close)  # also at exit, where datasets would close in the wrong order

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._decoded_images.clear()
        self._stack.close()

    def limit_to(self, limit: Bounds) -> Self:
        """Return a reader of the same open files that reads only inside `limit`, and returns nodata outside."""
        limited = copy.copy(self)
        limited._limit = limit
        return limited

    def get_dataset(self, url: str) -> Any:
        """Return the open dataset for `url`, opening it on first use."""
        if url not in self._datasets:
            urls = [band.url for band in self.scene.bands.values()]
            urls += [mask_band.url for mask_band in self.scene.cloud_masks]
            remote.request_headers(urls)
            self._datasets[url] = self._stack.enter_context(open_raster(url))
            self._mask_flags[url] = self._datasets[url].mask_flag_enums
        return self._datasets[url]

    def _clip_to_limit(self, dataset: Any, bounds: Bounds, shape: Shape) -> _ClippedRead:
        """Convert `bounds` from scene pixels to a window of `dataset`, whose resolution may differ."""
        limit = self._limit or bounds
        spans = []
        padding = []
        for axis, sample_count, resolution_ratio in (
            (1, shape[0], dataset.height / self.scene.height),
            (0, shape[1], dataset.width / self.scene.width),
        ):
            start, length = bounds[axis], bounds[axis + 2] - bounds[axis]
            first = min(max(math.floor((limit[axis] - start) * sample_count / length), 0), sample_count - 1)
            last = max(min(math.ceil((limit[axis + 2] - start) * sample_count / length), sample_count), first + 1)
            spans.append([(start + sample * length / sample_count) * resolution_ratio for sample in (first, last)])
            padding.append((first, sample_count - last))
        (y0, y1), (x0, x1) = spans
        clipped_shape = shape[0] - sum(padding[0]), shape[1] - sum(padding[1])
        return _ClippedRead(Window(x0, y0, x1 - x0, y1 - y0), clipped_shape, tuple(padding))

    def prefetch(self, bands: Sequence[Band], bounds: Bounds, shape: Shape) -> None:
        """Start parallel background requests for the remote bytes that `read` needs with these arguments."""
        for url, indexes in _group_by_file([band for band in bands if remote.is_ranged(band.url)]):
            dataset = self.get_dataset(url)
            clipped = self._clip_to_limit(dataset, bounds, shape)
            with configure_gdal(url):
                remote.prefetch(url, dataset, indexes, clipped.window, clipped.shape)

    def _read_window(
        self, url: str, indexes: list[int], clipped: _ClippedRead, resampling: Resampling
    ) -> Sequence[np.ndarray]:
        dataset, window = self.get_dataset(url), clipped.window
        if (window.height, window.width) == clipped.shape:
            if url not in self._decoded_images:
                self._decoded_images[url] = jpeg.decode_large_jpeg(url, dataset)
            image = self._decoded_images[url]
            if image is not None and (crop := image[window.toslices()]).shape[:2] == clipped.shape:
                planes = cv2.split(crop)
                return [planes[index - 1] for index in indexes]
        with configure_gdal(url):
            return dataset.read(indexes, window=window, out_shape=clipped.shape, resampling=resampling)

    def read(
        self, bands: Sequence[Band], bounds: Bounds, shape: Shape, resampling: Resampling = Resampling.average
    ) -> list[np.ndarray]:
        """Return the stored values of each of `bands` inside `bounds`, resampled to `shape` (rows, columns)."""
        self.prefetch(bands, bounds, shape)
        planes: list[np.ndarray] = []
        for url, indexes in _group_by_file(bands):
            dataset = self.get_dataset(url)
            clipped = self._clip_to_limit(dataset, bounds, shape)
            stack = self._read_window(url, indexes, clipped, resampling)
            planes += [clipped.pad(plane, dataset.nodata) for plane in stack]
        return planes

    def read_nodata_mask(self, bands: Sequence[Band], planes: list[np.ndarray], bounds: Bounds) -> np.ndarray | None:
        """Return where `planes`, read from `bounds`, hold no data, or None if the scene declares no nodata."""
        dataset = self.get_dataset(bands[0].url)
        nodata_masks = []
        if MaskFlags.per_dataset in self._mask_flags[bands[0].url][bands[0].index - 1]:
            clipped = self._clip_to_limit(dataset, bounds, (planes[0].shape[0], planes[0].shape[1]))
            with configure_gdal(bands[0].url):
                mask = dataset.read_masks(bands[0].index, window=clipped.window, out_shape=clipped.shape)
            nodata_masks.append(clipped.pad(mask, 0) == 0)
        for nodata_value in {dataset.nodata, 0 if self.scene.zero_is_nodata else None} - {None}:
            band_masks = [plane == np.array(nodata_value).astype(plane.dtype) for plane in planes]
            nodata_masks.append(reduce(np.logical_and, band_masks))
        if planes[0].dtype.kind == "f":
            nodata_masks += [~np.isfinite(plane) for plane in planes]
        return reduce(np.logical_or, nodata_masks) if nodata_masks else None

    def _plan_samplings(self, band: Band, coarse: bool) -> list[SamplingPlan]:
        return plan_samplings(self.get_dataset(band.url), self.scene.width, self.scene.height, coarse)

    def prefetch_sample(self, bands: Sequence[Band], coarse: bool) -> None:
        """Start background requests for the remote bytes that `sample` needs."""
        for band in (band for band in bands if remote.is_ranged(band.url)):
            sampling = self._plan_samplings(band, coarse)[0]
            for window in sampling.windows:
                self.prefetch([band], window, sampling.get_output_shape(window))

    def sample(self, bands: Sequence[Band], coarse: bool = False) -> np.ndarray:
        """Return (n, bands) valid stored values, sampled across the whole scene.

        With `coarse`, overviews are used if present. They preserve mean levels, but not speckle or bright points.
        """
        self.prefetch_sample(bands, coarse)
        for sampling in self._plan_samplings(bands[0], coarse):
            values = np.concatenate([self._read_valid_values(bands, window, sampling) for window in sampling.windows])
            if len(values):
                break
        return values[:: max(len(values) // _TARGET_SAMPLE_COUNT, 1)]

    def _read_valid_values(self, bands: Sequence[Band], window: Bounds, sampling: SamplingPlan) -> np.ndarray:
        planes = self.read(bands, window, sampling.get_output_shape(window), Resampling.nearest)
        nodata_mask = self.read_nodata_mask(bands, planes, window)
        if sampling.is_averaged:  # next to nodata, overview averages may include its zeros
            is_zero = np.logical_and.reduce([plane == 0 for plane in planes])
            nodata_mask = is_zero if nodata_mask is None else is_zero | nodata_mask
            nodata_mask = cv2.dilate(nodata_mask.view(np.uint8), np.ones((5, 5), np.uint8)) > 0
        return np.column_stack([plane.ravel() if nodata_mask is None else plane[~nodata_mask] for plane in planes])
