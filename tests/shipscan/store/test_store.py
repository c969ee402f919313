"""No run loses or doubles a stored detection, match, vote or edit."""

import errno
import os
import shutil
import sqlite3
from dataclasses import replace

import geopandas
import pytest

import shipscan
from infra.errors import InputError
from infra.io import storage
from shipscan.store import files, scene_results
from shipscan.synthetic import scenes
from tests.helpers.fixtures import read_csv_rows, write_radar_scene
from tests.helpers.watches import EAST, ELSEWHERE, WEST, WHOLE, Watch

MAY_17, MAY_18 = "2024-05-17T10:00:00", "2024-05-18T10:00:00"


@pytest.fixture
def watch(tmp_path):
    return Watch(tmp_path)


def remove_provenance(watch, **summary_changes):
    """Rewrite the results as a released version wrote them."""
    for path in watch.list_results():
        result = files.read_scene_result(files.ResultReference(str(path)))
        summary = replace(result.summary, **summary_changes)
        path.write_bytes(scene_results.encode(result._replace(summary=summary, provenance=scene_results.Provenance())))


def get_ids_by_scene(detections):
    return {scene: sorted(rows["id"]) for scene, rows in detections.groupby("scene")}


@pytest.mark.parametrize("times", [(MAY_17, MAY_18), (None, None)], ids=["dated", "undated"])
@pytest.mark.parametrize("second_name", ["latest.tif", "other/latest.tif"])
def test_archive_keeps_scene_when_its_name_size_and_mtime_are_reused(watch, times, second_name):
    first_path = watch.write_scene("latest.tif", times[0])
    first_stat = first_path.stat()
    watch.add()
    first_ids = set(watch.read_detections()["id"])
    first_path.unlink()
    second_path = watch.write_scene(second_name, times[1], ships=[0], seed=1)
    if second_path != first_path:
        os.utime(second_path, ns=(first_stat.st_atime_ns, first_stat.st_mtime_ns))
    watch.add()
    detections = watch.read_detections()
    assert first_ids < set(detections["id"])
    assert sorted(detections["scene"].value_counts()) == [1, 3]


@pytest.mark.parametrize("time", [MAY_17, None])
def test_scenes_with_equal_name_time_and_footprint_stay_separate(watch, time):
    for seed, directory in enumerate(["vv", "vh"]):
        watch.write_scene(f"{directory}/sea.tif", time, seed=seed)
    expected = get_ids_by_scene(watch.scan(add=True))
    assert set(expected) == {"vv_sea", "vh_sea"}
    remove_provenance(watch)
    assert get_ids_by_scene(watch.scan(add=True)) == expected


def test_redelivered_acquisition_supersedes_result_without_deleting_it(watch):
    watch.write_scene("sea.tif", MAY_17)
    watch.add()
    watch.write_scene("sea.tif", MAY_17, ships=[0, 1], seed=1)
    watch.add()
    assert list(watch.read_detections()["scene"]) == ["sea", "sea"]
    assert len(watch.list_results()) == 2


@pytest.mark.parametrize("missing", ["directory", "result"])
def test_missing_results_freeze_their_date_until_restored(watch, cli, missing):
    path = watch.write_scene("a.tif", MAY_17)
    watch.add()
    path.unlink()
    [result] = watch.list_results()
    content, table = result.read_bytes(), watch.out / "date=2024-05-17/detections.parquet"
    expected_table = table.read_bytes()
    shutil.rmtree(result.parent) if missing == "directory" else result.unlink()
    watch.write_scene("b.tif", MAY_18, seed=1)
    status, output = cli(*watch.get_command("--add"))
    assert status == 1
    assert result.name in output
    assert table.read_bytes() == expected_table
    assert len(watch.read_detections()) == 6
    result.write_bytes(content)
    assert cli(*watch.get_command("--add"))[0] == 0
    assert len(watch.read_detections()) == 6


