"""The exception for invalid user input, and the redaction that every message passes through."""

import logging
import re

_USER_INFORMATION = re.compile(r"(?<=://)[^/\s\"]+@")
# The query string of a URL, and one with a value after a bare path, as HTTP libraries quote it.
_QUERY = re.compile(r"""(https?://[^\s'"?]+)\?[^\s'"\\]+|\?[^\s'"\\]*=[^\s'"\\]*""")


def redact(text: str) -> str:
    """Return `text` without the user information and query strings of the URLs in it."""
    return _QUERY.sub(r"\1", _USER_INFORMATION.sub("", text))


class InputError(ValueError):
    """Bad input or usage. The message names the file and the remedy, and is shown without a traceback."""

    def __init__(self, message: object = "") -> None:
        super().__init__(redact(str(message)))


def format_error(error: BaseException) -> str:
    """Return `error` redacted and on one line, prefixed with its type unless it is an `InputError`."""
    text = redact(" ".join(str(error).split()))
    return text if isinstance(error, InputError) else f"{type(error).__name__}: {text}"


def _redact_record(record: logging.LogRecord) -> bool:
    record.msg, record.args = redact(record.getMessage()), ()
    return True


logging.getLogger("shipscan").addFilter(_redact_record)
