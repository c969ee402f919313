"""Evaluate without imagery: project labels and detections to local stereographic grids, which preserve lengths."""

from typing import TYPE_CHECKING

import numpy as np
import rasterio
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from infra.errors import InputError
from oscd.labels import SHIP_CLASSES
from oscd.labels.annotations import Outline, fit_quads
from oscd.metrics.matching import GroundTruth
from shipscan.evaluation import geodataframes
from shipscan.evaluation.detection_readers import DetectionSet, GeographicDetections
from shipscan.evaluation.labelled_images import LabelledImage, LabelledSet
from shipscan.label_options import LabelOptions
from shipscan_scenes.geo.georef import AffineGeoref
from shipscan_scenes.masking.masks import ASSUMED_PIXEL_M
from shipscan_vessels.duplicates import to_cartesian
from shipscan_vessels.geometry.boxes import fit_boxes
from shipscan_vessels.schema import CORNER_COLUMNS

if TYPE_CHECKING:
    from geopandas import GeoDataFrame

_CELL_SIZE_M = 20_000


def _cluster_positions(lonlat: np.ndarray) -> list[str]:
    """Return an area name for each position in `lonlat`. Positions in the same or adjacent cells share a name."""
    cells, cell_indices = np.unique(to_cartesian(lonlat) // _CELL_SIZE_M, axis=0, return_inverse=True)
    rows, columns = KDTree(cells).query_pairs(1, p=np.inf, output_type="ndarray").T
    adjacency = coo_array((np.ones(len(rows)), (rows, columns)), shape=(len(cells), len(cells)))
    _, component_indices = connected_components(adjacency, directed=False)
    return [f"area {index + 1}" for index in component_indices[cell_indices]]


def _infer_pixel_size(detections: "GeoDataFrame") -> float | None:
    """Return the pixel size in metres if `detections` come from a scan, which has lengths in both metres and pixels."""
    if not len(detections) or not {"length_m", *CORNER_COLUMNS} <= set(detections.columns):
        return None
    lengths_px = fit_boxes(detections[CORNER_COLUMNS].to_numpy(float))[:, 2]
    return round(float(np.nanmedian(detections["length_m"].to_numpy(float) / lengths_px)), 2)


def _create_local_grid(origin_lonlat: np.ndarray, pixel_m: float) -> AffineGeoref:
    lon, lat = origin_lonlat
    return AffineGeoref(rasterio.Affine.scale(pixel_m, -pixel_m), f"+proj=stere +lon_0={lon} +lat_0={lat} +ellps=WGS84")


def _project_outlines(outlines: list[Outline], georef: AffineGeoref, point_size: float) -> GroundTruth:
    quads = fit_quads([georef.to_pixels(outline.points) for outline in outlines], point_size)
    is_difficult = np.array([outline.difficult for outline in outlines], bool)
    return GroundTruth(quads, is_difficult, is_point_labelled=any(len(outline.points) == 1 for outline in outlines))


def project_to_local_grids(
    label_frame: "GeoDataFrame", detection_frame: "GeoDataFrame", options: LabelOptions, gsd: float | None
) -> tuple[LabelledSet, DetectionSet]:
    """Project both frames to one grid per scene if every row names its scene, and else to one grid per area."""
    labels = geodataframes.read_ship_labels(label_frame, options.classes or SHIP_CLASSES)
    detections = GeographicDetections.from_geodataframe(detection_frame)
    if not labels:
        return LabelledSet(geodataframes.DISPLAY_NAME, []), DetectionSet({})
    gsd = gsd or _infer_pixel_size(detection_frame)
    pixel_m = gsd or ASSUMED_PIXEL_M

    # These arrays list the labels first, and then the detections.
    lonlat = np.array([label.outline.points[0] for label in labels] + [ring[0] for ring in detections.rings])
    grid_names = [label.scene_name for label in labels] + detections.scene_names.tolist()
    has_scene_names = all(grid_names)
    if not has_scene_names:
        grid_names = _cluster_positions(lonlat)
    elif detections.rings and set(detections.scene_names).isdisjoint(label.scene_name for label in labels):
        raise InputError("The labels and the detections have no scene name in common. Drop the labels' scene column.")
    indices_by_grid: dict[str, list[int]] = {}
    for index, name in enumerate(grid_names):
        indices_by_grid.setdefault(name, []).append(index)

    images = []
    detections_by_image = {}
    for name, indices in indices_by_grid.items():
        georef = _create_local_grid(lonlat[indices[0]], pixel_m)
        outlines = [labels[index].outline for index in indices if index < len(labels)]
        truth = _project_outlines(outlines, georef, options.point_size)
        images.append(LabelledImage(name, truth, georef=georef, pixel_metres=(pixel_m, pixel_m)))
        detection_indices = np.array([index - len(labels) for index in indices if index >= len(labels)], int)
        if not has_scene_names:
            detection_indices = detection_indices[~detections.is_duplicate[detection_indices]]
        detections_by_image[name] = detections.to_pixel_quads(detection_indices, georef)
    notes = () if gsd else (f"The pixel size is assumed to be {pixel_m:g} m. Set `gsd` to change it.",)
    labelled_set = LabelledSet(geodataframes.DISPLAY_NAME, images, notes=notes)
    return labelled_set, DetectionSet(detections_by_image, detections.has_points)
