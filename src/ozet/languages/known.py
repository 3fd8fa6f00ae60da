"""The languages that ozet knows. A new one is a module beside this, and an entry here."""

from typing import Literal

from ozet.errors import OptionError
from ozet.languages.casing import fold
from ozet.languages.en import ENGLISH
from ozet.languages.profile import Profile
from ozet.languages.tr import TURKISH

Language = Literal["tr", "en"]
LanguageChoice = Literal["auto", Language]

LANGUAGES: dict[Language, Profile] = {"tr": TURKISH, "en": ENGLISH}
FALLBACK: Language = "en"
"""For a text that shows no sign of any."""


def parse_language(name: str) -> Language | None:
    """The language that an option names, by its code or its name; None for `auto`."""
    given = fold(str(name)).strip()
    for language, profile in LANGUAGES.items():
        if given in (language, fold(profile.name), fold(profile.own_name)):
            return language
    if given == "auto":
        return None
    raise OptionError(f"unknown language {name!r}: choose auto, {' or '.join(LANGUAGES)}")
