"""The interface that all AIS format readers return, and the streaming helpers that they share."""

import codecs
import io
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import pyarrow as pa

from infra.io.text import decode_text

_BATCH_ROW_COUNT = 1 << 13
_BLOCK_CHARACTERS = 1 << 21
Batches = Iterator[list[pa.Array]]


class TextTable(NamedTuple):
    """An AIS file as a table whose values are all strings."""

    url: str
    column_names: list[str]
    # Called as `read_columns(column_indices, drop_counts)`. Counts unparseable rows in `drop_counts["malformed"]`.
    read_columns: Callable[[Sequence[int], Counter[str]], Batches]


def iter_row_batches(rows: Iterable[Sequence[str | None]]) -> Batches:
    """Transpose `rows` into batches of string arrays, one array per column."""
    remaining_rows = iter(rows)
    while batch := list(islice(remaining_rows, _BATCH_ROW_COUNT)):
        yield [pa.array(column, pa.string()) for column in zip(*batch, strict=True)]


def iter_text_blocks(path: str, block_characters: int = _BLOCK_CHARACTERS) -> Iterator[str]:
    """Decompress and decode the file at `path` in blocks that end at a line break, with LF line endings.

    Each block is decoded separately, because the first non-ASCII byte can be gigabytes into the file.
    """
    with pa.input_stream(path) as stream:
        is_utf16 = stream.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)  # its line breaks are two bytes
    with io.TextIOWrapper(pa.input_stream(path), "utf-16" if is_utf16 else "utf-8-sig", "surrogateescape") as stream:
        while block := stream.read(block_characters) + stream.readline(_BLOCK_CHARACTERS):
            yield decode_text(block.encode(errors="surrogateescape"))


def iter_lines(path: str) -> Iterator[str]:
    """Yield the non-empty lines of the file at `path`."""
    partial_line = ""
    for block in iter_text_blocks(path):
        *lines, partial_line = (partial_line + block).split("\n")
        yield from filter(str.strip, lines)
    if partial_line.strip():
        yield partial_line
