import unicodedata

import pytest

from ozet.text.document import make_document
from ozet.text.words import rouge_words


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_turkish_words_keep_their_letters_and_both_i(form):
    text = unicodedata.normalize(form, "IŞIK İzmir'de 3,5 göz_güz")
    assert rouge_words(text, "tr") == ["ışık", "izmir", "de", "3", "5", "göz", "güz"]


def test_turkish_stemming_is_an_option():
    assert rouge_words("kitapları", "tr") == ["kitapları"]
    assert rouge_words("kitapları", "tr", stem_turkish=True) == ["kitap"]


def test_given_sentences_are_not_split_again():
    assert make_document(["One. Two.", "Three"]).sentences == ["One. Two.", "Three"]


def test_fragments_are_unfinished_lines_among_finished_ones():
    assert make_document("Title\n\nIt rained.\n\n* * *").fragments == [True, False, True]
    assert make_document("It rained\nIt stopped").fragments == [False, False]
