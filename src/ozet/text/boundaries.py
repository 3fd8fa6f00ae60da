"""Decide whether one punctuation mark ends a sentence, from a few words on either side."""

import re
from dataclasses import dataclass

from ozet.languages.profile import WORD, Lexicon, Ordinals, Profile
from ozet.languages.wording import word_set

_LAST_WORD = re.compile(r"(?<![\w'’.,:/%-])[\w'’.,:/%-]+$")
_INITIALS = re.compile(r"(?:[^\W\d_]\.)*[^\W\d_]")
_ROMAN = re.compile(r"(?=[IVX])X{0,3}(?:IX|IV|V?I{0,3})")
_LONE_CAPITAL = re.compile(r"\s+(\w+),?\s+(\w+)")
_LOWER_NAME = re.compile(r"\s+[a-z]-[^\W\d]")  # e-Devlet
_FULL_NAME = re.compile(r"(?:\s+[A-ZÇĞİÖŞÜ][\w-]+){2}")
_VOWEL = re.compile(r"[^bcçdfgğhjklmnpqrsştvwxz]", re.IGNORECASE)
_ADDRESS = re.compile(r"://|www\.|@")
_DOMAIN_ENDINGS = word_set("com net org gov edu info io co tv tr uk de js pdf html")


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
    profile: Profile
    caseless: bool
    """The text is all in one case, so capitals say nothing."""

    @property
    def lexicon(self) -> Lexicon:
        return self.profile.lexicon

    def ends_sentence(self, mark: Mark) -> bool:
        following = WORD.findall(mark.after)[:3]
        if not WORD.search(mark.before) or mark.before[-1] in "([":
            return False
        if mark.after.lstrip()[:1] in tuple(",;:&"):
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
        if mark.signs == "!" and _last_word(mark.before) in self.lexicon.exclaimed_names:
            return self._opens(following[0])
        if self.caseless:
            return mark.signs[-1] in "!?" and not self._reports(following[0])
        return not following[0].islower()

    def opens_item(self, mark: Mark) -> bool:
        """Whether the number before `mark` may be that of a list's item, and not an ordinal."""
        following, ordinals = "".join(WORD.findall(mark.after)[:1]), self.lexicon.ordinals
        return following.istitle() and not (ordinals and _counts(self._fold(following), ordinals))

    def holds_together(self, before: str, ending: str, after: str) -> bool:
        """Whether a quotation or aside that closes with `ending` is part of a larger sentence."""
        if self.lexicon.colon_holds_quotation and before.rstrip().endswith(":"):
            return True
        following = WORD.findall(after)[:3]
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
        exclaimed = self.lexicon.speaker_before_verb and mark.signs[-1] in "!?"
        return exclaimed and any(map(self._reports, following[1:2]))

    def _ends_without_space(self, mark: Mark, following: str) -> bool:
        word = _last_word(mark.before)
        token = mark.before.rsplit(maxsplit=1)[-1] + mark.signs + mark.after.split(maxsplit=1)[0]
        if _ADDRESS.search(token) or following.lower() in _DOMAIN_ENDINGS:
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
        lexicon = self.lexicon
        word = _last_word(mark.before)
        folded = self._fold(word)
        lower_next = following.islower() and not (self.caseless or _LOWER_NAME.match(mark.after))
        if word[-1:].isdigit():
            return not lower_next and self._ends_after_number(mark, word, following)
        if folded in lexicon.numbering and following[0].isdigit():
            return False
        if folded in lexicon.times and following.istitle():
            return not (
                self.caseless or following.lower() in lexicon.after_time or len(mark.before) < 16
            )
        if self._is_abbreviation(word):
            name = folded if folded in lexicon.titles else folded.rpartition(".")[2]
            if name in lexicon.trailing and word.islower() and not self.caseless:
                return following[0].isupper()
            if name in lexicon.titles and not (name == "st" and self._opens(following)):
                return False
            return self._opens(following) and not _is_initial(mark.after)
        numeral = lexicon.ordinals and _ROMAN.fullmatch(word.upper() if self.caseless else word)
        if numeral or _INITIALS.fullmatch(word):
            ends = self._opens(following) or self._ends_after_letters(mark, word, following)
            return ends and not _is_initial(mark.after)
        if not self.caseless and _looks_abbreviated(mark, word):
            return self._opens(following)
        if lower_next:
            # Either careless typing, or an abbreviation that we do not know.
            return self._is_predicate(word) or (len(word) > 5 and word.isalpha())
        return True

    def _ends_after_letters(self, mark: Mark, letters: str, following: str) -> bool:
        """Whether they are a word of their own, and not the initials of what follows."""
        lexicon, earlier = self.lexicon, WORD.findall(mark.before.removesuffix(letters))
        if self.caseless or not (earlier and following.istitle()):
            return False
        if "." in letters:
            return bool(lexicon.common_subject and lexicon.common_subject.match(mark.after))
        if letters.islower():
            return letters in lexicon.openers
        return self._fold(earlier[-1]) in lexicon.lettered or (
            letters == "X" and earlier[-1].islower()
        )

    def _ends_after_number(self, mark: Mark, number: str, following: str) -> bool:
        earlier = WORD.findall(mark.before.removesuffix(number))
        if not earlier and len(number) <= 3:
            return False  # An item of a numbered list.
        ordinals = self.lexicon.ordinals
        if ordinals is None or not number.isdigit():
            return True
        previous, folded = self._fold("".join(earlier[-1:])), self._fold(following)
        if len(number) > 3:
            return not (
                folded.startswith(ordinals.streets)
                or (number[1:] == "000" and _counts(folded, ordinals))
            )
        if previous in ordinals.before_cardinal or self._opens(following):
            return True
        if _counts(folded, ordinals) or mark.before.removesuffix(number).rstrip().endswith(","):
            return False
        # An ordinal before a capital begins a name, so more capitals or an apostrophe follow.
        lone_capital = _LONE_CAPITAL.match(mark.after)
        plain = lone_capital and lone_capital[1].istitle() and lone_capital[2].islower()
        quantity = any(
            word.isdigit() or self._fold(word) in ordinals.before_cardinal for word in earlier
        )
        return bool(plain and (quantity or ordinals.contrast in earlier))

    def _is_abbreviation(self, word: str) -> bool:
        lexicon = self.lexicon
        folded = self._fold(word)
        if folded in lexicon.homographs and word.islower() and not self.caseless:
            return False
        # "Prof.Dr" is known by its last part; "ozet.org" is not.
        first, _, last = folded.rpartition(".")
        chained = bool(first) and self._is_abbreviation(word.partition(".")[0])
        known = (lexicon.titles, lexicon.abbreviations, lexicon.trailing)
        return any(folded in words or (chained and last in words) for words in known)

    def _is_predicate(self, word: str) -> bool:
        ending = self.lexicon.predicate
        return bool(ending and ending.search(self._fold(word)))

    def _opens(self, word: str) -> bool:
        if self.caseless and self._fold(word) in self.lexicon.weak_openers:
            return False
        capital = self.caseless or word[0].isupper()
        return capital and self._fold(word) in self.lexicon.openers

    def _reports(self, word: str) -> bool:
        return self._fold(word) in self.lexicon.reporting

    def _fold(self, word: str) -> str:
        return self.profile.lower(word)


def _last_word(text: str) -> str:
    match = _LAST_WORD.search(text)
    word = match.group().lstrip("'’.,:/-") if match else ""
    # In "ex-Gov" and "Ali,Dr" only the last part can be an abbreviation.
    return word if word[-1:].isdigit() else re.split(r"[,:/-]", word)[-1]


def _counts(word: str, ordinals: Ordinals) -> bool:
    """Whether `word` is something that is numbered with an ordinal."""
    return word.startswith(ordinals.counted) or word in ordinals.numbered


def _looks_abbreviated(mark: Mark, word: str) -> bool:
    """It has no vowel, or it stands alone before a full name, as a title does."""
    if not (word.istitle() and word.isalpha() and len(word) <= 5):
        return False
    is_title = mark.before.strip() == word and _FULL_NAME.match(mark.after)
    return bool(is_title or (len(word) > 2 and not _VOWEL.search(word)))


def _is_initial(text: str) -> bool:
    return text.lstrip()[1:2] == "."
