"""Parquet, a few rows at a time."""

from collections.abc import Iterator
from pathlib import Path

import pyarrow
from pyarrow import types
from pyarrow.parquet import ParquetFile

from ozet.corpus.columns import Columns
from ozet.corpus.formats.rows import Row, as_json
from ozet.errors import InputError, first_line

_BATCH_ROWS = 64


def read_parquet(path: Path, columns: Columns) -> Iterator[Row]:
    try:
        with ParquetFile(path, buffer_size=1 << 20, pre_buffer=False) as file:
            columns.match(file.schema_arrow.names)
            schema = pyarrow.schema(map(_in_microseconds, file.schema_arrow))
            batches = (batch.cast(schema, safe=False) for batch in file.iter_batches(_BATCH_ROWS))
            rows = (row for batch in batches for row in batch.to_pylist())
            for number, row in enumerate(rows, start=1):
                yield Row(f"row {number}", as_json(row), is_tabular=True)
    except (pyarrow.ArrowException, OSError, ValueError, OverflowError) as error:
        raise InputError(f"damaged Parquet file ({first_line(error)})") from None


def _in_microseconds(field: pyarrow.Field) -> pyarrow.Field:
    """Python's own times cannot hold nanoseconds."""
    kind = field.type
    if types.is_timestamp(kind) and kind.unit == "ns":
        kind = pyarrow.timestamp("us", kind.tz)
    elif types.is_duration(kind) and kind.unit == "ns":
        kind = pyarrow.duration("us")
    elif types.is_time64(kind):
        kind = pyarrow.time64("us")
    elif types.is_struct(kind):
        kind = pyarrow.struct(map(_in_microseconds, kind))
    elif types.is_map(kind):
        kind = pyarrow.map_(kind.key_field, _in_microseconds(kind.item_field))
    elif types.is_list(kind) or types.is_large_list(kind):
        kind = pyarrow.large_list(_in_microseconds(kind.value_field))
    return field.with_type(kind)
