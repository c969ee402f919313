"""Classification datasets: sampled from AIS, ingested, classified and relabelled by votes."""

import numpy as np
import pandas as pd
import pytest
import rasterio
from hypothesis import given
from hypothesis import strategies as st

import shipscan
from argo_cls import review
from argo_cls.chip import BGRN, METADATA_COLUMNS
from infra.errors import InputError
from infra.io.datasets import Dataset
from shipscan.synthetic import scenes
from shipscan_scenes.geo.georef import AffineGeoref
from shipscan_scenes.scene import ReadOptions
from tests.helpers.fixtures import make_optical_pixels, read_csv_rows, write_chip_directory


def read_metadata(directory):
    return Dataset.open(directory, "classification").read_columns(METADATA_COLUMNS).to_pandas()


def test_chips_exclude_boats_without_ais_from_negatives_and_round_trip_as_npy(tmp_path):
    ais_ships = [(100 + 110 * index, 100, 16, 4, index) for index in range(5)]
    non_ais_ships = [(x, y, 14, 4, 1) for x in range(40, 640, 150) for y in range(260, 640, 150)]
    pixels = make_optical_pixels((640, 640), ais_ships + non_ais_ships)
    scene = scenes.write_geotiff(tmp_path / "a.tif", pixels, scenes.make_transform())
    lon, lat = AffineGeoref(scenes.make_transform(), scenes.CRS).to_lonlat(np.array(ais_ships, float)[:, :2]).T
    ais_reports = pd.DataFrame(
        {"mmsi": 215_000_000 + np.arange(5), "lon": lon, "lat": lat, "length": [160] * 4 + [300]}
    )
    ais_reports.to_csv(tmp_path / "a.csv")
    read_options = ReadOptions(bands=BGRN, acquired=scenes.ACQUIRED)
    manifest = shipscan.chips(
        scene, tmp_path / "a.csv", tmp_path / "chips", read=read_options, max_length=200, npy=tmp_path / "npy"
    )
    assert manifest["counts"]["vessels"] == 4
    assert manifest["counts"]["negatives"] == 4
    assert manifest["counts"]["doubtful"] > 0

    for row in read_csv_rows(tmp_path / "npy/labels.csv"):
        path = tmp_path / f"npy/{row['chip']}.npy"
        chip = np.load(path)
        assert chip.shape == (64, 64, 4)
        assert np.median(chip[..., 0]) == pytest.approx(0.042, abs=0.002)
        if row["doubtful"] == "False":
            assert (chip[8:-8, 8:-8, 3].max() > 0.1) == (row["label"] == "1")
        np.save(path, np.moveaxis(chip, 2, 0))  # ingest must accept bands first too
    shipscan.ingest(tmp_path / "npy", tmp_path / "ingested")
    columns = ["chip", "label", "doubtful", "fingerprint", "mmsi", "date", "gsd_m"]
    pd.testing.assert_frame_equal(
        read_metadata(tmp_path / "ingested")[columns], read_metadata(tmp_path / "chips")[columns]
    )


def test_chips_from_danish_ais(data, tmp_path):
    directory = data / "s2-ais-denmark"
    manifest = shipscan.chips(
        f"{directory}/chips/ship_21*08-12.tif",
        next(directory.glob("ais/*0812*")),
        tmp_path / "chips",
        read=ReadOptions(acquired="2022-08-12T10:30:31Z"),
    )
    assert manifest["counts"]["vessels"] >= 3


def test_chips_from_new_york_ais_are_balanced(data, tmp_path):
    transform = rasterio.Affine(10, 0, 576_000, 0, -10, 4_504_000)
    scene = scenes.write_geotiff(tmp_path / "ny.tif", make_optical_pixels((900, 1500), []), transform, "EPSG:32618")
    read_options = ReadOptions(bands=BGRN, acquired="2020-06-30T00:20Z")
    manifest = shipscan.chips(scene, data / "ais/new-york-2020-06-30.csv", tmp_path / "chips", read=read_options)
    assert manifest["counts"]["vessels"] > 30
    assert manifest["counts"]["negatives"] == manifest["counts"]["vessels"]


def test_classify_continues_after_corrupt_chip_and_refuses_to_overwrite_user_file(tmp_path, cli):
    directory = write_chip_directory(tmp_path / "chips", 6)
    (directory / "ship/broken.png").write_text("no")
    assert cli("classify", directory, "--out", tmp_path / "out.csv")[0] == 1
    assert [row["vessel"] for row in read_csv_rows(tmp_path / "out.csv")] == ["", *"010101"]
    (tmp_path / "user.csv").write_bytes(b"id,chip,score,vessel\r\n")
    assert cli("classify", directory, "--out", tmp_path / "user.csv")[0] == 2


@given(st.integers(0, 1), st.integers(0, 30), st.integers(0, 30))
def test_label_changes_when_80_percent_of_votes_oppose_it(label, opposing_count, agreeing_count):
    votes = [1 - label] * opposing_count + [label] * agreeing_count
    is_change_expected = opposing_count > 0 and opposing_count >= 4 * agreeing_count
    assert (review.resolve_label(label, votes) != label) == is_change_expected


def test_votes_merge_across_reviewers_passes_and_files(tmp_path):
    dataset = tmp_path / "dataset"
    shipscan.ingest(write_chip_directory(tmp_path / "chips", 4), dataset)
    votes = tmp_path / "votes"
    votes.mkdir()
    (votes / "a.csv").write_text("item,reviewer,pass,vessel,order\nchip00,a,1,0,1\nchip01,a,1,1,1\nchip00,a,2,1,1\n")
    (votes / "a (1).csv").write_text("item,reviewer,pass,vessel,order\nchip00,a,1,1,2\nchip01,a,1,1,1\n")
    (votes / "b.csv").write_text(
        "\ufeffMy votes\nITEM;Reviewer;Vessel\n\nchip00;b;Yes\nchip01;b;no\n", encoding="utf-8"
    )
    shipscan.apply_votes(dataset, votes, dataset)
    labels = read_metadata(dataset).set_index("chip")[["original_label", "label"]]
    assert len(labels) == 4
    assert labels.loc["chip00"].tolist() == [0, 1]
    assert labels.loc["chip01"].tolist() == [1, 1]

    (votes / "c.csv").write_text("item,vessel\nchip00,maybe\n")
    with pytest.raises(InputError, match=r"c\.csv, line 2"):
        shipscan.apply_votes(dataset, votes, dataset)


@pytest.mark.parametrize("task", ["classification", "detection"])
def test_votes_on_detections_create_dataset(tmp_path, task):
    pixels = make_optical_pixels(ships=[(60, 60, 24, 5, 1), (170, 170, 24, 5, 2)])
    scene = scenes.write_geotiff(tmp_path / "a.tif", pixels, scenes.make_transform())
    detections = shipscan.scan(scene, tmp_path / "scan", read=ReadOptions(bands=BGRN))
    (tmp_path / "votes.csv").write_text("item,vessel\n{},1\n{},0\n".format(*detections["id"]))
    manifest = shipscan.apply_votes(tmp_path / "scan", tmp_path / "votes.csv", tmp_path / "dataset", task=task)
    if task == "detection":
        assert manifest["splits"]["train"]["ships"] == 1
    else:
        labels = read_metadata(tmp_path / "dataset")[["label", "original_label"]]
        assert sorted(labels.to_numpy().tolist()) == [[0, 1], [1, 1]]
