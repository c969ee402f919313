"""STAC API searches: periods, query boxes, filters, deduplication and credentials."""

import json
import logging
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qsl, urlsplit

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from infra.errors import InputError
from infra.io import http
from shipscan_scenes.discovery.scenes import open_scene
from shipscan_scenes.scene import Source
from shipscan_scenes.stac.catalogues import CATALOGUES
from shipscan_scenes.stac.documents import build_source
from shipscan_scenes.stac.period import resolve_period
from shipscan_scenes.stac.query_boxes import compute_query_boxes
from shipscan_scenes.stac.search import search_catalogue
from tests.helpers.catalogues import (
    GRD_PRODUCT,
    make_cdse_item,
    make_earth_search_item,
    make_footprint,
    make_planetary_computer_item,
    make_product_name,
    make_radar_item,
)
from tests.helpers.json_server import serve_json

TILE = make_footprint(0, 0, 10980, 10980)
AOI = make_footprint(5000, 5000, 6553, 6553)
MAY = resolve_period("2024-05", "2024-05", 7)
# Relative to the mock API. A search opens no asset.
ASSETS, REPROCESSED_ASSETS = "/files", "/reprocessed"
REPROCESSED_PRODUCT = make_product_name("20250101T000000", "0511")


class MockApi:
    """Records the `queries` that it receives, and returns the same items for all of them."""

    def __init__(self):
        self.url = None
        self.items = ()
        self.queries = []

    def get_response(self, path, query):
        self.queries.append(query)
        return {"type": "FeatureCollection", "features": self.items}

    def search(self, *items, aoi=AOI, collections=(), max_cloud=None):
        self.items = items
        return search_catalogue(self.url, collections, aoi, MAY, max_cloud)


@pytest.fixture
def api(caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("shipscan"), "propagate", True)
    caplog.set_level(logging.INFO, "shipscan")
    mock_api = MockApi()
    with serve_json(mock_api.get_response) as mock_api.url:
        yield mock_api


@pytest.mark.parametrize(
    "day",
    ["2024-06-07", "2024-6-7", "2024/06/07", "20240607", "7.6.2024", "7 June 2024", "Jun 7, 2024", "07-Jun-2024"],
)
def test_period_includes_the_last_day_in_every_date_format(day):
    assert resolve_period(day, day, 7).interval == "2024-06-07T00:00:00Z/2024-06-07T23:59:59.999999Z"


@pytest.mark.parametrize(
    ("start", "end", "expected_interval"),
    [
        ("2024-02", "2024-02", "2024-02-01T00:00:00Z/2024-02-29T23:59:59.999999Z"),
        (None, "2024-06-07", "2024-06-01T00:00:00Z/2024-06-07T23:59:59.999999Z"),
        ("2024-06-01T12:00+02:00", "2024-06-01 18:30", "2024-06-01T10:00:00Z/2024-06-01T18:30:00Z"),
    ],
)
def test_period_from_months_days_and_instants(start, end, expected_interval):
    assert resolve_period(start, end, 7).interval == expected_interval


def test_period_ends_now_by_default():
    assert abs(datetime.now(UTC) - resolve_period("yesterday", None, 7).end) < timedelta(minutes=1)


@pytest.mark.parametrize(
    ("start", "end", "expected_message"),
    [("06/07/2024", None, "month first"), ("2024-06-31", None, "2024-06-30"), ("2024-06-02", "2024-06-01", "is after")],
)
def test_invalid_period_is_rejected(start, end, expected_message):
    with pytest.raises(InputError, match=expected_message):
        resolve_period(start, end, 7)


@settings(max_examples=50)
@given(st.lists(st.tuples(st.floats(-180, 179), st.floats(-90, 89), st.floats(0.001, 1)), min_size=1, max_size=30))
def test_at_most_eight_query_boxes_cover_any_aoi(squares):
    aoi = shapely.union_all([shapely.box(x, y, x + size, y + size) for x, y, size in squares])
    boxes = compute_query_boxes(aoi)
    assert len(boxes) <= 8
    assert shapely.union_all([shapely.box(*box) for box in boxes]).covers(aoi)
    for box in boxes:
        assert -180 <= box.west < box.east <= 180
        assert -90 <= box.south < box.north <= 90


