import numpy as np
import pytest

from shipscan_scenes.geo import coastline
from shipscan_scenes.geo.georef import GEOD
from shipscan_scenes.geo.shore_distance import compute_shore_distance


def measure_by_brute_force(lon, lat):
    """Return the geodesic distance to points along the segments around the 50 nearest vertices."""
    points, starts, _ = map(np.asarray, coastline.load_coastline())
    candidates = np.flatnonzero(abs(points[:, 1] - lat) < 15)
    lons, lats = np.radians(points[candidates]).T
    haversines = np.sin((lats - np.radians(lat)) / 2) ** 2
    haversines += np.cos(lats) * np.cos(np.radians(lat)) * np.sin((lons - np.radians(lon)) / 2) ** 2
    nearest = candidates[np.argpartition(haversines, 50)[:50]]
    indices = np.setdiff1d([nearest, nearest - 1], starts - 1)
    samples = np.linspace(points[indices].astype(float), points[indices + 1].astype(float), 1000).reshape(-1, 2)
    return GEOD.inv(*np.broadcast_to((lon, lat), samples.shape).T, *samples.T)[2].min()


def test_distance_agrees_with_brute_force():
    # Off Malta (twice), San Francisco Bay, both sides of the antimeridian at Fiji, off Svalbard, the mid-Atlantic.
    positions = [(14.2, 35.8), (14.9, 35.1), (-122.3455, 37.76), (179.99, -17.6), (-179.99, -17.6), (5, 80), (-40, 30)]
    expected_m = [measure_by_brute_force(*position) for position in positions]
    assert compute_shore_distance(np.array(positions)) == pytest.approx(expected_m, rel=1e-3, abs=5)


def test_distance_on_land_on_a_lake_and_without_a_position():
    madrid, lake_victoria, unknown = compute_shore_distance(np.array([(-3.7, 40.4), (33, -1), (np.nan, np.nan)]))
    assert madrid == 0
    assert 20_000 < lake_victoria < 120_000  # the sea is 800 km away
    assert np.isnan(unknown)
