"""The review page in a browser, and the datasets that its votes produce."""

import shutil

import numpy as np
import pytest
import rasterio

import shipscan
from infra.io.datasets import Dataset
from shipscan.reviewing.detections import compute_priorities
from shipscan.synthetic import scenes
from tests.helpers.fixtures import read_csv_rows, write_chip_directory
from tests.helpers.reviews import READ_OPTIONS, go_to_item, read_chips, save_votes

GET_IMAGE_WIDTH = "document.querySelector('#wide img').naturalWidth"


def test_second_round_starts_from_relabelled_dataset(tmp_path, page, cli):
    chip_directory = write_chip_directory(tmp_path / "chips", 6)
    shutil.move(chip_directory / "ship/chip03.png", chip_directory / "no_ship")
    cli("ingest", chip_directory, "--out", tmp_path / "set")
    page_path = tmp_path / "review.html"
    assert cli("review", tmp_path / "set", "--out", page_path)[0] == 0
    page.goto(page_path.as_uri())
    assert page.inner_text("#about").startswith("chip03 · labelled no vessel")
    for key in ("n", "ArrowLeft", "y"):
        page.keyboard.press(key)
    page.reload()
    assert page.inner_text("#status") == "2 of 6; 1 voted."
    votes_path = save_votes(page, tmp_path / "votes.csv")
    assert "Relabelled 1" in cli("review", tmp_path / "set", "--votes", votes_path, "--out", tmp_path / "once")[1]

    cli("review", tmp_path / "once", "--out", page_path)
    page.goto(page_path.as_uri())
    for name, key in (("Ana", "y"), ("Bo", "n")):  # A split vote keeps the label.
        page.fill("#reviewer", name)
        page.keyboard.press("Enter")
        page.reload()
        go_to_item(page, "chip03 · labelled vessel")
        page.keyboard.press(key)
    cli("review", tmp_path / "once", "--votes", save_votes(page, votes_path), "--out", tmp_path / "twice")
    chips = read_chips(tmp_path / "twice", "chip", "label", "original_label")
    assert {"chip": "chip03", "label": 1, "original_label": 0} in chips
    assert set(page.requests) == {page_path.as_uri()}
    assert page.errors == []


def test_each_tab_keeps_its_reviewer_name(review_directory, tmp_path, page):
    page.goto((review_directory / "page.html").as_uri())
    with page.expect_popup() as popup:
        page.evaluate("open(location.href, '_blank', 'noopener')")
    second_tab = popup.value
    for tab, name in ((page, "Ana"), (second_tab, "Bo")):
        tab.fill("#reviewer", name)
        tab.keyboard.press("Enter")
    page.reload()
    page.keyboard.press("y")
    assert [row["reviewer"] for row in read_csv_rows(save_votes(page, tmp_path / "votes.csv"))] == ["Ana"]
    second_tab.reload()
    second_tab.get_by_text("Continue as Ana").click()
    assert second_tab.inner_text("#status").startswith("2 of")


def test_changing_voter_keeps_current_item(review_directory, page):
    page.goto((review_directory / "page.html").as_uri())
    page.keyboard.press("ArrowRight")
    description = page.inner_text("#about")
    for field, text in (("#reviewer", "Ana"), ("#pass", "2")):
        page.fill(field, text)
        page.keyboard.press("Enter")
        assert page.inner_text("#about") == description


def test_detection_is_enlarged_with_surroundings_and_scale_bar(review_directory, page):
    page.goto((review_directory / "page.html").as_uri())
    assert page.evaluate(GET_IMAGE_WIDTH) >= 256
    bar_width = page.locator("#wide .scale").bounding_box()["width"]
    view_width = page.locator("#wide").bounding_box()["width"]
    assert page.inner_text("#wide .scale") == "200 m"
    assert bar_width / view_width == pytest.approx(200 / (256 * 5), rel=0.01)
    assert view_width > 500
    assert page.errors == []


