import itertools

import numpy as np
import pyarrow as pa
import pytest
import shapely

import shipscan
from shipscan.synthetic import scenes
from shipscan_scenes.geo.areas import encode_polygons_wkb
from shipscan_scenes.geo.georef import AffineGeoref
from shipscan_vessels import schema
from shipscan_vessels.encounters import get_vessel_encounter_ids, mark_encounters
from shipscan_vessels.geometry.boxes import to_corners

PAIR = [[100, 100, 8, 2, 0], [100, 104, 3, 1, 0]]  # in pixels of 10 m


def build_detections(boxes, crs=scenes.CRS, **columns):
    quads = to_corners(np.array(boxes, float))
    georef = AffineGeoref(scenes.make_transform(), crs)
    lon, lat = georef.to_lonlat(quads.mean(1)).T
    defaults = dict(zip(schema.CORNER_COLUMNS, quads.reshape(-1, 8).T, strict=True))
    defaults |= {"id": [f"d{index}" for index in range(len(quads))], "scene": "a", "shore_distance_m": 50_000.0}
    defaults |= {"lon": lon, "lat": lat, "geometry": encode_polygons_wkb(georef.to_lonlat(quads))}
    return schema.build_table(defaults | columns, len(quads))


def list_groups(detections):
    ids = mark_encounters(detections)["encounter_id"].to_pylist()
    return {frozenset(index for index, other in enumerate(ids) if other == name) for name in ids if name}


def group_by_brute_force(boxes, shore_distances_m):
    """Apply the documented conditions to every pair, in the metres of the scene's grid."""
    outlines = shapely.polygons(to_corners(boxes) * scenes.PIXEL_M)
    centres = boxes[:, 0] + 1j * boxes[:, 1]
    neighbour_counts = (abs(centres[:, None] - centres) * scenes.PIXEL_M <= 1000).sum(1) - 1
    is_at_sea = (shore_distances_m >= 1000) & ((shore_distances_m >= 12 * 1852) | (neighbour_counts < 5))
    groups = [frozenset([index]) for index in range(len(boxes))]
    for pair in itertools.combinations(np.flatnonzero(is_at_sea), 2):
        shorter, longer = sorted(pair, key=lambda index: boxes[index, 2])
        gap_m = outlines[longer].distance(outlines[shorter])
        lateral_offset = abs(((centres[shorter] - centres[longer]) * np.exp(-1j * boxes[longer, 4])).imag)
        if gap_m <= 50 and not (gap_m <= 5 and lateral_offset < boxes[longer, 3] / 4):
            merged = groups[shorter] | groups[longer]
            groups = [merged if index in merged else group for index, group in enumerate(groups)]
    return {group for group in groups if len(group) > 1}


@pytest.mark.parametrize("seed", range(6))
def test_encounters_agree_with_brute_force(seed):
    rng = np.random.default_rng(seed)
    centres = rng.uniform(0, 900, (40, 2))[rng.integers(40, size=100)] + rng.normal(0, 6, (100, 2))
    lengths = rng.uniform(2, 20, 100)
    boxes = np.column_stack([centres, lengths, lengths / 4, rng.uniform(0, np.pi, 100)])
    shore_distances_m = np.select([centres[:, 0] < 100, centres[:, 0] < 600], [500.0, 5000.0], 30_000.0)
    expected = group_by_brute_force(boxes, shore_distances_m)
    assert len(expected) > 3
    assert list_groups(build_detections(boxes, shore_distance_m=shore_distances_m)) == expected


def test_vessels_of_different_scenes_and_parts_of_one_hull_are_no_encounter():
    assert list_groups(build_detections(PAIR)) == {frozenset([0, 1])}
    assert not list_groups(build_detections(PAIR, scene=["a", "b"]))
    assert not list_groups(build_detections([[100, 100, 8, 2, 0], [107, 100, 6, 2, 0]]))
    assert not list_groups(schema.SCHEMA.empty_table())


def test_duplicates_share_the_encounter_of_their_originals():
    detections = build_detections(PAIR * 2, scene=["a", "a", "b", "b"], duplicate_of=[None, "d3", "d0", None])
    assert list_groups(detections) == {frozenset(range(4))}


def test_a_vessel_beside_a_fixed_object_is_no_encounter():
    columns = {
        "id": list("abcdef"),
        "duplicate_of": [None, None, "b", None, None, None],
        "encounter_id": ["x", "x", "x", "y", "y", "y"],
        "persistent": [True, False, False, True, False, None],
    }
    assert get_vessel_encounter_ids(pa.table(columns)).to_pylist() == [None] * 4 + ["y"] * 2


def test_real_barge_alongside_a_tanker_is_an_encounter(data):
    rows = shipscan.scan(data / "planet" / "sf-bay", workers=1)
    pair = rows[np.hypot(rows.lon + 122.3456, rows.lat - 37.7599) < 0.001]
    assert len(pair) == pair.encounter_id.count() == 2
    assert pair.encounter_id.nunique() == 1
    assert rows.encounter_id[rows.near_shore].isna().all()
