"""What stands among a story's paragraphs, and is not one of them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from ozet.languages.casing import fold
from ozet.languages.detection import detect_language
from ozet.languages.known import LANGUAGES
from ozet.readers.web.blocks import HEADINGS, LONGEST_HEADING_WORDS, PARAGRAPH_WORDS, Block
from ozet.readers.web.pruning import names
from ozet.readers.web.story import Story
from ozet.text.typography import normalise
from ozet.text.words import folded_words, wording

_STANDFIRST = re.compile(r"spot|standfirst|summary|description|[oö]zet|excerpt|dek\b|sub-?title")
_ADDRESS = re.compile(r"@\w|https?://|www\.")
_BOLD, _ITALIC = ("b", "strong"), ("i", "em", "small")
_LONGEST_NOTE_WORDS = 60
_STEM_LETTERS = 5
_ON_TOPIC, _RESTATED = 1 / 3, 1 / 2


def paragraphs_of(story: Story, descriptions: Sequence[str]) -> list[str]:
    """Without the title, the standfirst, dates, bylines, subheadings, links and promotions."""
    blocks = list(_texts(story))
    furniture = _Furniture(story, blocks, descriptions)
    blocks = [block for block in blocks if not furniture.has(block)]
    while len(blocks) > 2 and furniture.is_closing_note(blocks[-1]):
        blocks.pop()
    while len(blocks) > 2 and furniture.is_note(blocks[0]):
        blocks.pop(0)
    return list(dict.fromkeys(block.text for block in blocks))


def _texts(story: Story) -> Iterator[Block]:
    """Sentences, and the items of a list, which need not end as sentences do."""
    is_announced = False
    for block in story.blocks():
        if block.is_link or wording(block.text) == story.title:
            continue
        if block.is_in(*HEADINGS) and story.body[0].is_prose:  # Some pages are all headings.
            is_text = block.words > LONGEST_HEADING_WORDS and block.text.endswith(".")
            is_announced = False
        elif block.is_finished or block.words > LONGEST_HEADING_WORDS:
            is_text, is_announced = True, block.text.endswith((":", ";"))
        else:
            is_plain = not (block.is_in(*_BOLD) or block.text.isupper())
            is_announced = is_announced and (is_plain or block.is_in("li"))
            is_item = block.is_in("li") and block in story.inside and not block.has_link
            is_long = block.words >= PARAGRAPH_WORDS and block.element.tag == "p"
            is_unstopped = is_plain and is_long and block.text[0].isalnum()
            is_text = story.is_in_body(block) and (is_announced or is_item or is_unstopped)
        if is_text:
            yield block


class _Furniture:
    """Wording alone drops nothing: a block must also look unlike the story's paragraphs."""

    def __init__(self, story: Story, blocks: Sequence[Block], descriptions: Sequence[str]) -> None:
        self._story, self._described = story, set(map(wording, descriptions))
        texts = list(dict.fromkeys(block.text for block in blocks))
        self._cues = LANGUAGES[detect_language(" ".join(texts)).language].cues
        self._uses = Counter(stem for text in (*texts, story.title) for stem in self._stems(text))

    def has(self, block: Block) -> bool:
        if self._is_standfirst(block):
            return True
        is_stressed = block.is_in(*_BOLD, *_ITALIC)
        if is_stressed and block.has_link and self._is_off_topic(block):
            return True
        is_ordinary = block.is_paragraph and self._story.is_in_body(block)
        return (is_stressed or block.has_link or not is_ordinary) and self._promotes(block)

    def is_note(self, block: Block) -> bool:
        """Of a block at either end of the story."""
        return block.is_in(*_ITALIC) and not block.is_in("blockquote") and self._is_off_topic(block)

    def is_closing_note(self, block: Block) -> bool:
        """Also an address, an appeal, or words in a box of their own by a portrait or a link."""
        box = [one for one in block.lineage if one not in self._story.around]
        is_boxed = box and not self._story.is_in_body(block)
        is_card = is_boxed and box[-1].xpath(".//img | .//input | .//a[not(ancestor::p)]")
        has_address = _ADDRESS.search(block.text) and not self._reports(block)
        is_suspect = bool(is_card or has_address or self._promotes(block))
        return self.is_note(block) or (is_suspect and self._is_off_topic(block))

    def _is_standfirst(self, block: Block) -> bool:
        """The page's own summary, set apart, of what the story then says again."""
        if not self._described or wording(block.text) not in self._described:
            return False
        own, headline = set(block.lineage) - self._story.around, self._story.headline
        is_apart = (
            any(_STANDFIRST.search(names(one)) for one in own)
            or (headline is not None and not own.isdisjoint(headline.lineage))
            or block.is_in(*HEADINGS)
        )
        return is_apart and self._shared(block) >= _RESTATED

    def _promotes(self, block: Block) -> bool:
        text = fold(normalise(block.text)) if block.words <= _LONGEST_NOTE_WORDS else ""
        return bool(self._cues.promotion.search(text)) and not self._reports(block)

    def _reports(self, block: Block) -> bool:
        return bool(self._cues.reporting.search(fold(normalise(block.text))))

    def _is_off_topic(self, block: Block) -> bool:
        return block.words <= _LONGEST_NOTE_WORDS and self._shared(block) < _ON_TOPIC

    def _shared(self, block: Block) -> float:
        """How much of its vocabulary the rest of the story has."""
        stems = self._stems(block.text)
        return sum(self._uses[stem] > 1 for stem in stems) / max(1, len(stems))

    def _stems(self, text: str) -> set[str]:
        return {
            word[:_STEM_LETTERS] for word in set(folded_words(text)) - self._cues.function_words
        }
