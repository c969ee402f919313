"""One result of a STAC search."""

import json
from dataclasses import dataclass
from functools import cached_property

import shapely

from shipscan_scenes.geo import antimeridian
from shipscan_scenes.scene import Source
from shipscan_scenes.stac import billing
from shipscan_scenes.stac.assets import select_scanned_assets
from shipscan_scenes.stac.documents import Document, build_source


@dataclass(frozen=True, eq=False)
class Item:
    document: Document
    page_url: str  # the base URL for relative asset hrefs

    @property
    def key(self) -> tuple[str, str]:
        """The collection and id. An id is unique only within its collection."""
        return str(self.document.get("collection")), str(self.document.get("id"))

    def get_property(self, *names: str) -> str:
        """Return the first of the properties `names` that is set, as a string, or an empty string."""
        properties = self.document.get("properties") or {}
        return next((str(properties[name]) for name in names if properties.get(name) is not None), "")

    @property
    def cloud_cover(self) -> float | None:
        """The cloud cover in percent of the whole scene, or None if the item has none, as for radar."""
        try:
            return float(self.get_property("eo:cloud_cover"))
        except ValueError:
            return None

    @cached_property
    def footprint(self) -> shapely.Geometry | None:
        """The geometry, split at the antimeridian. None if it is unusable; a scan then uses the raster's grid."""
        geometry = shapely.from_geojson(json.dumps(self.document.get("geometry")), on_invalid="ignore")
        if geometry is None or not geometry.area:
            return None
        polygons = [
            antimeridian.unwrap_geometry(polygon)
            if antimeridian.has_antimeridian_crossing(polygon)
            else shapely.make_valid(polygon)
            for polygon in shapely.get_parts(geometry)
        ]
        return antimeridian.split_at_antimeridian(shapely.union_all(polygons))

    @cached_property
    def source(self) -> Source:
        return build_source(self.document, self.page_url)

    @cached_property
    def scanned_assets(self) -> list[Document]:
        """The assets that a scan reads over the whole area."""
        return select_scanned_assets(self.source)

    @property
    def needs_billing_consent(self) -> bool:
        return any(billing.needs_consent(asset["href"]) for asset in self.scanned_assets)
