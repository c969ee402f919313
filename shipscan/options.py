"""The options of a scan, which the command line, the Python API and the flows share."""

import math
import os
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from infra.options import Names, Options, Text, Texts
from shipscan_scenes.options import ReadOptions
from shipscan_vessels.ais.options import AisOptions

TILE = 2048
NOTIFY_VARIABLE = "SHIPSCAN_NOTIFY"  # URLs, separated by spaces


class DetectOptions(Options):
    model: Text | None = None
    "sar, optical, a directory or models:/NAME@ALIAS. By default the sensor decides."
    min_score: Annotated[float, Field(ge=0, le=1)] | None = None
    "From 0 to 1. By default the threshold stored with the model."
    verify: bool | None = None
    "Score each candidate with the classifier. On by default; off leaves the detector alone to decide."
    verifier: Text | None = None
    "A classifier of your own, which may also reject candidates."
    aoi: Text | None = None
    "Scan only inside these polygons."
    exclude: Text | None = None
    "Leave out known platforms and turbines: polygons, or points in a vector or CSV file."
    land_mask: bool = True
    "Skip land. Lakes and rivers are scanned."
    cloud_mask: bool = True
    "Skip cloud, as the product flags it and as the pixels show it."
    min_length: NonNegativeFloat | None = None
    "Metres."
    max_length: NonNegativeFloat | None = None
    "Metres."
    first_look: bool = True
    "Let a small prescreening network clear empty water before the detector runs."
    runtime: Literal["auto", "openvino", "int8", "torch"] = "auto"
    "auto is torch on CUDA, and OpenVINO otherwise. int8 is the same as openvino."
    tile: Annotated[int, Field(ge=256, multiple_of=32)] = TILE
    "The side of the tiles that a scene is read in, in pixels."


class SearchOptions(Options):
    stac: str | None = None
    "Search this catalogue within --aoi: earth-search, planetary-computer, cdse, or the address of a STAC API."
    collections: Names = ()
    "Separated by commas. By default the Sentinel collections of a named catalogue, and all those of an address."
    start: Text | None = None
    "The first day searched, such as 2024-06-01, or a time. UTC unless it gives a zone."
    end: Text | None = None
    "The last day searched, which is included, or a time. By default now."
    days: PositiveFloat = 7
    "How far back the search goes without --start, so that late scenes are found. An archive also fills gaps."
    max_cloud: Annotated[float, Field(ge=0, le=100)] | None = None
    "Leave out scenes with more cloud than this, in percent of the whole scene. Radar is kept."

    @model_validator(mode="after")
    def _check_catalogue(self) -> Self:
        if not self.stac and (self.start or self.end or self.max_cloud is not None):
            raise ValueError("--start, --end and --max-cloud narrow a search. Give --stac, or leave them out.")
        return self


class StoreOptions(Options):
    formats: Names = Field(default=(), alias="format")
    "Further exports, separated by commas: geojson, csv, gpkg, kml, dota."
    add: bool = False
    "Keep the stored results, as an archive by date."
    replace: bool = False
    "Delete the stored results that this command does not cover, even if they cannot be scanned again."
    rescan: bool = False
    "In an archive, also rescan the scenes whose results are from another model or other settings."

    @model_validator(mode="after")
    def _check_mode(self) -> Self:
        if self.add and self.replace:
            raise ValueError("Give --add or --replace, not both.")
        return self


class AlertOptions(Options):
    notify: Texts = Field(default=(), repr=False)
    "An Apprise URL that gets new vessels, failures and gaps. May be repeated. By default SHIPSCAN_NOTIFY."
    notify_min_length: NonNegativeFloat | None = None
    "Metres. Shorter vessels raise no alert."
    notify_max_length: NonNegativeFloat | None = None
    "Metres. Longer vessels raise no alert."
    notify_ais: Names = ()
    "Alert only on these statuses, separated by commas: matched, unmatched, no_coverage."
    notify_min_shore_distance: NonNegativeFloat | None = None
    "Metres. Vessels closer to the shore raise no alert."
    notify_stationary: bool = False
    "Vessels that were measured as moving raise no alert."
    notify_encounters: bool = False
    "Alert only on vessels that are side by side at sea."
    notify_fixed: bool = False
    "Alert on fixed objects too."
    notify_positions: bool = False
    "Put positions and identities in alerts, where the receiver's service can read them."

    @model_validator(mode="after")
    def _check_filters(self) -> Self:
        if unknown := set(self.notify_ais) - {"matched", "unmatched", "no_coverage"}:
            raise ValueError(f"--notify-ais is {min(unknown)!r}. Choose from matched, unmatched, no_coverage.")
        if (self.notify_min_length or 0) > (self.notify_max_length or math.inf):
            raise ValueError("--notify-min-length is above --notify-max-length, so no vessel would raise an alert.")
        return self

    @property
    def urls(self) -> list[str]:
        return list(dict.fromkeys(self.notify or os.environ.get(NOTIFY_VARIABLE, "").split()))


class RunOptions(Options):
    engine: Literal["auto", "local", "ray"] = "auto"
    "auto uses Ray when RAY_ADDRESS is set, and this machine otherwise."
    workers: PositiveInt | None = None
    "By default one for each core."
    timeout: PositiveFloat | None = None
    "Seconds without progress after which a scene fails: 60, or 300 for remote files."
    gpu: bool | None = None
    "On Ray, by default where the cluster has one. Say --gpu if it has to scale up first."


class ScanOptions(Options):
    detect: DetectOptions = Field(default_factory=DetectOptions)
    read: ReadOptions = Field(default_factory=ReadOptions)
    search: SearchOptions = Field(default_factory=SearchOptions)
    ais: AisOptions = Field(default_factory=AisOptions)
    store: StoreOptions = Field(default_factory=StoreOptions)
    alerts: AlertOptions = Field(default_factory=AlertOptions)
    run: RunOptions = Field(default_factory=RunOptions)

    @classmethod
    def from_keywords(cls, **keywords: object) -> Self:
        """Build from single options, such as `min_score=0.3`, and groups, such as `read=ReadOptions(...)`."""
        keywords = {name: value for name, value in keywords.items() if value is not None}
        groups: dict[str, object] = {}
        for name, default in cls():
            group = keywords.get(name)
            if isinstance(group, Options):
                del keywords[name]
            else:
                group = default
            values = group.model_dump(by_alias=True)
            values |= {option: keywords.pop(option) for option in list(values) if option in keywords}
            groups[name] = default.validate_values(values)
        return cls.validate_values(groups | keywords)  # raises InputError for an unknown keyword

    def as_archive(self) -> Self:
        """Return these options with `add` set."""
        return self.from_keywords(**dict(self), add=True)

    def to_keywords(self) -> dict[str, object]:
        """Return the non-default options as JSON values for `from_keywords`, without the secret `notify` URLs."""
        groups = self.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude={"alerts": {"notify"}})
        return {option: value for group in groups.values() for option, value in group.items()}
