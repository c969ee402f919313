"""All sensors, by stored name."""

from shipscan_scenes.sensors.base import Sensor
from shipscan_scenes.sensors.browser import BrowserSensor
from shipscan_scenes.sensors.cube import CubeSensor
from shipscan_scenes.sensors.dimap import DimapSensor
from shipscan_scenes.sensors.image import ImageSensor
from shipscan_scenes.sensors.landsat import LandsatSensor
from shipscan_scenes.sensors.planet import PlanetSensor
from shipscan_scenes.sensors.polarisations import PolarisationFilesSensor
from shipscan_scenes.sensors.sentinel1 import Sentinel1Sensor
from shipscan_scenes.sensors.sentinel2 import Sentinel2Sensor
from shipscan_scenes.sensors.sentinel2_bands import Sentinel2BandFilesSensor
from shipscan_scenes.sensors.stac import StacSensor

# Sensors claim files in this order, so the specific ones come first. `ImageSensor` claims every remaining raster.
SENSORS: dict[str, Sensor] = {
    sensor.name: sensor
    for sensor in (
        CubeSensor(),
        Sentinel2Sensor(),
        Sentinel1Sensor(),
        DimapSensor(),
        PlanetSensor(),
        LandsatSensor(),
        StacSensor(),
        BrowserSensor(),
        PolarisationFilesSensor(),
        Sentinel2BandFilesSensor(),
        ImageSensor(),
    )
}
