"""Decide whether one punctuation mark ends a sentence, from a few words on either side."""

import re
from dataclasses import dataclass

from ozet.text.casing import turkish_lower
from ozet.text.language import Language
from ozet.text.lexicon import (
    AFTER_ORDINAL,
    AFTER_TIME,
    BEFORE_CARDINAL,
    DOMAIN_ENDINGS,
    LEXICONS,
    NUMBERED_NAMES,
)

_LAST_WORD = re.compile(r"(?<![\w'’.,:/%-])[\w'’.,:/%-]+$")
_WORD = re.compile(r"[^\W_]+")
_INITIALS = re.compile(r"(?:[^\W\d_]\.)*[^\W\d_]")
_ROMAN = re.compile(r"(?=[IVX])X{0,3}(?:IX|IV|V?I{0,3})")
_LONE_CAPITAL = re.compile(r"\s+(\w+),?\s+(\w+)")
_ADDRESS = re.compile(r"://|www\.|@")
_TURKISH_PREDICATE = re.compile(
    r"..(?:[dt][ıiuü](?:r|k|m|l[ae]r)?|yor(?:uz|um|lar)?|[ae]c[ae]k|[ae]ğ[ıi]z|m[ıiuü]ş|bilir)$"
)


@dataclass(frozen=True)
class Mark:
    """A run of sentence punctuation, with a little of the text on each side."""

    before: str
    """Reaches back no further than the start of the sentence."""
    signs: str
    closers: str
    """Quotation marks and brackets right after the signs."""
    after: str


