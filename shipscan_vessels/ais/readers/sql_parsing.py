"""Build the DuckDB SQL that converts an AIS table's text columns to numbers and Unix times.

Only constants are interpolated into the SQL. Each expression tries the common notation first, so that most rows skip
the slower alternatives.
"""

from collections.abc import Collection
from datetime import date

from infra.times import parse_time
from shipscan_vessels.ais.options import AisOptions
from shipscan_vessels.ais.readers.date_order import QueryRunner, infer_date_order
from shipscan_vessels.ais.readers.layout import COLUMN_ALIASES, SEGMENT_ID_PATTERN, Layout

NO_TIME_OF_DAY = -1  # the parsed time of a value that is only a date
_TIME_FORMATS = (" %H:%M:%S", " %H:%M:%S.%f", " %H:%M", " %I:%M:%S %p", " %I:%M %p")
_DATE_FORMATS = ("%Y/%m/%d", "%d/%b/%y", "%d/%b/%Y", "%d %b %Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y", "%a, %d %b %Y")
# With a two-digit and a four-digit year.
_DATE_FORMATS_BY_ORDER = {
    "dmy": ("%d/%m/%y", "%d/%m/%Y"),
    "mdy": ("%m/%d/%y", "%m/%d/%Y"),
    "ymd": ("%y/%m/%d", "%Y/%m/%d"),
}
# A date and time with an optional zone, such as "GMT", "+0000 UTC" or "UTC+2".
_ZONED_TIME_PATTERN = (
    r"(?i)^(.*?\d:\d\d(?::\d\d(?:[.,]\d{1,6})?)?(?: ?[ap]m)?)\d* ?(?:z|\(?utc\)?|gmt)? ?"
    r"(?:([+-])(\d\d?):?(\d\d)?(?: [a-z]{3,5})?)?$"
)
_UNIX_EPOCH_SERIAL_DAY = 25569  # 1970-01-01 as a spreadsheet serial date
_RAW_UNITS_PER_DEGREE = 600_000


def _build_number_sql(expression: str) -> str:
    """Parse the text `expression` as a number, accepting a decimal comma and a typographic minus sign."""
    normalized = f"replace(replace(trim({expression}, ' ''°\N{NO-BREAK SPACE}'), ',', '.'), '\N{MINUS SIGN}', '-')"
    return f"coalesce(try_cast({expression} AS DOUBLE), try_cast({normalized} AS DOUBLE))"


def _build_degrees_sql(column: str) -> str:
    """Parse `column` as decimal degrees, or as degrees, minutes and seconds with a hemisphere."""
    components = rf"regexp_extract_all(replace({column}, ',', '.'), '\d+(?:\.\d+)?')"
    magnitude = f"list_sum(list_transform({components}, lambda component, i: component::DOUBLE / 60 ** (i - 1)))"
    sign = f"if(regexp_matches({column}, '[-SW\N{MINUS SIGN}]'), -1, 1)"
    sexagesimal = f"CASE WHEN regexp_matches({column}, '[NSEW°]') THEN {sign} * {magnitude} END"
    return f"coalesce({_build_number_sql(column)}, {sexagesimal})"


def _build_mmsi_sql() -> str:
    """Parse `mmsi`, accepting digit grouping. A value that a spreadsheet rounded to 2.15E+08 becomes NULL."""
    number = _build_number_sql("mmsi")
    return rf"""CASE WHEN length(mmsi) = 9 AND mmsi[2] NOT IN ('.', ',') THEN try_cast(mmsi AS BIGINT)
        WHEN regexp_matches(mmsi, '^\d{{1,3}}(\D\d{{3}}){{2}}$') THEN regexp_replace(mmsi, '\D', '', 'g')::BIGINT
        WHEN regexp_matches(mmsi, '{SEGMENT_ID_PATTERN}') THEN try_cast(split_part(mmsi, '-', 1) AS BIGINT)
        WHEN NOT regexp_matches(mmsi, '^\d([.,]\d{{0,5}})?[eE]') THEN try_cast({number} AS BIGINT) END"""


