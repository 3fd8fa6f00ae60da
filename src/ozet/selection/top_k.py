"""Take sentences in order of rank."""

from collections.abc import Sequence

from ozet.selection.length import Budget
from ozet.text.document import Document
from ozet.text.words import count_words, rouge_words


def take_in_order(document: Document, ranking: Sequence[int], budget: Budget) -> list[int]:
    """The start of `ranking`, up to the first sentence that does not fit."""
    sentences, room = document.sentences, budget.words
    taken = []
    for index in ranking[: budget.most]:
        room -= count_words(sentences[index])
        if room < 0:
            break
        taken.append(index)
    return taken


def take_with_blocking(document: Document, ranking: Sequence[int], budget: Budget) -> list[int]:
    """Skip a sentence that shares a word trigram with one taken, unless too few are left."""
    sentences, room = document.sentences, budget.words
    taken: list[int] = []
    blocked: list[int] = []
    seen: set[tuple[str, ...]] = set()
    for index in ranking:
        if len(taken) == budget.most:
            break
        size = count_words(sentences[index])
        if size > room:
            continue
        words = rouge_words(sentences[index], document.language)
        trigrams = set(zip(words, words[1:], words[2:], strict=False))
        if trigrams & seen:
            blocked.append(index)
        else:
            taken.append(index)
            seen |= trigrams
            room -= size
    return taken + blocked[: max(0, budget.fewest - len(taken))]
