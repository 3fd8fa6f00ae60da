import numpy as np
import pytest

from ozet.features import v1, v2
from ozet.features.statistics import WordStatistics
from ozet.features.terms import read_terms, read_title

EMPTY = WordStatistics(1, *np.zeros((4, 1), dtype=np.uint32))
TERMS = read_terms(["Hava serindi.", "Işıklı iskelesinde vapur seferleri başladı."], "tr")


def features(title, feature_set=v2.FEATURES):
    return feature_set.describe(TERMS, np.zeros(2, bool), EMPTY, read_title(title, "tr"))


def test_words_and_sentences_know_what_they_share_with_the_title():
    found = features("Işıklı iskelesi açıldı")
    in_title, stem_in_title = found.words[:, v1.FEATURES.word_columns :][:, :2].T
    assert in_title.tolist() == [0, 0, 1, 0, 0, 0, 0]
    assert stem_in_title.tolist() == [0, 0, 1, 1, 0, 0, 0]
    assert found.sentences[:, v1.FEATURES.sentence_columns] == pytest.approx([0, 4 / 3], abs=0.01)


def test_capitals_in_the_title_change_nothing():
    plain, shouted = features("Işıklı iskelesi açıldı"), features("IŞIKLI İSKELESİ AÇILDI!")
    np.testing.assert_array_equal(plain.words, shouted.words)
    np.testing.assert_array_equal(plain.sentences, shouted.sentences)


@pytest.mark.parametrize("absent", [None, "", "?!"])
def test_a_title_dropped_in_training_equals_none(absent):
    dropped, untitled = v2.FEATURES.untitled(features("Vapur geldi")), features(absent)
    np.testing.assert_array_equal(dropped.words, untitled.words)
    np.testing.assert_array_equal(dropped.sentences, untitled.sentences)


def test_an_enormous_title_gives_bounded_features():
    found = features("vapur seferleri " * 5000)
    assert max(np.abs(found.words).max(), np.abs(found.sentences).max()) < 6
