"""Find a noun without its case ending, with the news's word counts for a dictionary."""

import zlib
from collections.abc import Sequence, Set

import numpy as np

from ozet.features.statistics import WordStatistics
from ozet.languages.casing import fold
from ozet.languages.known import LANGUAGES, Language
from ozet.languages.phrasing import PHRASING

# A noun is declined at least this often, beside its bare form; an adjective or an adverb is not.
_DECLINED_SHARE = 0.06
_STEM_SHARE = 0.1


class Nouns:
    """`seen` are the folded words of the text, which vouch for what the news does not know."""

    def __init__(self, language: Language, known: WordStatistics, seen: Set[str]) -> None:
        self._lower, self._phrasing = LANGUAGES[language].lower, PHRASING[language]
        self._known, self._seen = known, seen
        self._found: dict[str, str | None] = {}

    def __getitem__(self, word: str) -> str | None:
        """In lower case; None if it is no noun. A language without cases has every word for one."""
        if word not in self._found:
            self._found[word] = self._find(self._lower(word))
        return self._found[word]

    def is_bare(self, word: str) -> bool:
        """Whether it has no ending, and so may qualify the next word."""
        lower, noun = self._lower(word), self[word]
        return noun in (None, lower) and not self._has_stem(lower)

    def is_head(self, noun: str) -> bool:
        """Whether it has the ending that ties it to the word before."""
        head = self._phrasing.compound_head
        return bool(head and head.search(noun)) and self._has_stem(noun)

    def as_head(self, word: str) -> str:
        """The last word of a name, less the ending that "Bakanlığından" has with no apostrophe."""
        lower = self._lower(word)
        heads = (one for one in self._phrasing.uninflected(lower) if len(lower) - len(one) > 1)
        bodies = self._phrasing.institutions
        head = next((one for one in heads if self.is_head(one) or fold(one) in bodies), word)
        return word if fold(word) in bodies else word[: len(head)]

    def _has_stem(self, word: str) -> bool:
        if not self._phrasing.compound_head:
            return False
        own, *stems = self._articles(self._phrasing.bases(word))
        return max(stems, default=0) >= max(1, _STEM_SHARE * own)

    def _find(self, word: str) -> str | None:
        if not self._phrasing.compound_head:
            return word
        # "Kaza" is a noun as it is, so it is not of "kaz".
        readings = [word, *reversed(self._phrasing.uninflected(word))]
        unknown = []
        for reading in readings:
            own, *declined = self._articles([reading, *self._phrasing.declined(reading)])
            if own and sum(declined) >= _DECLINED_SHARE * own:
                return reading
            if not own and fold(reading) in self._seen:
                unknown.append(reading)
        return unknown[-1] if unknown and not self._phrasing.uninflected(unknown[-1]) else None

    def _articles(self, words: Sequence[str]) -> list[int]:
        keys = np.array([zlib.crc32(word.encode()) for word in words], np.uint32)
        counts: list[int] = self._known.look_up(keys)[0].tolist()
        return counts
