import numpy as np

from infra.ml import model_store
from oscd.inference import loading, patches
from shipscan_vessels.geometry.boxes import compute_iou
from tests.helpers.training_samples import make_radar_sample


def test_packed_images_share_one_canvas_and_keep_their_own_ships():
    samples = [make_radar_sample(seed) for seed in range(8)]
    detector, canvas_counts = loading.load_detector(model_store.resolve_model("sar"), threads=1), []

    def count_canvases(canvases, min_score):
        canvas_counts.append(len(canvases))
        return detector(canvases, min_score)

    count_canvases.runtime = detector.runtime
    boxes, _, image_indices = patches.detect_packed(count_canvases, [sample.image for sample in samples], 0.5)
    assert canvas_counts == [1]
    assert sorted(image_indices) == list(range(len(samples)))
    expected_boxes = np.concatenate([samples[index].boxes for index in image_indices])
    assert compute_iou(boxes, expected_boxes).min() > 0.5
