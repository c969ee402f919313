"""Building the catalogue of a scene archive: a GeoParquet table with one row for each scene."""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING, TypedDict

import numpy as np

from infra.errors import format_error
from infra.io import storage
from shipscan_scenes.discovery.scenes import open_scene
from shipscan_scenes.scene import Modality, ReadOptions, Scene, Source

if TYPE_CHECKING:
    import pyarrow as pa


class CatalogueRow(TypedDict):
    """The keys are the stored column names, except that `outline` is stored as `geometry`."""

    scene: str
    sensor: str
    url: str
    source: str  # `Source.to_redacted_dict` as JSON
    reason: str | None  # why the scene could not be opened; the remaining values are then None
    kind: Modality | None
    width: int | None
    height: int | None
    bands: str | None
    gsd_m: float | None
    acquired: datetime | None
    has_time_of_day: bool | None
    outline: np.ndarray | None


def build_row(source: Source, options: ReadOptions) -> CatalogueRow:
    """Open `source` and return its row. If it cannot be opened, the row has the error in `reason`."""
    try:
        scene = open_scene(source, options)
    except (ValueError, OSError) as error:
        return create_row(source, None, format_error(error))
    return create_row(source, scene, None)


def create_row(source: Source, scene: Scene | None, reason: str | None) -> CatalogueRow:
    """Return the row of `source`, given its `scene` or the `reason` why that cannot be opened."""
    return CatalogueRow(
        scene=source.id,
        sensor=source.sensor,
        url=storage.strip_query(source.url),
        source=json.dumps(source.to_redacted_dict()),
        reason=reason,
        kind=scene.modality if scene else None,
        width=scene.width if scene else None,
        height=scene.height if scene else None,
        bands=",".join(scene.bands) if scene else None,
        gsd_m=max(scene.pixel_metres) if scene and scene.pixel_metres else None,
        acquired=scene.acquired if scene else None,
        has_time_of_day=scene.has_time_of_day if scene else None,
        outline=scene.compute_outline() if scene else None,
    )


def build_table(rows: Sequence[CatalogueRow]) -> "pa.Table":
    """Convert `rows` to an Arrow table, with each outline as a WKB polygon in `geometry`."""
    import pyarrow as pa

    from shipscan_scenes.geo.areas import encode_polygons_wkb

    text_columns = ("scene", "sensor", "kind", "url", "bands", "reason", "source")
    column_types = dict.fromkeys(text_columns, pa.string()) | {
        "width": pa.int64(),
        "height": pa.int64(),
        "gsd_m": pa.float64(),
        "has_time_of_day": pa.bool_(),
        "acquired": pa.timestamp("us", "UTC"),
    }
    table = pa.Table.from_pylist(list(rows), pa.schema(column_types))
    outlines = [row["outline"] for row in rows]
    footprints = [None if outline is None else encode_polygons_wkb(outline[None])[0] for outline in outlines]
    return table.append_column("geometry", pa.array(footprints, pa.binary()))
