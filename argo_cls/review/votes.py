"""Read the vote files that the review page saves, and aggregate their votes."""

import re
import unicodedata
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from argo_cls.chip_labels import parse_label
from infra.errors import InputError
from infra.io import storage, tables

RELABEL_PERCENT = 80
# page.js generates names of both forms.
_MARK_PREFIX = "missed-"
_ANONYMOUS_REVIEWER = re.compile(r"reviewer-[0-9a-z]{1,4}")
_SIZE_COLUMNS = ("length_px", "width_px", "angle_rad")
_REQUIRED_COLUMNS = {"item": ("item", "chip", "id"), "vessel": ("vessel", "vote", "label")}
_OPTIONAL_COLUMNS = {
    "reviewer": ("reviewer", "voter"),
    "pass": ("pass", "round"),
    **{name: (name,) for name in ("order", "scene", "lon", "lat", "x", "y", *_SIZE_COLUMNS)},
}
Subject = TypeVar("Subject", bound=Hashable)


class Vote(NamedTuple):
    """One row of a vote file. Only a vote on a scan has `scene`, `box` and `lonlat`."""

    item: str  # In lower case.
    voter: tuple[str, str]  # The reviewer's name and the pass number.
    vessel: int
    order: float
    scene: str = ""
    box: tuple[float, ...] | None = None  # In source pixels. A mark without a size has length 0.
    lonlat: tuple[float, float] | None = None

    @property
    def is_mark(self) -> bool:
        """Whether this row marks a missed boat, instead of voting on an item that the page showed."""
        return self.box is not None and self.item.startswith(_MARK_PREFIX)


def _get_text(row: tables.Row, column: str) -> str:
    """Return the cell without the leading apostrophe that escapes a spreadsheet formula."""
    return row.cells.get(column, "").removeprefix("'")


def _parse_vote(row: tables.Row, file_url: str) -> Vote:
    vessel = parse_label(row.cells["vessel"]) if row.cells["vessel"] else 0
    if vessel is None:
        raise InputError(
            f"{row.location}: the vote {row.cells['vessel'][:40]!r} is neither 1 (vessel) nor 0. Correct it."
        )
    reviewer = unicodedata.normalize("NFKC", _get_text(row, "reviewer")).lower()
    voter = (reviewer or file_url, f"{row.parse_number('pass', 1):g}")
    order = row.parse_number("order", 0)
    scene = _get_text(row, "scene")
    box = lonlat = None
    if scene and row.cells.get("x"):
        box = (row.parse_number("x"), row.parse_number("y"), *(row.parse_number(name, 0) for name in _SIZE_COLUMNS))
    if box and row.cells.get("lon"):
        lonlat = (row.parse_number("lon"), row.parse_number("lat"))
    return Vote(_get_text(row, "item").lower(), voter, vessel, order, scene, box, lonlat)


def _resolve_anonymous_voters(votes: list[Vote]) -> list[Vote]:
    """Merge a generated reviewer name into the name that was typed later.

    A file saved before the name was typed and one saved afterwards share votes with the same item and timestamp.
    """
    named_voters = {
        (vote.item, vote.order): vote.voter
        for vote in votes
        if vote.order and not _ANONYMOUS_REVIEWER.fullmatch(vote.voter[0])
    }
    aliases = {
        vote.voter: named_voters[vote.item, vote.order]
        for vote in votes
        if _ANONYMOUS_REVIEWER.fullmatch(vote.voter[0]) and (vote.item, vote.order) in named_voters
    }
    return [vote._replace(voter=aliases.get(vote.voter, vote.voter)) for vote in votes]


def _drop_removed_marks(votes: list[Vote]) -> list[Vote]:
    """A mark's row with `vessel` empty or 0 removes that mark from all files. It is not a vote against anything."""
    removed_marks = {(vote.item, vote.voter) for vote in votes if vote.is_mark and not vote.vessel}
    return [vote for vote in votes if (vote.item, vote.voter) not in removed_marks]


def read_vote_rows(locations: storage.Locations) -> list[Vote]:
    """Read the votes and marks in the files, directories or globs in `locations`."""
    urls = sorted({file.url for location in storage.as_list(locations) for file in storage.find_files(location)})
    votes = [
        _parse_vote(row, url)
        for url in urls
        for row in tables.read_rows(url, _REQUIRED_COLUMNS, _OPTIONAL_COLUMNS)
        if (row.cells["vessel"] or row.cells["item"].startswith(_MARK_PREFIX)) and not row.is_total
    ]
    votes = _drop_removed_marks(_resolve_anonymous_voters(votes))
    if not votes:
        raise InputError("The vote files contain no votes. Vote on the review page, then press S to save.")
    return votes


def count_votes(votes: Iterable[tuple[Subject, Vote]]) -> dict[Subject, list[int]]:
    """Return the vote values for each subject. Only a voter's latest vote counts, however many files repeat it."""
    oldest_first = sorted(votes, key=lambda pair: pair[1].order)
    latest_votes = {(subject, vote.voter): vote for subject, vote in oldest_first}
    values_by_subject: dict[Subject, list[int]] = {}
    for (subject, _), vote in latest_votes.items():
        values_by_subject.setdefault(subject, []).append(vote.vessel)
    return values_by_subject


def read_votes(locations: storage.Locations) -> dict[str, list[int]]:
    """Return the vote values for each item id in the files in `locations`."""
    return count_votes((vote.item, vote) for vote in read_vote_rows(locations))


def summarize_votes(votes: Sequence[Vote], values_by_subject: Iterable[Sequence[int]]) -> dict[str, int]:
    """Count the distinct `votes`, marks and voters, and the subjects whose values include both 0 and 1."""
    return {
        "votes": len({(vote.item, vote.voter) for vote in votes if not vote.is_mark}),
        "marks": len({(vote.item, vote.voter) for vote in votes if vote.is_mark}),
        "voters": len({vote.voter[0] for vote in votes}),
        "disagreements": sum(len(set(values)) > 1 for values in values_by_subject),
    }


def resolve_label(label: int, votes: Sequence[int]) -> int:
    """Flip `label` if at least RELABEL_PERCENT of `votes` oppose it, as in the Argo paper."""
    opposing_count = sum(vote != label for vote in votes)
    if votes and 100 * opposing_count >= RELABEL_PERCENT * len(votes):
        return 1 - label
    return label
