"""Error messages for modules that only the `full` extra installs."""

import contextlib
from collections.abc import Iterator

from infra.errors import InputError

_FULL_INSTALL_MODULES = (
    "matplotlib",
    "mlflow",
    "nncf",
    "onnx",
    "onnxscript",
    "prefect",
    "ray",
    "safetensors",
    "sklearn",
    "timm",
    "torch",
    "torchvision",
)


def get_install_hint(error: BaseException) -> str | None:
    """Return the install command if `error` reports a missing module of the `full` extra, else None."""
    if not isinstance(error, ModuleNotFoundError):
        return None
    name = (error.name or "").split(".")[0]
    if name not in _FULL_INSTALL_MODULES:
        return None
    return f"This needs {name}, which a light install lacks. In shipscan's source directory, run: pip install '.[full]'"


@contextlib.contextmanager
def translate_import_errors() -> Iterator[None]:
    """Convert a `ModuleNotFoundError` for a module of the `full` extra into an `InputError`."""
    try:
        yield
    except ModuleNotFoundError as error:
        if message := get_install_hint(error):
            raise InputError(message) from None
        raise