def test_query_has_whole_degrees_and_results_are_filtered_by_the_polygon(api):
    outside_footprint = make_footprint(0, 0, 4900, 10980)
    outside_item = make_earth_search_item(ASSETS, outside_footprint, sequence=1, datastrip="20240517T090000")
    sources = api.search(make_earth_search_item(ASSETS, TILE), outside_item, collections=["a", "b"])
    assert [source.id for source in sources] == ["S2B_33SVU_20240517_0_L2A"]
    expected_query = {"bbox": [14, 34, 15, 35], "datetime": MAY.interval, "limit": 100}
    assert api.queries == [expected_query | {"collections": [name]} for name in ("a", "b")]


def test_aoi_with_distant_polygons_and_an_antimeridian_crossing(api):
    aoi = shapely.MultiPolygon([shapely.box(179.8, -17.2, 180, -17.1), shapely.box(-180, -17.2, -179.9, -17.1), AOI])
    fiji = shapely.Polygon([(179.5, -17.5), (-179.5, -17.5), (-179.5, -16.5), (179.5, -16.5)])
    pacific = shapely.affinity.translate(fiji, 0, 51.5)  # without antimeridian handling, this would cover AOI
    sources = api.search(make_radar_item(ASSETS, fiji, "fiji"), make_radar_item(ASSETS, pacific, "pacific"), aoi=aoi)
    assert [source.id for source in sources] == ["fiji"]
    assert [query["bbox"] for query in api.queries] == [[-180, -18, -179, -17], [14, 34, 15, 35], [179, -18, 180, -17]]


def test_search_reads_every_page():
    def get_response(path, _):
        if "page=2" in path:
            return {"features": [make_radar_item(ASSETS, TILE, "second")]}
        next_link = {"rel": "next", "href": f"{url}/search?page=2", "method": "GET"}
        return {"features": [make_radar_item(ASSETS, TILE, "first")], "links": [next_link]}

    with serve_json(get_response) as url:
        sources = search_catalogue(url, ["a"], AOI, MAY)
    assert [source.id for source in sources] == ["first", "second"]


def test_item_without_a_geometry_is_kept(api):
    sources = api.search(make_radar_item(ASSETS, TILE) | {"geometry": None})
    assert [source.id for source in sources] == [GRD_PRODUCT]


def test_max_cloud_keeps_radar_and_an_empty_search_logs_the_cause(api, caplog):
    cloudy_item = make_planetary_computer_item(ASSETS, TILE, cloud=60)
    sources = api.search(cloudy_item, make_radar_item(ASSETS, TILE), max_cloud=0)
    assert [source.id for source in sources] == [GRD_PRODUCT]
    assert "1 scene of the area" in caplog.text
    assert "1 over --max-cloud" in caplog.text

    assert api.search(cloudy_item, max_cloud=20) == []
    assert "Raise --max-cloud" in caplog.text

    assert api.search() == []
    assert "no scene of the area from 2024-05-01 00:00 to 2024-05-31 23:59 UTC" in caplog.text


@pytest.mark.parametrize(
    ("old_item", "new_item"),
    [
        (
            make_earth_search_item(ASSETS, TILE, sequence=1),
            make_earth_search_item(REPROCESSED_ASSETS, TILE, REPROCESSED_PRODUCT, sequence=0),
        ),
        (
            make_planetary_computer_item(ASSETS, TILE),
            make_planetary_computer_item(REPROCESSED_ASSETS, TILE, REPROCESSED_PRODUCT),
        ),
        (make_cdse_item(ASSETS, TILE), make_cdse_item(REPROCESSED_ASSETS, TILE, REPROCESSED_PRODUCT)),
        (
            make_radar_item(ASSETS, TILE, f"{GRD_PRODUCT}_rtc"),
            make_radar_item(REPROCESSED_ASSETS, TILE, f"{GRD_PRODUCT}_0A1B_COG"),
        ),
    ],
)
def test_copies_of_an_acquisition_are_deduplicated_and_share_a_location_key(api, old_item, new_item):
    [old_source] = api.search(old_item)
    [new_source] = api.search(old_item, new_item)
    [source_from_reversed_page] = api.search(new_item, old_item)
    assert new_source.id == new_item["id"]
    assert source_from_reversed_page.id == new_item["id"]
    assert new_source.location_key == old_source.location_key
    assert new_source.identity != old_source.identity
    assert build_source(old_item, api.url).location_key in new_source.former_location_keys
    assert Source.from_json(json.dumps(new_source.to_redacted_dict())) == new_source


