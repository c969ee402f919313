"""Mouse, keyboard and touch gestures on the review page, checked against the labels in the resulting dataset."""

import numpy as np
import pyarrow.parquet as pq
import pytest

import shipscan
from tests.helpers.browser import (
    PHONE_SIZE,
    drag_mouse,
    get_point,
    is_fully_visible,
    open_phone_page,
    swipe,
    wait_until,
)
from tests.helpers.fixtures import read_csv_rows
from tests.helpers.reviews import SHIPS, go_to_item, read_chips, save_votes

VIEW_SIDE_PX = 256
PIXEL_M = 5


class ReviewSession:
    """The review page of the two-ship scan, opened on one of the ships."""

    def __init__(self, page, review_directory, tmp_path):
        self.page = page
        self.scan_directory = review_directory / "scan"
        self.tmp_path = tmp_path
        self.vote_paths = []
        page.goto((review_directory / "page.html").as_uri())
        go_to_item(page, "labelled vessel")
        self.item_id = page.inner_text("#about").split()[0]
        rows = pq.read_table(self.scan_directory / "detections.parquet").to_pylist()
        [row] = [row for row in rows if row["id"] == self.item_id]
        self.centre = np.array([row["x1"] + row["x3"], row["y1"] + row["y3"]]) / 2

    def get_point(self, offset):
        """Return the screen position of the point at `offset` scene pixels from the item."""
        return get_point(self.page, "#wide", *(0.5 + np.divide(offset, VIEW_SIDE_PX)))

    def click(self, offset):
        self.page.mouse.click(*self.get_point(offset))

    def drag(self, start_offset, end_offset):
        drag_mouse(self.page, self.get_point(start_offset), self.get_point(end_offset))

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def set_name(self, name):
        self.page.fill("#reviewer", name)
        self.press("Enter")

    def save(self):
        self.vote_paths.append(save_votes(self.page, self.tmp_path / f"votes{len(self.vote_paths)}.csv"))
        return self.vote_paths[-1]

    def build_chips(self):
        """Save the votes, apply all files saved so far, and return the chips."""
        self.save()
        out = self.tmp_path / "set"
        self.manifest = shipscan.apply_votes(self.scan_directory, self.vote_paths, out, task="classification")
        return read_chips(out, "chip", "label", "length_m")

    def build_labels(self):
        return {chip["chip"]: chip["label"] for chip in self.build_chips()}


@pytest.fixture
def session(page, review_directory, tmp_path):
    yield ReviewSession(page, review_directory, tmp_path)
    assert page.errors == []


@pytest.fixture
def phone_session(chromium, review_directory, tmp_path):
    with open_phone_page(chromium) as page:
        yield ReviewSession(page, review_directory, tmp_path)


def test_removed_mark_leaves_no_label(session):
    other_ship_offset = max((np.subtract(ship[:2], session.centre) for ship in SHIPS), key=np.linalg.norm)
    for offset in (other_ship_offset, (-40, 60)):
        session.click(offset)
        session.save()  # The removal also applies to this earlier file.
        session.click(offset)
    session.press("y")
    assert session.build_labels() == {session.item_id: 1}


def test_clicks_on_item_do_not_reverse_yes_vote(session):
    session.press("y")
    session.page.reload()
    session.press(*["ArrowLeft"] * 20)
    go_to_item(session.page, session.item_id)
    session.click((0, 0))
    session.click((0, 0))
    assert session.build_labels() == {session.item_id: 1}


def test_click_on_item_does_not_overrule_no_vote(session):
    session.press("n", *["ArrowLeft"] * 20)
    go_to_item(session.page, session.item_id)
    session.click((0, 0))
    assert session.page.get_attribute("#no", "aria-pressed") == "true"
    assert session.build_labels() == {session.item_id: 0}
    assert "vote with Y or N" in session.page.inner_text("#hint")


def test_marks_in_earlier_vote_files_never_overrule_votes(session):
    x, y = session.centre
    rows = [
        "item,reviewer,pass,vessel,order,scene,x,y,length_px,width_px,angle_rad",
        f"{session.item_id},ana,1,0,1,bay,{x},{y},24,5,1",
        f"missed-2,ana,1,1,2,bay,{x},{y},0,0,0",
        "missed-3,ana,1,0,3,bay,30,30,0,0,0",  # Earlier releases stored a removed mark as 0.
    ]
    session.vote_paths.append(session.tmp_path / "earlier.csv")
    session.vote_paths[0].write_text("\n".join(rows))
    assert session.build_labels() == {session.item_id: 0}


