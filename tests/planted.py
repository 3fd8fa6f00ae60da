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


# What a paper's preset needs in order to learn this corpus in seconds.
PAPER_SETTINGS = {
    "feed_forward": 16,
    "sentence_layers": 1,
    "epochs": 3,
    "batch_size": 4,
    "accumulation": 1,
    "learning_rate": 0.005,
    "summary_sentences": 2,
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


def _tokenizer(family):
    from tokenizers.pre_tokenizers import ByteLevel
    from transformers import BertTokenizer, RobertaTokenizer, XLMRobertaTokenizer

    special = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
    if family == "roberta":
        pairs = [("Ġ", letter) for letter in "bdkmst"] + list(product("aeiou", "lnrz"))
        tokens = [*special, *sorted(ByteLevel.alphabet()), *map("".join, pairs)]
        return RobertaTokenizer(vocab={token: i for i, token in enumerate(tokens)}, merges=pairs)
    if family == "xlm-roberta":
        pieces = [*special, "▁", ".", "§", *(f"▁{word}" for word in WORDS), *"BDKMSTaeioulnrz"]
        return XLMRobertaTokenizer(vocab=[(piece, -1.0) for piece in pieces])
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", ".", "§", *WORDS]
    return BertTokenizer(vocab={token: i for i, token in enumerate(tokens)})


def write_encoder(folder, family="bert", layers=1):
    """It reads 64 tokens."""
    import torch
    from transformers import AutoConfig, AutoModel

    tokenizer = _tokenizer(family)
    tokenizer.save_pretrained(folder)
    torch.manual_seed(0)
    own = {
        "distilbert": {"hidden_dim": 32},
        "electra": {"intermediate_size": 32, "embedding_size": 16},
        "bert": {"intermediate_size": 32},
    }.get(family, {"intermediate_size": 32, "type_vocab_size": 1})
    config = AutoConfig.for_model(
        family,
        vocab_size=len(tokenizer),
        hidden_size=32,
        num_hidden_layers=layers,
        num_attention_heads=2,
        max_position_embeddings=64 + 2 * family.endswith("roberta"),
        **own,
    )
    AutoModel.from_config(config).save_pretrained(folder)
    return folder
