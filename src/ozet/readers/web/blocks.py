"""A page's text, cut where a browser would start a new line."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from lxml import etree
from lxml.html import HtmlElement

from ozet.readers.web.metadata import tidy
from ozet.text.lines import is_terminated
from ozet.text.words import count_words

LONGEST_HEADING_WORDS = 20
PARAGRAPH_WORDS = 10
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# What a story's container holds, as against what may be such a container.
_PARAGRAPHS = frozenset({*HEADINGS, *"p ul ol li dl dt dd blockquote pre".split()})
BLOCKS = _PARAGRAPHS | set(
    "br hr div section article main header footer aside nav figure figcaption table tr td th"
    " caption form details summary address center title body".split()
)


@dataclass(frozen=True)
class Piece:
    """An element's text, or its tail."""

    element: HtmlElement
    is_tail: bool
    text: str
    tags: frozenset[str]
    """Of the elements around it."""

    def prefix(self, mark: str) -> None:
        setattr(self.element, "tail" if self.is_tail else "text", mark + self.text)


@dataclass(frozen=True, eq=False)
class Block:
    element: HtmlElement
    pieces: list[Piece]

    @cached_property
    def text(self) -> str:
        return tidy("".join(piece.text for piece in self.pieces))

    @cached_property
    def words(self) -> int:
        return count_words(self.text)

    @cached_property
    def is_finished(self) -> bool:
        return is_terminated(self.text) or self.text.endswith((":", ";", ","))

    @cached_property
    def is_link(self) -> bool:
        """A link and at most a label, as against a sentence with a long link in it."""
        rest = self.outside("a")
        is_sentence = self.is_finished and rest and ":" not in rest and rest[-1] in self.text[-3:]
        return len(rest) <= len(self.text) / 5 and not is_sentence

    @property
    def has_link(self) -> bool:
        return any("a" in piece.tags for piece in self.pieces)

    @property
    def is_prose(self) -> bool:
        is_text = self.is_finished or self.words > LONGEST_HEADING_WORDS
        return is_text and not (self.is_in(*HEADINGS) or self.is_link)

    @property
    def is_paragraph(self) -> bool:
        return self.words >= PARAGRAPH_WORDS and self.is_prose

    @property
    def lineage(self) -> Iterator[HtmlElement]:
        """Its element, and those around that."""
        yield self.element
        yield from self.element.iterancestors()

    @property
    def container(self) -> HtmlElement:
        around = (one for one in self.lineage if one.tag not in _PARAGRAPHS)
        return next(one for one in around if one.tag != "section" or one.attrib)

    def outside(self, *tags: str) -> str:
        """Its text, but for what stands in those tags."""
        return "".join(one.text for one in self.pieces if one.tags.isdisjoint(tags)).strip()

    def is_in(self, *tags: str) -> bool:
        """Whether all its words stand in those tags."""
        return not any(map(str.isalnum, self.outside(*tags)))


def read_blocks(tree: HtmlElement) -> list[Block]:
    blocks: list[Block] = []
    above = ""
    for block in _blocks(tree):
        if block.element.tag == "title" or not block.text:
            continue
        # Some pages break their lines with <br> in mid-sentence.
        is_rest = blocks and blocks[-1].element is block.element and block.text[0].islower()
        if is_rest and not is_terminated(above):
            pieces = blocks.pop().pieces
            pieces += block.pieces
            blocks.append(Block(block.element, pieces))
        else:
            blocks.append(block)
        above = block.text
    return blocks


def _blocks(tree: HtmlElement) -> Iterator[Block]:
    around, pieces = [(tree, frozenset[str]())], list[Piece]()
    for event, element in etree.iterwalk(tree, events=("start", "end")):
        holder, tags = around[-1]
        if element.tag in BLOCKS and pieces:
            if not all(piece.text.isspace() for piece in pieces):
                yield Block(holder, pieces)
            pieces = []
        if event == "start":
            is_anchor = element.tag == "a" and not element.get("href")
            own = tags if is_anchor else tags | {element.tag}
            around.append((element if element.tag in BLOCKS else holder, own))
        else:
            around.pop()
        if text := element.text if event == "start" else element.tail:
            pieces.append(Piece(element, event == "end", text, around[-1][1]))
    yield Block(tree, pieces)
