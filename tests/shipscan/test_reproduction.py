"""The steps of `reproduce`. Training is replaced by a copy of a bundled model, since it has tests of its own."""

import json
import shutil

import pytest

import shipscan
from infra.errors import InputError
from infra.ml import model_store, tracking
from shipscan.reproduction import papers, rows, tables
from shipscan.reproduction.options import ReproduceOptions
from shipscan.synthetic.scenes import write_labelled
from shipscan.training.publishing import TrainingResult
from tests.helpers.fixtures import write_chip_directory


def open_reproduction(dataset_url, output_directory, **options):
    return rows.Reproduction.open(str(dataset_url), str(output_directory), ReproduceOptions(**options))


@pytest.fixture
def training_calls(monkeypatch):
    """The options of each call to a replacement of `shipscan.train`."""
    calls = []

    def copy_bundled_model(network, dataset, *, out, **options):
        calls.append(options)
        shutil.copytree(model_store.BUNDLED_DIRECTORY / "sar", out)
        training = {"backbone": "bundled", "started_from": "sar", "steps": options["steps"], "batch_pixels": 9}
        with open(f"{out}/model.json", "w") as file:
            json.dump(model_store.resolve_model("sar").manifest | {"training": training}, file)
        return TrainingResult(out, "models:/row/1", tracking.log_job("oscd", {}, {}), {})

    monkeypatch.setattr(shipscan, "train", copy_bundled_model)
    return calls


def test_detector_row_is_scored_once_and_logged_beside_paper(tmp_path, training_calls):
    dataset = tmp_path / "dataset"
    shipscan.ingest(write_labelled(tmp_path / "labelled", 10), dataset, sensor="radar")
    reproduction = open_reproduction(dataset, tmp_path / "out", steps=5)
    assert reproduction.benchmark == papers.DETECTOR_BENCHMARKS["dota"]  # the generated labels' format
    result = reproduction.run_row("circle-head")
    [options] = training_calls
    assert (options["box_code"], options["double_head"], options["droi"]) == ("circle", True, False)
    assert result["metrics"]["images"] == reproduction.dataset.splits["test"]["images"]
    logged_metrics = tracking.create_client().get_run(result["run_id"]).data.metrics
    assert logged_metrics["held_out_ap07"] == result["metrics"]["ap07"] > 0.5
    assert logged_metrics["paper_ap07"] == pytest.approx(0.6762)

    stored_result = open_reproduction(dataset, tmp_path / "out", steps=5, threads=2).run_row("circle-head")
    assert len(training_calls) == 1
    markdown = tables.format_tables(reproduction, [stored_result])
    assert f"| circle-head | {100 * result['metrics']['ap07']:.1f} (67.62) |" in markdown
    assert "5 steps of 9 pixels a row" in markdown
    open_reproduction(dataset, tmp_path / "out", steps=6).run_row("circle-head")
    assert len(training_calls) == 2


def test_rows_and_options_must_suit_dataset(tmp_path):
    dataset = rows.prepare_dataset(write_chip_directory(tmp_path / "chips", 4), str(tmp_path / "out"))
    assert open_reproduction(dataset, tmp_path).list_row_names() == ["head", "rgb"]
    with pytest.raises(InputError, match=r"no row five\. Choose from head, rgb"):
        open_reproduction(dataset, tmp_path, rows="rgb,five").list_row_names()
    with pytest.raises(InputError, match="Use --epochs"):
        open_reproduction(dataset, tmp_path, steps=5)


@pytest.mark.parametrize("benchmark", papers.DETECTOR_BENCHMARKS.values(), ids=list(papers.DETECTOR_BENCHMARKS))
def test_paper_figures_are_consistent(benchmark):
    assert benchmark.figures.keys() <= papers.DETECTOR_ROWS.keys()
    for figures in (figures for figures in benchmark.figures.values() if "f1" in figures):
        assert 2 / (1 / figures["precision"] + 1 / figures["recall"]) == pytest.approx(figures["f1"], abs=0.02)
