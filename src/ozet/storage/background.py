"""How common each word is in the news at large."""

from functools import cache

from ozet.features.statistics import WordStatistics
from ozet.languages.known import Language
from ozet.storage.folder import STATISTICS
from ozet.storage.loading import BUNDLED


@cache
def background(language: Language) -> WordStatistics:
    """The bundled model's counts, whichever model summarizes."""
    return WordStatistics.load(BUNDLED / language / STATISTICS)
