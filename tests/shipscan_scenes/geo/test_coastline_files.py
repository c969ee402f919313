import shapely

from shipscan_scenes.geo.coastline_files import build_ring_index, parse_rings


def test_ring_index_includes_exterior_and_interior_rings():
    lagoon = shapely.box(2, 3, 4, 5)
    atoll = shapely.Polygon(shapely.box(0, 1, 8, 9).exterior, [lagoon.exterior])
    island = shapely.Polygon([(-20, -10), (-15, -10), (-15, -5)])
    index = build_ring_index(*parse_rings(shapely.MultiPolygon([atoll, island]).wkb))
    assert index.starts.tolist() == [0, 5, 10, 14]
    assert index.points[10:].tolist() == [[-20, -10], [-15, -10], [-15, -5], [-20, -10]]
    assert index.bounds.T.tolist() == [[0, 1, 8, 9], [2, 3, 4, 5], [-20, -10, -15, -5]]
