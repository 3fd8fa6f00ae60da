"""The names and noun phrases of a text, each without its case ending."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile

from ozet.features.statistics import WordStatistics
from ozet.focus.nouns import Nouns
from ozet.focus.tokens import Token, tokenise
from ozet.languages.casing import fold
from ozet.languages.known import LANGUAGES, Language
from ozet.languages.phrasing import PHRASING
from ozet.languages.phrasing.profile import NAME_PARTICLES

_LONGEST_NAME_WORDS = 6
_LONGEST_PHRASE_WORDS = 3
_LONGEST_WORD = 40


@dataclass(frozen=True)
class Phrase:
    text: str
    keys: tuple[str, ...]
    """Its words, folded."""
    written: str
    """As it stands in the text, which is how a model read it."""
    is_name: bool


class Phrases:
    def __init__(self, sentences: Sequence[str], language: Language, known: WordStatistics) -> None:
        self._profile, self._phrasing = LANGUAGES[language], PHRASING[language]
        titles = self._profile.lexicon.titles
        # In a line of capitals, such as a subheading, nothing marks a name.
        self._sentences = [(one, tokenise(one, titles)) for one in sentences if not one.isupper()]
        tokens = [token for _, sentence in self._sentences for token in sentence]
        self._names = {token.key for token in tokens if token.is_name or token.text[1:].isupper()}
        self._common = {token.key for token in tokens if not token.is_capitalised}
        self._nouns = Nouns(language, known, self._common)
        self._pairs: Counter[tuple[str, str]] = Counter()

    def __iter__(self) -> Iterator[Phrase]:
        """One for each occurrence."""
        for text, tokens in self._sentences:
            is_name = [self._is_name(tokens, index) for index in range(len(tokens))]
            for run in self._runs(tokens, is_name):
                yield from self._name(text, tokens[run])
            is_content = [
                not name and self._is_content(token)
                for token, name in zip(tokens, is_name, strict=True)
            ]
            for run in self._runs(tokens, is_content):
                yield from self._noun_phrases(text, tokens, run)

    def _is_name(self, tokens: Sequence[Token], index: int) -> bool:
        token, phrasing = tokens[index], self._phrasing
        following = tokens[index + 1] if index + 1 < len(tokens) else None
        leads = bool(following and following.follows and following.is_capitalised)
        if not token.is_capitalised:
            joins = token.key in phrasing.joiners and tokens[index - 1].key in phrasing.institutions
            is_particle = token.key in NAME_PARTICLES and not self._profile.is_agglutinative
            return (joins or is_particle) and leads and index > 0 and token.follows
        if token.key in phrasing.calendar or len(token.key) > _LONGEST_WORD:
            return False
        if not token.opens or token.is_name:
            return True
        is_word = token.key in phrasing.empty_words or phrasing.not_noun.search(token.key)
        if token.key in self._names:
            return (leads and not is_word) or token.key not in self._common
        if not (following and leads and not is_word and self._nouns.is_bare(token.text)):
            return False
        # "Otomotiv Distribütörleri Derneği": the second word needs the first.
        is_needed = self._nouns.is_head(self._profile.lower(following.text))
        return is_needed or token.key not in self._common

    def _is_content(self, token: Token) -> bool:
        if not (2 < len(token.key) <= _LONGEST_WORD and token.key.isalpha()):
            return False
        phrasing, base = self._phrasing, fold(self._base(token))
        lists = (phrasing.empty_words, phrasing.calendar, phrasing.numbers, phrasing.scales)
        is_listed = any(key in words for key in (token.key, base) for words in lists)
        return not (is_listed or phrasing.not_noun.search(token.key))

    def _runs(self, tokens: Sequence[Token], flags: Sequence[bool]) -> Iterator[slice]:
        start = 0
        for index in range(1, len(tokens) + 1):
            goes_on = index < len(tokens) and flags[index] and tokens[index].follows
            if not (
                goes_on and flags[index - 1] and not self._closes(*tokens[index - 1 : index + 1])
            ):
                if flags[start]:
                    yield slice(start, index)
                start = index

    def _closes(self, token: Token, following: Token) -> bool:
        """An ending closes a phrase, as in "Göztepe Mahallesi Orhangazi Caddesi"."""
        head, bodies = self._phrasing.compound_head, self._phrasing.institutions
        is_body = token.key in bodies and head and head.search(token.key)
        return token.has_ending or (bool(is_body) and following.key not in bodies)

    def _name(self, text: str, run: Sequence[Token]) -> Iterator[Phrase]:
        """What follows an office is the person: "Ulaştırma Bakanı Ayşe Kaya" is Ayşe Kaya."""
        phrasing = self._phrasing
        if run[-1].key not in phrasing.institutions:
            offices = [place for place, one in enumerate(run) if one.key in phrasing.offices]
            run = run[max(offices, default=-1) + 1 :]
        run = list(dropwhile(lambda token: not token.is_capitalised, run))
        if not run or len(run) > _LONGEST_NAME_WORDS or len(run[-1].key) < 2:
            return
        last, written = run[-1], text[run[0].start : run[-1].end]
        is_shouted = written.isupper() and any(one.key in self._common for one in run[1:])
        is_piece = _is_hyphenated(text, last.end) or _is_hyphenated(text, run[0].start - 1)
        if is_shouted or is_piece:
            return
        is_generic = not phrasing.institutions.isdisjoint(phrasing.bases(last.key))
        if not run[1:] and (is_generic or last.key in phrasing.empty_words):
            return
        is_declined = bool(run[1:]) and not last.has_ending
        cut = len(last.text) - len(self._nouns.as_head(last.text)) if is_declined else 0
        keys = (*(one.key for one in run[:-1]), last.key[: len(last.key) - cut])
        yield Phrase(written[: len(written) - cut], keys, written, is_name=True)

    def _noun_phrases(self, text: str, tokens: Sequence[Token], run: slice) -> Iterator[Phrase]:
        phrasing, words = self._phrasing, tokens[run]
        if phrasing.compound_head:
            found = list(self._compounds(words))
        elif self._is_after_determiner(text, tokens, run.start):
            # The last word may be the verb; repetition shows which reading is the phrase.
            needs_noun = (
                words[1:] and phrasing.adjective and phrasing.adjective.search(words[-2].key)
            )
            either = [words] if needs_noun else [words, words[:-1]]
            readings = (one for one in either if 0 < len(one) <= _LONGEST_PHRASE_WORDS)
            found = [one for one in readings if not _is_hyphenated(text, one[-1].end)]
        else:
            found = []
        for phrase in found:
            start, last = phrase[0].start, phrase[-1]
            plain = self._profile.lower(text[start : last.start]) + self._base(last)
            keys = (*(one.key for one in phrase[:-1]), fold(self._base(last)))
            yield Phrase(plain, keys, text[start : last.end], is_name=False)

    def _is_after_determiner(self, text: str, tokens: Sequence[Token], index: int) -> bool:
        if not tokens[index].follows:
            return tokens[index].opens
        before = tokens[index - 1]
        if _is_hyphenated(text, before.end):
            return False
        is_number = before.key.isdigit() or before.key in self._phrasing.numbers
        return is_number or before.has_ending or before.key in (self._phrasing.before_noun or ())

    def _compounds(self, words: Sequence[Token]) -> Iterator[Sequence[Token]]:
        """Single nouns, and a bare word with the noun that it qualifies: "faiz oranı"."""
        for index, word in enumerate(words):
            noun = self._nouns[word.text]
            if noun is None:
                continue
            if not self._nouns.is_head(noun):
                yield words[index : index + 1]
            if index and self._nouns.is_bare(before := words[index - 1].text):
                pair = (before.lower(), noun)
                self._pairs[pair] += 1
                if self._nouns.is_head(noun) or self._pairs[pair] > 1:
                    yield words[index - 1 : index + 1]

    def _base(self, token: Token) -> str:
        return self._nouns[token.text] or self._profile.lower(token.text)


def _is_hyphenated(text: str, end: int) -> bool:
    return text[end : end + 1] == "-" and text[end + 1 : end + 2].isalnum()
