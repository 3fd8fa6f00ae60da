"""Who and what a sentence takes as known, and which earlier sentences introduce them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ozet.languages.casing import fold
from ozet.languages.profile import Profile

Kind = Literal["surname", "acronym", "thing", "pronoun"]
Name = tuple[str, ...]

# An introduction is looked for this far back at most, so that a long text costs linear time.
_REACH = 200
_STEM_LETTERS = 5
_LONGEST_ACRONYM = 5
_CAPITALISED = r"(?:al-|el-)?[A-ZÀ-ÖØ-ÞĞİŞČŠŽ](?:'(?=[A-Z]))?(?:[\w-]+|\.)"
_ARTICLE = re.compile(r"\b[AaEe]l-")
_NAME = re.compile(rf"(?<![\w'-]){_CAPITALISED}(?: (?:(?:de|da|der|van|von|bin) )*{_CAPITALISED})*")


@dataclass(frozen=True)
class Need:
    kind: Kind
    introduced_by: frozenset[int]
    """Any one of these sentences will do."""


class Mentions:
    """`texts` are normalised sentences, and `start` the story's first. Names need capitals."""

    def __init__(self, texts: Sequence[str], start: int, profile: Profile) -> None:
        self._texts, self._start, self._profile = texts, start, profile
        self._names: dict[int, list[Name]] = {}
        self._folded: dict[int, str] = {}

    def needs(self, index: int) -> list[Need]:
        if index <= self._start:
            return []
        earlier = range(max(self._start, index - _REACH), index)
        needs = [*self._of_names(index, earlier), *self._of_things(index, earlier)]
        if self._profile.cues.points_back.search(self._fold(index)):
            needs.append(Need("pronoun", frozenset([index - 1])))
        return list(dict.fromkeys(needs))

    def _of_names(self, index: int, earlier: range) -> Iterator[Need]:
        names = self._names_in(index)
        for word in {name[0] for name in names if len(name) == 1}:
            having = [other for other in earlier if word in self._texts[other]]
            if having and word.isupper() and f"({word})" in self._texts[having[0]]:
                if f"({word})" not in self._texts[index]:
                    yield Need("acronym", frozenset(having[:1]))
            elif having and not self._has_full_name(index, word):
                # A word that came alone at first, such as a city, is a whole name.
                first = next((name for name in self._names_in(having[0]) if word in name), ())
                is_acronym = word.isupper() and len(word) <= _LONGEST_ACRONYM
                if first[1:] and first[-1] == word and not is_acronym:
                    full = (other for other in having if self._has_full_name(other, word))
                    yield Need("surname", frozenset(full))

    def _of_things(self, index: int, earlier: range) -> Iterator[Need]:
        """A thing that no earlier sentence names is what the story opened with, in other words."""
        cues, text = self._profile.cues, self._fold(index)
        for found in cues.known_thing.finditer(text):
            noun = next(filter(None, found.groups()))
            stem = f" {noun[:_STEM_LETTERS]}"
            if stem not in f" {text[: found.start()]}":
                having = [other for other in earlier if stem in f" {self._fold(other)}"]
                is_story = not having or noun in cues.events
                yield Need("thing", frozenset(having + [self._start] * is_story))

    def _has_full_name(self, index: int, surname: str) -> bool:
        return any(name[1:] and name[-1] == surname for name in self._names_in(index))

    def _names_in(self, index: int) -> list[Name]:
        """Less what is no part of them: `Mr`, `Başkan`, or a word that only opens the sentence."""
        if index not in self._names:
            passed_over, names = self._profile.cues.before_names, []
            for found in _NAME.findall(self._texts[index]):
                words = _ARTICLE.sub("", found).split()
                while words and fold(words[0]) in passed_over:
                    del words[0]
                if words:
                    names.append(tuple(words))
            self._names[index] = names
        return self._names[index]

    def _fold(self, index: int) -> str:
        if index not in self._folded:
            self._folded[index] = fold(self._texts[index])
        return self._folded[index]
