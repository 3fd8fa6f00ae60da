from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer, models, pre_tokenizers

from ozet.features.terms import read_terms
from ozet.scoring.inputs import SECTION_SENTENCES, section_slices
from ozet.scoring.windows import Reading, Tokenisation, WindowSpec, pack_windows

VOCABULARY = {"pad": 0, "start": 1, "end": 2, "unk": 3, "a": 4, "##b": 5, "c": 6, ",": 7}
SPEC = WindowSpec(tokens=16, start_id=1, end_id=2, pad_id=0)
TOKENIZER = Tokenizer(models.WordPiece(VOCABULARY, unk_token="unk"))
TOKENIZER.pre_tokenizer = pre_tokenizers.BertPreTokenizer()


def tokenise(sentences):
    return Tokenisation(TOKENIZER, SPEC).tokenise(read_terms(sentences, "en"))


@given(st.lists(st.lists(st.sampled_from(["ab", "c", "c,"]), min_size=1, max_size=7), min_size=1))
def test_windows_hold_whole_sentences_and_words_point_at_their_first_token(sentences):
    tokens = tokenise([" ".join(words) for words in sentences])
    windows = pack_windows([((), tokens)], SPEC)
    flat, width = windows["token_ids"].ravel(), windows["token_ids"].shape[1]
    assert width <= SPEC.tokens
    np.testing.assert_array_equal(windows["token_mask"], windows["token_ids"] != SPEC.pad_id)
    for sentence, (start, end) in zip(tokens, windows["sentence_tokens"], strict=True):
        assert flat[start:end].tolist() == sentence.ids
        assert start // width == (end - 1) // width
    firsts = [VOCABULARY[word[0]] for words in sentences for word in words]
    assert flat[windows["word_tokens"]].tolist() == firsts


@given(st.lists(st.integers(1, 20), min_size=1), st.integers(0, 9))
def test_the_title_opens_every_window_of_its_own_article(sizes, title_size):
    spec = replace(SPEC, title_tokens=4)
    tokenisation = Tokenisation(TOKENIZER, spec)
    tokens = tokenisation.tokenise(read_terms(["c " * size for size in sizes], "en"))
    articles = [(tokenisation.title(title), tokens) for title in ("a " * title_size, None)]
    windows = pack_windows(articles, spec)
    ids, owners = windows["token_ids"], windows["token_words"]
    assert ids.shape[1] <= spec.tokens
    openings = [[1, *[4] * min(title_size, 4), 2], [1, 2]]
    for opening, spans in zip(openings, np.split(windows["sentence_tokens"], 2), strict=True):
        for sentence, (start, end) in zip(tokens, spans, strict=True):
            row = start // ids.shape[1]
            assert ids[row][owners[row] < 0].tolist() == opening
            assert ids.ravel()[start:end].tolist() == sentence.ids


def test_a_sentence_longer_than_a_window_is_clipped():
    (sentence,) = tokenise(["c " * 40])
    assert sentence.clipped
    assert sentence.ids == [1, *[6] * 14, 2]
    assert sentence.word_tokens.max() < SPEC.tokens


def test_sections_cover_a_long_article():
    slices = section_slices(read_terms(["c c."] * 300 + ["c " * 900] * 6, "en"))
    assert [i for part in slices for i in range(part.start, part.stop)] == list(range(306))
    assert max(part.stop - part.start for part in slices) == SECTION_SENTENCES


def test_segments_alternate_by_sentence():
    windows = pack_windows([((), tokenise(["c", "c c", "c"]))], SPEC)
    assert windows["token_segments"].tolist() == [[0, 0, 0, 1, 1, 1, 1, 0, 0, 0]]


@pytest.mark.parametrize(
    ("limits", "sizes", "seen", "read", "cut_off"),
    [
        ({}, [6, 6], [0, 1], [6, 6], False),
        ({}, [6, 6, 1], [0, 1], [6, 6], True),
        ({}, [6, 9], [0, 1], [6, 6], True),
        ({"most_sentences": 2}, [1, 1, 1], [0, 1], [1, 1], True),
        ({"longest_sentence": 3}, [9, 9, 2], [0, 1, 2], [3, 3, 2], False),
        ({"shortest_sentence": 3}, [2, 3, 1, 4], [1, 3], [3, 4], False),
        ({"shortest_sentence": 3}, [2, 1], [0, 1], [2, 1], False),
    ],
)
def test_truncation_fills_one_window(limits, sizes, seen, read, cut_off):
    tokenisation = Tokenisation(TOKENIZER, replace(SPEC, truncate=True, **limits))
    sentences = ["c " * size for size in sizes]
    assert tokenisation.reading(sentences) == Reading(seen, cut_off)
    tokens = tokenisation.tokenise(read_terms([sentences[index] for index in seen], "en"))
    assert [len(sentence.ids) - 2 for sentence in tokens] == read
    assert len(pack_windows([((), tokens)], SPEC)["token_ids"]) == 1
