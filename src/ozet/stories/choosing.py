"""Choose a story's sentences from all of its articles, with the search that serves one article."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations, compress, islice
from statistics import mean

import numpy as np

from ozet.plumbing.arrays import Flags, Floats
from ozet.scoring.forecast import Forecast, expected_matches
from ozet.selection.candidates import Candidate, Candidates
from ozet.selection.length import Budget
from ozet.selection.offers import Offers
from ozet.selection.overlap import take_best_overlap
from ozet.selection.policy import Policy
from ozet.selection.readability import FAULT, Costs, policy_costs, rank_for_reading
from ozet.selection.requirements import requiring
from ozet.stories.pooling import Pool
from ozet.stories.updates import Updates
from ozet.text.roles import Role

_LEAST_CANDIDATES = 24
_CANDIDATES_FOR_A_PICK = 5
_MOST_CANDIDATES = 600
_LEAST_FROM_AN_ARTICLE = 3
_SAME_SHARE = 0.5
# Two openings of one story, or two sentences with one figure, need less in common.
_SAME_SHARE_OF_SUSPECTS = 0.25
# An opening that is worth less than this share of the best one is about something else.
_FAIR_OPENING = 0.7
_FIGURE = re.compile(r"(?!(?:19|20)\d\d$)\d\d")
# Out of its own article, "he said" seems to be about somebody else.
_ORPHAN = 0.05
_NO_OPENING = 0.05
_NO_UPDATE = 0.2
# The search is greedy, so without a price on room it would fill a limit with long sentences.
# The right price depends on the story, so each of these is tried.
_PRICES = (0.1, 0.13, 0.16, 0.19, 0.23)


@dataclass(frozen=True)
class Offer:
    article: int
    candidate: Candidate
    opening: float = 0.0
    """From 0 to 1: how well it would open the brief."""

    @property
    def role(self) -> Role:
        return self.candidate.document.roles[self.candidate.sentence]

    @property
    def depth(self) -> int:
        """How far into its article's story it stands."""
        return self.candidate.sentence - self.candidate.document.roles.start

    def repeats(self, other: "Offer") -> bool:
        """Two outlets word one fact less alike than one outlet does."""
        ours, theirs = self.role.content, other.role.content
        shared = ours & theirs
        is_suspect = max(self.depth, other.depth) <= 0 or any(map(_FIGURE.match, shared))
        share = _SAME_SHARE_OF_SUSPECTS if is_suspect else _SAME_SHARE
        least = max(3, share * min(len(ours), len(theirs)))
        return len(shared) >= least or self.role.repeats(other.role)


