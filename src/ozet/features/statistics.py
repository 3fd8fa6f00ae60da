"""How common each word, stem and pair was in training, and how often it reached a summary."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ozet.plumbing.arrays import Integers


@dataclass(frozen=True)
class WordStatistics:
    corpus_size: int
    keys: Integers
    """Ascending hashes, as in `Terms`. Never empty."""
    articles: Integers
    """For each key, the articles that have it."""
    summaries: Integers
    """For each key, those of its articles whose summary has it too."""
    embeddings: Integers
    """For each key, its row in the network's table of frequent stems; 0 for none."""

    def look_up(self, keys: Integers) -> tuple[Integers, Integers, Integers]:
        """`articles`, `summaries` and `embeddings` for `keys`, with zeros for an unknown one."""
        rows = np.minimum(np.searchsorted(self.keys, keys), len(self.keys) - 1)
        known = self.keys[rows] == keys
        return (
            self.articles[rows] * known,
            self.summaries[rows] * known,
            self.embeddings[rows] * known,
        )

    def equals(self, other: "WordStatistics") -> bool:
        return all(map(np.array_equal, vars(self).values(), vars(other).values()))

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **vars(self))

    @classmethod
    def load(cls, path: Path) -> "WordStatistics":
        with np.load(path, allow_pickle=False) as arrays:
            return cls(
                corpus_size=int(arrays["corpus_size"]),
                keys=arrays["keys"],
                articles=arrays["articles"],
                summaries=arrays["summaries"],
                embeddings=arrays["embeddings"],
            )
