"""Lower-casing that knows the Turkish dotted and dotless i."""

import unicodedata


def turkish_lower(text: str) -> str:
    """Compose and lower-case `text`. The length may change: take no offsets from the result."""
    return unicodedata.normalize("NFC", text).replace("İ", "i").replace("I", "ı").lower()


def fold(text: str) -> str:
    """Equal for texts that differ only in case, in either language."""
    return turkish_lower(text).replace("ı", "i")
