"""Sampling chips from a scene by AIS: positives around vessels, and negatives from empty sea with AIS coverage."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from argo_cls.chip import Chip, extract_chip
from argo_cls.classes import normalize_class_name
from infra.io import storage
from infra.runtime.workers import send_heartbeat
from shipscan_scenes import preprocessing
from shipscan_scenes.geo import coastline
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.masking import masks
from shipscan_scenes.scene import Scene
from shipscan_vessels.ais.enrichment import has_vessel_within
from shipscan_vessels.ais.identity_columns import parse_ship_type
from shipscan_vessels.ais.matching import ImagingGeometry, predict_image_positions
from shipscan_vessels.duplicates import to_cartesian

Screen = Callable[[Chip], tuple[float, bool]]  # returns the detector's top score, and whether the chip is doubtful

_AIS_COVERAGE_RADIUS_M = 20_000.0
_MIN_SHORE_DISTANCE_M = 100.0
_ATTEMPTS_PER_NEGATIVE = 60


@dataclass(frozen=True)
class SamplingConfig:
    size: int = 64  # of a chip, in the scene's pixels
    max_length: float | None = None  # metres
    max_speed: float | None = None  # knots
    seed: int = 0
    by_type: bool = False  # whether a vessel's AIS ship type is its class


def _extract_clear_chip(reader: SceneReader, view: preprocessing.View, centre: np.ndarray, size: int) -> Chip | None:
    """Return the chip around `centre`, or None if it would include cloud, nodata or the scene's edge."""
    send_heartbeat()
    if not ((centre > 0) & (centre < (reader.scene.width, reader.scene.height))).all():
        return None
    view_centre = centre * view.scale_factor
    half_size = size * view.scale_factor[0] / 2
    x0, y0 = map(int, (view_centre - half_size).clip(0))
    x1, y1 = map(int, np.minimum(view_centre + half_size + 1, view.size))
    if masks.read_masked_window(reader, view, (x0, y0, x1, y1), masks.MaskOptions(land=False)).states.any():
        return None
    chip, is_complete = extract_chip(reader, centre, size)
    return chip if is_complete else None


def _sample_negative_centres(scene: Scene, vessels: pd.DataFrame, count: int, config: SamplingConfig) -> np.ndarray:
    """Draw `count` pixel positions, and return those at sea with AIS coverage whose chips exclude all `vessels`."""
    assert scene.georef
    assert scene.pixel_metres
    rng = np.random.default_rng([config.seed, int(storage.compute_digest(scene.id), 16)])
    centres = rng.uniform(0, 1, (count, 2)) * np.subtract((scene.width, scene.height), config.size) + config.size / 2
    lonlat = scene.georef.to_lonlat(centres)
    is_eligible = has_vessel_within(lonlat, vessels, _AIS_COVERAGE_RADIUS_M)
    is_eligible = is_eligible & (coastline.compute_inland_distance(lonlat) < -_MIN_SHORE_DISTANCE_M)
    vessel_lonlat, uncertainties_m = predict_image_positions(vessels, ImagingGeometry(scene.time_uncertainty_s))
    half_diagonal_m = config.size * max(scene.pixel_metres) / 2**0.5
    points = to_cartesian(lonlat)
    for vessel_point, uncertainty_m in zip(to_cartesian(vessel_lonlat), uncertainties_m, strict=True):
        is_eligible &= np.linalg.norm(points - vessel_point, axis=1) > uncertainty_m + half_diagonal_m
    return centres[is_eligible]


def _parse_vessel_class(ais_type: str | None) -> str | None:
    """Return the class of the AIS ship type `ais_type`, or None if it is missing, "other" or an unassigned code."""
    type_name = parse_ship_type(ais_type or "")
    return normalize_class_name(type_name) if type_name and not type_name.isdigit() else None


def _iter_positive_rows(
    reader: SceneReader, view: preprocessing.View, vessels: pd.DataFrame, config: SamplingConfig
) -> Iterator[dict[str, Any]]:
    scene = reader.scene
    assert scene.georef
    assert scene.pixel_metres
    uncertainties_m = vessels["uncertainty_m"] + vessels["velocity"].abs() * scene.time_uncertainty_s
    # A vessel with a larger position uncertainty may be outside its own chip.
    is_selected = uncertainties_m < config.size * min(scene.pixel_metres) / 2
    if config.max_length is not None:
        is_selected &= vessels["length"] <= config.max_length
    if config.max_speed is not None:
        is_selected &= vessels["speed_kn"] <= config.max_speed
    selected = vessels[is_selected].astype(object)
    centres = scene.georef.to_pixels(selected[["lon", "lat"]].to_numpy(float))
    for vessel, centre in zip(selected.where(selected.notna(), None).itertuples(), centres, strict=True):
        if chip := _extract_clear_chip(reader, view, centre, config.size):
            yield chip.to_row() | {
                "chip": f"{scene.id}_{vessel.mmsi}",
                "label": 1,
                "mmsi": vessel.mmsi,
                "lon": vessel.lon,
                "lat": vessel.lat,
                "speed_kn": vessel.speed_kn,
                "type": vessel.type,
                "vessel_class": _parse_vessel_class(vessel.type) if config.by_type else None,
                "length_m": vessel.length,
            }


def _iter_negative_rows(
    reader: SceneReader,
    view: preprocessing.View,
    vessels: pd.DataFrame,
    config: SamplingConfig,
    screen: Screen,
    target_count: int,
) -> Iterator[dict[str, Any]]:
    """Yield chips until `target_count` have passed `screen`, or twice as many are doubtful."""
    scene = reader.scene
    assert scene.georef
    negative_count = doubtful_count = 0
    used_centres = np.zeros((0, 2))
    for centre in _sample_negative_centres(scene, vessels, _ATTEMPTS_PER_NEGATIVE * target_count, config):
        if negative_count >= target_count or doubtful_count >= 2 * target_count:
            break
        if (abs(used_centres - centre).max(1) < config.size / 2).any():
            continue
        chip = _extract_clear_chip(reader, view, centre, config.size)
        if chip is None:
            continue
        used_centres = np.vstack([used_centres, centre])
        score, is_doubtful = screen(chip)
        if is_doubtful:
            doubtful_count += 1
        else:
            negative_count += 1
        lon, lat = scene.georef.to_lonlat(centre)
        yield chip.to_row() | {
            "chip": f"{scene.id}_water{len(used_centres)}",
            "label": 0,
            "lon": lon,
            "lat": lat,
            "detector_score": score,
            "doubtful": is_doubtful,
        }


def sample_chips(
    reader: SceneReader, vessels: pd.DataFrame, config: SamplingConfig, screen: Screen
) -> Iterator[dict[str, Any]]:
    """Yield dataset rows: a positive for each usable one of `vessels`, then as many negatives that pass `screen`."""
    scene = reader.scene
    assert scene.acquired
    view = preprocessing.create_view(reader, preprocessing.OPTICAL)
    rows = list(_iter_positive_rows(reader, view, vessels, config))
    if rows:
        rows.extend(_iter_negative_rows(reader, view, vessels, config, screen, target_count=len(rows)))
    for row in rows:
        yield row | {"scene": scene.id, "date": scene.acquired.date().isoformat()}