def choose(
    articles: Sequence[Candidates],
    updates: Updates,
    policy: Policy,
    budget: Budget,
    *,
    target: int,
    trim: bool,
) -> list[Offer]:
    """In the order of reading. Empty only if no sound sentence fits."""
    wanted = min(max(_LEAST_CANDIDATES, _CANDIDATES_FOR_A_PICK * target), _MOST_CANDIDATES)
    share = max(_LEAST_FROM_AN_ARTICLE, wanted // len(articles))
    by_article = [
        _offers(number, Offers(candidates, budget, trim), updates, policy, share)
        for number, candidates in enumerate(articles)
    ]
    offers = [offer for own in by_article for offer in own]
    forecasts = [one.scores.forecast for one in articles if one.scores.forecast]
    if not offers or not forecasts:
        return _in_reading_order(_in_turn(by_article, articles, budget), updates)

    pool = Pool.of(forecasts)
    pooled = [replace(o.candidate, terms=pool.terms[o.article][o.candidate.terms]) for o in offers]
    sizes = np.array([budget.size(one.text) for one in pooled])
    lengths = np.array([one.length for one in pooled])
    words = (
        budget.room * lengths.sum() / sizes.sum()
        if budget.is_limited
        else target * mean(lengths.tolist())
    )
    # A brief goes from article to article, so it cannot but jump.
    costs = _costs(by_article, articles, updates, replace(policy, jump_cost=0), target)
    forecast = pool.forecast(min(max(1, words), lengths.sum() + 1)).weighted(policy.pair_weight)
    openings = _openings(offers, pooled, forecast)
    costs = requiring(costs, (openings >= _FAIR_OPENING).tolist(), _NO_OPENING / target)
    # Fewer sentences are better than a repeat.
    budget = replace(budget, fewest=1, usual=budget.most if budget.is_limited else budget.fewest)

    def search(price: float) -> Flags:
        priced = replace(costs, alone=costs.alone + price * sizes / budget.room)
        taken = set(map(id, take_best_overlap(pooled, forecast, budget, priced)))
        return np.array([id(one) in taken for one in pooled])

    found = map(search, _PRICES if budget.is_limited else [0])
    best = max(found, key=lambda members: _worth(members, pooled, forecast, costs))
    picks = [replace(offers[one], opening=openings[one]) for one in np.flatnonzero(best)]
    return _in_reading_order(picks, updates)


def _worth(members: Flags, pooled: Sequence[Candidate], forecast: Forecast, costs: Costs) -> float:
    """As the search counts it, for a summary of the forecast's length."""
    if not (taken := list(compress(pooled, members))):
        return -math.inf
    terms, counts = np.unique(np.concatenate([one.terms for one in taken]), return_counts=True)
    matches = expected_matches(forecast.present[terms], forecast.repeat[terms], counts).sum()
    paid = costs.alone @ members + members @ costs.together @ members / 2
    paid += (costs.needs @ members) @ (costs.meets @ members == 0) + sum(one.cost for one in taken)
    return float(matches / (2 * forecast.reference_words) - paid)


def _offers(
    article: int, offers: Offers, updates: Updates, policy: Policy, count: int
) -> list[Offer]:
    """An article's best sentences that fit and are up to date, in each of their forms."""
    document, scores, focus = (
        offers.candidates.document,
        offers.candidates.scores,
        offers.candidates.focus,
    )
    ranking = [
        index
        for index in np.argsort(-scores.sentences, kind="stable").tolist()
        if not (
            document.fragments[index]
            or index in document.headings
            or math.isnan(scores.sentences[index])
        )
    ]

    def is_sound(index: int) -> bool:
        is_current = not updates.is_outdated(article, document.sentences[index])
        return is_current and offers.size(index) <= offers.budget.room

    preferred = rank_for_reading(document.roles, ranking, policy) if ranking else iter(())
    best = set(
        islice((i for i in preferred if not document.roles[i].furniture and is_sound(i)), count)
    )
    if focus:
        best |= set(focus.anchors(document, list(filter(is_sound, focus.mentions)))[:1])
    updating = (
        i for i in sorted(ranking)[: count * 2] if updates.is_update(article, document.sentences[i])
    )
    best |= set(islice(filter(is_sound, updating), 1))
    return [Offer(article, one) for index in sorted(best) for one in offers[index]]


def _costs(
    by_article: Sequence[Sequence[Offer]],
    articles: Sequence[Candidates],
    updates: Updates,
    policy: Policy,
    target: int,
) -> Costs:
    """Each article's own, side by side, and those that arise between articles."""
    offers = [offer for own in by_article for offer in own]
    count, start = len(offers), 0
    alone, together = np.zeros(count), np.zeros((count, count))
    needs: list[Floats] = []
    meets: list[Floats] = []
    for own, candidates in zip(by_article, articles, strict=True):
        if own:
            costs = policy_costs(
                candidates, [one.candidate.sentence for one in own], policy, target
            )
            part, padding = slice(start, start + len(own)), (start, count - start - len(own))
            alone[part], together[part, part] = costs.alone, costs.together
            needs += [np.pad(row, padding) for row in costs.needs]
            meets += [np.pad(row, padding) for row in costs.meets]
            start += len(own)
    roles = [one.role for one in offers]
    for first, second in combinations(range(count), 2):
        if offers[first].article != offers[second].article and offers[first].repeats(
            offers[second]
        ):
            together[first, second] = together[second, first] = 2 * FAULT

    places = [(one.article, one.candidate.sentence) for one in offers]
    for (article, sentence), role in dict(zip(places, roles, strict=True)).items():
        if role.opens_badly:
            needs.append(np.array([_ORPHAN * (one == (article, sentence)) for one in places]))
            meets.append(np.array([one == (article, sentence - 1) for one in places], float))
    costs = Costs(alone, together, np.zeros(count), np.array(needs), np.array(meets))
    costs = requiring(
        costs, [updates.is_update(o.article, o.candidate.text) for o in offers], _NO_UPDATE / target
    )
    focuses = [articles[one.article].focus for one in offers]
    mentions = [
        bool(f and one.candidate.sentence in f.mentions)
        for one, f in zip(offers, focuses, strict=True)
    ]
    return requiring(costs, mentions)


def _openings(offers: Sequence[Offer], pooled: Sequence[Candidate], forecast: Forecast) -> Floats:
    """For an article's first sentence, how well it tells the whole story; the best has 1."""
    worth = np.array(
        [
            (offer.depth <= 0) * forecast.present[np.unique(one.terms)].sum() / (one.length + 20)
            for offer, one in zip(offers, pooled, strict=True)
        ]
    )
    shares: Floats = worth / (worth.max() or 1)
    return shares


def _in_turn(
    by_article: Sequence[Sequence[Offer]], articles: Sequence[Candidates], budget: Budget
) -> list[Offer]:
    """For a model with no word head: each article's best sentence, then each one's next."""
    ranked = []
    for own, candidates in zip(by_article, articles, strict=True):
        firsts = {one.candidate.sentence: one for one in reversed(own)}
        best = sorted(firsts, key=lambda index: (-candidates.scores.sentences[index], index))
        ranked += [
            (rank, candidates.focus is None, firsts[index]) for rank, index in enumerate(best)
        ]
    picks: list[Offer] = []
    room = budget.room
    for *_, offer in sorted(ranked, key=lambda one: one[:2]):
        size = budget.size(offer.candidate.text)
        is_new = not any(offer.repeats(pick) for pick in picks)
        if len(picks) < budget.most and size <= room and is_new:
            picks.append(offer)
            room -= size
    return picks


def _in_reading_order(picks: Sequence[Offer], updates: Updates) -> list[Offer]:
    """An article's picks stay together and in order, so that each has its own context.

    The article whose first pick opens the story best comes first.
    """
    runs: dict[int, list[Offer]] = {}
    for pick in sorted(picks, key=lambda one: one.candidate.sentence):
        runs.setdefault(pick.article, []).append(pick)

    def rank(run: list[Offer]) -> tuple[bool, bool, int, float, int]:
        first = run[0]
        is_update = updates.is_update(first.article, first.candidate.text)
        depth = max(0, first.depth)
        return first.role.opens_badly, not is_update, depth, -first.opening, first.article

    return [pick for run in sorted(runs.values(), key=rank) for pick in run]
