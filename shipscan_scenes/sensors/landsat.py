"""Landsat products, which are unsupported. They are claimed so that each gives one error, and not one for each band."""

import re
from collections.abc import Iterator, Sequence

from infra.io import storage
from infra.io.storage import File
from shipscan_scenes.scene import ReadOptions, Scene, Source
from shipscan_scenes.sensors.base import Claim, Sensor
from shipscan_scenes.sensors.inference.raster import make_landsat_error

_PRODUCT_ID_PATTERN = r"L[COTEM]0\d_L[12]\w\w_\d{6}_\d{8}_\d{8}_0\d_(?:T1|T2|RT)"
# Other files with the same prefix, such as a pansharpened image, are derived by the user and are not claimed.
_PRODUCT_FILE = re.compile(
    rf"({_PRODUCT_ID_PATTERN})(\.tar|_(B\d+|BQA|[SV][AZ]A|ANG|MTL|GM|thumb|stac|(SR|ST|QA)_\w+)[._])"
)


class LandsatSensor(Sensor):
    name = "landsat"

    def claim_files(self, files: Sequence[File]) -> Iterator[Claim]:
        groups: dict[tuple[str, str], list[File]] = {}
        for file in files:
            if match := _PRODUCT_FILE.match(file.name):
                groups.setdefault((storage.get_parent(file.url), match[1]), []).append(file)
        for (_, product_id), group in groups.items():
            yield Claim(product_id, group)

    def read_scene(self, source: Source, options: ReadOptions) -> Scene:
        raise make_landsat_error(source.id)
