"""The key names and phrases of an article, or of a story's articles."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from ozet.features.statistics import WordStatistics
from ozet.features.terms import read_terms
from ozet.focus.phrases import Phrase, Phrases
from ozet.languages.known import Language
from ozet.languages.phrasing import PHRASING
from ozet.scoring.forecast import Forecast
from ozet.text.document import Document
from ozet.text.typography import normalise

_READ_SENTENCES = 300
_RAREST = 0.003
_NAME_BONUS = 1.5
_SINGLE_WORD = 0.7
_SEEN_ONCE = 0.5
# As in "Canada" and "Canadian".
_SAME_LETTERS = 5

Keys = tuple[str, ...]


def find_keywords(
    articles: Sequence[tuple[Document, Forecast | None]], known: WordStatistics, count: int
) -> list[str]:
    """The best first: the phrases whose words a summary should have, and other news has not."""
    language = articles[0][0].language
    values: dict[Keys, float] = defaultdict(float)
    spellings: dict[Keys, Counter[Phrase]] = defaultdict(Counter)
    for document, forecast in articles:
        phrases = Counter(Phrases(_prose(document), language, known))
        best: dict[Keys, float] = defaultdict(float)
        for phrase, value in zip(phrases, _values(phrases, forecast, language, known), strict=True):
            best[phrase.keys] = max(best[phrase.keys], value)
            spellings[phrase.keys][phrase] += phrases[phrase]
        for keys, value in best.items():
            values[keys] += value
    usual = {keys: found.most_common(1)[0][0] for keys, found in spellings.items()}
    for keys, phrase in usual.items():
        times = spellings[keys].total()
        values[keys] *= math.log(2 + times) * (_NAME_BONUS if phrase.is_name else 1)
        values[keys] *= 1 if keys[1:] or phrase.is_name else _SINGLE_WORD
        values[keys] *= 1 if times > 1 or (phrase.is_name and keys[1:]) else _SEEN_ONCE
    ranked = [usual[keys] for keys in sorted(values, key=values.__getitem__, reverse=True)]
    return _distinct(ranked, language, count)


def _prose(document: Document) -> list[str]:
    indexes = range(min(len(document.spans), _READ_SENTENCES))
    prose = [index for index in indexes if not document.roles[index].furniture] or indexes
    return [normalise(document.sentences[index][:2000]) for index in prose]


def _values(
    phrases: Counter[Phrase], forecast: Forecast | None, language: Language, known: WordStatistics
) -> list[float]:
    """With no word head, every word is as likely as any other."""
    if not phrases:
        return []
    terms = read_terms([phrase.written for phrase in phrases], language)
    chances = np.ones(len(terms.words))
    if forecast:
        keys = forecast.keys[: forecast.distinct_words]
        rows = keys[:-1].searchsorted(terms.words)
        chances = forecast.present[rows] * (keys[rows] == terms.words)
    shares = known.look_up(terms.words)[0] / known.corpus_size
    weights = chances * np.maximum(-np.log(shares + _RAREST), 0)
    values: list[float] = (
        np.bincount(terms.sentence, weights) / np.diff(terms.bounds) ** 0.7
    ).tolist()
    return values


def _distinct(ranked: Sequence[Phrase], language: Language, count: int) -> list[str]:
    """A surname stands for its full name, and nothing repeats a better phrase."""
    full_names = {one.keys[-1]: one for one in reversed(ranked) if one.is_name and one.keys[1:]}
    chosen: list[Phrase] = []
    for phrase in ranked:
        if len(chosen) == count:
            break
        if phrase.is_name and not phrase.keys[1:]:
            phrase = full_names.get(phrase.keys[0], phrase)
        if not any(_repeat(phrase.keys, other.keys, language) for other in chosen):
            chosen.append(phrase)
    return [phrase.text for phrase in chosen]


def _repeat(first: Keys, second: Keys, language: Language) -> bool:
    """Whether one is the other's initials, or half of the shorter is in the longer."""
    short, long = sorted((first, second), key=len)
    bases = PHRASING[language].bases

    def are_alike(one: str, other: str) -> bool:
        letters = min(len(one), len(other), _SAME_LETTERS)
        is_derived = letters >= _SAME_LETTERS - 1 and one[:letters] == other[:letters]
        return is_derived or not set(bases(one)).isdisjoint(bases(other))

    shared = sum(any(are_alike(one, other) for other in long) for one in short)
    return 2 * shared >= len(short) or short == ("".join(key[0] for key in long),)
