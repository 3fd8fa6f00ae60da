"""Pack whole sentences into windows of tokens for the encoder."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypedDict, TypeVar

import numpy as np

from ozet.features.terms import LONGEST_SENTENCE_CHARACTERS, Terms
from ozet.plumbing.arrays import Floats, Integers
from ozet.text.document import Document
from ozet.text.typography import normalise

if TYPE_CHECKING:
    from tokenizers import Tokenizer

_WRAPPING = 2

Array = TypeVar("Array")


@dataclass(frozen=True)
class WindowSpec:
    tokens: int
    start_id: int
    end_id: int
    pad_id: int
    longest_sentence: int = 0
    """In tokens; 0 for all that fit in a window."""
    shortlist: int = 0
    """The tokens to read of each section, in its best sentences; 0 for all."""
    truncate: bool = False
    """Read one window of each article, and no more. The limits below apply only then."""
    most_sentences: int = 0
    shortest_sentence: int = 0
    title_tokens: int = 0
    """Every window opens with up to this many of the title's tokens; 0 for no title."""

    @property
    def sentence_room(self) -> int:
        title = self.title_tokens and self.title_tokens + _WRAPPING
        return min(self.tokens - title - _WRAPPING, self.longest_sentence or self.tokens)


@dataclass(frozen=True)
class Reading:
    seen: list[int]
    """The sentences that the network reads, ascending."""
    cut_off: bool = False


@dataclass(frozen=True)
class SentenceTokens:
    ids: list[int]
    """Wrapped in the start and end tokens. Empty for a sentence that is not on the shortlist."""
    word_tokens: Integers
    """For each word, where in `ids` its first token is."""
    clipped: bool


class Windows(TypedDict, Generic[Array], total=False):
    """The encoder's inputs. Offsets count along the flattened `token_ids`."""

    token_ids: Array
    """[windows, tokens]"""
    token_mask: Array
    """[windows, tokens]"""
    token_segments: Array
    """[windows, tokens]: 0, 1, 0 and so on, sentence by sentence."""
    token_words: Array
    """[windows, tokens]: the word that each token is a piece of, or follows; -1 in a title."""
    sentence_tokens: Array
    """[sentences, 2]: where each sentence starts and ends."""
    word_tokens: Array
    """[words]"""


@dataclass(frozen=True)
class Tokenisation:
    tokenizer: "Tokenizer"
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

    def title(self, text: str | None) -> list[int]:
        """Wrapped even when there is none, so that no sentence is taken for one."""
        spec = self.spec
        if not spec.title_tokens:
            return []
        text = normalise(text or "")[:LONGEST_SENTENCE_CHARACTERS]
        ids = self.tokenizer.encode(text, add_special_tokens=False).ids
        return [spec.start_id, *ids[: spec.title_tokens], spec.end_id]

    def tokenise(self, terms: Terms) -> list[SentenceTokens]:
        """The tokens of the sentences in a `reading`, each clipped to fit in its window."""
        sentences, left = [], self.spec.tokens
        for index in range(len(terms.sentences)):
            sentences.append(self._sentence(terms, index, left))
            if self.spec.truncate:
                left -= len(sentences[-1].ids)
        return sentences

    def shortlist(self, terms: Terms, first: int, scores: Floats) -> list[SentenceTokens]:
        """`scores` are of the sentences from `first` on. The best are read, while they fit."""
        sizes = np.diff(terms.bounds[first : first + len(scores) + 1])
        sentences = [SentenceTokens([], np.zeros(size, np.int64), False) for size in sizes]
        spent = 0
        for place in np.argsort(-scores, kind="stable").tolist():
            tokens = self._sentence(terms, first + place, self.spec.tokens)
            if spent and spent + len(tokens.ids) > self.spec.shortlist:
                break
            sentences[place], spent = tokens, spent + len(tokens.ids)
        return sentences

    def _sentence(self, terms: Terms, index: int, left: int) -> SentenceTokens:
        spec, bounds = self.spec, terms.bounds
        encoding = self.tokenizer.encode(terms.sentences[index], add_special_tokens=False)
        room = min(spec.sentence_room, left - _WRAPPING)
        token_ends = [end for _, end in encoding.offsets[:room]]
        word_starts = terms.spans[bounds[index] : bounds[index + 1], 0]
        return SentenceTokens(
            ids=[spec.start_id, *encoding.ids[:room], spec.end_id],
            word_tokens=1 + np.searchsorted(token_ends, word_starts, side="right"),
            clipped=len(encoding) > spec.sentence_room,
        )


def read_document(
    document: Document, tokenisation: Tokenisation | None, *, skip_headings: bool
) -> Reading:
    skipped = document.headings if skip_headings else frozenset()
    body = [index for index in range(len(document.spans)) if index not in skipped]
    if tokenisation is None:
        return Reading(body)
    reading = tokenisation.reading([document.sentences[index] for index in body])
    return Reading([body[index] for index in reading.seen], reading.cut_off)


def pack_windows(
    articles: Sequence[tuple[Sequence[int], Sequence[SentenceTokens]]], spec: WindowSpec
) -> Windows[Integers]:
    """One batch of windows for all of `articles`, each a title and sentences. None mixes two."""
    rows = [
        (title, row)
        for title, sentences in articles
        for row in _even_rows(sentences, spec.tokens - len(title))
    ]
    width = max(len(title) + sum(len(sentence.ids) for sentence in row) for title, row in rows)
    token_ids = np.full(len(rows) * width, spec.pad_id)
    token_mask, token_segments, token_words = np.zeros((3, len(token_ids)), np.int64)
    spans, word_tokens, words = [], [], 0
    for number, (title, row) in enumerate(rows):
        opening = slice(number * width, number * width + len(title))
        token_ids[opening], token_mask[opening], token_words[opening] = title, 1, -1
        start, segment = opening.stop, int(bool(title))
        for sentence in row:
            end = start + len(sentence.ids)
            if sentence.ids:
                token_ids[start:end], token_mask[start:end] = sentence.ids, 1
                token_segments[start:end], segment = segment, 1 - segment
                owners = sentence.word_tokens[1:].searchsorted(np.arange(end - start), "right")
                token_words[start:end] = words + owners
            offset = start if sentence.ids else 0
            spans.append((offset, offset + end - start))
            word_tokens.append(offset + sentence.word_tokens)
            start, words = end, words + len(sentence.word_tokens)
    return Windows(
        token_ids=token_ids.reshape(-1, width),
        token_mask=token_mask.reshape(-1, width),
        token_segments=token_segments.reshape(-1, width),
        token_words=token_words.reshape(-1, width),
        sentence_tokens=np.array(spans),
        word_tokens=np.concatenate(word_tokens),
    )


def _even_rows(sentences: Sequence[SentenceTokens], limit: int) -> list[list[SentenceTokens]]:
    """As few windows as `limit` allows, and as narrow as those can be, to waste little padding."""
    fewest = len(_rows(sentences, limit))
    widths = range(max(len(sentence.ids) for sentence in sentences), limit + 1)
    narrowest = bisect_left(widths, True, key=lambda width: len(_rows(sentences, width)) <= fewest)
    return _rows(sentences, widths[narrowest])


def _rows(sentences: Sequence[SentenceTokens], width: int) -> list[list[SentenceTokens]]:
    rows: list[list[SentenceTokens]] = [[]]
    used = 0
    for sentence in sentences:
        if used + len(sentence.ids) > width:
            rows.append([])
            used = 0
        rows[-1].append(sentence)
        used += len(sentence.ids)
    return rows
