import shipscan


def test_prescreen_changes_few_detections(data):
    """In a small patch, the detector can take a blob for a boat that it would reject in its surroundings."""
    images = sorted((data / "ssdd/JPEGImages").glob("*[05].jpg"))
    prescreened_count = len(shipscan.scan(images, model="sar"))
    full_count = len(shipscan.scan(images, model="sar", first_look=False))
    assert 0.98 * full_count <= prescreened_count <= 1.015 * full_count
