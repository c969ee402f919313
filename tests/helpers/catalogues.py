"""Generated Sentinel products, and STAC items for them in the schema of each public catalogue."""

import contextlib
import json
import sys
from pathlib import Path

import numpy as np
import rasterio
import shapely

from shipscan.synthetic import scenes
from shipscan_scenes.geo.georef import AffineGeoref
from tests.helpers import servers
from tests.helpers.fixtures import find_free_port

BAND_CODES = {"blue": "B02", "green": "B03", "red": "B04", "nir": "B08"}
COG_MEDIA_TYPE = "image/tiff; application=geotiff; profile=cloud-optimized"
SENSING_TIME = "2024-05-17T09:18:30Z"
GRD_PRODUCT = "S1A_IW_GRDH_1SDV_20240517T051200_20240517T051224_053900_068D00"


def make_product_name(processed="20240517T120000", baseline="0510"):
    return f"S2B_MSIL2A_20240517T091200_N{baseline}_R050_T33SVU_{processed}"


def make_footprint(x0, y0, x1, y1):
    """Return a pixel box of the synthetic grid as a polygon in longitude and latitude."""
    corners = np.array([(x0, y0), (x0, y1), (x1, y1), (x1, y0)])
    return shapely.Polygon(AffineGeoref(scenes.make_transform(), scenes.CRS).to_lonlat(corners))


def write_json(path, document):
    path.write_text(json.dumps(document))
    return path


def write_aoi(path, geometry):
    return write_json(path, geometry.__geo_interface__)


def write_band(path, plane, block=1024, pixel_m=10, nodata=0):
    """Write `plane` with tiles of `block` pixels: as lossless JPEG 2000 if `path` ends in .jp2, otherwise as a COG."""
    profile = {"driver": "COG", "blocksize": block, "compress": "deflate", "level": 1, "predictor": 2, "nodata": nodata}
    profile["overview_resampling"] = "nearest" if plane.dtype == np.uint8 else "average"
    if path.suffix == ".jp2":
        profile = {
            "driver": "JP2OpenJPEG",
            "reversible": True,
            "quality": 100,
            "blockxsize": block,
            "blockysize": block,
        }
    path.parent.mkdir(parents=True, exist_ok=True)
    transform = scenes.make_transform() * rasterio.Affine.scale(pixel_m / scenes.PIXEL_M)
    size = {"width": plane.shape[1], "height": plane.shape[0], "count": 1, "dtype": plane.dtype}
    with rasterio.open(path, "w", crs=scenes.CRS, transform=transform, **size, **profile) as dataset:
        dataset.write(plane, 1)
    return path


def write_tile(directory, pixels, suffix=".tif", block=1024, cloud=np.s_[:0]):
    """Write a Sentinel-2 tile from `pixels` (blue, green, red, NIR), adding the offset of 1000.

    `cloud` is the slice of the 20 m scene classification layer that is flagged as cloud.
    """
    for index, code in enumerate(BAND_CODES.values()):
        write_band(directory / f"{code}{suffix}", pixels[..., index] + 1000, block)
    classes = np.full(np.floor_divide(pixels.shape[:2], 2), 6, np.uint8)
    classes[cloud] = 9
    write_band(directory / f"SCL{suffix}", classes, block, 20)
    (directory / "MTD_TL.xml").write_text(f"<a><SENSING_TIME>{SENSING_TIME}</SENSING_TIME></a>")
    return directory


def make_item(item_id, collection, footprint, assets, version="1.0.0", **properties):
    return {
        "type": "Feature",
        "stac_version": version,
        "id": item_id,
        "collection": collection,
        "geometry": footprint.__geo_interface__,
        "bbox": footprint.bounds,
        "properties": {"datetime": "2024-05-17T09:12:00.024Z"} | properties,
        "assets": assets,
        "links": [],
    }


