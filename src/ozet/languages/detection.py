"""Tell the known languages from each other, and from everything else."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from ozet.languages.casing import turkish_lower
from ozet.languages.known import FALLBACK, LANGUAGES, Language
from ozet.languages.profile import CACHED_WORDS

_SAMPLE_CHARACTERS = 6000
_ENOUGH_WORDS = 15
_LEAST_SHARE = 0.1
_WORD = re.compile(r"[^\W\d_]+")

# Frequent in a neighbouring or widely written language, and rare in ours.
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
    """The nearest known one."""
    supported: bool
    """False when the text seems to be in an unknown language."""


def detect_language(text: str) -> Detection:
    sample = unicodedata.normalize("NFC", text.lstrip()[:_SAMPLE_CHARACTERS])
    words = _WORD.findall(sample)
    found = Counter(map(_vote, words))
    votes = {
        language: found[language, False] + found[language, True] * profile.title_case_vote
        for language, profile in LANGUAGES.items()
    }
    if len(set(votes.values())) == 1:
        for language, profile in LANGUAGES.items():
            votes[language] += any(letter in sample for letter in profile.own_letters)
    nearest = max(votes, key=lambda language: (votes[language], language == FALLBACK))
    best, foreign = votes[nearest], found["foreign"]
    outnumbered = foreign > 0.6 * best and foreign >= 0.15 * len(words) and foreign > 1
    unfamiliar = len(words) >= _ENOUGH_WORDS and best < _LEAST_SHARE * len(words)
    return Detection(nearest, not (outnumbered or unfamiliar))


@lru_cache(maxsize=CACHED_WORDS)
def _vote(word: str) -> tuple[Language, bool] | str | None:
    """Its language, and whether it is capitalised."""
    # A capital I is no evidence of a dotless one.
    folded = turkish_lower(word.replace("I", "i"))
    if folded in _FOREIGN or _FOREIGN_LETTER.search(folded):
        return "foreign"
    owners = [code for code, one in LANGUAGES.items() if folded in one.common_words] or [
        code for code, one in LANGUAGES.items() if one.own_shape and one.own_shape.search(folded)
    ]
    return (owners[0], word.istitle()) if owners else None
