import json
import pkgutil
from pathlib import Path

import jsonschema
import pytest
import ray
import yaml

REPOSITORY_ROOT = Path(__file__).parents[2]
DOCKERFILE = REPOSITORY_ROOT / "infra/deploy/Dockerfile"


def load_yaml(relative_path):
    return yaml.safe_load((REPOSITORY_ROOT / relative_path).read_text())


def test_cluster_config_is_valid_and_sets_each_security_group_and_image():
    config = load_yaml("ray-cluster.yaml")
    schema = json.loads((Path(ray.__file__).parent / "autoscaler/ray-schema.json").read_text())
    jsonschema.validate(config, schema)
    for node_type in config["available_node_types"].values():
        assert node_type["node_config"]["SecurityGroupIds"]
        assert node_type["node_config"]["ImageId"]


def test_gpus_are_visible_only_to_pods_that_request_one():
    assert "NVIDIA_VISIBLE_DEVICES=all" in DOCKERFILE.read_text()
    cluster_spec = load_yaml("infra/deploy/rayjob.yaml")["spec"]["rayClusterSpec"]
    for group in (cluster_spec["headGroupSpec"], *cluster_spec["workerGroupSpecs"]):
        [container] = group["template"]["spec"]["containers"]
        hides_gpus = {"name": "NVIDIA_VISIBLE_DEVICES", "value": "void"} in container["env"]
        requests_gpu = "nvidia.com/gpu" in container["resources"]["limits"]
        assert hides_gpus != requests_gpu


@pytest.mark.parametrize(
    ("host", "expected"), [("mlflow:5000", True), ("127.0.0.1:5000", True), ("example.org:5000", False)]
)
def test_compose_mlflow_allows_only_its_own_host_names(host, expected):
    from mlflow.server.security_utils import is_allowed_host_header

    environment = load_yaml("infra/deploy/compose.yaml")["services"]["mlflow"]["environment"]
    assert is_allowed_host_header(environment["MLFLOW_SERVER_ALLOWED_HOSTS"].split(","), host) == expected


def test_compose_publishes_ports_on_loopback_only():
    services = load_yaml("infra/deploy/compose.yaml")["services"].values()
    ports = [port for service in services for port in service.get("ports", ())]
    assert len(ports) == 2
    assert all(port.startswith("127.0.0.1:") for port in ports)


def test_prefect_deployments_refer_to_existing_flows_and_parameters():
    deployments = load_yaml("prefect.yaml")["deployments"]
    # Existing deployments store these paths.
    entrypoints = [deployment["entrypoint"] for deployment in deployments]
    assert entrypoints == ["flows.scheduled.nightly_scan", "flows.scheduled.retrain"]
    for deployment in deployments:
        flow = pkgutil.resolve_name(deployment["entrypoint"])
        assert flow.validate_parameters(deployment["parameters"]).keys() >= deployment["parameters"].keys()
