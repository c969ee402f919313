"""Read the detections of a scan or an archive, by area and time."""

import os
from collections.abc import Iterator
from datetime import UTC, date, datetime
from typing import TYPE_CHECKING, Any

import numpy as np
import shapely

from infra.errors import InputError
from infra.io import storage
from infra.io.storage import Location
from shipscan.outputs.enrichment import add_missing_columns
from shipscan.outputs.exports import to_scene_row
from shipscan.store import files
from shipscan.store.scene_results import UNDATED
from shipscan.store.tables import ScanTables, read_tables
from shipscan_scenes.geo import areas
from shipscan_scenes.stac.period import Period, parse_period
from shipscan_vessels.exports import to_frame
from shipscan_vessels.schema import get_float_columns

if TYPE_CHECKING:
    from geopandas import GeoDataFrame
    from shapely import Geometry


def parse_optional_period(start: str | date | None, end: str | date | None) -> Period | None:
    """Return the period from `start` to `end`, both included and both optional. None stands for all scenes."""
    if start is None and end is None:
        return None
    period = Period(
        datetime.min.replace(tzinfo=UTC) if start is None else parse_period(str(start), "start").start,
        datetime.max.replace(tzinfo=UTC) if end is None else parse_period(str(end), "end").end,
    )
    if period.start > period.end:
        raise InputError(f"start {start} is after end {end}. Check the dates.")
    return period


def _may_overlap(directory: str, period: Period) -> bool:
    key, _, day = storage.get_name(directory).partition("=")
    return key != "date" or (day != UNDATED and str(period.start.date()) <= day <= str(period.end.date()))


def _select_period(tables: ScanTables, period: Period) -> ScanTables:
    """Keep the scenes, their references and their detections in `period`. A scene with only a date spans that day."""
    scenes = []
    for scene in tables.scenes:
        acquired = parse_period(scene.acquired, scene.scene) if scene.acquired else None
        if acquired and acquired.start <= period.end and period.start <= acquired.end:
            scenes.append(scene)
    names = {scene.scene for scene in scenes}
    is_selected = np.array([name in names for name in tables.detections["scene"].to_pylist()], bool)
    references = [reference for reference in tables.references if reference.scene in names]
    return tables._replace(references=references, scenes=scenes, detections=tables.detections.filter(is_selected))


def iter_tables(directory: Location, period: Period | None = None) -> Iterator[tuple[str, ScanTables]]:
    """Yield the URL and the tables of a plain scan, or of each date of an archive, within `period`."""
    url = storage.to_url(directory)
    if not files.is_scan(url):
        raise InputError(f"{url} is not a scan or an archive. Give the directory that was --out of shipscan scan.")
    for table_directory in files.list_table_directories(url):
        if period is None:
            yield table_directory, read_tables(table_directory)
        elif _may_overlap(table_directory, period):
            yield table_directory, _select_period(read_tables(table_directory), period)


def _parse_area(aoi: Any) -> "Geometry":
    if isinstance(aoi, str | os.PathLike):
        return areas.read_aoi(aoi)
    if hasattr(aoi, "to_crs"):
        area = shapely.union_all((aoi.to_crs(4326) if aoi.crs else aoi).geometry.make_valid().values)
    elif isinstance(aoi, shapely.Geometry):
        area = shapely.make_valid(aoi)
    elif np.shape(aoi) == (4,):
        west, south, east, north = aoi
        area = shapely.box(west, south, east + 360 * (east < west), north)
    else:
        raise InputError("aoi must be a vector file, a GeoDataFrame, a polygon or (west, south, east, north).")
    if not area.area or (np.abs(area.bounds) > (540, 90, 540, 90)).any():
        raise InputError(f"aoi has the bounds {area.bounds}. Give a polygon in degrees, with the longitude first.")
    return area


def read_detections(
    directory: Location,
    aoi: "Location | Geometry | GeoDataFrame | tuple[float, float, float, float] | None" = None,
    start: str | date | None = None,
    end: str | date | None = None,
) -> "GeoDataFrame":
    """Return the detections of a scan or an archive, including duplicates and fixed objects.

    `.attrs["scenes"]` has the rows of scenes.csv from `start` to `end`, which tell "no vessels" from "not observed".

    Args:
        directory: The output directory of a scan, or an archive.
        aoi: Keep the detections whose centres are in this area: a vector file, a GeoDataFrame, a polygon in degrees,
            or (west, south, east, north).
        start: The first day, such as 2024-06-01, or a month or a time. UTC unless it has a zone.
        end: The last day, month or time, which is included. With `start` or `end`, undated scenes are omitted.
    """
    area = None if aoi is None else _parse_area(aoi)
    selected = []
    for _, tables in iter_tables(directory, parse_optional_period(start, end)):
        detections = add_missing_columns(tables).detections
        if area is not None:
            detections = detections.filter(areas.contains(area, get_float_columns(detections, "lon", "lat")))
        selected.append(tables._replace(detections=detections))
    tables = ScanTables.concatenate(selected)
    frame = to_frame(tables.detections)
    frame.attrs["scenes"] = list(map(to_scene_row, tables.scenes))
    return frame
