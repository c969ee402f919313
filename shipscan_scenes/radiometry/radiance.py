"""The coefficients that convert Planet's radiance products to reflectance."""

import contextlib
import json
import math

from infra.io.xml_documents import Element, find_text, find_texts, read_xml
from infra.times import parse_time

_RAPIDEYE_IRRADIANCE = (1997.8, 1863.5, 1560.4, 1395.0, 1124.4)  # above the atmosphere, in W/m²/µm
_ECCENTRICITY = 0.0167  # of the Earth's orbit
_PERIHELION_DAY = 4


def _compute_rapideye_coefficients(metadata: Element) -> list[float]:
    """Derive the coefficients, which RapidEye omits, from the gains, date and sun elevation in `metadata`."""
    gains = find_texts(metadata, "radiometricScaleFactor")
    elevation = find_text(metadata, "illuminationElevationAngle")
    if len(gains) != len(_RAPIDEYE_IRRADIANCE) or not elevation:
        return []
    acquired, _ = parse_time(find_text(metadata, "acquisitionDateTime"), "acquisitionDateTime")
    day_of_year = acquired.timetuple().tm_yday
    sun_distance_au = 1 - _ECCENTRICITY * math.cos(math.tau * (day_of_year - _PERIHELION_DAY) / 365.25)
    factor = math.pi * sun_distance_au**2 / math.sin(math.radians(float(elevation)))
    return [float(gain) * factor / irradiance for gain, irradiance in zip(gains, _RAPIDEYE_IRRADIANCE, strict=True)]


def read_reflectance_coefficients(header: str, xml: str | None) -> list[float]:
    """Return one coefficient per band, or none if the product declares none.

    They come from the TIFF description `header` (SkySat), or else from the metadata file at the URL `xml`.
    """
    with contextlib.suppress(ValueError, KeyError, TypeError):
        return [float(value) for value in json.loads(header)["properties"]["reflectance_coefficients"]]
    if not xml:
        return []
    metadata = read_xml(xml)
    return [float(value) for value in find_texts(metadata, "reflectanceCoefficient")] or _compute_rapideye_coefficients(
        metadata
    )
