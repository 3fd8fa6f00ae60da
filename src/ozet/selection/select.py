"""Choose among candidates by a policy, within the length asked for."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

import numpy as np

from ozet.selection.candidates import Candidate, Candidates
from ozet.selection.jumps import Jumps
from ozet.selection.length import Length
from ozet.selection.offers import Offers
from ozet.selection.overlap import take_best_overlap
from ozet.selection.policy import Policy
from ozet.selection.readability import policy_costs, rank_for_reading
from ozet.selection.requirements import requiring
from ozet.selection.top_k import as_offered, take_in_order, take_with_blocking

_SPARE_CANDIDATES = 6
_OFFERED_ANCHORS = 3
# The search takes quadratic time, and no reference is this long.
_LONGEST_SEARCH = 60


def select(
    candidates: Candidates, policy: Policy, length: Length, *, trim: bool = False
) -> list[Candidate]:
    """The summary, in article order. Never empty, even if no sentence fits in the length."""
    candidates = candidates.emphasised()
    document, scores = candidates.document, candidates.scores
    budget = length.budget(document, policy.usual(document))
    offers = Offers(candidates, budget, trim)
    by_score = np.argsort(-scores.sentences, kind="stable").tolist()
    count = length.target(document) or budget.most
    fitting = _fitting(offers, by_score, count + _SPARE_CANDIDATES) or by_score[:1]
    anchors = candidates.anchors(fitting)
    if policy.rule == "in-order":
        fitting = _led_by(anchors[:1], fitting)
        return as_offered(offers, take_in_order(offers, fitting) or fitting[:1])

    ranking, last_resorts = _set_aside(candidates, policy, fitting)
    anchors = candidates.anchors(ranking) or anchors[:1]
    ranking = ranking + [index for index in anchors[:1] if index in last_resorts]
    last_resorts = [index for index in last_resorts if index not in anchors]
    if policy.readable and length.is_free:
        budget = replace(budget, fewest=1, usual=budget.fewest)
        offers = replace(offers, budget=budget)
    if len(ranking) < budget.fewest:
        return as_offered(offers, (ranking + last_resorts)[: budget.fewest])
    preferred = (
        rank_for_reading(document.roles, ranking, policy) if policy.readable else iter(ranking)
    )
    if policy.rule == "top-k" or scores.forecast is None or count > _LONGEST_SEARCH:
        ranking = _led_by(anchors[:1], preferred)
        return as_offered(offers, take_with_blocking(offers, ranking) or ranking[:1])

    opening = list(Jumps(candidates).opening(count)) if policy.jump_cost else []
    if opening and opening[0] not in fitting:
        # Every summary must jump, and charging for that would only rule out the second sentence.
        policy = replace(policy, jump_cost=0.0)
    best = islice(preferred, count + _SPARE_CANDIDATES + policy.readable)
    ranking = _led_by(anchors[:_OFFERED_ANCHORS], [*best, *(i for i in opening if i in ranking)])
    offered = [one for index in sorted(ranking) for one in offers[index]]
    sentences = [one.sentence for one in offered]
    costs = policy_costs(candidates, sentences, policy, policy.target(document, length))
    costs = requiring(costs, [index in anchors for index in sentences])
    forecast = scores.forecast.weighted(policy.pair_weight, policy.recall_weight)
    return take_best_overlap(offered, forecast, budget, costs) or as_offered(offers, ranking[:1])


def _led_by(firsts: list[int], ranking: Iterable[int]) -> list[int]:
    return list(dict.fromkeys([*firsts, *ranking]))


def _fitting(offers: Offers, by_score: list[int], leading: int) -> list[int]:
    """Cuts take time to find, so past the `leading` ones they are sought only if nothing fits."""
    budget, sentences = offers.budget, offers.candidates.document.sentences
    if not budget.is_limited:
        return by_score
    fitting = [
        index
        for place, index in enumerate(by_score)
        if budget.fits(sentences[index])
        or (offers.trim and place < leading and offers.size(index) <= budget.room)
    ]
    return fitting or [index for index in by_score if offers.size(index) <= budget.room]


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
