"""Encounters: vessels that one image shows side by side at sea, away from ports and crowded anchorages."""

from collections import Counter
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from shipscan_vessels import schema
from shipscan_vessels.duplicates import get_scene_indices, to_cartesian
from shipscan_vessels.geometry import boxes as geometry
from shipscan_vessels.geometry.pairing import split_rows_by_label

MAX_GAP_M = 50.0  # between the outlines of two vessels
MIN_SHORE_DISTANCE_M = 1000.0
# There is no map of anchorages. A vessel counts as lying in one if it is near the shore and has many neighbours.
ANCHORAGE_SHORE_DISTANCE_M = 22_224.0  # 12 nautical miles
ANCHORAGE_RADIUS_M = 1000.0
ANCHORAGE_VESSEL_COUNT = 6  # including the vessel itself
_MAX_FRAGMENT_GAP_M = 5.0
_SCENE_SPACING_M = 2e7
_RADIUS_PER_SIZE = 0.6  # of length plus width: a circle that contains the outline, even if it is sheared


def _project_outlines(detections: pa.Table) -> Any:
    """Return the outlines of one scene's `detections` as polygons in metres."""
    import pyproj
    import shapely

    projection = pyproj.Proj(
        proj="stere", lon_0=detections["lon"][0].as_py(), lat_0=detections["lat"][0].as_py(), ellps="WGS84"
    )
    outlines = shapely.from_wkb(detections["geometry"].to_numpy())
    return shapely.transform(outlines, lambda lonlat: np.column_stack(projection(*lonlat.T)))


def _is_on_centreline(boxes: np.ndarray, other_boxes: np.ndarray) -> np.ndarray:
    """Return whether the centre of each of `other_boxes` is within a quarter beam of the long axis of its box."""
    return abs(geometry.to_frame(other_boxes[:, :2], boxes)[1]) < boxes[:, 3] / 4


def _find_pairs(detections: pa.Table) -> np.ndarray:
    """Return the (2, n) row indices of the pairs that are side by side among one scene's `detections`."""
    import shapely

    outlines = _project_outlines(detections)
    centres = shapely.centroid(outlines)
    shore_distances_m = schema.get_float_columns(detections, "shore_distance_m")[:, 0]
    indices = np.flatnonzero(shore_distances_m >= MIN_SHORE_DISTANCE_M)
    near_shore = indices[shore_distances_m[indices] < ANCHORAGE_SHORE_DISTANCE_M]
    neighbours = shapely.STRtree(centres).query(centres[near_shore], "dwithin", ANCHORAGE_RADIUS_M)
    is_in_anchorage = np.bincount(neighbours[0], minlength=len(near_shore)) >= ANCHORAGE_VESSEL_COUNT
    indices = np.setdiff1d(indices, near_shore[is_in_anchorage])

    pairs = indices[shapely.STRtree(outlines[indices]).query(outlines[indices], "dwithin", MAX_GAP_M)]
    boxes = geometry.fit_boxes(schema.get_quads(detections))
    length_ranks = boxes[:, 2].argsort().argsort()
    longer, shorter = pairs = pairs[:, length_ranks[pairs[0]] > length_ranks[pairs[1]]]
    # One hull may be detected in two parts, which touch end to end or lie one inside the other.
    is_touching = shapely.dwithin(outlines[longer], outlines[shorter], _MAX_FRAGMENT_GAP_M)
    return pairs[:, ~(is_touching & _is_on_centreline(boxes[longer], boxes[shorter]))]


def _find_scenes_with_neighbours(detections: pa.Table, scene_indices: np.ndarray) -> np.ndarray:
    """Return the `scene_indices` in which two outlines may be within MAX_GAP_M, by one query for all scenes."""
    import shapely

    centres = to_cartesian(schema.get_float_columns(detections, "lon", "lat"))
    sizes_m = schema.get_float_columns(detections, "length_m", "width_m").sum(1)
    radii_m = np.nan_to_num(_RADIUS_PER_SIZE * sizes_m, nan=ANCHORAGE_RADIUS_M) + MAX_GAP_M / 2
    # Dropping a coordinate only shortens distances. The scenes are laid out further apart than the Earth is wide.
    points = shapely.points(centres[:, 0] + _SCENE_SPACING_M * scene_indices, centres[:, 1])
    first, second = shapely.STRtree(points).query(points, "dwithin", 2 * radii_m)
    is_close = np.linalg.norm(centres[first] - centres[second], axis=1) <= radii_m[first] + radii_m[second]
    return scene_indices[first[is_close & (first != second)]]


def mark_encounters(detections: pa.Table) -> pa.Table:
    """Fill `encounter_id` from `geometry`, `shore_distance_m` and `duplicate_of`.

    Pairs that share a vessel are one encounter, and a duplicate has the `encounter_id` of its original.
    """
    located_rows = np.flatnonzero(detections["geometry"].is_valid().to_numpy())
    scene_indices = get_scene_indices(detections)
    if len(located_rows):
        close_scenes = _find_scenes_with_neighbours(detections.take(located_rows), scene_indices[located_rows])
        located_rows = located_rows[np.isin(scene_indices[located_rows], close_scenes)]
    rows_by_scene = split_rows_by_label(scene_indices, located_rows[scene_indices[located_rows].argsort(kind="stable")])
    pairs = [rows[_find_pairs(detections.take(rows))] for rows in rows_by_scene if len(rows) > 1]
    if not any(scene_pairs.size for scene_pairs in pairs):
        return schema.replace_columns(detections, encounter_id=pa.nulls(len(detections)))
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    vessel_ids, vessel_indices = np.unique(
        pc.coalesce(detections["duplicate_of"], detections["id"]).to_numpy(), return_inverse=True
    )
    first, second = vessel_indices[np.hstack(pairs)]
    graph = coo_array((np.ones(len(first)), (first, second)), shape=(len(vessel_ids),) * 2)
    _, labels = connected_components(graph, directed=False)
    _, first_members, member_counts = np.unique(labels, return_index=True, return_counts=True)
    encounter_ids = np.where(member_counts > 1, "e" + vessel_ids[first_members], np.array(None))
    return schema.replace_columns(detections, encounter_id=encounter_ids[labels[vessel_indices]])


def get_vessel_encounter_ids(rows: pa.Table) -> pa.ChunkedArray:
    """Return the `encounter_id` of `rows` without fixed objects: an encounter needs two vessels that are not fixed."""
    no_id = pa.scalar(None, pa.string())
    encounter_ids = pc.if_else(rows["persistent"].fill_null(False), no_id, rows["encounter_id"])
    vessel_ids = pc.coalesce(rows["duplicate_of"], rows["id"]).filter(encounter_ids.is_valid())
    encounter_by_vessel = dict(zip(vessel_ids.to_pylist(), encounter_ids.drop_null().to_pylist(), strict=True))
    shared_ids = [name for name, vessel_count in Counter(encounter_by_vessel.values()).items() if vessel_count > 1]
    return pc.if_else(pc.is_in(encounter_ids, pa.array(shared_ids, pa.string())), encounter_ids, no_id)
