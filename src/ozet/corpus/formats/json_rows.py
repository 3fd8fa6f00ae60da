"""JSON Lines, and one JSON array of records."""

import json
import re
from collections.abc import Iterator
from typing import TextIO

from ozet.corpus.formats.rows import LONGEST_ROW, TOO_LONG, Row, bounded_lines, redecode
from ozet.errors import InputError, first_line

_CHUNK_CHARACTERS = 1 << 16
# A string, perhaps cut off by the end of what has been read; or a sign that nests or parts.
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+("?)|[]\[{},]', re.DOTALL)
_ID = re.compile(r'\s*\{\s*"id"\s*:\s*("[^"\\\x00-\x1f]{1,200}"|[1-9]\d{0,17}|0)\s*,')


def read_json_lines(stream: TextIO, encoding: str | None) -> Iterator[Row]:
    is_first = True
    for number, line in enumerate(bounded_lines(stream), start=1):
        if line is None:
            yield Row(f"line {number}", problem=TOO_LONG)
        elif line.strip():
            if is_first and line.strip() == "{":
                raise InputError("not a corpus: put each record on one line, or all in one [array]")
            is_first = False
            yield _row(f"line {number}", line.lstrip("\ufeff"), encoding)


def read_json_array(stream: TextIO, encoding: str | None) -> Iterator[Row]:
    for number, (line, text) in enumerate(_array_items(stream), start=1):
        yield _row(f"line {line}, record {number}", text, encoding)


def _array_items(stream: TextIO) -> Iterator[tuple[int, str]]:
    """Each item's line and text. Only the nesting is followed, so a bad item spoils no other."""
    buffer, start, position, depth, line = "", 0, 0, 0, 1
    while True:
        token = _TOKEN.search(buffer, position)
        if token is None or token[1] == "":
            more = stream.read(max(_CHUNK_CHARACTERS, len(buffer) - start))
            if not more or len(buffer) - start > LONGEST_ROW:
                cause = TOO_LONG if more else "the file ends inside its JSON array"
                raise InputError(f"after line {line}: {cause}")
            position = (token.start() if token else len(buffer)) - start
            buffer, start = buffer[start:] + more, 0
            continue
        sign, position = buffer[token.start()], token.end()
        depth += (sign in "[{") - (sign in "]}")
        if depth == 0 or (depth == 1 and sign in "[,"):
            text = buffer[start : token.start()]
            if item := text.strip():
                yield line + text[: text.index(item[0])].count("\n"), item
            start, line = position, line + text.count("\n")
        if depth == 0:
            if (buffer[start:] + stream.read(_CHUNK_CHARACTERS)).strip():
                raise InputError(f"line {line}: there is more after the end of the JSON array")
            return


def _row(place: str, text: str, encoding: str | None) -> Row:
    try:
        fields = json.loads(redecode(text, encoding), parse_constant=lambda _: None)
    except InputError as error:
        problem = str(error)
    except json.JSONDecodeError as error:
        problem = f"not valid JSON ({error.msg}, column {error.colno})"
    except (RecursionError, ValueError) as error:
        problem = f"not valid JSON ({first_line(error)})"
    else:
        if isinstance(fields, dict):
            return Row(place, fields)
        problem = "a record must be a JSON object"
    found = _ID.match(text)
    return Row(place, {"id": json.loads(found[1])} if found else {}, problem)
