import cv2
import numpy as np
import pytest
import shapely
from hypothesis import assume, example, given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from oscd.inference import patches
from oscd.model.box_coders import BOX_CODERS, to_centre_size
from oscd.training import augment
from oscd.training.sample import Sample
from shipscan_scenes.tiling import split_into_tiles
from shipscan_vessels.geometry import boxes as geometry
from shipscan_vessels.geometry.nms import apply_rotated_nms, average_overlapping_boxes, find_touching_pairs

angles = st.floats(0, np.pi) | st.sampled_from([0, np.pi / 4, np.pi / 2, 3 * np.pi / 4])
boxes = st.tuples(st.floats(0, 60), st.floats(0, 60), st.floats(1, 80), st.floats(1, 80), angles).map(np.array)


@given(boxes, boxes)
def test_intersection_agrees_with_shapely(first, second):
    polygons = [shapely.Polygon(geometry.to_corners(box)) for box in (first, second)]
    expected_area = shapely.intersection(*polygons, grid_size=1e-7).area
    assert geometry.compute_intersection(first, second) == pytest.approx(expected_area, abs=1e-3)


@given(boxes, st.sampled_from([0, 1e-13, 1e-9, 1e-6]))
def test_nearly_identical_boxes_overlap_fully(box, epsilon):
    assert geometry.compute_iou(box, box + epsilon) == pytest.approx(1, abs=1e-3)


@given(boxes, st.permutations(range(4)))
def test_fit_recovers_a_box_from_corners_in_any_order(box, order):
    assert geometry.compute_iou(geometry.fit_boxes(geometry.to_corners(box)[list(order)])[0], box) > 0.9999


@pytest.mark.parametrize("name", BOX_CODERS)
@given(box=boxes)
@example(box=np.array([9, 9, 20, 20, np.pi / 4]))
@example(box=np.array([9, 9, 50, 1, 0.0]))
def test_box_codes_round_trip_at_every_angle(name, box):
    assume(box[2:4].max() <= 50 * box[2:4].min())  # Decoding clamps a side to about 55 times the side of its region.
    region = to_centre_size(geometry.to_axis_aligned(box[None])) * (1.02, 0.97, 1.2, 0.9)
    candidates = BOX_CODERS[name].decode(BOX_CODERS[name].encode(geometry.canonicalize(box[None]), region), region)
    assert geometry.compute_iou(candidates[0], box).max() > 0.995


@given(st.lists(boxes, min_size=1, max_size=12).map(np.array))
def test_touching_pairs_misses_no_overlap(box_array):
    first, second = find_touching_pairs(geometry.to_axis_aligned(box_array))
    touching = {frozenset(pair) for pair in zip(first, second, strict=True)}
    overlapping = np.argwhere(np.triu(geometry.compute_intersection(box_array[:, None], box_array) > 1e-6, 1))
    assert {frozenset(pair) for pair in overlapping} <= touching


def test_nms_keeps_ships_moored_side_by_side_and_suppresses_a_hull_fragment():
    side = 10 / np.sqrt(2)
    ships = np.array(
        [[50, 50, 60, 10, np.pi / 4], [50 - side, 50 + side, 60, 10, np.pi / 4], [62, 62, 12, 9, np.pi / 4]]
    )
    assert list(apply_rotated_nms(ships, np.array([0.9, 0.8, 0.7]), 0.25, 0.7)) == [0, 1]


@given(st.integers(1, 3000), st.integers(1, 3000), st.sampled_from([256, 1000, 2048]))
def test_tile_cores_cover_every_pixel_once(width, height, size):
    covered = np.zeros((height, width), np.uint8)
    for (x0, y0, x1, y1), (left, top, right, bottom) in split_into_tiles(width, height, size, 64):
        covered[y0:y1, x0:x1] += 1
        assert max(right - left, bottom - top) <= size
        assert (left, top, right, bottom) == (
            max(x0 - 64, 0),
            max(y0 - 64, 0),
            min(x1 + 64, width),
            min(y1 + 64, height),
        )
    assert (covered == 1).all()


@given(arrays(bool, st.tuples(st.integers(1, 128), st.integers(1, 128)), fill=st.just(False)))
def test_patches_cover_target_cells_and_pack_without_overlap(target_mask):
    patch_bounds, owners = patches.plan_patches(target_mask)
    cells = np.argwhere(cv2.dilate(target_mask.view(np.uint8), np.ones((3, 3), np.uint8)))  # Including their context.
    patch_indices = owners[tuple(cells.T)]
    cell_corners = cells[:, ::-1] * 16
    assert (patch_indices >= 0).all()
    assert (patch_bounds[patch_indices, :2] <= cell_corners).all()
    assert (cell_corners < patch_bounds[patch_indices, 2:]).all()
    sizes = patch_bounds[:, 2:] - patch_bounds[:, :2]
    layouts = list(patches.pack_rectangles(sizes))
    assert sorted(index for layout in layouts for index in layout) == list(range(len(patch_bounds)))
    for layout in layouts:
        packed_bounds = np.array([[*corner, *(corner + sizes[index])] for index, corner in layout.items()])
        assert not np.triu(geometry.compute_bounds_intersection(packed_bounds[:, None], packed_bounds), 1).any()


@pytest.mark.parametrize("seed", range(25))
def test_augmented_boxes_stay_on_their_hulls(seed):
    ship = np.array([[100, 90, 60, 16, 0.7]])
    y, x = np.mgrid[:200, :200] + 0.5
    box_x, box_y = geometry.to_frame(np.dstack([x, y]), ship[0])
    image = (((abs(box_x) < 30) & (abs(box_y) < 8)) * np.uint8(230))[..., None]
    crop = augment.sample_augmented_crop([Sample(image, ship, np.zeros(1, bool))], 200, np.random.default_rng(seed))
    box_x, box_y = geometry.to_frame(np.dstack([x, y]), crop.boxes[:, None, None])
    half_lengths, half_widths = crop.boxes[:, 2:4].T[..., None, None] / 2
    inside = ((abs(box_x) < half_lengths) & (abs(box_y) < half_widths)).any(0)
    bright = crop.image[..., 0] > max(crop.image.max() / 2, 60)
    assert (inside ^ bright).sum() <= 0.2 * inside.sum() + 60


@given(st.floats(0, 2 * np.pi), st.floats(-0.1, 0.1))
def test_box_averaging_merges_only_overlapping_boxes(angle, angle_error):
    proposals = np.array(
        [[50, 50, 40, 10, angle - angle_error], [51, 50, 44, 10, angle + angle_error + np.pi], [90, 90, 40, 10, 0]]
    )
    merged = average_overlapping_boxes(proposals, np.ones(3), np.array([0, 2]), 0.4)
    assert geometry.compute_iou(merged, np.array([[50.5, 50, 42, 10, angle], proposals[2]])) == pytest.approx(
        1, abs=1e-6
    )


def test_box_averaging_ignores_a_box_that_spans_two_adjacent_hulls():
    hulls = np.array([[50.0, 50, 40, 8, 0], [50, 57, 40, 8, 0]])
    proposals = np.vstack([hulls, [50, 53.5, 40, 15, 0]])
    assert average_overlapping_boxes(proposals, np.ones(3), np.array([0, 1]), 0.5) == pytest.approx(hulls)
