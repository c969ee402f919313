"""Encode blocks and tile results as Arrow rows, for Ray datasets and for the store."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import pyarrow as pa

from shipscan.scanning.job import Block
from shipscan.scanning.tiles import LoadedTile, TileResult
from shipscan_scenes.masking.masks import MaskedWindow
from shipscan_scenes.preprocessing import Pixels
from shipscan_scenes.scene import Source
from shipscan_scenes.tiling import Tile
from shipscan_vessels.detections import Detections

Row = dict[str, Any]
_ARRAY = pa.struct({"dtype": pa.string(), "shape": pa.list_(pa.int64()), "data": pa.large_binary()})
_TILE = dict.fromkeys(Tile._fields, pa.list_(pa.int64()))
_LOADED_TILE = pa.struct(_TILE | dict.fromkeys(("states", "inland_m", *Pixels._fields), _ARRAY))
_TILE_RESULT = pa.schema(
    _TILE
    | dict.fromkeys(("states", "thumbnail", "clutter", *Detections._fields), _ARRAY)
    | {"crops": pa.list_(pa.binary())}
)
BLOCK = pa.schema(
    {
        "source": pa.string(),  # JSON
        "block_index": pa.int32(),
        "block_count": pa.int32(),
        "loaded": pa.list_(_LOADED_TILE),
        "stored": pa.bool_(),
        "failure": pa.string(),
    }
)


def _encode_arrays(**arrays: np.ndarray | None) -> Row:
    def encode_array(array: np.ndarray) -> Row:
        array = array.astype(str) if array.dtype == object else array
        return {"dtype": array.dtype.str, "shape": array.shape, "data": array.tobytes()}

    return {name: encode_array(array) for name, array in arrays.items() if array is not None}


def _decode_arrays(row: Row, *names: str) -> list[Any]:
    def decode_array(struct: Row) -> np.ndarray:
        array = np.frombuffer(struct["data"], struct["dtype"]).reshape(struct["shape"])
        return array.astype(object) if array.dtype.kind == "U" else array

    return [row[name] and decode_array(row[name]) for name in names]


def _decode_tile(row: Row) -> Tile:
    return Tile(tuple(row["core"]), tuple(row["window"]))


def _encode_loaded_tile(loaded: LoadedTile) -> Row:
    states, pixels, inland_m = loaded.window
    pixel_arrays = pixels._asdict() if pixels else {}
    return loaded.tile._asdict() | _encode_arrays(states=states, inland_m=inland_m, **pixel_arrays)


def _decode_loaded_tile(row: Row) -> LoadedTile:
    states, inland_m = _decode_arrays(row, "states", "inland_m")
    pixels = Pixels(*_decode_arrays(row, *Pixels._fields)) if row["image"] else None
    return LoadedTile(_decode_tile(row), MaskedWindow(states, pixels, inland_m))


def encode_blocks(blocks: Iterable[Block]) -> pa.Table:
    rows = [
        block._asdict() | {"source": block.source.to_json(), "loaded": list(map(_encode_loaded_tile, block.loaded))}
        for block in blocks
    ]
    return pa.Table.from_pylist(rows, BLOCK)


def decode_blocks(table: pa.Table) -> Iterator[Block]:
    for row in table.to_pylist():
        source, loaded = Source.from_json(row["source"]), tuple(map(_decode_loaded_tile, row["loaded"]))
        yield Block(**row | {"source": source, "loaded": loaded})


def encode_tile_results(results: Iterable[TileResult]) -> pa.Table:
    rows = [
        tile._asdict()
        | _encode_arrays(states=states, thumbnail=thumbnail, clutter=clutter, **detections._asdict())
        | {"crops": crops}
        for tile, states, thumbnail, detections, crops, clutter in results
    ]
    return pa.Table.from_pylist(rows, _TILE_RESULT)


def decode_tile_results(table: pa.Table) -> Iterator[TileResult]:
    for row in table.to_pylist():
        states, thumbnail, clutter = _decode_arrays(row, "states", "thumbnail", "clutter")
        detections = Detections(*_decode_arrays(row, *Detections._fields))
        yield TileResult(_decode_tile(row), states, thumbnail, detections, row["crops"], clutter)