def make_earth_search_item(url, footprint, product=None, sequence=0, datastrip="20240517T091530", cloud=3.5):
    product = product or make_product_name()
    scaling = {"raster:bands": [{"nodata": 0, "scale": 1e-4, "offset": -0.1}]}
    assets = {
        "scl": {"href": f"{url}/SCL.tif", "type": COG_MEDIA_TYPE},
        "granule_metadata": {"href": f"{url}/MTD_TL.xml"},
    }
    for name, code in BAND_CODES.items():
        fields = scaling | {"eo:bands": [{"name": code, "common_name": name}], "gsd": 10}
        assets[name] = fields | {"href": f"{url}/{code}.tif", "type": COG_MEDIA_TYPE}
        assets[f"{name}-jp2"] = fields | {"href": f"s3://sentinel-s2-l2a/tiles/{code}.jp2", "type": "image/jp2"}
    properties = {
        "datetime": SENSING_TIME,
        "eo:cloud_cover": cloud,
        "s2:product_uri": f"{product}.SAFE",
        "s2:datastrip_id": f"S2B_OPER_MSI_L2A_DS_2BPS_{product[-15:]}_S{datastrip}_N05.10",
        "earthsearch:boa_offset_applied": False,
    }
    return make_item(f"S2B_33SVU_20240517_{sequence}_L2A", "sentinel-2-l2a", footprint, assets, **properties)


def make_planetary_computer_item(url, footprint, product=None, cloud=3.5):
    product = product or make_product_name()
    assets = {
        "SCL": {"href": f"{url}/SCL.tif", "type": COG_MEDIA_TYPE},
        "granule-metadata": {"href": f"{url}/MTD_TL.xml"},
    }
    for name, code in BAND_CODES.items():
        assets[code] = {
            "href": f"{url}/{code}.tif",
            "type": COG_MEDIA_TYPE,
            "eo:bands": [{"name": code, "common_name": name}],
        }
    properties = {"eo:cloud_cover": cloud, "s2:product_uri": f"{product}.SAFE", "s2:processing_baseline": "05.10"}
    return make_item(product[:27] + product[33:], "sentinel-2-l2a", footprint, assets, **properties)


def make_cdse_item(url, footprint, product=None, cloud=3.5):
    assets = {"SCL_20m": {"href": f"{url}/SCL.jp2"}, "granule_metadata": {"href": f"{url}/MTD_TL.xml"}}
    for name, code in BAND_CODES.items():
        fields = {"bands": [{"name": code, "eo:common_name": name}], "raster:scale": 1e-4, "raster:offset": -0.1}
        assets[f"{code}_10m"] = fields | {"href": f"{url}/{code}.jp2", "type": "image/jp2", "gsd": 10}
        assets[f"{code}_20m"] = fields | {"href": f"{url}/absent.jp2", "type": "image/jp2", "gsd": 20}
    return make_item(
        product or make_product_name(), "sentinel-2-l2a", footprint, assets, "1.1.0", **{"eo:cloud_cover": cloud}
    )


def make_radar_item(url, footprint, item_id=GRD_PRODUCT):
    assets = {band: {"href": f"{url}/{band}.tif", "type": COG_MEDIA_TYPE} for band in ("vv", "vh")}
    return make_item(item_id, "sentinel-1-grd", footprint, assets, datetime="2024-05-17T05:12:12Z")


@contextlib.contextmanager
def serve_stac_api(file_server, items):
    """Serve `items` with rustac's STAC API behind `file_server`, whose injected faults then apply to searches too."""
    items_path = write_json(file_server.directory / "items.json", {"type": "FeatureCollection", "features": items})
    port = find_free_port()
    rustac = Path(sys.executable).with_name("rustac")
    addresses = "--addr", file_server.url, "--bind", f"127.0.0.1:{port}"
    command = rustac, "serve", items_path, "--create-collections", *addresses
    with servers.run_server(command, port):
        file_server.api_url = f"http://127.0.0.1:{port}"
        yield file_server.url
