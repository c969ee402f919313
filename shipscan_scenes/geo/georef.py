"""Conversion between pixel and geographic coordinates. (0, 0) is the top-left corner of the top-left pixel."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import pyproj
import rasterio.transform
from rasterio.control import GroundControlPoint

from infra.errors import InputError
from shipscan_scenes.geo.geodesy import wrap_longitude

GEOD: Any = pyproj.Geod(ellps="WGS84")


@lru_cache(maxsize=64)
def to_wgs84(crs: str) -> pyproj.Transformer:
    return pyproj.Transformer.from_crs(crs, "EPSG:4326", always_xy=True)


class Georef(ABC):
    @abstractmethod
    def _transform_to_lonlat(self, x: np.ndarray, y: np.ndarray) -> Any: ...

    @abstractmethod
    def _transform_to_pixels(self, lon: np.ndarray, lat: np.ndarray) -> Any: ...

    def to_lonlat(self, pixels: np.ndarray) -> np.ndarray:
        """Convert (..., 2) `pixels` to WGS 84 longitude and latitude. Positions off the globe are not finite."""
        if not pixels.size:
            return np.zeros(pixels.shape)
        lon, lat = self._transform_to_lonlat(*pixels.reshape(-1, 2).astype(float).T)
        return np.column_stack([wrap_longitude(np.asarray(lon)), lat]).reshape(pixels.shape)

    def to_pixels(self, lonlat: np.ndarray) -> np.ndarray:
        """Convert (..., 2) WGS 84 `lonlat` to pixel coordinates."""
        if not lonlat.size:
            return np.zeros(lonlat.shape)
        return np.column_stack(self._transform_to_pixels(*lonlat.reshape(-1, 2).astype(float).T)).reshape(lonlat.shape)

    def measure_pixel_size(self, x: float, y: float) -> tuple[float, float]:
        """Return the width and height, in metres on the ground, of the pixel at (`x`, `y`)."""
        origin, *steps = self.to_lonlat(np.array([[x, y], [x + 1, y], [x, y + 1]]))
        pixel_width, pixel_height = (GEOD.inv(*origin, *step)[2] for step in steps)
        return pixel_width, pixel_height


@dataclass(frozen=True)
class AffineGeoref(Georef):
    """An affine `transform` from pixels to the coordinates of `crs`."""

    transform: rasterio.Affine
    crs: str

    def _transform_to_lonlat(self, x: np.ndarray, y: np.ndarray) -> Any:
        a, b, c, d, e, f = self.transform[:6]
        return to_wgs84(self.crs).transform(a * x + b * y + c, d * x + e * y + f)

    def _transform_to_pixels(self, lon: np.ndarray, lat: np.ndarray) -> Any:
        east, north = to_wgs84(self.crs).transform(lon, lat, direction="INVERSE")
        if _is_geographic(self.crs):  # the grid's longitudes may exceed 180°
            east = self.transform.c + (east - self.transform.c + 90) % 360 - 90
        a, b, c, d, e, f = (~self.transform)[:6]
        with np.errstate(invalid="ignore"):
            return a * east + b * north + c, d * east + e * north + f


@lru_cache(maxsize=64)
def _is_geographic(crs: str) -> bool:
    return pyproj.CRS(crs).is_geographic


@dataclass(frozen=True)
class GcpGeoref(Georef):
    """A thin-plate spline through (x, y, lon, lat) `points`. An affine fit errs by kilometres on a radar swath."""

    points: tuple[tuple[float, float, float, float], ...]

    def __reduce__(self) -> Any:
        return GcpGeoref, (self.points,)

    @cached_property
    def _projection(self) -> Any:
        """A local stereographic projection, which keeps the spline continuous across the antimeridian."""
        _, _, lon, lat = self.points[len(self.points) // 2]
        return pyproj.Proj(proj="stere", lon_0=lon, lat_0=lat, ellps="WGS84")

    @cached_property
    def _spline(self) -> Any:
        points = [GroundControlPoint(y, x, *self._projection(lon, lat)) for x, y, lon, lat in self.points]
        return rasterio.transform.GCPTransformer(points, tps=True)

    def _transform_to_lonlat(self, x: np.ndarray, y: np.ndarray) -> Any:
        return self._projection(*self._spline.xy(y, x, offset="ul"), inverse=True)

    def _transform_to_pixels(self, lon: np.ndarray, lat: np.ndarray) -> Any:
        return self._spline.rowcol(*self._projection(lon, lat), op=np.positive)[::-1]


@dataclass(frozen=True)
class RpcGeoref(Georef):
    """Rational polynomial coefficients, solved at height zero: ships are at sea level."""

    rpcs: Any

    def _transform_to_lonlat(self, x: np.ndarray, y: np.ndarray) -> Any:
        with rasterio.transform.RPCTransformer(self.rpcs, RPC_PIXEL_ERROR_THRESHOLD=0.001) as solver:
            return solver.xy(y, x, offset="ul")

    def _transform_to_pixels(self, lon: np.ndarray, lat: np.ndarray) -> Any:
        with rasterio.transform.RPCTransformer(self.rpcs) as solver:
            return solver.rowcol(lon, lat, op=np.positive)[::-1]


def build_affine_georef(transform: rasterio.Affine, crs: str, origin: str) -> AffineGeoref:
    """Return the georeference for `transform` in `crs`. `origin` names the option or file that declared `crs`."""
    try:
        return AffineGeoref(transform, pyproj.CRS(crs).to_wkt())
    except pyproj.exceptions.CRSError:
        raise InputError(f"{origin}: {crs[:60]!r} is not a CRS. Give --crs, such as EPSG:32631.") from None


def is_in_degrees(transform: rasterio.Affine) -> bool:
    """Return whether `transform` is in degrees: in metres its pixels would be under 1 cm, which no satellite has."""
    return abs(transform.determinant) < 0.01**2 and abs(transform.c) <= 360 and abs(transform.f) <= 90


def read_georef(dataset: Any) -> Georef | None:
    """Return the georeference of `dataset`, or None. rasterio's default identity transform does not count as one."""
    crs = dataset.crs
    if crs and (crs.is_geographic or crs.is_projected) and not dataset.transform.is_identity:
        return AffineGeoref(dataset.transform, crs.to_wkt())
    points, points_crs = dataset.gcps
    if len(points) >= 3 and (points_crs or crs):
        transformer = to_wgs84((points_crs or crs).to_wkt())
        return GcpGeoref(tuple((point.col, point.row, *transformer.transform(point.x, point.y)) for point in points))
    return RpcGeoref(dataset.rpcs) if dataset.rpcs else None
