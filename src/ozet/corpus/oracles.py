"""Oracles: the sentences that best reproduce a reference summary."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import Literal

import numpy as np

from ozet.plumbing.arrays import Floats, Integers
from ozet.selection.length import Budget, Length
from ozet.text.document import Document
from ozet.text.words import count_words, rouge_words

Oracle = Literal["greedy", "greedy-rouge2", "exhaustive"]

_EXHAUSTIVE_SENTENCES = 3
_EXHAUSTIVE_CANDIDATES = 10

Words = Sequence[Hashable]


@dataclass(frozen=True)
class _Overlap:
    """ROUGE-N between sets of sentences and a reference. No term spans two sentences."""

    counts: Integers
    """[sentences, the reference's distinct terms]"""
    limits: Integers
    """[the reference's distinct terms]"""
    lengths: Integers
    """[sentences]"""

    @classmethod
    def between(cls, sentences: Sequence[Words], reference: Words) -> "_Overlap":
        columns = {term: column for column, term in enumerate(dict.fromkeys(reference))}
        counts = np.zeros((len(sentences) + 1, len(columns)), dtype=np.int32)
        for row, terms in enumerate([*sentences, reference]):
            counts[row] = np.bincount(
                [columns[t] for t in terms if t in columns], minlength=len(columns)
            )
        return cls(counts[:-1], counts[-1], np.array([len(sentence) for sentence in sentences]))

    def f(self, taken: list[int], additions: Integers) -> Floats:
        """The F of `taken` together with each row of `additions` [sets, sentences]."""
        counts = self.counts[additions].sum(axis=1) + self.counts[taken].sum(axis=0)
        lengths = self.lengths[additions].sum(axis=1) + self.lengths[taken].sum()
        matches = np.minimum(counts, self.limits).sum(axis=1)
        scores: Floats = 2 * matches / np.maximum(lengths + self.limits.sum(), 1)
        return scores


def run_oracle(
    oracle: Oracle,
    sentences: Sequence[Words],
    reference: Words,
    budget: Budget,
    sizes: Sequence[int] | None = None,
) -> list[int]:
    """The chosen sentences, ascending. `sizes` are what they cost against `budget.words`."""
    pairs = [list(pairwise(sentence)) for sentence in sentences]
    overlaps = [_Overlap.between(pairs, list(pairwise(reference)))]
    if oracle != "greedy-rouge2":
        overlaps.insert(0, _Overlap.between(sentences, reference))
    costs = np.array(sizes or [len(sentence) for sentence in sentences])
    search = _exhaustive if oracle == "exhaustive" else _greedy
    return sorted(search(overlaps, costs, budget))


def free_budget(oracle: Oracle, sentences: int, most: int | None) -> Budget:
    """A greedy oracle takes up to `most`, perhaps none. The exhaustive takes that many, or 3."""
    if oracle != "exhaustive":
        return Budget(0, most or sentences)
    size = min(most or _EXHAUSTIVE_SENTENCES, sentences)
    return Budget(size, size)


def oracle_picks(
    oracle: Oracle,
    document: Document,
    reference: str,
    length: Length,
    *,
    most: int | None = None,
    stem_turkish: bool = False,
) -> list[int]:
    """A free length means `free_budget`."""
    sentences = document.sentences
    *words, wanted = (
        rouge_words(text, document.language, stem_turkish=stem_turkish)
        for text in (*sentences, reference)
    )
    free = free_budget(oracle, len(sentences), most)
    sizes = [count_words(sentence) for sentence in sentences]
    return run_oracle(
        oracle, words, wanted, length.budget(document, (free.fewest, free.most)), sizes
    )


def _greedy(overlaps: Sequence[_Overlap], costs: Integers, budget: Budget) -> list[int]:
    """Add the sentence that gains most, until none gains and there are `budget.fewest`."""
    singles = np.arange(len(costs))[:, None]
    taken: list[int] = []
    best = 0.0
    while len(taken) < budget.most:
        values = np.sum([overlap.f(taken, singles) for overlap in overlaps], axis=0)
        values[taken] = -math.inf
        values[costs + costs[taken].sum() > budget.words] = -math.inf
        choice = int(values.argmax())
        if values[choice] == -math.inf or (values[choice] <= best and len(taken) >= budget.fewest):
            break
        taken.append(choice)
        best = values[choice]
    return taken


def _exhaustive(overlaps: Sequence[_Overlap], costs: Integers, budget: Budget) -> list[int]:
    """The best of all sets of the ten sentences that score highest alone."""
    alone = np.sum([overlap.f([], np.arange(len(costs))[:, None]) for overlap in overlaps], axis=0)
    ranking = [i for i in np.argsort(-alone, kind="stable").tolist() if costs[i] <= budget.words]
    candidates = ranking[: max(_EXHAUSTIVE_CANDIDATES, budget.fewest)]
    taken: list[int] = []
    best = -math.inf
    for size in range(max(1, budget.fewest), min(budget.most, len(candidates)) + 1):
        sets = np.array(list(combinations(candidates, size)))
        values = np.sum([overlap.f([], sets) for overlap in overlaps], axis=0)
        values[costs[sets].sum(axis=1) > budget.words] = -math.inf
        if values.max() > best:
            taken, best = sets[values.argmax()].tolist(), values.max()
    return taken
