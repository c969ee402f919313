# Edit the URLs, then: prefect work-pool create shipscan --type process && prefect deploy --all
# Workers take credentials, RAY_ADDRESS and MLFLOW_TRACKING_URI from their own environment, never from here.
name: shipscan

# shipscan is installed on the workers, so there is no code to fetch.
pull:
  - prefect.deployments.steps.set_working_directory: { directory: /tmp }

deployments:
  - name: nightly
    entrypoint: flows.scheduled.nightly_scan
    schedules: [{ cron: "0 2 * * *", timezone: UTC }]
    concurrency_limit: { limit: 1, collision_strategy: CANCEL_NEW }
    work_pool: { name: shipscan }
    parameters:
      scenes: ["s3://example-bucket/scenes"]
      out: s3://example-bucket/results
      options: { ais: ["s3://example-bucket/ais"] }

  - name: weekly
    entrypoint: flows.scheduled.retrain
    schedules: [{ cron: "0 4 * * 0", timezone: UTC }]
    concurrency_limit: { limit: 1, collision_strategy: CANCEL_NEW }
    work_pool: { name: shipscan }
    parameters:
      labels: s3://example-bucket/labels
      dataset: s3://example-bucket/dataset
      name: oscd
      options: { checkpoints: "s3://example-bucket/checkpoints" }
