"""Parsing of timestamps from options and product metadata."""

import re
from datetime import UTC, datetime

from infra.errors import InputError


def parse_time(text: str, source: str) -> tuple[datetime, bool]:
    """Parse the ISO 8601 `text`. Return the time in UTC, and whether `text` includes a time of day.

    A time without an offset is UTC. `source` names the option or file in the error message.
    """
    # Remove the redundant zone name, with or without an offset: "GMT", "+0000 UTC", "UTC+02:00".
    text = re.sub(r"(?i)\s*(utc|gmt|z)\s*(?=[+-]|$)|\s+(?=[+-]\d)", "", text.strip())
    try:
        timestamp = datetime.fromisoformat(text)
    except ValueError:
        raise InputError(f"{source}: cannot read the time {text!r}. Write it like 2024-03-31T10:25:00Z.") from None
    has_time_of_day = len(text) > len("2024-03-31")
    return timestamp.replace(tzinfo=timestamp.tzinfo or UTC).astimezone(UTC), has_time_of_day