def test_votes_and_marks_match_by_position_after_rescan(review_directory, tmp_path, page, cli, monkeypatch):
    monkeypatch.chdir(tmp_path)
    scene_path = shutil.copy(review_directory / "bay.tif", tmp_path)
    scan_directory = tmp_path / "scan"
    first_detections = shipscan.scan(scene_path, scan_directory, read=READ_OPTIONS).set_index("id")
    cli("review", scan_directory)
    page.goto(next(tmp_path.rglob("review.html")).as_uri())
    go_to_item(page, "labelled vessel")
    rejected = first_detections.loc[page.inner_text("#about").split()[0]]
    side = page.locator("#wide").bounding_box()["width"]
    for fraction in (0.75, 0.25, 0.25):  # The third click removes the second mark.
        page.click("#wide", position={"x": fraction * side, "y": side / 2})
    assert page.locator("#wide .mark").count() == 1
    page.keyboard.press("n")
    votes_path = save_votes(page, tmp_path / "votes.csv")

    with rasterio.open(scene_path) as file:  # Export the scene again, 20 pixels narrower.
        pixels = np.moveaxis(file.read(), 0, 2)
    scenes.write_geotiff(tmp_path / "bay.tif", pixels[:, 20:], scenes.make_transform(20))
    second_detections = shipscan.scan(scene_path, scan_directory, read=READ_OPTIONS, replace=True)
    assert set(second_detections["id"]).isdisjoint(first_detections.index)
    assert cli("review", scan_directory, "--votes", votes_path, "--out", tmp_path / "set")[0] == 0
    chips = read_chips(tmp_path / "set", "chip", "label", "original_label", "lon")
    [relabelled] = [chip for chip in chips if chip["original_label"]]
    [missed] = [chip for chip in chips if chip["label"]]
    assert relabelled["chip"] in set(second_detections["id"])
    assert relabelled["lon"] == pytest.approx(rejected["lon"], abs=2e-4)
    assert missed["lon"] - rejected["lon"] == pytest.approx(320 / 91_300, rel=0.03)
    assert Dataset.open(tmp_path / "set", "detection").manifest["splits"]["train"]["ships"] == 1


def test_page_is_stored_in_scan_directory_until_next_scan(review_directory, tmp_path, page, cli, monkeypatch):
    monkeypatch.chdir(tmp_path)
    scan_directory = tmp_path / "scan"
    shipscan.scan(shutil.copy(review_directory / "bay.tif", tmp_path), scan_directory, read=READ_OPTIONS)
    (tmp_path / "bay.tif").unlink()
    assert cli("review", scan_directory)[0] == 0
    assert not (tmp_path / "review.html").exists()
    page.goto((scan_directory / "review.html").as_uri())
    assert page.evaluate(GET_IMAGE_WIDTH) == 96  # The stored crop, because the source was deleted.
    assert page.errors == []
    shipscan.scan(review_directory / "bay.tif", scan_directory, read=READ_OPTIONS, min_score=0.99, replace=True)
    assert not (scan_directory / "review.html").exists()


def test_votes_of_another_scan_are_rejected(review_directory, tmp_path):
    (tmp_path / "votes.csv").write_text("item,vessel,scene,x,y\nd0-1,1,elsewhere,5,5\n")
    with pytest.raises(shipscan.InputError, match="its own votes"):
        shipscan.apply_votes(review_directory / "scan", tmp_path / "votes.csv", tmp_path / "set")


def test_priority_favours_uncertain_candidates_and_penalizes_crowded_cells():
    scores = np.array([0.99, 0.5, 0.49, 0.48, 0.3, 0.02])
    centres = np.array([[500, 0], [1, 1], [2, 2], [3, 3], [900, 0], [700, 0]])
    assert np.argsort(-compute_priorities(scores, centres)).tolist() == [1, 4, 2, 3, 5, 0]
