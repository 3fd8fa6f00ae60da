from collections import Counter

import numpy as np

import ozet
from ozet.scoring.baselines import LexRank
from ozet.text.document import make_document
from ozet.text.words import rouge_words


def test_lead_takes_the_first_three(english):
    assert ozet.summarize(english, model="lead").selected == [0, 1, 2]


def test_lexrank_equals_pagerank_on_the_dense_matrix(english):
    document = make_document(english)
    bags = [Counter(rouge_words(sentence, "en")) for sentence in document.sentences]
    counts = np.array([[bag[word] for word in sorted(set().union(*bags))] for bag in bags])
    vectors = counts * np.log((len(bags) + 1) / (counts > 0).sum(axis=0))
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    cosines = vectors @ vectors.T * (1 - np.eye(len(bags)))
    walk = cosines / np.maximum(cosines.sum(axis=0), 1e-12)
    rank = np.linalg.solve(np.eye(len(bags)) - 0.85 * walk, np.ones(len(bags)))
    np.testing.assert_allclose(
        LexRank().score(document, None).sentences, rank / rank.max(), atol=1e-3
    )


def test_lexrank_falls_back_on_order_when_sentences_share_nothing():
    assert ozet.summarize(
        "Rain fell. Dogs bark. Go home.", model="lexrank", sentences=2
    ).selected == [0, 1]
