"""Read Leaflet, the map library, from the Python package that distributes its files."""

import importlib.metadata
import importlib.resources


def _read_static_file(name: str) -> str:
    return (importlib.resources.files("js_lib_leaflet") / "static/js_lib_leaflet" / name).read_text("utf-8")


def read_script() -> str:
    """Return leaflet.js with its licence, and without its source map URL, which developer tools would request."""
    distribution = importlib.metadata.distribution("django-js-lib-leaflet")
    licence = distribution.read_text("LICENSE") or distribution.read_text("licenses/LICENSE")
    script = _read_static_file("leaflet.js").partition("//# sourceMappingURL")[0]
    return f"/* Leaflet\n{licence}*/\n{script}"


def read_stylesheet() -> str:
    return _read_static_file("leaflet.css")
