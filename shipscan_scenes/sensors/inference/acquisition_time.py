"""Acquisition time from a time range, or from the timestamps in a file or product name."""

import contextlib
import re
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta

from shipscan_scenes.discovery import naming
from shipscan_scenes.scene import ReadOptions, Scene

DATATAKE_UNCERTAINTY_S = 810  # the maximum delay between the start of a Sentinel-2 datatake and one of its tiles
_FRAME_UNCERTAINTY_S = 30  # the name of a radar frame has the time of its first line
_MAX_PASS_DURATION = timedelta(minutes=30)
# Groups: year, date separator, month, day, hour, time separator, minute, second.
_TIMESTAMP = re.compile(
    r"(?<!\d)(?<!\d\.)(20\d\d)([-_.]?)([01]\d)\2([0-3]\d)"
    r"(?:[Tt_ -]?(?!20\d\d[-_.]?[01]\d[-_.]?[0-3]\d(?!\d))([0-2]\d)([-_:]?)([0-5]\d)(?:\6([0-5]\d))?)?(?![0-9])"
)


def _parse_timestamps(name: str, seconds_optional: bool) -> list[datetime]:
    """Return the UTC timestamps in `name`. Four digits after a date are ambiguous, and need `seconds_optional`."""
    timestamps = []
    for year, _, month, day, hour, _, minute, second in _TIMESTAMP.findall(name):
        with contextlib.suppress(ValueError):  # the digits are not a valid date or time
            timestamp = datetime(int(year), int(month), int(day), tzinfo=UTC)
            if second or (hour and seconds_optional):
                timestamp = timestamp.replace(hour=int(hour), minute=int(minute), second=int(second or 0))
            timestamps.append(timestamp)
    return timestamps


def apply_time_range(scene: Scene, start: datetime, end: datetime, note: str) -> Scene:
    """Set the time of a scene that was acquired between `start` and `end`, and record `note`.

    A range within one pass gives its midpoint, unless it ends at midnight. Any other range within one day gives
    the date. A range over several days is that of a composite, which has no acquisition time.
    """
    if end - start <= _MAX_PASS_DURATION and end.time() != time():
        half_duration = (end - start) / 2
        return scene.with_note(
            note, acquired=start + half_duration, has_time_of_day=True, time_uncertainty_s=half_duration.total_seconds()
        )
    if start.date() == end.date():
        return scene.with_note(f"{note}, as a date only", acquired=datetime.combine(start, time(), UTC))
    return scene.with_note(f"no time, as it spans {start:%F} to {end:%F}")


def apply_time_from_name(scene: Scene, name: str, product: naming.Product | None, options: ReadOptions) -> Scene:
    """Set the time from the timestamps in `name`, unless `scene` has one. `product` is the family that `name` is of."""
    is_browser_download = bool(naming.BROWSER_PATTERN.search(name))
    timestamps = _parse_timestamps(name, seconds_optional=is_browser_download)
    if scene.acquired or not timestamps:
        return scene
    if options.acquired and not product:
        return scene  # the timestamp in a user-defined name may be the time of the export
    start, end = min(timestamps), max(timestamps)
    is_datatake = product == naming.SENTINEL2 and not is_browser_download
    if is_datatake or (product and not is_browser_download and end - start > _MAX_PASS_DURATION):
        end = start  # the later timestamps are processing times
    scene = apply_time_range(scene, start, end, "time from the name")
    if scene.has_time_of_day and start == end and product:
        return replace(scene, time_uncertainty_s=DATATAKE_UNCERTAINTY_S if is_datatake else _FRAME_UNCERTAINTY_S)
    return scene
