"""Read timestamped NMEA logs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from shipscan_vessels.ais.readers.text_table import Batches, TextTable, iter_lines, iter_row_batches

SENTENCE_PATTERN = re.compile(
    r"!..VD[MO],(?P<count>\d),(?P<number>\d),(?P<message_id>\d?),(?P<channel>\w?),(?P<payload>[^,]*),\d\*[0-9A-Fa-f]{2}"
)
_TAG_BLOCK_PATTERN = re.compile(r"\\[^\\]*\*[0-9A-Fa-f]{2}\\")
_TAG_TIME_PATTERN = re.compile(r"[\\,]c:([^,*]+)")
_DATETIME_PATTERN = re.compile(
    r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}[T ]\d\d?:\d\d(:\d\d(\.\d+)?)?( [AP]M)?(Z| ?[+-]\d\d:?\d\d)?"
)
_UNIX_TIME_PATTERN = re.compile(r"(?<![\w.])[12]\d{9}(?:\d{3,4}|\.\d+)?(?!\w)")
# Gatehouse's sentence gives the UTC time of the next message: year, month, day, hour, minute and second.
_GATEHOUSE_PATTERN = re.compile(r"\$PGHP,1,(\d{4})" + r",(\d\d?)" * 5)
# A payload's first character encodes its type. 1, 2, 3, 18, 19 and 27 have positions; 5, 19 and 24 have static data.
_SUPPORTED_TYPE_CHARACTERS = frozenset("1235BCHK")
_FIELD_NAMES = ("mmsi", "lon", "lat", "speed", "course", "shipname", "to_bow", "to_stern", "ship_type", "imo")
_COLUMN_NAMES = ["time", *_FIELD_NAMES]


class _EncodedMessage(NamedTuple):
    time: str
    sentences: list[str]


def extract_time(surrounding_text: str) -> str:
    """Return the timestamp in the text around a sentence, or "". In a tag block, only the `c:` field is a time."""
    if match := _TAG_TIME_PATTERN.search("".join(_TAG_BLOCK_PATTERN.findall(surrounding_text))):
        return match[1]
    untagged_text = _TAG_BLOCK_PATTERN.sub(" ", surrounding_text)
    if match := _DATETIME_PATTERN.search(untagged_text):
        return match[0]
    unix_times = _UNIX_TIME_PATTERN.findall(untagged_text)
    return unix_times[-1] if unix_times else ""


def _iter_messages(path: str, drop_counts: Counter[str]) -> Iterator[_EncodedMessage]:
    """Yield the messages of supported types, with multi-sentence messages reassembled."""
    incomplete_messages: dict[tuple[str, str], _EncodedMessage] = {}
    announced_time = ""
    for line in iter_lines(path):
        if gatehouse_match := _GATEHOUSE_PATTERN.search(line):
            announced_time = "".join(field.zfill(2) for field in gatehouse_match.groups())
        match = SENTENCE_PATTERN.search(line)
        if not match:
            drop_counts["malformed"] += "$" not in line  # `$` starts the receiver's own GPS sentences
            continue
        key = match["message_id"], match["channel"]
        is_first_sentence = match["number"] == "1"
        if is_first_sentence and match["payload"][:1] in _SUPPORTED_TYPE_CHARACTERS:
            time = announced_time or extract_time(f"{line[: match.start()]} {line[match.end() :]}")
            message = _EncodedMessage(time, [match[0]])
            if match["count"] == "1":
                yield message
            else:
                incomplete_messages[key] = message
        elif not is_first_sentence and key in incomplete_messages:
            incomplete_messages[key].sentences.append(match[0])
            if match["number"] == match["count"]:
                yield incomplete_messages.pop(key)
        announced_time = ""


def _format_field(value: Any) -> str | None:
    """Convert a pyais field to text. An enum member is represented by its numeric value."""
    return None if value is None else str(getattr(value, "value", value))


def decode_message(sentences: Sequence[str]) -> dict[str, str | None] | None:
    """Return the fields of the message in `sentences`, or None if it is malformed."""
    import pyais

    try:
        message = pyais.decode(*sentences, error_if_checksum_invalid=True)
    except (pyais.exceptions.AISBaseException, ValueError):
        return None
    return {name: _format_field(getattr(message, name, None)) for name in _FIELD_NAMES}


def _iter_rows(path: str, column_names: Sequence[str], drop_counts: Counter[str]) -> Iterator[list[str | None]]:
    for time, sentences in _iter_messages(path, drop_counts):
        if fields := decode_message(sentences):
            yield [time if name == "time" else fields[name] for name in column_names]
        else:
            drop_counts["malformed"] += 1


def open_table(url: str, path: str) -> TextTable:
    """Open `path`, the local copy of `url`."""

    def read_columns(column_indices: Sequence[int], drop_counts: Counter[str]) -> Batches:
        return iter_row_batches(_iter_rows(path, [_COLUMN_NAMES[index] for index in column_indices], drop_counts))

    return TextTable(url, _COLUMN_NAMES, read_columns)
