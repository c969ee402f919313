"""Rasters whose bytes GDAL reads from a Python stream."""

import io
import re
from collections.abc import Callable
from functools import partial

import rasterio
from rasterio.abc import FileContainer
from rasterio.io import DatasetReader

from infra.io import storage, zip_streams

VIRTUAL_PATH = "stream/image"  # GDAL never receives the URL, which may contain credentials
_ZIPPED_SENTINEL1_IMAGE = re.compile(r"\.SAFE/measurement/s1[^/]+\.tiff$")  # it has no sidecars


class SingleFileContainer(FileContainer):
    """A virtual directory with one file, so that GDAL finds no sidecars."""

    def __init__(self, open_stream: Callable[[], io.RawIOBase], size: int) -> None:
        self._open_stream = open_stream
        self._size = size

    def open(self, path: str, mode: str = "r", **_: object) -> io.RawIOBase:
        if not self.isfile(path):
            raise FileNotFoundError(path)
        return self._open_stream()

    def isfile(self, path: str) -> bool:
        return path == VIRTUAL_PATH

    def isdir(self, path: str) -> bool:
        return False

    def ls(self, path: str) -> list[str]:
        return []

    def mtime(self, path: str) -> int:
        return 0

    def size(self, path: str) -> int:
        return self._size

    def rm(self, path: str) -> None:
        raise PermissionError(path)


def is_zipped_sentinel1_image(url: str) -> bool:
    return storage.ZIP_SEPARATOR in url and not storage.is_remote(url) and bool(_ZIPPED_SENTINEL1_IMAGE.search(url))


def open_zipped(url: str) -> DatasetReader | None:
    """Open `url` through `infra.io.zip_streams`. Return None if GDAL must decompress it instead."""
    if not is_zipped_sentinel1_image(url):
        return None
    archive_path, name = url.split(storage.ZIP_SEPARATOR, 1)
    if not (member := zip_streams.find_deflated_member(archive_path, name)):
        return None
    container = SingleFileContainer(partial(zip_streams.InflatingStream, archive_path, member), member.file_size)
    return rasterio.open(VIRTUAL_PATH, driver="GTiff", opener=container)
