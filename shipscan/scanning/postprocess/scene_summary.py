"""What a scan records of a scene beside its detections: the observed areas, the sea state and an overview image."""

from typing import Any

import cv2
import numpy as np

from infra.io import storage
from shipscan.scanning.plan import ScenePlan
from shipscan.scanning.tile_images import encode_jpeg
from shipscan.scanning.tiles import TileResult
from shipscan_scenes.discovery import read_summary
from shipscan_scenes.masking import cells, masks
from shipscan_scenes.scene import Scene
from shipscan_vessels.features.sea_state import estimate_sea_state
from shipscan_vessels.summary import SceneSummary

_LATTICE_SIZE = 7


def assemble_overview(plan: ScenePlan, results: list[TileResult]) -> bytes:
    """Return the tiles' thumbnails as one JPEG."""
    width, height = np.maximum(np.floor_divide(plan.view.size, plan.overview_factor), 1)
    band_count = next((result.thumbnail.shape[2] for result in results if result.thumbnail is not None), 1)
    overview = np.zeros((height, width, band_count), np.uint8)
    for result in results:
        if result.thumbnail is not None:
            x, y = np.floor_divide(result.tile.core[:2], plan.overview_factor)
            overview[y : y + result.thumbnail.shape[0], x : x + result.thumbnail.shape[1]] = result.thumbnail
    return encode_jpeg(overview)


def _assemble_states(plan: ScenePlan, results: list[TileResult]) -> bytes:
    """Return the mask state of each of the scene's cells as a PNG."""
    states = np.zeros(cells.get_grid_shape((0, 0, *plan.view.size)), np.uint8)
    for result in results:
        core, window = result.tile
        x, y = np.floor_divide(core[:2], cells.CELL_SIZE)
        left, top = np.floor_divide(window[:2], cells.CELL_SIZE)
        rows, columns = cells.get_grid_shape(core)
        states[y : y + rows, x : x + columns] = result.states[y - top :, x - left :][:rows, :columns]
    return cv2.imencode(".png", states)[1].tobytes()


def _build_lattice(scene: Scene) -> np.ndarray | None:
    """Return (n, 4) control points across the scene: x, y, longitude and latitude."""
    if not scene.georef or scene.compute_outline() is None:
        return None
    x, y = np.linspace(0, (scene.width, scene.height), _LATTICE_SIZE).T
    pixels = np.stack(np.meshgrid(x, y), -1).reshape(-1, 2)
    return np.hstack([pixels, scene.georef.to_lonlat(pixels)])


def summarize_scene(plan: ScenePlan, results: list[TileResult]) -> SceneSummary:
    view, scene = plan.view, plan.view.scene
    counts = np.sum([masks.count_pixels_by_state(tile.states, tile.tile.window, tile.tile.core) for tile in results], 0)
    clutter = np.concatenate([result.clutter for result in results])
    sea_state = estimate_sea_state("radar" if view.is_radar_contrast else "optical", clutter)
    measurements: dict[str, Any] = {}
    if scene.pixel_metres:
        areas_km2 = counts * np.divide(scene.pixel_metres, view.scale_factor).prod() / 1e6
        measurements = {f"{state}_km2": round(area, 4) for state, area in zip(masks.STATES, areas_km2, strict=True)}
        resolution_m = max(scene.pixel_metres / np.minimum((plan.fine_view or view).scale_factor, 1))
        measurements["min_detectable_length_m"] = round(
            sea_state.min_length_pixels * float(resolution_m) / view.transmittance, 1
        )
    acquired = scene.acquired and (scene.acquired if scene.has_time_of_day else scene.acquired.date())
    return SceneSummary(
        scene=scene.id,
        url=storage.strip_query(plan.source.url),
        sensor=scene.sensor,
        kind=scene.modality or plan.detector.manifest["preparation"]["kind"],
        model=plan.detector.identifier,
        acquired=acquired.isoformat() if acquired else None,
        time_slack_s=scene.time_uncertainty_s,
        radar_heading_deg=scene.radar.heading_deg if scene.radar else None,
        scanned_share=round(counts[masks.CLEAR] / counts.sum(), 4),
        sea_clutter=sea_state.clutter,
        width=scene.width,
        height=scene.height,
        zoom=view.scale_factor,
        lattice=_build_lattice(scene),
        states=_assemble_states(plan, results),
        **measurements,
        **read_summary.summarize_reading(plan.source, scene),
    )
