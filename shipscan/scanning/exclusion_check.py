"""Warns about an `--exclude` file that cannot affect a scan."""

import logging
from collections.abc import Sequence

from shipscan.scanning.job import ScanJob
from shipscan_scenes.scene import Source

log = logging.getLogger("shipscan")


def warn_if_exclusions_miss_scenes(job: ScanJob, sources: Sequence[Source]) -> None:
    """Log a warning if the exclusions of `job` lie outside its area of interest or, without one, outside `sources`."""
    if job.masks.exclude is None or job.masks.exclude.is_empty:
        return
    from shipscan_scenes.discovery import catalogue
    from shipscan_scenes.geo import areas

    outlines = (catalogue.build_row(source, job.read)["outline"] for source in sources)
    if message := areas.describe_unused_exclusions(job.masks.exclude, job.masks.aoi, outlines):
        log.warning(message, extra={"has_position": True})
