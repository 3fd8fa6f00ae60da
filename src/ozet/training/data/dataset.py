"""Everything that training takes from the corpora."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from ozet.errors import InputError
from ozet.features.feature_set import Features, FeatureSet
from ozet.features.statistics import WordStatistics
from ozet.languages.known import Language
from ozet.plumbing.progress import Track
from ozet.scoring.inputs import LONGEST_TARGET, section_slices
from ozet.scoring.windows import Tokenisation
from ozet.training.data.corpora import Corpora
from ozet.training.data.examples import Example, Labelled, describe, label_article
from ozet.training.data.mixing import source_weights, validation_sample, with_wrong_titles
from ozet.training.data.statistics import FoldedStatistics, count_statistics
from ozet.training.data.workers import Mapped
from ozet.training.settings import Settings

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Dataset:
    training: list[Example]
    validation: list[Example]
    statistics: WordStatistics | None
    usual_target: int
    longest_target: int
    words_per_match: float


def prepare(
    corpora: Corpora,
    language: Language,
    settings: Settings,
    tokenisation: Tokenisation | None,
    statistics: WordStatistics | None,
    track: Track,
) -> Dataset:
    """`statistics` are those of the model that training starts from, if any."""
    label = partial(label_article, language=language, settings=settings, tokenisation=tokenisation)
    records = with_wrong_titles(corpora.training, settings, settings.seed)
    articles = list(track(Mapped(label, records, settings.workers), "Labelling"))
    if settings.supplied_labels and (supplied := sum(bool(r.labels) for r in corpora.training)):
        logger.info("%d articles have labels of their own, which are used", supplied)
    copied = sum(article.copied_words() for article in articles)
    if not copied:
        names = ", ".join(name for name, _ in corpora.sizes["training"])
        raise InputError(f"{names}: no summary shares a word with its article")
    folded = _folded(articles, settings, statistics) if settings.features else None
    statistics = folded.whole if folded else statistics
    sizes = [size for _, size in corpora.sizes["validation"]]
    chosen = validation_sample(
        sizes, settings.validation_articles, settings.seed, by_set=settings.balance > 0
    )
    held_out = [label(corpora.validation[index]) for index in chosen]
    _warn(articles, held_out)
    targets = [article.target for article in articles]
    features = Mapped(
        partial(_describe, settings.feature_set, folded or statistics), articles, settings.workers
    )
    weights = source_weights(corpora.sources(), settings.balance)
    described = zip(articles, track(features, "Computing features"), weights, strict=True)
    return Dataset(
        training=[Example(one, own, weight=weight) for one, own, weight in described],
        validation=[
            Example(one, describe(one, settings.feature_set, statistics), weight=weight)
            for one, weight in zip(held_out, chosen.values(), strict=True)
        ],
        statistics=statistics,
        usual_target=round(float(np.median(targets))),
        longest_target=min(int(np.percentile(targets, 98)) + 1, LONGEST_TARGET),
        words_per_match=sum(len(article.reference.words) for article in articles) / copied,
    )


def _folded(
    articles: Sequence[Labelled], settings: Settings, given: WordStatistics | None
) -> FoldedStatistics | None:
    """None if `given` were counted on another corpus. Counted on this one, they hold its labels."""
    if given is not None and given.corpus_size != len(articles):
        return None
    folded = count_statistics(
        articles,
        least_articles=settings.least_articles,
        stem_embeddings=settings.stem_embeddings,
        workers=settings.workers,
    )
    return folded if given is None or given.equals(folded.whole) else None


def _describe(
    feature_set: FeatureSet, known: FoldedStatistics | WordStatistics | None, article: Labelled
) -> Features:
    if isinstance(known, FoldedStatistics):
        known = known.without(article)
    return describe(article, feature_set, known)


def _warn(articles: Sequence[Labelled], held_out: Sequence[Labelled]) -> None:
    if long := sum(len(section_slices(article.terms)) > 1 for article in articles):
        logger.warning("%d very long articles are trained on their first section only", long)
    if cut := sum(article.reading.cut_off for article in articles):
        lost = sum(pick > a.reading.seen[-1] for a in articles for pick in a.picks)
        logger.warning(
            "%d of %d training articles are truncated, which loses %.0f%% of the labelled "
            "sentences; long_input=windows would read them whole",
            cut,
            len(articles),
            100 * lost / max(1, sum(len(article.picks) for article in articles)),
        )
    seen = {article.fingerprint for article in articles}
    if shared := sum(article.fingerprint in seen for article in held_out):
        logger.warning("%d validation articles are also training articles", shared)
