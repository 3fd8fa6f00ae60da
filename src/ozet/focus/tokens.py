"""A text's words, with what their spelling and their neighbours say of them."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from ozet.languages.casing import fold
from ozet.languages.profile import CACHED_WORDS

_LETTERS = r"[^\W_](?:[^\W_]|[\u0300-\u036f\xad])*"
_APOSTROPHE = "['’‘`´ʼ′]"
# "U.S.", or else "O'Brien" or any other word; and then an ending that an apostrophe sets off.
_TOKEN = re.compile(
    rf"((?:[^\W\d_]\.){{2,}}+(?!\w)|(?:[OoDd]{_APOSTROPHE}(?=[A-Z]|\w{{4}}))?{_LETTERS})"
    rf"({_APOSTROPHE}{_LETTERS})?"
)
_UNSPOKEN = re.compile(rf"[.\xad]|{_APOSTROPHE}")
_INSIDE_PHRASE = re.compile(r"[^\S\n]*[-‐‑–&/]?[^\S\n]*|\.")
_BEFORE_SENTENCE = re.compile(r"[.!?…:\n]|[\"“‘«]$|--|—| [-–] ")


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    """Without an ending that an apostrophe sets off."""
    key: str
    """Equal for spellings that differ only in case."""
    start: int
    end: int
    has_ending: bool
    follows: bool
    """It may be in one phrase with the word before it."""
    opens: bool
    """It may open a sentence, so a capital says nothing of it."""

    @property
    def is_capitalised(self) -> bool:
        return self.text[0].isupper() or self.text[1:2].isupper()

    @property
    def is_name(self) -> bool:
        return self.is_capitalised and (self.has_ending or not self.opens)


def tokenise(text: str, abbreviations: frozenset[str] = frozenset()) -> list[Token]:
    """A dot after an initial, or after one of `abbreviations`, ends nothing."""
    tokens: list[Token] = []
    position, is_short = 0, False
    for match in _TOKEN.finditer(text):
        gap, word, key = text[position : match.start()], match[1], _key(match[1])
        follows = bool(tokens) and (
            gap == " " or bool(_INSIDE_PHRASE.fullmatch(gap)) or (is_short and gap == ". ")
        )
        opens = not follows and (not tokens or bool(_BEFORE_SENTENCE.search(gap)))
        tokens.append(Token(word, key, *match.span(1), bool(match[2]), follows, opens))
        position = match.end()
        is_short = word[0].isupper() and not match[2] and (len(key) == 1 or key in abbreviations)
    return tokens


@lru_cache(maxsize=CACHED_WORDS)
def unaccented(key: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", key) if not unicodedata.combining(c))


@lru_cache(maxsize=CACHED_WORDS)
def _key(word: str) -> str:
    return fold(_UNSPOKEN.sub("", word)).replace("\u0307", "")
