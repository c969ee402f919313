"""Deduplication of Sentinel acquisitions, which catalogues list once for each time that they were processed."""

import re
from collections.abc import Sequence
from dataclasses import replace

from shipscan_scenes.scene import Source
from shipscan_scenes.stac.assets import count_full_resolution_bands
from shipscan_scenes.stac.item import Item

_TIMESTAMP_PATTERN = r"\d{8}T\d{6}"
_SENTINEL1_PRODUCT = re.compile(rf"(?P<satellite_and_mode>S1[A-D]_\w\w)_GRD\w_\w{{4}}_(?P<start>{_TIMESTAMP_PATTERN})_")
_SENTINEL2_PRODUCT = re.compile(
    rf"(?P<satellite>S2[A-D])_MSIL\w\w_(?P<datatake>{_TIMESTAMP_PATTERN})_(?:N(?P<baseline>\d{{4}})_)?"
    rf"R\d+_T(?P<tile>\w{{5}})_(?P<processed>{_TIMESTAMP_PATTERN})"
)
_EARTH_SEARCH_ID = re.compile(r"(?P<satellite>S2[A-D])_T?(?P<tile>\d\d?[A-Z]{3})_\d{8}")
# The start of a datastrip, to the minute: in the datastrip id, or in the name of a granule's directory.
_DATASTRIP_START = re.compile(r"(?:_DS_\w+_S|/L\w\w_T\w{5}_A\d+_)(\d{8}T\d{4})")


def _match_sentinel2_product(item: Item) -> re.Match[str] | None:
    return _SENTINEL2_PRODUCT.match(item.get_property("s2:product_uri")) or _SENTINEL2_PRODUCT.match(item.source.id)


def _get_datastrip_key(item: Item) -> str:
    """Distinguish the two products of a tile that was downlinked in two datastrips, which cover different areas."""
    datastrip_id = item.get_property("s2:datastrip_id", "eopf:datastrip_id")
    if datastrip_start := _DATASTRIP_START.search(f"{datastrip_id} {item.source.url}"):
        return datastrip_start[1]
    return f"{item.footprint.envelope.centroid.y:.1f}" if item.footprint else ""


def _get_acquisition_key(item: Item) -> str:
    """Return the key that all copies of the acquisition share, or an empty string for an unknown product.

    Archives store it. It depends on `item` alone, so it is the same in every search.
    """
    if match := _SENTINEL1_PRODUCT.match(item.source.id):
        return f"{match['satellite_and_mode']} {match['start']}"
    if match := _match_sentinel2_product(item):
        datatake = match["datatake"]
    elif match := _EARTH_SEARCH_ID.match(item.source.id):
        datatake = item.get_property("datetime")[:13]  # to the hour: a polar tile has several passes a day
    else:
        return ""
    return f"{match['satellite']} {match['tile'].zfill(5)} {datatake} {_get_datastrip_key(item)}"


def _rank_copy(item: Item) -> tuple[bool, int, bool, str, str, str]:
    """Return a sort key that is greatest for the best copy: by access, completeness, level, baseline and date.

    Level 2A has a better cloud mask than level 1C, and radar without terrain correction keeps its noise tables.
    """
    item_id = item.source.id
    product = _match_sentinel2_product(item)
    is_preferred_level = "L1C" not in item_id and not item_id.endswith("_rtc")
    baseline = item.get_property("s2:processing_baseline", "processing:version").replace(".", "").zfill(4)
    processed = item.get_property("s2:generation_time", "processing:datetime", "created")
    if product:
        baseline = product["baseline"] or baseline
        processed = product["processed"]
    return (
        not item.needs_billing_consent,
        count_full_resolution_bands(item.source),
        is_preferred_level,
        baseline,
        processed,
        item_id,
    )


def select_best_copies(items: Sequence[Item]) -> list[Item]:
    """Return the best of `items` for each acquisition."""
    best_last = sorted(items, key=_rank_copy)
    return list({_get_acquisition_key(item) or item.key: item for item in best_last}.values())


def build_sources(selected_items: Sequence[Item], all_copies: Sequence[Item]) -> list[Source]:
    """Return the sources of `selected_items`, with `acquisition`, `former_location_keys` and `fallback` set.

    The former keys are those that `all_copies` have when they are passed by URL instead of found by a search.
    """
    copies_by_acquisition: dict[str, list[Item]] = {}
    for item in all_copies:
        if acquisition := _get_acquisition_key(item):
            copies_by_acquisition.setdefault(acquisition, []).append(item)
    sources = []
    for item in selected_items:
        acquisition = _get_acquisition_key(item)
        copies = copies_by_acquisition.get(acquisition, [])
        former_keys = tuple(copy.source.location_key for copy in copies)
        other_copies = [copy for copy in copies if copy is not item and not copy.needs_billing_consent]
        source = None
        for copy in (*sorted(other_copies, key=_rank_copy), item):
            source = replace(copy.source, acquisition=acquisition, former_location_keys=former_keys, fallback=source)
        assert source
        sources.append(source)
    return sources
