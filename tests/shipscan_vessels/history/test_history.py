"""History on generated detections. Positions are metres east and north in a square of sea at the antimeridian."""

from datetime import timedelta

import cv2
import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shipscan.synthetic.scenes import ACQUIRED
from shipscan_scenes.geo.geodesy import wrap_longitude
from shipscan_scenes.masking import masks
from shipscan_vessels import schema
from shipscan_vessels.duplicates import DAY_S, mark_duplicates
from shipscan_vessels.history.changes import compute_changes
from shipscan_vessels.history.fixed import list_fixed_objects, mark_fixed_objects
from shipscan_vessels.history.id_mapping import map_replaced_ids
from shipscan_vessels.history.observations import Observations, build_footprints
from shipscan_vessels.history.sightings import add_history_columns, build_sightings, sort_sightings
from shipscan_vessels.history.tracking import track_sightings
from shipscan_vessels.summary import SceneSummary

SIDE_M, POSITION = 3200, [(800, 800)]


def to_lonlat(positions_m):
    east, north = np.reshape(positions_m, (-1, 2)).T / 111_195
    return np.column_stack([wrap_longitude(179.99 + east), north])


def make_scene(day, positions_m=(), *, cloud=False, min_length_m=30, east_m=0, suffix="", **columns):
    """Return the summary and the detections of a scene of 10 m pixels. `cloud` covers its western half."""
    time, name = ACQUIRED + timedelta(days=day), f"scene{day}{suffix}"
    knots = np.stack(np.meshgrid(*[np.linspace(0, SIDE_M, 3)] * 2), -1).reshape(-1, 2)
    states = np.zeros((20, 20), np.uint8)
    states[:, :10] = masks.CLOUD * cloud
    summary = SceneSummary(
        name,
        acquired=time.isoformat(),
        min_detectable_length_m=min_length_m,
        width=SIDE_M // 10,
        height=SIDE_M // 10,
        lattice=np.hstack([knots / 10, to_lonlat(knots + (east_m, 0))]),
        states=cv2.imencode(".png", states)[1].tobytes(),
    )
    lon, lat = to_lonlat(positions_m).T
    defaults = dict.fromkeys(schema.CORNER_COLUMNS, 0.0)
    defaults |= {"length_m": 40.0, "width_m": 12.0, "axis_deg": 0.0, "score": 0.9, "near_shore": False}
    defaults |= {"id": [f"{name}-{index}" for index in range(len(lon))], "scene": name, "acquired": time}
    return summary, schema.build_table(defaults | {"lon": lon, "lat": lat} | columns, len(lon))


def make_sightings(scenes):
    summaries, detections = zip(*scenes, strict=True)
    return build_sightings(mark_duplicates(pa.concat_tables(detections)), summaries)


def compute_history(*scenes, sightings=None, first_day=-np.inf, loaded_indices=None):
    summaries = [summary for summary, _ in scenes]

    def load_scenes(indices):
        if loaded_indices is not None:
            loaded_indices.extend(indices)
        return [summaries[index] for index in indices]

    sightings = sort_sightings(make_sightings(scenes) if sightings is None else sightings)
    observations = Observations(build_footprints(summaries), load_scenes)
    return mark_fixed_objects(track_sightings(sightings, observations, first_day))


def to_days(dates):
    return [date and (date - ACQUIRED.date()).days for date in dates.to_pylist()]


def list_changes(*scenes):
    changes = compute_changes(compute_history(*scenes))
    return list(
        zip(to_days(changes["date"]), changes["change"].to_pylist(), to_days(changes["last_look"]), strict=True)
    )


def list_fixed_flags(scenes):
    return compute_history(*scenes)["persistent"].to_pylist()


@pytest.mark.parametrize("unobserved", [{"cloud": True}, {"east_m": 2000}, {"east_m": 50_000}, {"min_length_m": 90}])
def test_unobserved_position_gives_neither_departure_nor_arrival(unobserved):
    scenes = [make_scene(day, **unobserved) for day in (0, 2, 4)]
    scenes += [make_scene(1, POSITION), make_scene(3, POSITION), make_scene(5), make_scene(6)]
    assert list_changes(*scenes) == [(1, "first_look", None), (3, "still_there", 1), (5, "left", 3)]
    assert to_days(compute_history(*scenes)["first_seen"]) == [1, 1]
    assert list_changes(make_scene(0), make_scene(1, **unobserved), make_scene(2, POSITION)) == [(2, "arrived", 0)]


def test_ship_that_swings_at_anchor_stays_and_other_ship_arrives():
    scenes = [
        make_scene(0, POSITION, length_m=200.0),
        make_scene(1, [(950, 800)], length_m=210.0),
        make_scene(2, POSITION, length_m=90.0),
    ]
    assert [change for _, change, _ in list_changes(*scenes)] == ["first_look", "still_there", "arrived", "left"]
    assert len(list_changes(make_scene(0, POSITION, mmsi=1), make_scene(1, POSITION, mmsi=2))) == 3


def test_platform_is_fixed_despite_cloud_a_miss_and_several_passes_per_day():
    scenes = [make_scene(0, POSITION), make_scene(0.3, POSITION), make_scene(5)]
    scenes += [make_scene(day, cloud=True) for day in range(6, 16)]
    scenes += [make_scene(20, [(810, 805)]), make_scene(20, POSITION, suffix="b")]
    history = compute_history(*scenes, make_scene(30, [*POSITION, (2000, 2000)]))
    assert history["persistent"].to_pylist() == [True] * 5 + [False]
    assert to_days(history["first_seen"]) == [0] * 5 + [30]
    assert len(compute_changes(history)) == 1
    assert list_fixed_objects(history)["dates_seen"].to_pylist() == [3]


