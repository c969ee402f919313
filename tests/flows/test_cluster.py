"""Fault injection against real servers. Run with `make test-cluster`: network namespaces and mounts need root."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import time
import uuid
from pathlib import Path

import numpy as np
import psutil
import pyarrow.parquet as pq
import pytest

import shipscan
from infra.io import storage
from infra.io.datasets import read_manifest, read_parquet
from infra.ml import model_store
from infra.runtime import ray_cluster
from shipscan.synthetic import scenes
from tests.helpers.fixtures import find_free_port, write_chip_directory, write_radar_scene
from tests.helpers.servers import is_port_open, kill_process_group, run_server, start_process, wait_until

pytestmark = pytest.mark.cluster
REPOSITORY_ROOT = Path(__file__).parents[2]
BIN_DIRECTORY = Path(sys.executable).parent
SHIPSCAN = BIN_DIRECTORY / "shipscan"
RAY = BIN_DIRECTORY / "ray"
PREFECT = BIN_DIRECTORY / "prefect"
HEAD_IP = "10.77.0.1"
WORKER_IP = "10.77.0.2"
S3_PORT = 8333
RAY_START = [RAY, "start", "--block", "--num-cpus=1", "--object-store-memory=300000000"]
SMALL_TRAINING_OPTIONS = ["--from", "sar", "--crop", "96", "--batch-pixels", 2 * 96 * 96, "--learning-rate", "1e-5"]


def run_unchecked(*command, **options):
    return subprocess.run([str(argument) for argument in command], capture_output=True, text=True, **options)


def run_command(*command, **options):
    """Run `command`, assert that it succeeds, and return its standard output and error."""
    result = run_unchecked(*command, **options)
    output = result.stdout + result.stderr
    assert result.returncode == 0, output[-4000:]
    return output


def get_network_namespace(pid):
    return os.readlink(f"/proc/{pid}/ns/net")


@pytest.fixture(scope="module")
def worker_namespace():
    """Link a second network namespace to that of `make test-cluster`, and yield the command prefix that enters it."""
    assert set(psutil.net_if_addrs()) <= {"lo", "sit0", "tunl0"}, "run these tests with make test-cluster"
    namespace_owner = start_process(["unshare", "--net", "sleep", "infinity"])
    wait_until(lambda: get_network_namespace(namespace_owner.pid) != get_network_namespace("self"))
    nsenter_prefix = ["nsenter", f"--net=/proc/{namespace_owner.pid}/ns/net"]
    run_command("ip", "link", "add", "head", "type", "veth", "peer", "name", "node", "netns", namespace_owner.pid)
    for prefix, interface, address in (([], "head", HEAD_IP), (nsenter_prefix, "node", WORKER_IP)):
        script = f"ip addr add {address}/24 dev {interface} && ip link set {interface} up && ip link set lo up"
        run_command(*prefix, "sh", "-c", script)
    yield nsenter_prefix
    kill_process_group(namespace_owner)


class S3Server:
    def __init__(self, directory):
        self.directory = directory

    def start(self):
        command = ["weed", "server", "-s3", "-volume.max=40", f"-dir={self.directory}", f"-ip={HEAD_IP}"]
        command += ["-master.telemetry=false", "-master.volumeSizeLimitMB=256"]
        self.process = start_process(command, cwd=self.directory)
        wait_until(lambda: is_port_open(S3_PORT, HEAD_IP))

    def restart_after(self, outage_s):
        os.killpg(self.process.pid, signal.SIGTERM)
        wait_until(lambda: not is_port_open(S3_PORT, HEAD_IP))
        time.sleep(outage_s)
        kill_process_group(self.process)
        self.start()


@pytest.fixture(scope="module")
def s3_server(worker_namespace, tmp_path_factory):
    server = S3Server(tmp_path_factory.mktemp("s3"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AWS_ENDPOINT_URL", f"http://{HEAD_IP}:{S3_PORT}")
        server.start()
        storage.get_filesystem("s3://").mkdir("fleet")
        yield server
        kill_process_group(server.process)


def read_detections(output_url):
    return read_parquet(f"{output_url}/detections.parquet")


@pytest.fixture(scope="module")
def expected_detections(s3_server, tmp_path_factory):
    """Upload 40 scenes to S3, and return the detections of a scan without faults."""
    directory = tmp_path_factory.mktemp("archive")
    rng = np.random.default_rng(0)
    for index in range(40):
        size = (2300, 2300) if index % 20 == 7 else (900, 900)
        boxes = scenes.generate_ship_boxes(rng, *size, 25)
        write_radar_scene(directory / f"{index:02}.tif", boxes, size, seed=index, tiled=True)
    storage.get_filesystem("s3://").put(f"{directory}/", "fleet/scenes/", recursive=True)
    shipscan.scan("s3://fleet/scenes", "s3://fleet/expected", model="sar")
    return read_detections("s3://fleet/expected")


def build_scan_command(output_url, *options):
    return [SHIPSCAN, "scan", "s3://fleet/scenes", "--model", "sar", "--out", output_url, *options]


def wait_for_partial_results(output_url, file_count=4):
    wait_until(lambda: len(storage.list_files(f"{output_url}/parts")) >= file_count)
    assert not storage.exists(f"{output_url}/detections.parquet"), "the scan finished before the fault was injected"


def is_alive(process):
    return process.is_running() and process.status() != "zombie"


@pytest.mark.parametrize("failing_component", ["driver", "worker", "s3"])
def test_scan_gives_the_same_detections_after_a_fault(expected_detections, s3_server, failing_component):
    output_url = f"s3://fleet/{failing_component}"
    driver = start_process(build_scan_command(output_url))
    wait_for_partial_results(output_url)
    workers = psutil.Process(driver.pid).children()
    if failing_component == "s3":
        s3_server.restart_after(outage_s=20)
    else:
        os.kill(driver.pid if failing_component == "driver" else workers[0].pid, signal.SIGKILL)
    if driver.wait() != 0:
        assert failing_component != "worker"
        wait_until(lambda: not any(map(is_alive, workers)), timeout_s=10)
        run_command(*build_scan_command(output_url))
    assert read_detections(output_url).equals(expected_detections)


def test_killed_ingest_resumes_without_rewriting_finished_shards(s3_server, tmp_path):
    labels = scenes.write_labelled(tmp_path / "labels", 500, side=192)
    output_url = "s3://fleet/resumed"
    command = [SHIPSCAN, "ingest", labels, "--sensor", "radar", "--out", output_url, "--workers", 1]
    driver = start_process(command)
    wait_until(lambda: any(name.startswith(".checkpoint") for name in storage.list_names(output_url)))
    kill_process_group(driver)
    with pytest.raises(shipscan.InputError, match="unfinished"):
        read_manifest(output_url)
    first_shard = next(file for file in storage.list_files(output_url) if file.name.startswith("part-"))

    time.sleep(1)  # the resolution of S3's modification times
    assert "Resuming" in run_command(*command)
    assert first_shard in storage.list_files(output_url)
    manifest = read_manifest(output_url)
    assert manifest == shipscan.ingest(labels, tmp_path / "expected", sensor="radar")
    assert set(storage.list_names(output_url)) == {"dataset.json", *manifest["files"]}


def test_full_disk_leaves_no_partial_file(expected_detections, tmp_path):
    run_command("mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", tmp_path)
    try:
        result = run_unchecked(*build_scan_command(tmp_path))
        assert result.returncode in (1, 2)
        assert "No space left" in result.stderr
        assert "Traceback" not in result.stderr
        assert all(len(pq.read_table(path)) for path in tmp_path.rglob("*.parquet"))
        run_command("mount", "-o", "remount,size=200m", tmp_path)
        run_command(*build_scan_command(tmp_path))
        assert read_detections(tmp_path).equals(expected_detections)
    finally:
        run_command("umount", tmp_path)


@pytest.fixture(scope="module")
def mlflow_uri(worker_namespace, tmp_path_factory):
    directory = tmp_path_factory.mktemp("mlflow")
    command = [BIN_DIRECTORY / "mlflow", "server", "--host", HEAD_IP, "--workers", 1]
    command += ["--allowed-hosts", f"{HEAD_IP}:5000", "--backend-store-uri", f"sqlite:///{directory}/a.db"]
    environment = os.environ | {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
    with run_server(command, 5000, HEAD_IP, cwd=directory, env=environment):
        yield f"http://{HEAD_IP}:5000"


class TwoNodeCluster:
    def __init__(self, nsenter_prefix, mlflow_uri):
        self.nsenter_prefix = nsenter_prefix
        self.head_environment = os.environ | {
            "HOME": ray_cluster.create_ray_home(),
            "PATH": f"{BIN_DIRECTORY}:{os.environ['PATH']}",
            "MLFLOW_TRACKING_URI": mlflow_uri,
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": uuid.uuid4().hex,
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "1",
        }
        self.environment = self.head_environment | {"RAY_ADDRESS": f"{HEAD_IP}:6379"}

    def start_worker_node(self):
        """Start a node with its own /tmp, SHIPSCAN_HOME and PID namespace. Killing its first process kills it all."""
        unshare_prefix = ["unshare", "--mount", "--pid", "--mount-proc", "--kill-child", "sh", "-c"]
        script = 'mount -t tmpfs tmpfs /tmp && mkdir /tmp/home && HOME=/tmp/home SHIPSCAN_HOME=/tmp/home exec "$@"'
        ray_command = [*RAY_START, f"--address={HEAD_IP}:6379", f"--node-ip-address={WORKER_IP}"]
        command = [*self.nsenter_prefix, *unshare_prefix, script, "node", *ray_command]
        self.worker_node = start_process(command, env=self.environment)
        wait_until(lambda: "/2.0 CPU" in run_unchecked(RAY, "status", env=self.environment).stdout)


@pytest.fixture(scope="module")
def cluster(worker_namespace, s3_server, mlflow_uri):
    two_nodes = TwoNodeCluster(worker_namespace, mlflow_uri)
    head_options = ["--head", f"--node-ip-address={HEAD_IP}", "--dashboard-host=127.0.0.1", "--disable-usage-stats"]
    with run_server([*RAY_START, *head_options], 8265, env=two_nodes.head_environment) as head_node:
        try:
            two_nodes.start_worker_node()
            yield two_nodes
        finally:
            kill_process_group(two_nodes.worker_node)
            for child in psutil.Process(head_node.pid).children(recursive=True):
                with contextlib.suppress(psutil.NoSuchProcess):
                    child.kill()


def build_submit_command(*arguments):
    return [RAY, "job", "submit", "--address", "http://127.0.0.1:8265", "--", "shipscan", *arguments]


def find_workers(title):
    workers = []
    for process in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            if title in " ".join(process.cmdline()):
                workers.append(process)
    return workers


def count_checkpoints():
    return sum(file.name == "state.pt" for file in storage.list_files("s3://fleet/checkpoints"))


def test_ray_jobs_train_both_models_on_two_nodes_and_scan(cluster, expected_detections, tmp_path):
    shipscan.ingest(scenes.write_labelled(tmp_path / "labels", 30), "s3://fleet/dataset", sensor="radar")
    shipscan.ingest(write_chip_directory(tmp_path / "chips"), "s3://fleet/chips")
    cluster_options = ["--workers", 2, "--checkpoints", "s3://fleet/checkpoints"]

    oscd_options = [*SMALL_TRAINING_OPTIONS, "--steps", 90, "--checkpoint-every", 10, *cluster_options]
    command = build_submit_command("train", "oscd", "s3://fleet/dataset", *oscd_options)
    log_path = tmp_path / "log"
    with log_path.open("w") as log_file:
        job = start_process(command, env=cluster.environment, stdout=log_file, stderr=log_file)
    wait_until(lambda: job.poll() is not None or count_checkpoints() > 1, timeout_s=400)
    training_workers = find_workers("RayTrainWorker")
    assert len({get_network_namespace(worker.pid) for worker in training_workers}) == 2, log_path.read_text()[-4000:]
    training_workers[-1].kill()
    assert job.wait() == 0, log_path.read_text()[-4000:]
    assert "Resuming from the checkpoint" in log_path.read_text()
    assert "models:/oscd/1" in log_path.read_text()

    argo_options = ["--from", "verifier", "--folds", 2, "--repeats", 1, "--epochs", 2, *cluster_options]
    command = build_submit_command("train", "argo", "s3://fleet/chips", *argo_options)
    assert "models:/argo/1" in run_command(*command, env=cluster.environment)

    command = build_submit_command("scan", "s3://fleet/scenes", "--model", "models:/oscd/1", "--out", "s3://fleet/job")
    run_command(*command, env=cluster.environment)
    detections = read_detections("s3://fleet/job")
    assert len(detections) > 0.9 * len(expected_detections)
    assert detections["model"][0].as_py().startswith("oscd/1@")


def test_scan_completes_after_a_node_is_killed(cluster, expected_detections):
    output_url = "s3://fleet/node"
    driver = start_process(build_scan_command(output_url), env=cluster.environment)
    wait_for_partial_results(output_url, file_count=8)
    kill_process_group(cluster.worker_node)
    assert driver.wait() == 0
    assert read_detections(output_url).equals(expected_detections)


def test_node_that_joins_during_a_scan_gets_work(cluster, expected_detections):
    output_url = "s3://fleet/joined"
    kill_process_group(cluster.worker_node)
    wait_until(lambda: "/1.0 CPU" in run_unchecked(RAY, "status", env=cluster.environment).stdout)
    driver = start_process(build_scan_command(output_url), env=cluster.environment)
    wait_for_partial_results(output_url, file_count=2)
    # While the process that holds the head's only CPU is suspended, the scan can advance only on another node.
    head_processes = [child for ray_worker in find_workers("ray::") for child in ray_worker.children()]
    assert head_processes
    for process in head_processes:
        process.suspend()
    try:
        cluster.start_worker_node()
        wait_for_partial_results(output_url, file_count=20)
    finally:
        for process in head_processes:
            process.resume()
    assert driver.wait() == 0
    assert read_detections(output_url).equals(expected_detections)


def test_separate_read_and_gpu_stages_give_the_same_detections(expected_detections):
    """The GPU is only a logical Ray resource, so this tests the stages and not CUDA."""
    output_url = "s3://fleet/split"
    environment = os.environ | {"RAY_OVERRIDE_RESOURCES": '{"GPU": 1}'}
    output = run_command(*build_scan_command(output_url, "--engine", "ray", "--gpu"), env=environment)
    assert "constructor arguments" not in output
    assert read_detections(output_url).equals(expected_detections)


def test_retraining_starts_from_the_champion_and_is_not_promoted_without_a_gain(tmp_path):
    labels = scenes.write_labelled(tmp_path / "labels", 30)
    held_out = scenes.write_labelled(tmp_path / "held_out", 60, seed=1)
    script = f"""from flows.scheduled import retrain
