"""From corpus records to labelled examples."""

import zlib
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ozet.arrays import Flags, Integers
from ozet.corpus.labels import greedy_oracle
from ozet.corpus.records import Record
from ozet.scoring.features import Features, compute_features
from ozet.scoring.inputs import LONGEST_TARGET
from ozet.scoring.statistics import WordStatistics
from ozet.scoring.terms import Terms, read_terms
from ozet.selection.length import Budget
from ozet.text.document import Document, make_document
from ozet.text.language import Language


@dataclass(frozen=True)
class Article:
    document: Document
    summary: str
    terms: Terms
    reference: Terms
    labels: Flags
    """Whether each sentence is in the greedy oracle."""

    @property
    def target(self) -> int:
        return min(len(self.reference.sentences), LONGEST_TARGET)

    @property
    def fingerprint(self) -> int:
        """Equal for copies of one article."""
        return zlib.crc32(self.terms.words.tobytes())

    def copied_words(self) -> int:
        """How many of the summary's words the whole article could match."""
        keys, counts = np.unique(self.reference.words, return_counts=True)
        return int(np.minimum(counts, count_in(keys, self.terms.words)).sum())


@dataclass(frozen=True)
class Example:
    article: Article
    features: Features


def label_article(record: Record, language: Language) -> Article:
    document, summary = make_document(record.article, language), record.summary or ""
    lines = [line for line in summary.split("\n") if line.strip()]
    terms = read_terms(document.sentences, language)
    reference = read_terms(
        make_document(lines if lines[1:] else summary, language).sentences, language
    )
    words = terms.words.tolist()
    sentences = [words[start:end] for start, end in pairwise(terms.bounds.tolist())]
    most = max(3, len(reference.sentences))
    labels = np.zeros(len(sentences), dtype=bool)
    labels[greedy_oracle(sentences, reference.words.tolist(), Budget(0, most))] = True
    return Article(document, summary, terms, reference, labels)


def make_example(article: Article, statistics: WordStatistics) -> Example:
    fragments = np.array(article.document.fragments())
    return Example(article, compute_features(article.terms, fragments, statistics))


def count_in(keys: Integers, population: Integers) -> Integers:
    """How often each of `keys` occurs in `population`."""
    ordered = np.sort(population)
    return np.searchsorted(ordered, keys, side="right") - np.searchsorted(ordered, keys)
