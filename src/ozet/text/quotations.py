"""Find the quotations and asides that are short enough to keep whole."""

import re
from collections.abc import Iterator

from ozet.text.lines import Span

_MARK = re.compile(r"''|’’|‘‘|``|[\"“”„«»‘’'()]")
_FAMILIES = {"(": "(", ")": "(", "'": "'", "‘": "'", "’": "'"}
_OPENING = frozenset(["“", "„", "«", "(", "``"])
_CLOSING = frozenset("”»)")
_LONGEST_CHARACTERS = 300
_ELISION = re.compile(r"(?:\d\ds|em|til|cause)\b")
# Which a suffix may follow: `Murat K.'nın`, `A.Ş.'ye`.
_ABBREVIATION = re.compile(r"\b[A-ZÇĞİÖŞÜ][a-zçğıöşü]{0,3}\.$")
_SINGLE_OPENING = re.compile(r"(?:^|[\s(\"])'(?!s\b|re\b|ve\b|ll\b|[dm]\b|em\b|\d\ds)(?=\w)")
# In Turkish a suffix may follow the closing mark, as it follows a name.
_SINGLE_CLOSING = re.compile(r"(?<=\S)'(?!(?:s|t|d|m|re|ve|ll)\b)")
_SINGLE_AFTER_STOP = re.compile(r"[.,!?]'(?!\w)")
_INCHES = re.compile(r"(?<=\d)\"")


def has_unclosed_quotation(text: str) -> bool:
    """`text` is normalised. An apostrophe can close a quotation, but is no sign of one."""
    if text.count('"') % 2 and _INCHES.sub("", text).count('"') % 2:
        return True
    if "'" not in text:
        return False
    opened = len(_SINGLE_OPENING.findall(text))
    if not opened:
        return bool(_SINGLE_AFTER_STOP.search(text))
    return opened > len(_SINGLE_CLOSING.findall(text))


def short_enclosures(block: str) -> Iterator[Span]:
    """Spans from an opening mark to just past its closing mark, in the order that they close."""
    opened: dict[str, int] = {}
    for match in _MARK.finditer(block):
        mark, (start, end) = match.group(), match.span()
        family = _FAMILIES.get(mark, '"')
        before, after = block[start - 1 : start] or " ", block[end : end + 1] or " "
        if family == "'" and _is_apostrophe(block, start):
            continue
        if _opens(mark, before, after, inside=family in opened):
            opened[family] = start
        elif family in opened:
            first = opened.pop(family)
            if end - first <= _LONGEST_CHARACTERS:
                yield first, end


def _is_apostrophe(block: str, at: int) -> bool:
    before, after = block[max(0, at - 6) : at], block[at + 1 : at + 8]
    if before[-1:].isalnum():
        return after[:1].isalnum()
    return bool(_ELISION.match(after) or (after[:1].isalpha() and _ABBREVIATION.search(before)))


def _opens(mark: str, before: str, after: str, *, inside: bool) -> bool:
    if mark in _OPENING or mark in _CLOSING:
        return mark in _OPENING
    free_before, free_after = before.isspace() or before in "([:", not after.isalnum()
    if free_before and not after.isspace():
        return True
    if not free_before and free_after:
        return False
    return not inside