@pytest.mark.parametrize("name", ["result", "_index", "_timeline", "_ais_2024-05-17", "_ais_files"])
def test_empty_file_in_parts_neither_stops_runs_nor_loses_matches(watch, name):
    watch.write_scene("a.tif", MAY_17)
    ais_path = watch.write_ais(MAY_17, [1])
    watch.add(ais=watch.ais)
    expected = watch.read_detections().to_csv()
    ais_path.unlink()
    damaged_path = watch.list_results()[0] if name == "result" else watch.out / "parts" / name
    assert damaged_path.exists()
    damaged_path.write_bytes(b"")
    assert watch.add(ais=watch.ais)["newly_scanned"] == (name == "result")
    assert watch.read_detections().to_csv() == expected


def test_write_bytes_synchronizes_file_before_rename_and_directory_after(tmp_path, monkeypatch):
    target, existed_at_fsync = tmp_path / "file", []
    monkeypatch.setattr(os, "fsync", lambda descriptor: existed_at_fsync.append(target.exists()))
    storage.write_bytes(str(target), b"content")
    assert existed_at_fsync == [False, True]


@pytest.mark.parametrize("name", ["b.tif", "other/a.tif", "a.tif"])
def test_plain_scan_refuses_to_drop_stored_scene(watch, name):
    first_path = watch.write_scene("a.tif", MAY_17)
    expected_ids = list(watch.scan()["id"])
    first_path.unlink()
    watch.write_scene(name, MAY_18, ships=[0], seed=1)
    with pytest.raises(InputError, match=r"--add.*--replace"):
        watch.scan()
    assert list(watch.read_detections()["id"]) == expected_ids
    assert len(watch.list_results()) == 1
    assert len(watch.scan(replace=True)) == 1
    assert len(watch.list_results()) == 1


def test_plain_scan_refuses_to_empty_archive_without_replace(watch):
    watch.write_scene("a.tif", MAY_17)
    watch.add()
    with pytest.raises(InputError, match=r"--add.*--replace"):
        watch.scan()
    assert len(watch.scan(replace=True)) == 3
    assert not list(watch.out.glob("date=*/*"))


def test_plain_scan_keeps_matches_without_ais_until_replace(watch):
    watch.write_scene("a.tif", MAY_17)
    watch.write_ais(MAY_17, [1])
    watch.scan(ais=watch.ais)
    for options in ({}, {"min_score": 0.3}):
        assert list(watch.scan(**options)["mmsi"].dropna()) == [999000002]
    assert watch.scan(replace=True)["mmsi"].isna().all()
    assert b"SHIP1" not in watch.read_all_bytes()


@pytest.mark.parametrize("arguments", [(), ("--add",)])
def test_truncated_scene_keeps_its_result(watch, cli, arguments):
    path = watch.write_scene("a.tif", MAY_17)
    watch.write_scene("b.tif", MAY_18, seed=1)
    assert cli(*watch.get_command(*arguments))[0] == 0
    path.write_bytes(path.read_bytes()[:5000])
    assert cli(*watch.get_command(*arguments))[0] == 1
    assert len(watch.read_detections()) == 6


def test_pass_across_midnight_counts_each_vessel_once(watch):
    for seed, time in enumerate(["2024-05-17T23:59:50", "2024-05-18T00:00:10"]):
        watch.write_scene(f"{seed}.tif", time, seed=seed)
        watch.add()
    detections = watch.read_detections()
    assert len(detections) == 6
    assert detections["duplicate_of"].isna().sum() == 3


@pytest.mark.parametrize("has_provenance", [True, False], ids=["current", "first release"])
def test_mosaic_supersedes_results_of_its_tiles(watch, has_provenance):
    for index, name in enumerate(["export-0000000000-0000000000.tif", "export-0000000000-0000000340.tif"]):
        path = write_radar_scene(
            watch.directory / f"{index}/{name}", transform=scenes.make_transform(340 * index), seed=index
        )
        path = path.rename(watch.inbox / name) if has_provenance else path
        shipscan.scan_new(path, watch.out, model="sar", workers=1)
        if not has_provenance:
            shutil.copy(path, watch.inbox)
    if not has_provenance:
        remove_provenance(watch, bands=None)
    watch.add()
    detections = watch.read_detections()
    assert len(detections) == 6
    assert detections["scene"].nunique() == 1


