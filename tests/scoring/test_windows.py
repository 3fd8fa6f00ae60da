import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer, models, pre_tokenizers

from ozet.scoring.inputs import SECTION_SENTENCES, section_slices
from ozet.scoring.terms import read_terms
from ozet.scoring.windows import Tokenisation, WindowSpec, pack_windows

VOCABULARY = {"pad": 0, "start": 1, "end": 2, "unk": 3, "a": 4, "##b": 5, "c": 6, ",": 7}
SPEC = WindowSpec(tokens=16, start_id=1, end_id=2, pad_id=0)
TOKENIZER = Tokenizer(models.WordPiece(VOCABULARY, unk_token="unk"))
TOKENIZER.pre_tokenizer = pre_tokenizers.BertPreTokenizer()


def tokenise(sentences):
    return Tokenisation(TOKENIZER, SPEC).tokenise(read_terms(sentences, "en"))


@given(st.lists(st.lists(st.sampled_from(["ab", "c", "c,"]), min_size=1, max_size=7), min_size=1))
def test_windows_hold_whole_sentences_and_words_point_at_their_first_token(sentences):
    tokens = tokenise([" ".join(words) for words in sentences])
    windows = pack_windows([tokens], SPEC)
    flat, width = windows.token_ids.ravel(), windows.token_ids.shape[1]
    assert width <= SPEC.tokens
    np.testing.assert_array_equal(windows.token_mask, windows.token_ids != SPEC.pad_id)
    for sentence, (start, end) in zip(tokens, windows.sentence_tokens, strict=True):
        assert flat[start:end].tolist() == sentence.ids
        assert start // width == (end - 1) // width
    firsts = [VOCABULARY[word[0]] for words in sentences for word in words]
    assert flat[windows.word_tokens].tolist() == firsts


def test_a_sentence_longer_than_a_window_is_clipped():
    (sentence,) = tokenise(["c " * 40])
    assert sentence.clipped
    assert sentence.ids == [1, *[6] * 14, 2]
    assert sentence.word_tokens.max() < SPEC.tokens


def test_sections_cover_a_long_article():
    slices = section_slices(read_terms(["c c."] * 300 + ["c " * 900] * 6, "en"))
    assert [i for part in slices for i in range(part.start, part.stop)] == list(range(306))
    assert max(part.stop - part.start for part in slices) == SECTION_SENTENCES
