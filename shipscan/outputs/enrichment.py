"""Build one date's tables from its scene results: duplicates, AIS, and the columns of `ENRICHERS`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import lru_cache, partial

import pyarrow as pa
import pyarrow.compute as pc

from infra.io import storage
from shipscan.scanning.job import ScanJob
from shipscan.store import files, tables
from shipscan.store.index import Entry, Index
from shipscan.store.scene_results import UNDATED
from shipscan.store.tables import ScanTables, count_values
from shipscan_vessels.duplicates import mark_duplicates
from shipscan_vessels.encounters import get_vessel_encounter_ids, mark_encounters
from shipscan_vessels.schema import SCHEMA, get_float_columns, replace_columns
from shipscan_vessels.summary import SceneSummary


def add_shore_distances(detections: pa.Table, _scenes: Sequence[SceneSummary]) -> pa.Table:
    if detections["lon"].null_count == len(detections):
        return detections
    from shipscan_scenes.geo.shore_distance import compute_shore_distance

    distances_m = compute_shore_distance(get_float_columns(detections, "lon", "lat"))
    return replace_columns(detections, shore_distance_m=pa.array(distances_m.round(), from_pandas=True))


def add_encounters(detections: pa.Table, _scenes: Sequence[SceneSummary]) -> pa.Table:
    return mark_encounters(detections)


# Each function takes one date's detections, after duplicates and AIS are marked, and the summaries of their scenes.
# It returns the same rows with its columns filled.
ENRICHERS: list[Callable[[pa.Table, Sequence[SceneSummary]], pa.Table]] = [add_shore_distances, add_encounters]
_MIDNIGHT_MARGIN = timedelta(minutes=10)  # longer than one pass


def add_missing_columns(tables: ScanTables) -> ScanTables:
    """Fill the columns of `ENRICHERS` in the tables of release 0.1.0, where a filter on them would match nothing."""
    detections = tables.detections
    if not pc.any(pc.and_(detections["lon"].is_valid(), detections["shore_distance_m"].is_null())).as_py():
        return tables
    for enricher in ENRICHERS:
        detections = enricher(detections, tables.scenes)
    return tables._replace(detections=replace_columns(detections, encounter_id=get_vessel_encounter_ids(detections)))


def _select_scenes(table: pa.Table, scenes: Sequence[SceneSummary]) -> pa.Table:
    return table.filter(pc.is_in(table["scene"], pa.array([scene.scene for scene in scenes], pa.string())))


class DateLoader:
    """Builds the tables of each date of `index`, without the columns that depend on the history."""

    def __init__(self, job: ScanJob, index: Index) -> None:
        self._job, self._index = job, index
        self._has_plain_tables = bool(files.read_manifest(job.out).files)
        self._read_previous_ais = lru_cache(1)(self._read_ais_tables)

    def _list_adjacent_entries(self, date: str) -> list[Entry]:
        """Return the results of other dates that are near the same midnight as one of `date`."""
        entries = []
        for day_count in () if date == UNDATED else (0, 1):
            midnight = datetime.fromisoformat(date) + timedelta(day_count)
            start, end = (midnight - _MIDNIGHT_MARGIN).isoformat(), (midnight + _MIDNIGHT_MARGIN).isoformat()
            condition = "date IN (?, ?) AND acquired BETWEEN ? AND ? ORDER BY scene"
            group = list(self._index.select_current(condition, start[:10], end[:10], start, end))
            if any(entry.name.date == date for entry in group):
                entries += [entry for entry in group if entry.name.date != date]
        return entries

    def compute_key(self, date: str) -> str:
        """Return a digest of the inputs of `load_date`."""
        entries = [*self._index.list_entries(date), *self._list_adjacent_entries(date)]
        return storage.compute_digest(
            [(entry.part, entry.scene) for entry in entries],
            self._index.state_versions.get(f"{files.AIS_PREFIX}{date}"),
            SCHEMA.names,
            [enricher.__name__ for enricher in ENRICHERS],
        )

    def load_date(self, date: str) -> ScanTables:
        date_tables = tables.build_tables(list(map(self._index.get_reference, self._index.list_entries(date))))
        date_tables = self._add_ais(self._mark_duplicates(date_tables, date), date)
        detections = date_tables.detections
        for enricher in ENRICHERS:
            detections = enricher(detections, date_tables.scenes)
        return date_tables._replace(detections=detections, scenes=[scene.drop_masks() for scene in date_tables.scenes])

    def _mark_duplicates(self, date_tables: ScanTables, date: str) -> ScanTables:
        detections = date_tables.detections
        adjacent = tables.build_tables(list(map(self._index.get_reference, self._list_adjacent_entries(date))))
        detections = mark_duplicates(pa.concat_tables([detections, adjacent.detections])).slice(0, len(detections))
        duplicate_counts = count_values(detections["scene"].filter(detections["duplicate_of"].is_valid()))
        scenes = [replace(scene, duplicates=duplicate_counts.get(scene.scene, 0)) for scene in date_tables.scenes]
        return date_tables._replace(detections=detections, scenes=scenes)

    def _read_ais_tables(self, directory: str) -> tuple[pa.Table, pa.Table] | None:
        """Return the stored detections and undetected vessels, under the current scene names, if they used AIS."""
        detections, undetected = tables.read_detections(directory), tables.read_undetected(directory)
        if detections is None or (detections["ais_status"].null_count == len(detections) and not len(undetected)):
            return None
        superseded = self._index.select("superseded_by NOT NULL")
        new_names = {entry.scene: self._index.get_current(entry).scene for entry in superseded}

        def rename_scenes(table: pa.Table) -> pa.Table:
            return replace_columns(table, scene=[new_names.get(name, name) for name in table["scene"].to_pylist()])

        return rename_scenes(detections), rename_scenes(undetected)

    def _add_ais(self, date_tables: ScanTables, date: str) -> ScanTables:
        """Match against the date's AIS cache. A stored match remains unless the cache has reports of its vessel."""
        cache = files.read_ais_cache(self._job.out, date)
        date_directory = files.get_date_directory(self._job.out, date)
        has_date_directory = storage.exists(f"{date_directory}/{tables.DETECTIONS_FILE}")
        previous = None
        if has_date_directory or self._has_plain_tables:
            previous = self._read_previous_ais(date_directory if has_date_directory else self._job.out)
        if cache is None and previous is None:
            return date_tables
        from shipscan_vessels.ais import clock_offset, previous_results
        from shipscan_vessels.ais.enrichment import enrich_with_ais
        from shipscan_vessels.ais.report_cache import get_clock_note, load_cached_vessels

        detections, scenes, undetected = date_tables.detections, date_tables.scenes, date_tables.undetected
        if cache is not None:
            detections, scenes, undetected = enrich_with_ais(detections, scenes, partial(load_cached_vessels, cache))
        covered_scenes = undetected["scene"].to_pylist()
        if previous:
            cached_mmsis = pa.array([], pa.int64()) if cache is None else cache["mmsi"].unique()
            old_detections, old_undetected = (_select_scenes(table, scenes) for table in previous)
            detections = previous_results.merge_previous_matches(detections, old_detections, cached_mmsis)
            undetected = previous_results.merge_previous_undetected(
                undetected, old_undetected, detections, cached_mmsis
            )
        if (exclusions := self._job.masks.exclude) is not None:  # a vessel there is left out, not missed
            from shipscan_scenes.geo.areas import contains

            undetected = undetected.filter(~contains(exclusions, get_float_columns(undetected, "lon", "lat")))
        scenes = previous_results.update_coverage_summaries(scenes, detections, undetected, covered_scenes)
        if clock_note := get_clock_note(cache):
            detections = clock_offset.withhold_unmatched(detections)
            scenes = [replace(scene, ais=clock_note) for scene in scenes]
        return date_tables._replace(detections=detections, scenes=scenes, undetected=undetected)
