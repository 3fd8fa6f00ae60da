"""Tell a corpus's format from its content, and read its rows."""

import gzip
import io
import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ozet.corpus.columns import Columns
from ozet.corpus.formats.delimited import read_delimited
from ozet.corpus.formats.json_rows import read_json_array, read_json_lines
from ozet.corpus.formats.rows import Row
from ozet.corpus.formats.stories import SUFFIX, read_stories
from ozet.errors import InputError, reworded
from ozet.plumbing.extras import require
from ozet.readers.decoding import marked_encoding

_HEAD_BYTES = 4096
_ARRAY = re.compile(r"\s*\[\s*(?:[{\]\"]|$)")
_JSON_LINES = re.compile(r"\s*\{|(?:.*\n){1,5}\{\s*\"")
_NOT_CORPORA = (
    (rb"\xd0\xcf\x11\xe0", "an old or locked Office file; save it as .xlsx with no password"),
    (rb"%PDF-|(?i:\s*<(?:!doctype|html))", "one article, not a corpus; use `ozet summarize`"),
    (rb"BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd", "compressed, but not by gzip; unpack it first"),
)


def read_rows(
    path: Path, encoding: str | None, columns: Columns, sheet: str | None
) -> Iterator[Row]:
    try:
        if path.is_dir() or path.suffix.lower() == SUFFIX:
            yield from read_stories(path, encoding)
            return
        with path.open("rb") as file:
            stream = gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == b"\x1f\x8b" else file
            columns = replace(columns, is_lenient=False)
            if stream.peek(4).startswith(b"PK\x03\x04"):
                require("documents", f"{path}: a workbook")
                from ozet.corpus.formats.workbook import read_workbook

                yield from read_workbook(stream, sheet, columns)
            else:
                yield from _read_file(path, stream, encoding, columns)
    except (InputError, OSError, EOFError, zlib.error, UnicodeError) as error:
        raise InputError(reworded(error, f"{path}: ")) from None


def _read_file(
    path: Path, stream: gzip.GzipFile | io.BufferedReader, encoding: str | None, columns: Columns
) -> Iterator[Row]:
    head = stream.peek(_HEAD_BYTES)[:_HEAD_BYTES]
    if head.startswith(b"PAR1"):
        require("documents", f"{path}: Parquet")
        from ozet.corpus.formats.parquet import read_parquet

        return read_parquet(path, columns)
    for signature, kind in _NOT_CORPORA:
        if re.match(signature, head):
            raise InputError(f"this is {kind}")
    known = encoding or marked_encoding(head) or "utf-8"
    start = head.decode(known, errors="replace")
    text = io.TextIOWrapper(stream, known, errors="surrogateescape", newline="")
    if start.startswith("\ufeff"):
        start = start.removeprefix(text.read(1))
    if _ARRAY.match(start):
        return read_json_array(text, encoding)
    if _JSON_LINES.match(start) or ".jsonl" in path.suffixes:
        return read_json_lines(text, encoding)
    return read_delimited(text, encoding, columns)
