"""Parse CSV rows with the `csv` module, so that an unescaped quote in one field never costs a row."""

import csv
import re
from collections.abc import Iterator, Sequence

_MAX_LINES_PER_ROW = 20
_MAX_UNESCAPED_FIELDS = 8  # per line; bounds the time spent on a line that is not CSV
_ESCAPE_CHARACTER = "\uffff"  # a Unicode noncharacter, so it does not occur in text

# A polygon in a VIA export can exceed the default of 128 KiB. Callers bound the size of the input.
csv.field_size_limit(2**31 - 1)


def _parse_strictly(lines: Sequence[str], delimiter: str) -> list[str] | None:
    """Return the fields of the first row in `lines`, or None if its quoting is invalid."""
    reader = csv.reader(lines, delimiter=delimiter, escapechar=_ESCAPE_CHARACTER, skipinitialspace=True, strict=True)
    try:
        return next(reader) or [""]
    except csv.Error:
        return None


def _escape_invalid_field(line: str, delimiter: str) -> str:
    """Escape the opening quote of the first field in `line` whose quoting is invalid, making it literal."""
    offsets = [match.end() for match in re.finditer(f'(^|[{delimiter}]) *(?=")', line)]
    valid_prefix_lengths = (offset for offset in reversed(offsets) if _parse_strictly([line[:offset]], delimiter))
    offset = next(valid_prefix_lengths, 0)
    return line[:offset] + _ESCAPE_CHARACTER + line[offset:]


def parse_line(line: str, delimiter: str) -> list[str]:
    """Return the fields of `line`. A quote that does not enclose a whole field is a literal character."""
    if fields := _parse_strictly([line], delimiter):
        return fields
    repaired_line = re.sub(f'" +(?=[{delimiter}]|$)', '"', line)  # `csv` rejects padding after a closing quote
    for _ in range(_MAX_UNESCAPED_FIELDS + 1):
        if fields := _parse_strictly([repaired_line], delimiter):
            return fields
        repaired_line = _escape_invalid_field(repaired_line, delimiter)
    return line.split(delimiter)


def _parse_row(lines: Sequence[str], delimiter: str, column_count: int) -> tuple[list[str], int]:
    """Return the fields of the row that starts at `lines[0]`, and the number of lines that it spans."""
    quote_count = lines[0].count('"')
    if quote_count % 2:
        # Either a quoted field contains line breaks, or the quote is literal and the next lines are separate rows.
        line_count = next((count for count, line in enumerate(lines[1:], 2) if line.count('"') % 2), 1)
        complete_row_count = sum(len(parse_line(line, delimiter)) >= column_count for line in lines[:line_count])
        fields = parse_line("\n".join(lines[:line_count]), delimiter)
        if complete_row_count < 2 and len(fields) == column_count:
            return fields, line_count
    fields = parse_line(lines[0], delimiter)
    unquoted_fields = lines[0].split(delimiter)
    # Two literal quotes in different fields parse as one long field.
    if quote_count == 2 and len(fields) < column_count == len(unquoted_fields):
        return unquoted_fields, 1
    return fields, 1


def parse_rows(lines: Sequence[str], delimiter: str, column_count: int) -> Iterator[tuple[int, list[str]]]:
    """Yield the index of the first line, and the stripped fields, of each non-empty row in `lines`."""
    line_index = 0
    while line_index < len(lines):
        fields, line_count = _parse_row(lines[line_index : line_index + _MAX_LINES_PER_ROW], delimiter, column_count)
        fields = [field.strip() for field in fields]
        if any(fields):
            yield line_index, fields
        line_index += line_count