def test_fixed_object_has_no_heading_although_surf_resembles_a_wake():
    motion = {"near_shore": True, "moving": True, "motion_from": "wake", "heading_deg": 90.0}
    scenes = [make_scene(0, POSITION), make_scene(15, POSITION), make_scene(30, [*POSITION, (2000, 2000)], **motion)]
    detections = add_history_columns(scenes[-1][1], compute_history(*scenes))
    assert detections.select(["moving", "heading_deg"]).to_pydict() == {
        "moving": [False, True],
        "heading_deg": [None, 90],
    }


VESSEL_SCENES = {
    "two dates": [make_scene(0, POSITION), make_scene(90, POSITION)],
    "three passes of a day": [make_scene(day, POSITION) for day in (0, 0.2, 0.4)],
    "motionless for 29 days": [make_scene(day, POSITION) for day in range(30)],
    "seen to arrive": [make_scene(0), *(make_scene(day, POSITION) for day in range(1, 20, 3))],
    "seen to leave": [*(make_scene(day, POSITION) for day in range(1, 20, 3)), make_scene(21)],
    "identified once": [make_scene(day * 30, POSITION, mmsi=215000001 if day == 2 else None) for day in range(5)],
    "shipping lane": [make_scene(day * 30, POSITION, moving=True, motion_from="wake") for day in range(5)],
    "berth": [make_scene(day * 30, POSITION, length_m=220.0, near_shore=True) for day in range(5)],
    "turning at anchor": [make_scene(day * 30, POSITION, length_m=180.0, axis_deg=day * 35.0) for day in range(5)],
    "mostly absent": [make_scene(day * 30, POSITION * (day % 4 == 0)) for day in range(9)],
}


@pytest.mark.parametrize("case", VESSEL_SCENES)
def test_vessel_is_not_marked_as_fixed(case):
    assert not any(list_fixed_flags(VESSEL_SCENES[case]))


def test_new_turbine_is_fixed_after_30_days():
    assert all(list_fixed_flags([make_scene(0), *(make_scene(day, POSITION) for day in (5, 20, 35))]))


def test_busy_anchorage_has_almost_no_fixed_objects():
    rng = np.random.default_rng(0)
    berths = np.mgrid[300:3000:600, 300:3000:600].reshape(2, -1).T
    ships = [{"length_m": rng.uniform(80, 300, 25), "axis_deg": rng.uniform(0, 180, 25)} for _ in range(30)]
    ship_scenes = [
        make_scene(15 * index, berths + rng.normal(0, 40, (25, 2)), **columns) for index, columns in enumerate(ships)
    ]
    assert not any(list_fixed_flags(ship_scenes))
    boat_scenes = [
        make_scene(15 * index, rng.uniform(500, 900, (300, 2)), length_m=10.0, min_length_m=9) for index in range(12)
    ]
    assert np.mean(list_fixed_flags(boat_scenes)) < 0.01


def test_dense_objects_are_tracked_over_many_dates_and_overlapping_scenes():
    rng, piles = np.random.default_rng(0), np.mgrid[500:600:10, 500:600:10].reshape(2, -1).T
    scenes = [
        make_scene(day, piles + rng.uniform(-1, 1, (100, 2)), suffix=suffix) for day in range(40) for suffix in "ab"
    ]
    history = compute_history(*scenes)
    assert all(history["persistent"].to_pylist())
    assert len(list_fixed_objects(history)) == 100
    pairs = zip(history["id"].to_pylist(), history["duplicate_of"].to_pylist(), strict=True)
    assert [original == row_id.replace("b-", "a-") for row_id, original in pairs if original] == [True] * 4000


def test_new_date_loads_only_last_scenes():
    scenes, loaded_indices = [make_scene(day, [*POSITION, (2000, 100 + 100 * day)]) for day in range(30)], []
    sightings = pa.concat_tables([compute_history(*scenes[:-1]), make_sightings(scenes[-1:])])
    first_day = ACQUIRED.timestamp() // DAY_S + 29
    compute_history(*scenes, sightings=sightings, first_day=first_day, loaded_indices=loaded_indices)
    assert sorted(loaded_indices) == [28, 29]


position_lists = st.lists(st.sampled_from([(800, 800), (830, 800), (2400, 800)]), unique=True)


@settings(max_examples=10)
@given(st.lists(st.tuples(st.sampled_from(range(0, 200, 20)), position_lists, st.booleans()), min_size=4, max_size=14))
def test_history_is_independent_of_order_of_dates(arrivals):
    scenes_by_day, history = {}, None
    for day, positions_m, cloud in arrivals:
        scenes_by_day[day] = make_scene(day, positions_m, cloud=cloud)
        other_dates = [] if history is None else [history.filter(np.array(to_days(history["date"]), int) != day)]
        sightings = pa.concat_tables([*other_dates, make_sightings([scenes_by_day[day]])])
        first_day = ACQUIRED.timestamp() // DAY_S + day
        history = compute_history(*scenes_by_day.values(), sightings=sightings, first_day=first_day)
    assert history.equals(compute_history(*scenes_by_day.values()))


def test_rescanned_vessel_is_identified_by_time_and_position():
    before = make_sightings([make_scene(0, [*POSITION, (900, 800)]), make_scene(1, POSITION)])
    after = make_sightings([make_scene(0, [(2000, 800), (905, 800)], suffix="b"), make_scene(2, POSITION)])
    assert map_replaced_ids(before, after) == {"scene0-1": "scene0b-1"}
