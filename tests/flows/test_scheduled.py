"""The states, logs and artifacts of scheduled runs, on Prefect's embedded server."""

import pytest

from flows import scanning
from flows.scheduled import nightly_scan
from infra.errors import InputError
from infra.ml import tracking
from shipscan.scanning import driver
from tests.helpers.fixtures import write_radar_scene
from tests.helpers.servers import wait_until

TASK_NAMES = ["search", "scan", "enrich", "alert"]


@pytest.fixture
def client(monkeypatch):
    from prefect import get_client  # after `flows` has configured it

    for task in (scanning.search_scenes, scanning.scan_scenes):
        monkeypatch.setattr(task, "retry_delay_seconds", 0)
    with get_client(sync_client=True) as prefect_client:
        yield prefect_client


def read_records(client, resource, flow_run_id):
    is_task_query = resource == "task_runs"
    condition = {"any_": [str(flow_run_id)]}
    query = {"flow_runs": {"id": condition}} if is_task_query else {resource: {"flow_run_id": condition}}
    return client.request("POST", f"/{resource}/filter", json=query).json()


def read_task_results(client, flow_run_id, expected_count):
    """Return the final state and the attempt count of each task, by name. The server records them asynchronously."""

    def read_finished_tasks():
        tasks = [task for task in read_records(client, "task_runs", flow_run_id) if task["end_time"]]
        return len(tasks) == expected_count and tasks

    tasks = wait_until(read_finished_tasks, timeout_s=60)
    return {task["name"].rpartition("-")[0]: (task["state_type"], task["run_count"]) for task in tasks}


def get_last_mlflow_status():
    mlflow_client = tracking.create_client()
    return mlflow_client.search_runs([mlflow_client.get_experiment_by_name("nightly-scan").experiment_id])[
        0
    ].info.status


def test_failed_scene_fails_its_task_and_the_run_after_the_rest_is_written(client, tmp_path):
    write_radar_scene(tmp_path / "in/good.tif")
    (tmp_path / "in/broken.tif").write_text("no")

    state = nightly_scan([f"{tmp_path}/in"], f"{tmp_path}/out", {"model": "sar"}, return_state=True)

    assert state.is_failed()
    assert "1 of 2 scenes failed, such as broken" in state.message
    assert get_last_mlflow_status() == "FAILED"
    flow_run_id = state.state_details.flow_run_id
    expected_results = dict.fromkeys(TASK_NAMES, ("COMPLETED", 1)) | {"scan": ("FAILED", 3)}
    assert read_task_results(client, flow_run_id, 4) == expected_results
    [artifact] = read_records(client, "artifacts", flow_run_id)
    assert (tmp_path / "out/report.html").as_uri() in artifact["description"]
    assert '{"what": "newly_scanned", "value": 1}' in artifact["data"]

    def read_log():
        return "\n".join(record["message"] for record in read_records(client, "logs", flow_run_id))

    wait_until(lambda: "Failed: broken" in read_log(), timeout_s=60)
    assert "Traceback" not in read_log()


def test_unreadable_ais_file_fails_enrich_and_keeps_its_counts(client, tmp_path):
    write_radar_scene(tmp_path / "in/good.tif")
    (tmp_path / "ais.parquet").write_text("no")
    options = {"model": "sar", "ais": [f"{tmp_path}/ais.parquet"], "acquired": "2024-05-01T10:00:00Z"}

    state = nightly_scan([f"{tmp_path}/in"], f"{tmp_path}/out", options, return_state=True)

    assert "1 AIS files could not be read" in state.message
    assert read_task_results(client, state.state_details.flow_run_id, 4)["enrich"] == ("FAILED", 1)
    [artifact] = read_records(client, "artifacts", state.state_details.flow_run_id)
    assert '{"what": "vessels_on_those_dates", "value": 3}' in artifact["data"]


def test_deployment_refers_to_the_flow_and_not_to_its_wrappers():
    assert nightly_scan.to_deployment("test").entrypoint.endswith("flows/scheduled.py:nightly_scan")


def test_search_that_fails_once_is_retried(client, tmp_path, monkeypatch):
    write_radar_scene(tmp_path / "in/good.tif")

    def fail_once(*_):
        monkeypatch.setattr(driver, "find_sources", find_sources)
        raise InputError("The catalogue is unavailable.")

    find_sources = driver.find_sources
    monkeypatch.setattr(driver, "find_sources", fail_once)
    summary = nightly_scan([f"{tmp_path}/in"], f"{tmp_path}/out", {"model": "sar"})
    assert summary["newly_scanned"] == 1
    assert get_last_mlflow_status() == "FINISHED"


def test_search_that_always_fails_stops_the_run(client, tmp_path):
    with pytest.raises(InputError, match="Give scenes"):
        nightly_scan([], f"{tmp_path}/out")
    assert get_last_mlflow_status() == "FAILED"
