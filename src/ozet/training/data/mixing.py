"""Make a mix of corpora fair to its small publishers, and its titles as unreliable as real ones."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ozet.corpus.records import Record
from ozet.training.settings import MixSettings

_MOST_WEIGHT = 6


def source_weights(sources: Sequence[str], balance: float) -> list[float]:
    """For each article. With a `balance` of 1 the sources weigh alike, and with 0 the articles.

    A tiny source would be learnt by heart, so no article counts as more than a few.
    """
    sizes = Counter(sources)
    weights = np.array([sizes[source] ** -balance for source in sources], dtype=float)
    capped: list[float] = np.minimum(weights / weights.mean(), _MOST_WEIGHT).tolist()
    return capped


def with_wrong_titles(records: Sequence[Record], settings: MixSettings, seed: int) -> list[Record]:
    """Some get another record's title, so that the model learns to doubt one that does not fit."""
    titles = [record.title for record in records if record.title]
    random = np.random.default_rng(seed)
    return [
        replace(record, title=titles[random.integers(len(titles))])
        if titles and random.random() < settings.wrong_titles
        else record
        for record in records
    ]


def validation_sample(
    sizes: Sequence[int], most: int, seed: int, *, by_set: bool
) -> dict[int, float]:
    """Places in the sets laid end to end, and their weights. `by_set` gives each an equal say."""
    random, start = np.random.default_rng(seed), 0
    sample: dict[int, float] = {}
    sizes = sizes if by_set else [sum(sizes)]
    for size in sizes:
        chosen = sorted(random.permutation(size)[: max(1, most // len(sizes))].tolist())
        sample |= {start + place: 1 / len(chosen) if by_set else 1.0 for place in chosen}
        start += size
    return sample
