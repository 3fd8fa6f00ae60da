"""Remove what differs between one publisher's typography, or tokeniser, and the next."""

import re
import unicodedata

_DOUBLE_QUOTE = re.compile(r"[“”„«»]|''|``|’’|‘‘")
_SINGLE_QUOTE = re.compile(r"[‘’`´]")
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1b\xad\u200b-\u200f\u2060\ufeff\ud800-\udfff]")
_DETACHED_NEGATION = re.compile(r" (?=n't\b)", re.IGNORECASE)


def visible(text: str) -> str:
    """Composed letters, without soft hyphens, zero-width spaces and control characters."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def normalise(sentence: str) -> str:
    text = _SINGLE_QUOTE.sub("'", _DOUBLE_QUOTE.sub('"', visible(sentence)))
    return _DETACHED_NEGATION.sub("", " ".join(text.split()))
