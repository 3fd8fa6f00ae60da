"""The story's paragraphs: what the extractor found, with what it missed, less the furniture."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from lxml.html import HtmlElement

from ozet.languages.casing import fold
from ozet.languages.detection import detect_language
from ozet.languages.known import LANGUAGES
from ozet.readers.web.blocks import HEADINGS, Block
from ozet.readers.web.metadata import Metadata
from ozet.readers.web.pruning import names
from ozet.text.typography import normalise
from ozet.text.words import folded_words, wording

_STANDFIRST = re.compile(r"spot|standfirst|summary|description|[oö]zet|excerpt|dek\b|sub-?title")
_ADDRESS = re.compile(r"@\w|https?://|www\.")
_SHORTEST_PROSE_WORDS = 10
_LONGEST_HEADING_WORDS = 20
_LONGEST_NOTE_WORDS = 60
_MOST_OPENING_BLOCKS = 3
_STEM_LETTERS = 5
_ON_TOPIC = 1 / 3


def find_story(blocks: Sequence[Block], found: Sequence[Block], metadata: Metadata) -> list[str]:
    """`found` are those of `blocks` that the extractor chose."""
    prose = [block for block in found if _is_prose(block)] or found
    if not prose:
        return []
    story = _Story(blocks, prose, metadata)
    chosen = {*found, *story.missed()}
    kept = list(story.without_furniture([block for block in blocks if block in chosen]))
    return list(dict.fromkeys(block.text for block in story.without_notes(kept)))


def _is_link(block: Block) -> bool:
    """A link and at most a label, as against a sentence with a long link in it."""
    rest = block.outside("a")
    is_sentence = block.is_finished and rest and ":" not in rest and rest[-1] in block.text[-3:]
    return len(rest) <= len(block.text) / 5 and not is_sentence


def _is_prose(block: Block) -> bool:
    is_text = block.is_finished or block.words > _LONGEST_HEADING_WORDS
    return is_text and not (block.is_in(*HEADINGS) or _is_link(block))


def _kind(container: HtmlElement) -> Hashable:
    """Equal for containers that one template made."""
    tags = []
    for element in (container, *container.iterancestors()):
        tags.append(element.tag)
        if element.tag != "body" and (classes := element.get("class", "").split()):
            return *tags, *classes
    return container


def _lineage(block: Block) -> list[HtmlElement]:
    return [block.element, *block.element.iterancestors()]


def _article(block: Block) -> HtmlElement | None:
    return next((one for one in _lineage(block) if one.tag == "article"), None)


class _Story:
    def __init__(self, blocks: Sequence[Block], prose: Sequence[Block], metadata: Metadata) -> None:
        self._blocks, self._title = blocks, wording(metadata.title or "")
        self._described = set(map(wording, metadata.descriptions))
        self._cues = LANGUAGES[detect_language(" ".join(one.text for one in prose)).language].cues
        sizes: Counter[Hashable] = Counter()
        for block in prose:
            sizes[_kind(block.container)] += len(block.text)
        self._kinds = {kind for kind, size in sizes.items() if size >= max(sizes.values()) / 2}
        self._body = list(filter(self._is_in_body, prose))
        self._start = blocks.index(self._body[0])
        above = [one for one in blocks[: self._start] if one.is_in(*HEADINGS)]
        titles = [one for one in above if wording(one.text) == self._title]
        self._headline = (titles or [one for one in above if one.is_in("h1")] or [None])[-1]

    def missed(self) -> Iterator[Block]:
        """Opening paragraphs under the headline, and further containers like the story's own."""
        top = self._headline or self._body[0]
        first, shared = self._blocks.index(top), set(_lineage(self._body[-1]))
        scope = next(one for one in _lineage(top) if one in shared)
        if self._headline is None:
            scope = next(iter(scope.xpath("ancestor-or-self::article[1]")), scope)
            first = 0
        articles, has_ended = set(map(_article, [top, *self._body])), False
        opening = []
        for index, block in enumerate(self._blocks[first:], start=first):
            if has_ended and block.is_in("h1"):  # The next story, on a page that scrolls on.
                break
            has_ended = has_ended or block is self._body[-1]
            if scope not in _lineage(block) or _article(block) not in articles:
                continue
            if self._is_in_body(block):
                yield block
            elif index < self._start and self._headline and block.element.tag == "p":
                is_long = _is_prose(block) and block.words >= _SHORTEST_PROSE_WORDS
                opening += [block] if is_long and not block.is_in("figure", "form") else []
        yield from opening if len(opening) <= _MOST_OPENING_BLOCKS else ()

    def without_furniture(self, blocks: Sequence[Block]) -> Iterator[Block]:
        """Without the title, the standfirst, dates, bylines, subheadings, links and promotions."""
        # Some pages set their whole text as headings.
        has_prose = _is_prose(self._body[0])
        is_announced, last = False, self._blocks.index(self._body[-1])
        inside = set(self._blocks[self._start : last])
        for block in blocks:
            if _is_link(block) or wording(block.text) == self._title or self._is_standfirst(block):
                continue
            if block.is_in(*HEADINGS) and has_prose:
                is_text = block.words > _LONGEST_HEADING_WORDS and block.text.endswith(".")
                is_announced = False
            elif block.is_finished or block.words > _LONGEST_HEADING_WORDS:
                is_text, is_announced = True, block.text.endswith((":", ";"))
            else:
                is_plain = not (block.is_in("b", "strong") or block.text.isupper())
                is_item = block.is_in("li") and block in inside and block.outside("a") == block.text
                is_long = block.words >= _SHORTEST_PROSE_WORDS and block.element.tag == "p"
                is_announced = is_announced and (is_plain or block.is_in("li"))
                is_text = self._is_in_body(block) and (
                    is_announced or is_item or (is_plain and is_long and block.text[0].isalnum())
                )
            if is_text and not (self._promotes(block) and self._stands_out(block)):
                yield block

    def without_notes(self, blocks: list[Block]) -> list[Block]:
        """Without what stands out at either end, and is not about what the rest is about."""
        stems = [self._stems(block.text) for block in blocks]
        uses = Counter(stem for own in (*stems, self._stems(self._title)) for stem in own)

        def is_note(index: int) -> bool:
            block, own = blocks[index], stems[index]
            if block.words > _LONGEST_NOTE_WORDS or self._cues.reporting.search(_cued(block)):
                return False
            is_aside = block.is_in("i", "em", "small") and not block.is_in("blockquote")
            if index:
                is_aside = is_aside or self._is_closing_note(block)
            return is_aside and sum(uses[stem] > 1 for stem in own) < _ON_TOPIC * len(own)

        start, end = 0, len(blocks)
        while end - start > 2 and is_note(end - 1):
            end -= 1
        while end - start > 2 and is_note(start):
            start += 1
        return blocks[start:end]

    def _is_closing_note(self, block: Block) -> bool:
        """An address, an appeal, or words in a box of their own beside a portrait or a link."""
        if _ADDRESS.search(block.text) or self._promotes(block):
            return True
        story = set(_lineage(self._body[-1]))
        box = [one for one in _lineage(block) if one not in story]
        is_boxed = box and not self._is_in_body(block)
        return bool(is_boxed and box[-1].xpath(".//img | .//input | .//a[not(ancestor::p)]"))

    def _is_in_body(self, block: Block) -> bool:
        return _kind(block.container) in self._kinds

    def _is_standfirst(self, block: Block) -> bool:
        """The page's own summary, unless that is just the story's first paragraph."""
        if wording(block.text) not in self._described or self._body == [block]:
            return False
        shared = set(_lineage(self._body[-1]))
        own = {one for one in _lineage(block) if one not in shared}
        is_in_header = self._headline and not own.isdisjoint(_lineage(self._headline))
        is_named = any(_STANDFIRST.search(names(one)) for one in own)
        return bool(is_named or is_in_header or block.is_in(*HEADINGS))

    def _promotes(self, block: Block) -> bool:
        text = _cued(block) if block.words <= _LONGEST_NOTE_WORDS else ""
        return bool(self._cues.promotion.search(text) and not self._cues.reporting.search(text))

    def _stands_out(self, block: Block) -> bool:
        """A story's own sentence may be worded like a promotion, but looks like the others."""
        return (
            block.words < _SHORTEST_PROSE_WORDS
            or not (block.is_finished and self._is_in_body(block))
            or block.is_in("b", "strong", "i", "em", "small")
            or any("a" in piece.tags for piece in block.pieces)
        )

    def _stems(self, text: str) -> set[str]:
        words = set(folded_words(text)) - self._cues.function_words
        return {word[:_STEM_LETTERS] for word in words}


def _cued(block: Block) -> str:
    return fold(normalise(block.text))
