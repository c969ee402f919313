"""The scene model: `Source` lists a scene's files, and `Scene` holds its bands, units, time and georeferencing."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np

from infra.io import http, storage
from infra.io.storage import File
from shipscan_scenes.geo.georef import Georef
from shipscan_scenes.options import ReadOptions
from shipscan_scenes.radiometry.calibration import Calibration

Modality = Literal["radar", "optical"]
# "display" is 0 to 255 as rendered for viewing; "amplitude" is the square root of calibrated radar
# backscatter; "relative" is radar amplitude with an unknown gain.
Units = Literal["display", "reflectance", "amplitude", "power", "db", "relative", "unknown"]
SHARD_PATTERN = r"-\d{10}-\d{10}(?=\.)"  # the suffix of each file of a sharded Earth Engine export
_URL_WITH_QUERY_IN_JSON = re.compile(r'("https?://[^"?]*)\?[^"\\]*')
_OUTLINE_POINTS_PER_EDGE = 8


@dataclass(frozen=True)
class Source:
    """The files of one scene, as grouped from a listing before any raster is opened."""

    id: str
    sensor: str  # the `Sensor.name` of the sensor that reads it
    files: tuple[File, ...]  # the primary file first
    document: str = ""  # JSON metadata from the listing, such as a STAC item
    ignored_files: tuple[File, ...] = ()  # previews and derived layers, which are not read
    shared_id: str = ""  # the original id, if `id` was changed because other scenes had the same one
    acquisition: str = ""  # for a search result: a key that all reprocessed copies of the scene share
    former_location_keys: tuple[str, ...] = ()  # URL-based keys under which an archive may hold it or a copy
    # For a search result: the next best copy of the acquisition, to scan if this one fails. It is not serialized.
    fallback: "Source | None" = field(default=None, compare=False, repr=False)

    @property
    def base_id(self) -> str:
        """The id before disambiguation, which does not depend on the other scenes in the listing."""
        return self.shared_id or self.id

    @property
    def url(self) -> str:
        return self.files[0].url

    @property
    def size(self) -> int:
        """The total size of `files` in bytes."""
        return sum(file.size for file in self.files)

    @property
    def location_key(self) -> str:
        """A digest that is stable when files are replaced or added, and when a catalogue reprocesses the scene."""
        if self.acquisition:
            return storage.compute_digest(self.acquisition)
        url = re.sub(SHARD_PATTERN, "", storage.strip_query(self.url))
        return storage.compute_digest(url if self.sensor == "image" else [storage.get_parent(url), self.base_id])

    @cached_property
    def identity(self) -> str:
        """A digest that changes when the URL, size or version of any file changes."""
        file_states = [(storage.strip_query(file.url), file.size, file.version) for file in self.files]
        return storage.compute_digest(self.base_id, file_states)

    @property
    def file_fingerprint(self) -> str:
        """A digest of the files' sizes and versions, which is stable when they are moved or renamed."""
        return storage.compute_digest(sorted((file.size, file.version) for file in self.files))

    def find_url(self, pattern: str) -> str | None:
        """Return the first file URL that matches the regular expression `pattern`, ignoring case."""
        urls = (file.url for file in self.files)
        return next((url for url in urls if re.search(pattern, storage.strip_query(url), re.IGNORECASE)), None)

    def _to_dict(self) -> dict[str, Any]:
        """Serialize every field. The keys are a stored format, independent of the field names."""
        record = {
            "id": self.id,
            "sensor": self.sensor,
            "files": list(self.files),
            "document": self.document,
            "companions": self.ignored_files,
            "shared_id": self.shared_id,
        }
        if self.acquisition:
            record |= {"acquisition": self.acquisition, "former_places": self.former_location_keys}
        return record

    def to_redacted_dict(self) -> dict[str, Any]:
        """Serialize for storage, without the credentials of signed URLs. `from_dict` is the inverse."""
        files = tuple(file._replace(url=storage.strip_query(file.url)) for file in self.files)
        document = http.redact_urls(_URL_WITH_QUERY_IN_JSON.sub(r"\1", self.document))
        return replace(self, files=files, document=document)._to_dict()

    def to_json(self) -> str:
        """Serialize for a worker process. The result includes credentials, so it must not be written to a file."""
        return json.dumps(self._to_dict())

    @classmethod
    def from_dict(cls, record: Mapping[str, Any]) -> "Source":
        return cls(
            id=record["id"],
            sensor=record["sensor"],
            files=tuple(File(*file) for file in record["files"]),
            document=record["document"],
            ignored_files=tuple(File(*file) for file in record.get("companions", ())),
            shared_id=record.get("shared_id", ""),
            acquisition=record.get("acquisition", ""),
            former_location_keys=tuple(record.get("former_places", ())),
        )

    @classmethod
    def from_json(cls, text: str) -> "Source":
        return cls.from_dict(json.loads(text))


