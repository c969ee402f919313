"""`report.html`: a map of the detections, and of the areas that were not observed."""

import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path

import pyarrow as pa
import shapely

from infra.io import pages
from shipscan_vessels.exports import Batches, iter_geojson_geometries
from shipscan_vessels.report import basemap, contents, density_layer, history, images, leaflet
from shipscan_vessels.summary import SceneSummary

_TEMPLATE_DIRECTORY = Path(__file__).parent
# The files in scripts/, in dependency order. page.js, the entry point, runs after them.
_SCRIPT_NAMES = (
    *("dom", "formatting", "projection", "data", "scene_images"),
    *("coast_layer", "scene_layer", "density_layer", "vessel_layer", "clusters", "map_view"),
    *("filters", "totals", "lists", "detail", "download"),
)


def _read_scripts() -> list[str]:
    paths = [_TEMPLATE_DIRECTORY / "scripts" / f"{name}.js" for name in _SCRIPT_NAMES]
    return [leaflet.read_script(), *(path.read_text("utf-8") for path in paths)]


def render(
    detections: Batches,
    scenes: Sequence[SceneSummary],
    undetected: pa.Table,
    aoi: shapely.Geometry | None,
    read_images: images.ImageReader,
    changes: Batches | None = None,
    sightings: pa.Table | None = None,
) -> Iterator[bytes]:
    """Render the page in chunks.

    Args:
        detections: The rows of all dates, in batches of whole dates.
        scenes: Their scenes, and the scenes that failed.
        undetected: The AIS vessels that were not detected.
        aoi: The area of interest.
        read_images: Reads scenes' images. Called only until the page's size limits are reached.
        changes: The rows of changes.csv for the dates of each batch of `detections`.
        sightings: The `id` and `track` of the persistent detections, which group them into fixed objects.
    """
    selection = contents.select_newest_scenes(scenes, detections)

    def iter_detections() -> Iterator[pa.Table]:
        return contents.filter_rows(detections, selection.completed_names)

    change_batches = changes or [None] * len(detections)
    histories = map(history.build_history_columns, iter_detections(), change_batches, itertools.repeat(sightings))
    bounds = selection.bounds
    if not len(bounds) and aoi is not None:
        bounds = shapely.bounds(shapely.get_parts(aoi))
    central_longitude = basemap.find_central_longitude(bounds)
    data = {
        "sceneFields": contents.SCENE_FIELDS,
        "scenes": (contents.to_scene_row(scenes[index]) for index in selection.scene_indices),
        "omittedSceneCount": len(scenes) - len(selection.scene_indices),
        "detections": contents.encode_columns(batch.drop_columns("geometry") for batch in iter_detections()),
        "history": contents.encode_columns(histories),
        "left": contents.encode_columns(map(history.select_departures, change_batches)),
        "undetected": contents.encode_columns(contents.filter_rows([undetected], selection.completed_names)),
        "centralLongitude": central_longitude,
        "coastPatches": basemap.build_map_patches(bounds, central_longitude),
        "aoiRings": None if aoi is None else basemap.get_aoi_rings(aoi),
    }
    summaries: dict[str, SceneSummary] = {}

    def read_and_keep_masks(scene_names: list[str]) -> Iterator[images.SceneImages]:
        for scene_images in read_images(scene_names):
            summaries[scene_images.summary.scene] = scene_images.summary
            yield scene_images

    def iter_attachments() -> Iterator[tuple[str, object]]:
        yield "geometries", itertools.chain.from_iterable(map(iter_geojson_geometries, iter_detections()))
        yield from images.build_attachments(selection, read_and_keep_masks)
        yield "density", density_layer.build_density_layer(detections, selection, summaries)

    styles = [leaflet.read_stylesheet()]
    return pages.render_page(_TEMPLATE_DIRECTORY, "shipscan report", data, _read_scripts(), styles, iter_attachments())
