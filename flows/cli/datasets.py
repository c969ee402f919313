"""Commands that create, classify and review datasets."""

from collections.abc import Mapping
from typing import Any, Literal

import shipscan
from flows.cli.app import (
    AisParameters,
    EngineParameter,
    Flag,
    ReadParameters,
    TimeoutParameter,
    WorkersParameter,
    app,
    parse_list,
    parse_mapping,
)
from shipscan.execution import process_pool
from shipscan.options import RunOptions

_MAX_LISTED_NAMES = 20


def _print_manifest(manifest: Mapping[str, Any], output_directory: str) -> None:
    """Print the counts of a dataset or catalogue, and the inputs that it excludes."""
    print(f"Wrote {output_directory}: {manifest.get('task', 'catalogue')}")
    counts_by_split = manifest.get("splits") or {"all": manifest["counts"]}
    for split, counts in counts_by_split.items():
        print(f"  {split}: " + ", ".join(f"{count} {name.replace('_', ' ')}" for name, count in counts.items()))
    if duplicates := manifest.get("duplicates"):
        pairs = ", ".join(f"{name} = {original}" for name, original in list(duplicates.items())[:_MAX_LISTED_NAMES])
        print(f"  Excluded from training as duplicates of held-out images ({len(duplicates)}): {pairs}")
    if unpaired_labels := manifest.get("without_image"):
        print(f"  Labels without an image ({len(unpaired_labels)}): {', '.join(unpaired_labels[:_MAX_LISTED_NAMES])}")
    for note in manifest.get("notes", ()):
        print(f"  {note}")
    for name, reason in manifest["failed"].items():
        print(f"  Failed: {name}: {reason}")


def _get_exit_status(manifest: Mapping[str, Any]) -> int:
    return 1 if manifest["failed"] else 0


@app.command
def ingest(
    source: str,
    /,
    *,
    out: str,
    sensor: Literal["radar", "optical"] | None = None,
    classes: str | None = None,
    columns: str | None = None,
    tile: int = 1000,
    point_size: float = 10,
    seed: int = 0,
    resplit: Flag = False,
    engine: EngineParameter = "auto",
    workers: WorkersParameter = None,
    timeout: TimeoutParameter = None,
    read_options: ReadParameters = None,
) -> int:
    """Convert labelled images or chips to a dataset, or an unlabelled archive to a catalogue.

    Args:
        source: A data set's directory as published: a path, glob or s3:// URL.
        out: The output directory.
        sensor: The modality, for files that do not declare it.
        classes: The label classes that are ships, separated by commas.
        columns: For a table with other headers: chip=file,label=is_boat for chips, image=file,cx=u,cy=v for ships.
        tile: The tile size in pixels. Larger images are split.
        point_size: The size in pixels of the square that replaces a point label.
        seed: The random seed for splits that the data set does not define.
        resplit: Ignore the published splits and draw random ones from --seed.
    """
    process_pool.prepare_command("shipscan.ingestion", RunOptions(engine=engine, workers=workers), needs_pandas=True)
    class_options = {"classes": parse_list(classes)} if classes else {}
    manifest = shipscan.ingest(
        source,
        out,
        sensor=sensor,
        columns=parse_mapping(columns),
        tile=tile,
        point_size=point_size,
        seed=seed,
        resplit=resplit,
        read=read_options,
        engine=engine,
        workers=workers,
        timeout=timeout,
        **class_options,
    )
    _print_manifest(manifest, out)
    return _get_exit_status(manifest)


