"""The commands that derive a file from stored detections."""

from typing import Annotated

from cyclopts import Parameter

import shipscan
from flows.cli.app import app, parse_list


@app.command
def evidence(
    directory: str,
    /,
    *,
    ids: Annotated[list[str], Parameter(name="--id", consume_multiple=True)],
    out: str,
    scenes: Annotated[list[str] | None, Parameter(consume_multiple=True)] = None,
) -> None:
    """Write a zip file with which someone else can check detections.

    Args:
        directory: The output directory of a scan, or an archive.
        ids: One or more ids of detections or of encounters.
        out: The zip file to write, which must not exist.
        scenes: The location of the scanned products, if they were moved or were scanned on another machine.
    """
    print(shipscan.evidence(directory, parse_list(",".join(ids)), out=out, scenes=scenes))


@app.command
def density(
    directory: str, /, *, cell_size: float = 1000, out: str, start: str | None = None, end: str | None = None
) -> None:
    """Write the detections per km² per clear observation as a GeoTIFF.

    Args:
        directory: The output directory of a scan, or an archive.
        cell_size: The side of a cell in metres. The grid may have at most 4,000,000 cells.
        out: The GeoTIFF to write.
        start: The first day, such as 2024-06-01, or a month or a time.
        end: The last day, month or time, which is included.
    """
    print(shipscan.density(directory, cell_size=cell_size, out=out, start=start, end=end))
