"""The network's inputs, built the same way for training and for inference."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from ozet.features.feature_set import Features
from ozet.features.terms import Terms
from ozet.scoring.windows import SentenceTokens, Windows, WindowSpec, pack_windows

SECTION_SENTENCES = 128
SECTION_WORDS = 2500
LONGEST_TARGET = 8

Array = TypeVar("Array")
Other = TypeVar("Other")


class Named(Windows[Array], Generic[Array]):
    """The network's inputs, by the names that stored models know them by."""

    word_features: Array
    word_embeddings: Array
    word_sentences: Array
    sentence_words: Array
    """[sentences, 2]: where each sentence starts and ends."""
    sentence_features: Array
    sentence_positions: Array
    sentence_targets: Array
    sentence_sections: Array


Inputs = Named[NDArray[Any]]


def map_inputs(function: Callable[[Array], Other], inputs: Named[Array]) -> Named[Other]:
    arrays = cast("dict[str, Array]", inputs)
    return cast("Named[Other]", {name: function(array) for name, array in arrays.items()})


@dataclass(frozen=True)
class Section:
    """Consecutive sentences that pass through the network together: usually a whole article."""

    terms: Terms
    features: Features
    sentences: slice
    target: int
    """About how many sentences the summary is to have."""
    tokens: Sequence[SentenceTokens] | None = None
    """Of these sentences; None when there is no encoder."""
    title: Sequence[int] = ()
    """The tokens that open each of its windows."""

    @property
    def words(self) -> slice:
        bounds = self.terms.bounds
        return slice(bounds[self.sentences.start], bounds[self.sentences.stop])


def section_slices(terms: Terms) -> list[slice]:
    """Bound the size of one pass, so that a very long text costs linear time and flat memory."""
    bounds, count = terms.bounds, len(terms.sentences)
    slices, start = [], 0
    while start < count:
        fitting = int(np.searchsorted(bounds, bounds[start] + SECTION_WORDS, side="right")) - 1
        end = max(start + 1, min(start + SECTION_SENTENCES, fitting))
        slices.append(slice(start, end))
        start = end
    return slices


def build_inputs(sections: Sequence[Section], spec: WindowSpec | None) -> Inputs:
    """Lay `sections` end to end. With no `spec`, leave out the encoder's inputs."""
    parts: list[dict[str, NDArray[Any]]] = []
    sentence_count = word_count = 0
    for number, section in enumerate(sections):
        features, sentences, words = section.features, section.sentences, section.words
        bounds = section.terms.bounds[sentences.start : sentences.stop + 1]
        bounds = bounds - words.start + word_count
        size = len(bounds) - 1
        parts.append(
            {
                "word_features": features.words[words],
                "word_embeddings": features.embeddings[words],
                "word_sentences": section.terms.sentence[words] - sentences.start + sentence_count,
                "sentence_words": np.stack([bounds[:-1], bounds[1:]], axis=1),
                "sentence_features": features.sentences[sentences],
                "sentence_positions": np.minimum(
                    features.positions[sentences], SECTION_SENTENCES - 1
                ),
                "sentence_targets": np.full(size, section.target),
                "sentence_sections": np.full(size, number),
            }
        )
        sentence_count, word_count = sentence_count + size, bounds[-1]
    joined: Any = {name: np.concatenate([one[name] for one in parts]) for name in parts[0]}
    if spec is not None:
        joined |= pack_windows([(one.title, one.tokens or ()) for one in sections], spec)
    return map_inputs(_as_network_takes, joined)


def _as_network_takes(array: NDArray[Any]) -> NDArray[Any]:
    return np.ascontiguousarray(array, np.float32 if array.dtype.kind == "f" else np.int64)
