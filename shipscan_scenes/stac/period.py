"""The time period of a search, parsed from --start, --end and --days."""

import contextlib
import re
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from infra.errors import InputError
from infra.times import parse_time

_NUMERIC_DATE_FORMATS = ("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y")
_MONTH_NAME_DATE_FORMATS = ("%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d-%b-%Y")
_DAYS_AGO = {"today": 0, "yesterday": 1}


class Period(NamedTuple):
    """A closed interval of UTC times."""

    start: datetime
    end: datetime

    @classmethod
    def from_dates(cls, first_day: date, last_day: date) -> "Period":
        """Return the period from the start of `first_day` to the end of `last_day`."""
        return cls(datetime.combine(first_day, time.min, UTC), datetime.combine(last_day, time.max, UTC))

    @property
    def interval(self) -> str:
        """The value of a STAC query's `datetime` parameter."""
        return "/".join(timestamp.isoformat().replace("+00:00", "Z") for timestamp in (self.start, self.end))

    def __str__(self) -> str:
        return f"from {self.start:%F %H:%M} to {self.end:%F %H:%M} UTC"


def _parse_day(text: str) -> date | None:
    if text.lower() in _DAYS_AGO:
        return datetime.now(UTC).date() - timedelta(days=_DAYS_AGO[text.lower()])
    for date_format in (*_NUMERIC_DATE_FORMATS, *_MONTH_NAME_DATE_FORMATS):
        with contextlib.suppress(ValueError):
            return datetime.strptime(text, date_format).date()
    return None


def parse_period(value: str, option_name: str) -> Period:
    """Return the period that the month, day or instant `value` covers. The default time zone is UTC."""
    text = " ".join(value.replace(",", " ").split())
    if day := _parse_day(text):
        return Period.from_dates(day, day)
    with contextlib.suppress(ValueError):
        month_start = datetime.strptime(text, "%Y-%m").date()
        next_month_start = (month_start + timedelta(days=31)).replace(day=1)
        return Period.from_dates(month_start, next_month_start - timedelta(days=1))
    if re.fullmatch(r"\d\d?[/-]\d\d?[/-]\d+", text):
        raise InputError(f"{option_name} {text} is ambiguous: day first or month first. Use the format 2024-06-30.")
    try:
        instant, has_time_of_day = parse_time(text, option_name)
    except InputError:
        message = f"{option_name}: cannot parse {text!r}. Use the format 2024-06-30 or 2024-06-30T10:25Z."
        raise InputError(message) from None
    return Period(instant, instant) if has_time_of_day else Period.from_dates(instant, instant)


def resolve_period(start: str | None, end: str | None, days: float) -> Period:
    """Return the search period. `end` defaults to now, and `start` to `days` days before `end`."""
    end_time = parse_period(end, "--end").end if end else datetime.now(UTC).replace(microsecond=0)
    if not start:
        exclusive_end = end_time + timedelta.resolution
        return Period((exclusive_end - timedelta(days=days)).replace(microsecond=0), end_time)
    start_time = parse_period(start, "--start").start
    if start_time > end_time:
        end_label = f"--end {end}" if end else "now"
        raise InputError(f"--start {start} is after {end_label}. Check the dates.")
    return Period(start_time, end_time)
