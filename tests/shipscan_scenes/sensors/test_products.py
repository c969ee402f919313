"""Planet and Sentinel products in their providers' layouts."""

import shutil
import zipfile

import numpy as np
import pytest
import rasterio

import shipscan
from infra.errors import InputError
from infra.io.xml_documents import find_text, read_xml
from shipscan.synthetic.scenes import make_transform, write_geotiff
from shipscan_scenes import preprocessing
from shipscan_scenes.geo import coastline
from shipscan_scenes.geo.geodesy import METRES_PER_DEGREE
from shipscan_scenes.io.reader import SceneReader
from shipscan_vessels.schema import compute_location_columns
from tests.helpers.catalogues import write_json
from tests.helpers.fixtures import has_one_detection_per_ship, make_optical_pixels
from tests.helpers.raster_exports import BAND_CODES, open_single_scene

SHIPS = [(120, 120, 24, 5, 0.6)]
PIXELS = make_optical_pixels(ships=SHIPS)
EIGHT_BAND_PIXELS = np.dstack([np.full_like(PIXELS, 9), PIXELS])[..., [0, 4, 1, 5, 2, 6, 3, 7]]
PLANET_ID = "20240517_091200_12_24a7"
EXPECTED_WATER_RGB = pytest.approx(np.sqrt(np.array([220, 380, 420]) / 5000) * 255, abs=1.5)


def measure_water_rgb(scene):
    """Return the median model input in a corner of `scene` that has only water."""
    with SceneReader(scene) as reader:
        view = preprocessing.create_view(reader, preprocessing.OPTICAL)
        return np.median(view.read(reader, (0, 0, 40, 40))[0], (0, 1))


def write_planet_xml(directory, band_count):
    coefficients = "<ps:reflectanceCoefficient>2e-05</ps:reflectanceCoefficient>" * band_count
    path = directory / f"{PLANET_ID}_3B_AnalyticMS_metadata.xml"
    path.write_text(f'<ps:a xmlns:ps="urn:ps">{coefficients}</ps:a>')


def write_sentinel2_safe(directory):
    product = directory / "S2B_MSIL2A_20240517T091200_N0510_R050_T33SVU_20240517T120000.SAFE"
    image_directory = product / "GRANULE/g/IMG_DATA"
    for index, code in enumerate(BAND_CODES):
        write_geotiff(image_directory / f"R10m/T33SVU_{code}_10m.tif", PIXELS[..., index] + 1000, make_transform())
    classes = np.full((120, 120), 6, np.uint8)
    classes[:, 90:] = 9  # a cloud bank
    classes[57:63, 55:65] = 9  # the ship, misclassified as cloud
    write_geotiff(image_directory / "R20m/T33SVU_SCL_20m.tif", classes, make_transform() * rasterio.Affine.scale(2))
    offsets = "".join(f'<BOA_ADD_OFFSET band_id="{index}">-1000</BOA_ADD_OFFSET>' for index in range(13))
    (product / "MTD_MSIL2A.xml").write_text(
        f"<a><BOA_QUANTIFICATION_VALUE>10000</BOA_QUANTIFICATION_VALUE>{offsets}</a>"
    )
    (product / "GRANULE/g/MTD_TL.xml").write_text("<a><SENSING_TIME>2024-05-17T09:18:30Z</SENSING_TIME></a>")
    return product


def copy_safe_metadata(data_directory, pattern, output_directory):
    product = next((data_directory / "sentinel-safe").glob(pattern))
    return shutil.copytree(product, output_directory / product.name)


@pytest.mark.parametrize(("suffix", "pixels"), [("", PIXELS * 5), ("_SR", PIXELS), ("_SR_8b", EIGHT_BAND_PIXELS)])
def test_planet_product_types_give_the_same_model_input(tmp_path, suffix, pixels):
    write_geotiff(tmp_path / f"{PLANET_ID}_3B_AnalyticMS{suffix}.tif", pixels, make_transform(), photometric="RGB")
    write_geotiff(tmp_path / f"{PLANET_ID}_3B_udm2.tif", np.zeros((240, 240, 8), np.uint8), make_transform())
    write_planet_xml(tmp_path, pixels.shape[2])
    scene = open_single_scene(tmp_path)
    assert scene.id == PLANET_ID
    assert scene.acquired.isoformat() == "2024-05-17T09:12:00+00:00"
    assert scene.cloud_masks[0].band == 6
    assert measure_water_rgb(scene) == EXPECTED_WATER_RGB


