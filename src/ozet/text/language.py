"""Tell Turkish from English, and both from everything else."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from ozet.errors import OptionError
from ozet.text.casing import turkish_lower

Language = Literal["tr", "en"]
LANGUAGE_NAMES: dict[Language, str] = {"tr": "Turkish", "en": "English"}
# The size of each cache of words. The bound is what keeps the memory of a long batch flat.
CACHED_WORDS = 1 << 15

_SAMPLE_CHARACTERS = 6000
_ENOUGH_WORDS = 15
_LEAST_SHARE = 0.1
_WORD = re.compile(r"[^\W\d_]+")

_ENGLISH = frozenset(
    """the of and to in is was were are be been for that with as at by from it its he she his her
    they their this these has have had not but or which who will would said says after about on
    more than when there we you what into out up over can new our if all an""".split()
)
_TURKISH = frozenset(
    """ve bir bu ile için icin olarak olan daha çok cok gibi sonra kadar ise ama ancak göre gore
    her en de da ki mi ne var yok dedi etti oldu eden edildi tarafindan iki yeni bin yüzde son
    ilk biz ben veya önce once üzere nin nun den dan ye ya te ta bugün dün oldugunu""".split()
)
_TURKISH_SHAPE = re.compile(
    r"[ğış]|..(?:l[ae]r(?:[iae]|in|d[ae]n?|in[ide]+)?|[iuü]yor|[ae]c[ae]k|m[ae]kt[ae]|[iuü]nd[ae]n?"
    r"|[lnr]d[iuü]|[dt][iuü]r|m[ae]si|n[iuü]n)$"
)
# Frequent in a neighbouring or widely written language, and rare in both of ours.
_FOREIGN = frozenset(
    """der die das und ist nicht mit von ein eine auf für sich dem im zu wird auch le les des et
    est une du dans pour qui que sur au aux pas il la los las del una por con para se su el y di
    che della per è sono não os em uma dos het een van zijn voor niet op dat och att är på som
    og af til ikke w się nie z na jest je și în cu să pe yang untuk dengan dari və üçün ilə edib
    olub ku ji û bi az és hogy ja että ei""".split()
)
_FOREIGN_LETTER = re.compile(r"[^a-zçğıöşüâîûé]")


@dataclass(frozen=True)
class Detection:
    language: Language
    """The nearer of the two."""
    supported: bool
    """False when the text seems to be in a third language."""


def detect_language(text: str) -> Detection:
    sample = unicodedata.normalize("NFC", text.lstrip()[:_SAMPLE_CHARACTERS])
    words = _WORD.findall(sample)
    votes = Counter(map(_vote, words))
    english, turkish, foreign = votes["en"], votes["tr"] + votes["tr-name"] / 2, votes["foreign"]
    if turkish == english:
        turkish += any(letter in sample for letter in "çöüİÇÖÜ")
    best = max(english, turkish)
    outnumbered = foreign > 0.6 * best and foreign >= 0.15 * len(words) and foreign > 1
    unfamiliar = len(words) >= _ENOUGH_WORDS and best < _LEAST_SHARE * len(words)
    return Detection("tr" if turkish > english else "en", not (outnumbered or unfamiliar))


@lru_cache(maxsize=CACHED_WORDS)
def _vote(word: str) -> str | None:
    # A capital I is no evidence of a dotless one.
    folded = turkish_lower(word.replace("I", "i"))
    if folded in _FOREIGN or _FOREIGN_LETTER.search(folded):
        return "foreign"
    if folded in _ENGLISH:
        return "en"
    if folded in _TURKISH or _TURKISH_SHAPE.search(folded):
        # A Turkish name in an English sentence says little.
        return "tr-name" if word.istitle() else "tr"
    return None


def parse_language(name: str) -> Language | None:
    """The language that an option names; None for `auto`."""
    if name == "auto":
        return None
    for language in LANGUAGE_NAMES:
        if name == language:
            return language
    raise OptionError(f"unknown language {name!r}: choose auto, tr or en")
