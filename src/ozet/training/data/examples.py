"""From corpus records to labelled examples."""

import zlib
from dataclasses import dataclass, replace

import numpy as np

from ozet.corpus.oracles import oracle_picks
from ozet.corpus.records import Record
from ozet.features.feature_set import Features, FeatureSet
from ozet.features.statistics import WordStatistics
from ozet.features.terms import Terms, read_terms, read_title
from ozet.languages.known import Language
from ozet.plumbing.arrays import Flags, Integers
from ozet.scoring.inputs import LONGEST_TARGET, Section, section_slices
from ozet.scoring.windows import Reading, SentenceTokens, Tokenisation, read_document
from ozet.selection.length import Length
from ozet.text.document import Document, make_document, split_summary
from ozet.training.settings import Settings


@dataclass(frozen=True)
class Labelled:
    document: Document
    summary: str
    reference: Terms
    picks: list[int]
    """The document's sentences that are labelled 1."""
    reading: Reading
    terms: Terms
    """Of the sentences that the network reads."""

    @property
    def labels(self) -> Flags:
        """For the sentences that the network reads."""
        return np.isin(self.reading.seen, self.picks)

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
    article: Labelled
    features: Features
    tokens: list[SentenceTokens] | None = None
    """Of the first section, once a shortlist has been made."""
    weight: float = 1.0
    """In training, how often it is drawn; in validation, its part in the mean."""
    hides_title: bool = False

    def untitled(self, feature_set: FeatureSet) -> "Example":
        return replace(self, features=feature_set.untitled(self.features), hides_title=True)

    def section(self, target: int, tokenisation: Tokenisation | None) -> Section:
        """A very long article is represented by its first section."""
        terms, tokens = self.article.terms, self.tokens
        first = section_slices(terms)[0]
        if tokens is None and tokenisation is not None:
            tokens = tokenisation.tokenise(terms)[first]
        title = None if self.hides_title else self.article.document.title
        opening = tokenisation.title(title) if tokenisation else ()
        return Section(terms, self.features, first, target, tokens, opening)


def label_article(
    record: Record, language: Language, settings: Settings, tokenisation: Tokenisation | None
) -> Labelled:
    """The labels are chosen from the whole article, even if the network reads only its start."""
    document, summary = make_document(record.article, language, record.title), record.reference
    reference = read_terms(split_summary(summary, language), language)
    picks = record.picks if settings.supplied_labels else None
    if picks is None:
        usual = None if settings.oracle == "exhaustive" else max(3, len(reference.sentences))
        most = settings.oracle_sentences or usual
        picks = oracle_picks(settings.oracle, document, summary, Length(), most=most)
    reading = read_document(document, tokenisation, skip_headings=settings.skip_headings)
    terms = read_terms([document.sentences[index] for index in reading.seen], language)
    return Labelled(document, summary, reference, picks, reading, terms)


def describe(
    article: Labelled, feature_set: FeatureSet, statistics: WordStatistics | None
) -> Features:
    fragments = np.array(article.document.fragments)[article.reading.seen]
    title = read_title(article.document.title, article.document.language)
    return feature_set.describe(article.terms, fragments, statistics, title)


def count_in(keys: Integers, population: Integers) -> Integers:
    """How often each of `keys` occurs in `population`."""
    ordered = np.sort(population)
    return np.searchsorted(ordered, keys, side="right") - np.searchsorted(ordered, keys)
