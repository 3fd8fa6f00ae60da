"""Load a pretrained encoder and cut it down to size."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Any

import torch
import transformers
from tokenizers import Tokenizer
from torch import nn
from transformers import AutoConfig, AutoModel, AutoTokenizer, PreTrainedModel

from ozet.errors import ModelError, OptionError, first_line
from ozet.scoring.windows import Tokenisation, WindowSpec
from ozet.training.settings import Settings
from ozet.training.vocabulary import cut_vocabulary

_FAMILIES = ("bert", "distilbert", "electra", "roberta", "xlm-roberta")


def load_encoder(
    settings: Settings, sentences: Iterable[str]
) -> tuple[PreTrainedModel, Tokenisation]:
    """`sentences` are the training text, which decides the tokens that a cut vocabulary keeps."""
    encoder, pretrained = _load_pretrained(settings)
    description = json.loads(pretrained.backend_tokenizer.to_str())
    # We add the special tokens ourselves, and "[SEP]" in an article is ordinary text.
    description |= {"added_tokens": [], "post_processor": None, "padding": None, "truncation": None}
    special = [pretrained.cls_token_id, pretrained.sep_token_id, pretrained.pad_token_id]

    if 0 < settings.encoder_vocabulary < len(pretrained):
        whole = Tokenizer.from_str(json.dumps(description))
        used = Counter(token for text in sentences for token in whole.encode(text).ids)
        kept = cut_vocabulary(
            description, used, pretrained.all_special_ids, settings.encoder_vocabulary
        )
        special = [kept.index(token) for token in special]
        rows = encoder.get_input_embeddings().get_parameter("weight").detach()[torch.tensor(kept)]
        encoder.set_input_embeddings(nn.Embedding(len(rows), rows.shape[1], _weight=rows))
        encoder.config.vocab_size = len(kept)

    _freeze(encoder, settings.frozen_layers)
    tokenizer = Tokenizer.from_str(json.dumps(description))
    # RoBERTa's first two positions are reserved.
    config = encoder.config
    positions = config.max_position_embeddings - 2 * config.model_type.endswith("roberta")
    spec = WindowSpec(min(settings.window_tokens, positions), *special)
    return encoder, Tokenisation(tokenizer, spec)


def _load_pretrained(settings: Settings) -> tuple[PreTrainedModel, Any]:
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    name = settings.encoder
    try:
        config = AutoConfig.from_pretrained(name)
        _adapt(config, settings)
        encoder = AutoModel.from_pretrained(name, config=config, dtype=torch.float32)
        tokenizer = AutoTokenizer.from_pretrained(name)
    except OptionError:
        raise
    except Exception as error:  # Hub, file-format and tokenizer errors share no base class.
        raise ModelError(f"{name}: cannot load this encoder ({first_line(error)})") from None
    if hasattr(encoder, "pooler"):
        encoder.pooler = None
    return encoder, tokenizer


def _adapt(config: Any, settings: Settings) -> None:
    if config.model_type not in _FAMILIES:
        raise OptionError(
            f"{settings.encoder}: a {config.model_type} model; encoders are {', '.join(_FAMILIES)}"
        )
    if settings.encoder_layers:
        config.num_hidden_layers = min(config.num_hidden_layers, settings.encoder_layers)
    # Dropout inside the encoder costs a third of a CPU's time, and short runs do not overfit.
    for key in (
        "hidden_dropout_prob",
        "attention_probs_dropout_prob",
        "dropout",
        "attention_dropout",
    ):
        if hasattr(config, key):
            setattr(config, key, 0.0)


def _freeze(encoder: PreTrainedModel, layers: int) -> None:
    """Freeze the embeddings and the lowest `layers`."""
    for name, parameter in encoder.named_parameters():
        _, is_layer, rest = name.partition(".layer.")
        parameter.requires_grad_(bool(is_layer) and int(rest.partition(".")[0]) >= layers)
