"""How each language forms names, phrases and figures: for queries, keywords and briefs."""

from ozet.languages.known import Language
from ozet.languages.phrasing import en, tr
from ozet.languages.phrasing.profile import Phrasing

PHRASING: dict[Language, Phrasing] = {"tr": tr.PHRASING, "en": en.PHRASING}
