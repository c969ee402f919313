"""Reads an HTTP or S3 file by byte ranges, which can be prefetched in parallel.

GDAL's /vsicurl/ reads one file at a time, requests bytes only when it needs them, and does not retry a truncated
response. At 150 ms of latency it takes three times as long to read a Sentinel-2 tile.
"""

import io
import itertools
import math
import re
import threading
from collections import OrderedDict
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar
from functools import cached_property, lru_cache
from typing import NamedTuple

from infra.errors import InputError, format_error
from infra.io import connection_limits, http, signing, storage

_CHUNK_BYTES = 1 << 14  # requests begin and end at multiples of this
_HEADER_CHUNKS = 2  # in a file's first request
_MAX_REQUEST_CHUNKS = 256
_MAX_CACHED_CHUNKS = 1 << 14  # 256 MB per process, for all files together
Span = tuple[int, int]  # start and exclusive end, in bytes


class _Request(NamedTuple):
    content: Future[bytes]
    first_chunk: int  # the index of the chunk at which `content` starts


_executor = ThreadPoolExecutor(http.CONNECTIONS)
_limited_executor = ThreadPoolExecutor(connection_limits.MAX_CONNECTIONS)
_lock = threading.Lock()
_failure: ContextVar[InputError | None] = ContextVar("failure", default=None)
# Maps (file, chunk index) to the request that contains the chunk, from least to most recently used.
_chunk_cache: OrderedDict[tuple["RemoteFile", int], _Request] = OrderedDict()


def _group_consecutive(chunks: list[int]) -> Iterable[list[int]]:
    """Split the sorted `chunks` into runs of consecutive indices, of at most `_MAX_REQUEST_CHUNKS` each."""
    for _, pairs in itertools.groupby(enumerate(chunks), lambda pair: pair[1] - pair[0]):
        run = [chunk for _, chunk in pairs]
        yield from (run[start : start + _MAX_REQUEST_CHUNKS] for start in range(0, len(run), _MAX_REQUEST_CHUNKS))


def _needs_request(file: "RemoteFile", chunk: int) -> bool:
    request = _chunk_cache.get((file, chunk))
    return request is None or (request.content.done() and request.content.exception() is not None)


