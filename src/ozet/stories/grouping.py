"""Group articles into stories by the rare words and pairs of words that they share."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ozet.features.terms import LONGEST_SENTENCE_CHARACTERS, chain_hashes, read_terms
from ozet.languages.known import LANGUAGES, Language
from ozet.plumbing.arrays import Flags, Floats, Integers
from ozet.storage.background import background
from ozet.stories.clipping import Clipping
from ozet.stories.linkage import Cluster, heaviest, link

_READ_CHARACTERS = 3 * LONGEST_SENTENCE_CHARACTERS
_HALF_WEIGHT_WORDS = 400
# A term in fewer than this share of all articles is no rarer for it.
_RAREST = 0.003
_PAIRS_SHARE = 0.7
_DRAFT_TERMS = 200
_DRAFT_SIMILARITY = 0.2
_SAME_STORY = 0.04
# One name is two words and a pair, and sharing it does not make two articles one story.
_FEWEST_TERMS = 5
# Among more stories, the nearest stranger is nearer.
_FEW_STORIES = 150
_CROWDING = 0.3
_MOST_CROWDING = 2.2
# Words that are cut to their first letters meet by chance more often.
_BY_STEMS = 1.9
# Two stories that share a term may be halves of one, and a few stories say little of any term.
_OWN_STORIES = 2
_UNSEEN_STORIES = 30


@dataclass(frozen=True)
class _Bag:
    """An article's distinct words and pairs."""

    keys: Integers
    counts: Floats
    """In which a late occurrence is worth less than an early one."""
    is_pair: Flags
    shares: Floats
    """Of the news at large, that has the term."""
    day: float


def group(clippings: Sequence[Clipping], language: Language) -> list[list[int]]:
    """Each story as indexes into `clippings`."""
    least = _SAME_STORY * (_BY_STEMS if LANGUAGES[language].is_agglutinative else 1)
    return _group([_bag(one, language) for one in clippings], least)


def _group(bags: Sequence[_Bag], least: float) -> list[list[int]]:
    """Rarity comes from the news at large, so a pile of two works as well as one of thousands.

    But a name that was rare then may be in every other story today. So a draft is made first, and
    a term loses weight by the draft's stories that have it, however many articles each one has.
    """
    draft = link([_by_words(*one) for one in enumerate(bags)], _DRAFT_SIMILARITY)
    by_story = [np.unique(np.concatenate([bags[one].keys for one in story])) for story in draft]
    keys, stories = np.unique(np.concatenate(by_story), return_counts=True)
    common = stories > _OWN_STORIES
    keys = np.append(keys[common], np.iinfo(keys.dtype).max).astype(keys.dtype)
    shares = np.append(stories[common] - _OWN_STORIES, 0) / (len(draft) + _UNSEEN_STORIES)

    def in_pile(bag: _Bag) -> Floats:
        rows = keys.searchsorted(bag.keys)
        found: Floats = shares[rows] * (keys[rows] == bag.keys)
        return found

    singles = [_by_terms(index, bag, in_pile(bag)) for index, bag in enumerate(bags)]
    crowding = max(1, len(draft) / _FEW_STORIES) ** _CROWDING
    return link(singles, least * min(crowding, _MOST_CROWDING), least / _FEWEST_TERMS)


def _bag(clipping: Clipping, language: Language) -> _Bag:
    text = f"{clipping.title or ''} {clipping.text[:_READ_CHARACTERS]}"[:_READ_CHARACTERS]
    step = LONGEST_SENTENCE_CHARACTERS
    terms = read_terms(
        [text[start : start + step] for start in range(0, len(text), step)], language
    )
    words = terms.stems if LANGUAGES[language].is_agglutinative else terms.words
    running = np.concatenate([words, chain_hashes(words[:-1], words[1:])])
    keys, firsts, rows = np.unique(running, return_index=True, return_inverse=True)
    worth = 1 / (1 + np.arange(len(words)) / _HALF_WEIGHT_WORDS)
    statistics = background(language)
    # The statistics know a pair by its whole words.
    articles, _, _ = statistics.look_up(np.concatenate([words, terms.pairs[:-1]])[firsts])
    return _Bag(
        keys=keys,
        counts=np.bincount(rows, np.concatenate([worth, worth[:-1]])).astype(np.float32),
        is_pair=firsts >= len(words),
        shares=(articles / statistics.corpus_size).astype(np.float32),
        day=math.nan if clipping.moment is None else clipping.moment / 86_400,
    )


def _by_words(index: int, bag: _Bag) -> Cluster:
    weights = bag.counts**0.25 * _rarity(bag.shares) * ~bag.is_pair
    kept = np.sort(heaviest(weights, _DRAFT_TERMS))
    return Cluster([index], bag.keys[kept], _unit(weights[kept]), bag.day)


def _by_terms(index: int, bag: _Bag, in_pile: Floats) -> Cluster:
    """Shared words show a shared subject; shared pairs, the same names, figures and quotations."""
    weights = np.sqrt(bag.counts) * _rarity(np.maximum(bag.shares, in_pile)) ** 2
    for part, share in ((bag.is_pair, _PAIRS_SHARE), (~bag.is_pair, 1 - _PAIRS_SHARE)):
        weights[part] = _unit(weights[part]) * math.sqrt(share)
    return Cluster([index], bag.keys, weights.astype(np.float32), bag.day)


def _rarity(shares: Floats) -> Floats:
    rarity: Floats = np.maximum(-np.log(shares + _RAREST), 0)
    return rarity


def _unit(weights: Floats) -> Floats:
    return weights / (float(np.linalg.norm(weights)) or 1)
