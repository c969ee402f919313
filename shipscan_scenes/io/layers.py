"""A raster as its file declares it, before anything is inferred from names or pixel values."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from infra.errors import InputError
from infra.io import storage
from infra.times import parse_time
from shipscan_scenes.discovery import naming
from shipscan_scenes.geo import georef
from shipscan_scenes.io import remote, snap
from shipscan_scenes.io.rasters import format_url, open_raster
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.scene import Band, ReadOptions, Scene, Source, Units

_FOOTPRINT_TOLERANCE_PX = 4
_UNUSABLE_SWIR_NOTE = "no swir band, as its file is unreadable or does not match the other bands"


class Layer(NamedTuple):
    label: str  # the band description in the file; may be empty
    band: Band
    dtype: np.dtype
    unit: str = ""


class Raster(NamedTuple):
    scene: Scene  # bands are keyed by colour if the file declares one, else "1", "2", ...
    layers: list[Layer]
    name: str  # the product name from the file or its directory; may be empty


def _read_labels(url: str, dataset: Any) -> list[str]:
    descriptions = [text or "" for text in dataset.descriptions]
    return descriptions if any(descriptions) else snap.read_band_names(url, dataset) or descriptions


def _build_bands(url: str, dataset: Any, labels: Sequence[str]) -> dict[str, Band]:
    """Return the bands of `dataset` except alpha, keyed by colour if known, else by 1-based index."""
    tags = [tag.name for tag in dataset.colorinterp]
    described_colours = [naming.parse_colour(label) for label in labels]
    # GDAL tags any three bands as red, green and blue, so descriptions take precedence.
    colours = described_colours if any(described_colours) else [tag if tag in naming.COLOURS else None for tag in tags]
    bands: dict[str, Band] = {}
    for index, (tag, colour) in enumerate(zip(tags, colours, strict=True)):
        if tag != "alpha" or (colour and dataset.dtypes[0] != "uint8"):
            name = colour if colour and colour not in bands else str(index + 1)
            bands[name] = Band(url, index + 1, dataset.scales[index], dataset.offsets[index])
    return bands


def read_raster(source: Source, url: str, options: ReadOptions | None = None) -> Raster:
    """Read the bands, georeference and acquisition time that the raster at `url` declares."""
    with open_raster(url) as dataset:
        if "palette" in [tag.name for tag in dataset.colorinterp]:
            raise InputError(f"{format_url(url)} has a colour palette. Expand it: gdal_translate -expand rgb.")
        if dataset.dtypes[0].startswith("complex"):
            raise InputError(
                f"{format_url(url)} holds complex radar samples. Scan the GRD product or an amplitude image."
            )
        labels = _read_labels(url, dataset)
        bands = _build_bands(url, dataset, labels)
        units: Units = "display" if dataset.dtypes[0] == "uint8" else "unknown"
        scene = Scene(source.id, source.sensor, dataset.width, dataset.height, bands, units)
        scene = _attach_georef(scene, dataset, source, options or ReadOptions())
        acquired_text = dataset.tags(ns="IMAGERY").get("ACQUISITIONDATETIME", "")
        acquired_text = acquired_text.replace("1970-01-01 00:00:00", "")  # GDAL's value for an unknown time
        if acquired_text:
            acquired, has_time = parse_time(acquired_text, format_url(url))
            scene = scene.with_note("time from the vendor's metadata", acquired=acquired, has_time_of_day=has_time)
        layers = [
            Layer(labels[band.index - 1], band, np.dtype(dataset.dtypes[0]), dataset.units[band.index - 1] or "")
            for band in bands.values()
        ]
        description = dataset.tags().get("TIFFTAG_IMAGEDESCRIPTION", "")  # SNAP stores the product's name here
    return Raster(scene, layers, description if len(description) < 200 and naming.match_product(description) else "")


def _attach_georef(scene: Scene, dataset: Any, source: Source, options: ReadOptions) -> Scene:
    """Return `scene` with a georeference from `dataset`, `options.crs` or a .prj sidecar, in that order."""
    file_georef = georef.read_georef(dataset)
    if file_georef or dataset.transform.is_identity:
        return replace(scene, georef=file_georef)
    prj_url = source.find_url(r"\.prj$")
    declared_crs = options.crs or (prj_url and storage.read_text(prj_url))
    if declared_crs:
        origin = "--crs" if options.crs else storage.get_name(str(prj_url))
        affine_georef = georef.build_affine_georef(dataset.transform, declared_crs, origin)
        return scene.with_note(f"CRS from {origin}", georef=affine_georef)
    if georef.is_in_degrees(dataset.transform):
        scene = replace(scene, georef=georef.AffineGeoref(dataset.transform, "EPSG:4326"))
        return scene.with_warning("Its grid has no CRS, and was taken as WGS 84 degrees. Give --crs if that is wrong.")
    pixel_size = abs(dataset.transform.determinant) ** 0.5
    if pixel_size == 1 and max(abs(dataset.transform.c), abs(dataset.transform.f)) <= max(dataset.shape):
        return scene  # a transform in pixel units, as image editors write
    pixel_size = options.gsd or pixel_size
    return replace(scene, declared_gsd=pixel_size).with_warning(
        f"Its grid has no CRS, so vessels get no positions, and lengths assume that its pixels are {pixel_size:.3g} m. "
        "Give --crs, such as EPSG:3857."
    )


def has_same_footprint(scene: Scene, other: Scene) -> bool:
    """Return whether `scene` and `other` cover the same area, at any resolution."""
    outline = scene.compute_outline()
    other_outline = other.compute_outline()
    if scene.georef and outline is not None and other_outline is not None:
        offsets = scene.georef.to_pixels(other_outline) - scene.georef.to_pixels(outline)
        return bool(abs(offsets).max() <= _FOOTPRINT_TOLERANCE_PX * max(scene.width / other.width, 1))
    return abs(other.height * scene.width / other.width - scene.height) <= _FOOTPRINT_TOLERANCE_PX


def stack_band_files(source: Source, urls: Mapping[str, str], options: ReadOptions) -> Raster:
    """Combine single-band files into one raster on the finest grid. `urls` maps each label to its file."""
    remote.request_headers(urls.values())
    band_rasters, notes = {}, []
    for label, url in urls.items():
        try:
            band_rasters[label] = read_raster(source, url, options)
        except InputError:
            if not naming.is_swir(label) or len(urls) == 1:
                raise
            notes.append(_UNUSABLE_SWIR_NOTE)
    finest = max(band_rasters.values(), key=lambda raster: raster.scene.width)
    scene, layers = replace(finest.scene, notes=(*finest.scene.notes, *notes)), []
    for label, raster in band_rasters.items():
        if has_same_footprint(scene, raster.scene):
            layers.append(raster.layers[0]._replace(label=label))
        else:
            scene = scene.with_warning(
                f"{format_url(urls[label])} covers other ground, and was left out. Scan it from another directory."
            )
    bands = {naming.parse_colour(layer.label) or layer.label.lower(): layer.band for layer in layers}
    return Raster(replace(scene, bands=bands), layers, finest.name)


def _matches_other_bands(source: Source, scene: Scene, url: str, other_url: str, options: ReadOptions) -> bool:
    """Return whether the raster at `url` opens, with the footprint of `scene` and the data type of `other_url`."""
    try:
        raster = read_raster(source, url, options)
    except InputError:
        return False
    with open_raster(other_url) as other_dataset:
        return raster.layers[0].dtype == other_dataset.dtypes[0] and has_same_footprint(scene, raster.scene)


def drop_unusable_swir(source: Source, scene: Scene, options: ReadOptions) -> Scene:
    """Return `scene` without its optional swir band, if that is in a separate file that cannot be used."""
    other_bands = {name: band for name, band in scene.bands.items() if name != naming.SWIR}
    other_urls = [band.url for band in other_bands.values()]
    swir = scene.bands.get(naming.SWIR)
    if not swir or not other_urls or swir.url in other_urls:
        return scene
    if _matches_other_bands(source, scene, swir.url, other_urls[0], options):
        return scene
    return scene.with_note(_UNUSABLE_SWIR_NOTE, bands=other_bands)


def sample_band_values(scene: Scene, bands: Sequence[Band], coarse: bool = True) -> list[np.ndarray]:
    """Return a sample of the stored values of each of `bands`, without zeros and nodata."""
    with SceneReader(replace(scene, zero_is_nodata=False)) as reader:
        reader.prefetch_sample(bands, coarse)
        samples = [reader.sample([band], coarse).ravel() for band in bands]
    return [sample[sample != 0].astype(float) for sample in samples]


def rescale_bands(scene: Scene, scale: float, offset: float = 0.0) -> Scene:
    return replace(scene, bands={name: band._replace(scale=scale, offset=offset) for name, band in scene.bands.items()})


def get_full_scale(dtype: np.dtype) -> float:
    """Return the stored value that represents 1.0 when the values span the whole range of `dtype`."""
    return 1.0 if dtype.kind == "f" else float(np.iinfo(dtype).max)
