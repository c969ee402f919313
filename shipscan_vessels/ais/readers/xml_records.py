"""Read XML in which each report is an element with an MMSI attribute or child, as AISHub and MarineTraffic write."""

from collections import Counter
from collections.abc import Iterator

import pyarrow as pa
from lxml import etree

from infra.errors import InputError
from infra.io.tables import normalize_column_name
from shipscan_vessels.ais.readers.json_messages import Record, open_record_table
from shipscan_vessels.ais.readers.text_table import TextTable


def _iter_records(url: str, path: str) -> Iterator[Record]:
    with pa.input_stream(path) as stream:
        try:
            for _, element in etree.iterparse(stream, resolve_entities=False, no_network=True):
                fields = [*element.items(), *((child.tag, child.text) for child in element.iterchildren(etree.Element))]
                record = {normalize_column_name(name.rpartition("}")[2]): value for name, value in fields if value}
                if "mmsi" in record:
                    yield record
                    element.clear()
                    while element.getprevious() is not None and element.getparent() is not None:
                        element.getparent().remove(element.getprevious())  # keeps the memory use constant
        except etree.XMLSyntaxError as error:
            raise InputError(f"{url} is not valid XML ({error.msg}). Download it again.") from None


def open_table(url: str, path: str) -> TextTable:
    """Open `path`, the local copy of `url`."""

    def read_records(drop_counts: Counter[str]) -> Iterator[Record]:
        return _iter_records(url, path)

    return open_record_table(url, read_records)