class Band(NamedTuple):
    """Band `index` (1-based) of the raster at `url`. Its value is the stored number x `scale` + `offset`."""

    url: str
    index: int = 1  # type: ignore[assignment]
    scale: float = 1.0
    offset: float = 0.0
    calibration: Calibration | None = None  # applied after `scale` and `offset`

    def with_overrides(self, options: ReadOptions) -> "Band":
        """Return the band with `options.scale` and `options.offset`, where they are set."""
        return self._replace(
            scale=self.scale if options.scale is None else options.scale,
            offset=self.offset if options.offset is None else options.offset,
        )


class MaskBand(NamedTuple):
    """A mask of the pixels in band `band` of the raster at `url` that equal one of `values`."""

    url: str
    band: int
    values: tuple[int, ...]


class RadarGeometry(NamedTuple):
    heading_deg: float  # the ground bearing of the azimuth direction, which is that of increasing row index
    # (column index, distance in metres along that column from a bright ship to its azimuth ambiguities)
    ghost_spacings: tuple[tuple[float, float], ...] = ()


@dataclass(frozen=True)
class Scene:
    """The metadata of an opened scene. `SceneReader` reads its pixels."""

    id: str
    sensor: str  # `Source.sensor`, or the mission if the product name or band names identify one
    width: int
    height: int
    bands: dict[str, Band]
    units: Units
    modality: Modality | None = None
    georef: Georef | None = None
    # Radar displaces elevated terrain relative to sea level. If set, this georeferencing applies inland.
    terrain_georef: Georef | None = None
    declared_gsd: float | None = None  # metres per pixel, used without `georef`
    acquired: datetime | None = None
    has_time_of_day: bool = False
    time_uncertainty_s: float = 0  # the maximum difference between `acquired` and any pixel's acquisition time
    zero_is_nodata: bool = False
    cloud_masks: tuple[MaskBand, ...] = ()
    cloud_outlines: tuple[np.ndarray, ...] = field(default=(), repr=False)  # polygon rings in pixel coordinates
    radar: RadarGeometry | None = None
    notes: tuple[str, ...] = ()  # how the metadata was determined; the `why` column of scenes.csv
    warnings: tuple[str, ...] = ()  # assumptions that may be wrong, each with its remedy

    def with_note(self, note: str, **changes: Any) -> "Scene":
        """Return a copy with the fields in `changes` replaced, and `note` appended to explain them."""
        return replace(self, notes=(*self.notes, note), **changes)

    def with_warning(self, warning: str) -> "Scene":
        return replace(self, warnings=(*self.warnings, warning))

    @cached_property
    def pixel_metres(self) -> tuple[float, float] | None:
        """The (x, y) ground size of the central pixel, or None if it is unknown."""
        if self.georef:
            sides = self.georef.measure_pixel_size(self.width / 2, self.height / 2)
            return sides if np.isfinite(sides).all() and min(sides) > 0 else None
        return (self.declared_gsd, self.declared_gsd) if self.declared_gsd else None

    def compute_outline(self) -> np.ndarray | None:
        """Return the boundary as (n, 2) longitudes and latitudes, or None without valid georeferencing."""
        if not self.georef:
            return None
        corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * (self.width, self.height)
        next_corners = np.roll(corners, -1, 0)
        edge_points = np.linspace(corners, next_corners, _OUTLINE_POINTS_PER_EDGE, endpoint=False, axis=1)
        ring = self.georef.to_lonlat(edge_points.reshape(-1, 2))
        return ring if np.isfinite(ring).all() else None