class RemoteFile:
    def __init__(self, url: str) -> None:
        self.url = url
        self._size: int | None = None
        self._full_content: bytes | None = None  # set if the server ignores the Range header

    def _fetch_http(self, start: int, end: int) -> tuple[bytes, int]:
        """Return the bytes from `start` to `end`, and the size of the file."""
        if self._full_content is None:
            headers = {"Range": f"bytes={start}-{end - 1}", "Accept-Encoding": "identity"}
            content, response_headers = http.fetch(signing.sign_url(self.url), headers=headers)
            if size := re.search(r"/(\d+)$", response_headers.get("Content-Range", "")):
                return content, int(size[1])
            self._full_content = content
        return self._full_content[start:end], len(self._full_content)

    def _fetch_s3(self, start: int, end: int) -> tuple[bytes, int]:
        from botocore.exceptions import BotoCoreError

        filesystem = storage.get_filesystem(self.url)
        try:
            size = filesystem.size(self.url) if self._size is None else self._size
            return filesystem.cat_file(self.url, start=start, end=min(end, size)), size
        except (OSError, BotoCoreError) as error:
            raise InputError(
                f"{self.url} cannot be fetched ({format_error(error)}). Check AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY "
                "and AWS_ENDPOINT_URL, or try later."
            ) from None

    def _fetch(self, start: int, end: int) -> bytes:
        fetch_range = self._fetch_http if http.is_http_url(self.url) else self._fetch_s3
        with connection_limits.acquire_slot(self.url):
            content, size = fetch_range(start, end)
        if self._size not in (None, size) or len(content) != min(end, size) - start:
            get_remote_file.cache_clear()
            raise InputError(f"{storage.strip_query(self.url)} changed while it was read. Try again.")
        self._size = size
        return content

    def _request_chunks(self, chunks: list[int]) -> list[_Request]:
        """Return the request for each of `chunks`, starting those that are not cached or have failed."""
        executor = _limited_executor if connection_limits.is_limited(self.url) else _executor
        with _lock:
            missing_chunks = [chunk for chunk in chunks if _needs_request(self, chunk)]
            for run in _group_consecutive(missing_chunks):
                content = executor.submit(self._fetch, run[0] * _CHUNK_BYTES, (run[-1] + 1) * _CHUNK_BYTES)
                _chunk_cache.update({(self, chunk): _Request(content, run[0]) for chunk in run})
            for chunk in chunks:
                _chunk_cache.move_to_end((self, chunk))
            requests = [_chunk_cache[self, chunk] for chunk in chunks]
            while len(_chunk_cache) > _MAX_CACHED_CHUNKS:
                _chunk_cache.popitem(last=False)
        return requests

    def request_header(self) -> Future[bytes]:
        return self._request_chunks(list(range(_HEADER_CHUNKS)))[0].content

    @cached_property
    def size(self) -> int:
        """The size in bytes. Over HTTP it comes with the header request, so opening a file takes one round trip."""
        self.request_header().result()
        return self._size or 0

    def _get_chunk_range(self, start: int, end: int) -> range:
        return range(max(start, 0) // _CHUNK_BYTES, math.ceil(min(end, self.size) / _CHUNK_BYTES))

    def prefetch(self, spans: Iterable[Span]) -> None:
        """Start background requests for `spans`. Adjacent spans are merged into one request."""
        chunks = sorted({chunk for span in spans for chunk in self._get_chunk_range(*span)})
        self._request_chunks(chunks[: _MAX_CACHED_CHUNKS // 8])

    def read(self, start: int, end: int) -> bytes:
        """Return the bytes from `start` to `end`, waiting for their requests."""
        chunks = self._get_chunk_range(start, end) if start < self.size else ()
        slices = []
        for chunk, request in zip(chunks, self._request_chunks(list(chunks)), strict=True):
            request_start = request.first_chunk * _CHUNK_BYTES
            slice_start = max(start, chunk * _CHUNK_BYTES) - request_start
            slice_end = min(end, (chunk + 1) * _CHUNK_BYTES) - request_start
            slices.append(memoryview(request.content.result())[slice_start:slice_end])
        return b"".join(slices)

    def is_requested(self, position: int) -> bool:
        return (self, position // _CHUNK_BYTES) in _chunk_cache


@lru_cache(maxsize=32)
def get_remote_file(url: str) -> RemoteFile:
    """Return the shared `RemoteFile` for `url`, so that reopening a file reuses its cached chunks."""
    return RemoteFile(url)


class RangeStream(io.RawIOBase):
    """A seekable stream over a `RemoteFile`. Exceptions cannot propagate through GDAL: see `raise_failure`."""

    def __init__(self, file: RemoteFile) -> None:
        self._file = file
        self._position = 0
        self._sequential_bytes = 0  # read since the position last changed by a seek

    def tell(self) -> int:
        return self._position

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        position = offset + (0, self._position, self._file.size)[whence]
        if position != self._position:
            self._position, self._sequential_bytes = position, 0
        return position

    def read(self, size: int = -1) -> bytes:
        start = self._position
        end = self._file.size if size < 0 else start + size
        if _failure.get():
            return b""
        try:
            if not self._file.is_requested(end - 1):
                read_ahead = (
                    self._sequential_bytes if size < _CHUNK_BYTES else 0
                )  # a sequence of small reads is likely to continue
                self._file.prefetch([(start, end + read_ahead)])
            content = self._file.read(start, end)
        except InputError as error:
            _failure.set(error)
            return b""
        self._position += len(content)
        self._sequential_bytes += len(content)
        return content


def raise_failure() -> None:
    """Raise and clear the fetch error that a `RangeStream` recorded in this context, if any."""
    if error := _failure.get():
        _failure.set(None)
        raise error
