"""A watched area in a temporary directory: generated radar scenes, AIS files, areas of interest and an archive."""

import geopandas
import numpy as np
import rasterio
import shapely

import shipscan
from shipscan.synthetic import scenes
from shipscan_scenes.geo.georef import AffineGeoref
from tests.helpers.fixtures import SHIPS, write_radar_scene

GEOREF = AffineGeoref(scenes.make_transform(), scenes.CRS)
POSITIONS = GEOREF.to_lonlat(SHIPS[:, :2])
# (left, top, right, bottom) in pixels. WEST contains ships 0 and 2, and EAST contains ship 1.
WEST, EAST, WHOLE, ELSEWHERE = (0, 0, 215, 320), (215, 0, 340, 320), (0, 0, 340, 320), (900, 0, 1000, 100)


class Watch:
    def __init__(self, directory):
        self.directory = directory
        self.inbox, self.ais, self.out = (directory / name for name in ("inbox", "ais", "out"))
        self.inbox.mkdir()
        self.ais.mkdir()

    def write_scene(self, name, time=None, ships=(0, 1, 2), seed=0):
        """Write the `ships` of SHIPS to `name` in the inbox, with the ISO 8601 `time` in its metadata."""
        path = write_radar_scene(self.inbox / name, SHIPS[list(ships)], seed=seed)
        if time:
            with rasterio.open(path, "r+") as dataset:
                dataset.update_tags(ns="IMAGERY", ACQUISITIONDATETIME=time)
        return path

    def write_ais(self, time, ships, name=None):
        """Write a stationary report for each of `ships`, with MMSI 999000001 + its index and the name SHIP + index."""
        rows = [f"{999000001 + ship},{time},{POSITIONS[ship, 1]},{POSITIONS[ship, 0]},0,SHIP{ship}" for ship in ships]
        path = self.ais / (name or f"{time[:10]}.csv")
        path.write_text("\n".join(["MMSI,BaseDateTime,LAT,LON,SOG,VesselName", *rows]))
        return path

    def write_aoi(self, bounds):
        corners = shapely.get_coordinates(shapely.box(*bounds))
        path = self.directory / "area.geojson"
        path.write_text(shapely.to_geojson(shapely.Polygon(GEOREF.to_lonlat(corners))))
        return path

    def scan(self, **options):
        """Run a plain scan of the inbox, and return its detections."""
        return shipscan.scan(self.inbox, self.out, **{"model": "sar", "workers": 1} | options)

    def add(self, **options):
        """Add the inbox to the archive, and return the counts."""
        return shipscan.scan_new(self.inbox, self.out, **{"model": "sar", "workers": 1} | options)

    def get_command(self, *arguments):
        return "scan", self.inbox, "--out", self.out, "--model", "sar", "--workers", 1, *arguments

    def read_detections(self):
        return geopandas.read_parquet(self.out / "detections.parquet")

    def list_results(self):
        return sorted((self.out / "parts").glob("*.parquet"))

    def read_all_bytes(self):
        return b"".join(path.read_bytes() for path in self.out.rglob("*") if path.is_file())


def find_ship(lon, lat):
    """Return the index in SHIPS of the ship nearest to a position."""
    return int(np.hypot(*(POSITIONS - (lon, lat)).T).argmin())
