"""Encode the detections table in the file formats that other programs read."""

import html
import itertools
import json
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

import pyarrow as pa
import pyarrow.parquet as pq

from infra.io import datasets, tables
from shipscan_vessels.schema import CORNER_COLUMNS, split_into_batches

Item = TypeVar("Item")
Batches = Sequence[pa.Table]  # the rows of one table, in at least one batch
_CHUNK_BYTES = 1 << 20
_CSV_BATCH_SIZE = 1024


def iter_batches(items: Iterable[Item], batch_size: int) -> Iterator[list[Item]]:
    iterator = iter(items)
    return iter(lambda: list(itertools.islice(iterator, batch_size)), [])


def format_timestamp(value: date) -> str:
    """Format a date or a UTC datetime in ISO 8601, with "Z" for the time zone."""
    return value.isoformat().replace("+00:00", "Z")


def _drop_geometry(table: pa.Table) -> pa.Table:
    return table.select([name for name in table.column_names if name != "geometry"])


def _iter_records(table: pa.Table) -> Iterator[dict[str, Any]]:
    """Yield each row without its geometry, and with dates and times as text."""
    temporal_columns = [field.name for field in table.schema if pa.types.is_temporal(field.type)]
    for batch in split_into_batches(_drop_geometry(table)):
        for row in batch.to_pylist():
            yield row | {name: format_timestamp(row[name]) for name in temporal_columns if row[name] is not None}


def iter_geojson_geometries(table: pa.Table) -> Iterator[str | None]:
    """Yield each row's geometry as GeoJSON text, or None if it has no geometry."""
    if table["geometry"].null_count == len(table):
        yield from [None] * len(table)
        return
    import shapely

    for batch in split_into_batches(table.select(["geometry"])):
        yield from shapely.to_geojson(shapely.from_wkb(batch["geometry"].to_numpy(zero_copy_only=False)))


def encode_parquet_batches(schema: pa.Schema, batches: Iterable[pa.Table]) -> Iterator[bytes]:
    with tempfile.TemporaryFile() as file:
        with pq.ParquetWriter(file, schema, compression="zstd") as writer:
            for batch in batches:
                writer.write_table(batch.cast(schema))
        file.seek(0)
        yield from iter(lambda: file.read(_CHUNK_BYTES), b"")


def encode_geoparquet(batches: Batches) -> Iterator[bytes]:
    empty_file = datasets.encode_geoparquet(batches[0].slice(0, 0))
    return encode_parquet_batches(pq.ParquetFile(pa.BufferReader(empty_file)).schema_arrow, batches)


def encode_geojson(batches: Batches) -> Iterator[bytes]:
    yield b'{"type":"FeatureCollection","features":['
    features = (zip(_iter_records(table), iter_geojson_geometries(table), strict=True) for table in batches)
    for index, (row, geometry) in enumerate(itertools.chain.from_iterable(features)):
        members = f'"id":{json.dumps(row["id"])},"geometry":{geometry or "null"},"properties":{json.dumps(row)}'
        yield f'{"," if index else ""}\n{{"type":"Feature",{members}}}'.encode()
    yield b"\n]}\n"


def encode_csv_rows(columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> Iterator[bytes]:
    yield (header := tables.encode_csv(columns, ()))
    for batch in iter_batches(rows, _CSV_BATCH_SIZE):
        yield tables.encode_csv(columns, batch).removeprefix(header)


def encode_csv(batches: Batches) -> Iterator[bytes]:
    rows = itertools.chain.from_iterable(map(_iter_records, batches))
    return encode_csv_rows(_drop_geometry(batches[0]).column_names, rows)


def to_frame(table: pa.Table) -> Any:
    """Convert `table` to a GeoDataFrame in EPSG:4326. Integer columns stay integers when they contain nulls."""
    import geopandas
    import pandas as pd

    frame = table.to_pandas(types_mapper={pa.int64(): pd.Int64Dtype()}.get)
    frame["geometry"] = geopandas.GeoSeries.from_wkb(frame["geometry"], crs=4326)
    return geopandas.GeoDataFrame(frame, crs=4326)


def _encode_with_gdal(frame: Any, driver: str, **options: Any) -> bytes:
    with tempfile.TemporaryDirectory() as temp_directory:
        path = Path(temp_directory) / f"detections.{driver.lower()}"
        frame.to_file(path, driver=driver, layer="detections", **options)
        return path.read_bytes()


def encode_geopackage(batches: Batches) -> Iterator[bytes]:
    yield _encode_with_gdal(
        to_frame(pa.concat_tables(batches)), "GPKG", geometry_type="MultiPolygon", promote_to_multi=True
    )


def encode_kml(batches: Batches) -> Iterator[bytes]:
    """Google Earth renders values as HTML, so text columns are HTML-escaped before GDAL escapes them for XML."""
    frame = to_frame(pa.concat_tables(batches)).dropna(subset="geometry")
    text_columns = frame.columns.intersection(["scene", "model", "ship_name", "ship_type"])
    frame = frame.assign(**{name: frame[name].map(html.escape, na_action="ignore") for name in text_columns})
    yield _encode_with_gdal(frame, "KML", dataset_options={"NameField": "id"})


def encode_dota(batches: Batches) -> Iterator[bytes]:
    for row in itertools.chain.from_iterable(map(_iter_records, batches)):
        fields = (*row["scene"].split(), *(str(row[name]) for name in ("score", *CORNER_COLUMNS)))
        yield (" ".join(fields) + "\n").encode()


# The file name and the encoder of each format.
FORMATS: dict[str, tuple[str, Callable[[Batches], Iterator[bytes]]]] = {
    "parquet": ("detections.parquet", encode_geoparquet),
    "geojson": ("detections.geojson", encode_geojson),
    "csv": ("detections.csv", encode_csv),
    "gpkg": ("detections.gpkg", encode_geopackage),
    "kml": ("detections.kml", encode_kml),
    "dota": ("Task1_ship.txt", encode_dota),
}
