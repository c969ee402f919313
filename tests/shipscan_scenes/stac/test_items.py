"""Reading STAC items and pages of search results, from files and from a loopback server."""

import re
import time

import numpy as np
import pytest

from infra.errors import InputError
from infra.io import http, signing, storage
from shipscan_scenes.discovery.scenes import find_scenes
from shipscan_scenes.stac import documents
from tests.helpers.catalogues import make_product_name, write_json
from tests.helpers.json_server import serve_json
from tests.helpers.raster_exports import (
    BAND_CODES,
    OPTICAL_PIXELS,
    SEA_REFLECTANCE,
    VH,
    VV,
    compute_band_medians,
    open_single_scene,
    write_export,
)


@pytest.fixture(autouse=True)
def _disable_backoff(monkeypatch):
    monkeypatch.setattr(http, "BACKOFF_S", 0)


def make_item(item_id, assets=None, **properties):
    properties = {"datetime": "2024-05-17T09:12:00.024Z"} | properties
    return {"type": "Feature", "stac_version": "1.0.0", "id": item_id, "properties": properties, "assets": assets or {}}


def make_page(item_id, *links):
    return {"type": "FeatureCollection", "features": [make_item(item_id)], "links": links}


def open_item(directory, item):
    return open_single_scene(write_json(directory / "item.json", item))


def test_terrain_corrected_item_is_power_and_raw_grd_uses_its_calibration_tables(tmp_path):
    planes = {"vh": VH, "vv": VV}
    assets = {name: {"href": f"{name}.tif"} for name in planes}
    item = make_item("a", assets, **{"sar:product_type": "GRD"})
    for name, plane in planes.items():
        write_export(tmp_path / f"{name}.tif", plane * 9)
    scene = open_item(tmp_path, item)
    assert scene.units == "power"
    assert list(scene.bands) == ["vv", "vh"]
    assert compute_band_medians(scene)["vv"] == pytest.approx(0.09, rel=0.03)

    for name, plane in planes.items():
        write_export(tmp_path / f"{name}.tif", (np.sqrt(plane) * 600).astype(np.uint16))
    assert open_item(tmp_path, item).units == "relative"

    table_names = [f"{table}-{name}" for table in ("calibration", "noise") for name in planes]
    table_assets = {f"schema-{name}": {"href": f"{name}.xml"} for name in table_names}
    scene = open_item(tmp_path, make_item("a", assets | table_assets))
    assert scene.units == "amplitude"
    assert scene.bands["vh"].calibration == (f"{tmp_path}/calibration-vh.xml", f"{tmp_path}/noise-vh.xml")


def test_cdse_item_uses_the_finest_assets_and_the_tile_time(tmp_path):
    assets = {"SCL_60m": {"href": "absent.jp2"}, "SCL_20m": {"href": "classes.tif"}}
    for index, code in enumerate(BAND_CODES):
        write_export(tmp_path / f"{index}.tif", OPTICAL_PIXELS[..., index] + 1000)
        fields = {"bands": [{"name": code}], "raster:scale": 1e-4, "raster:offset": -0.1}
        assets[f"{code}_20m"] = fields | {"href": "absent.jp2"}
        assets[f"{code}_10m"] = fields | {"href": f"{index}.tif"}
    scene = open_item(tmp_path, make_item(make_product_name(), assets))
    assert compute_band_medians(scene) == pytest.approx(SEA_REFLECTANCE, abs=0.001)
    assert scene.cloud_masks[0].url.endswith("classes.tif")
    assert scene.time_uncertainty_s >= 808

    item = make_item(make_product_name(), assets | {"granule_metadata": {"href": "tile.xml"}})
    assert "minutes early" in open_item(tmp_path, item).warnings[0]

    (tmp_path / "tile.xml").write_text("<a><SENSING_TIME>2024-05-17T09:25:28Z</SENSING_TIME></a>")
    scene = open_item(tmp_path, item)
    assert f"{scene.acquired:%T}" == "09:25:28"
    assert scene.time_uncertainty_s == 0


@pytest.mark.parametrize(("offset_applied", "stored_offset"), [(True, 0), (False, 0), (False, 1000)])
def test_earth_search_offset_is_applied_exactly_once(tmp_path, offset_applied, stored_offset):
    assets = {}
    for index, colour in enumerate(SEA_REFLECTANCE):
        write_export(tmp_path / f"{index}.tif", OPTICAL_PIXELS[..., index] + stored_offset)
        assets[colour] = {"href": f"{index}.tif", "raster:bands": [{"scale": 1e-4, "offset": -0.1}]}
    scene = open_item(tmp_path, make_item("a", assets, **{"earthsearch:boa_offset_applied": offset_applied}))
    assert compute_band_medians(scene) == pytest.approx(SEA_REFLECTANCE, abs=0.001)


