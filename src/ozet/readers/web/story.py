"""The blocks of a page's story: what the extractor found, and what it missed."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from itertools import islice

from lxml.html import HtmlElement

from ozet.readers.web.blocks import HEADINGS, Block
from ozet.text.words import wording

_MOST_OPENING_BLOCKS = 3


class Story:
    """Where on the page the story stands, going by the blocks that the extractor `found`."""

    def __init__(self, blocks: Sequence[Block], found: Sequence[Block], title: str | None) -> None:
        self._blocks, self._found, self.title = blocks, found, wording(title or "")
        prose = [block for block in found if block.is_prose] or found
        self._kind = cache(_kind)
        sizes: Counter[Hashable] = Counter()
        for block in prose:
            sizes[self._kind(block.container)] += len(block.text)
        most = max(sizes.values())
        self._kinds = {kind for kind, size in sizes.items() if size >= most / 2}
        self.body = list(filter(self.is_in_body, prose))
        self.around = set(self.body[-1].lineage)
        self._start, self._end = blocks.index(self.body[0]), blocks.index(self.body[-1])
        self.inside = set(blocks[self._start : self._end])
        above = [one for one in blocks[: self._start] if one.is_in(*HEADINGS)]
        titles = [one for one in above if wording(one.text) == self.title]
        titles = titles or [one for one in above if one.is_in("h1")]
        self.headline = titles[-1] if titles else None

    def is_in_body(self, block: Block) -> bool:
        return self._kind(block.container) in self._kinds

    def blocks(self) -> list[Block]:
        """Those found, the opening under the headline, and more containers like the story's."""
        chosen, opening = set(self._found), []
        for index, block in self._nearby():
            is_between = index < self._end and block.container in self.around
            if self.is_in_body(block) or (is_between and self.headline and block.is_paragraph):
                chosen.add(block)
            elif self.headline and index < self._start and block.is_paragraph:
                opening += [] if self._is_by_picture(block, self.headline) else [block]
        chosen.update(opening if len(opening) <= _MOST_OPENING_BLOCKS else ())
        return [block for block in self._blocks if block in chosen]

    def _nearby(self) -> Iterator[tuple[int, Block]]:
        """From the headline on, within the element that holds both it and the story."""
        top = self.headline or self.body[0]
        scope = next(one for one in top.lineage if one in self.around)
        if self.headline is None and (article := _article(top)) in self.around:
            scope = article
        first = self._blocks.index(self.headline) if self.headline else 0
        articles = set(map(_article, [top, *self.body]))
        for index, block in enumerate(self._blocks[first:], start=first):
            if index > self._end and block.is_in("h1"):  # The next story, as the page scrolls on.
                return
            if scope in block.lineage and _article(block) in articles:
                yield index, block

    def _is_by_picture(self, block: Block, headline: Block) -> bool:
        box = set(islice(block.lineage, 2)) - {*self.around, *headline.lineage}
        return block.is_in("figure") or any(one.find(".//img") is not None for one in box)


def _kind(container: HtmlElement) -> tuple[Hashable, ...]:
    """Equal for containers that one template made."""
    tags, element = [], container
    while element is not None and element.tag != "body":
        tags.append(element.tag)
        if classes := element.get("class", "").split():
            return *tags, *classes
        element = element.getparent()
    return (container,)


def _article(block: Block) -> HtmlElement | None:
    return next((one for one in block.lineage if one.tag == "article"), None)
