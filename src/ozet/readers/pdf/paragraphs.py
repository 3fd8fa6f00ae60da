"""From printed lines back to a title and paragraphs."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from ozet.readers.article import can_be_title
from ozet.readers.pdf.joining import Joiner
from ozet.readers.pdf.lines import Line
from ozet.text.lines import is_terminated
from ozet.text.words import count_words, wording

Block = list[Line]

_BULLET = re.compile(r"[•·▪►–—*\uf0b7-] ")
_SAME_SIZE = 1.05
_SIZE_STEP = 1.2
_PARAGRAPH_GAP = 1.2
_FULL_LINE = 0.85
_MOST_INTERRUPTIONS = 12
_SHORTEST_LINE_WORDS = 4


def lay_out(pages: Sequence[Sequence[Line]], declared: str) -> tuple[str | None, list[str]]:
    """`declared` is the title in the file's properties."""
    lines = [line for page in pages for line in page]
    layout, joiner = _Layout(lines), Joiner(lines)
    blocks = layout.mended(layout.blocks(lines))
    paragraphs = [joiner.join(block) for block in blocks]
    first_page = set(pages[0])
    opening = [at for at, block in enumerate(blocks) if block[0] in first_page]
    body = [at for at in opening if layout.is_body(blocks[at]) and is_terminated(paragraphs[at])]
    floor = max((blocks[at][0].base for at in body if blocks[at][1:]), default=0)

    def is_declared(at: int) -> bool:
        own, whole = wording(paragraphs[at]), wording(declared)
        return own in whole and len(own) > len(whole) / 2

    headings = [
        at
        for at in opening
        if (at < 3 or blocks[at][0].base > floor > 0)
        and can_be_title(paragraphs[at])
        and (blocks[at][0].size > _SIZE_STEP * layout.size or is_declared(at))
    ]
    if not headings or len(blocks) == 1:
        return None, paragraphs
    # A masthead may be larger than the headline.
    title = max(headings, key=lambda at: (is_declared(at), blocks[at][0].size))
    return paragraphs.pop(title), paragraphs


class _Layout:
    """The body's size, width and pitch."""

    def __init__(self, lines: Sequence[Line]) -> None:
        # Long lines count for more, so these describe the body and not its headings.
        weighted = [line for line in lines for _ in range(1 + len(line.text) // 20)]
        self.size = size = median(line.size for line in weighted)
        self._width = median(line.width for line in weighted)
        pairs = [(a, b) for a, b in pairwise(lines) if size / 2 < a.base - b.base < 4 * size]
        steps = [a.base - b.base for a, b in pairs if self.is_body([a]) and self.is_body([b])]
        self._pitch = sorted(steps)[len(steps) // 4] if steps else 1.2 * size

    def is_body(self, block: Block) -> bool:
        return _ratio(block[-1].size, self.size) < _SAME_SIZE

    def blocks(self, lines: Sequence[Line]) -> list[Block]:
        """Runs of lines that stand one under another."""
        blocks = [[lines[0]]]
        for line in lines[1:]:
            if not self._is_under(blocks[-1][-1], line) or self._ends(blocks[-1], line):
                blocks.append([])
            blocks[-1].append(line)
        return blocks

    def mended(self, blocks: Sequence[Block]) -> list[Block]:
        """Rejoin what a column's end or a picture cut. A note or a caption in between follows."""
        mended: list[Block] = []
        for block in blocks:
            if (start := self._start(mended[-_MOST_INTERRUPTIONS:], block[0])) is None:
                mended.append(block)
            else:
                start.extend(block)
        return mended

    def _start(self, earlier: Sequence[Block], line: Line) -> Block | None:
        """The paragraph that `line` goes on with."""
        if not earlier or line.initial or _BULLET.match(line.text):
            return None
        alike = [one for one in earlier if _ratio(one[-1].size, line.size) < _SAME_SIZE]
        if line.text[0].islower():
            last = alike[-1] if alike else earlier[-1]
            if alike[1:] and self._is_cut(alike[-2], line) and not self._is_cut(last, line):
                return last if last[-1].text.endswith(":") else alike[-2]
            is_open = not is_terminated(last[-1].text) or self._is_full(last, line, self._width)
            return last if is_open and _ratio(last[-1].size, line.size) < _SIZE_STEP else None
        if not alike or self._ends(last := alike[-1], line, is_under=False):
            return None
        above = last[-1]
        has_turned = line.base > above.base or above.base - line.base > 8 * self._pitch
        if is_terminated(above.text):
            return last if has_turned and last is earlier[-1] else None
        is_cut = has_turned or (len(last) > 1 and last is not earlier[-1])
        return last if is_cut and self.is_body(last) else None

    def _is_cut(self, block: Block, rest: Line) -> bool:
        """Whether it is a paragraph, not a caption, that stops in mid-sentence."""
        is_open = len(block) > 1 and not is_terminated(block[-1].text)
        return is_open and self._is_full(block, rest, self._width)

    def _is_under(self, above: Line, below: Line) -> bool:
        pitch = self._pitch * max(1, above.size / self.size)
        return -above.size / 2 < above.base - below.base <= _PARAGRAPH_GAP * pitch

    def _ends(self, block: Block, below: Line, *, is_under: bool = True) -> bool:
        above, is_finished = block[-1], is_terminated(block[-1].text)
        ratio = _ratio(above.size, below.size)
        if ratio > _SIZE_STEP or (is_finished and ratio > _SAME_SIZE) or below.initial:
            return True
        if not is_finished and (below.text[0].islower() or above.text.endswith((",", "-"))):
            return False
        is_indented = is_under and 0.8 * above.size < below.left - above.left < 5 * above.size
        if _BULLET.match(below.text) or (is_finished and is_indented):
            return True
        if is_finished or (len(block) == 1 and count_words(above.text) < _SHORTEST_LINE_WORDS):
            return not self._is_full([above], below, self._width)
        # Lines beside a picture, or in a box, are all short. A heading starts after a sentence.
        if len(block) > 1 and not is_terminated(block[-2].text):
            return False
        return not self._is_full(block, below, below.width if is_under else self._width)

    def _is_full(self, block: Block, below: Line, width: float) -> bool:
        """Whether the next word went down because it did not fit. `width` is for a first line."""
        above, next_word = block[-1], len(below.text.split(maxsplit=1)[0]) + 1
        if len(block) > 1:
            width = min(block[-2].width, max(width, self._width))
        return above.width * (1 + next_word / len(above.text)) >= _FULL_LINE * width


def _ratio(one: float, other: float) -> float:
    return max(one, other) / min(one, other)