def test_swipe_scrolls_and_marks_nothing(phone_session):
    page = phone_session.page
    swipe(page, get_point(page, "#close", 0.2, 0.3), get_point(page, "#close", 0.8, 0.3))
    swipe(page, get_point(page, "#close", 0.2, 0.9), get_point(page, "#close", 0.2, 0.2))
    page.wait_for_timeout(300)
    assert page.evaluate("scrollY") > 100
    phone_session.press("y")
    assert phone_session.build_labels() == {phone_session.item_id: 1}


def test_tap_marks_a_missed_boat(phone_session):
    page = phone_session.page
    page.touchscreen.tap(*get_point(page, "#close", 0.1, 0.1))
    wait_until(page, lambda: page.locator("#close .mark").count() == 1)
    assert list(phone_session.build_labels().values()) == [1]


@pytest.mark.parametrize("size", [PHONE_SIZE, {"width": 320, "height": 568}, {"width": 740, "height": 360}])
def test_image_and_vote_buttons_fit_a_phone_screen_together(chromium, review_directory, size):
    with open_phone_page(chromium, size) as page:
        page.goto((review_directory / "page.html").as_uri())
        assert [selector for selector in ("#close", "#yes", "#no") if not is_fully_visible(page, selector)] == []
        assert page.locator("#close").bounding_box()["width"] >= 200
        assert page.evaluate("document.documentElement.scrollWidth") == size["width"]


def test_double_click_votes_once(session):
    session.press(*["ArrowLeft"] * 20)
    session.page.dblclick("#no")
    assert len(session.build_labels()) == 1
    session.page.wait_for_timeout(500)
    session.page.click("#no")
    assert "2 voted" in session.page.inner_text("#status")


def test_double_tap_votes_once(phone_session):
    page = phone_session.page
    phone_session.press(*["ArrowLeft"] * 20)
    page.locator("#no").scroll_into_view_if_needed()
    point = get_point(page, "#no")
    page.touchscreen.tap(*point)
    page.touchscreen.tap(*point)
    assert len(phone_session.build_labels()) == 1


def test_name_typed_after_voting_takes_over_the_votes(session):
    session.press("y", *["ArrowLeft"] * 20)
    session.save()
    session.set_name("Ana")
    assert [row["reviewer"] for row in read_csv_rows(session.save())] == ["Ana"]
    go_to_item(session.page, session.item_id)
    session.press("n")  # As a second voter, Ana would only tie with her own first vote.
    assert session.build_labels() == {session.item_id: 0}
    assert session.manifest["votes"] == {"votes": 1, "marks": 0, "voters": 1, "disagreements": 0}


def test_focused_name_field_suspends_voting_until_image_is_clicked(session):
    page = session.page
    page.fill("#reviewer", "Ana")
    assert page.is_visible("#editing")
    session.click((-40, 60))
    assert page.is_visible("#question")
    session.press("n")
    assert page.input_value("#reviewer") == "Ana"
    assert session.build_labels() == {session.item_id: 0}


def test_redrawn_mark_keeps_its_new_length(session):
    session.click((-40, 60))
    session.drag((-55, 60), (-25, 60))
    session.save()
    session.drag((-50, 60), (-30, 60))
    [chip] = session.build_chips()
    assert chip["length_m"] == pytest.approx(20 * PIXEL_M, abs=PIXEL_M)
    assert session.page.locator("#wide .mark").count() == 1


def test_marks_of_two_voters_on_one_boat_give_one_label(session):
    session.set_name("Ana")
    for offset in ((-27, 60), (40, -60), (50, -60)):  # A long boat's bow, and two small boats.
        session.click(offset)
    session.set_name("Bo")
    session.drag((-55, 60), (-25, 60))
    session.click((54, -57))
    lengths_px = sorted(chip["length_m"] / PIXEL_M for chip in session.build_chips())
    assert lengths_px == pytest.approx([6, 6, 30], abs=1)


def test_command_counts_votes_voters_marks_and_disagreements(session, cli):
    for name, key in (("Ana", "y"), ("Bo", "n")):
        session.set_name(name)
        session.press(*["ArrowLeft"] * 20)
        go_to_item(session.page, session.item_id)
        session.press(key)
    session.click((10, 60))
    options = ("--votes", session.save(), "--out", session.tmp_path / "set", "--task", "classification")
    status, output = cli("review", session.scan_directory, *options)
    assert status == 0
    assert "Votes: 2. Marks: 1. Voters: 2. Disagreements: 1." in output


def test_dataset_is_not_written_into_scan_directory(session, cli):
    session.press("y")
    paths_before = set(session.scan_directory.rglob("*"))
    status, output = cli("review", session.scan_directory, "--votes", session.save(), "--out", session.scan_directory)
    assert status == 2
    assert "scan's own directory" in output
    assert set(session.scan_directory.rglob("*")) == paths_before
