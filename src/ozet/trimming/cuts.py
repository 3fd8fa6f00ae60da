"""Find what a sentence can safely lose."""

from collections.abc import Iterator
from dataclasses import dataclass

from ozet.languages.casing import fold
from ozet.languages.known import LANGUAGES
from ozet.languages.trims import Rule, Site, Trims, trims_of
from ozet.text.datelines import dateline_end
from ozet.text.document import Document
from ozet.text.lines import Span
from ozet.text.typography import normalise
from ozet.trimming.introductions import stems, taken_as_known
from ozet.trimming.outline import Outline, outline_of

# A longer one is a list or several sentences, which the rules were not written for.
_LONGEST_SENTENCE = 700
_DATELINE_SENTENCES = 6


@dataclass(frozen=True, order=True)
class Cut:
    start: int
    end: int
    """In the article's text."""
    is_deep: bool
    """It takes a fact of the story, and not only a detail."""


def sentence_proper(document: Document, index: int) -> Span:
    """Without the dateline and the outer space that a given sentence may have."""
    start, end = document.spans[index]
    sentence = document.text[start:end]
    rest = sentence.lstrip()
    if document.is_presplit and index < _DATELINE_SENTENCES:
        rest = rest[dateline_end(rest, LANGUAGES[document.language]) :].lstrip() or rest
    return end - len(rest), end - len(rest) + len(rest.rstrip())


def find_cuts(document: Document, index: int) -> list[Cut]:
    """In order. Each is safe alone; they may overlap."""
    start, end = sentence_proper(document, index)
    outline = outline_of(document, index, start) if end - start <= _LONGEST_SENTENCE else None
    if outline is None:
        return []
    text, trims = document.text, trims_of(document.language)
    cuts: dict[tuple[int, int], Cut] = {}
    for rule, first, last in _matches(outline, trims):
        first, last = outline.span(first, last)
        taken = text[first:last]
        if not rule.is_exact and trims.protected.search(fold(normalise(taken))):
            continue
        lost = (stems(taken) - stems(text[start:first])) & stems(text[last:end])
        if not (lost and lost & taken_as_known(text[last:end], document.language)):
            cuts.setdefault((first, last), Cut(first, last, rule.is_deep))
    return sorted(cuts.values())


def _matches(outline: Outline, trims: Trims) -> Iterator[tuple[Rule, int, int]]:
    text = outline.text
    for rule in trims.rules:
        place = 0
        while found := rule.pattern.search(text, place):
            start, end = found.span(1)
            place = start + 1
            site = Site(text[:place], text[start : end + 1], text[end:])
            if text[end] == " " and all(check(site) for check in rule.checks):
                yield rule, start, end
