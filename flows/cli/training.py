"""The `train` and `reproduce` commands."""

from typing import TYPE_CHECKING, Annotated

from cyclopts import App, Parameter

import shipscan
from flows.cli.app import app
from infra.runtime import settings
from shipscan.reproduction.options import ReproduceOptions
from shipscan.training.options import ArgoOptions, OscdOptions

if TYPE_CHECKING:
    from shipscan.training.publishing import TrainingResult

train = app.command(App(name="train", help="Train a detector or a classifier, tracked in MLflow."))


def _report_result(result: "TrainingResult") -> int:
    """Print where the model is and its validation metrics. Return the exit status: 1 if it is not registered."""
    print(f"Saved {result.path}" + (f" and registered {result.uri}" if result.uri else ""))
    scalar_metrics = {name: value for name, value in result.metrics.items() if isinstance(value, int | float)}
    print("Validation: " + ", ".join(f"{name} {value:.4g}" for name, value in scalar_metrics.items()))
    return 0 if result.uri else 1


@train.command
def oscd(*datasets: str, options: Annotated[OscdOptions | None, Parameter(name="*")] = None) -> int:
    """Train the oriented ship detector.

    Args:
        datasets: Output directories of `shipscan ingest` or `shipscan review --votes`.
    """
    settings.raise_gc_threshold()
    return _report_result(shipscan.train_oscd(datasets, options))


@train.command
def argo(dataset: str, /, *, options: Annotated[ArgoOptions | None, Parameter(name="*")] = None) -> int:
    """Cross-validate and train the small-vessel classifier.

    Args:
        dataset: An output directory of `shipscan chips` or `shipscan ingest`.
    """
    settings.raise_gc_threshold()
    return _report_result(shipscan.train_argo(dataset, options))


@app.command
def reproduce(
    data: str,
    /,
    *,
    out: str = "shipscan-reproduce",
    options: Annotated[ReproduceOptions | None, Parameter(name="*")] = None,
) -> None:
    """Rebuild the tables of the OSCD-Net or the Argo paper, and print each figure beside the paper's.

    Args:
        data: HRSC2016, DOTA, SSDD or labelled chips, as published or as a dataset.
        out: The output directory, for the dataset, each row's model and tables.md.
    """
    settings.raise_gc_threshold()
    from flows.reproduce import reproduce_flow

    print(reproduce_flow(data, out, (options or ReproduceOptions()).model_dump()), end="")
