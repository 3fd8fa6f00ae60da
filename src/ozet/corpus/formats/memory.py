"""Rows that a program holds: dicts, a Hugging Face dataset or a pandas table."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ozet.corpus.formats.rows import Row, as_json
from ozet.errors import InputError


def read_dicts(rows: Iterable[Mapping[str, Any]]) -> Iterator[Row]:
    if hasattr(rows, "columns") and hasattr(rows, "to_dict"):  # It would yield its columns' names.
        rows = rows.to_dict("records")
    if isinstance(rows, Mapping | bytes) or not isinstance(rows, Iterable):
        raise InputError(f"a corpus must be a path or rows of dicts, not {type(rows).__name__}")
    for number, row in enumerate(rows, start=1):
        if not isinstance(row, Mapping):
            yield Row(f"row {number}", problem=f"a row must be a dict, not {type(row).__name__}")
        else:
            yield Row(f"row {number}", as_json(row), is_tabular=True)
