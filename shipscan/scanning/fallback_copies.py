"""Scanning another copy of an acquisition when a catalogue's best copy fails."""

import logging
from collections.abc import Callable, Sequence
from typing import NamedTuple

from shipscan.scanning.job import SceneFailure
from shipscan_scenes.scene import Source

log = logging.getLogger("shipscan")


class FallbackResult(NamedTuple):
    """Both dicts are keyed by the identity of a requested source that failed."""

    reasons: dict[str, str]
    copies: dict[str, Source]  # the copy that has a result instead
    reused_count: int  # of `copies` that had their result before this scan


def scan_with_fallbacks(
    sources: Sequence[Source],
    scan: Callable[[Sequence[Source]], Sequence[SceneFailure]],
    has_result: Callable[[Source], object],
) -> FallbackResult:
    """Call `scan` on `sources`, and then on the `Source.fallback` of each failure, until one copy has a result."""
    reasons = {failure.source.identity: failure.reason for failure in scan(sources)}
    failed_sources = {source.identity: source for source in sources if source.identity in reasons}
    failed_copies = failed_sources
    copies: dict[str, Source] = {}
    while candidates := {identity: copy.fallback for identity, copy in failed_copies.items() if copy.fallback}:
        failures = scan([copy for copy in candidates.values() if not has_result(copy)])
        failed_identities = {failure.source.identity for failure in failures}
        failed_copies = {key: copy for key, copy in candidates.items() if copy.identity in failed_identities}
        copies |= {key: copy for key, copy in candidates.items() if key not in failed_copies}
    for identity, copy in copies.items():
        log.warning("%s failed, so its copy %s is used. %s", failed_sources[identity].id, copy.id, reasons[identity])
    return FallbackResult(reasons, copies, sum(bool(has_result(copy)) for copy in copies.values()))
