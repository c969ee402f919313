"""Decodes large colour JPEG files with libjpeg-turbo, which is nearly three times as fast as rasterio's libjpeg."""

from typing import Any

import numpy as np

from infra.io import storage

_MIN_PIXELS = 1 << 22  # a smaller image gains less than the import takes
_MAX_PIXELS = 150_000_000  # the decoded image is then about the size of GDAL's block cache


def decode_large_jpeg(url: str, dataset: Any) -> np.ndarray | None:
    """Return the (rows, columns, 3) pixels of `dataset`, opened from `url`, or None if GDAL must decode it."""
    is_colour_jpeg = dataset.driver == "JPEG" and dataset.dtypes == ("uint8",) * 3
    if not is_colour_jpeg or storage.is_remote(url) or not _MIN_PIXELS <= dataset.width * dataset.height <= _MAX_PIXELS:
        return None
    import simplejpeg

    try:
        return simplejpeg.decode_jpeg(storage.read_bytes(url), strict=True)
    except ValueError:  # GDAL reports the damage, if it affects the rows that are read
        return None