def _build_formatted_time_sql(expression: str, date_order: str) -> str:
    """Parse the text `expression` with every supported date and time format, and subtract its UTC offset."""
    date_formats = (*_DATE_FORMATS_BY_ORDER[date_order], *_DATE_FORMATS)
    formats = [date_format + time_format for date_format in date_formats for time_format in _TIME_FORMATS]
    components = f"regexp_extract({expression}, '{_ZONED_TIME_PATTERN}', ['local_time', 'sign', 'hours', 'minutes'])"
    with_slashes = r"regexp_replace(p.local_time, '^(\w+)[-./](\w+)[-./](\d+),?[ T]+', '\1/\2/\3 ')"
    local_seconds = rf"epoch(try_strptime(regexp_replace({with_slashes}, '(:\d\d),', '\1.'), {formats}))"
    offset_seconds = "(p.sign || '1')::INT * (('0' || p.hours)::INT * 3600 + ('0' || p.minutes)::INT * 60)"
    return f"list_transform([{components}], lambda p: {local_seconds} - {offset_seconds})[1]"


def _build_unix_time_sql(
    layout: Layout, options: AisOptions, scene_dates: Collection[date], run_query: QueryRunner
) -> str:
    """Parse the time columns of `layout` as Unix seconds. Without a time column, use `options.time`."""
    if "time" not in layout.columns:
        default_time = options.time and parse_time(options.time, "--ais-time")[0].timestamp()
        return f"{default_time or 'NULL'}::DOUBLE"
    date_order = options.date_order or infer_date_order(layout, scene_dates, run_query)
    raw = "(trim(day) || ' ' || trim(time))" if "day" in layout.columns else "(time)"
    text = f"trim({raw})"
    digits = rf"regexp_replace({text}, '\D', '', 'g')"
    number = _build_number_sql(text)
    # The cases: 19-character date and time; ISO 8601 with a fraction or zone; digits only; Unix time in s, ms, us or
    # ns; spreadsheet serial date; date only.
    return rf"""coalesce(CASE
        WHEN length({raw}) = 19 AND {raw}[17] = ':' THEN epoch(if({raw}[5] = '-',
            try_cast({raw} AS TIMESTAMP), try_strptime({raw}, '{_DATE_FORMATS_BY_ORDER[date_order][1]} %H:%M:%S')))
        WHEN length({raw}) > 19 AND {raw}[5] = '-' THEN epoch(try_cast({raw} AS TIMESTAMPTZ))
        WHEN regexp_matches({text}, '^20\d{{6}}[T_ ]?\d{{6}}Z?$') THEN epoch(try_strptime({digits}, '%Y%m%d%H%M%S'))
        WHEN regexp_matches({text}, '^\d{{10}}(\d{{3}}){{0,3}}([.,]\d*)?$')
            THEN {number} / 10 ** (floor(log10(greatest({number}, 1))) - 9)
        WHEN regexp_matches({text}, '^\d{{5}}[.,]\d+$') THEN round(({number} - {_UNIX_EPOCH_SERIAL_DAY}) * 86400)
        WHEN NOT contains({text}, ':') AND length({text}) BETWEEN 5 AND 10 THEN {NO_TIME_OF_DAY}
        END, {_build_formatted_time_sql(text, date_order)})"""


def build_parse_query(
    layout: Layout, options: AisOptions, scene_dates: Collection[date], run_query: QueryRunner
) -> str:
    """Return a query for the rows of `source` as typed values. Empty and placeholder values become NULL."""
    missing_columns = ", ".join(f"NULL::VARCHAR AS {key}" for key in COLUMN_ALIASES if key not in layout.columns)
    units_per_degree = _RAW_UNITS_PER_DEGREE if layout.has_raw_units() else 1
    sog, cog, length, bow, stern = map(_build_number_sql, ("sog", "cog", "length", "bow", "stern"))
    unix_time = _build_unix_time_sql(layout, options, scene_dates, run_query)
    if offset_s := options.clock_offset_h * 3600:
        unix_time = f"list_transform([{unix_time}], lambda s: if(s = {NO_TIME_OF_DAY}, s, s - ({offset_s})))[1]"
    return f"""SELECT {_build_mmsi_sql()} AS mmsi, {unix_time} AS t,
        {_build_degrees_sql("lon")} / {units_per_degree} AS lon,
        {_build_degrees_sql("lat")} / {units_per_degree} AS lat,
        {sog} AS sog, {cog} AS cog,
        coalesce(nullif({length}, 0), nullif({bow} + {stern}, 0)) AS length,
        CASE WHEN type NOT IN ('', '0', '0.0', 'Undefined') THEN type END AS type,
        CASE WHEN name NOT IN ('', 'Unknown') THEN name END AS name,
        CASE WHEN imo NOT IN ('', '0', '0.0', 'Unknown', 'IMO0000000') THEN imo END AS imo,
        station, message, rows.mmsi AS mmsi_text, rows.lat AS lat_text, rows.lon AS lon_text, rows.time AS time_text
        FROM (SELECT *, {missing_columns} FROM source) AS rows"""
