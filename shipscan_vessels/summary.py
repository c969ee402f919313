"""The per-scene record of a scan: how the scene was read, and which parts of it were observed."""

from dataclasses import dataclass, field, replace
from typing import Literal

import cv2
import numpy as np

from shipscan_scenes.geo.georef import GcpGeoref
from shipscan_scenes.masking import cells, masks

_MAX_SAMPLED_CELLS = 4096


@dataclass(frozen=True, slots=True)
class SceneSummary:
    """A row of scenes.csv, with the georeferencing and masks that locate the scene without its imagery."""

    scene: str
    status: Literal["done", "failed"] = "done"
    reason: str | None = None  # the cause of the failure
    url: str | None = None  # of a local scene, only the file name
    sensor: str | None = None
    kind: str | None = None  # the modality: radar or optical
    model: str | None = None
    acquired: str | None = None  # ISO 8601 in UTC: a time, or only a date
    time_slack_s: float = 0  # the maximum difference between `acquired` and a pixel's acquisition time
    radar_heading_deg: float | None = None

    scanned_km2: float | None = None
    no_data_km2: float | None = None
    cloud_km2: float | None = None
    land_km2: float | None = None
    outside_aoi_km2: float | None = None
    scanned_share: float | None = None
    sea_clutter: str | None = None
    min_detectable_length_m: float | None = None

    detections: int | None = None  # None if the scene failed, or if none of it was observed
    duplicates: int | None = None
    rejected: int | None = None
    excluded: int | None = None
    turned_down: dict[str, int] = field(default_factory=dict)  # the number of rejected candidates, by reason
    ais: str | None = None  # a sentence on the AIS coverage, for display only

    bands: str | None = None
    units: str | None = None
    pixel_m: float | None = None
    why: str | None = None
    warning: str | None = None
    left_aside: str | None = None

    width: int = 0
    height: int = 0
    zoom: tuple[float, float] = (1, 1)  # model pixels per source pixel, along x and y
    lattice: np.ndarray | None = field(default=None, repr=False)  # (n, 4): x, y, lon, lat on a square grid
    states: bytes = field(default=b"", repr=False)  # PNG: an index into `masks.STATES` for each cell

    @property
    def grid(self) -> list[float]:
        """The size and the georeferencing, rounded so that every machine gives the same values."""
        return [self.width, self.height, *([] if self.lattice is None else self.lattice.round(6).ravel().tolist())]

    @property
    def georef(self) -> GcpGeoref | None:
        return None if self.lattice is None else GcpGeoref(tuple(map(tuple, self.lattice.tolist())))

    @property
    def is_observed(self) -> bool:
        """Whether any part of the scene was scanned."""
        return bool(self.scanned_km2 or self.scanned_share)

    def drop_masks(self) -> "SceneSummary":
        """Return a small copy for tables of many scenes: no `states`, and a `lattice` of at most 3 x 3 points."""
        if self.lattice is None:
            return replace(self, states=b"")
        side = round(len(self.lattice) ** 0.5)
        indices = sorted({0, side // 2, side - 1})
        lattice = self.lattice.reshape(side, side, 4)[indices][:, indices].reshape(-1, 4).copy()
        return replace(self, states=b"", lattice=lattice)

    def decode_states(self) -> np.ndarray:
        """Return the (rows, columns) state of each cell of `cells.CELL_SIZE` model pixels."""
        return np.asarray(cv2.imdecode(np.frombuffer(self.states, np.uint8), cv2.IMREAD_GRAYSCALE))

    def get_states_at(self, pixels: np.ndarray) -> np.ndarray:
        """Return the state at each of (n, 2) source `pixels`. Beyond the scene's edge it is `masks.NO_DATA`."""
        is_inside = ((pixels >= 0) & (pixels < (self.width, self.height))).all(1)
        states = cells.sample_cells(self.decode_states(), np.nan_to_num(pixels) * self.zoom)
        return np.where(is_inside, states, masks.NO_DATA)

    def is_observed_at(self, pixels: np.ndarray) -> np.ndarray:
        """Return which of (n, 2) source `pixels` were scanned: inside the scene, and not masked."""
        return self.get_states_at(pixels) == masks.CLEAR

    def compute_distance_to_area_m(self, lonlat: np.ndarray) -> np.ndarray:
        """Return the distance from (n, 2) positions to the part of the scene inside its area of interest."""
        georef = self.georef
        assert georef
        pixels = np.nan_to_num(georef.to_pixels(lonlat), nan=-1e9)
        nearest_pixels = pixels.clip(0, (self.width, self.height))
        is_outside = (self.decode_states() == masks.OUTSIDE).astype(np.uint8)
        distances_in_cells = cv2.distanceTransform(is_outside, cv2.DIST_L2, 3)
        distances = cells.sample_cells(distances_in_cells, nearest_pixels * self.zoom).astype(float)
        distances = distances * cells.CELL_SIZE / self.zoom[0] + np.hypot(*(pixels - nearest_pixels).T)
        return distances * min(georef.measure_pixel_size(self.width / 2, self.height / 2))

    def covers(self, other: "SceneSummary") -> bool:
        """Return whether this scene's area of interest includes that of `other`, to within 1.5 cells."""
        other_georef = other.georef
        if self.lattice is None or other_georef is None or (self.grid == other.grid and not self.outside_aoi_km2):
            return self.grid == other.grid
        cell_indices = np.argwhere(other.decode_states() != masks.OUTSIDE)[:, ::-1]
        if not len(cell_indices):
            return True
        cell_indices = cell_indices[:: len(cell_indices) // _MAX_SAMPLED_CELLS + 1]
        lonlat = other_georef.to_lonlat((cell_indices + 0.5) * cells.CELL_SIZE / other.zoom)
        cell_m = cells.CELL_SIZE / other.zoom[0] * max(other_georef.measure_pixel_size(0, 0))
        return bool((self.compute_distance_to_area_m(lonlat) <= 1.5 * cell_m).all())
