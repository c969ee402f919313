"""Command-line arguments that several benchmarks share."""

import argparse
from pathlib import Path


def parse_absolute_path(text: str) -> Path:
    return Path(text).absolute()


def create_parser(description: str | None) -> argparse.ArgumentParser:
    """Return a parser with `--work`, the directory that keeps generated inputs and models between runs."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--work", dest="work_directory", type=parse_absolute_path, default="benchmark-work")
    return parser
