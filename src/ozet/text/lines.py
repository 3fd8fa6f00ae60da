"""Cut a text at the line breaks that no sentence crosses."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

Span = tuple[int, int]

LINE_BREAK = re.compile(r"[\n\r\v\f\x85\u2028\u2029]")

_TERMINATED = re.compile(r"[.!?…。！？؟][\s\"'”’»)\]]*$")
_LINE = re.compile(r"[^\n\r\v\f\x85\u2028\u2029]+")
_BULLET = re.compile(r"[-–—•*·▪►#>]|\d{1,2}[.)]\s")
_SINGLE_BREAKS = ("\n", "\r\n", "\r")
_WRAP_WIDTHS = range(30, 141)
_FULL_LINE = 0.85


def is_terminated(text: str) -> bool:
    """Whether it ends as a sentence does, closing marks aside."""
    return bool(_TERMINATED.search(text[-8:]))


def blocks(text: str, *, caseless: bool) -> Iterator[Span]:
    """Paragraphs, headings and list items. The lines of a hard-wrapped paragraph stay together."""
    lines = [match for match in _LINE.finditer(text) if not match.group().isspace()]
    if not lines:
        return
    neighbours = {
        above.end(): (above.group().strip(), below.group().strip())
        for above, below in pairwise(lines)
        if text[above.end() : below.start()] in _SINGLE_BREAKS
        and not _BULLET.match(below.group().lstrip())
    }
    widths = [
        len(above) for above, below in neighbours.values() if _runs_on(above, below, caseless)
    ]
    width = int(median(widths)) if widths else 0
    start = lines[0].start()
    for line, following in pairwise(lines):
        pair = neighbours.get(line.end())
        if not (pair and (_runs_on(*pair, caseless) or _is_full(*pair, width))):
            yield start, line.end()
            start = following.start()
    yield start, lines[-1].end()


def _runs_on(above: str, below: str, caseless: bool) -> bool:
    if is_terminated(above) or above.endswith(":"):
        return False
    if above.endswith(","):
        return True
    return len(above) >= 55 if caseless else below.split(maxsplit=1)[0].islower()


def _is_full(above: str, below: str, width: int) -> bool:
    """Whether the next word went down only because it did not fit."""
    needed = len(above) + 1 + len(below.split(maxsplit=1)[0])
    return width in _WRAP_WIDTHS and needed >= _FULL_LINE * width and len(above) <= 1.3 * width
