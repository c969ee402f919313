"""Delivery through Apprise. A receiver's URL contains its secret, so it is never shown, logged or stored."""

import contextlib
import hashlib
import logging
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from infra.errors import InputError

log = logging.getLogger("shipscan")


class Message(NamedTuple):
    title: str
    body: str
    is_failure: bool = False


@contextlib.contextmanager
def _disable_logging() -> Iterator[None]:
    """Apprise and its HTTP libraries log the URLs that they request."""
    previous_level = logging.root.manager.disable
    logging.disable()
    try:
        yield
    finally:
        logging.disable(previous_level)


class Receiver:
    """The service at `url`. Messages refer to it by `number`, its 1-based index among the --notify options."""

    def __init__(self, url: str, number: int) -> None:
        import apprise

        self._number = number
        # The hash is slow, because the alert record is shared with its directory and a topic name can be guessed.
        self.key = hashlib.pbkdf2_hmac("sha256", url.encode(), b"shipscan alerts", 50_000, 8).hex()
        # With the default image URLs, a message would make the recipient's app fetch Apprise's icons.
        asset = apprise.AppriseAsset(app_id="shipscan", app_desc="shipscan", image_url_mask="", image_url_logo="")
        self._apprise = apprise.Apprise(asset=asset)
        with _disable_logging():
            service = apprise.Apprise.instantiate(url, asset)
        if service is None:
            raise InputError(
                f"Receiver {number} of --notify is not a URL that Apprise takes. Write it like ntfys://HOST/TOPIC or "
                "mailtos://USER:PASSWORD@HOST; a webhook is jsons://HOST/PATH."
            )
        self._apprise.add(service)

    def send(self, message: Message) -> bool:
        """Return whether the service accepted `message`."""
        notify_type = "failure" if message.is_failure else "info"
        with _disable_logging():
            was_sent = bool(self._apprise.notify(message.body, message.title, notify_type, body_format="text"))
        if was_sent:
            log.info("An alert was sent to receiver %d.", self._number)
        else:
            log.warning("The alert to receiver %d could not be sent. The next run will send it.", self._number)
        return was_sent


def create_receivers(urls: Sequence[str]) -> list[Receiver]:
    return [Receiver(url, number) for number, url in enumerate(urls, 1)]
