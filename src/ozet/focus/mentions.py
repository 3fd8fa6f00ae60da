"""Where a text mentions a query: in full, inflected, or by a short form."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from ozet.focus.query import Alternative, Query
from ozet.focus.tokens import Token, tokenise, unaccented
from ozet.languages.known import LANGUAGES, Language
from ozet.languages.phrasing import PHRASING
from ozet.languages.phrasing.profile import NAME_PARTICLES

# Fewer letters than these may well spell another word, given an accent or an ending.
_LETTERS_WITHOUT_ACCENTS = 5
_LETTERS_WITH_ENDING = 5
_LETTERS_OF_NAME_WITH_ENDING = 6
_LONGEST_ACRONYM = 4
_LONGEST_NAME_WORDS = 8
_SCATTERED_WORDS = 12
_OPENING_BRACKET = re.compile(r"\S{0,8} ?\( ?[\"“]?")

Place = tuple[int, int]
"""A first token, and the one after the last."""


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    alternative: int
    is_full: bool
    """In the query's own words, and not a surname, an acronym or words that stand apart."""


class Mentions:
    """A text, ready to be searched."""

    def __init__(self, text: str, language: Language) -> None:
        self._text, self._profile, self._phrasing = text, LANGUAGES[language], PHRASING[language]
        self._tokens = tokenise(text, self._profile.lexicon.titles)
        self._is_cased = not (text.islower() or text.isupper())
        self._by_base: dict[str, list[int]] = defaultdict(list)
        for index, token in enumerate(self._tokens):
            for base in set(map(unaccented, self._phrasing.bases(token.key))):
                self._by_base[base].append(index)

    def of(self, query: Query) -> list[Mention]:
        found = []
        for number, words in enumerate(query.alternatives):
            full = self._phrases(words)
            inside = {index for place in full for index in range(*place)}
            short = {one for one in self._short_forms(words, full) if one[0] not in inside}
            found += [Mention(*self._span(one), number, True) for one in full]
            found += [Mention(*self._span(one), number, False) for one in short]
        return sorted(found, key=lambda mention: (mention.start, mention.end, mention.alternative))

    def of_words(self, words: Alternative) -> list[list[int]]:
        """For each content word of an alternative, the offsets at which it stands."""
        return [[self._tokens[index].start for index in found] for found in self._each(words)]

    def _span(self, place: Place) -> tuple[int, int]:
        return self._tokens[place[0]].start, self._tokens[place[1] - 1].end

    def _each(self, words: Alternative) -> list[list[int]]:
        content = [word for word in words if word.key not in self._profile.cues.function_words]
        return [self._places(word, words) for word in content]

    def _places(self, word: Token, words: Alternative) -> list[int]:
        """The tokens that are `word`, which is one of `words`."""
        roots = set(self._phrasing.roots(word.key))
        found = {index for root in roots for index in self._by_base.get(unaccented(root), ())}
        letters = sum(len(one.key) for one in words)
        if self._profile.own_letters and letters < _LETTERS_WITHOUT_ACCENTS:
            found = {i for i in found if roots & set(self._phrasing.bases(self._tokens[i].key))}
        return [index for index in sorted(found) if self._is_form(index, word, len(words) == 1)]

    def _is_form(self, index: int, word: Token, is_alone: bool) -> bool:
        token = self._tokens[index]
        # "WHO" is not "who", but "NATO" is "Nato", and "KOÇ" is "Koç".
        is_word = not token.is_capitalised or token.key in self._phrasing.empty_words
        if is_alone and self._is_cased and _is_acronym(word) and is_word:
            return token.text.isupper()
        if unaccented(token.key) == unaccented(word.key):
            return True
        if not token.is_capitalised:
            return not (is_alone and word.is_capitalised and len(word.key) < _LETTERS_WITH_ENDING)
        # A name takes its ending after an apostrophe: "Aliye" and "Roberts" are other people.
        if not word.is_capitalised and not (token.is_name and self._profile.is_agglutinative):
            return True
        is_long = not is_alone or len(word.key) >= _LETTERS_OF_NAME_WITH_ENDING
        return self._profile.is_agglutinative and is_long and not token.has_ending

    def _phrases(self, words: Alternative) -> list[Place]:
        tokens = self._tokens
        first, *rest = (self._places(word, words) for word in words)
        places = [(index, index + 1) for index in first]
        for following in map(set, rest):
            places = [(a, b + 1) for a, b in places if b in following and self._runs_on(b)]
        # Where "Bush" is somebody, a "bush" is not him.
        if words[0].is_capitalised and any(tokens[start].is_name for start, _ in places):
            return [place for place in places if tokens[place[0]].is_capitalised]
        return places

    def _runs_on(self, index: int) -> bool:
        """Also over the end of a wrapped line, quotation marks and a number's comma."""
        gap = self._text[self._tokens[index - 1].end : self._tokens[index].start]
        if gap == "," and self._tokens[index].key.isdigit():
            return self._tokens[index - 1].key.isdigit()
        return self._tokens[index].follows or (gap.count("\n") < 2 and not gap.strip("\n\r \"“”'’"))

    def _short_forms(self, words: Alternative, full: list[Place]) -> Iterator[Place]:
        if len(words) == 1:
            yield from self._spelled_out(full)
            return
        tokens = self._tokens
        is_name = all(tokens[b - 1].is_capitalised for _, b in full) and (
            bool(full) or words[-1].is_capitalised
        )
        yield from self._acronyms(full)
        if words[-1].key in self._phrasing.legal_forms:
            yield from self._without_legal_form(words, is_known=bool(full))
        elif is_name and self._is_cased:
            yield from self._surnames(words, is_known=bool(full))
        elif not all(word.key.isdigit() for word in words):
            yield from self._scattered(words)

    def _acronyms(self, full: list[Place]) -> Iterator[Place]:
        """As in "Türk Hava Yolları (THY)", or the other way round, or by its initials alone."""
        tokens, keys = self._tokens, set()
        for start, end in full:
            initials = "".join(one.key[0] for one in tokens[start:end] if one.is_capitalised)
            keys |= {initials} if len(initials) > 2 else set()
            for beside, bracketed in ((end, end), (start - 1, start)):
                if self._is_bracketed(bracketed) and _abbreviates(
                    tokens[beside], tokens[start:end]
                ):
                    keys.add(tokens[beside].key)
        for key in keys:
            for index in self._by_base.get(unaccented(key), ()):
                if tokens[index].key == key and tokens[index].text[:2].isupper():
                    yield index, index + 1

    def _spelled_out(self, acronyms: list[Place]) -> Iterator[Place]:
        """Every mention of the name for which the text defines an acronym."""
        tokens, names = self._tokens, {}
        for index, _ in acronyms:
            runs: list[Sequence[Token]] = []
            if self._is_bracketed(index):
                starts = range(index - 2, max(index - _LONGEST_NAME_WORDS, 0) - 1, -1)
                inside = takewhile(lambda start: tokens[start + 1].follows, starts)
                runs = [tokens[start:index] for start in inside]
            elif self._is_bracketed(index + 1):
                rest = tokens[index + 2 : index + _LONGEST_NAME_WORDS]
                runs = [[tokens[index + 1], *takewhile(lambda one: one.follows, rest)]]
            for run in runs:
                if run[0].is_capitalised and _abbreviates(tokens[index], run):
                    names[tuple(one.key for one in run)] = tuple(run)
                    break
        for name in names.values():
            yield from self._phrases(name)

    def _is_bracketed(self, index: int) -> bool:
        if not 0 < index < len(self._tokens):
            return False
        gap = self._tokens[index - 1].end, self._tokens[index].start
        return bool(_OPENING_BRACKET.fullmatch(self._text, *gap))

    def _without_legal_form(self, words: Alternative, *, is_known: bool) -> Iterator[Place]:
        """ "Örnek" for "Örnek Holding", unless it is a part of another name."""
        while len(words) > 1 and words[-1].key in self._phrasing.legal_forms:
            words = words[:-1]
        for start, end in self._phrases(words):
            first, last = self._tokens[start], self._tokens[end - 1]
            is_name = first.is_name or (first.is_capitalised and (is_known or len(words) > 1))
            goes_on = self._goes_on(end) and self._tokens[end].key not in self._phrasing.legal_forms
            is_other = len(words) == 1 and (goes_on or self._first_name(start) is not None)
            if is_name and not is_other and (len(words) > 1 or last.key == words[-1].key):
                yield start, end

    def _surnames(self, words: Alternative, *, is_known: bool) -> Iterator[Place]:
        """A surname alone is the person's who was last given it, or else an office-holder's."""
        tokens, phrasing = self._tokens, self._phrasing
        if {word.key for word in words} & (phrasing.institutions | phrasing.joiners):
            return
        given = {unaccented(word.key) for word in words[:-1]}
        is_ours: bool | None = True if is_known else None
        for index in self._places(words[-1], words[-1:]):
            if not tokens[index].is_capitalised or self._goes_on(index + 1):
                continue
            if (before := self._first_name(index)) is not None:
                names = {before, self._first_name(before)} - {None}
                is_ours = any(unaccented(tokens[one or 0].key) in given for one in names)
            elif is_ours is None and tokens[index].follows:
                is_ours = tokens[index - 1].key in phrasing.offices or None
            if is_ours:
                yield index, index + 1

    def _first_name(self, index: int) -> int | None:
        """The token before `index`, if both are of one name."""
        if not self._tokens[index].follows:
            return None
        before, phrasing = self._tokens[index - 1], self._phrasing
        if before.key in NAME_PARTICLES and not self._profile.is_agglutinative:
            return self._first_name(index - 1) if self._tokens[index - 2].is_capitalised else None
        is_other = any(before.key in one for one in (phrasing.offices, phrasing.empty_words))
        is_other = is_other or before.has_ending or before.key in phrasing.calendar
        return index - 1 if before.is_capitalised and not is_other else None

    def _goes_on(self, index: int) -> bool:
        """Whether the name that stands before `index` has another word."""
        if index == len(self._tokens) or self._tokens[index - 1].has_ending:
            return False
        token = self._tokens[index]
        is_name = token.is_capitalised and token.key not in self._phrasing.calendar
        return token.follows and is_name and not token.has_ending

    def _scattered(self, words: Alternative) -> Iterator[Place]:
        """A topic's words near one another in a sentence, in any order."""
        each = self._each(words)
        latest: dict[int, int] = {}
        for index, word in sorted((i, word) for word, found in enumerate(each) for i in found):
            latest[word] = index
            start = min(latest.values())
            is_near = len(latest) == len(each) and index - start < _SCATTERED_WORDS
            if is_near and not any(one.opens for one in self._tokens[start + 1 : index + 1]):
                yield start, index + 1


def _is_acronym(word: Token) -> bool:
    return word.text.isupper() and len(word.key) <= _LONGEST_ACRONYM


def _abbreviates(acronym: Token, name: Sequence[Token]) -> bool:
    """Its letters are in the name in order, from the name's first (Schwartz and Hearst, 2003)."""
    short, long = unaccented(acronym.key), unaccented("".join(one.key for one in name))
    letters = iter(long)
    is_short = sum(map(str.isupper, acronym.text)) > 1 and len(short) < len(long)
    return is_short and short[0] == long[0] and all(letter in letters for letter in short)
