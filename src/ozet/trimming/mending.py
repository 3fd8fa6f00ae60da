"""Join what is kept of a sentence."""

import re
from collections.abc import Sequence

from ozet.languages.known import LANGUAGES
from ozet.text.document import Document
from ozet.text.lines import Span, is_terminated

_CLOSING = ",;:.!?…"
_PLAIN_WORD = re.compile(r"[^\W\d_](?![\w-]*[A-Z])")  # `iPhone` takes no capital.


def mended(document: Document, index: int, spans: Sequence[Span]) -> str:
    """On one line, with the first capital and the last stop that the whole sentence has."""
    text, (start, end) = document.text, document.spans[index]
    line = ""
    for first, last in spans:
        piece = text[first:last]
        if line.endswith(".") and piece == ".":
            continue
        is_attached = piece[:1] in _CLOSING and not text[first - 1 : first].isspace()
        line += piece if is_attached else f" {piece}"
    line, whole = " ".join(line.split()), text[start:end].strip()
    if text[start : spans[0][0]].strip() and not whole.islower() and _PLAIN_WORD.match(line):
        line = _capital(document, line[0]) + line[1:]
    return f"{line}." if is_terminated(whole) and not is_terminated(line) else line


def _capital(document: Document, letter: str) -> str:
    lower = LANGUAGES[document.language].lower
    return next((one for one in (letter.upper(), "İ") if lower(one) == letter), letter)
