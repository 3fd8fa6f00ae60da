import numpy as np

from ozet.corpus.reading import CorpusReader
from ozet.corpus.records import Record
from ozet.features.terms import read_terms
from ozet.plumbing.progress import untracked
from ozet.training.data.corpora import Corpora
from ozet.training.data.dataset import prepare
from ozet.training.data.examples import label_article
from ozet.training.data.statistics import count_statistics
from ozet.training.settings import Settings


def counts(statistics, word):
    articles, summaries, _ = statistics.look_up(read_terms([word], "en").words)
    return articles[0], summaries[0]


def test_an_article_never_sees_its_own_summary():
    records = [Record(i, f"The flood came. It hit town{i}.", "A flood.") for i in range(30)]
    records.append(Record("own", "The flood came. A zebra swam.", "A zebra swam."))
    articles = [label_article(record, "en", Settings(), None) for record in records + records[-1:]]
    statistics = count_statistics(articles, least_articles=1, stem_embeddings=0)
    assert articles[-1].labels.tolist() == [False, True]
    assert counts(statistics.whole, "flood") == (32, 30)
    assert counts(statistics.whole, "zebra") == (2, 2)
    assert counts(statistics.without(articles[-1]), "zebra") == (0, 0)
    assert counts(statistics.without(articles[-1]), "flood")[1] > 20


def test_training_on_from_a_model_of_the_same_corpus_leaks_no_labels():
    def prepared(animal, statistics=None):
        texts = [f"The flood came to town{i}. A {animal}{i % 4} swam." for i in range(30)]
        rows = [{"text": text, "summary": text.partition(". ")[2]} for text in texts]
        corpora = Corpora.read([rows], [rows[:2]], CorpusReader())
        return prepare(corpora, "en", Settings(), None, statistics, untracked)

    first = prepared("zebra")
    again, other = (prepared(animal, first.statistics) for animal in ("zebra", "horse"))
    for before, after in zip(first.training, again.training, strict=True):
        np.testing.assert_array_equal(before.features.words, after.features.words)
    assert other.statistics is first.statistics
