"""What each factor of a sweep does to the scores."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from ozet.evaluation.bootstrap import intervals
from ozet.evaluation.rouge import METRICS
from ozet.plumbing.arrays import Floats
from ozet.sweep.plan import Plan
from ozet.sweep.store import Run
from ozet.training.settings import Settings

_TRANSFORMER_ONLY = {"feed_forward", "sentence_heads"}


@dataclass(frozen=True)
class Level:
    name: str
    scores: Floats
    """[runs, METRICS]"""
    behind: tuple[float, float, float] | None
    """Of matched runs: the ranking metric less the best level's, and its paired interval."""


@dataclass(frozen=True)
class FactorTable:
    factor: str
    split: str
    matched: bool
    levels: list[Level]
    """The best on validation first."""


def level_of(keys: Sequence[str], settings: Settings) -> str:
    """Empty where the factor does not apply, as a Transformer's size to a linear head."""
    if not settings.sentence_layers and _TRANSFORMER_ONLY.issuperset(keys):
        return ""
    values = (getattr(settings, key) for key in keys)
    return ", ".join(str(one).lower() if isinstance(one, bool) else str(one) for one in values)


def describe(plan: Plan, settings: Settings) -> str:
    levels = {name: level_of(keys, settings) for name, keys in plan.factors.items()}
    return "; ".join(f"{name} {level}" for name, level in levels.items() if level)


def factor_tables(plan: Plan, runs: Sequence[Run]) -> Iterator[FactorTable]:
    """`runs` are those that finished."""
    for factor, keys in plan.factors.items():
        relevant = [run for run in runs if level_of(keys, run.settings)]
        for matched in (False, True):
            levels: dict[str, list[Run]] = {}
            for run in _matched(plan, keys, relevant) if matched else relevant:
                levels.setdefault(level_of(keys, run.settings), []).append(run)
            if len(levels) > 1:
                order = sorted(levels.items(), key=lambda item: -_mean(item[1], plan.rank_by))
                for split in runs[0].scores:
                    found = _levels(dict(order), split, plan.rank_by, matched)
                    yield FactorTable(factor, split, matched, found)


def _mean(runs: Sequence[Run], metric: str) -> float:
    return float(np.mean([run.score(metric) for run in runs]))


def _matched(plan: Plan, keys: Sequence[str], runs: Sequence[Run]) -> list[Run]:
    """Groups of runs that differ in `keys` alone, and that all cover the widest set of levels."""
    others = [key for key in chain(*plan.factors.values()) if key not in keys]
    groups: dict[tuple[object, ...], list[Run]] = {}
    for run in runs:
        groups.setdefault(tuple(getattr(run.settings, key) for key in others), []).append(run)
    covering: dict[frozenset[str], list[Run]] = {}
    for group in groups.values():
        levels = frozenset(level_of(keys, run.settings) for run in group)
        covering.setdefault(levels, []).extend(group)
    widest = max(covering.items(), key=lambda item: (len(item[0]), len(item[1])), default=None)
    return widest[1] if widest else []


def _levels(levels: dict[str, list[Run]], split: str, metric: str, matched: bool) -> list[Level]:
    # Each is [runs, articles, METRICS].
    scores = {n: np.array([run.scores[split].model for run in runs]) for n, runs in levels.items()}
    by_article = [one.mean(axis=0)[:, [METRICS.index(metric)]] for one in scores.values()]
    found = []
    for place, (name, one) in enumerate(scores.items()):
        behind = None
        if matched and place:
            differences = by_article[place] - by_article[0]
            low, high = intervals(differences, 0)[0].tolist()
            behind = (float(differences.mean()), low, high)
        found.append(Level(name, one.mean(axis=1), behind))
    return found