def test_two_datastrips_of_a_tile_are_not_deduplicated(api):
    north, south = make_footprint(0, 0, 10980, 6000), make_footprint(0, 5500, 10980, 10980)
    south_product = make_product_name("20240517T130000")
    earth_search_items = [
        make_earth_search_item(ASSETS, north),
        make_earth_search_item(ASSETS, south, south_product, sequence=1, datastrip="20240517T091835"),
    ]
    cdse_items = [make_cdse_item(ASSETS, north), make_cdse_item(ASSETS, south, south_product)]
    for items in (earth_search_items, cdse_items):
        assert len({source.location_key for source in api.search(*items)}) == 2


def test_errors_name_the_missing_credentials(api, monkeypatch, tmp_path):
    monkeypatch.setenv("AWS_SHARED_CREDENTIALS_FILE", str(tmp_path / "absent"))
    monkeypatch.delenv("AWS_SECRET_ACCESS_KEY")
    with pytest.raises(InputError, match=r"environment: AWS_SECRET_ACCESS_KEY, AWS_ENDPOINT_URL=https://eodata\."):
        api.search(make_cdse_item("s3://eodata/tile", TILE))
    with pytest.raises(InputError, match=r"billed.*AWS_REQUEST_PAYER=requester"):
        api.search(make_radar_item("s3://sentinel-s1-l1c/frame", TILE))
    with serve_json(lambda *_: 401) as url, pytest.raises(http.HttpStatusError, match=r"\.netrc.*machine 127\.0\.0\.1"):
        search_catalogue(url, [], AOI, MAY)


def test_catalogue_name_selects_its_default_collections(monkeypatch):
    requests = []

    def get_response(path, query):
        requests.append((path, query["collections"]))
        return {"features": []}

    with serve_json(get_response) as url:
        monkeypatch.setitem(CATALOGUES, "cdse", CATALOGUES["cdse"]._replace(url=f"{url}/v1/"))
        search_catalogue("CDSE", [], AOI, MAY)
    assert requests == [("/v1/search", ["sentinel-2-l2a"]), ("/v1/search", ["sentinel-1-grd"])]


def test_unknown_catalogue_name_lists_the_known_names():
    with pytest.raises(InputError, match="earth-search, planetary-computer, cdse"):
        search_catalogue("earthsearch.example", [], AOI, MAY)


def make_incomplete_item():
    item = make_earth_search_item(REPROCESSED_ASSETS, TILE, REPROCESSED_PRODUCT, sequence=1)
    return item | {"assets": {"scl": item["assets"]["scl"], "visual": {"href": f"{REPROCESSED_ASSETS}/TCI.tif"}}}


@pytest.mark.parametrize(
    "newer_item",
    [make_incomplete_item(), make_earth_search_item("s3://sentinel-s2-l2a/a", TILE, REPROCESSED_PRODUCT, sequence=1)],
)
def test_incomplete_or_requester_pays_copy_does_not_displace_a_usable_one(api, newer_item):
    usable_item = make_earth_search_item(ASSETS, TILE)
    assert [source.id for source in api.search(newer_item, usable_item)] == [usable_item["id"]]


def test_requester_pays_item_fails_alone_and_without_a_request(api):
    billed_item = make_radar_item("s3://sentinel-s1-l1c/frame", TILE)
    billed_source, free_source = api.search(billed_item, make_earth_search_item(ASSETS, TILE))
    assert free_source.id.startswith("S2B")
    with pytest.raises(InputError, match="AWS_REQUEST_PAYER"):
        open_scene(billed_source)


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_search_retries_403_and_reduces_the_page_size_after_502(monkeypatch, method):
    items = [make_radar_item(ASSETS, TILE, f"{index:03}") for index in range(130)]
    faults = [403, 403]

    def get_response(path, body):
        query = body or {name: int(value) for name, value in parse_qsl(urlsplit(path).query)}
        start, limit = query.get("start", 0), query["limit"]
        if faults or (start and limit > 10) or limit > 50:
            return faults.pop() if faults else 502
        link = {"href": f"/search?start={start + limit}&limit={limit}"}
        if method == "POST":
            link = {"href": "/search", "body": {"start": start + limit}, "merge": True}
        return {"features": items[start : start + limit], "links": [link | {"rel": "next", "method": method}]}

    monkeypatch.setattr(http, "BACKOFF_S", 0)
    with serve_json(get_response) as url:
        assert [source.id for source in search_catalogue(url, ["a"], AOI, MAY)] == [item["id"] for item in items]
