"""Pack whole sentences into windows of tokens for the encoder."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from tokenizers import Tokenizer

from ozet.arrays import Integers
from ozet.scoring.terms import Terms


@dataclass(frozen=True)
class WindowSpec:
    tokens: int
    start_id: int
    end_id: int
    pad_id: int


@dataclass(frozen=True)
class SentenceTokens:
    ids: list[int]
    """Wrapped in the start and end tokens."""
    word_tokens: Integers
    """For each word, where in `ids` its first token is."""
    clipped: bool


@dataclass(frozen=True)
class Windows:
    """Offsets count along the flattened `token_ids`. Fields are named as the network's inputs."""

    token_ids: Integers
    """[windows, tokens]"""
    token_mask: Integers
    """[windows, tokens]"""
    sentence_tokens: Integers
    """[sentences, 2]: where each sentence starts and ends."""
    word_tokens: Integers
    """[words]"""


@dataclass(frozen=True)
class Tokenisation:
    tokenizer: Tokenizer
    spec: WindowSpec

    def tokenise(self, terms: Terms) -> list[SentenceTokens]:
        """Each sentence's tokens, clipped to fit in one window."""
        room, bounds = self.spec.tokens - 2, terms.bounds
        sentences = []
        for index, text in enumerate(terms.sentences):
            encoding = self.tokenizer.encode(text, add_special_tokens=False)
            ids = [self.spec.start_id, *encoding.ids[:room], self.spec.end_id]
            token_ends = [end for _, end in encoding.offsets[:room]]
            word_starts = terms.spans[bounds[index] : bounds[index + 1], 0]
            word_tokens = 1 + np.searchsorted(token_ends, word_starts, side="right")
            sentences.append(SentenceTokens(ids, word_tokens, clipped=len(encoding) > room))
        return sentences


def pack_windows(articles: Sequence[Sequence[SentenceTokens]], spec: WindowSpec) -> Windows:
    """One batch of windows for all of `articles`. No window mixes two of them."""
    rows = [row for article in articles for row in _even_rows(article, spec.tokens)]
    width = max(sum(len(sentence.ids) for sentence in row) for row in rows)
    token_ids = np.full(len(rows) * width, spec.pad_id)
    token_mask = np.zeros_like(token_ids)
    spans, word_tokens = [], []
    for number, row in enumerate(rows):
        start = number * width
        for sentence in row:
            end = start + len(sentence.ids)
            token_ids[start:end], token_mask[start:end] = sentence.ids, 1
            spans.append((start, end))
            word_tokens.append(start + sentence.word_tokens)
            start = end
    return Windows(
        token_ids.reshape(-1, width),
        token_mask.reshape(-1, width),
        np.array(spans),
        np.concatenate(word_tokens),
    )


def _even_rows(sentences: Sequence[SentenceTokens], limit: int) -> list[list[SentenceTokens]]:
    """As few windows as `limit` allows, and as narrow as those can be, to waste little padding."""
    fewest = len(_rows(sentences, limit))
    widths = range(max(len(sentence.ids) for sentence in sentences), limit + 1)
    narrowest = bisect_left(widths, True, key=lambda width: len(_rows(sentences, width)) <= fewest)
    return _rows(sentences, widths[narrowest])


def _rows(sentences: Sequence[SentenceTokens], width: int) -> list[list[SentenceTokens]]:
    rows: list[list[SentenceTokens]] = []
    used = width
    for sentence in sentences:
        if used + len(sentence.ids) > width:
            rows.append([])
            used = 0
        rows[-1].append(sentence)
        used += len(sentence.ids)
    return rows
