"""From printed lines back to a title and paragraphs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from ozet.languages.casing import fold
from ozet.languages.profile import WORD
from ozet.text.lines import is_terminated

_EDGE_LINES = 3
_PAGE_NUMBER = re.compile(
    r"[-–— ]*(?:(?:page|sayfa|[ps]\.) ?)?\d{1,4}(?: ?(?:/|of|\|) ?\d{1,4})?[-–— ]*"
    # What a browser prints in the margins.
    r"|(?:https?|file)://\S+(?: \d+/\d+)?|\d+[./]\d+[./]\d+,? \d+:\d\d.*"
)
_COMPOUND = re.compile(r"(?<![^\W_])(?=([^\W_]+-[^\W_]+))")
_BROKEN_WORD = re.compile(r"(?<![^\W_])([^\W_]+)['’]?-$")
_BULLET = re.compile(r"[•·▪►–—*-] ")
_SIZE_STEP = 1.2
_PARAGRAPH_GAP = 1.2
_FULL_LINE = 0.85


@dataclass(frozen=True)
class Line:
    text: str
    left: float
    right: float
    top: float
    """Upwards from the foot of the page."""
    size: float


def lay_out(pages: Sequence[Sequence[Line]]) -> tuple[str | None, list[str]]:
    lines = list(_without_margins(pages)) or [line for page in pages for line in page]
    # Long lines count for more, so these describe the body and not its headings.
    weighted = [line for line in lines for _ in range(1 + len(line.text) // 20)]
    size = median(line.size for line in weighted) or 1
    width = median(line.right - line.left for line in weighted)
    steps = [a.top - b.top for a, b in pairwise(lines) if size / 2 < a.top - b.top < 4 * size]
    pitch = sorted(steps)[len(steps) // 4] if steps else size

    blocks = [[lines[0]]]
    for above, below in pairwise(lines):
        if _ends_paragraph(above, below, pitch * max(1, above.size / size), width):
            blocks.append([])
        blocks[-1].append(below)
    joiner = _Joiner(" ".join(line.text for line in lines))
    paragraphs = [joiner.join(block) for block in blocks]
    largest = max(range(min(3, len(blocks))), key=lambda index: blocks[index][0].size)
    has_title = len(blocks) > 1 and blocks[largest][0].size > _SIZE_STEP * size
    return paragraphs.pop(largest) if has_title else None, paragraphs


def _without_margins(pages: Sequence[Sequence[Line]]) -> Iterator[Line]:
    """Drop page numbers, and lines at the top or foot that recur in one place on several pages."""
    edges = [_edge_lines(page) for page in pages]
    seen = Counter(key for lines in edges for key in set(map(_place_key, lines)))
    # Left and right pages may have different headers.
    often = max(2, len(pages) // 3)
    for page, lines in zip(pages, edges, strict=True):
        dropped = {
            line
            for line in lines
            if seen[_place_key(line)] >= often or _PAGE_NUMBER.fullmatch(fold(line.text))
        }
        yield from (line for line in page if line not in dropped)


def _edge_lines(page: Sequence[Line]) -> list[Line]:
    """The few lines at the top and at the foot that a gap sets apart from the rest."""
    ordered = sorted(page, key=lambda line: -line.top)
    edges = []
    for lines in (ordered, ordered[::-1]):
        gaps = [abs(a.top - b.top) > 1.5 * a.size for a, b in pairwise(lines[: _EDGE_LINES + 1])]
        edges += lines[: max((n for n, is_gap in enumerate(gaps, start=1) if is_gap), default=1)]
    return edges


def _place_key(line: Line) -> tuple[str, int]:
    """Numbers vary in a header; in a sentence they make it another sentence."""
    text = line.text if is_terminated(line.text) else re.sub(r"\d+", "0", line.text)
    return text, round(line.top / 4)


def _ends_paragraph(above: Line, below: Line, pitch: float, width: float) -> bool:
    is_finished = is_terminated(above.text)
    if not is_finished and (below.text[0].islower() or above.text.endswith((",", "-"))):
        return False
    smaller, larger = sorted((above.size, below.size))
    if larger > _SIZE_STEP * smaller or _BULLET.match(below.text):
        return True
    if above.top - below.top > _PARAGRAPH_GAP * pitch:
        return True
    if is_finished and 0.8 * above.size < below.left - above.left < 5 * above.size:
        return True
    next_word = len(below.text.split(maxsplit=1)[0]) + 1
    needed = (above.right - above.left) * (1 + next_word / len(above.text))
    return needed < _FULL_LINE * width


class _Joiner:
    """Tells a hyphen that breaks a word from one that belongs, by the document's other words."""

    def __init__(self, text: str) -> None:
        folded = fold(text)
        self._words = Counter(WORD.findall(folded))
        self._compounds = set(_COMPOUND.findall(folded))

    def join(self, lines: Sequence[Line]) -> str:
        pieces = [lines[0].text]
        for line in lines[1:]:
            start, end = _BROKEN_WORD.search(pieces[-1]), WORD.match(line.text)
            if not (start and end):
                pieces.append(" ")
            elif self._is_one_word(start[1], end.group()):
                pieces[-1] = pieces[-1][:-1]
            pieces.append(line.text)
        return "".join(pieces)

    def _is_one_word(self, start: str, end: str) -> bool:
        if not (start.isalpha() and end.isalpha() and (end.islower() or start.isupper())):
            return False
        start, end = fold(start), fold(end)
        if self._words[start + end]:
            return True
        stand_alone = all(len(part) > 3 and self._words[part] > 1 for part in (start, end))
        return not (f"{start}-{end}" in self._compounds or stand_alone)
