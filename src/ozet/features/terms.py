"""A document as the model reads it: normalised sentences, and their words, stems and pairs."""

import re
import struct
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ozet.languages.known import LANGUAGES, Language
from ozet.languages.profile import CACHED_WORDS, WORD
from ozet.plumbing.arrays import Flags, Integers
from ozet.text.typography import normalise

LONGEST_SENTENCE_CHARACTERS = 2000
STEM_LETTERS = 5

_PARTS = re.compile(f"({WORD.pattern})")


@dataclass(frozen=True)
class Terms:
    """Arrays have one entry for each running word, unless they say otherwise."""

    sentences: tuple[str, ...]
    """Normalised, and clipped if enormous."""
    lengths: Integers
    """Words in each sentence before clipping."""
    sentence: Integers
    """The sentence that the word is in. A sentence with no word gets one empty word."""
    spans: Integers
    """[words, 2]: offsets into the normalised sentence."""
    words: Integers
    """A hash of the word as ROUGE compares it."""
    stems: Integers
    """A hash of its first letters, which stand in for a Turkish stem."""

    @cached_property
    def pairs(self) -> Integers:
        """A hash of the word with the next one. Meaningless where `has_pair` is false."""
        return chain_hashes(self.words, following(self.words))

    @cached_property
    def has_pair(self) -> Flags:
        return np.append(self.sentence[1:] == self.sentence[:-1], False)

    @cached_property
    def bounds(self) -> Integers:
        """Sentence `i` has the words from `bounds[i]` up to `bounds[i + 1]`."""
        return np.searchsorted(self.sentence, np.arange(len(self.sentences) + 1))


def read_terms(sentences: Sequence[str], language: Language) -> Terms:
    texts, lengths, kept = [], [], []
    found: list[str] = []
    ends: list[int] = []
    hashes = _HASHES[language]
    for sentence in sentences:
        whole = normalise(sentence)
        text = whole[:LONGEST_SENTENCE_CHARACTERS]
        # What lies between two words, and then a word, by turns.
        parts = _PARTS.split(text)[:-1] or ["", ""]
        texts.append(text)
        kept.append(len(parts) // 2)
        lengths.append(kept[-1] + len(WORD.findall(whole, len(text))))
        ends += accumulate(map(len, parts))
        found += parts[1::2]
    words, stems = np.frombuffer(b"".join(map(hashes, found)), np.uint32).reshape(-1, 2).T
    return Terms(
        sentences=tuple(texts),
        lengths=np.array(lengths),
        sentence=np.repeat(np.arange(len(texts), dtype=np.int32), kept),
        spans=np.array(ends, dtype=np.int16).reshape(-1, 2),
        words=words,
        stems=stems,
    )


def read_title(title: str | None, language: Language) -> Terms | None:
    return read_terms([title], language) if title and WORD.search(title) else None


def following(values: NDArray[Any], steps: int = 1) -> NDArray[Any]:
    """What comes `steps` later, going round at the end. `np.roll` takes five times as long."""
    return np.concatenate((values[steps:], values[:steps]))


def chain_hashes(first: Integers, second: Integers) -> Integers:
    """A 32-bit hash of each two hashes, in order."""
    mixed = (first.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)) >> np.uint64(32)
    return (mixed.astype(np.uint32) ^ second).astype(np.uint32)


def _hashes(language: Language, word: str) -> bytes:
    """Of the word and of its stem."""
    form = LANGUAGES[language].form(word)
    stem = f"{form[:STEM_LETTERS]}*"
    return struct.pack("II", zlib.crc32(form.encode()), zlib.crc32(stem.encode()))


_HASHES = {language: lru_cache(CACHED_WORDS)(partial(_hashes, language)) for language in LANGUAGES}
