"""A tiny encoder, and a corpus whose key sentences only an encoder can find.

Every sentence is random words. The two that make the summary carry a "§", which no word feature
sees, and are never among the first three.
"""

import json
import random
from itertools import product

WORDS = ["".join(letters) for letters in product("bdkmst", "aeiou", "lnrz")]
SETTINGS = {
    "frozen_layers": 0,
    "word_width": 8,
    "sentence_width": 16,
    "sentence_layers": 1,
    "sentence_heads": 2,
    "feed_forward": 16,
    "stem_embeddings": 20,
    "feature_epochs": 1,
    "epochs": 8,
    "batch_size": 4,
    "accumulation": 1,
    "learning_rate": 0.003,
    "encoder_learning_rate": 0.005,
    "dropout": 0.0,
    "language": "en",
    "device": "cpu",
}


def article(rng, size=None):
    """A record, and where its key sentences are."""
    size = size or rng.randint(8, 12)
    keys = sorted(rng.sample(range(3, size), 2))
    sentences = []
    for index in range(size):
        words = rng.sample(WORDS, rng.randint(5, 8))
        if index in keys:
            words.insert(2, "§")
        sentences.append(" ".join(words).capitalize() + ".")
    return {"sentences": sentences, "summary": "\n".join(sentences[i] for i in keys)}, keys


def write_corpus(path, size, seed):
    rng = random.Random(seed)
    path.write_text("".join(json.dumps(article(rng)[0]) + "\n" for _ in range(size)))
    return path


def write_encoder(folder):
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", ".", "§", *WORDS]
    BertTokenizer(vocab={token: i for i, token in enumerate(tokens)}).save_pretrained(folder)
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(tokens),
        hidden_size=32,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=32,
        max_position_embeddings=64,
    )
    BertModel(config).save_pretrained(folder)
    return folder
