"""The period and area that AIS files or scenes cover, for the message that says that they do not intersect."""

import math
from collections.abc import Iterable
from datetime import UTC, date, datetime, time
from typing import NamedTuple, Self

_MAX_UNIX_TIME = 1e10


def to_datetime(unix_time: float) -> datetime:
    """Convert `unix_time`, which may be infinite, clamping it to the years 1970 to 2286."""
    return datetime.fromtimestamp(min(max(unix_time, 0), _MAX_UNIX_TIME), UTC)


class Extent(NamedTuple):
    """Unix times and degrees. An unknown value is NaN."""

    start: float
    end: float
    west: float = math.nan
    south: float = math.nan
    east: float = math.nan
    north: float = math.nan

    @classmethod
    def from_dates(cls, first: date, last: date) -> Self:
        start, end = datetime.combine(first, time.min, UTC), datetime.combine(last, time.max, UTC)
        return cls(start.timestamp(), end.timestamp())

    @classmethod
    def merge(cls, extents: Iterable["Extent"]) -> Self:
        """Return the smallest extent that contains the known values of `extents`."""
        extents = list(extents)
        values = []
        for index, select in enumerate((min, max, min, min, max, max)):
            known_values = [float(extent[index]) for extent in extents if not math.isnan(extent[index])]
            values.append(select(known_values, default=math.nan))
        return cls(*values)

    def describe(self) -> str:
        if math.isnan(self.start):
            return "no position"
        period = f"{to_datetime(self.start):%Y-%m-%d %H:%M} to {to_datetime(self.end):%Y-%m-%d %H:%M} UTC"
        if math.isnan(self.west):
            return period
        return f"{period}, longitude {self.west:.2f} to {self.east:.2f}, latitude {self.south:.2f} to {self.north:.2f}"
