"""Whatever happens to its inputs and its state, an archive loses nothing, and alerts each vessel once."""

import contextlib
import functools
import itertools
import os
import re
import shutil
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule, run_state_machine_as_test

from infra.io import storage
from shipscan.outputs.alerts.receivers import Receiver
from shipscan.scanning import driver
from shipscan.store import files
from tests.helpers.watches import EAST, WEST, Watch, find_ship

# The last two times are one pass. The dates are less than 30 days apart, so no ship becomes a fixed object.
TIMES = ("2024-05-16T10:00:00", "2024-05-17T10:00:00", "2024-05-18T23:59:50", "2024-05-19T00:00:10")
PASSES_BY_DATE = {time[:10]: min(index, 2) for index, time in enumerate(TIMES)}
SHIPS_BY_AREA = {None: {0, 1, 2}, WEST: {0, 2}, EAST: {1}}
times, indices = st.sampled_from(TIMES), st.integers(0, 99)


class Killed(BaseException):
    pass


class ArchiveMachine(RuleBasedStateMachine):
    """A vessel is a (pass, ship index) pair. Every scene shows all three ships."""

    def __init__(self):
        super().__init__()
        self.watch, self.seeds = Watch(Path(tempfile.mkdtemp())), itertools.count()
        self.times_by_name, self.area, self.min_score = {}, None, None
        self.expected_vessels, self.matches, self.ids, self.edits = set(), {}, set(), {}
        self.messages = []
        self.patch = pytest.MonkeyPatch()
        self.patch.setattr(Receiver, "send", lambda receiver, message: self.messages.append(message.body) or True)

    def run(self, **options):
        options |= {"aoi": self.area and self.watch.write_aoi(self.area), "min_score": self.min_score}
        return self.watch.add(ais=self.watch.ais, notify="json://127.0.0.1/unused", notify_positions=True, **options)

    def run_and_check(self, **options):
        counts = self.run(**options)
        assert (counts["failed"], counts["dates_not_updated"]) == (0, 0)
        passes = {PASSES_BY_DATE[time[:10]] for time in self.times_by_name.values()}
        self.expected_vessels.update(itertools.product(passes, SHIPS_BY_AREA[self.area]))
        vessels = self.check_tables()
        alerts = re.findall(r"^([\d.]+), ([\d.]+); ([\d-]{10})", "\n".join(self.messages), re.MULTILINE)
        alerted = Counter((PASSES_BY_DATE[date], find_ship(float(lon), float(lat))) for lat, lon, date in alerts)
        assert alerted == vessels
        assert set(vessels.values()) <= {1}
        # Votes refer to ids, so every id that was ever published must stay in the store.
        results = files.read_all_scene_results(str(self.watch.out))
        assert self.ids <= {row_id for result in results for row_id in result.rows["id"].to_pylist()}

    def check_tables(self):
        vessels, matches = Counter(), {}
        for row in self.watch.read_detections().fillna({"mmsi": 0, "duplicate_of": ""}).itertuples():
            vessel = PASSES_BY_DATE[f"{row.acquired:%F}"], find_ship(row.lon, row.lat)
            vessels[vessel] += not row.duplicate_of
            matches |= {vessel: row.mmsi} if row.mmsi else {}
            self.ids.add(row.id)
        assert self.expected_vessels <= vessels.keys()
        assert self.matches.items() <= matches.items()
        assert {path: path.read_text() for path in self.edits} == self.edits
        self.expected_vessels, self.matches = set(vessels), matches
        return vessels

    @initialize()
    def start_archive(self):
        self.write_ais(TIMES[2], {1})
        self.write_scene("latest.tif", TIMES[2])

    @rule(name=st.sampled_from(["latest.tif", "sea.tif", "other/latest.tif"]), time=times)
    def write_scene(self, name, time):
        self.watch.write_scene(name, time, seed=next(self.seeds))
        self.times_by_name[name] = time
        self.run_and_check()

    @precondition(lambda self: self.times_by_name)
    @rule(index=indices, is_renamed=st.booleans())
    def remove_or_rename_scene(self, index, is_renamed):
        name = sorted(self.times_by_name)[index % len(self.times_by_name)]
        time, new_name = self.times_by_name.pop(name), f"renamed{next(self.seeds)}.tif"
        if is_renamed:
            shutil.copy(self.watch.inbox / name, self.watch.inbox / new_name)
            self.times_by_name[new_name] = time
        (self.watch.inbox / name).unlink()

    @rule(time=times, ships=st.sets(st.integers(0, 2), min_size=1))
    def write_ais(self, time, ships):
        self.watch.write_ais(time, sorted(ships), "latest.csv")

    @rule()
    def remove_ais(self):
        (self.watch.ais / "latest.csv").unlink(missing_ok=True)

    @rule(area=st.sampled_from(list(SHIPS_BY_AREA)), min_score=st.sampled_from([None, 0.3]), rescan=st.booleans())
    def change_settings(self, area, min_score, rescan):
        self.area, self.min_score = area, min_score
        self.run_and_check(rescan=rescan)

    @rule(index=indices)
    def edit_table(self, index):
        paths = sorted(self.watch.out.rglob("*.csv"))
        path = paths[index % len(paths)]
        self.edits[path] = f"edit {next(self.seeds)}"
        path.write_text(self.edits[path])

    @rule(index=indices, is_removed=st.booleans())
    def damage_state(self, index, is_removed):
        paths = sorted((self.watch.out / "parts").glob("_*"))
        path = paths[index % len(paths)]
        path.unlink() if is_removed else path.write_bytes(b"")
        self.run_and_check()

    @rule(index=indices)
    def run_with_half_of_results(self, index):
        """The rest of the results arrive after the run, as with a slow file synchronization."""
        self.run_and_check()
        missing = {path: path.read_bytes() for path in self.watch.list_results()[index % 2 :: 2]}
        for path in missing:
            path.unlink()
        self.run()
        self.check_tables()
        for path, content in missing.items():
            path.write_bytes(content)

    @rule(step_count=st.integers(0, 20), min_score=st.sampled_from([0.31, 0.32]))
    def kill_rescan(self, step_count, min_score):
        """Stop after `step_count` commits, writes and removals. A kill just after an alert is sent may repeat it."""
        remaining_steps = itertools.count(step_count, -1)
        self.min_score = min_score

        def change_file(function, url, *content):
            if "alerts" not in url and next(remaining_steps) <= 0:
                raise Killed
            return function(url, *content)

        def scan_sources(function, job, sources, options):
            for source in sources:
                if next(remaining_steps) <= 0:
                    raise Killed
                assert not function(job, [source], options)
            return []

        with pytest.MonkeyPatch.context() as patch, contextlib.suppress(Killed):
            for name in ("write_bytes", "remove"):
                patch.setattr(storage, name, functools.partial(change_file, getattr(storage, name)))
            patch.setattr(driver, "scan_sources", functools.partial(scan_sources, driver.scan_sources))
            self.run(rescan=True)

    def teardown(self):
        try:
            self.run_and_check()
        finally:
            self.patch.undo()
            shutil.rmtree(self.watch.directory)


def test_archive_loses_nothing_and_alerts_each_vessel_once():
    example_count = int(os.environ.get("EXAMPLES", 8))
    limits = settings(max_examples=example_count, stateful_step_count=8, suppress_health_check=list(HealthCheck))
    run_state_machine_as_test(ArchiveMachine, settings=limits)
