"""Remote TIFF and JPEG 2000 files: `infra.io.ranges` fetches their bytes, and GDAL decodes them."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

import rasterio
from rasterio.io import DatasetReader
from rasterio.windows import Window

from infra.io import http, ranges, storage
from shipscan_scenes.io.streams import VIRTUAL_PATH, SingleFileContainer

_SUFFIXES = (".tif", ".tiff", ".jp2", "")
# Files in other buckets may have a world file or mask as a sidecar, so GDAL opens them itself.
_SENTINEL_BUCKETS = re.compile(r"(?i)s3://(eodata|sentinel-s\d-l\w\w)/")
_DRIVERS_BY_SIGNATURE = {
    b"II*\0": "GTiff",
    b"MM\0*": "GTiff",
    b"II+\0": "GTiff",
    b"MM\0+": "GTiff",
    b"\0\0\0\x0c": "JP2OpenJPEG",
}
_OVERSAMPLING = 1.2  # GDAL accepts an overview up to this factor coarser than requested
_BLOCK_PADDING_BYTES = 4  # a COG has this many bytes before and after each block, which GDAL may check


def is_ranged(url: str) -> bool:
    """Return whether `url` is fetched by `infra.io.ranges` instead of by GDAL."""
    has_no_sidecars = http.is_http_url(url) or bool(_SENTINEL_BUCKETS.match(url))
    return has_no_sidecars and storage.ZIP_SEPARATOR not in url and storage.get_suffix(url) in _SUFFIXES


def request_headers(urls: Iterable[str]) -> None:
    """Start the header requests for `urls` in parallel, so that opening all of them takes one round trip."""
    for url in filter(is_ranged, urls):
        ranges.get_remote_file(url).request_header()


def open_remote(url: str) -> DatasetReader | None:
    """Open `url` through `infra.io.ranges`. Return None if GDAL must fetch it instead."""
    if not is_ranged(url):
        return None
    file = ranges.get_remote_file(url)
    driver = _DRIVERS_BY_SIGNATURE.get(file.read(0, 4))
    if not driver:
        return None
    container = SingleFileContainer(partial(ranges.RangeStream, file), file.size)
    return rasterio.open(VIRTUAL_PATH, driver=driver, opener=container)


def _select_overview(dataset: Any, window: Window, shape: tuple[int, int]) -> tuple[int | None, int]:
    """Return the index and factor of the overview that GDAL uses to read `window` at `shape`."""
    max_factor = min(window.height / shape[0], window.width / shape[1]) * _OVERSAMPLING
    usable = [(index, factor) for index, factor in enumerate(dataset.overviews(1)) if factor < max_factor]
    return usable[-1] if usable else (None, 1)


def _iter_block_spans(dataset: Any, band: int, window: Window, shape: tuple[int, int]) -> Iterator[ranges.Span]:
    """Yield the byte span of each TIFF block of `band` that reading `window` at `shape` needs."""
    overview, factor = _select_overview(dataset, window, shape)
    rows, columns = (
        range(int(start / factor // side), int(-(-stop / factor // side)))
        for (start, stop), side in zip(window.toranges(), dataset.block_shapes[0], strict=True)
    )
    for row in rows:
        for column in columns:
            offset, size = (
                dataset.get_tag_item(f"BLOCK_{field}_{column}_{row}", "TIFF", band, overview)
                for field in ("OFFSET", "SIZE")
            )
            if offset and size:  # a sparse file omits empty blocks
                yield int(offset) - _BLOCK_PADDING_BYTES, int(offset) + int(size) + _BLOCK_PADDING_BYTES


def prefetch(url: str, dataset: Any, bands: Iterable[int], window: Window, shape: tuple[int, int]) -> None:
    """Start fetching the blocks needed to read `window` at `shape`. Only TIFF exposes its block offsets."""
    if dataset.name.endswith(VIRTUAL_PATH) and dataset.driver == "GTiff":
        spans = [span for band in bands for span in _iter_block_spans(dataset, band, window, shape)]
        ranges.get_remote_file(url).prefetch(spans)
