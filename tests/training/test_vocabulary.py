import json
from collections import Counter
from dataclasses import replace

import torch
from tokenizers import Tokenizer, models, pre_tokenizers

from ozet.training.network.encoder import load_encoder
from ozet.training.network.vocabulary import cut_vocabulary


def test_a_cut_unigram_vocabulary_keeps_letters_and_used_pieces():
    pieces = ["<s>", "паром", "<unk>", "▁deniz", "▁göl", "▁vapur", "船", "▁", *"denizgölvapurİğ"]
    vocabulary = [(piece, -1.0 - rank / 10) for rank, piece in enumerate(dict.fromkeys(pieces))]
    tokenizer = Tokenizer(models.Unigram(vocabulary, unk_id=2))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    description = json.loads(tokenizer.to_str())
    kept = cut_vocabulary(description, Counter({5: 9}), special=[0, 2], size=len(vocabulary) - 3)
    encoding = Tokenizer.from_str(json.dumps(description)).encode("vapur deniz göl İğ 船")
    found = [vocabulary[kept[index]][0] for index in encoding.ids]
    assert found == ["▁vapur", "▁deniz", "▁", *"göl", "▁", *"İğ", "▁", "<unk>"]


def test_a_cut_encoder_reads_the_training_text_as_the_whole_one_does(tiny):
    def read(settings):
        encoder, tokenisation = load_encoder(settings, ["tuz sur § ."])
        ids = [tokenisation.spec.start_id, *tokenisation.tokenizer.encode("tuz sur § .").ids]
        return encoder.config.vocab_size, encoder(torch.tensor([ids])).last_hidden_state

    size, cut = read(replace(tiny.settings, encoder_vocabulary=20))
    assert size == 20
    torch.testing.assert_close(cut, read(tiny.settings)[1])
