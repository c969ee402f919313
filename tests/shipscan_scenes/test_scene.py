"""The stored form of a `Source`, which scan results, datasets and catalogues contain."""

import json

from infra.io.storage import File
from shipscan_scenes.scene import Source
from shipscan_scenes.sensors.registry import SENSORS


def test_sensor_names_and_claim_order_are_stable():
    assert list(SENSORS) == [
        "cube",
        "sentinel2",
        "sentinel1",
        "dimap",
        "planet",
        "landsat",
        "stac",
        "browser",
        "polarisations",
        "sentinel2_bands",
        "image",
    ]


def test_source_round_trips_through_its_stored_keys():
    source = Source(
        id="in_a",
        sensor="stac",
        files=(File("/in/a.tif", 10, "v1", 100),),
        document="{}",
        ignored_files=(File("/in/a_preview.png", 2, "v2", 200),),
        shared_id="a",
        acquisition="S1A_IW 20240517T051200",
        former_location_keys=("0123",),
    )
    stored = json.loads(json.dumps(source.to_redacted_dict()))
    assert stored == {
        "id": "in_a",
        "sensor": "stac",
        "files": [["/in/a.tif", 10, "v1", 100]],
        "document": "{}",
        "companions": [["/in/a_preview.png", 2, "v2", 200]],
        "shared_id": "a",
        "acquisition": "S1A_IW 20240517T051200",
        "former_places": ["0123"],
    }
    assert Source.from_dict(stored) == source
    assert Source.from_json(source.to_json()) == source
