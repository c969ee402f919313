"""Band names of SNAP's GeoTIFFs, which are stored in a private TIFF tag that GDAL does not expose."""

import struct
import warnings

from lxml import etree
from rasterio.io import DatasetReader

from infra.io import storage
from infra.io.xml_documents import find_text

_DIMAP_TAG = 65000
_BIG_TIFF_VERSION = b"+"


def _read_dimap_tag(url: str) -> str:
    """Return the DIMAP XML in the TIFF file at `url`, or an empty string."""
    from PIL.TiffImagePlugin import ImageFileDirectory_v2

    with storage.open_file(url) as stream, warnings.catch_warnings(action="ignore"):
        header = stream.read(16)
        is_big_tiff = _BIG_TIFF_VERSION in header[2:4]
        # Pillow detects BigTIFF only in a little-endian header, and SNAP writes big-endian files.
        pillow_header = b"II+\0" + header[4:] if is_big_tiff else header[:8]
        tags = ImageFileDirectory_v2(pillow_header, prefix=header[:2])
        stream.seek(tags.next)
        tags.load(stream)
        return str(tags.get(_DIMAP_TAG, ""))


def read_band_names(url: str, dataset: DatasetReader) -> list[str]:
    """Return SNAP's name for each band of `dataset`, opened from `url`, or an empty list if any name is missing."""
    if dataset.driver != "GTiff" or "TIFFTAG_IMAGEDESCRIPTION" not in dataset.tags() or url.startswith("http"):
        return []
    try:
        parser = etree.XMLParser(resolve_entities=False, no_network=True, huge_tree=True)
        dimap = etree.fromstring(_read_dimap_tag(url).encode("latin-1"), parser)
    except (SyntaxError, ValueError, struct.error):
        return []  # the bands are then identified from their pixel values
    all_bands = list(dimap.iter("Spectral_Band_Info"))
    non_virtual_bands = [band for band in all_bands if find_text(band, "VIRTUAL_BAND") != "true"]
    for bands in (all_bands, non_virtual_bands):
        if len(bands) == dataset.count:
            return [find_text(band, "BAND_NAME") for band in bands]
    return []
