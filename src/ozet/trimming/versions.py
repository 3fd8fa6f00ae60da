"""The shorter versions of a sentence that its cuts make together."""

from collections.abc import Sequence
from dataclasses import dataclass

from ozet.languages.profile import WORD
from ozet.languages.trims import trims_of
from ozet.text.document import Document
from ozet.text.lines import Span
from ozet.text.typography import normalise
from ozet.trimming.cuts import Cut, find_cuts, sentence_proper

# Their combinations are all listed, so only the longest are used.
_MOST_CUTS = 7
_PAUSES = tuple(",;–—-")


@dataclass(frozen=True)
class Version:
    cuts: tuple[Cut, ...]
    """In order. A dateline is gone even with none."""
    words: tuple[range, ...]
    """For each cut, the places of its words among the sentence's."""

    def spans(self, document: Document, index: int) -> tuple[Span, ...]:
        """What is kept of the text."""
        start, end = sentence_proper(document, index)
        edges = [start, *(edge for cut in self.cuts for edge in (cut.start, cut.end)), end]
        pieces = zip(edges[::2], edges[1::2], strict=True)
        stripped = (_stripped(document.text, *piece) for piece in pieces)
        return tuple(piece for piece in stripped if piece[0] < piece[1])


def find_versions(document: Document, index: int) -> list[Version]:
    """Every safe one, the uncut first."""
    versions = [Version((), ())]
    cuts = find_cuts(document, index)
    if len(cuts) > _MOST_CUTS:
        cuts = sorted(sorted(cuts, key=lambda cut: cut.start - cut.end)[:_MOST_CUTS])
    if not cuts:
        return versions
    start, end = sentence_proper(document, index)
    spare = count_terms(document.text[start:end]) - trims_of(document.language).fewest_words
    for cut in cuts:
        before = document.text[document.spans[index][0] : cut.start]
        first = count_terms(before)
        words = range(first, first + count_terms(document.text[cut.start : cut.end]))
        versions += [
            Version((*one.cuts, cut), (*one.words, words))
            for one in versions
            if _can_follow(document.text, one.cuts, cut, end)
            and sum(map(len, one.words)) + len(words) <= spare
        ]
    return versions


def count_terms(text: str) -> int:
    """Words as a model reads them."""
    return len(WORD.findall(normalise(text)))


def _can_follow(text: str, earlier: Sequence[Cut], cut: Cut, end: int) -> bool:
    """Two asides that touch share a comma, so a rule of its own takes both."""
    if not earlier:
        return True
    last = earlier[-1]
    if cut.start < last.end:
        return False
    are_asides = text.startswith(_PAUSES, last.start) and text.startswith(_PAUSES, cut.start)
    is_ending = not WORD.search(text, cut.end, end)
    return is_ending or not are_asides or bool(text[last.end : cut.start].strip())


def _stripped(text: str, start: int, end: int) -> Span:
    rest = text[start:end].lstrip()
    return end - len(rest), end - len(rest) + len(rest.rstrip())
