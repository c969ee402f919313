"""Loading ImageNet weights: the only download that training makes, once, on the driver."""

import logging
from collections.abc import Callable
from typing import TypeVar

import timm

from infra.errors import InputError, format_error

Network = TypeVar("Network")


def build_with_backbone(build_network: Callable[[bool], Network], backbone: str, pretrained: bool) -> Network:
    """Return `build_network(pretrained)`. Raises `InputError` if `backbone` is unusable or its download fails."""
    if not timm.is_model(backbone):
        raise InputError(f"timm has no backbone {backbone!r}. Give one of its names, such as resnet34.tv_in1k.")
    for logger_name in ("timm", "huggingface_hub"):
        logging.getLogger(logger_name).setLevel(logging.ERROR)
    try:
        network = build_network(False)
    except (AssertionError, AttributeError, IndexError, RuntimeError, TypeError, ValueError) as error:
        raise InputError(
            f"--backbone {backbone} is not supported ({format_error(error)[:200]}). Choose another."
        ) from None
    if not pretrained:
        return network
    try:
        return build_network(True)
    except Exception as error:  # the Hugging Face client raises many unrelated types
        raise InputError(
            f"Cannot load the ImageNet weights of {backbone} from huggingface.co ({format_error(error)[:200]}). "
            "Check the connection, or use --from, another --backbone or --no-pretrained."
        ) from None
