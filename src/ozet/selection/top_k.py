"""Take sentences in order of rank."""

from collections.abc import Iterable, Sequence

from ozet.selection.candidates import Candidate
from ozet.selection.offers import Offers
from ozet.text.words import rouge_words


def take_in_order(offers: Offers, ranking: Sequence[int]) -> list[int]:
    """The start of `ranking`, up to the first sentence that does not fit."""
    budget, room = offers.budget, offers.budget.room
    taken = []
    for index in ranking[: budget.most]:
        room -= offers.size(index)
        if room < 0:
            break
        taken.append(index)
    return taken


def take_with_blocking(offers: Offers, ranking: Sequence[int]) -> list[int]:
    """Skip a sentence that shares a word trigram with one taken, unless too few are left."""
    document, budget, room = offers.candidates.document, offers.budget, offers.budget.room
    taken: list[int] = []
    blocked: list[int] = []
    seen: set[tuple[str, ...]] = set()
    for index in ranking:
        if len(taken) == budget.most:
            break
        size = offers.size(index)
        if size > room:
            continue
        words = rouge_words(document.sentences[index], document.language)
        trigrams = set(zip(words, words[1:], words[2:], strict=False))
        if trigrams & seen:
            blocked.append(index)
        else:
            taken.append(index)
            seen |= trigrams
            room -= size
    return taken + blocked[: max(0, budget.fewest - len(taken))]


def as_offered(offers: Offers, indexes: Iterable[int]) -> list[Candidate]:
    """In article order, each in its first form.

    One that has lost what a later one takes as known is restored. If there is no room for that, the
    later ones go.
    """
    budget, picks = offers.budget, [offers[index][0] for index in sorted(indexes)]
    if not offers.trim:
        return picks
    spare = budget.room - sum(budget.size(pick.text) for pick in picks)
    later: list[Candidate] = []
    known: set[str] = set()
    for pick in reversed(picks):
        if pick.lost & known:
            whole = offers.candidates[pick.sentence]
            if (more := budget.size(whole.text) - budget.size(pick.text)) <= spare:
                pick, spare = whole, spare - more
            else:
                later = [one for one in later if not one.known & pick.lost]
        later.append(pick)
        known |= pick.known
    return later[::-1]
