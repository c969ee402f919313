"""Reads every layer of a vector file, in WGS 84."""

import io
import posixpath
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from infra.errors import InputError
from infra.io import storage
from infra.io.storage import File

_OGR_SUFFIXES = (".geojson", ".json", ".gpkg", ".kml", ".shp", ".fgb")
SUFFIXES = (*_OGR_SUFFIXES, ".kmz", ".zip", ".parquet")
_SHAPEFILE_SUFFIXES = (".shp", ".shx", ".dbf", ".prj", ".cpg")
_MAX_EDGE_M = 10_000  # an edge that is straight in a projection is curved in degrees


def _read_content(url: str) -> bytes:
    """Return the bytes of `url`, so that GDAL reads disk, S3 and zip members alike. A shapefile is zipped."""
    if storage.get_suffix(url) != ".shp":
        return storage.read_bytes(url)
    component_urls = {posixpath.splitext(url)[0].lower() + suffix for suffix in _SHAPEFILE_SUFFIXES}
    buffer = io.BytesIO()
    archive_url, in_zip, _ = url.partition(storage.ZIP_SEPARATOR)
    siblings = storage.list_zip_members(File(archive_url)) if in_zip else storage.list_sibling_files(url)
    with zipfile.ZipFile(buffer, "w") as archive:
        for file in (file for file in siblings if file.url.lower() in component_urls):
            archive.writestr(file.name, storage.read_bytes(file.url))
    return buffer.getvalue()


def _iter_layers(url: str) -> Iterator[tuple[str, Any]]:
    import geopandas
    import pyogrio

    if storage.get_suffix(url) == ".parquet":
        yield storage.get_stem(url), geopandas.read_parquet(io.BytesIO(storage.read_bytes(url)))
        return
    files = storage.list_zip_members(File(url)) if storage.get_suffix(url) in (".zip", ".kmz") else [File(url)]
    for member in (file.url for file in files if storage.get_suffix(file.url) in _OGR_SUFFIXES):
        content = _read_content(member)
        if storage.get_suffix(member) in (".geojson", ".json"):  # one layer, and listing it would parse it twice
            yield storage.get_stem(member), geopandas.read_file(io.BytesIO(content))
            continue
        for index, (name, geometry_type) in enumerate(pyogrio.list_layers(content)):
            if geometry_type:  # skips tables without geometry, such as styles
                yield name, geopandas.read_file(io.BytesIO(content), layer=index)


def _to_wgs84(url: str, features: Any) -> Any:
    if features.crs is None or not (features.crs.is_geographic or features.crs.is_projected):
        raise InputError(f"{url} does not state its coordinate system. Save it with one.")
    if features.crs.is_projected and (features.length > _MAX_EDGE_M).any():
        features = features.set_geometry(features.segmentize(_MAX_EDGE_M))
    features = features.to_crs(4326)
    if not (abs(features.total_bounds) <= (360, 90, 360, 90)).all():
        raise InputError(f"{url} has coordinates that are not longitude, latitude. Check their order and system.")
    return features


def read_layers(url: str) -> list[tuple[str, Any]]:
    """Return the name and a GeoDataFrame of each non-empty layer in `url`, without features that lack geometry."""
    import pyogrio.errors
    import shapely.errors

    parse_errors = (pyogrio.errors.DataSourceError, pyogrio.errors.DataLayerError, shapely.errors.GEOSException)
    try:
        with warnings.catch_warnings(action="ignore"):
            layers = [(name, rows[rows.geometry.notna() & ~rows.is_empty]) for name, rows in _iter_layers(url)]
    except InputError:
        raise
    except (*parse_errors, zipfile.BadZipFile, ValueError, AttributeError):
        raise InputError(f"{url} is not a readable vector file. Save it again as GeoJSON or GeoPackage.") from None
    return [(name, _to_wgs84(url, features)) for name, features in layers if len(features)]
