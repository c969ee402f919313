"""Unpack AIS files, and select the reader for each table from its content."""

import re
import shutil
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from infra.errors import InputError
from infra.io import storage
from infra.io.storage import File
from infra.io.tables import Header, iter_header_candidates
from shipscan_vessels.ais.readers import delimited, json_messages, nmea, parquet, xml_records
from shipscan_vessels.ais.readers.layout import Layout, infer_layout, resolve_aliases
from shipscan_vessels.ais.readers.text_table import iter_text_blocks

MAX_UNZIPPED_BYTES = 200 << 30
_HEAD_CHARACTERS = 1 << 16
_ZIP_MEMBER_SUFFIXES = (".csv", ".tsv", ".parquet", ".nmea", ".nm4", ".jsonl", ".ndjson")
_REQUIRED_KEYS = ("mmsi", "lon", "lat")
_JSON_START_PATTERN = re.compile(r'\s*(\[\s*)*\{\s*"')
_XML_START_PATTERN = re.compile(r"(?is)\s*<.*[<\s]mmsi[=>]")


def iter_local_tables(file: File, temp_directory: Path) -> Iterator[tuple[str, str]]:
    """Yield the URL and a local path of each table in `file`.

    Remote files and zip members are copied to `temp_directory`, because a table is read more than once. Each copy is
    deleted when the next table is requested.
    """
    try:
        members = storage.list_zip_members(file) if storage.get_suffix(file.url) == ".zip" else [file]
        if sum(member.size for member in members) > MAX_UNZIPPED_BYTES:
            raise InputError(f"{file.url} contains more than {MAX_UNZIPPED_BYTES >> 30} GB. Split it by day.")
        table_members = [member for member in members if storage.get_suffix(member.url) in _ZIP_MEMBER_SUFFIXES]
        for member in table_members or members:
            if not storage.is_remote(member.url) and storage.ZIP_SEPARATOR not in member.url:
                yield member.url, member.url
                continue
            suffix = storage.get_suffix(member.url)
            path = temp_directory / f"table{suffix if suffix[1:].isalnum() else ''}"
            with storage.open_file(member.url) as stream, path.open("wb") as local_copy:
                shutil.copyfileobj(stream, local_copy, 1 << 22)
            yield member.url, str(path)
            path.unlink()
    except zipfile.BadZipFile:
        raise InputError(f"{file.url} is not a complete zip archive. Download it again.") from None


def _read_head_lines(url: str, path: str) -> list[str]:
    try:
        return next(iter_text_blocks(path, _HEAD_CHARACTERS), "")[:_HEAD_CHARACTERS].split("\n")
    except (OSError, UnicodeError) as error:
        raise InputError(f"{url} cannot be read ({error}). Download it again.") from None


def open_layout(url: str, path: str, column_overrides: Mapping[str, str], has_default_time: bool) -> Layout:
    """Open `path`, the local copy of `url`, and identify its columns. The parameters are passed to `infer_layout`."""
    aliases = resolve_aliases(column_overrides)
    if storage.get_suffix(path) == ".parquet":
        table = parquet.open_table(url, path, column_overrides.get("geometry", "geometry"))
        return infer_layout(table, column_overrides, has_default_time)
    head_lines = _read_head_lines(url, path)
    if not any(map(str.strip, head_lines)):
        raise InputError(f"{url} is empty. Download it again, or remove it.")
    if _JSON_START_PATTERN.match("".join(line for line in head_lines if not line.startswith(("#", "//")))):
        return infer_layout(json_messages.open_table(url, path, head_lines), column_overrides, has_default_time)
    if _XML_START_PATTERN.match("\n".join(head_lines)):
        return infer_layout(xml_records.open_table(url, path), column_overrides, has_default_time)

    def count_required_columns(header: Header) -> int:
        return sum(header.has_column(aliases[key]) for key in _REQUIRED_KEYS)

    header = max(iter_header_candidates(head_lines), key=count_required_columns)
    has_header = count_required_columns(header) == len(_REQUIRED_KEYS)
    if not has_header and json_messages.has_log_prefix(head_lines):
        return infer_layout(json_messages.open_table(url, path, head_lines), column_overrides, has_default_time)
    if not has_header and any(map(nmea.SENTENCE_PATTERN.search, head_lines)):
        return infer_layout(nmea.open_table(url, path), {}, has_default_time)
    return infer_layout(delimited.open_table(url, path, header), column_overrides, has_default_time)
