"""Parsers for the naming conventions of products, files and bands."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from infra.io import storage
from shipscan_scenes.scene import Modality

COLOURS = ("red", "green", "blue", "nir")
POLARISATIONS = ("vv", "hh", "vh", "hv")  # co-polarised first
SENTINEL2_BANDS = {"blue": "B02", "green": "B03", "red": "B04", "nir": "B08"}
SWIR = "swir"  # short-wave infrared at 1.6 micrometres. It is optional, and may be coarser than the other bands.
SENTINEL2_SWIR_CODE = "B11"
_SWIR_LABEL = re.compile(r"(?i)(?:sr_|toa_)?swir[ _-]?(?:1|16)?(?:_median|_mean)?")
# The prefix of a Copernicus Browser or EO Browser download: start time, end time and collection. The layer follows.
BROWSER_PATTERN = re.compile(
    r"(?:\d{4}(?:-\d\d){3}[-_:]\d\d_){1,2}Sentinel-(?:2_L1C|2_L2A|1[\w-]*?[_-](?:VV[+ _]?VH|HH[+ _]?HV|VV|HH))_"
)
POLARISATION_PATTERN = re.compile(r"(?i)(?<![a-z])(vv|hh|vh|hv)(?![a-z])")
_BAND_CODE = re.compile(r"(?i)(?<![a-z0-9])B(8A|\d\d?)(?![a-z0-9])")
_COLOUR = re.compile(r"(?i)(?:vis-|tci_|sr_|toa_)?(r|g|b|n|red|green|blue|nir|near.?infra.?red)(?:_median|_mean)?")
_DERIVED_RADAR_BAND = re.compile(r"(?i)ratio|diff|phase|coh|std|^[iq]_")


class Product(NamedTuple):
    """A product family, identified by the regular expression `pattern` in a file or directory name."""

    sensor: str  # the value of `Scene.sensor`
    modality: Modality
    pattern: str


SENTINEL2 = Product(
    "sentinel2", "optical", r"S2[A-D]_(MSIL|\d\d?[A-Z]{3}_)|(?<![a-z0-9])(?-i:T\d\d[A-Z]{3})(?![a-z])|_Sentinel-2_"
)
_PRODUCTS = (
    Product("sentinel1", "radar", r"S1[A-D][_-](IW|EW|S[1-6M])[_-]|OPERA_L2_RTC-S1|_Sentinel-1_"),
    Product("umbra", "radar", r"_UMBRA-\d\d"),
    Product("capella", "radar", r"CAPELLA_C\d\d_"),
    Product("iceye", "radar", r"ICEYE_(\w+_)?(X\d+|GRD)_"),
    Product("terrasar", "radar", r"(TSX|TDX|PAZ)1_SAR_"),
    Product("radarsat", "radar", r"(RS2|RCM\d)_OK"),
    SENTINEL2,
)


def match_product(name: str) -> Product | None:
    """Return the first product family whose pattern occurs in `name`."""
    return next((product for product in _PRODUCTS if re.search(product.pattern, name, re.IGNORECASE)), None)


def get_qualified_name(url: str) -> str:
    """Return the stem of `url`, prefixed with a parent directory's name if only that name identifies the product."""
    stem = storage.get_stem(url)
    if match_product(stem):
        return stem
    directories = storage.strip_query(url).split("/")[-3:-1]
    product_directories = [name for name in directories if match_product(name) and re.search(r"20\d{6}", name)]
    return f"{product_directories[-1]} {stem}" if product_directories else stem


def parse_colour(label: str) -> str | None:
    """Return the element of `COLOURS` that the band description `label` names, or None."""
    match = _COLOUR.fullmatch(label.strip())
    return match and next(colour for colour in COLOURS if colour[0] == match[1][0].lower())


def parse_band_code(label: str) -> str | None:
    """Return the normalized band code in `label`: `B04` for `B4`, `B04_10m` or `B4_median`."""
    match = _BAND_CODE.search(label)
    return match and "B" + match[1].upper().zfill(2)


def is_swir(label: str) -> bool:
    """Return whether `label` names the `SWIR` band, as `swir`, `SWIR1`, `swir16` and `B11` do."""
    return bool(_SWIR_LABEL.fullmatch(label.strip())) or parse_band_code(label) == SENTINEL2_SWIR_CODE


def parse_optical_band(label: str) -> str | None:
    """Return the element of `COLOURS`, or `SWIR`, that `label` names by its colour or its Sentinel-2 band code."""
    if is_swir(label):
        return SWIR
    code = parse_band_code(label)
    return parse_colour(label) or next((name for name in COLOURS if SENTINEL2_BANDS[name] == code), None)


def is_sequential(labels: Sequence[str]) -> bool:
    """Return whether `labels` are b1, b2, ..., which Earth Engine gives any upload. They are not Sentinel-2 codes."""
    return [label.lower() for label in labels] == [f"b{index + 1}" for index in range(len(labels))]


def is_band_name(name: str) -> bool:
    """Return whether `name` is that of a polarisation, a colour or a Sentinel-2 band."""
    return bool(parse_polarisation(name) or parse_optical_band(name) or parse_band_code(name))


def parse_polarisation(label: str) -> str | None:
    """Return the lower-case polarisation of a backscatter band, or None for a derived band such as `VV/VH`."""
    polarisations = POLARISATION_PATTERN.findall(label)
    return polarisations[0].lower() if len(polarisations) == 1 and not _DERIVED_RADAR_BAND.search(label) else None
