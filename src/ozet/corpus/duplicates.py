"""Group articles that are copies, updates or extracts of one another."""

import hashlib
import zlib
from collections.abc import Iterator, Sequence

import numpy as np

from ozet.features.terms import chain_hashes
from ozet.plumbing.arrays import Integers
from ozet.text.words import folded_words, wording

_SHINGLE_WORDS = 5
_LEAST_SHARED = 0.5
_SKETCH_SHINGLES = 96
_NEIGHBOURS = 4


def fingerprint(text: str) -> bytes:
    """Equal for texts that differ only in case, spacing and punctuation."""
    return hashlib.blake2b(wording(text).encode(), digest_size=16).digest()


def shingles(text: str) -> Integers:
    """The hashes of the text's distinct runs of five words, ascending."""
    words = np.array([zlib.crc32(word.encode()) for word in folded_words(text) or [""]], np.uint32)
    count = max(1, len(words) - _SHINGLE_WORDS + 1)
    hashes: Integers = words[:count]
    for offset in range(1, min(_SHINGLE_WORDS, len(words))):
        hashes = chain_hashes(hashes, words[offset : offset + count])
    return np.unique(hashes)


def group_near_duplicates(articles: Sequence[Integers]) -> list[list[int]]:
    """Join two articles when half of the shorter one's `shingles` are in the other."""
    parents = list(range(len(articles)))

    def root(index: int) -> int:
        while parents[index] != index:
            parents[index] = parents[parents[index]]
            index = parents[index]
        return index

    for first, second in _candidates(articles):
        if root(first) != root(second):
            shared = np.intersect1d(articles[first], articles[second], assume_unique=True)
            if len(shared) >= _LEAST_SHARED * min(len(articles[first]), len(articles[second])):
                parents[root(second)] = root(first)
    groups: dict[int, list[int]] = {}
    for index in range(len(articles)):
        groups.setdefault(root(index), []).append(index)
    return list(groups.values())


def _candidates(articles: Sequence[Integers]) -> Iterator[tuple[int, int]]:
    """Pairs that share one of their lowest hashes.

    A site's boilerplate is in thousands of articles, so each pairs only with the next few.
    """
    sketches = [article[: max(_SKETCH_SHINGLES, len(article) // 4)] for article in articles]
    hashes = np.concatenate(sketches)
    order = np.argsort(hashes, kind="stable")
    owners = np.repeat(np.arange(len(articles)), [len(sketch) for sketch in sketches])[order]
    hashes, pairs = hashes[order], []
    for step in range(1, _NEIGHBOURS + 1):
        same = hashes[step:] == hashes[:-step]
        pairs.append(np.unique(owners[:-step][same] * len(articles) + owners[step:][same]))
    for pair in np.unique(np.concatenate(pairs)).tolist():
        yield divmod(pair, len(articles))