def test_planet_radiance_without_metadata_is_rejected(tmp_path):
    path = write_geotiff(tmp_path / f"{PLANET_ID}_3B_AnalyticMS.tif", PIXELS, make_transform())
    with pytest.raises(InputError, match="reflectanceCoefficient"):
        open_single_scene(path)


@pytest.mark.parametrize("offset", [0, 1000])
def test_sentinel2_band_files_with_or_without_the_offset(tmp_path, offset):
    for index, code in enumerate(BAND_CODES):
        path = tmp_path / f"port/T33SVU_20240517T091200_{code}.tif"
        write_geotiff(path, PIXELS[..., index] + offset, make_transform())
    scene = open_single_scene(tmp_path)
    assert scene.id == "port"
    assert measure_water_rgb(scene) == EXPECTED_WATER_RGB


def test_zipped_safe_is_scanned_with_the_default_model(tmp_path):
    product = write_sentinel2_safe(tmp_path)
    with zipfile.ZipFile(tmp_path / "product.zip", "w") as archive:
        for path in product.rglob("*.*"):
            archive.write(path, path.relative_to(tmp_path))
    detections = shipscan.scan(tmp_path / "product.zip", verify=True)
    assert has_one_detection_per_ship(detections, SHIPS)
    assert detections["verifier_score"].notna().all()
    [row] = detections.attrs["scenes"]
    assert row["scene"] == product.stem
    assert row["acquired"] == "2024-05-17T09:18:30+00:00"
    assert row["min_detectable_length_m"] == 30
    assert row["cloud_km2"] == pytest.approx(1.44, abs=0.2)


def test_optical_scene_is_rejected_by_the_radar_model(tmp_path):
    with pytest.raises(InputError, match="optical imagery and the model is for radar"):
        shipscan.scan(write_sentinel2_safe(tmp_path), model="sar")


def test_errors_name_the_missing_bands_and_scale(tmp_path):
    path = write_geotiff(tmp_path / "bright.tif", PIXELS * 60, make_transform())
    bands = ("blue", "green", "red")
    with pytest.raises(InputError, match="no red or green or blue band"):
        measure_water_rgb(open_single_scene(path))
    with pytest.raises(InputError, match="--scale"):
        measure_water_rgb(open_single_scene(path, bands=bands))
    assert measure_water_rgb(open_single_scene(path, bands=bands, scale=1e-4 / 60)) == EXPECTED_WATER_RGB


@pytest.mark.parametrize("location", ["", "catalog.json", "one/item.json"])
def test_static_stac_catalogue_is_read_from_any_entry_point(tmp_path, location):
    assets = {}
    for index, colour in enumerate(("blue", "green", "red")):
        write_geotiff(tmp_path / f"one/{index}.tif", PIXELS[..., index] + 1000, make_transform())
        assets[colour] = {"href": f"./{index}.tif", "raster:bands": [{"scale": 1e-4, "offset": -0.1}]}
    properties = {"datetime": "2024-05-17T09:18:30Z"}
    item = {"type": "Feature", "stac_version": "1.0.0", "id": "one", "properties": properties, "assets": assets}
    write_json(tmp_path / "one/item.json", item)
    links = [{"rel": "item", "href": "./one/item.json"}, {"rel": "child", "href": "./catalog.json"}]
    write_json(tmp_path / "catalog.json", {"type": "Catalog", "stac_version": "1.0.0", "links": links})
    scene = open_single_scene(tmp_path / location)
    assert scene.id == "one"
    assert scene.acquired.minute == 18
    assert measure_water_rgb(scene) == EXPECTED_WATER_RGB


