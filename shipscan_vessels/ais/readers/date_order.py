"""Decide the order of day, month and year in dates such as 03/04/2024 or 23-06-14."""

import contextlib
import re
from collections.abc import Callable, Collection
from datetime import date, datetime
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from infra.errors import InputError
from shipscan_vessels.ais.readers.layout import Layout

QueryRunner = Callable[[str], DuckDBPyConnection]  # executes SQL in which the table is named `source`
_AMBIGUOUS_DATE_PATTERN = r"^(\d\d?)([-/.])(\d\d?)[-/.](\d{2,4})"
_MONTH_COUNT = 12


class _DateComponents(NamedTuple):
    first: str
    separator: str
    second: str
    third: str


def _includes_scene_date(dates: list[_DateComponents], date_format: str, scene_dates: Collection[date]) -> bool:
    """Return whether one of `dates`, parsed with `date_format`, is within a day of one of `scene_dates`."""
    for first, _, second, third in dates:
        with contextlib.suppress(ValueError):
            day = datetime.strptime(f"{first} {second} {third}", date_format).date()
            if any(abs((day - scene_date).days) <= 1 for scene_date in scene_dates):
                return True
    return False


def infer_date_order(layout: Layout, scene_dates: Collection[date], run_query: QueryRunner) -> str:
    """Return "dmy", "mdy" or "ymd", from the data provider, the values of the whole column, or `scene_dates`.

    Raises `InputError` if none of these determines the order.
    """
    key = "day" if "day" in layout.columns else "time"
    is_danish_format = layout.get_column_name("time").lower() == "# timestamp"
    if is_danish_format or not any(re.match(_AMBIGUOUS_DATE_PATTERN, value) for value in layout.sample_values(key)):
        return "dmy"
    components = f"regexp_extract(trim({key}), '{_AMBIGUOUS_DATE_PATTERN}', {list(_DateComponents._fields)})"
    rows = run_query(f"SELECT DISTINCT {components} FROM source").fetchall()
    dates = [_DateComponents(**fields) for (fields,) in rows if fields and fields["first"]]
    can_be_day_first = all(int(item.second) <= _MONTH_COUNT for item in dates)
    can_be_month_first = all(int(item.first) <= _MONTH_COUNT for item in dates)
    separators = {item.separator for item in dates}

    if can_be_day_first and all(len(item.first) == len(item.third) == 2 for item in dates):
        fits_year_first = _includes_scene_date(dates, "%y %m %d", scene_dates)
        fits_day_first = _includes_scene_date(dates, "%d %m %y", scene_dates)
        if fits_year_first and not fits_day_first:
            return "ymd"
        # Without evidence from the scenes, only hyphens are as common with the year first as with the year last.
        is_ambiguous = fits_year_first or ("-" in separators and not fits_day_first)
        if is_ambiguous and any(item.first != item.third for item in dates):
            raise InputError(
                f"{layout.table.url}: its dates have two-digit years, and do not show whether the year comes first. "
                "Set --ais-date-order to ymd, dmy or mdy."
            )
    if can_be_day_first != can_be_month_first:
        return "dmy" if can_be_day_first else "mdy"
    if can_be_day_first and ("." in separators or all(item.first == item.second for item in dates)):
        return "dmy"
    raise InputError(
        f"{layout.table.url}: its dates do not show whether day or month comes first. "
        "Set --ais-date-order to dmy or mdy."
    )
