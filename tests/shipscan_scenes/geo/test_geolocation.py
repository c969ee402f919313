from dataclasses import replace
from datetime import timedelta

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rasterio import Affine

from infra.io import storage
from oscd.labels import read_labels
from shipscan.synthetic.scenes import ACQUIRED
from shipscan_scenes import preprocessing
from shipscan_scenes.discovery.scenes import open_scene
from shipscan_scenes.geo.georef import GEOD, AffineGeoref
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.masking import cells, masks
from shipscan_scenes.scene import Scene
from shipscan_vessels import schema
from shipscan_vessels.duplicates import mark_duplicates
from shipscan_vessels.geometry.boxes import to_corners

GRIDS = {
    "utm, off its meridian": AffineGeoref(Affine(10, 0, 680_000, 0, -10, 6_110_000), "EPSG:32631"),
    "web mercator": AffineGeoref(Affine(10, 0, 640_000, 0, -10, 7_380_000), "EPSG:3857"),
    "degrees": AffineGeoref(Affine(1e-4, 0, 5.8, 0, -1e-4, 55.1), "EPSG:4326"),
    "rotated": AffineGeoref(
        Affine.translation(680_000, 6_110_000) * Affine.rotation(33) * Affine.scale(10, -10), "EPSG:32631"
    ),
}


@pytest.mark.parametrize("name", GRIDS)
@given(axis=st.floats(1, 179), length=st.floats(20, 400))
def test_size_and_axis_are_the_same_in_every_projection(name, axis, length):
    east, north = to_corners(np.array([0, 0, length, length / 6, np.radians(90 - axis)])).T
    lon, lat, _ = GEOD.fwd(
        np.full(4, 5.85), np.full(4, 55.05), np.degrees(np.arctan2(east, north)), np.hypot(east, north)
    )
    quad = GRIDS[name].to_pixels(np.column_stack([lon, lat]))
    row = schema.compute_location_columns(Scene("a", "image", 9, 9, {}, "display", georef=GRIDS[name]), quad[None])
    assert (row["length_m"][0], row["width_m"][0]) == pytest.approx((length, length / 6), rel=0.005)
    assert row["axis_deg"][0] == pytest.approx(axis, abs=0.1)


def test_duplicates_are_flagged_and_not_removed():
    sightings = [  # scene, seconds, longitude, score
        ("a", 0, 179.99995, 0.9),
        ("a", 0, 179.99975, 0.8),  # moored alongside the first
        ("b", 2, -179.99995, 0.7),
        ("a", 0, 10.0, 0.9),
        ("c", 5 * 86_400, 10.0001, 0.9),
    ]
    common = {"lat": 0.0, "length_m": 50.0}
    tables = []
    for index, (scene, seconds, lon, score) in enumerate(sightings):
        acquired = ACQUIRED + timedelta(seconds=seconds)
        columns = {"id": str(index), "scene": scene, "acquired": acquired, "lon": lon, "score": score}
        tables.append(schema.build_table(common | columns, 1))
    detections = mark_duplicates(pa.concat_tables(tables))
    assert detections["duplicate_of"].to_pylist() == [None, None, "0", None, None]


def test_vessel_in_200_scenes_is_counted_once():
    names = [str(index) for index in range(200)]
    columns = {"lon": 10.0, "lat": 0.0, "length_m": 50.0, "acquired": ACQUIRED, "score": 0.9}
    detections = mark_duplicates(schema.build_table(columns | {"id": names, "scene": names}, len(names)))
    assert detections["duplicate_of"].to_pylist() == [None] + ["0"] * 199


def test_default_masks_keep_berthed_ships_and_skip_land(data):
    masked_ship_count, land_fractions = 0, []
    for labels in read_labels(storage.find_files(data / "sen2ships")).images:
        with SceneReader(open_scene(labels.source)) as reader:
            view = preprocessing.create_view(reader, replace(preprocessing.OPTICAL, bands=("green",)))
            states = masks.read_masked_window(reader, view, (0, 0, *view.size), masks.MaskOptions()).states
        x, y = (labels.to_pixel_quads(view.scene)[0].mean(1) * view.scale_factor // cells.CELL_SIZE).astype(int).T
        masked_ship_count += (states[y, x] != masks.CLEAR).sum()
        land_fractions.append((states == masks.LAND).mean())
    assert masked_ship_count <= 1
    assert np.mean(land_fractions) > 0.15


def test_date_without_time_is_not_matched_as_midnight():
    midnight = ACQUIRED.replace(hour=0, minute=0)
    times = [midnight, midnight, midnight + timedelta(seconds=30), midnight + timedelta(hours=23)]
    names = list("abcd")
    columns = {"lon": 10.0, "lat": 0.0, "length_m": 50.0, "score": 0.9, "id": names, "scene": names}
    detections = mark_duplicates(schema.build_table(columns | {"acquired": times}, 4))
    assert detections["duplicate_of"].null_count == 4
