"""SNAP's BEAM-DIMAP format: a header NAME.dim, and one file for each band under NAME.data."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np

from infra.errors import InputError
from infra.io import storage
from infra.io.storage import File
from infra.io.xml_documents import Element, find_text, read_xml
from shipscan_scenes.discovery import naming
from shipscan_scenes.geo.georef import GcpGeoref
from shipscan_scenes.io.layers import Raster, stack_band_files
from shipscan_scenes.io.rasters import open_raster
from shipscan_scenes.scene import ReadOptions, Scene, Source
from shipscan_scenes.sensors.base import Claim, Sensor
from shipscan_scenes.sensors.inference.acquisition_time import apply_time_range
from shipscan_scenes.sensors.inference.raster import infer_scene

_MONTHS = ("JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC")
_MAX_TIE_POINTS_PER_SIDE = 21  # sufficient for a spline


def _parse_dimap_time(timestamp: str) -> datetime:
    """Parse a time such as `14-JUN-2023 05:30:00.123456`. `strptime` would depend on the locale's month names."""
    day, month_name, year, time_of_day = re.split(r"[- ]", timestamp)
    month = _MONTHS.index(month_name.upper()) + 1
    return datetime.fromisoformat(f"{year}-{month:02}-{day:0>2}T{time_of_day}").replace(tzinfo=UTC)


def _select_tie_point_indices(count: int) -> np.ndarray:
    return np.unique(np.linspace(0, count - 1, _MAX_TIE_POINTS_PER_SIDE).round().astype(int))


def _read_tie_points(source: Source, header: Element) -> GcpGeoref | None:
    """Read the tie-point grid, which is the only georeferencing of a product without terrain correction."""
    longitude_url = source.find_url(r"tie_point_grids/longitude\.img$")
    latitude_url = source.find_url(r"tie_point_grids/latitude\.img$")
    grids = [
        info for info in header.iter("Tie_Point_Grid_Info") if find_text(info, "TIE_POINT_GRID_NAME") == "latitude"
    ]
    if not (grids and longitude_url and latitude_url):
        return None
    with open_raster(longitude_url) as dataset:
        longitudes = dataset.read(1)
    with open_raster(latitude_url) as dataset:
        latitudes = dataset.read(1)
    offset_x, offset_y = (float(find_text(grids[0], tag)) for tag in ("OFFSET_X", "OFFSET_Y"))
    step_x, step_y = (float(find_text(grids[0], tag)) for tag in ("STEP_X", "STEP_Y"))
    points = [
        (offset_x + column * step_x, offset_y + row * step_y, longitudes[row, column], latitudes[row, column])
        for row in _select_tie_point_indices(longitudes.shape[0])
        for column in _select_tie_point_indices(longitudes.shape[1])
    ]
    return GcpGeoref(tuple(map(tuple, np.array(points).tolist())))


def _is_supported_band(name: str) -> bool:
    is_sentinel2_band = re.fullmatch(r"B\d+", name) and naming.parse_optical_band(name)
    return bool(is_sentinel2_band or naming.parse_polarisation(name) or naming.parse_colour(name))


def _apply_header(raster: Raster, source: Source, is_radar: bool) -> Raster:
    """Add the georeferencing, time, band units and product name from the .dim file at `source.url`."""
    header = read_xml(source.url)
    scene = replace(raster.scene, georef=raster.scene.georef or _read_tie_points(source, header))
    start = find_text(header, "PRODUCT_SCENE_RASTER_START_TIME")
    end = find_text(header, "PRODUCT_SCENE_RASTER_STOP_TIME") or start
    if start and is_radar:  # for Sentinel-2, these are the datatake's times and not the tile's
        scene = apply_time_range(scene, _parse_dimap_time(start), _parse_dimap_time(end), "time from the .dim file")
    units = {
        find_text(info, "BAND_NAME"): find_text(info, "PHYSICAL_UNIT") for info in header.iter("Spectral_Band_Info")
    }
    layers = [layer._replace(unit=units.get(layer.label, "")) for layer in raster.layers]
    return Raster(scene, layers, find_text(header, "DATASET_NAME"))


class DimapSensor(Sensor):
    name = "dimap"

    def claim_files(self, files: Sequence[File]) -> Iterator[Claim]:
        headers = {file.url.removesuffix(".dim"): file for file in files if file.url.endswith(".dim")}
        data_files_by_root: dict[str, list[File]] = {}
        for file in files:
            if ".data/" in file.url:
                data_files_by_root.setdefault(file.url.rpartition(".data/")[0], []).append(file)
        for root, data_files in data_files_by_root.items():
            if any(file.url == f"{root}.data/{storage.get_stem(file.url)}.img" for file in data_files):
                yield Claim(storage.get_name(root), [headers[root], *data_files] if root in headers else data_files)

    def read_scene(self, source: Source, options: ReadOptions) -> Scene:
        band_files = [file for file in source.files if re.search(r"\.data/[^/]+\.img$", file.url)]
        band_urls = {storage.get_stem(file.url): file.url for file in band_files}
        supported_urls = {name: url for name, url in band_urls.items() if _is_supported_band(name)}
        # A single band with an unknown name is read, unless it is one component (i_ or q_) of a complex band.
        if not supported_urls and (len(band_urls) > 1 or re.match("[iq]_", min(band_urls))):
            raise InputError(
                f"{source.url} has no backscatter or colour band (it has: {', '.join(band_urls)}). "
                "In SNAP, convert the virtual bands to real bands, and save the product again."
            )
        raster = stack_band_files(source, supported_urls or band_urls, options)
        if source.url.endswith(".dim"):
            raster = _apply_header(raster, source, is_radar=any(map(naming.parse_polarisation, supported_urls)))
        return infer_scene(raster, source.id, options)
