"""The alert step: send each receiver one message with the vessels and problems that it has not been sent."""

from collections import Counter

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from infra.io import storage
from shipscan.options import AlertOptions, ScanOptions
from shipscan.outputs.alerts import failures, history, messages
from shipscan.outputs.alerts.filters import match_ais_statuses, match_filters
from shipscan.outputs.alerts.history import DeliveryState
from shipscan.outputs.alerts.receivers import Receiver, create_receivers
from shipscan.outputs.outcome import Outcome
from shipscan.scanning.job import ScanJob
from shipscan.store import files, tables
from shipscan.store.index import Index, group_by_date
from shipscan.store.timeline import read_timeline, split_by_date
from shipscan_vessels.history.sightings import find_original_rows


def _list_problem_keys(outcome: Outcome) -> set[str]:
    """Return a key of the form KIND:DIGEST for each problem of the run. `messages` has a sentence for each KIND."""
    keys = {f"scene:{failure.source.identity}" for failure in outcome.failures}
    keys |= {f"AIS file:{storage.compute_digest(url)}" for url in outcome.unreadable_ais}
    keys |= {f"date:{storage.compute_digest(date)}" for date in outcome.frozen_dates}
    return keys | ({f"{messages.BLIND}:"} if outcome.blindness else set())


def _remap_superseded_ids(output_directory: str, states: dict[str, DeliveryState], sightings: pa.Table) -> None:
    """Mark a vessel as sent if it was sent under the id that it has in a superseded result."""
    unsent_dates = {
        date: rows
        for date, rows in split_by_date(sightings).items()
        if not all(state.sent.issuperset(rows["id"].to_pylist()) for state in states.values())
    }
    if not unsent_dates:
        return
    index = Index(output_directory)
    for date, entries in group_by_date(index.select("superseded_by NOT NULL")).items():
        if date in unsent_dates:
            references = [
                index.get_reference(entry)._replace(scene=index.get_current(entry).scene) for entry in entries
            ]
            old_results = [tables.build_tables([reference]).detections for reference in references]
            history.remap_ids(states, old_results, unsent_dates[date])


def _notify_receiver(
    receiver: Receiver,
    state: DeliveryState,
    output_directory: str,
    sightings: pa.Table,
    outcome: Outcome,
    options: AlertOptions,
) -> bool:
    """Send one message if `receiver` lacks anything, and update `state`. Return False if the delivery failed."""
    ids, originals = sightings["id"].to_numpy(), find_original_rows(sightings)
    # A vessel counts as sent if any of its rows was: a scene that arrives late may hold its best row.
    was_sent = np.isin(originals, originals[np.array([key in state.sent for key in ids], bool)])
    is_candidate = (originals == np.arange(len(ids))) & ~was_sent & match_filters(sightings, options)
    is_new = is_candidate & (match_ais_statuses(sightings, options.notify_ais) if options.notify_ais else True)
    problem_keys = _list_problem_keys(outcome)
    if "unmatched" in options.notify_ais:  # missing AIS must not silence this filter
        is_unchecked = is_candidate & ~is_new & match_ais_statuses(sightings, ("no_coverage",))
        scene_names = pc.unique(sightings["scene"].filter(is_unchecked)).to_pylist()
        problem_keys |= {f"unchecked:{storage.compute_digest(name)}" for name in scene_names}

    new_problem_keys = (problem_keys - state.sent) | state.unsent.difference(ids, state.sent)
    failure_times = failures.read_failure_times(output_directory, receiver)
    # A problem that has ended is removed from the record, so that it is reported again if it recurs.
    state.sent = {key for key in state.sent if ":" not in key or key in problem_keys}.union(ids[was_sent])
    if is_new.any() or new_problem_keys or failure_times:
        problem_counts = Counter(key.partition(":")[0] if ":" in key else "vessel" for key in sorted(new_problem_keys))
        message = messages.build_detection_message(
            sightings.filter(is_new), problem_counts, failure_times, outcome.blindness, options
        )
        if not receiver.send(message):
            state.unsent = new_problem_keys.union(ids[is_new])
            return False
        failures.clear_failure_times(output_directory, receiver)
    state.sent |= new_problem_keys.union(ids[is_new[originals]])
    state.unsent = set()
    return True


def send_alerts(job: ScanJob, outcome: Outcome, options: ScanOptions) -> Outcome:
    """Alert the receivers of `options`. Return `outcome` with `undelivered_alerts` in its counts, if there are any."""
    receivers = create_receivers(options.alerts.urls)
    if not receivers:
        return outcome
    undelivered_count = 0
    with files.lock_directory(job.out):
        all_states = history.read_history(job.out)
        states = {receiver.key: all_states.setdefault(receiver.key, DeliveryState()) for receiver in receivers}
        sightings = read_timeline(job.out).sightings
        _remap_superseded_ids(job.out, states, sightings)
        for receiver in receivers:
            state = states[receiver.key]
            undelivered_count += not _notify_receiver(receiver, state, job.out, sightings, outcome, options.alerts)
            history.write_history(job.out, all_states)
    return outcome._replace(counts=outcome.counts | {"undelivered_alerts": undelivered_count})
