"""Read decoded AIS messages from JSON Lines, or from one JSON document with any nesting."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise
from typing import Any

from infra.errors import InputError
from infra.io import storage
from infra.io.tables import normalize_column_name
from shipscan_vessels.ais.readers import nmea
from shipscan_vessels.ais.readers.layout import COLUMN_ALIASES, STATIC_KEYS
from shipscan_vessels.ais.readers.text_table import Batches, TextTable, iter_lines, iter_row_batches, iter_text_blocks

Record = dict[str, str]
_LOG_LINE_PATTERN = re.compile(r'(?P<prefix>[^{"]*\d[^{"]*)(?P<message>\{\s*".*\})\s*$')  # a logger adds the prefix
_SAMPLE_RECORD_COUNT = 1000
_normalize_key = lru_cache(maxsize=4096)(normalize_column_name)
# Static messages are rare and may be absent from the sample, so each static field always has a column.
_STATIC_COLUMN_BY_ALIAS = {
    normalize_column_name(alias): normalize_column_name(COLUMN_ALIASES[key][0])
    for key in STATIC_KEYS
    for alias in COLUMN_ALIASES[key]
}


def _iter_documents(url: str, path: str, is_json_lines: bool, drop_counts: Counter[str]) -> Iterator[Any]:
    texts = iter_lines(path) if is_json_lines else islice(iter_text_blocks(path, storage.MAX_DOCUMENT_BYTES), 1)
    for text in texts:
        try:
            if is_json_lines and (match := _LOG_LINE_PATTERN.match(text)):
                # The logger's clock is often local, so `log_time` has the lowest precedence.
                yield json.loads(match["message"]) | {"log_time": nmea.extract_time(match["prefix"])}
            else:
                yield json.loads(text.rstrip().removesuffix(","))
        except (ValueError, RecursionError) as error:
            if not is_json_lines:
                raise InputError(f"{url} is not valid JSON ({error}). Write one message per line.") from None
            drop_counts["malformed"] += 1


def _flatten_message(message: dict[str, Any], record: Record, nested_lists: list[Any]) -> None:
    """Add the scalar fields of `message`, at any depth, to `record`, and append its lists to `nested_lists`."""
    if message.get("type") == "Point" and isinstance(coordinates := message.get("coordinates"), list):
        message = dict(zip(("lon", "lat"), coordinates, strict=False))
    if "Message" in message and isinstance(metadata := message.get("MetaData"), dict):
        # aisstream.io adds the last known position, which may be older than the message.
        message["MetaData"] = {key: metadata[key] for key in metadata if key.lower() not in ("latitude", "longitude")}
    if "rxtime" in message:
        message.pop("timestamp", None)  # in AIS-catcher's output, only base stations have this field
    if isinstance(sentences := message.get("nmea"), list) and not message.keys() & {"lat", "shipname"}:
        message = (nmea.decode_message(list(map(str, sentences))) or {}) | message
    for key, value in message.items():
        if isinstance(value, dict):
            _flatten_message(value, record, nested_lists)
        elif isinstance(value, list):
            nested_lists.append(value)
        elif key == "type" and message.get("class") == "AIS":
            record["messagetype"] = str(value)  # in gpsd output, `type` is not the ship type
        elif value not in (None, "", "Feature", "FeatureCollection"):
            column_name = _normalize_key(key)
            record.setdefault(column_name, str(value))
            if value and column_name in _STATIC_COLUMN_BY_ALIAS:
                record[_STATIC_COLUMN_BY_ALIAS[column_name]] = str(value)


def _iter_records(value: Any, inherited_fields: Record) -> Iterator[Record]:
    """Yield the flat records in `value`. List items inherit their parent's fields, such as a vessel's MMSI."""
    if isinstance(value, list):
        for item in value:
            yield from _iter_records(item, inherited_fields)
    elif isinstance(value, dict):
        record: Record = {}
        nested_lists: list[Any] = []
        _flatten_message(value, record, nested_lists)
        record = inherited_fields | record
        yield from list(_iter_records(nested_lists, record)) or [record]


def has_log_prefix(head_lines: Sequence[str]) -> bool:
    """Return whether most `head_lines` are a JSON object after a prefix, such as a time."""
    lines = [line for line in head_lines if line.strip()]
    return 2 * sum(bool(_LOG_LINE_PATTERN.match(line)) for line in lines) > len(lines)


def open_table(url: str, path: str, head_lines: Sequence[str]) -> TextTable:
    """Open `path`, the local copy of `url`, whose first lines are `head_lines`."""
    lines = [line.strip() for line in head_lines if line.strip()]
    # Within one document, two values are always separated by a comma.
    is_json_lines = any(line[-1] in "}]" and next_line[0] in "{[" for line, next_line in pairwise(lines))
    is_json_lines = is_json_lines or has_log_prefix(lines)

    def read_records(drop_counts: Counter[str]) -> Iterator[Record]:
        for document in _iter_documents(url, path, is_json_lines, drop_counts):
            yield from _iter_records(document, {})

    return open_record_table(url, read_records)


def open_record_table(url: str, read_records: Callable[[Counter[str]], Iterator[Record]]) -> TextTable:
    """Return the table of the records that `read_records(drop_counts)` yields. The first ones determine its columns."""

    def read_columns(column_indices: Sequence[int], drop_counts: Counter[str]) -> Batches:
        selected_names = [column_names[index] for index in column_indices]
        return iter_row_batches([record.get(name) for name in selected_names] for record in read_records(drop_counts))

    sampled_names = {name for record in islice(read_records(Counter()), _SAMPLE_RECORD_COUNT) for name in record}
    column_names = sorted(sampled_names.union(_STATIC_COLUMN_BY_ALIAS.values()))
    return TextTable(url, column_names, read_columns)
