"""Sentinel-1 GRD products: a SAFE directory, or a zip archive of one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from infra.errors import InputError
from infra.io import storage
from infra.io.storage import File
from infra.io.xml_documents import Element, find_text, find_texts, read_xml
from infra.times import parse_time
from shipscan_scenes.discovery.naming import POLARISATIONS
from shipscan_scenes.geo.georef import GEOD, GcpGeoref
from shipscan_scenes.io import remote
from shipscan_scenes.io.layers import read_raster
from shipscan_scenes.radiometry.calibration import Calibration
from shipscan_scenes.scene import Band, RadarGeometry, ReadOptions, Scene, Source
from shipscan_scenes.sensors.base import Claim, Sensor
from shipscan_scenes.sensors.grouping import claim_safe_products

_NOMINAL_GAIN = 600.0  # a GRD's sigmaNought table runs from about 660 at near range to 560 at far range
_SPEED_OF_LIGHT_M_S = 299_792_458
_MAX_GEOID_HEIGHT_M = 110  # sea level is never higher than this above the ellipsoid
_HEADING_BASELINE_ROWS = 100


def _read_grid_values(annotation: Element, *tags: str) -> list[np.ndarray]:
    """Return one array for each of `tags`, with its value at every point of the geolocation grid."""
    points = list(annotation.iter("geolocationGridPoint"))
    return [np.array([float(find_text(point, tag)) for point in points]) for tag in tags]


def _make_control_points(x: np.ndarray, y: np.ndarray, lon: np.ndarray, lat: np.ndarray) -> GcpGeoref:
    """Locate the centres of the pixels with indices `x` and `y` at `lon` and `lat`."""
    return GcpGeoref(tuple(map(tuple, np.column_stack([x + 0.5, y + 0.5, lon, lat]).tolist())))


def _read_terrain_grid(annotation: Element) -> GcpGeoref:
    """Return the geolocation grid as published, with its points on the terrain."""
    return _make_control_points(*_read_grid_values(annotation, "pixel", "line", "longitude", "latitude"))


def _compute_sea_level_grid(annotation: Element) -> GcpGeoref:
    """Return the geolocation grid with each point moved to the sea-level position that has the same range.

    A summit has the range of sea that is nearer to the radar, so a spline through the published points would
    displace ships off a steep coast by up to several kilometres.
    """
    x, y, lon, lat = _read_grid_values(annotation, "pixel", "line", "longitude", "latitude")
    height_m, incidence_deg = _read_grid_values(annotation, "height", "incidenceAngle")
    is_low = height_m < _MAX_GEOID_HEIGHT_M
    sea_level_m = np.median(height_m[is_low]) if is_low.any() else 0
    elevation_m = np.where(is_low, 0, height_m - sea_level_m)
    # Points are listed line by line, from near range to far range.
    is_near_edge = x == x.min()
    neighbour_index = np.arange(len(x)) + np.where(is_near_edge, 1, -1)
    neighbour_bearing_deg = GEOD.inv(lon, lat, lon[neighbour_index], lat[neighbour_index])[0]
    radar_bearing_deg = neighbour_bearing_deg + np.where(is_near_edge, 180, 0)
    sea_lon, sea_lat, _ = GEOD.fwd(lon, lat, radar_bearing_deg, elevation_m / np.tan(np.radians(incidence_deg)))
    return _make_control_points(x, y, sea_lon, sea_lat)


def _compute_ghost_spacings(annotation: Element) -> tuple[tuple[float, float], ...]:
    """Return `RadarGeometry.ghost_spacings` at both edges of each sub-swath.

    The spacing is wavelength x slant range x pulse repetition frequency / (2 x satellite speed).
    """
    prf_by_swath = {
        find_text(info, "swath"): float(find_text(info, "prf")) for info in annotation.iter("downlinkInformation")
    }
    if not prf_by_swath:
        return ()
    velocity = next(annotation.iter("velocity"))
    speed_m_s = np.linalg.norm([float(find_text(velocity, axis)) for axis in "xyz"])
    wavelength_m = _SPEED_OF_LIGHT_M_S / float(find_text(annotation, "radarFrequency"))
    x, y, round_trip_s = _read_grid_values(annotation, "pixel", "line", "slantRangeTime")
    swath_edges = [
        (np.median(np.array(find_texts(swath, tag), float)), prf_by_swath[find_text(swath, "swath")])
        for swath in annotation.iter("swathMerge")
        for tag in ("firstRangeSample", "lastRangeSample")
    ]
    if not swath_edges:  # a single swath covers the whole image
        prf = next(iter(prf_by_swath.values()))
        swath_edges = [(x.min(), prf), (x.max(), prf)]
    is_first_line = y == y[0]
    edge_columns = [column for column, _ in swath_edges]
    slant_ranges_m = np.interp(edge_columns, x[is_first_line], round_trip_s[is_first_line]) * _SPEED_OF_LIGHT_M_S / 2
    return tuple(
        (column, wavelength_m * slant_range_m * prf / speed_m_s / 2)
        for (column, prf), slant_range_m in zip(swath_edges, slant_ranges_m, strict=True)
    )


def _compute_heading(scene: Scene, grid: GcpGeoref) -> float:
    """Return the ground bearing of the azimuth direction, which differs from the platform heading by a few degrees."""
    centre = np.array([scene.width, scene.height]) / 2
    start, end = grid.to_lonlat(centre + np.array([(0, -_HEADING_BASELINE_ROWS), (0, _HEADING_BASELINE_ROWS)]))
    return GEOD.inv(*start, *end)[0]


def make_calibrated_band(source: Source, url: str, polarisation: str) -> Band:
    """Return the band at `url` with the tables for `polarisation` in `source`, or with a nominal gain without them."""
    gain_url = source.find_url(rf"/calibration-[^/]*{polarisation}[^/]*\.xml(\?|$)")
    noise_url = source.find_url(rf"/noise-[^/]*{polarisation}[^/]*\.xml(\?|$)")
    if not gain_url:
        return Band(url, scale=1 / _NOMINAL_GAIN)
    return Band(url, calibration=Calibration(gain_url, noise_url))


class AnnotationMismatchError(InputError):
    """The image was cropped or resampled, so the annotation does not describe it."""


def read_grd_scene(source: Source, image_urls: Mapping[str, str], annotation_url: str) -> Scene:
    """Read a GRD product from its image for each polarisation, its annotation, and the tables in `source`."""
    remote.request_headers(image_urls.values())
    annotation = read_xml(annotation_url)
    if not find_text(annotation, "numberOfSamples"):
        raise InputError(f"{annotation_url} is not a Sentinel-1 product annotation. Download the complete product.")
    width, height = int(find_text(annotation, "numberOfSamples")), int(find_text(annotation, "numberOfLines"))
    for image_url in image_urls.values():
        scene = read_raster(source, image_url).scene
        if (scene.width, scene.height) != (width, height):
            raise AnnotationMismatchError(
                f"{image_url} has {scene.width} x {scene.height} pixels, but its annotation describes "
                f"{width} x {height}. Scan the unmodified product."
            )
    start, _ = parse_time(find_text(annotation, "productFirstLineUtcTime"), annotation_url)
    end, _ = parse_time(find_text(annotation, "productLastLineUtcTime"), annotation_url)
    sea_level_grid = _compute_sea_level_grid(annotation)
    return replace(
        scene,
        bands={name: make_calibrated_band(source, image_url, name) for name, image_url in image_urls.items()},
        units="amplitude",
        modality="radar",
        georef=sea_level_grid,
        terrain_georef=_read_terrain_grid(annotation),
        acquired=start + (end - start) / 2,
        has_time_of_day=True,
        time_uncertainty_s=(end - start).total_seconds() / 2,
        zero_is_nodata=True,
        radar=RadarGeometry(_compute_heading(scene, sea_level_grid), _compute_ghost_spacings(annotation)),
    )


class Sentinel1Sensor(Sensor):
    name = "sentinel1"

    def claim_files(self, files: Sequence[File]) -> Iterator[Claim]:
        return claim_safe_products(files, r"manifest\.safe$", r"S1[A-D]_\w+\.SAFE")

    def read_scene(self, source: Source, options: ReadOptions) -> Scene:
        directory = storage.get_parent(source.url)
        image_urls = {
            polarisation: url
            for polarisation in POLARISATIONS
            if (url := source.find_url(rf"measurement/[^/]*{polarisation}[^/]*\.tiff?$"))
        }
        if not image_urls:
            raise InputError(f"{directory} has no image under measurement/. Download the complete product.")
        annotation_url = source.find_url(rf"annotation/[^/]*({'|'.join(POLARISATIONS)})[^/]*\.xml$")
        if not annotation_url:
            raise InputError(f"{directory} has no XML file under annotation/. Download the complete product.")
        return read_grd_scene(source, image_urls, annotation_url)
