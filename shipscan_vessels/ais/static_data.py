"""Merge the static data of each MMSI (length, type, name, IMO number), and recognise non-vessel transmitters."""

from collections import Counter

import pandas as pd

STATIC_COLUMNS = ["length", "type", "name", "imo"]
# The prefixes 970, 972 and 974 are search-and-rescue, man-overboard and emergency beacons.
IS_BEACON_SQL = "mmsi // 1000000 IN (970, 972, 974)"
# In order: station type; message type; then by MMSI, coast stations, aids to navigation, aircraft and other devices.
IS_NON_VESSEL_SQL = """lower(station[:4]) IN ('base', 'aton', 'sar ', 'sear', 'man ', 'emer')
    OR message IN ('4', '9', '21', 'BaseStationReport', 'AidsToNavigationReport',
        'StandardSearchAndRescueAircraftReport')
    OR mmsi BETWEEN 2000000 AND 7999999
    OR mmsi // 10000000 = 99 AND mmsi // 1000000 < 998
    OR mmsi // 1000000 = 111 AND mmsi // 1000 % 1000 >= 200
    OR mmsi // 1000000 = 979"""
# Net buoys use arbitrary MMSIs. Their names end in a battery level or voltage, or consist of a word such as "buoy".
_GEAR_NAME_PATTERN = (
    r"(?i).+[-_ ]\d{1,3} ?%|.+[-_ ]\d\d?(?:\.\dV|V\d)"
    r"|(?:fish(?:ing)?[-_ ]?)?(?:net[-_ ]?(?:buoy|mark(?:er)?)?|buoy|bouy)[-_ #\d]*"
)
_MAX_GEAR_LENGTH_M = 25


def merge_static_data(*tables: pd.DataFrame) -> pd.DataFrame:
    """Return one row per MMSI, with the first non-null value in `tables` for each of `STATIC_COLUMNS`."""
    return pd.concat(tables).astype({"mmsi": "int64"}).groupby("mmsi", as_index=False)[STATIC_COLUMNS].first()


def fill_static_data(reports: pd.DataFrame, static_data: pd.DataFrame) -> pd.DataFrame:
    """Fill null static columns of `reports` from `static_data`, which AIS transmits in separate messages."""
    by_mmsi = static_data.set_index("mmsi")
    reports = reports.assign(**{key: reports[key].fillna(reports["mmsi"].map(by_mmsi[key])) for key in STATIC_COLUMNS})
    names = reports["name"].fillna("").astype(str).str.normalize("NFKC").str.strip("@ ")  # AIS pads names with `@`
    return reports.assign(name=names.mask(names == ""))


def drop_fishing_gear(reports: pd.DataFrame, drop_counts: Counter[str]) -> pd.DataFrame:
    """Return `reports` without those of fishing gear, which are counted in `drop_counts`."""
    has_gear_name = reports["name"].fillna("").astype(str).str.fullmatch(_GEAR_NAME_PATTERN)
    is_too_long = reports["length"] > _MAX_GEAR_LENGTH_M
    is_gear = (has_gear_name & ~is_too_long) | reports["type"].isin(("gear", "GEAR"))
    drop_counts["fishing gear"] += int(is_gear.sum())
    return reports[~is_gear]
