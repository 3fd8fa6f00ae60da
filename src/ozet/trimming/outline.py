"""A sentence as the rules read it. `languages/trims.py` shows one."""

import re
from dataclasses import dataclass
from functools import lru_cache

from ozet.languages.casing import fold
from ozet.languages.known import LANGUAGES
from ozet.languages.profile import CACHED_WORDS
from ozet.text.document import Document
from ozet.text.lines import Span, is_terminated
from ozet.text.typography import normalise
from ozet.trimming.quoted import quoted_span

# Each covers what no rule may look into, character for character.
_QUOTATION, _PAUSED_QUOTATION, _BRACKET = "\ue000", "\ue001", "\ue002"
_BRACKETS = re.compile(r"\([^()]*\)")
_PAUSED = re.compile(r".+[\"”’'»] .* [\"“‘'«]|.*[,;:] ?\W{1,2}$", re.DOTALL)
_PIECE = r"[^\s,;:–—.!?…-]+|[,:–](?<=\d.)(?=\d)|[.!?](?!\W*$)|(?<![\s-])-(?![\s-])"
_TOKEN = re.compile(rf"(?:{_PIECE})+|-+|\S")
# A lower-cased corpus may have spaces around every hyphen.
_CASELESS_TOKEN = re.compile(rf"(?:{_PIECE}|(?<=\w) - (?=\w))+|-+|\S")


@dataclass(frozen=True)
class Outline:
    text: str
    tokens: list[Span]
    """Where each is in the article. A stop that a quotation hides is an empty one after it."""

    def span(self, start: int, end: int) -> Span:
        """In the article, of whole tokens of `text`."""
        first, last = self.text.count(" ", 0, start), self.text.count(" ", 0, end) - 1
        return self.tokens[first][0], self.tokens[last][1]


def outline_of(document: Document, index: int, start: int) -> Outline | None:
    """Of a sentence, from `start`. None if its brackets do not pair up."""
    end = document.spans[index][1]
    sentence = masked = document.text[start:end].rstrip()
    if quoted := quoted_span(document, index):
        first, last = (max(0, place - start) for place in quoted)
        inner = sentence[first:last]
        cover = _PAUSED_QUOTATION if _PAUSED.match(inner) else _QUOTATION
        masked = sentence[:first] + cover * len(inner) + sentence[last:]
    masked = _BRACKETS.sub(lambda found: _BRACKET * len(found[0]), masked)
    if "(" in masked or ")" in masked or not masked:
        return None
    found = list((_CASELESS_TOKEN if sentence.islower() else _TOKEN).finditer(masked))
    forms = [_form(one[0]) for one in found]
    tokens = [(start + one.start(), start + one.end()) for one in found]
    if forms[0].startswith("N") and not _is_name(found[0][0], document):
        forms[0] = forms[0][1:]
    if forms[-1].startswith("Q") and is_terminated(sentence):
        forms.append(".")
        tokens.append((tokens[-1][1],) * 2)
    return Outline(f" {' '.join(forms)} ", tokens)


@lru_cache(maxsize=CACHED_WORDS)
def _form(token: str) -> str:
    if _PAUSED_QUOTATION in token:
        return "Q,"
    if _QUOTATION in token:
        return "Q"
    if not token.strip(_BRACKET):
        return "B"
    if not token.strip("-–—"):
        return "–"
    form = fold(normalise(token)).replace(" ", "").replace(",", ".") if token != "," else token
    return f"N{form}" if token[0].isupper() else form or "?"


def _is_name(word: str, document: Document) -> bool:
    """Whether a sentence's first word has its capital in the middle of a sentence too."""
    if fold(word) in LANGUAGES[document.language].lexicon.openers:
        return False
    text, place = document.text, 0
    while (place := document.text.find(f" {word}", place + 1)) > 0:
        after = text[place + len(word) + 1 :][:1]
        if text[place - 1].isalpha() and not after.isalpha():
            return True
    return False
