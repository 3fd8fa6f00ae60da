"""Words as ROUGE counts them."""

import re
from functools import lru_cache

from ozet.text.casing import fold, turkish_lower
from ozet.text.language import CACHED_WORDS, Language
from ozet.text.porter import porter_stem

WORD = re.compile(r"[^\W_]+")
_ASCII_WORD = re.compile(r"[a-z0-9]+")


def rouge_words(text: str, language: Language, *, stem_turkish: bool = False) -> list[str]:
    """English words are `rouge-score`'s, stemmed. Turkish words keep every letter."""
    if language == "en":
        return [stem_english(word) for word in _ASCII_WORD.findall(text.lower())]
    words = WORD.findall(turkish_lower(text))
    return [_stem_turkish(word) for word in words] if stem_turkish else words


def folded_words(text: str) -> list[str]:
    """Words that compare equal whatever their case, in either language."""
    return WORD.findall(fold(text))


def wording(text: str) -> str:
    """Equal for texts that differ only in case, spacing and punctuation."""
    return " ".join(folded_words(text))


def count_words(text: str) -> int:
    """Words as a reader counts them: what white space separates."""
    return len(text.split())


@lru_cache(maxsize=CACHED_WORDS)
def stem_english(word: str) -> str:
    return porter_stem(word) if len(word) > 3 else word


@lru_cache(maxsize=CACHED_WORDS)
def _stem_turkish(word: str) -> str:
    from snowballstemmer import stemmer

    # A Snowball stemmer holds state, so threads cannot share one.
    return str(stemmer("turkish").stemWord(word)) or word