def test_item_in_a_scanned_directory_causes_no_request_to_its_host(tmp_path):
    requested_paths = []

    def get_response(path, _):
        requested_paths.append(path)
        return 404

    with serve_json(get_response) as url:
        write_json(tmp_path / "item.json", make_item("a", {"vv": {"href": f"{url}/vv.tif"}}))
        assert find_scenes([tmp_path]) == []
    assert requested_paths == []


def test_urls_without_an_extension_are_identified_by_their_response():
    api_root = {"stac_version": "1.0.0", "links": [{"rel": "search", "href": "s"}]}
    responses = {"/items/a.v2": make_item("a"), "/": api_root}
    with serve_json(lambda path, _: responses.get(path, make_page("b"))) as url:
        assert [source.id for source in find_scenes([f"{url}/items/a.v2", f"{url}/search?limit=1"])] == ["a", "b"]
        with pytest.raises(InputError, match="whole STAC API"):
            find_scenes([url])


def test_saved_search_is_followed_to_its_last_page(tmp_path):
    def get_response(path, body):
        item_id = body["token"] + body["ids"] if body else "c"
        return make_page(item_id, {"rel": "next", "href": "/last"})  # the last page links to itself

    with serve_json(get_response) as url:
        next_link = {"rel": "next", "href": f"{url}/search", "method": "POST", "body": {"token": "b"}, "merge": True}
        self_link = {"rel": "self", "href": url, "body": {"ids": "1"}}
        path = write_json(tmp_path / "search.json", make_page("a", next_link, self_link))
        assert [source.id for source in find_scenes([path])] == ["a", "b1", "c"]
        write_json(path, make_page("a", next_link))
        with pytest.raises(InputError, match="does not contain the query"):
            find_scenes([path])


def test_search_is_retried_after_429_and_502():
    responses = [429, 502, make_page("a")]
    with serve_json(lambda *_: responses.pop(0)) as url:
        assert [item["id"] for item, _ in documents.post_search(url, {})] == ["a"]


def test_search_times_out(monkeypatch):
    def get_delayed_response(*_):
        time.sleep(1)
        return make_page("a")

    monkeypatch.setattr(http, "TIMEOUT_S", 0.05)
    with serve_json(get_delayed_response) as url, pytest.raises(InputError, match="did not answer"):
        list(documents.post_search(url, {}))


def test_planetary_computer_assets_are_signed_when_opened(tmp_path, monkeypatch):
    content = write_export(tmp_path / "vv.tif", VV).read_bytes()
    requested_paths = []

    def get_response(path, _):
        requested_paths.append(path)
        if path == "/token/account/container":
            return {"token": "sig=SECRET", "msft:expiry": "2999-01-01T00:00:00Z"}
        return content if path.endswith("?sig=SECRET") else 403

    with serve_json(get_response) as url:
        monkeypatch.setattr(
            signing, "_BLOB_URL_PATTERN", re.compile(f"{url}/(?P<account>account)/(?P<container>container)/[^?]+")
        )
        monkeypatch.setenv("PC_SDK_SAS_URL", f"{url}/token")
        for query in ("", "?sig=EXPIRED"):
            scene = open_item(tmp_path, make_item("a", {"vv": {"href": f"{url}/account/container/a.tif{query}"}}))
            assert compute_band_medians(scene) == pytest.approx({"vv": 0.01}, rel=0.03)
            assert "SECRET" not in repr(scene)
        with pytest.raises(InputError, match="403"):
            storage.read_bytes(f"{url}/other/a.xml")
    assert requested_paths.count("/token/account/container") == 1


def test_url_signature_is_never_printed_or_stored(tmp_path, cli):
    content = write_export(tmp_path / "vv.tif", VV).read_bytes()
    responses = {"/valid.tif?sig=SECRET": content, "/truncated.tif?sig=SECRET": content[:300]}
    with serve_json(lambda path, _: responses.get(path, 403)) as url:
        responses["/item?sig=SECRET"] = make_item("valid", {"vv": {"href": f"{url}/valid.tif?sig=SECRET"}})
        scene_urls = [f"{url}/{name}?sig=SECRET" for name in ("item", "truncated.tif", "forbidden.tif")]
        status, output = cli("scan", *scene_urls, "--out", tmp_path / "out", "--no-land-mask")
        assert status == 1
        assert "forbidden.tif was refused" in output
        assert "SECRET" not in output
        for name in ("forbidden.zip", "forbidden"):
            status, output = cli("scan", f"{url}/{name}?sig=SECRET", "--dry-run")
            assert status == 2
            assert name in output
            assert "SECRET" not in output
    assert not any(b"SECRET" in path.read_bytes() for path in (tmp_path / "out").rglob("*.*"))
