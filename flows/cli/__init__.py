"""The command line. Each command imports its job only when it runs, so that `--help` is fast."""

import io
import logging
import os
import sys

from cyclopts import CycloptsError, CycloptsPanel
from pydantic import ValidationError

# Importing a module registers its commands.
from flows.cli import analysis, datasets, evaluation, registry, scanning, training, workflows  # noqa: F401
from flows.cli.app import app
from infra.errors import InputError, redact
from infra.options import format_validation_error
from infra.runtime import extras


def main(arguments: list[str] | None = None) -> int:
    """Run a command. Returns 0 on success, 1 if some items failed and the rest were written, 2 for invalid input."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # redirected output on Windows has a legacy encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    log = logging.getLogger("shipscan")
    log.handlers = [logging.StreamHandler()]
    log.propagate = False
    log.setLevel(logging.INFO)
    try:
        with extras.translate_import_errors():
            return int(app(arguments, exit_on_error=False, print_error=False, result_action="return_value") or 0)
    except CycloptsError as error:
        if isinstance(error.__cause__, ValidationError):
            print(redact(f"shipscan: {format_validation_error(error.__cause__)}"), file=sys.stderr)
        else:
            app.error_console.print(CycloptsPanel(redact(str(error))))
        return 2
    except (InputError, OSError) as error:
        if os.environ.get("SHIPSCAN_DEBUG"):
            raise
        print(redact(f"shipscan: {error}"), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("shipscan: interrupted. Run the same command to resume.", file=sys.stderr)
        return 130
