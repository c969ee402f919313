"""Train a candidate classifier, and save its weights after each round. A GPU is used if there is one.

python -m recipes.train_classifier optical|radar EXAMPLES_DIRECTORY WEIGHTS_FILE STEPS BATCH_SIZE [START_WEIGHTS]
"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from safetensors.torch import load_file, save_file
from sklearn.metrics import average_precision_score

from argo_cls.rescoring.config import VESSEL_OUTPUT
from argo_cls.rescoring.network import CandidateNet
from argo_cls.rescoring.training import CandidateExamples, predict_outputs, train_in_rounds
from infra.ml import model_store
from recipes.examples import DESIGNS, REAL_SOURCES, Candidates, read_examples

_REAL_WEIGHT = 2.5


def _to_examples(candidates: Candidates, device: torch.device) -> CandidateExamples:
    """Sample each pair of source and label in proportion to the square root of its size, real ones more often."""
    groups = pd.Series(candidates.sources + candidates.is_vessel.astype(str).astype(object))
    weights = groups.map(groups.value_counts()).to_numpy() ** -0.5
    weights = weights * np.where(np.isin(candidates.sources, REAL_SOURCES), _REAL_WEIGHT, 1)
    return CandidateExamples(*(torch.as_tensor(column).to(device) for column in (*candidates[:5], weights)))


def _format_average_precisions(network: CandidateNet, crops: torch.Tensor, candidates: Candidates) -> str:
    logits = predict_outputs(network, crops)[:, VESSEL_OUTPUT].cpu().numpy()
    table = pd.DataFrame({"source": candidates.sources, "label": candidates.is_vessel, "logit": logits}).dropna()
    return ", ".join(
        f"{source} {average_precision_score(rows.label, rows.logit):.3f}" for source, rows in table.groupby("source")
    )


def main(modality: str, directory: str, weights_file: str, steps: str, batch_size: str, start_file: str = "") -> None:
    torch.manual_seed(0)
    torch.backends.cudnn.benchmark = True
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    training, validation = (
        Candidates(**read_examples(Path(directory), modality, split, "candidates")) for split in ("train", "val")
    )
    network = CandidateNet(DESIGNS[modality]).to(device, memory_format=torch.channels_last)
    if start_file:
        network.load_state_dict(load_file(start_file))
    validation_crops = torch.as_tensor(validation.crops).to(device)
    for loss in train_in_rounds(network, _to_examples(training, device), int(steps), int(batch_size)):
        print(f"loss {loss:.3f}; validation AP:", _format_average_precisions(network, validation_crops, validation))
        save_file(model_store.to_half_precision(network), weights_file)


if __name__ == "__main__":
    main(*sys.argv[1:])
