"""Write the review page for a chip dataset or a scan, and turn its votes into a dataset."""

from typing import Literal

from argo_cls import inference
from argo_cls import review as voting
from infra.errors import InputError
from infra.io import manifests, storage
from infra.io.datasets import Dataset, Manifest
from infra.io.storage import Location, Locations
from shipscan.reviewing import chips, datasets, detections, scene_votes
from shipscan.store import files

PAGE = "review.html"
_DEFAULT_CHIP_LIMIT = 5000
_DEFAULT_DETECTION_LIMIT = 1000


def review(
    source: Location, out: Location | None = None, *, model: Location | None = None, limit: int | None = None
) -> str:
    """Write a review page, with the most informative items first, and return its path.

    Args:
        source: A chip dataset, a scan or an archive.
        out: The page's path. By default, review.html in `source`.
        model: The classifier whose scores rank the chips. By default, the bundled verifier.
        limit: The maximum number of items. By default, 5,000 chips or 1,000 detections.
    """
    if limit is not None and limit < 1:
        raise InputError(f"--limit must be at least 1, not {limit}.")
    source_url = storage.to_url(source)
    is_scan = files.is_scan(source_url)
    storage_key = storage.compute_digest(source_url)
    is_inside_source = out is None and not storage.is_remote(source_url)  # A browser cannot open an object store.
    page_url = manifests.check_replaceable(f"{source_url}/{PAGE}" if is_inside_source else out or PAGE, voting.MARK)
    if is_scan:
        items = detections.build_detection_items(source_url, limit or _DEFAULT_DETECTION_LIMIT)
    else:
        chip_dataset = Dataset.open(source_url, inference.TASK)
        items = chips.build_chip_items(chip_dataset, model, limit or _DEFAULT_CHIP_LIMIT)
        if "relabelled" in chip_dataset.manifest:  # A new key makes the next round start without votes.
            storage_key = storage.compute_digest(source_url, chip_dataset.shard_urls)
    if not items:
        raise InputError(f"{source_url} contains nothing to review.")
    content = voting.render_review_page(items, storage_key)
    if is_scan and is_inside_source:
        # Listing the page in the scan's manifest makes the next scan delete it, with the positions that it contains.
        storage.remove(page_url)
        files.write_file(source_url, PAGE, content)
    else:
        storage.write_bytes(page_url, content)
    return page_url


def apply_votes(
    source: Location, votes: Locations, out: Location, *, task: Literal["classification", "detection"] | None = None
) -> Manifest:
    """Write the dataset that results from the votes, and return its manifest.

    The returned manifest's `votes` holds the counts of `votes`, `marks`, `voters` and `disagreements`.

    Args:
        source: The chip dataset, scan or archive that was reviewed.
        votes: The vote files, or directories or globs of them.
        out: The output directory, which must not be that of a scan.
        task: The only dataset type to write. By default, an optical scan gives both, for `train_oscd` and `train_argo`.
    """
    source_url = storage.to_url(source)
    if files.is_scan(storage.to_url(out)):
        raise InputError(f"--out {out} is a scan's own directory. Choose a new directory for the reviewed dataset.")
    vote_rows = voting.read_vote_rows(votes)
    if files.is_scan(source_url):
        scenes = scene_votes.assign_votes_to_scenes(source_url, vote_rows)
        manifest = _write_scan_dataset(scenes, out, task)
        vote_rows = [vote for scene in scenes for vote in scene.votes]
        vote_values = [values for scene in scenes for values in scene.vote_values]
    else:
        values_by_chip = voting.count_votes((vote.item, vote) for vote in vote_rows)
        manifest = chips.write_relabelled_dataset(Dataset.open(source_url, inference.TASK), values_by_chip, out)
        vote_values = list(values_by_chip.values())
    manifest["votes"] = voting.summarize_votes(vote_rows, vote_values)
    return manifest


def _write_scan_dataset(scenes: list[scene_votes.ReviewedScene], out: Location, task: str | None) -> Manifest:
    if task == "classification":
        return datasets.write_chips(scenes, out)
    if task == "detection" or scenes[0].result.summary.kind != "optical":
        return datasets.write_tiles(scenes, out)
    return datasets.write_chips_and_tiles(scenes, out)
