"""Commands that run Prefect flows."""

import os
from pathlib import Path

from flows.cli.app import (
    AisParameters,
    AlertParameters,
    DetectParameters,
    ReadParameters,
    RunParameters,
    SearchParameters,
    StoreParameters,
    app,
)
from infra.errors import InputError
from infra.io import storage
from shipscan.options import NOTIFY_VARIABLE, ScanOptions

_PATH_OPTIONS = ("model", "verifier", "aoi", "exclude")


@app.command
def demo(*, out: str = "shipscan-demo", steps: int = 40) -> None:
    """Generate a small radar archive, then ingest, train, evaluate and scan it through Prefect, Ray and MLflow.

    Args:
        out: The output directory.
        steps: The number of fine-tuning steps, starting from the bundled sar model.
    """
    from infra.io import manifests
    from infra.ml import tracking
    from shipscan.synthetic import scenes

    output = manifests.OutputDirectory("demo", out, ["labelled", "archive", "ais.csv", "dataset", "scan"])
    directory = Path(output.url)
    print(f"Writing generated scenes, labels and AIS to {directory}. They show the workflow, not accuracy.", flush=True)
    scenes.write_labelled(directory / "labelled", 40)
    scenes.write_archive(directory / "archive", directory / "ais.csv")
    from flows.pipelines import pipeline_flow

    result = pipeline_flow(
        f"{directory}/labelled",
        [f"{directory}/archive"],
        output.url,
        ingesting={"sensor": "radar", "engine": "ray"},
        training={
            "engine": "ray",
            "from_model": "sar",
            "steps": steps,
            "name": "demo",
            "crop": 192,
            "batch_pixels": 6 * 192 * 192,
            "learning_rate": 3e-4,
        },
        scanning={"engine": "ray", "ais": f"{directory}/ais.csv", "acquired": scenes.ACQUIRED.isoformat()},
    )
    output.commit({})
    counts = result["counts"]
    matched_count = counts.get("matched", 0)
    print(f"Registered {result['model']}: AP12 {result['figures']['ap12']:.3f} on held-out generated images.")
    print(f"{counts['vessels']} vessels in {counts['scenes']} generated scenes; {matched_count} match AIS.")
    print(f"Report:  {directory}/scan/report.html")
    print(f"Metrics: mlflow ui --backend-store-uri {tracking.get_embedded_store_uri()}")


def _resolve_local_path(location: str) -> str:
    """Return `location` as an absolute path if it exists locally. A model name or URL is returned unchanged."""
    is_local_path = not storage.is_remote(location) and Path(location).exists()
    return storage.to_url(location) if is_local_path else location


def _to_flow_options(options: ScanOptions) -> dict[str, object]:
    """Return `options` as keywords with absolute paths, because a flow run has its own working directory."""
    keywords = options.to_keywords()
    paths = {name: _resolve_local_path(str(keywords[name])) for name in _PATH_OPTIONS if name in keywords}
    return keywords | paths | {"ais": [storage.to_url(location) for location in options.ais.locations]}


@app.command
def serve(
    *scenes: str,
    out: str | None = None,
    cron: str = "0 2 * * *",
    labels: str | None = None,
    name: str = "oscd",
    steps: int | None = None,
    retrain_cron: str = "0 4 * * 0",
    port: int = 4200,
    detect: DetectParameters = None,
    search: SearchParameters = None,
    ais: AisParameters = None,
    store: StoreParameters = None,
    alerts: AlertParameters = None,
    read: ReadParameters = None,
    run: RunParameters = None,
) -> None:
    """Scan new scenes on one schedule, and retrain and promote on another.

    Args:
        scenes: Directories or s3:// prefixes to watch.
        out: The archive directory, which gets one subdirectory per date.
        cron: The scan schedule, in UTC.
        labels: A directory of labelled images to retrain on.
        name: The registered model to retrain.
        steps: The number of training steps in each retraining.
        retrain_cron: The retraining schedule, in UTC.
        port: The loopback port of Prefect's server, if PREFECT_API_URL is not set.
    """
    from flows.server import FlowSchedule, serve_flows
    from shipscan.outputs.alerts.receivers import create_receivers
    from shipscan.scanning.job import build_job

    options = ScanOptions.from_keywords(
        detect=detect, search=search, ais=ais, store=store, alerts=alerts, read=read, run=run
    )
    if not out or not (scenes or options.search.stac or labels):
        raise InputError("serve requires --out, and one of: scenes to watch, --stac or --labels.")
    schedules = []
    if scenes or options.search.stac:
        # These two calls validate the options now, instead of at the first scheduled run.
        job = build_job(out, options.as_archive())
        create_receivers(options.alerts.urls)
        # The URLs hold secrets, and Prefect stores and displays parameters. Each run inherits the environment instead.
        os.environ[NOTIFY_VARIABLE] = " ".join(url.replace(" ", "%20") for url in options.alerts.urls)
        scene_urls = [scene if scene.startswith("http") else storage.to_url(scene) for scene in scenes]
        scan_parameters = {"scenes": scene_urls, "out": job.out, "options": _to_flow_options(options)}
        schedules.append(FlowSchedule("nightly_scan", cron, scan_parameters))
    if labels:
        retrain_parameters = {
            "labels": storage.to_url(labels),
            "dataset": f"{storage.to_url(out)}/dataset",
            "name": name,
            "options": {"steps": steps},
        }
        schedules.append(FlowSchedule("retrain", retrain_cron, retrain_parameters))
    serve_flows(schedules, port)
