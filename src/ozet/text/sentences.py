"""A rule-based sentence splitter that returns offsets and runs in linear time."""

import re
import unicodedata
from collections.abc import Iterator

from ozet.languages.known import LANGUAGES, Language
from ozet.text.boundaries import BoundaryRules, Mark
from ozet.text.lines import Span, blocks
from ozet.text.quotations import short_enclosures

_CANDIDATE = re.compile(
    r"(?P<signs>[.!?…。！？؟]+(?: \.(?!\w))*)"
    r"(?P<closers>(?:[\"”’'»)\]]| [”»)](?!\w))*)"
    r"(?:\[\d{1,3}\]|[¹²³⁰⁴-⁹])*"  # Footnote marks
    r"(?: ?[\u2600-\u27bf\U0001f1e6-\U0001faff][\ufe0f\u200d]*)*"  # Emoji
)
# The rules see one character for a decomposed letter, or for one that has invisible ones after it.
_MARKED_LETTER = re.compile(
    r"(\S[\u0300-\u036f]?)(?:(?<=[\u0300-\u036f])|(?=[\xad\u200b\u2060\ufeff]))"
    r"[\u0300-\u036f\xad\u200b\u2060\ufeff]*"
)
_LETTER_MARK = re.compile(r"[\u0300-\u036f\xad\u200b\u2060\ufeff]")
_LIST_ITEM = re.compile(r"\s*(\d\d?)\. ")
_CONTEXT_CHARACTERS = 60
_CASELESS_SHARE = 0.002


def split_sentences(text: str, language: Language) -> list[Span]:
    """Ascending `(start, end)` offsets into `text`. Only white space lies outside them."""
    if not _LETTER_MARK.search(text):
        return _split(text, language)
    pieces: list[str] = []
    origins: list[int] = []
    position = 0
    for match in _MARKED_LETTER.finditer(text):
        letter = unicodedata.normalize("NFC", match[1])[:1]
        pieces += [text[position : match.start()], letter]
        origins += range(position, match.start() + 1)
        position = match.end()
    origins += range(position, len(text) + 1)
    spans = _split("".join(pieces) + text[position:], language)
    return [(origins[start], origins[end]) for start, end in spans]


def _split(text: str, language: Language) -> list[Span]:
    rules = BoundaryRules(LANGUAGES[language], caseless=_is_caseless(text))
    spans = []
    for offset, block_end in blocks(text, caseless=rules.caseless):
        block = text[offset:block_end]
        start = 0
        for end in _boundaries(block, rules):
            piece = block[start:end]
            if sentence := piece.strip():
                first = offset + start + len(piece) - len(piece.lstrip())
                spans.append((first, first + len(sentence)))
            start = end
    return spans


def _boundaries(block: str, rules: BoundaryRules) -> Iterator[int]:
    matches, start = list(_CANDIDATE.finditer(block)), 0
    if matches and matches[-1].end() == len(block) and not matches[-1]["closers"]:
        del matches[-1]  # The block's end is a boundary whatever the rules say.
    enclosed, openings = _kept_whole(block if matches else "", rules)
    for match in matches:
        end = match.end()
        # In `ended."Next` the quotation mark belongs to what follows.
        if match["closers"] and end - 1 in openings:
            end -= 1
        if end < len(block) and enclosed[end]:
            continue
        mark = Mark(
            before=block[max(start, match.start() - _CONTEXT_CHARACTERS) : match.start()],
            signs=match["signs"],
            closers=block[match.end("signs") : min(end, match.end("closers"))],
            after=block[end : end + _CONTEXT_CHARACTERS],
        )
        item = _LIST_ITEM.match(block, start, start + _CONTEXT_CHARACTERS)
        if (
            item
            and mark.signs == "."
            and mark.before.endswith(number := f" {int(item[1]) + 1}")
            and rules.opens_item(mark)
        ):
            yield (start := match.start() - len(number))
        elif rules.ends_sentence(mark):
            yield end
            start = end
    yield len(block)


def _kept_whole(block: str, rules: BoundaryRules) -> tuple[bytearray, set[int]]:
    """A flag for each offset inside a short quotation or aside, and where those open."""
    enclosed, openings = bytearray(len(block)), set()
    for start, end in short_enclosures(block):
        openings.add(start)
        before, after = block[max(0, start - 3) : start], block[end : end + _CONTEXT_CHARACTERS]
        if rules.holds_together(before, block[max(start, end - 3) : end], after):
            enclosed[start + 1 : end] = b"\1" * (end - start - 1)
    return enclosed, openings


def _is_caseless(text: str) -> bool:
    # The opening usually has enough of both cases to settle it.
    if min(_count_cases(text[: len(text) // 6])) > _CASELESS_SHARE * len(text):
        return False
    counts = _count_cases(text)
    return min(counts) <= _CASELESS_SHARE * sum(counts)


def _count_cases(text: str) -> tuple[int, int]:
    return sum(map(str.isupper, text)), sum(map(str.islower, text))
