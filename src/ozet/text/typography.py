"""Remove what differs between one publisher's typography, or tokeniser, and the next."""

import re
import unicodedata
from functools import lru_cache

_DOUBLE_QUOTE = re.compile(r"[“”„«»]|''|``|’’|‘‘")
_SINGLE_QUOTE = re.compile(r"[‘’`´]")
_ODD_QUOTE = re.compile(r"[“”„«»‘’`´]")
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1b\xad\u200b-\u200f\u2060\ufeff\ud800-\udfff]")
_LINE_END = re.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
# The zero-width joiner stays: emoji need it.
_UNSEEN = re.compile(r"\xad\n?|\x1b\[[\d;]*m|[\0\u200b\u200c\u200e\u200f\u2060\ufeff\x1a]")
_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u205f]")
_DETACHED_NEGATION = re.compile(r" (?=n't\b)", re.IGNORECASE)
_LONGEST_KEPT = 1000


def plain(text: str) -> str:
    """What a reader sees: composed letters, ordinary spaces, and `\\n` for a line end."""
    text = _SPACE.sub(" ", _UNSEEN.sub("", _LINE_END.sub("\n", text)))
    return unicodedata.normalize("NFC", text)


def normalise(sentence: str) -> str:
    """Several stages ask for each of an article's sentences, so recent short ones are kept."""
    return (_recent if len(sentence) <= _LONGEST_KEPT else _normalise)(sentence)


def _normalise(sentence: str) -> str:
    text = sentence
    if not text.isprintable():
        text = _INVISIBLE.sub("", text)
    text = unicodedata.normalize("NFC", text)
    if _ODD_QUOTE.search(text) or "''" in text:
        text = _SINGLE_QUOTE.sub("'", _DOUBLE_QUOTE.sub('"', text))
    text = " ".join(text.split())
    return _DETACHED_NEGATION.sub("", text) if "'" in text else text


_recent = lru_cache(256)(_normalise)
