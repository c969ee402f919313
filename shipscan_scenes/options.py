"""Options that override or complete the metadata in a scene's files."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, PositiveFloat, field_validator

from infra.options import Names, Options, Text
from infra.times import parse_time


class ReadOptions(Options):
    # The field names are public options. They are also stored with each scene result, and hashed into detection ids.
    bands: Names = ()
    "Names of a file's bands in order, such as blue,green,red,nir. A dash skips one."
    scale: float | None = None
    "value = stored number x scale + offset."
    offset: float | None = None
    "See --scale."
    units: Literal["display", "reflectance", "amplitude", "power", "db", "relative"] | None = None
    "What the scaled values are."
    gsd: PositiveFloat | None = None
    "Metres a pixel, for images without georeferencing."
    acquired: Text | None = None
    "UTC time, for scenes that carry none: 2024-03-31T10:25:00Z."
    crs: Annotated[str | None, BeforeValidator(lambda crs: crs and str(crs))] = None
    "For a grid that names none, such as a world file: EPSG:3857."

    @field_validator("acquired")
    @classmethod
    def _validate_acquired(cls, text: str | None) -> str | None:
        if text:
            parse_time(text, "--acquired")
        return text
