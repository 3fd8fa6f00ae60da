"""What each sentence is to a reader who sees it without its neighbours."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median

from ozet.languages.casing import fold
from ozet.languages.known import LANGUAGES, Language
from ozet.languages.profile import WORD
from ozet.text.lines import is_terminated
from ozet.text.mentions import Mentions
from ozet.text.quotations import has_unclosed_quotation
from ozet.text.typography import normalise

_READ_CHARACTERS = 1000
_STEM_LETTERS = 5
_SAME_SHARE = 0.7
_LONGEST_QUOTATION_SENTENCES = 40
_OPENING_MARKS = re.compile(r"\W*")
_GLUED_HEADING = re.compile(r"\W*(?:[^\sa-zçğıöşü]+ ){3,}\W?[A-ZÇĞİÖŞÜ][a-zçğıöşü]")
_OPENS_QUOTATION = re.compile(r"(?:^|\s)\"\w[^\"]*$|^\"[^\"]*$")
_CLOSES_QUOTATION = re.compile(r"[^\"]*\S\"(?!\w)|[^\"]*\"$")


@dataclass(frozen=True)
class Role:
    furniture: bool
    """A heading, caption, byline, link or promotion: on the page, but not of the story."""
    scrap: bool
    """Too short to say anything alone."""
    leans: bool
    """It points back to an earlier sentence."""
    quoted: bool
    """Somebody's words, or a piece of them, without the speaker."""
    lead_in: bool
    """It announces the next sentence."""
    content: frozenset[str]
    """The first letters of its content words."""

    @property
    def opens_badly(self) -> bool:
        return self.leans or self.quoted

    def repeats(self, other: "Role") -> bool:
        """Whether most of what the shorter says is in the longer."""
        ours, theirs = self.content, other.content
        if (shared := len(ours & theirs)) < 3:
            return ours == theirs
        return shared >= _SAME_SHARE * min(len(ours), len(theirs))


class Roles:
    """The role of each sentence of an article. Few are asked for, so each is found on demand."""

    def __init__(
        self, sentences: Sequence[str], fragments: Sequence[bool], language: Language
    ) -> None:
        self._profile, self._fragments = LANGUAGES[language], fragments
        self._cues = self._profile.cues
        self._texts = texts = [_normalised(sentence) for sentence in sentences]
        self._unfinished, self._inside = _unfinished(texts), _inside_quotations(texts)
        self._found: dict[int, Role] = {}
        self.start = 0
        """The story's first sentence."""
        while self.start < len(texts) - 1 and self[self.start].furniture:
            self.start += 1

    def __iter__(self) -> Iterator[Role]:
        return map(self.__getitem__, range(len(self._texts)))

    def __getitem__(self, index: int) -> Role:
        if index not in self._found:
            self._found[index] = self._find(index)
        return self._found[index]

    @cached_property
    def mentions(self) -> Mentions:
        return Mentions(self._texts, self.start, self._profile)

    def is_incomplete(self, index: int) -> bool:
        """Whether it is a piece of a quotation, with one of its marks, or a question."""
        text = self._texts[index]
        return has_unclosed_quotation(text) or text.endswith("?")

    @cached_property
    def _usual_words(self) -> float:
        pairs = zip(self._texts, self._fragments, strict=True)
        return median([len(WORD.findall(text)) for text, short in pairs if not short] or [0])

    def _find(self, index: int) -> Role:
        cues, text = self._cues, fold(self._texts[index])
        words = WORD.findall(text)
        is_short = len(words) < cues.scrap_words and len(words) < self._usual_words / 2
        has_begun = index > self.start
        is_bare = self._fragments[index] or (self._unfinished[index] and has_begun)
        lead_in = index + 1 < len(self._texts) and bool(cues.lead_in.search(text[-60:]))
        start = _OPENING_MARKS.match(text)
        return Role(
            furniture=bool(
                (not lead_in and is_bare)
                or cues.caption.search(text)
                or cues.promotion.search(text)
                or (has_begun and cues.picture and cues.picture.match(text))
                or _GLUED_HEADING.match(self._texts[index])
            ),
            scrap=(has_begun or text.endswith("?")) and is_short,
            leans=has_begun and bool(cues.leaning.match(text, start.end() if start else 0)),
            quoted=has_begun
            and (self._inside[index] or _is_quotation(text))
            and not cues.reporting.search(text),
            lead_in=lead_in,
            content=frozenset(
                [word[:_STEM_LETTERS] for word in words if word not in cues.function_words]
            ),
        )


def _normalised(sentence: str) -> str:
    half = _READ_CHARACTERS // 2
    return normalise(sentence if len(sentence) <= 2 * half else sentence[:half] + sentence[-half:])


def _is_quotation(text: str) -> bool:
    """The British press opens each paragraph of a quotation with ' and closes only the last."""
    return text.startswith("'") or (text.startswith('"') and text.endswith('"'))


def _unfinished(texts: Sequence[str]) -> list[bool]:
    """Lines with no full stop, where that is the exception: most are captions.

    A stop that stands apart counts as none, since scrapers add it to such lines.
    """
    bare = [not is_terminated(text) for text in texts]
    apart = [text.endswith(" .") and not text.endswith(". .") for text in texts]
    marks = [flags for flags in (bare, apart) if sum(flags) < len(texts) / 2]
    return [any(flags[index] for flags in marks) for index in range(len(texts) - 1)] + [False]


def _inside_quotations(texts: Sequence[str]) -> list[bool]:
    """The sentences of each quotation that spans several."""
    inside = [False] * len(texts)
    opened = None
    for index, text in enumerate(texts):
        if '"' not in text:
            continue
        closes = text.count('"') % 2 and _CLOSES_QUOTATION.match(text)
        if opened is not None and closes and index - opened <= _LONGEST_QUOTATION_SENTENCES:
            inside[opened + 1 : index + 1] = [True] * (index - opened)
        if text.count('"') % 2 and _OPENS_QUOTATION.search(text):
            inside[index], opened = True, index
        elif closes:
            inside[index], opened = True, None
    return inside
