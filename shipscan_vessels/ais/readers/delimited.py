"""Read CSV and other delimited text.

Arrow parses the well-formed lines. The others go through `parse_rows`, because in Arrow an unescaped quote in a
vessel name would consume the following lines.
"""

import contextlib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from infra.io.csv_rows import parse_rows
from infra.io.tables import Header
from shipscan_vessels.ais.readers.text_table import Batches, TextTable, iter_row_batches, iter_text_blocks


def _iter_data_blocks(path: str, header: Header) -> Iterator[str]:
    """Yield the text below `header`, which is in the first block."""
    blocks = iter_text_blocks(path)
    header_line_count = header.line_index + 1
    yield from filter(None, next(blocks, "").split("\n", header_line_count)[header_line_count:])
    yield from blocks


def _parse_with_arrow(content: pa.Buffer, header: Header, column_indices: Sequence[int]) -> list[pa.Array]:
    all_names = [str(index) for index in range(len(header.column_names))]
    selected_names = [all_names[index] for index in column_indices]
    column_types = dict.fromkeys(selected_names, pa.string())
    table = csv.read_csv(
        content,
        csv.ReadOptions(column_names=all_names, use_threads=False, block_size=len(content) + 1),
        csv.ParseOptions(delimiter=header.delimiter),
        csv.ConvertOptions(include_columns=selected_names, column_types=column_types, check_utf8=False),
    )
    return [column.combine_chunks() for column in table.columns]


def _parse_irregular_lines(
    lines: list[str], header: Header, column_indices: Sequence[int], drop_counts: Counter[str]
) -> Iterator[list[str]]:
    column_count = len(header.column_names)
    for line_index, fields in parse_rows(lines, header.delimiter, column_count):
        # A short row omits trailing empty fields, unless it lacks its line break: then the file is truncated.
        is_truncated = line_index == len(lines) - 1 and len(fields) < column_count
        if is_truncated or len(fields) == 1 or any(fields[column_count:]):
            drop_counts["malformed"] += 1
        else:
            yield [fields[index] if index < len(fields) else "" for index in column_indices]


def _parse_mixed_block(block: str, header: Header, column_indices: Sequence[int], drop_counts: Counter[str]) -> Batches:
    """Yield the well-formed lines of `block`, then the others."""
    field_pattern = f'(?:"(?:[^"]|"")*"|[^"{header.delimiter}]*)'
    row_pattern = f"[{header.delimiter}]".join([field_pattern] * len(header.column_names))
    lines = pc.split_pattern(pa.array([block]), "\n").flatten()
    is_well_formed = pc.match_substring_regex(lines, f"^{row_pattern}$")
    if well_formed_lines := lines.filter(is_well_formed):
        content = pc.binary_join(pa.ListArray.from_arrays([0, len(well_formed_lines)], well_formed_lines), "\n")
        yield _parse_with_arrow(content[0].as_buffer(), header, column_indices)
    irregular_lines = lines.filter(pc.invert(is_well_formed)).to_pylist()
    yield from iter_row_batches(_parse_irregular_lines(irregular_lines, header, column_indices, drop_counts))


def _read_columns(path: str, header: Header, column_indices: Sequence[int], drop_counts: Counter[str]) -> Batches:
    for block in _iter_data_blocks(path, header):
        if '"' not in block:
            with contextlib.suppress(pa.ArrowInvalid):  # raised if a row has a different field count
                yield _parse_with_arrow(pa.py_buffer(block.encode()), header, column_indices)
                continue
        yield from _parse_mixed_block(block, header, column_indices, drop_counts)


def open_table(url: str, path: str, header: Header) -> TextTable:
    """Open `path`, the local copy of `url`, as the table below `header`."""
    return TextTable(url, header.column_names, partial(_read_columns, path, header))