def write_jpeg2000(path, plane, crs, transform):
    path.parent.mkdir(parents=True, exist_ok=True)
    height, width = plane.shape
    profile = {"crs": crs, "transform": transform, "dtype": "uint16", "reversible": True, "quality": 100}
    with rasterio.open(path, "w", "JP2OpenJPEG", width, height, 1, **profile) as dataset:
        dataset.write(plane, 1)


@pytest.mark.parametrize(
    ("pattern", "offset", "expected_time"),
    [("*T51MUP*", 1000, "02:19:22"), ("*T07HFE*", 0, "19:33:32"), ("*T33XWJ*", 1000, "15:08:07")],
)
def test_real_sentinel2_metadata_with_generated_pixels(data, tmp_path, pattern, offset, expected_time):
    product = copy_safe_metadata(data, pattern, tmp_path)
    tile_metadata = read_xml(str(next(product.rglob("MTD_TL.xml"))))
    crs = find_text(tile_metadata, "HORIZONTAL_CS_CODE")
    left, top = (float(find_text(tile_metadata, tag)) for tag in ("ULX", "ULY"))
    transform = rasterio.Affine(10, 0, left, 0, -10, top)
    for element in read_xml(str(next(product.glob("MTD_MSI*.xml")))).iter("IMAGE_FILE"):
        for index, code in enumerate(BAND_CODES):
            if element.text.endswith((code, f"{code}_10m")):
                write_jpeg2000(product / f"{element.text}.jp2", PIXELS[..., index] + offset, crs, transform)
    assert measure_water_rgb(open_single_scene(product)) == EXPECTED_WATER_RGB
    detections = shipscan.scan(product, land_mask=False)
    centre = detections.to_crs(crs).centroid[0]
    assert f"{detections['acquired'][0]:%T}" == expected_time
    assert (centre.x, centre.y) == pytest.approx(transform * (120, 120), abs=15)


@pytest.mark.parametrize("pattern", ["S1A*", "S1B*"])
def test_sentinel1_positions_match_the_geolocation_grid(data, tmp_path, pattern):
    product = copy_safe_metadata(data, pattern, tmp_path)
    annotation_path = next(product.glob("annotation/*.xml"))
    annotation = read_xml(str(annotation_path))
    (product / "measurement").mkdir(exist_ok=True)
    image_path = product / f"measurement/{annotation_path.stem}.tiff"
    width, height = (int(find_text(annotation, tag)) for tag in ("numberOfSamples", "numberOfLines"))
    rasterio.open(image_path, "w", "GTiff", width, height, 1, dtype="uint16", tiled=True, sparse_ok=True).close()
    grid = np.array(
        [
            [float(find_text(point, tag)) for tag in ("pixel", "line", "longitude", "latitude")]
            for point in annotation.iter("geolocationGridPoint")
        ]
    )
    pixel_centres, expected_positions = grid[:, :2] + 0.5, grid[:, 2:]
    quads = pixel_centres[:, None] + [[-2, -1], [2, -1], [2, 1], [-2, 1]]
    columns = compute_location_columns(open_single_scene(product), quads)
    expected_lon, expected_lat = expected_positions.T
    east_error_deg = (columns["lon"] - expected_lon) * np.cos(np.radians(expected_lat))
    north_error_deg = columns["lat"] - expected_lat
    assert np.hypot(east_error_deg, north_error_deg).max() * METRES_PER_DEGREE < 20
    assert (coastline.compute_inland_distance(expected_positions) > 0).any()  # the terrain grid is exercised too


@pytest.mark.parametrize(
    ("directory_name", "options", "expected_count"), [("raster-formats", {"model": "sar"}, 11), ("planet", {}, 4)]
)
def test_every_sample_is_scanned_or_rejected_with_an_input_error(data, directory_name, options, expected_count):
    scenes = shipscan.scan(data / directory_name, **options).attrs["scenes"]
    assert len(scenes) == expected_count
    assert [scene["reason"] for scene in scenes if "Error:" in (scene["reason"] or "")] == []
