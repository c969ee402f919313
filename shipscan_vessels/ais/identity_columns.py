"""Convert a vessel's AIS static data to the identity columns of the output tables."""

import contextlib
import re

import numpy as np
import pandas as pd

# Ship type codes of ITU-R M.1371. In these decades, the second digit is the cargo's hazard category.
_SHIP_TYPE_BY_DECADE = {2: "wing in ground", 4: "high-speed craft", 6: "passenger", 7: "cargo", 8: "tanker", 9: "other"}
_SHIP_TYPE_BY_CODE = {
    30: "fishing",
    31: "towing",
    32: "towing",
    33: "dredging",
    34: "diving",
    35: "military",
    36: "sailing",
    37: "pleasure",
    50: "pilot",
    51: "search and rescue",
    52: "tug",
    53: "port tender",
    54: "anti-pollution",
    55: "law enforcement",
    58: "medical",
}
_MISSING_VALUES = {"", "0", "undefined", "unknown", "not available", "notavailable", "na", "n/a"}
# A ship's MMSI starts with a three-digit country code. A tender's has the prefix 98, and a handheld radio's 8.
_COUNTRY_CODE_PATTERN = re.compile(r"([2-7]\d\d)\d{6}|98(\d{3})\d{4}|8(\d{3})\d{5}")
_IMO_PATTERN = re.compile(r"(?i)(?:imo)?[ :-]*(\d{7})(?:[.,]0+)?")
_MAX_LENGTH_RATIO = 1.5
_LENGTH_TOLERANCE_M = 30.0  # allows for blur and wake around a small boat


def parse_ship_type(text: str) -> str | None:
    """Return the name of the ship type code in `text`. Words and unassigned codes are returned in lower case."""
    text = re.sub(r"^(\d+)[.,]0+$", r"\1", text.strip().lower())
    with contextlib.suppress(ValueError):
        code = int(text)
        return _SHIP_TYPE_BY_CODE.get(code) or _SHIP_TYPE_BY_DECADE.get(code // 10) or (text if code else None)
    return None if text in _MISSING_VALUES else text


def _parse_imo_number(text: str) -> int | None:
    match = _IMO_PATTERN.fullmatch(text.strip())
    return (int(match[1]) or None) if match else None


def _get_flag_state(mmsi: int) -> str | None:
    from pyais.constants import COUNTRY_MAPPING

    match = _COUNTRY_CODE_PATTERN.fullmatch(str(mmsi))
    if not match:
        return None
    country_code = int(next(filter(None, match.groups())))
    _, country_name = COUNTRY_MAPPING.get(country_code, (None, None))
    return country_name


def _list_texts(values: pd.Series) -> list[str]:
    return [value if isinstance(value, str) else "" for value in values]


def build_identity_columns(vessels: pd.DataFrame) -> dict[str, list[object]]:
    """Return the output columns `mmsi`, `ship_name`, `ship_type`, `imo` and `flag` for `vessels`."""
    return {
        "mmsi": vessels["mmsi"].tolist(),
        "ship_name": [name or None for name in _list_texts(vessels["name"])],
        "ship_type": [parse_ship_type(text) for text in _list_texts(vessels["type"])],
        "imo": [_parse_imo_number(text) for text in _list_texts(vessels["imo"])],
        "flag": [_get_flag_state(mmsi) for mmsi in vessels["mmsi"]],
    }


def flag_length_mismatch(measured_m: np.ndarray, claimed_m: np.ndarray) -> np.ndarray:
    """Return an object array: whether `measured_m` and `claimed_m` disagree, or None where either is NaN."""
    shorter_m, longer_m = np.sort([measured_m, claimed_m], axis=0)
    is_mismatch = longer_m > _MAX_LENGTH_RATIO * shorter_m + _LENGTH_TOLERANCE_M
    return np.where(np.isnan(longer_m), np.array(None), is_mismatch.astype(object))
