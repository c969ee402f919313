"""Render the report of a scan, or of all dates of an archive, from stored results."""

from collections.abc import Iterator
from functools import cache

import pyarrow as pa
import pyarrow.compute as pc
import shapely

from infra.io import storage
from shipscan.outputs.enrichment import add_missing_columns
from shipscan.outputs.source_crops import read_undetected_crops
from shipscan.store import files
from shipscan.store.scene_results import SCHEMA
from shipscan.store.tables import TableBatches, read_tables
from shipscan.store.timeline import read_tracks, track_tables
from shipscan_vessels import report as page
from shipscan_vessels.history.changes import compute_changes
from shipscan_vessels.history.sightings import add_history_columns
from shipscan_vessels.report.images import SceneImages
from shipscan_vessels.schema import replace_columns
from shipscan_vessels.summary import SceneSummary

REPORT = "report.html"
_MAX_REOPENED_SCENES = 16  # The newest scenes whose imagery is read for close-ups of undetected AIS vessels.
_CROP_COLUMNS = ["id", "crop", "crop_side_px"]


def render(tables: TableBatches, aoi: shapely.Geometry | None, tracks: pa.Table | None = None) -> Iterator[bytes]:
    """Render the report of `tables` in chunks. `tracks` has the `track` of each `id`, which groups fixed objects."""
    reference_indices = {reference.scene: index for index, reference in enumerate(tables.references)}
    undetected = pa.concat_tables(tables.undetected)
    newest_undetected = undetected.sort_by([("acquired", "descending")])
    reopened_scenes = newest_undetected["scene"].unique().to_pylist()[:_MAX_REOPENED_SCENES]

    @cache
    def load_summaries() -> dict[str | None, SceneSummary]:
        return {scene.scene: scene for scene in tables.scenes if scene.status == "done"}

    def read_images(reference: files.ResultReference) -> SceneImages | None:
        try:
            result = files.read_scene_result(reference, [*_CROP_COLUMNS, "accepted"])
        except files.DamagedResultError:
            return None
        crops = result.rows.select(_CROP_COLUMNS).filter(result.rows["accepted"])
        if reference.scene in reopened_scenes:
            vessels = undetected.filter(pc.field("scene") == reference.scene)
            vessel_crops = read_undetected_crops(files.with_source_paths(reference, result), vessels)
            crops = pa.concat_tables([vessel_crops, crops])
        return SceneImages(result.summary, result.overview, crops)

    def read_scene_images(scene_names: list[str]) -> Iterator[SceneImages]:
        references = [tables.references[reference_indices[name]] for name in scene_names]
        all_images = files.map_with_read_ahead(read_images, references, references[0].url)
        for name, images in zip(scene_names, all_images, strict=True):
            yield images or SceneImages(load_summaries()[name], b"", SCHEMA.empty_table())  # shown without images

    return page.render(tables.detections, tables.scenes, undetected, aoi, read_scene_images, tables.changes, tracks)


def report(folder: storage.Location) -> str:
    """Rewrite the report of the scan or archive in `folder` from its stored results, and return the report's path."""
    url = storage.to_url(folder)
    tables, tracks = add_missing_columns(read_tables(url)), read_tracks(url)
    # Release 0.1.0 stored no `change`. It can be derived where the tables have all dates.
    if tables.detections["change"].null_count == len(tables.detections) and "date=" not in storage.get_name(url):
        tracks = track_tables(tables)
        tracks = replace_columns(tracks, persistent=tracks["persistent"].fill_null(False))
        tables = tables._replace(
            detections=add_history_columns(tables.detections, tracks), changes=compute_changes(tracks)
        )
    files.write_file(url, REPORT, render(TableBatches([tables]), files.read_aoi(url), tracks))
    return f"{url}/{REPORT}"
