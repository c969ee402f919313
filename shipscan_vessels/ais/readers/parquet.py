"""Read Parquet and GeoParquet. A point geometry is exposed as the columns `x` and `y`."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import pyarrow as pa
import pyarrow.parquet as pq
import shapely

from infra.errors import InputError
from infra.io.tables import find_columns
from shipscan_vessels.ais.readers.text_table import Batches, TextTable

# `x` and `y` are the last position aliases, so explicit longitude and latitude columns take precedence.
_COORDINATE_GETTERS = {"x": shapely.get_x, "y": shapely.get_y}


def _convert_to_text(values: pa.Array, column_name: str, source_column: str) -> pa.Array:
    if column_name != source_column:
        points = shapely.from_wkb(values.to_numpy(zero_copy_only=False), on_invalid="ignore")
        values = pa.array(_COORDINATE_GETTERS[column_name](points), from_pandas=True)
    elif pa.types.is_timestamp(values.type):
        values = values.cast(pa.timestamp("ms"), safe=False).cast(pa.int64())
    return values.cast(pa.string())


def _read_columns(
    path: str, source_columns: dict[str, str], column_indices: Sequence[int], drop_counts: Counter[str]
) -> Batches:
    """Stream the selected columns. `source_columns` maps each exposed column to the Parquet column behind it."""
    selected_columns = [list(source_columns.items())[index] for index in column_indices]
    with pq.ParquetFile(path, pre_buffer=False, buffer_size=1 << 20) as file:
        for batch in file.iter_batches(columns=sorted({source for _, source in selected_columns})):
            yield [_convert_to_text(batch[source], name, source) for name, source in selected_columns]


def open_table(url: str, path: str, geometry_column: str) -> TextTable:
    """Open `path`, the local copy of `url`. `geometry_column`, if the file has it, contains WKB points."""
    try:
        column_names = pq.read_schema(path).names
    except pa.ArrowInvalid as error:
        raise InputError(f"{url} is not a complete Parquet file ({error}). Download it again.") from None
    source_columns = {name: name for name in column_names}
    for index in find_columns(column_names, geometry_column):
        source_columns = dict.fromkeys(_COORDINATE_GETTERS, column_names[index]) | source_columns
    return TextTable(url, list(source_columns), partial(_read_columns, path, source_columns))
