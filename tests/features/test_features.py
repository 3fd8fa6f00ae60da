import numpy as np
import pytest

from ozet.features.statistics import WordStatistics
from ozet.features.terms import read_terms
from ozet.features.v1 import FEATURES
from ozet.text.document import make_document

EMPTY = WordStatistics(1, *np.zeros((4, 1), dtype=np.uint32))


def features(sentences, language="en"):
    fragments = np.array(make_document(sentences, language).fragments)
    return FEATURES.describe(read_terms(sentences, language), fragments, EMPTY)


def test_case_and_tokenisation_leave_no_trace():
    raw = ["The 42-year-old didn’t say, “It’s over.”", "Smith's plan (in part) failed: why?"]
    tokenised = [
        "the 42 - year - old did n't say , `` it 's over . ''",
        "smith 's plan ( in part ) failed : why ?",
    ]
    np.testing.assert_array_equal(features(raw).words, features(tokenised).words)
    np.testing.assert_array_equal(features(raw).sentences, features(tokenised).sentences)


def test_a_headline_does_not_displace_the_lead():
    assert features(["Flood news", "A dam burst.", "Farms flooded."]).positions.tolist() == [
        0,
        0,
        1,
    ]


def test_turkish_stems_are_five_letters():
    terms = read_terms(["SEFERLERİ seferden sefil"], "tr")
    assert len(set(terms.words)) == 3
    assert terms.stems[0] == terms.stems[1] != terms.stems[2]


@pytest.mark.parametrize("sentences", [["?"], ["", "a"], ["a " * 5000], ["Go on."] * 3000])
def test_odd_articles_give_bounded_features(sentences):
    found = features(sentences)
    assert found.words.shape[1] == FEATURES.word_columns
    assert found.sentences.shape == (len(sentences), FEATURES.sentence_columns)
    assert np.abs(found.words).max() < 5
    assert np.abs(found.sentences).max() < 5
