import time
import zipfile

import geopandas
import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

import shipscan
from shipscan_scenes.geo import areas
from tests.helpers.fixtures import write_radar_scene

WEST, EAST = shapely.box(2, 55, 3, 56), shapely.box(4, 55, 5, 56)


def make_frame(*shapes):
    return geopandas.GeoDataFrame(geometry=list(shapes), crs=4326)


def write_geojson(directory, shape):
    (directory / "area.geojson").write_text(shapely.to_geojson(shape))
    return directory / "area.geojson"


def check_containment(area, *positions, margin=0):
    return areas.contains(area, np.array(positions, float), margin).tolist()


def write_geopackage(directory):
    make_frame(WEST).to_file(directory / "a.gpkg", layer="west")
    make_frame(EAST).to_crs(32631).to_file(directory / "a.gpkg", layer="east")
    return directory / "a.gpkg"


def write_kml(directory):
    rings = (" ".join(f"{x},{y},0" for x, y in shape.exterior.coords) for shape in (WEST, EAST))
    kml_folders = "".join(
        f"<Folder><name>Area</name><Placemark><Polygon><outerBoundaryIs><LinearRing><coordinates>{ring}"
        "</coordinates></LinearRing></outerBoundaryIs></Polygon></Placemark></Folder>"
        for ring in rings
    )
    (directory / "a.kml").write_text(
        f'<kml xmlns="http://www.opengis.net/kml/2.2"><Document>{kml_folders}</Document></kml>'
    )
    return directory / "a.kml"


def write_kmz(directory):
    with zipfile.ZipFile(directory / "a.kmz", "w") as archive:
        archive.write(write_kml(directory), "doc.kml")
    return directory / "a.kmz"


def write_zipped_shapefiles(directory):
    make_frame(WEST).to_file(directory / "west.shp")
    make_frame(EAST, None).to_file(directory / "east.shp")
    with zipfile.ZipFile(directory / "a.zip", "w") as archive:
        for path in directory.glob("??st.*"):
            archive.write(path, f"export/{path.name}")
    return directory / "a.zip"


@pytest.mark.parametrize("write_file", [write_geopackage, write_kml, write_kmz, write_zipped_shapefiles])
def test_read_aoi_merges_all_layers(tmp_path, write_file):
    assert check_containment(areas.read_aoi(write_file(tmp_path)), (2.5, 55.5), (3.5, 55.5), (4.5, 55.5)) == [
        True,
        False,
        True,
    ]


@given(st.integers(100, 179), st.integers(181, 260), st.booleans())
def test_aoi_across_antimeridian_spans_shorter_arc(tmp_path_factory, west, east, is_wrapped):
    shape = shapely.box(west, -20, east - 360 * is_wrapped, -10)
    area = areas.read_aoi(write_geojson(tmp_path_factory.mktemp("area"), shape))
    assert area.area == pytest.approx(10 * (east - west))
    assert area.bounds == (-180, -20, 180, -10)
    assert check_containment(area, (179.5, -15), (-179.5, -15), (180.5, -15), (0, -15)) == [True, True, True, False]


def test_global_and_polar_aois_are_preserved(tmp_path):
    assert areas.read_aoi(write_geojson(tmp_path, shapely.box(-180, -60, 180, 60))).area == 360 * 120
    geopandas.GeoSeries([shapely.box(-1e6, -1.1e6, 1e6, 1e6)], crs=3413).to_file(tmp_path / "arctic.gpkg")
    cap = areas.read_aoi(tmp_path / "arctic.gpkg")
    assert check_containment(cap, (0, 89), (179, 85), (-179, 85), (0, 60)) == [True, True, True, False]


def test_exclusion_line_across_antimeridian_covers_only_its_buffer(tmp_path):
    zones = areas.read_exclusions(write_geojson(tmp_path, shapely.LineString([(179, 5), (-179, 5)])))
    assert check_containment(zones, (179.5, 5), (-179.5, 5.0005), (0, 5)) == [True, True, False]


def test_missing_overlap_message_includes_both_extents():
    outline = shapely.get_coordinates(EAST)
    message = areas.describe_missing_overlap(WEST, [None, outline])
    assert "longitude 2.000 to 3.000, latitude 55.000 to 56.000" in message
    assert "4.000 to 5.000" in message
    assert areas.describe_missing_overlap(WEST, [outline, outline - (1.5, 0)]) is None


def test_contains_applies_margin_to_large_polygon_within_time_limit():
    angles = np.linspace(0, 2 * np.pi, 200_000, endpoint=False)
    radii = 1 + np.random.default_rng(0).uniform(-2e-4, 2e-4, len(angles))
    island = shapely.Polygon(np.column_stack([np.cos(angles), np.sin(angles)]) * radii[:, None])
    start_time = time.process_time()
    assert check_containment(island, (0, 0), (1.001, 0), (1.004, 0), (0, -1.001), margin=0.002) == [
        True,
        True,
        False,
        True,
    ]
    assert time.process_time() - start_time < 2


def test_scan_warns_when_aoi_intersects_no_scene(tmp_path, caplog):
    shipscan.scan(write_radar_scene(tmp_path / "a.tif"), model="sar", aoi=write_geojson(tmp_path, WEST))
    assert "touches no scene (longitude 14." in caplog.text


@pytest.mark.parametrize(
    ("rows", "expected_warning"),
    [("", "holds no position"), ("34.87,14.14\n", "touches no scene (longitude 14."), ("14.14,34.87\n", None)],
)
def test_scan_warns_when_exclusions_have_no_effect(tmp_path, cli, rows, expected_warning):
    (tmp_path / "rigs.csv").write_text(f"lon,lat\n{rows}")
    options = "--model", "sar", "--exclude", tmp_path / "rigs.csv", "--out", tmp_path / "out"
    status, output = cli("scan", write_radar_scene(tmp_path / "a.tif"), *options)
    assert status == 0
    assert ("nothing is excluded" in output) == bool(expected_warning)
    assert not expected_warning or expected_warning in output


def test_exclusions_are_compared_with_the_aoi_if_there_is_one():
    assert "no part of the area of interest (longitude 2.000" in areas.describe_unused_exclusions(EAST, WEST, [])
    assert areas.describe_unused_exclusions(WEST.centroid, WEST, []) is None
