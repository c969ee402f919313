"""Reading small CSV tables."""

import csv
import io
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from argo_cls.review import read_votes
from infra.errors import InputError
from infra.io.csv_rows import parse_rows
from infra.io.tables import Row, read_positions, read_rows
from infra.times import parse_time

PLATFORMS_CSV = "name,lon,lat\nAlpha,2.5,56.25\nBravo,-3.5,7.5\n"


@pytest.mark.parametrize(
    "content",
    [
        PLATFORMS_CSV + "Total,,\n",
        PLATFORMS_CSV + "Total,-1,63.75\n",
        PLATFORMS_CSV + "Average,-0.5,31.88\n",
        PLATFORMS_CSV + "Total: 2 rigs\n",
        PLATFORMS_CSV.replace("Bravo", "Total"),
        PLATFORMS_CSV.replace("Alpha", ",(deg),(deg)\nAlpha"),
        PLATFORMS_CSV.replace("Alpha", '"Alpha'),
        PLATFORMS_CSV.replace("Alpha", '"Alpha\nplatform"'),
        PLATFORMS_CSV.replace("Alpha", "Ærø").encode("cp1252"),
        PLATFORMS_CSV.replace("-3.5", "3°30'W").replace("56.25", "N 56 15 00"),
        PLATFORMS_CSV.replace("Bravo", "name,lon,lat\nBravo"),
    ],
)
def test_read_positions_accepts_spreadsheet_variants(tmp_path, content):
    (tmp_path / "a.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    assert read_positions(str(tmp_path / "a.csv")).tolist() == [[2.5, 56.25], [-3.5, 7.5]]


def test_total_row_is_not_a_vote(tmp_path):
    (tmp_path / "votes.csv").write_text("item,vessel\na,1\nb,0\nTotal,1\n")
    assert read_votes(tmp_path) == {"a": [1], "b": [0]}


def test_votes_accept_any_number_format(tmp_path):
    (tmp_path / "votes.csv").write_text("item;vessel\na;1E+00\nb;0,00\n")
    assert read_votes(tmp_path) == {"a": [1], "b": [0]}
    (tmp_path / "votes.csv").write_text("item;vessel\na;-1\n")
    with pytest.raises(InputError, match="neither 1"):
        read_votes(tmp_path)


@given(st.lists(st.text('a ,;"', max_size=8), min_size=1, max_size=5), st.sampled_from(",;\t|"))
def test_csv_writer_output_round_trips(cells, delimiter):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter, lineterminator="").writerow(["id", *cells])
    expected = ["id", *(cell.strip() for cell in cells)]
    assert list(parse_rows([buffer.getvalue()], delimiter, len(expected))) == [(0, expected)]


@given(st.integers(0, 179), st.integers(0, 59), st.integers(0, 599), st.sampled_from("NSEW"))
def test_degrees_minutes_and_seconds(degrees, minutes, tenths, hemisphere):
    magnitude = degrees + minutes / 60 + tenths / 36000
    row = Row("", {"x": f"{degrees}°{minutes:02}'{tenths / 10}\"{hemisphere}"})
    assert row.parse_degrees("x") == pytest.approx(-magnitude if hemisphere in "SW" else magnitude)


@pytest.mark.parametrize("clock", ["10:25:00Z", "10:25 GMT", "10:25:00 +0000 UTC", "12:25:00 UTC+02:00"])
def test_parse_time_accepts_vendor_time_zone_formats(clock):
    assert parse_time(f"2024-03-31 {clock}", "") == (datetime(2024, 3, 31, 10, 25, tzinfo=UTC), True)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ('1,"BOB,"34,8"', ["1", '"BOB', "34,8"]),
        ('"O"NEIL","A"B","34,8"', ['"O"NEIL"', '"A"B"', "34,8"]),
        ('"BIG" BOB,2,3', ['"BIG" BOB', "2", "3"]),
        (' "1" , "A, B" ,3', ["1", "A, B", "3"]),
        ('"BOB,2,DOCK"', ['"BOB', "2", 'DOCK"']),
        pytest.param(f'1,"{"7," * 100_000}",3', ["1", "7," * 100_000, "3"], id="long field"),
    ],
)
def test_quote_is_literal_unless_it_encloses_a_whole_field(line, expected):
    assert list(parse_rows([line], ",", 3)) == [(0, expected)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_non_ascii_cell_is_decoded(tmp_path, encoding):
    (tmp_path / "a.csv").write_text("name,lon,lat\nTromsø,18.96,69.65\n", encoding=encoding)
    [row] = read_rows(str(tmp_path / "a.csv"), {"name": ["name"]})
    assert row.cells == {"name": "Tromsø"}
