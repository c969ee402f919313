"""Application of the user's `ReadOptions` to the scene that a sensor has read."""

from collections.abc import Sequence
from dataclasses import replace

from infra.errors import InputError
from infra.times import parse_time
from shipscan_scenes.discovery import naming
from shipscan_scenes.io.rasters import format_url, open_raster
from shipscan_scenes.scene import ReadOptions, Scene
from shipscan_scenes.sensors.cube import CubeSensor


def _rename_bands(scene: Scene, names: Sequence[str]) -> Scene:
    """Assign `names` to the bands of the scene's single raster in file order. The name "-" drops a band."""
    if scene.sensor == CubeSensor.name and len({band.url for band in scene.bands.values()}) > 1:
        return scene  # the sensor has already assigned the names to its variables
    url = next(iter(scene.bands.values())).url
    with open_raster(url) as dataset:
        band_count = dataset.count
    if len(names) > band_count or len({band.url for band in scene.bands.values()}) > 1:
        raise InputError(
            f"--bands names {len(names)} bands, but {format_url(url)} has {band_count}. Name the bands of one file."
        )
    bands_by_index = {band.index: band for band in scene.bands.values()}
    first_band = next(iter(bands_by_index.values()))
    bands = {
        name.lower(): bands_by_index.get(index, first_band._replace(index=index))
        for index, name in enumerate(names, 1)
        if name != "-"
    }
    if naming.is_sequential(names):
        return replace(scene, bands=bands)
    # The given names remain as keys, because a model that was trained with --bands selects its bands by them.
    standard_bands = {naming.parse_optical_band(name) or name: band for name, band in bands.items()}
    return replace(scene, bands=standard_bands | bands)


def _apply_acquired(scene: Scene, text: str) -> Scene:
    """Set the acquisition time to `text`, unless the scene has a time of day or a different date."""
    if scene.has_time_of_day:
        return scene
    acquired, has_time_of_day = parse_time(text, "--acquired")
    if scene.acquired and scene.acquired.date() != acquired.date():
        return scene
    return scene.with_note("time from --acquired", acquired=acquired, has_time_of_day=has_time_of_day)


def apply_read_options(scene: Scene, options: ReadOptions) -> Scene:
    """Return `scene` with the band names, scale, offset, time, units and pixel size that `options` sets."""
    if options.bands:
        scene = _rename_bands(scene, options.bands)
    if options.scale is not None or options.offset is not None:
        bands = {name: band.with_overrides(options) for name, band in scene.bands.items()}
        scene = replace(scene, bands=bands, units="unknown" if scene.units == "display" else scene.units)
    if options.acquired:
        scene = _apply_acquired(scene, options.acquired)
    given_options = [f"--{name}" for name in ("bands", "scale", "offset", "units", "gsd") if getattr(options, name)]
    if given_options:
        scene = scene.with_note(f"{', '.join(given_options)} as given")
    return replace(scene, units=options.units or scene.units, declared_gsd=options.gsd or scene.declared_gsd)
