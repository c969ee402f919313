"""The result of a run, as the command, the Python API, the flows and the alerts see it."""

from typing import NamedTuple

from shipscan.outputs.coverage import Coverage
from shipscan.scanning.job import SceneFailure
from shipscan.store.tables import TableBatches


class Outcome(NamedTuple):
    counts: dict[str, int | float]  # the only field that may be sent to Prefect or MLflow
    tables: TableBatches | None  # of a plain scan; those of an archive are in its date directories
    unreadable_ais: dict[str, str]  # the reasons, by URL
    frozen_dates: dict[str, str]  # the reasons why the directories of these dates were not updated
    failures: list[SceneFailure]
    coverage: Coverage
    blindness: str | None  # why the area counts as unobserved; the text has no position or path

    @property
    def has_failed(self) -> bool:
        """Whether a part of the run failed, which gives exit status 1."""
        return bool(self.failures or self.unreadable_ais or self.frozen_dates or self.counts.get("undelivered_alerts"))
