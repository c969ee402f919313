import pytest
import torch

from argo_cls.chip import BGRN, Chip
from infra.ml import model_store
from oscd.inference import loading
from shipscan_scenes import preprocessing
from shipscan_vessels.geometry.boxes import compute_iou
from tests.helpers.fixtures import make_optical_pixels
from tests.helpers.training_samples import make_radar_sample


def detect_ships(model_name, runtime, image):
    thread_count = torch.get_num_threads()
    [detections] = loading.load_detector(model_store.resolve_model(model_name), runtime, threads=1)([image], 0.5)
    torch.set_num_threads(thread_count)  # the torch runtime sets it for the whole process
    return detections


def assert_same_ship(expected, actual):
    assert len(expected.boxes) == len(actual.boxes) == 1
    assert compute_iou(expected.boxes, actual.boxes) > 0.75
    assert abs(expected.scores - actual.scores) < 0.06


def test_int8_trunk_agrees_with_torch():
    image = make_radar_sample(3).image
    assert "FakeQuantize" in (model_store.BUNDLED_DIRECTORY / "sar" / "trunk.xml").read_text()
    assert_same_ship(detect_ships("sar", "torch", image), detect_ships("sar", "openvino", image))


@pytest.mark.parametrize("runtime", ["auto", "openvino", "int8"])
def test_optical_runtimes_agree_with_torch(runtime):
    image = Chip(make_optical_pixels(), BGRN).preprocess(preprocessing.OPTICAL)
    assert_same_ship(detect_ships("optical", "torch", image), detect_ships("optical", runtime, image))
