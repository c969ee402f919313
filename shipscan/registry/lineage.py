"""The records that link an MLflow run to its input data."""

from infra.io import datasets, storage
from infra.ml.tracking import DatasetInput
from shipscan.evaluation.geodataframes import is_geodataframe
from shipscan.evaluation.label_readers import LabelSource, get_display_name, is_dataset


def describe_labels(labels: LabelSource) -> DatasetInput:
    """Return `labels` as an evaluation input. Only an ingested dataset has a digest of its content."""
    url = "" if is_geodataframe(labels) else storage.strip_query(storage.to_url(labels))
    digest = datasets.read_manifest(url)["digest"] if is_dataset(labels) else "none"
    return DatasetInput(get_display_name(labels), digest, url, "evaluation")
