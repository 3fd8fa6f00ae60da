"""Apply a scorer's rule of selection within the length asked for."""

from dataclasses import replace
from itertools import islice

import numpy as np

from ozet.scoring.scores import Scores
from ozet.selection.length import Length
from ozet.selection.overlap import take_best_overlap
from ozet.selection.readability import no_costs, rank_for_reading, reading_costs
from ozet.selection.top_k import take_in_order, take_with_blocking
from ozet.text.document import Document
from ozet.text.words import count_words

_SPARE_CANDIDATES = 6
# The search takes quadratic time, and no reference is this long.
_LONGEST_SEARCH = 60


def select(document: Document, scores: Scores, length: Length) -> tuple[int, ...]:
    """The summary's sentences, ascending. Never empty, even if no sentence fits in the length."""
    budget = length.budget(document, scores.usual)
    sizes = [count_words(sentence) for sentence in document.sentences]
    by_score = np.argsort(-scores.sentences, kind="stable").tolist()
    fitting = [index for index in by_score if sizes[index] <= budget.words] or by_score[:1]
    if scores.rule == "in-order":
        return tuple(take_in_order(document, fitting, budget) or fitting[:1])

    ranking, last_resorts = _set_aside(document, scores, fitting)
    if scores.readable and length.is_free:
        budget = replace(budget, fewest=1, usual=budget.fewest)
    if len(ranking) < budget.fewest:
        return tuple(sorted((ranking + last_resorts)[: budget.fewest]))
    preferred = rank_for_reading(document.roles, ranking) if scores.readable else iter(ranking)
    target = length.target(document) or budget.most
    if scores.rule == "top-k" or scores.forecast is None or target > _LONGEST_SEARCH:
        ranking = list(preferred)
        return tuple(sorted(take_with_blocking(document, ranking, budget) or ranking[:1]))

    ranking = list(islice(preferred, target + _SPARE_CANDIDATES + scores.readable))
    candidates = sorted(ranking)
    costs = reading_costs(document.roles, candidates) if scores.readable else no_costs(candidates)
    if scores.bonuses is not None:
        costs = replace(costs, alone=costs.alone - scores.bonuses[candidates])
    taken = take_best_overlap(scores.forecast, candidates, sizes, budget, costs)
    return tuple(taken or ranking[:1])


def _set_aside(
    document: Document, scores: Scores, ranking: list[int]
) -> tuple[list[int], list[int]]:
    """Split off what only makes up the number: unscored sentences, then headings and repeats."""
    sentences, fragments = document.sentences, document.fragments
    seen: set[str] = set()
    kept: list[int] = []
    unscored: list[int] = []
    poor: list[int] = []
    for index in ranking:
        text = " ".join(sentences[index].split())
        if fragments[index] or index in scores.skipped or text in seen:
            poor.append(index)
        else:
            (unscored if np.isnan(scores.sentences[index]) else kept).append(index)
        seen.add(text)
    return kept, unscored + poor
