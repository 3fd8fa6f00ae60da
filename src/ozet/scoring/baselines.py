"""Scorers that need no training."""

import numpy as np

from ozet.features.terms import read_terms
from ozet.languages.known import LANGUAGES
from ozet.plumbing.arrays import Floats
from ozet.scoring.scores import Scores
from ozet.text.document import Document

_DAMPING = 0.85
_ITERATIONS = 50


class Lead:
    """The first sentences."""

    def score(self, document: Document, target: int) -> Scores:
        return Scores(1 / np.arange(1.0, len(document.spans) + 1))


class LexRank:
    """Continuous LexRank (Erkan and Radev, 2004): PageRank over the sentences' tf-idf cosines.

    The cosine matrix is never formed, so time and memory are linear in the article's length.
    """

    def score(self, document: Document, target: int) -> Scores:
        terms = read_terms(document.sentences, document.language)
        count = len(terms.sentences)
        keys = terms.stems if LANGUAGES[document.language].is_agglutinative else terms.words
        occurrences = np.stack([terms.sentence, np.unique(keys, return_inverse=True)[1]])
        (sentence, word), frequency = np.unique(occurrences, axis=1, return_counts=True)
        tf_idf = frequency * np.log((count + 1) / np.bincount(word))[word]
        weight = tf_idf / np.sqrt(np.bincount(sentence, tf_idf**2))[sentence]

        def spread(mass: Floats) -> Floats:
            """The cosine matrix, less its diagonal, times `mass`."""
            by_word = np.bincount(word, weight * mass[sentence])
            return np.maximum(np.bincount(sentence, weight * by_word[word]) - mass, 0)

        degree = spread(np.ones(count))
        share = np.divide(1, degree, out=np.zeros(count), where=degree > 1e-9)
        rank = np.ones(count)
        for _ in range(_ITERATIONS):
            rank = 1 - _DAMPING + _DAMPING * spread(rank * share)
        return Scores(np.round(rank / rank.max(), 9))