@dataclass(frozen=True)
class BoundaryRules:
    language: Language
    caseless: bool
    """The text is all in one case, so capitals say nothing."""

    def ends_sentence(self, mark: Mark) -> bool:
        following = _WORD.findall(mark.after)[:3]
        if not _WORD.search(mark.before) or mark.before[-1] in "([":
            return False
        if mark.after.lstrip()[:1] in tuple(",;:"):
            return False
        if mark.signs[-1] in "。！？؟":
            return True
        if not following:
            return len(mark.after.strip()) > 8
        if not mark.after[0].isspace():
            return self._ends_without_space(mark, following[0])
        if mark.closers and self._continues_quotation(mark, following):
            return False
        if mark.signs == ".":
            return bool(mark.closers.strip(")]")) or self._is_full_stop(mark, following[0])
        if self.caseless:
            return mark.signs[-1] in "!?" and not self._reports(following[0])
        return not following[0].islower()

    def holds_together(self, before: str, ending: str, after: str) -> bool:
        """Whether a quotation or aside that closes with `ending` is part of a larger sentence."""
        if self.language == "tr" and before.rstrip().endswith(":"):
            return True
        following = _WORD.findall(after)[:3]
        if not following:
            return False
        signs = ending[:-1].rstrip("'’ ")[-1:]
        if signs not in tuple(".!?…"):
            return True
        return self._continues_quotation(Mark("", signs, ending[-1], after), following)

    def _continues_quotation(self, mark: Mark, following: list[str]) -> bool:
        if following[0].islower() and not self.caseless:
            return True
        if self._reports(following[0]):
            return True
        # "Why?" Smith asked.
        exclaimed = self.language == "en" and mark.signs[-1] in "!?"
        return exclaimed and any(map(self._reports, following[1:2]))

    def _ends_without_space(self, mark: Mark, following: str) -> bool:
        word = _last_word(mark.before)
        token = mark.before.rsplit(maxsplit=1)[-1] + mark.signs + mark.after.split(maxsplit=1)[0]
        if _ADDRESS.search(token) or following.lower() in DOMAIN_ENDINGS:
            return False
        if mark.closers and len(following) <= 4 and following.islower():
            return False
        if self._is_abbreviation(word) or _INITIALS.fullmatch(word):
            return False
        if self._is_predicate(word) and (not following.islower() or self.caseless):
            return not (mark.closers and self._reports(following))
        if word[-1:].isdigit():
            return following.istitle() and self._opens(following)
        capitalised = following[0].isupper() and (
            following[1:2].islower() or self._opens(following)
        )
        return capitalised and (not word[-1:].isupper() or self._opens(following))

    def _is_full_stop(self, mark: Mark, following: str) -> bool:
        lexicon = LEXICONS[self.language]
        word = _last_word(mark.before)
        folded = self._fold(word)
        lower_next = following.islower() and not self.caseless
        if word[-1:].isdigit():
            return not lower_next and self._ends_after_number(mark, word, following)
        if folded in lexicon.numbering and following[0].isdigit():
            return False
        if self.language == "en" and folded in ("a.m", "p.m") and following.istitle():
            return not (self.caseless or following.lower() in AFTER_TIME or len(mark.before) < 16)
        if self._is_abbreviation(word):
            name = folded if folded in lexicon.titles else folded.rpartition(".")[2]
            if name in lexicon.trailing and word.islower() and not self.caseless:
                return following[0].isupper()
            if name in lexicon.titles and not (name == "st" and self._opens(following)):
                return False
            return self._opens(following) and not _is_initial(mark.after)
        numeral = self.language == "tr" and _ROMAN.fullmatch(
            word.upper() if self.caseless else word
        )
        if numeral or _INITIALS.fullmatch(word):
            return self._opens(following) and not _is_initial(mark.after)
        if lower_next:
            # Either careless typing, or an abbreviation that we do not know.
            return self._is_predicate(word) or (len(word) > 5 and word.isalpha())
        return True

    def _ends_after_number(self, mark: Mark, number: str, following: str) -> bool:
        earlier = _WORD.findall(mark.before.removesuffix(number))
        if not earlier and len(number) <= 3:
            return False  # An item of a numbered list.
        if self.language == "en" or not number.isdigit():
            return True
        previous, folded = self._fold("".join(earlier[-1:])), self._fold(following)
        if len(number) > 3:
            return not (
                folded.startswith(("sok", "cad")) or (number[1:] == "000" and _counts(folded))
            )
        if previous in BEFORE_CARDINAL or self._opens(following):
            return True
        if _counts(folded) or mark.before.removesuffix(number).rstrip().endswith(","):
            return False
        # An ordinal before a capital begins a name, so more capitals or an apostrophe follow.
        lone_capital = _LONE_CAPITAL.match(mark.after)
        plain = lone_capital and lone_capital[1].istitle() and lone_capital[2].islower()
        quantity = any(word.isdigit() or self._fold(word) in BEFORE_CARDINAL for word in earlier)
        return bool(plain and (quantity or "ise" in earlier))

    def _is_abbreviation(self, word: str) -> bool:
        lexicon = LEXICONS[self.language]
        folded = self._fold(word)
        if folded in lexicon.homographs and word.islower() and not self.caseless:
            return False
        # "Prof.Dr" is known by its last part; "ozet.org" is not.
        first, _, last = folded.rpartition(".")
        chained = bool(first) and self._is_abbreviation(word.partition(".")[0])
        known = (lexicon.titles, lexicon.abbreviations, lexicon.trailing)
        return any(folded in words or (chained and last in words) for words in known)

    def _is_predicate(self, word: str) -> bool:
        return self.language == "tr" and bool(_TURKISH_PREDICATE.search(self._fold(word)))

    def _opens(self, word: str) -> bool:
        if self.caseless and self._fold(word) in _WEAK_OPENERS:
            return False
        capital = self.caseless or word[0].isupper()
        return capital and self._fold(word) in LEXICONS[self.language].openers

    def _reports(self, word: str) -> bool:
        return self._fold(word) in LEXICONS[self.language].reporting

    def _fold(self, word: str) -> str:
        return turkish_lower(word) if self.language == "tr" else word.lower()


# Without a capital to show otherwise, these are far more often in the middle of a sentence.
_WEAK_OPENERS = frozenset(
    """ve bir daha sonra olay kaza geçen a an in on at after before when while if as since and for
    by with last earlier later also still now then that this who so one officials police
    authorities no not all other others""".split()
)


def _last_word(text: str) -> str:
    match = _LAST_WORD.search(text)
    word = match.group().lstrip("'’.,:/-") if match else ""
    # In "ex-Gov" and "Ali,Dr" only the last part can be an abbreviation.
    return word if word[-1:].isdigit() else re.split(r"[,:/-]", word)[-1]


def _counts(word: str) -> bool:
    """Whether `word` is something that Turkish numbers with an ordinal."""
    return word.startswith(AFTER_ORDINAL) or word in NUMBERED_NAMES


def _is_initial(text: str) -> bool:
    return text.lstrip()[1:2] == "."
