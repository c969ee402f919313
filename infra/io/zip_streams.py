"""Random access to a large deflated zip member. zlib-ng inflates it about 1.7 times as fast as GDAL's zlib."""

import bisect
import io
import struct
import zipfile
from functools import lru_cache
from typing import Any, NamedTuple

from zlib_ng import zlib_ng

_CHUNK_BYTES = 1 << 16  # of compressed input
_CHECKPOINT_INTERVAL_BYTES = 8 << 20  # of output; each checkpoint holds about 40 KB
_LOCAL_HEADER = struct.Struct("<26xHH")  # ends with the lengths of the name and of the extra field
_ENCRYPTED_FLAG = 1


class _InflateState(NamedTuple):
    """The state of decompression after `input_offset` compressed bytes, which gave `output_offset` bytes."""

    output_offset: int
    input_offset: int
    crc: int
    decompressor: Any

    def copy(self) -> "_InflateState":
        return self._replace(decompressor=self.decompressor.copy())


@lru_cache(maxsize=8)
def _get_checkpoints(archive_path: str, header_offset: int, compressed_size: int, crc: int) -> list[_InflateState]:
    """Return the checkpoints that all streams of the member with these attributes share and extend."""
    return [_InflateState(0, 0, 0, zlib_ng.decompressobj(-zlib_ng.MAX_WBITS))]


def find_deflated_member(archive_path: str, name: str) -> zipfile.ZipInfo | None:
    """Return the member `name`, or None if it is unreadable, encrypted or not deflated."""
    try:
        with zipfile.ZipFile(archive_path) as archive:
            member = archive.getinfo(name)
    except (OSError, KeyError, zipfile.BadZipFile):
        return None
    return member if member.compress_type == zipfile.ZIP_DEFLATED and not member.flag_bits & _ENCRYPTED_FLAG else None


class InflatingStream(io.RawIOBase):
    """A seekable stream of `member`. It ends early at invalid data, and before its last chunk if the CRC differs."""

    def __init__(self, archive_path: str, member: zipfile.ZipInfo) -> None:
        self._member = member
        self._file = open(archive_path, "rb")  # noqa: SIM115 - closed by `close`
        self._file.seek(member.header_offset)
        field_lengths = _LOCAL_HEADER.unpack(self._file.read(_LOCAL_HEADER.size))
        self._data_offset = self._file.tell() + sum(field_lengths)
        self._checkpoints = _get_checkpoints(archive_path, member.header_offset, member.compress_size, member.CRC)
        self._state = self._checkpoints[0].copy()
        self._chunk = b""  # the output that ends at `_state.output_offset`
        self._position = 0

    def close(self) -> None:
        self._file.close()
        super().close()

    def tell(self) -> int:
        return self._position

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._position = offset + (0, self._position, self._member.file_size)[whence]
        return self._position

    def _inflate_chunk(self) -> None:
        output_offset, input_offset, crc, decompressor = self._state
        self._file.seek(self._data_offset + input_offset)
        compressed = self._file.read(min(_CHUNK_BYTES, self._member.compress_size - input_offset))
        chunk = decompressor.decompress(compressed)
        crc = zlib_ng.crc32(chunk, crc)
        if not compressed or (output_offset + len(chunk) >= self._member.file_size and crc != self._member.CRC):
            raise zlib_ng.error(f"{self._member.filename} is truncated, or its CRC differs.")  # type: ignore[operator]
        self._chunk = chunk
        self._state = _InflateState(output_offset + len(chunk), input_offset + len(compressed), crc, decompressor)
        if self._state.output_offset >= self._checkpoints[-1].output_offset + _CHECKPOINT_INTERVAL_BYTES:
            self._checkpoints.append(self._state.copy())

    def _inflate_to_position(self) -> None:
        """Make `_chunk` contain `_position`, resuming from the nearest state before it."""
        index = bisect.bisect(self._checkpoints, self._position, key=lambda state: state.output_offset) - 1
        is_behind_chunk = self._position < self._state.output_offset - len(self._chunk)
        if is_behind_chunk or self._checkpoints[index].output_offset > self._state.output_offset:
            self._state, self._chunk = self._checkpoints[index].copy(), b""
        while self._state.output_offset <= self._position:
            self._inflate_chunk()

    def read(self, size: int = -1) -> bytes:
        end = self._member.file_size if size < 0 else min(self._position + size, self._member.file_size)
        parts = []
        while self._position < end:
            try:
                self._inflate_to_position()
            except zlib_ng.error:  # type: ignore[misc]  # its stub declares an instance
                # GDAL cannot propagate an exception, and reports a short read itself.
                self._state, self._chunk = self._checkpoints[0].copy(), b""
                break
            start = self._position - (self._state.output_offset - len(self._chunk))
            parts.append(memoryview(self._chunk)[start : start + end - self._position])
            self._position += len(parts[-1])
        return b"".join(parts)