@pytest.mark.parametrize("add", [False, True])
def test_edit_after_failed_run_is_not_overwritten(watch, monkeypatch, add):
    def write_bytes(url, content):
        if url.endswith("out/report.html"):
            raise OSError(errno.ENOSPC, "No space left on device")
        original_write_bytes(url, content)

    original_write_bytes = storage.write_bytes
    watch.write_scene("a.tif", MAY_17)
    watch.scan(add=add)
    watch.write_scene("b.tif", MAY_18, seed=1)
    with monkeypatch.context() as patch:
        patch.setattr(storage, "write_bytes", write_bytes)
        with pytest.raises(OSError, match="No space"):
            watch.scan(add=add)
    (watch.out / "fixed_objects.csv").write_text("lon,lat\n14,35\n")
    watch.scan(add=add)
    assert (watch.out / "fixed_objects.csv").read_text() == "lon,lat\n14,35\n"
    assert len(watch.read_detections()) == 6


@pytest.mark.parametrize("option", ["add", "replace"])
def test_fixed_object_list_in_use_as_exclusions_is_kept(watch, option):
    for seed, date in enumerate(["2024-04-01", "2024-05-06", "2024-05-11"]):
        watch.write_scene(f"{seed}.tif", f"{date}T10:00:00", ships=[0], seed=seed)
    watch.scan()
    path = watch.out / "fixed_objects.csv"
    [fixed_object] = read_csv_rows(path)
    assert len(watch.scan(exclude=path, rescan=True, **{option: True})) == 0
    assert read_csv_rows(path) == [fixed_object]


def test_exports_are_updated_unless_edited(watch, caplog):
    watch.write_scene("a.tif")
    watch.scan(format=["csv", "gpkg"])
    with sqlite3.connect(watch.out / "detections.gpkg") as database:
        database.execute("create table mine (note text)")
    edited_content = (watch.out / "detections.gpkg").read_bytes()
    for ships in ([0], [0, 1]):
        watch.write_scene("a.tif", ships=ships)
        watch.scan()
        assert len(read_csv_rows(watch.out / "detections.csv")) == len(ships)
        assert (watch.out / "detections.gpkg").read_bytes() == edited_content
    assert "detections.gpkg" in caplog.text


@pytest.mark.parametrize("add", [False, True])
def test_copied_and_renamed_scene_keeps_its_ids_and_votes(watch, tmp_path, add):
    path = watch.write_scene("a/sea.tif")
    expected = get_ids_by_scene(watch.scan(add=add))
    (tmp_path / "votes.csv").write_text("item,vessel\n{},0\n{},1\n{},1\n".format(*expected["sea"]))
    new_path = shutil.copy(path, watch.inbox / "renamed.tif")
    assert get_ids_by_scene(watch.scan(add=add)) == expected
    path.unlink()
    assert get_ids_by_scene(watch.scan(add=add)) == expected
    [result] = files.iter_scene_results(str(watch.out))
    assert result.source.url == str(new_path)
    dataset = shipscan.apply_votes(watch.out, tmp_path / "votes.csv", tmp_path / "dataset")
    assert dataset["splits"]["train"]["ships"] == 2


@pytest.mark.parametrize("add", [False, True])
def test_scene_keeps_name_and_ids_when_another_has_same_name(watch, add):
    watch.write_scene("z/sea.tif")
    first = get_ids_by_scene(watch.scan(add=add))
    watch.write_scene("b/sea.tif", seed=1)
    both = get_ids_by_scene(watch.scan(add=add))
    assert set(both) == {"sea", "b_sea"}
    assert both["sea"] == first["sea"]
    assert set(both["sea"]).isdisjoint(both["b_sea"])
    assert get_ids_by_scene(shipscan.scan(watch.inbox, model="sar")) == {"z_sea": both["sea"], "b_sea": both["b_sea"]}


def test_archive_rescans_scene_only_for_area_that_it_lacks(watch):
    watch.write_scene("a.tif", MAY_17)
    for bounds, expected_scan_count, expected_ship_count in [
        (ELSEWHERE, 1, 0),
        (WEST, 1, 2),
        ((20, 20, 150, 150), 0, 2),
        (EAST, 1, 3),
        (WEST, 0, 3),
        (WHOLE, 1, 3),
    ]:
        assert watch.add(aoi=watch.write_aoi(bounds))["newly_scanned"] == expected_scan_count
        assert len(watch.read_detections()) == expected_ship_count
    assert watch.read_detections()["scene"].nunique() == 1


