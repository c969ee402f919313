"""Searching a STAC API for the scenes of an area and a period."""

import logging
from collections.abc import Iterator, Sequence

import shapely

from infra.io import storage
from shipscan_scenes.discovery.scenes import assign_unique_ids
from shipscan_scenes.scene import Source
from shipscan_scenes.stac import acquisitions, catalogues, documents, download_size
from shipscan_scenes.stac.item import Item
from shipscan_scenes.stac.period import Period
from shipscan_scenes.stac.query_boxes import compute_query_boxes

log = logging.getLogger("shipscan")
_PAGE_SIZE = 100


def _query_items(url: str, collections: Sequence[str], aoi: shapely.Geometry, period: Period) -> Iterator[Item]:
    """Run one search for each query box and collection, because not every API accepts several collections at once."""
    collection_filters = [{"collections": [name]} for name in collections] or [{}]
    for box in compute_query_boxes(aoi):
        for collection_filter in collection_filters:
            query = {"bbox": list(box), "datetime": period.interval, "limit": _PAGE_SIZE, **collection_filter}
            for document, page_url in documents.post_search(url, query):
                yield Item(document, page_url)


def _format_scene_count(count: int) -> str:
    return "1 scene" if count == 1 else f"{count:,} scenes"


def search_catalogue(
    stac: str, collections: Sequence[str], aoi: shapely.Geometry, period: Period, max_cloud: float | None = None
) -> list[Source]:
    """Return one source for each acquisition that intersects `aoi` in `period`, and log a summary.

    `stac` is a catalogue's name or URL. It receives only whole-degree boxes around `aoi`.
    """
    catalogue = catalogues.resolve_catalogue(stac)
    collections = collections or catalogue.collections
    items = {item.key: item for item in _query_items(catalogue.search_url, collections, aoi, period)}.values()
    shapely.prepare(aoi)
    intersecting_items = [item for item in items if item.footprint is None or aoi.intersects(item.footprint)]
    clear_items = [item for item in intersecting_items if max_cloud is None or (item.cloud_cover or 0) <= max_cloud]
    selected_items = acquisitions.select_best_copies(clear_items)

    label = f"{storage.strip_query(stac)} ({', '.join(collections) or 'all collections'})"
    if not intersecting_items:
        log.warning("%s has no scene of the area %s. Check the dates, --collections and --aoi.", label, period)
        return []
    if not clear_items:
        scenes = f"{_format_scene_count(len(intersecting_items))} of the area {period}, with over {max_cloud:g}% cloud"
        log.warning("%s has only %s. Raise --max-cloud, or search other dates.", label, scenes)
        return []

    catalogues.check_credentials(selected_items)
    megabytes = sum(download_size.estimate_megabytes(item, aoi) for item in selected_items)
    summary = (
        f"{label} has {_format_scene_count(len(selected_items))} of the area {period}: "
        f"about {download_size.format_estimate(megabytes)} MB to read."
    )
    skipped_counts = {
        "over --max-cloud": len(intersecting_items) - len(clear_items),
        "superseded by a reprocessed copy": len(clear_items) - len(selected_items),
    }
    if skipped := ", ".join(f"{count} {reason}" for reason, count in skipped_counts.items() if count):
        summary += f" Skipped: {skipped}."
    log.info("%s", summary)
    return assign_unique_ids(acquisitions.build_sources(selected_items, intersecting_items))
