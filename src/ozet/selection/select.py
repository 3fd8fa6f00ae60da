"""Choose among candidates by a policy, within the length asked for."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

import numpy as np

from ozet.selection.candidates import Candidate, Candidates
from ozet.selection.length import Length
from ozet.selection.overlap import take_best_overlap
from ozet.selection.policy import Policy
from ozet.selection.readability import policy_costs, rank_for_reading
from ozet.selection.top_k import take_in_order, take_with_blocking

_SPARE_CANDIDATES = 6
# The search takes quadratic time, and no reference is this long.
_LONGEST_SEARCH = 60


def select(candidates: Candidates, policy: Policy, length: Length) -> list[Candidate]:
    """The summary, in article order. Never empty, even if no sentence fits in the length."""
    document, scores = candidates.document, candidates.scores

    def whole(indexes: Iterable[int]) -> list[Candidate]:
        return [candidates[index] for index in sorted(indexes)]

    budget = length.budget(document, policy.usual(document))
    by_score = np.argsort(-scores.sentences, kind="stable").tolist()
    fitting = [i for i in by_score if candidates.sizes[i] <= budget.words] or by_score[:1]
    if policy.rule == "in-order":
        return whole(take_in_order(document, fitting, budget) or fitting[:1])

    ranking, last_resorts = _set_aside(candidates, policy, fitting)
    if policy.readable and length.is_free:
        budget = replace(budget, fewest=1, usual=budget.fewest)
    if len(ranking) < budget.fewest:
        return whole((ranking + last_resorts)[: budget.fewest])
    preferred = (
        rank_for_reading(document.roles, ranking, policy) if policy.readable else iter(ranking)
    )
    count = length.target(document) or budget.most
    if policy.rule == "top-k" or scores.forecast is None or count > _LONGEST_SEARCH:
        ranking = list(preferred)
        return whole(take_with_blocking(document, ranking, budget) or ranking[:1])

    ranking = list(islice(preferred, count + _SPARE_CANDIDATES + policy.readable))
    costs = policy_costs(candidates, sorted(ranking), policy, policy.target(document, length))
    forecast = scores.forecast.weighted(policy.pair_weight)
    return take_best_overlap(whole(ranking), forecast, budget, costs) or whole(ranking[:1])


def _set_aside(
    candidates: Candidates, policy: Policy, ranking: list[int]
) -> tuple[list[int], list[int]]:
    """Split off what only makes up the number: unscored, headings and repeats, the title."""
    document, scores = candidates.document, candidates.scores
    sentences, fragments = document.sentences, document.fragments
    seen: set[str] = set()
    kept: list[int] = []
    unscored: list[int] = []
    poor: list[int] = []
    title = [index for index in ranking if policy.reads_title and index == document.title_line]
    for index in ranking:
        if index in title:
            continue
        text = " ".join(sentences[index].split())
        if fragments[index] or index in policy.skipped(document) or text in seen:
            poor.append(index)
        else:
            (unscored if np.isnan(scores.sentences[index]) else kept).append(index)
        seen.add(text)
    return kept, unscored + poor + title
