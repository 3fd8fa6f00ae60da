"""The part of a sentence that is somebody's words. In doubt it is taken to be longer."""

import re

from ozet.text.document import Document
from ozet.text.lines import Span

_LONGEST_QUOTATION = 2000
# Not an apostrophe: one inside a word, or one that a tokeniser has set apart with its ending.
_MARK = re.compile(
    r"''|’’|‘‘|``|[\"“”„«»]|['‘’`](?!(?:s|re|ve|m|d|ll|\d0s)\b)(?:(?<![\w.].)|(?![^\W_]))"
)
_POSSESSIVE = re.compile(r"(?<=s)['’] \w")
_SPACED_POSSESSIVE = re.compile(r"(?<=s )' \w")


def quoted_span(document: Document, index: int) -> Span | None:
    """From the sentence's first quotation mark to its last, or to an end that one leaves open."""
    text, (start, end) = document.text, document.spans[index]
    marks = _marks(text, start, end)
    earlier = _marks(text, max(0, start - _LONGEST_QUOTATION), start)
    is_inside = bool(earlier) and _opens(text, earlier[-1])
    if not marks:
        return (start, end) if is_inside or document.roles[index].quoted else None
    first, last = marks[0], marks[-1]
    if len(marks) % 2 == 0 and not (is_inside or _closes(text, first) or _opens(text, last)):
        return first.start(), last.end()
    if len(marks) == 1 and _SPACED_POSSESSIVE.match(text, first.start()) and not is_inside:
        return None
    return (
        first.start() if _opens(text, first) and not is_inside else start,
        last.end() if len(marks) == 1 and _closes(text, last) else end,
    )


def _marks(text: str, start: int, end: int) -> list[re.Match[str]]:
    marks = list(_MARK.finditer(text, start, end))
    while marks and _POSSESSIVE.match(text, marks[0].start()):
        del marks[0]
    return marks


def _opens(text: str, mark: re.Match[str]) -> bool:
    before, after = _sides(text, mark)
    return mark[0] in ("“", "„", "«", "``") or (before.isspace() and not after.isspace())


def _closes(text: str, mark: re.Match[str]) -> bool:
    before, after = _sides(text, mark)
    return not (before.isspace() or after.isalnum())


def _sides(text: str, mark: re.Match[str]) -> tuple[str, str]:
    start, end = mark.span()
    return text[start - 1 : start] or " ", text[end : end + 1] or " "
