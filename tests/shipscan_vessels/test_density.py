from collections import Counter

import cv2
import numpy as np
import pyproj
import pytest
import rasterio

from infra.errors import InputError
from shipscan_scenes.geo.georef import AffineGeoref
from shipscan_scenes.masking import masks
from shipscan_vessels import schema
from shipscan_vessels.density import compute_density
from shipscan_vessels.summary import SceneSummary

SIDE_PX = 800  # of 10 m


def build_scene(name, georef, states):
    knots = np.stack(np.meshgrid(*[np.linspace(0, SIDE_PX, 7)] * 2), -1).reshape(-1, 2)
    lattice, png = np.hstack([knots, georef.to_lonlat(knots)]), cv2.imencode(".png", states)[1].tobytes()
    return SceneSummary(name, scanned_km2=1, width=SIDE_PX, height=SIDE_PX, lattice=lattice, states=png)


def count_by_cell(lonlat, crs, cell_size_m):
    positions_m = np.column_stack(pyproj.Transformer.from_crs(4326, crs, always_xy=True).transform(*lonlat.T))
    return Counter(map(tuple, (positions_m // cell_size_m).astype(int).tolist()))


@pytest.mark.parametrize(
    ("crs", "origin", "cell_size_m"),
    [
        ("EPSG:32633", (420_000, 3_860_000), 1000),
        ("EPSG:32633", (420_000, 3_860_000), 50_000),  # larger than a scene
        ("EPSG:32660", (814_000, 8_000), 2000),
        ("EPSG:32660", (612_000, 7_770_000), 1500),  # across the antimeridian, at 70°N
    ],
)
def test_density_agrees_with_counting_pixels(crs, origin, cell_size_m):
    rng = np.random.default_rng(0)
    scenes, clear_positions, columns = [], [], {"scene": [], "lon": [], "lat": [], "persistent": []}
    for index in range(3):
        transform = rasterio.Affine.translation(*origin) * rasterio.Affine.rotation(20 * index)
        georef = AffineGeoref(transform * rasterio.Affine.scale(10, -10), crs)
        states = rng.choice([masks.CLEAR, masks.CLEAR, masks.CLOUD], (5, 5)).repeat(10, 0).repeat(10, 1)
        scenes.append(build_scene(f"scene{index}", georef, states.astype(np.uint8)))
        clear_pixels = np.argwhere(states.repeat(8, 0).repeat(8, 1) == masks.CLEAR)[:, ::-1] * 2 + 1  # of 20 m
        clear_positions.append(georef.to_lonlat(clear_pixels))
        for lon, lat in rng.choice(clear_positions[-1], 60):
            for name, value in zip(columns, (f"scene{index}", lon, lat, bool(rng.random() < 0.2)), strict=True):
                columns[name].append(value)

    grid = compute_density(schema.build_table(columns, 180), scenes, cell_size_m)

    vessel_positions = np.column_stack([columns["lon"], columns["lat"]])[~np.array(columns["persistent"])]
    vessel_counts = count_by_cell(vessel_positions, grid.projection.crs, cell_size_m)
    pixel_counts = count_by_cell(np.vstack(clear_positions), grid.projection.crs, cell_size_m)
    cells = list(map(tuple, grid.indices.tolist()))
    expected_counts = np.array([vessel_counts[cell] for cell in cells])
    expected_km2 = np.array([pixel_counts[cell] for cell in cells]) * 0.02**2
    assert grid.detection_counts.tolist() == expected_counts.tolist()
    assert expected_counts.sum() == len(vessel_positions)
    assert grid.observed_km2 == pytest.approx(expected_km2, rel=0.02, abs=0.05 * min(cell_size_m / 1000, 2))
    is_well_observed = expected_km2 > cell_size_m / 1000
    expected_densities = expected_counts[is_well_observed] / expected_km2[is_well_observed]
    assert grid.densities[is_well_observed] == pytest.approx(expected_densities, rel=0.04)
    assert all(cell in cells for cell, pixel_count in pixel_counts.items() if pixel_count > 100)


def test_distant_scenes_are_sparse_cells_but_too_large_a_raster():
    transform, states = rasterio.Affine(10, 0, 420_000, 0, -10, 3_860_000), np.zeros((50, 50), np.uint8)
    scenes = [build_scene(crs, AffineGeoref(transform, crs), states) for crs in ("EPSG:32633", "EPSG:32620")]
    grid = compute_density(schema.SCHEMA.empty_table(), scenes, 500)
    assert grid.observed_km2.sum() == pytest.approx(2 * 64, rel=0.01)
    with pytest.raises(InputError, match="4,000,000 cells of 500 m"):
        compute_density(schema.SCHEMA.empty_table(), scenes, 500, is_raster=True)
