"""The record of what each receiver was sent. It holds detection ids, and no position."""

from collections.abc import Mapping, Sequence

import pyarrow as pa
from pydantic import BaseModel, RootModel

from shipscan.store import files, tables
from shipscan.store.index import Entry, Index, group_by_date
from shipscan_vessels.history.id_mapping import map_replaced_ids


class DeliveryState(BaseModel, defer_build=True):
    """Detection ids, and keys of the form KIND:DIGEST for problems. The field names are stored keys."""

    sent: set[str] = set()
    unsent: set[str] = set()

    def remap_ids(self, new_ids: Mapping[str, str]) -> None:
        """Apply a mapping from old to new ids. An old id stays sent, because the old settings would bring it back."""
        self.sent |= {new_id for old_id, new_id in new_ids.items() if old_id in self.sent}
        self.unsent = {new_ids.get(key, key) for key in self.unsent}


class AlertHistory(RootModel[dict[str, DeliveryState]]):
    root: dict[str, DeliveryState] = {}  # by `Receiver.key`


def _get_urls(output_directory: str) -> list[str]:
    """The record cannot be rebuilt from the results, so it has a second copy outside `parts/`."""
    return [files.get_part_url(output_directory, files.ALERTS_FILE), f"{output_directory}/.alerts"]


def read_history(output_directory: str) -> dict[str, DeliveryState]:
    primary, backup = (files.read_state(url, AlertHistory).root for url in _get_urls(output_directory))
    for key in primary.keys() & backup.keys():  # either copy may be out of date
        primary[key].sent |= {sent_id for sent_id in backup[key].sent if ":" not in sent_id}
    return backup | primary


def write_history(output_directory: str, history: dict[str, DeliveryState]) -> None:
    for url in _get_urls(output_directory):
        files.write_state(url, AlertHistory(history))


def remap_ids(history: Mapping[str, DeliveryState], old_results: Sequence[pa.Table], detections: pa.Table) -> None:
    """Update `history` for the vessels of `old_results` that are in `detections` under a new id."""
    for old_detections in old_results:
        new_ids = map_replaced_ids(old_detections, detections)
        for state in history.values():
            state.remap_ids(new_ids)


def transfer_alerted_ids(index: Index, deleted: Sequence[Entry], retained: Sequence[Entry]) -> None:
    """Before `deleted` results are removed, record which vessels of the `retained` results have already been sent."""

    def read_detections(entries: Sequence[Entry]) -> pa.Table:
        references = [index.get_reference(entry)._replace(scene=entry.base_id) for entry in entries]
        return tables.build_tables(references).detections

    if history := read_history(index.output_directory):
        deleted_by_date = group_by_date(deleted)
        for date, entries in group_by_date(retained).items():
            if old_entries := deleted_by_date.get(date):
                remap_ids(history, [read_detections([entry]) for entry in old_entries], read_detections(entries))
        write_history(index.output_directory, history)
