"""Plot the metrics of a comparison."""

import io
from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure

from shipscan.comparison.results import ComparisonRow


def render_bar_chart(rows: Sequence[ComparisonRow]) -> bytes:
    """Return a PNG with one bar per model for each accuracy metric, and for the recall in each stratum."""
    metric_names = [name for name in rows[0]["figures"] if not name.endswith("a_second")]
    tick_labels = metric_names + [
        f"recall, {stratum['on']}: {stratum['sensor']}, {stratum['length']}"
        for stratum in rows[0]["bands"]
        if stratum["ships"]
    ]
    positions = np.arange(len(tick_labels))
    bar_height = 0.8 / len(rows)
    figure = Figure(figsize=(9, 1.5 + 0.2 * len(tick_labels) * len(rows)), layout="constrained")
    axes = figure.subplots()
    for index, row in enumerate(rows):
        values = [row["figures"][name] for name in metric_names]
        values += [stratum["found"] / stratum["ships"] for stratum in row["bands"] if stratum["ships"]]
        axes.barh(positions + index * bar_height, values, bar_height, label=row["model"])
        axes.hlines(index * bar_height, row["interval"][0], row["interval"][1], "black")
    axes.set(yticks=positions + 0.4 - bar_height / 2, yticklabels=tick_labels, xlim=(0, 1), title="Line: 95% interval")
    axes.invert_yaxis()
    figure.legend(loc="outside lower center")
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", metadata={"Software": "shipscan"})
    return buffer.getvalue()
