"""Words as ROUGE counts them."""

import unicodedata

from ozet.languages.casing import fold, turkish_lower
from ozet.languages.known import LANGUAGES, Language
from ozet.languages.profile import WORD


def rouge_words(text: str, language: Language, *, stem_turkish: bool = False) -> list[str]:
    profile = LANGUAGES[language]
    words = profile.rouge_words(text)
    return (
        list(map(profile.further_stem, words)) if stem_turkish and profile.further_stem else words
    )


def lower(text: str, language: Language) -> str:
    """Composed, and with `İ` as one letter. The length may change: take no offsets from it."""
    dotted = LANGUAGES[language].capitals.get("I", "i")
    return turkish_lower(unicodedata.normalize("NFC", text).replace("I", dotted))


def folded_words(text: str) -> list[str]:
    """Words that compare equal whatever their case, in either language."""
    return WORD.findall(fold(text))


def wording(text: str) -> str:
    """Equal for texts that differ only in case, spacing and punctuation."""
    return " ".join(folded_words(text))


def count_words(text: str) -> int:
    """Words as a reader counts them: what white space separates."""
    return len(text.split())
