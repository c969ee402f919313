"""Scene selection by area of interest: the STAC search of a scan, and a check that listed scenes intersect the area."""

import logging
from collections.abc import Sequence
from typing import TYPE_CHECKING

from infra.errors import InputError
from shipscan.options import SearchOptions
from shipscan.scanning.job import ScanJob
from shipscan_scenes.scene import Source

if TYPE_CHECKING:
    from shapely import Geometry

log = logging.getLogger("shipscan")


def search_stac(options: SearchOptions, aoi: "Geometry | None") -> list[Source]:
    """Return the scenes in the catalogue `options.stac` that intersect `aoi`, or none if no catalogue is set."""
    if not options.stac:
        return []
    from shipscan_scenes.stac.period import resolve_period
    from shipscan_scenes.stac.search import search_catalogue

    if aoi is None:
        raise InputError("A STAC search requires an area of interest. Set --aoi.")
    period = resolve_period(options.start, options.end, options.days)
    return search_catalogue(options.stac, options.collections, aoi, period, options.max_cloud)


def warn_if_aoi_misses_scenes(job: ScanJob, sources: Sequence[Source]) -> None:
    """Log a warning if `job` has an area of interest that intersects none of `sources`."""
    if job.masks.aoi is None:
        return
    from shipscan_scenes.discovery import catalogue
    from shipscan_scenes.geo import areas

    outlines = (catalogue.build_row(source, job.read)["outline"] for source in sources)
    if message := areas.describe_missing_overlap(job.masks.aoi, outlines):
        log.warning(message, extra={"has_position": True})
