"""Compare models on generated scenes, in the strata that the labels do not cover."""

import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from infra.errors import InputError
from shipscan.comparison.strata import ALL_LENGTHS, Stratum, compare_strata, find_covered_strata
from shipscan.comparison.synthetic_scenes import write_synthetic_scenes
from shipscan.evaluation import model_scan
from shipscan.evaluation.labelled_images import LabelledSet, format_sensor_name
from shipscan.evaluation.outcomes import Outcome
from shipscan.evaluation.results import Evaluation
from shipscan.options import RunOptions
from shipscan.scanning.job import ScanJob
from shipscan_scenes.masking.masks import MaskOptions
from shipscan_scenes.preprocessing import PreprocessingConfig
from shipscan_scenes.scene import Modality

_MIN_BASELINE_HITS = 20  # with fewer, the baseline's hits are mostly random, and another model's differ by chance


class SyntheticComparison(NamedTuple):
    strata_by_model: list[list[Stratum]]
    notes: list[str]


def _get_modality(job: ScanJob) -> Modality:
    config = PreprocessingConfig.from_manifest(job.models["chosen"].manifest)
    return config.kind or ("radar" if len(config.bands) == 1 else "optical")


def _scan_without_filters(labelled_set: LabelledSet, job: ScanJob, run_options: RunOptions) -> list[Outcome]:
    """Scan with default masks and no length limits: the user's areas and limits apply only to the user's scenes."""
    detect_options = job.options.model_copy(update={"min_length": None, "max_length": None})
    job = replace(job, options=detect_options, masks=MaskOptions())
    return model_scan.evaluate_job(labelled_set, job, run_options).outcomes


def compare_uncovered_strata(
    jobs: Sequence[ScanJob], baseline_outcomes: Sequence[Outcome], run_options: RunOptions
) -> SyntheticComparison:
    """Compare `jobs` in the strata that `baseline_outcomes`, the first job's outcomes on the labels, do not cover."""
    modality = _get_modality(jobs[0])
    outcomes_by_model = []
    notes = []
    with tempfile.TemporaryDirectory() as temp_directory:
        labelled_set = write_synthetic_scenes(Path(temp_directory), modality)
        for job in jobs:
            try:
                outcomes_by_model.append(_scan_without_filters(labelled_set, job, run_options))
            except InputError as error:  # for example, the model needs other bands
                notes.append(f"A model cannot scan the generated scenes: {error}")
                outcomes_by_model.append(Evaluation(labelled_set, {}).outcomes)

    covered_strata = {
        (format_sensor_name(modality, pixel_m), length_range)
        for pixel_m, length_range in find_covered_strata(baseline_outcomes)
    }
    strata_by_model = compare_strata("generated", outcomes_by_model)
    tested_indices = []
    untested_names = []
    for index, stratum in enumerate(strata_by_model[0]):
        if stratum["length"] == ALL_LENGTHS or (stratum["sensor"], stratum["length"]) in covered_strata:
            continue
        if stratum["found"] >= _MIN_BASELINE_HITS:
            tested_indices.append(index)
        else:
            untested_names.append(f"{stratum['sensor']}, {stratum['length']}")
    if untested_names:
        notes.append(
            f"Not tested, because the first model detects fewer than {_MIN_BASELINE_HITS} generated vessels: "
            f"{'; '.join(untested_names)}."
        )
    return SyntheticComparison([[strata[index] for index in tested_indices] for strata in strata_by_model], notes)
