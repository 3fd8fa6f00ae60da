"""Pack whole sentences into windows of tokens for the encoder."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from tokenizers import Tokenizer

from ozet.arrays import Integers
from ozet.scoring.terms import LONGEST_SENTENCE_CHARACTERS, Terms
from ozet.text.document import Document
from ozet.text.typography import normalise

_WRAPPING = 2


@dataclass(frozen=True)
class WindowSpec:
    tokens: int
    start_id: int
    end_id: int
    pad_id: int
    longest_sentence: int = 0
    """In tokens; 0 for all that fit in a window."""
    truncate: bool = False
    """Read one window of each article, and no more. The limits below apply only then."""
    most_sentences: int = 0
    shortest_sentence: int = 0

    @property
    def sentence_room(self) -> int:
        return min(self.tokens - _WRAPPING, self.longest_sentence or self.tokens)


@dataclass(frozen=True)
class Reading:
    seen: list[int]
    """The sentences that the network reads, ascending."""
    cut_off: bool = False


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
    token_segments: Integers
    """[windows, tokens]: 0, 1, 0 and so on, sentence by sentence."""
    sentence_tokens: Integers
    """[sentences, 2]: where each sentence starts and ends."""
    word_tokens: Integers
    """[words]"""


@dataclass(frozen=True)
class Tokenisation:
    tokenizer: Tokenizer
    spec: WindowSpec

    def reading(self, sentences: Sequence[str]) -> Reading:
        if not self.spec.truncate:
            return Reading(list(range(len(sentences))))
        reading = self._first_window(sentences, self.spec.shortest_sentence)
        return reading if reading.seen else self._first_window(sentences, 0)

    def _first_window(self, sentences: Sequence[str], shortest: int) -> Reading:
        seen: list[int] = []
        left = self.spec.tokens
        for index, sentence in enumerate(sentences):
            if left <= _WRAPPING or 0 < self.spec.most_sentences == len(seen):
                return Reading(seen, cut_off=True)
            text = normalise(sentence)[:LONGEST_SENTENCE_CHARACTERS]
            size = len(self.tokenizer.encode(text, add_special_tokens=False))
            if size >= shortest:
                seen.append(index)
                left -= min(size, self.spec.sentence_room) + _WRAPPING
        return Reading(seen, cut_off=left < 0)

    def tokenise(self, terms: Terms) -> list[SentenceTokens]:
        """The tokens of the sentences in a `reading`, each clipped to fit in its window."""
        spec, bounds = self.spec, terms.bounds
        sentences, left = [], spec.tokens
        for index, text in enumerate(terms.sentences):
            encoding = self.tokenizer.encode(text, add_special_tokens=False)
            room = min(spec.sentence_room, left - _WRAPPING)
            ids = [spec.start_id, *encoding.ids[:room], spec.end_id]
            token_ends = [end for _, end in encoding.offsets[:room]]
            word_starts = terms.spans[bounds[index] : bounds[index + 1], 0]
            word_tokens = 1 + np.searchsorted(token_ends, word_starts, side="right")
            sentences.append(SentenceTokens(ids, word_tokens, len(encoding) > spec.sentence_room))
            if spec.truncate:
                left -= len(ids)
        return sentences


def read_document(
    document: Document, tokenisation: Tokenisation | None, *, skip_headings: bool
) -> Reading:
    skipped = document.headings if skip_headings else frozenset()
    body = [index for index in range(len(document.spans)) if index not in skipped]
    if tokenisation is None:
        return Reading(body)
    reading = tokenisation.reading([document.sentences[index] for index in body])
    return Reading([body[index] for index in reading.seen], reading.cut_off)


def pack_windows(articles: Sequence[Sequence[SentenceTokens]], spec: WindowSpec) -> Windows:
    """One batch of windows for all of `articles`. No window mixes two of them."""
    rows = [row for article in articles for row in _even_rows(article, spec.tokens)]
    width = max(sum(len(sentence.ids) for sentence in row) for row in rows)
    token_ids = np.full(len(rows) * width, spec.pad_id)
    token_mask, token_segments = np.zeros_like(token_ids), np.zeros_like(token_ids)
    spans, word_tokens = [], []
    for number, row in enumerate(rows):
        start = number * width
        for place, sentence in enumerate(row):
            end = start + len(sentence.ids)
            token_ids[start:end], token_mask[start:end] = sentence.ids, 1
            token_segments[start:end] = place % 2
            spans.append((start, end))
            word_tokens.append(start + sentence.word_tokens)
            start = end
    return Windows(
        token_ids.reshape(-1, width),
        token_mask.reshape(-1, width),
        token_segments.reshape(-1, width),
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