options = dict(from_model="sar", steps=3, crop=96, batch_pixels=2 * 96 * 96, learning_rate=1e-7)
print([retrain("{labels}", "{tmp_path}/set", "weekly", "oscd", "{held_out}", options)["promoted"] for _ in range(2)])"""
    assert "[1, 0]" in run_command(sys.executable, "-c", script)
    assert model_store.resolve_model("models:/weekly/2").started_from.startswith("weekly/1@")


def test_model_is_saved_during_an_mlflow_outage_and_registered_on_rerun(tmp_path):
    dataset = tmp_path / "dataset"
    model_directory = tmp_path / "model"
    shipscan.ingest(scenes.write_labelled(tmp_path / "labels", 10), dataset, sensor="radar")
    command = [SHIPSCAN, "train", "oscd", dataset, *SMALL_TRAINING_OPTIONS, "--steps", 5, "--out", model_directory]
    unreachable_uri = f"http://127.0.0.1:{find_free_port()}"
    result = run_unchecked(*command, env=os.environ | {"MLFLOW_TRACKING_URI": unreachable_uri})
    assert result.returncode == 1
    assert "not registered" in result.stderr
    assert len(shipscan.scan(write_radar_scene(tmp_path / "a.tif"), model=model_directory)) == 3
    assert "registered models:/oscd/1" in run_command(*command)


def test_scheduled_scan_processes_only_new_scenes(tmp_path):
    def read_counts():
        manifest_path = tmp_path / "out/archive.json"
        return storage.read_json(str(manifest_path)).get("counts", {}) if manifest_path.exists() else {}

    write_radar_scene(tmp_path / "in/first.tif")
    port = find_free_port()
    command = [SHIPSCAN, "serve", tmp_path / "in", "--out", tmp_path / "out", "--model", "sar", "--cron", "* * * * *"]
    with run_server([*command, "--port", port], port):
        assert wait_until(read_counts, timeout_s=300)["newly_scanned"] == 1
        shutil.move(write_radar_scene(tmp_path / "second.tif", seed=1), tmp_path / "in")
        wait_until(lambda: read_counts().get("found") == 2, timeout_s=300)
        counts = read_counts()
        assert counts["newly_scanned"] == 1
        assert counts["vessels_on_those_dates"] == 6

        environment = os.environ | {"PREFECT_API_URL": f"http://127.0.0.1:{port}/api", "PREFECT_HOME": str(tmp_path)}
        assert "nightly" in run_command(PREFECT, "artifact", "ls", env=environment)
        run_command(PREFECT, "work-pool", "create", "shipscan", "--type", "process", env=environment)
        output = run_command(PREFECT, "--no-prompt", "deploy", "--all", env=environment, cwd=REPOSITORY_ROOT)
        assert "nightly-scan/nightly" in output
        assert "retrain/weekly" in output
