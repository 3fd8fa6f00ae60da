"""Which of a page's lines are read, and in what order."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median_high

from ozet.languages.casing import fold
from ozet.readers.pdf.lines import Line
from ozet.text.lines import is_terminated

_EDGE_LINES = 3
_PAGE_NUMBER = re.compile(
    r"[-–— ]*(?:(?:page|sayfa|[ps]\.) ?)?\d{1,4}(?: ?(?:/|of|\|) ?\d{1,4})?[-–— ]*"
    # What a browser prints in the margins.
    r"|(?:https?|file)://\S+(?: \d+/\d+)?|\d+[./]\d+[./]\d+,? \d+:\d\d.*"
)
_MOST_CUTS = 8


def in_reading_order(pages: Sequence[list[Line]]) -> list[list[Line]]:
    """The file's own order stays where it can be right: it knows what the layout only suggests."""
    bare = list(_without_margins(pages))
    return [
        page if _is_in_order(page) else _by_place(page, _MOST_CUTS)
        for page in filter(None, bare if any(bare) else pages)
    ]


def _is_in_order(page: Sequence[Line]) -> bool:
    """Whether the body only goes down, or up to a column on the right."""
    size = median_high(line.size for line in page)
    body = [line for line in page if abs(line.size - size) < size / 20]
    steps = [(a, b) for a, b in pairwise(body) if b.base > a.base - size / 2]
    across = sum(b.base < a.base + size for a, b in steps)
    return across < 2 and all(b.left > a.right for a, b in steps)


def _by_place(lines: Sequence[Line], cuts: int) -> list[Line]:
    """Left column before right, between the lines that span both."""
    ordered = sorted(lines, key=lambda line: (-round(line.base), line.left))
    starts = Counter(
        round(max(a.left, b.left)) - 2
        for a, b in pairwise(ordered)
        if a.base - b.base < a.size and (a.right < b.left or b.right < a.left)
    )
    gutters = [x for x, count in starts.most_common(4) if count > 1]
    if not (gutters and cuts):
        return ordered
    gutter = min(gutters, key=lambda x: sum(line.left < x < line.right for line in lines))
    result = []
    for _, group in groupby(ordered, key=lambda line: line.left < gutter < line.right):
        section = list(group)
        result += _by_place([line for line in section if line.left < gutter], cuts - 1)
        result += _by_place([line for line in section if line.left >= gutter], cuts - 1)
    return result


def _without_margins(pages: Sequence[Sequence[Line]]) -> Iterator[list[Line]]:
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
        yield [line for line in page if line not in dropped]


def _edge_lines(page: Sequence[Line]) -> list[Line]:
    """The few lines at the top and at the foot that a gap sets apart from the rest."""
    ordered = sorted(page, key=lambda line: -line.base)
    edges = []
    for lines in (ordered, ordered[::-1]):
        gaps = [abs(a.base - b.base) > 1.75 * a.size for a, b in pairwise(lines[: _EDGE_LINES + 1])]
        edges += lines[: max((n for n, is_gap in enumerate(gaps, start=1) if is_gap), default=1)]
    return edges


def _place_key(line: Line) -> tuple[str, int]:
    """Numbers vary in a header; in a sentence they make it another sentence."""
    text = line.text if is_terminated(line.text) else re.sub(r"\d+", "0", line.text)
    return text, round(line.base / 4)