@app.command
def chips(
    *scenes: str,
    out: str,
    size: int = 64,
    max_length: float | None = None,
    max_speed: float | None = None,
    by_type: Flag = False,
    seed: int = 0,
    detector: str = "optical",
    npy: str | None = None,
    engine: EngineParameter = "auto",
    workers: WorkersParameter = None,
    timeout: TimeoutParameter = None,
    ais_options: AisParameters = None,
    read_options: ReadParameters = None,
) -> int:
    """Extract a dataset of chips from scenes, labelled by AIS.

    Args:
        scenes: As for scan.
        out: The output directory.
        size: The chip size, in the scene's pixels.
        max_length: Keep only vessels with a known length of at most this many metres.
        max_speed: Keep only vessels with a known speed of at most this many knots.
        by_type: Label each vessel with its AIS ship type, so that train argo learns the types.
        seed: The random seed for the positions of negative chips.
        detector: The model that checks negative chips for boats without AIS.
        npy: Also write .npy files and labels.csv to this directory.
    """
    process_pool.prepare_command("shipscan.chipping", RunOptions(engine=engine, workers=workers), needs_pandas=True)
    manifest = shipscan.chips(
        scenes,
        ais_options or (),
        out,
        size=size,
        max_length=max_length,
        max_speed=max_speed,
        by_type=by_type,
        seed=seed,
        detector=detector,
        npy=npy,
        engine=engine,
        workers=workers,
        timeout=timeout,
        read=read_options,
    )
    _print_manifest(manifest, out)
    if manifest["counts"]["doubtful"]:
        print(f"Doubtful negatives are excluded from training until they have votes: shipscan review {out}")
    return _get_exit_status(manifest)


@app.command
def classify(
    *chips: str,
    out: str,
    model: str | None = None,
    engine: EngineParameter = "auto",
    workers: WorkersParameter = None,
    timeout: TimeoutParameter = None,
    read_options: ReadParameters = None,
) -> int:
    """Classify chips in bulk.

    Args:
        chips: Images, .npy files, directories of them, or a dataset.
        out: The CSV file to write, with the columns chip, score and vessel, and vessel_class if the model has classes.
        model: By default the bundled verifier.
    """
    process_pool.prepare_command("shipscan.classifying", RunOptions(engine=engine, workers=workers), needs_pandas=False)
    from shipscan.classifying import classify_rows

    rows = classify_rows(chips, out, model=model, engine=engine, workers=workers, timeout=timeout, read=read_options)
    vessel_count = sum(row["vessel"] or 0 for row in rows)
    print(f"Wrote {out}: {vessel_count} vessels in {len(rows)} chips")
    return 1 if any(row["reason"] for row in rows) else 0


@app.command
def review(
    source: str,
    /,
    *,
    out: str | None = None,
    votes: list[str] | None = None,
    model: str | None = None,
    limit: int | None = None,
    task: Literal["classification", "detection"] | None = None,
) -> int:
    """Write a page for voting on labels or, with --votes, the dataset that results from the votes.

    Args:
        source: A dataset of chips, or a scan's output directory.
        out: The page (by default review.html in the source directory) or, with --votes, the new dataset's directory.
        votes: A file that the page saved, or a directory or glob of them. May be repeated.
        model: The classifier whose uncertainty orders the chips. By default the bundled verifier.
        limit: The maximum number of items on the page. By default 5,000 chips or 1,000 detections.
        task: From a scan, write only chips for the classifier or only tiles for the detector.
    """
    if not votes:
        page_path = shipscan.review(source, out, model=model, limit=limit)
        print(f"Open {page_path}")
        print(f"Vote, save with S, then: shipscan review {source} --votes votes.csv --out DATASET")
        return 0
    if not out:
        raise shipscan.InputError("--votes requires --out, the directory for the reviewed dataset.")
    manifest = shipscan.apply_votes(source, votes, out, task=task)
    if vote_counts := manifest.get("votes"):
        print(" ".join(f"{name.capitalize()}: {count}." for name, count in vote_counts.items()))
    if "relabelled" in manifest:
        print(f"Relabelled {manifest['relabelled']} chips. The column original_label has their first labels.")
    _print_manifest(manifest, out)
    if "companion" in manifest:
        print(f"To train the scan's model on it: shipscan train oscd {out} --from MODEL, such as --from optical")
    return _get_exit_status(manifest)
