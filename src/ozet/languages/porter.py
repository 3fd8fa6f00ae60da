"""Porter's stemmer (1980), with the departures that NLTK makes and so `rouge-score` has.

Importing NLTK takes longer than summarizing an article, and loads SciPy if that is installed.
"""

from collections.abc import Mapping


def _table(pairs: str) -> dict[str, str]:
    """From `old:new` entries, the longest ending first."""
    entries = (entry.partition(":")[::2] for entry in pairs.split())
    return dict(sorted(entries, key=lambda entry: -len(entry[0])))


_IRREGULAR = _table(
    """sky:sky skies:sky dying:die lying:lie tying:tie news:news inning:inning innings:inning
    outing:outing outings:outing canning:canning cannings:canning howe:howe proceed:proceed
    exceed:exceed succeed:succeed"""
)
_DOUBLE_SUFFIXES = _table(
    """ational:ate tional:tion enci:ence anci:ance izer:ize bli:ble alli:al entli:ent eli:e
    ousli:ous ization:ize ation:ate ator:ate alism:al iveness:ive fulness:ful ousness:ous aliti:al
    iviti:ive biliti:ble fulli:ful"""
)
_DERIVATIONS = _table("icate:ic ative alize:al iciti:ic ical:ic ful ness")
_RESIDUES = _table("al ance ence er ic able ible ant ement ment ent ou ism ate iti ous ive ize")


def porter_stem(word: str) -> str:
    """`word` is in lower case, and has more than three letters."""
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    word = _without_tense(_singular(word))
    if word.endswith("y") and len(word) > 2 and _shape(word)[-2] == "c":
        word = word[:-1] + "i"
    word = _replaced(_without_double_suffix(word), _DERIVATIONS, 1)
    if word.endswith(("sion", "tion")):
        word = word[:-3] if _measure(word[:-3]) > 1 else word
    else:
        word = _replaced(word, _RESIDUES, 2)
    if word.endswith("e") and _measure(word[:-1]) > _ends_short(word[:-1]):
        word = word[:-1]
    return word[:-1] if word.endswith("ll") and _measure(word[:-1]) > 1 else word


def _singular(word: str) -> str:
    if word.endswith("sses") or (word.endswith("ies") and len(word) > 4):
        return word[:-2]
    return word if word.endswith("ss") else word.removesuffix("s")


def _without_tense(word: str) -> str:
    if word.endswith("ied"):
        return word[:-1] if len(word) == 4 else word[:-2]
    if word.endswith("eed"):
        return word[:-1] if _measure(word[:-3]) else word
    stem = word[:-2] if word.endswith("ed") else word.removesuffix("ing")
    if stem == word or "v" not in _shape(stem):
        return word
    if stem.endswith(("at", "bl", "iz")):
        return stem + "e"
    if stem[-2:-1] == stem[-1] and _shape(stem)[-1] == "c":
        return stem if stem[-1] in "lsz" else stem[:-1]
    return stem + "e" if _measure(stem) == 1 and _ends_short(stem) else stem


def _without_double_suffix(word: str) -> str:
    if word.endswith("logi"):
        return word[:-1] if _measure(word[:-3]) else word
    shorter = _replaced(word, _DOUBLE_SUFFIXES, 1)
    is_adverb = word.endswith("alli") and shorter != word
    return _without_double_suffix(shorter) if is_adverb else shorter


def _replaced(word: str, endings: Mapping[str, str], least_measure: int) -> str:
    for old, new in endings.items():
        if word.endswith(old):
            stem = word.removesuffix(old)
            return stem + new if _measure(stem) >= least_measure else word
    return word


def _shape(word: str) -> str:
    """`v` for each vowel and `c` for each consonant. After a consonant, y is a vowel."""
    shape = ""
    for letter in word:
        shape += "v" if letter in "aeiou" or (letter == "y" and shape.endswith("c")) else "c"
    return shape


def _measure(stem: str) -> int:
    return _shape(stem).count("vc")


def _ends_short(stem: str) -> bool:
    shape = _shape(stem)
    return shape == "vc" or (shape.endswith("cvc") and stem[-1] not in "wxy")
