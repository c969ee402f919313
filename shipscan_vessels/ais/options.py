"""The `--ais*` options, and discovery of the files that they name."""

import contextlib
import re
from datetime import date
from typing import Literal, Self

from pydantic import Field, PositiveFloat

from infra.errors import InputError
from infra.io import storage
from infra.io.storage import File
from infra.options import Options, Pairs, Text, Texts, parse_pairs
from infra.times import parse_time

_TABLE_SUFFIXES = (".csv", ".tsv", ".parquet", ".jsonl", ".ndjson")
_AIS_SUFFIXES = (*_TABLE_SUFFIXES, ".txt", ".nmea", ".nm4", ".log", ".ais", ".zip", ".gz", ".zst", ".bz2")
_MMSI_FIELD_PATTERN = re.compile(rb"""(?i)["<\s](mmsi|ssvid|user_?id)("\s*:|=|>)\s*["']?\d""")
_HEAD_BYTES = 1 << 14


def _is_ais_file(url: str) -> bool:
    """Decide by suffix. A JSON or XML file may be a manifest or an AOI, so its first bytes must contain an MMSI."""
    if storage.get_suffix(url) not in (".json", ".geojson", ".xml"):
        return storage.get_suffix(url) in _AIS_SUFFIXES
    with contextlib.suppress(InputError, OSError), storage.open_file(url) as stream:
        return bool(_MMSI_FIELD_PATTERN.search(stream.read(_HEAD_BYTES)))
    return True  # the reader then reports the error


class AisOptions(Options):
    # The field names are part of the stored version digest of each AIS file. Renaming one forces a re-read.
    locations: Texts = Field(default=(), alias="ais")
    "A file, directory or glob of AIS reports. May be repeated."
    columns: Pairs = Field(default=(), alias="ais_columns")
    "Custom column names: mmsi=ship_id,time=seen,lon=x,lat=y; also sog, cog, length, type, name."
    time: Text | None = Field(default=None, alias="ais_time")
    "The UTC time of a table that has no time column. By default --acquired."
    date_order: Literal["dmy", "mdy", "ymd"] | None = Field(default=None, alias="ais_date_order")
    "The order of day, month and year in dates like 03/04/2024 or 23-06-14."
    clock_offset_h: float = Field(default=0, ge=-24, le=24, alias="ais_clock_offset")
    "The hours by which the AIS times are ahead of UTC. It is subtracted from every report's time."
    max_gap_minutes: PositiveFloat = Field(default=15, alias="ais_max_gap")
    "The maximum time, in minutes, between a report and the scene."

    @property
    def column_overrides(self) -> dict[str, str]:
        """`columns` as a mapping from key to column name, such as {"mmsi": "ship_id"}."""
        return parse_pairs(self.columns)

    def resolve(self, acquired: str | None) -> Self | None:
        """Return None without `locations`. Otherwise default `time` to `acquired`, if that has a time of day."""
        default_time = acquired if acquired and parse_time(acquired, "--acquired")[1] else None
        return self.model_copy(update={"time": self.time or default_time}) if self.locations else None

    def list_files(self) -> list[File]:
        """Expand `locations`. A file that is named directly is included whatever its suffix."""
        files = set()
        for location in self.locations:
            for url in storage.expand_location(location):
                files |= {file for file in storage.list_files(url) if file.url == url or _is_ais_file(file.url)}
        return sorted(files)

    def check(self) -> None:
        """Raise `InputError`, before any scene is scanned, if `time` is invalid or no file can provide positions.

        Only the headers of local, uncompressed tables are read. Any other file is assumed to be usable.
        """
        from shipscan_vessels.ais.readers.formats import open_layout
        from shipscan_vessels.ais.readers.layout import check_position_columns

        if self.time and not parse_time(self.time, "--ais-time")[1]:
            raise InputError("--ais-time needs a time of day, like 2024-03-31T10:25:00Z.")
        urls = [file.url for file in self.list_files()]
        if not urls:
            raise InputError(
                f"No AIS file was found in {', '.join(map(str, self.locations))}. Provide CSV, Parquet, JSON or NMEA."
            )
        local_urls = [url for url in urls if not storage.is_remote(url) and storage.get_suffix(url) in _TABLE_SUFFIXES]
        layouts, errors = [], []
        for url in local_urls:
            try:
                layouts.append(open_layout(url, url, self.column_overrides, bool(self.time)))
            except InputError as error:
                errors.append(error)
        if len(local_urls) < len(urls) or any(layout.has_positions for layout in layouts):
            return
        if errors:
            raise errors[0]
        check_position_columns(layouts[0])


def parse_file_date(file: File) -> date | None:
    """Return the date in the name of `file`, or None unless the name contains exactly one valid date."""
    matches = re.findall(r"(?<!\d)(20\d\d)[-_]?([01]\d)[-_]?([0-3]\d)(?!\d)", file.name)
    if len(matches) == 1:
        with contextlib.suppress(ValueError):
            return date.fromisoformat("-".join(matches[0]))
    return None
