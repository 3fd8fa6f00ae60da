"""Write a corpus: JSON Lines, gzipped if the name ends in .gz."""

import gzip
import json
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from ozet.corpus.records import Record
from ozet.plumbing.atomic import replacing

logger = logging.getLogger(__name__)

Fields = dict[str, Any]

_NOT_JSON = (".xlsx", ".xls", ".csv", ".tsv", ".parquet")


def record_fields(record: Record) -> Fields:
    """All that was read, with the id spelt out: a record's number changes from file to file."""
    return {"id": record.id, **record.fields} | {"id": record.id}


def json_line(fields: Mapping[str, Any]) -> bytes:
    """A lone surrogate, which JSON input can hold, goes back out as its JSON escape."""
    return (json.dumps(fields, ensure_ascii=False) + "\n").encode(errors="backslashreplace")


@contextmanager
def corpus_writer(path: Path) -> Iterator[Callable[[Mapping[str, Any]], None]]:
    """Yield a function that adds a record. The file appears if the block ends without an error."""
    if path.suffix.lower() in _NOT_JSON:
        logger.warning("%s: this will hold JSON Lines, whatever its name", path)
    is_replaced = path.is_file() and path.stat().st_size > 0
    with replacing(path) as partial, partial.open("wb") as file, ExitStack() as stack:
        write: Callable[[bytes], int] = file.write
        if path.suffix == ".gz":
            write = stack.enter_context(gzip.GzipFile("", "wb", 6, file, mtime=0)).write

        def add(fields: Mapping[str, Any]) -> None:
            write(json_line(fields))

        yield add
    if is_replaced:
        logger.warning("%s: replaced the file that was there", path)
