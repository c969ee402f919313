"""Entry points: the command line and the Prefect flows."""

from infra.runtime.settings import disable_telemetry

disable_telemetry()
