"""Carry AIS results over from previously written tables, for the vessels whose reports are no longer available."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

import pyarrow as pa
import pyarrow.compute as pc

from shipscan_vessels.ais.enrichment import format_coverage_summary
from shipscan_vessels.history.id_mapping import map_replaced_ids
from shipscan_vessels.schema import replace_columns
from shipscan_vessels.summary import SceneSummary

_AIS_COLUMNS = (
    *("ais_status", "mmsi", "ship_name", "ship_type", "imo", "flag", "length_mismatch"),
    *("moving", "heading_deg", "speed_kn", "motion_from"),
)
_STATUSES_BY_CERTAINTY = ["no_coverage", "unmatched", "matched"]


def _rank_statuses(detections: pa.Table) -> pa.ChunkedArray:
    return pc.index_in(detections["ais_status"], pa.array(_STATUSES_BY_CERTAINTY)).fill_null(-1)


def merge_previous_matches(detections: pa.Table, previous: pa.Table, cached_mmsis: pa.Array) -> pa.Table:
    """Copy the AIS columns from the `previous` row of the same vessel, where its `ais_status` is more certain.

    A match to one of `cached_mmsis` is not copied, because the cached reports have been matched again.
    """
    new_ids = map_replaced_ids(previous, detections)
    previous = previous.filter(pc.invert(pc.is_in(previous["mmsi"], cached_mmsis)))
    previous_ids = pa.array([new_ids.get(old_id, old_id) for old_id in previous["id"].to_pylist()], pa.string())
    previous = previous.take(pc.index_in(detections["id"], previous_ids))
    is_more_certain = pc.greater(_rank_statuses(previous), _rank_statuses(detections))
    columns = {name: pc.if_else(is_more_certain, previous[name], detections[name]) for name in _AIS_COLUMNS}
    return replace_columns(detections, **columns)


def merge_previous_undetected(
    undetected: pa.Table, previous: pa.Table, detections: pa.Table, cached_mmsis: pa.Array
) -> pa.Table:
    """Add the `previous` undetected vessels that are neither in `cached_mmsis` nor matched in `detections`."""
    previous = previous.filter(pc.invert(pc.is_in(previous["mmsi"], cached_mmsis)))
    matches = set(zip(detections["scene"].to_pylist(), detections["mmsi"].to_pylist(), strict=True))
    rows = [row for row in previous.to_pylist() if (row["scene"], row["mmsi"]) not in matches]
    merged = pa.concat_tables([undetected, pa.Table.from_pylist(rows, undetected.schema)])
    return merged.sort_by([("scene", "ascending"), ("mmsi", "ascending")])


def update_coverage_summaries(
    scenes: Sequence[SceneSummary], detections: pa.Table, undetected: pa.Table, covered_scenes: Iterable[str] = ()
) -> list[SceneSummary]:
    """Recompute `ais` for the `covered_scenes`, and for each scene whose rows in the tables show AIS coverage."""
    matched_counts = Counter(detections["scene"].filter(detections["mmsi"].is_valid()).to_pylist())
    undetected_counts = Counter(undetected["scene"].to_pylist())
    has_coverage = pc.is_in(detections["ais_status"], pa.array(["matched", "unmatched"]))
    names = {*covered_scenes, *undetected_counts, *detections["scene"].filter(has_coverage).to_pylist()}
    summaries = {name: format_coverage_summary(matched_counts[name], undetected_counts[name]) for name in names}
    return [replace(scene, ais=summaries.get(scene.scene, scene.ais)) for scene in scenes]
