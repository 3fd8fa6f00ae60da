"""Parquet, a few rows at a time."""

import math
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any

import pyarrow
from pyarrow.parquet import ParquetFile

from ozet.corpus.columns import Columns
from ozet.corpus.formats.rows import Row
from ozet.errors import InputError, first_line

_BATCH_ROWS = 64


def read_parquet(path: Path, columns: Columns) -> Iterator[Row]:
    try:
        with ParquetFile(path, buffer_size=1 << 20, pre_buffer=False) as file:
            columns.match(file.schema_arrow.names)
            rows = (row for batch in file.iter_batches(_BATCH_ROWS) for row in batch.to_pylist())
            for number, row in enumerate(rows, start=1):
                yield Row(f"row {number}", _as_json(row), is_tabular=True)
    except (pyarrow.ArrowException, OSError, UnicodeError) as error:
        raise InputError(f"damaged Parquet file ({first_line(error)})") from None


def _as_json(value: Any) -> Any:
    """The commands that copy a record write it as JSON."""
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, list | tuple):
        return list(map(_as_json, value))
    if isinstance(value, dict):
        return {key: _as_json(item) for key, item in value.items()}
    return value if isinstance(value, str | int | None) else str(value)