def test_plain_scan_refuses_narrower_area_without_replace(watch):
    watch.write_scene("a.tif", MAY_17)
    watch.scan()
    with pytest.raises(InputError, match="--replace"):
        watch.scan(aoi=watch.write_aoi(WEST))
    assert len(watch.scan(aoi=watch.write_aoi(WEST), replace=True)) == 2
    assert len(watch.list_results()) == 1


def test_plain_scan_becomes_archive_with_one_layer_for_all_dates(watch):
    first_path = watch.write_scene("a.tif", MAY_17)
    watch.scan()
    first_path.unlink()
    watch.write_scene("b.tif", MAY_18, ships=[0], seed=1)
    watch.add()
    assert not (watch.out / "scan.json").exists()
    assert [row["scene"] for row in read_csv_rows(watch.out / "date=2024-05-17/scenes.csv")] == ["a"]
    for detections in (watch.read_detections(), geopandas.read_file(watch.out / "detections.geojson")):
        assert list(detections["scene"]) == ["a", "a", "a", "b"]


def test_files_of_killed_run_are_removed(watch):
    (block_directory := watch.out / "parts/_blocks/killed").mkdir(parents=True)
    (block_directory / "0").write_bytes(b"positions")
    (temp_file := watch.out / "parts" / f".{'a' * 32}.tmp").write_bytes(b"positions")
    watch.write_scene("a.tif")
    assert len(watch.scan(tile=256)) == 3
    assert not block_directory.parent.exists()
    assert not temp_file.exists()


@pytest.mark.parametrize("add", [False, True])
def test_outputs_do_not_depend_on_batch_size(watch, monkeypatch, add):
    def read_outputs():
        watch.scan(add=add, ais=watch.ais, format=["csv", "dota"])
        page = (watch.out / "report.html").read_text()
        texts = {path.name: path.read_text() for path in watch.out.iterdir() if path.suffix in (".csv", ".geojson")}
        return texts, page, watch.read_detections().to_csv()

    for seed, ships in enumerate([[0, 1], [0, 2], [0, 1, 2]]):
        watch.write_scene(f"{seed}.tif", f"2024-0{4 + seed}-17T10:00:00", ships, seed)
    watch.write_ais(MAY_17, [1, 2])
    expected = read_outputs()
    for name in ("report.html", "detections.geojson", "detections.parquet", "fixed_objects.csv", "parts/_timeline"):
        (watch.out / name).unlink()
    monkeypatch.setattr("shipscan.store.tables._ROWS_PER_BATCH", 1)
    monkeypatch.setattr("shipscan_vessels.exports._CSV_BATCH_SIZE", 2)
    assert read_outputs() == expected


@pytest.mark.parametrize("has_index", [True, False])
def test_result_with_damaged_rows_and_intact_footer_is_scanned_again(watch, has_index):
    watch.write_scene("a.tif", MAY_17)
    watch.add()
    expected = watch.read_detections().to_csv()
    [path] = watch.list_results()
    path.write_bytes(b"PAR1" + bytes(100) + path.read_bytes()[104:])
    if not has_index:
        for name in ("_index", "_timeline"):
            (watch.out / "parts" / name).unlink()
        assert watch.add()["dates_not_updated"] == 1
    assert watch.add()["newly_scanned"] == 1
    assert watch.read_detections().to_csv() == expected


def test_copies_of_date_directory_and_result_are_neither_deleted_nor_counted(watch):
    watch.write_scene("a.tif", MAY_17)
    watch.add()
    [result] = watch.list_results()
    shutil.copytree(watch.out / "date=2024-05-17", watch.out / "date=2024-05-17 copy")
    (result.parent / "backup").mkdir()
    for copy_path in (result.with_stem(f"{result.stem}-LAPTOP"), result.parent / "backup" / result.name):
        os.utime(shutil.copy(result, copy_path), (0, 0))
    (watch.out / "parts/_index").unlink()
    expected_paths = set(watch.out.rglob("*"))
    watch.write_scene("b.tif", MAY_18, ships=[0], seed=1)
    assert watch.add()["newly_scanned"] == 1
    assert expected_paths <= set(watch.out.rglob("*"))
    assert list(watch.read_detections()["scene"]) == ["a", "a", "a", "b"]
