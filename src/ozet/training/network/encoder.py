"""Load a pretrained encoder, and fit it to the settings."""

import json
import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

import torch
import transformers
from tokenizers import Tokenizer
from torch import nn
from transformers import AutoConfig, AutoModel, AutoTokenizer, PreTrainedModel

from ozet.errors import ModelError, OptionError, first_line
from ozet.languages.known import LANGUAGES
from ozet.scoring.windows import Tokenisation, WindowSpec
from ozet.training.network.pooling import LAST_LAYERS, pooled_width
from ozet.training.network.vocabulary import CUTTABLE, count_tokens, cut_vocabulary, lower_case
from ozet.training.settings import Settings

logger = logging.getLogger(__name__)

_FAMILIES = ("bert", "distilbert", "electra", "roberta", "xlm-roberta")
_DROPOUTS = ("hidden_dropout_prob", "attention_probs_dropout_prob", "dropout", "attention_dropout")
_POSITION_TABLE = "embeddings.position_embeddings.weight"


def encoder_config(settings: Settings) -> Any:
    """The encoder's configuration, checked against `settings`. No weights are read."""
    with _loading(settings.encoder):
        config = AutoConfig.from_pretrained(settings.encoder, trust_remote_code=False)
    name = settings.encoder
    if config.model_type not in _FAMILIES:
        raise OptionError(
            f"{name}: a {config.model_type} model; encoders are {', '.join(_FAMILIES)}"
        )
    if settings.encoder_layers:
        config.num_hidden_layers = min(config.num_hidden_layers, settings.encoder_layers)
    if settings.pooling == "last-four" and config.num_hidden_layers < LAST_LAYERS:
        raise OptionError(
            f"{name}: pooling=last-four needs {LAST_LAYERS} encoder layers, not "
            f"{config.num_hidden_layers}; choose cls, mean, cls+mean, concat or concat-difference"
        )
    settings.check_heads(
        settings.sentence_width or pooled_width(settings.pooling, config.hidden_size)
    )
    reach = _reach(config)
    if settings.long_input == "truncate" and settings.window_tokens > reach:
        raise OptionError(
            f"{name}: reads {reach} tokens, not {settings.window_tokens}; "
            "lower window_tokens, or set long_input=extend or windows"
        )
    if settings.long_input == "extend" and settings.window_tokens <= reach:
        raise OptionError(
            f"{name}: already reads {reach} tokens; "
            "raise window_tokens above that, or set long_input=truncate or windows"
        )
    if 2 * settings.title_tokens > (window := min(settings.window_tokens or reach, reach)):
        raise OptionError(f"title_tokens may be half of a window at most, which is {window // 2}")
    for key in _DROPOUTS:
        if hasattr(config, key) and not settings.encoder_dropout:
            setattr(config, key, 0.0)
    return config


def load_encoder(settings: Settings, texts: Sequence[str]) -> tuple[PreTrainedModel, Tokenisation]:
    """`texts` are the training articles, which decide the tokens that a cut vocabulary keeps."""
    config = encoder_config(settings)
    with _loading(settings.encoder):
        encoder, report = AutoModel.from_pretrained(
            settings.encoder,
            config=config,
            dtype=torch.float32,
            trust_remote_code=False,
            output_loading_info=True,
        )
        pretrained = AutoTokenizer.from_pretrained(settings.encoder, trust_remote_code=False)
        description = json.loads(pretrained.backend_tokenizer.to_str())
    # The pooler is never used, and many checkpoints lack it.
    if missing := sorted(key for key in report["missing_keys"] if not key.startswith("pooler.")):
        raise ModelError(
            f"{settings.encoder}: cannot load this encoder (its weights lack {len(missing)} "
            f"of the tensors that its configuration needs, such as {missing[0]})"
        )
    special = [pretrained.cls_token_id, pretrained.sep_token_id, pretrained.pad_token_id]
    if None in special or len(pretrained) <= len(pretrained.all_special_ids):
        raise ModelError(f"{settings.encoder}: cannot load this encoder (it has no tokenizer)")
    # We add the special tokens ourselves, and "[SEP]" in an article is ordinary text.
    description |= {"added_tokens": [], "post_processor": None, "padding": None, "truncation": None}
    if settings.lower_case:
        assert settings.language != "auto"
        lower_case(description, LANGUAGES[settings.language].capitals)

    if settings.long_input == "extend":
        encoder = _extended(encoder, settings.window_tokens)
    if 0 < settings.encoder_vocabulary < len(pretrained):
        if description["model"]["type"] in CUTTABLE:
            used = count_tokens(description, texts, settings.workers)
            kept = cut_vocabulary(
                description, used, pretrained.all_special_ids, settings.encoder_vocabulary
            )
            special = [kept.index(token) for token in special]
            _keep_embeddings(encoder, kept)
        else:
            logger.info("keeping the whole vocabulary: a byte-pair one cannot be cut")

    reach = _reach(encoder.config)
    start_id, end_id, pad_id = special
    spec = WindowSpec(
        tokens=min(settings.window_tokens or reach, reach),
        start_id=start_id,
        end_id=end_id,
        pad_id=pad_id,
        longest_sentence=settings.longest_sentence,
        shortlist=settings.shortlist_tokens,
        truncate=settings.long_input != "windows",
        most_sentences=settings.most_sentences,
        shortest_sentence=settings.shortest_sentence,
        title_tokens=settings.title_tokens,
    )
    tokenizer = Tokenizer.from_str(json.dumps(description))
    return _trainable(encoder, settings), Tokenisation(tokenizer, spec)


def blank_encoder(description: Mapping[str, Any], settings: Settings) -> PreTrainedModel:
    """An encoder of the shape that a trained model's weights describe, to load them into."""
    return _trainable(_from_config(AutoConfig.for_model(**description)), settings)


def _from_config(config: Any) -> PreTrainedModel:
    encoder: PreTrainedModel = AutoModel.from_config(config)  # type: ignore[no-untyped-call]
    return encoder


@contextmanager
def _loading(name: str) -> Iterator[None]:
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        yield
    except Exception as error:  # Hub, file-format and tokenizer errors share no base class.
        raise ModelError(f"{name}: cannot load this encoder ({first_line(error)})") from None


def _reach(config: Any) -> int:
    """How many tokens the encoder reads. RoBERTa's first two positions are reserved."""
    return int(config.max_position_embeddings - 2 * config.model_type.endswith("roberta"))


def _extended(encoder: PreTrainedModel, tokens: int) -> PreTrainedModel:
    """A copy that reads `tokens`, with random rows for the new positions."""
    config = deepcopy(encoder.config)
    config.max_position_embeddings += tokens - _reach(config)
    longer, weights = _from_config(config), encoder.state_dict()
    known = weights[_POSITION_TABLE]
    new = longer.get_parameter(_POSITION_TABLE).detach()[len(known) :]
    longer.load_state_dict(weights | {_POSITION_TABLE: torch.cat([known, new])})
    return longer


def _keep_embeddings(encoder: PreTrainedModel, kept: list[int]) -> None:
    rows = encoder.get_input_embeddings().get_parameter("weight").detach()[torch.tensor(kept)]
    encoder.set_input_embeddings(nn.Embedding(len(rows), rows.shape[1], _weight=rows))
    encoder.config.vocab_size = len(kept)


def _trainable(encoder: PreTrainedModel, settings: Settings) -> PreTrainedModel:
    if hasattr(encoder, "pooler"):
        encoder.pooler = None  # type: ignore[assignment]
    for name, parameter in encoder.named_parameters():
        _, is_layer, rest = name.partition(".layer.")
        is_upper = bool(is_layer) and int(rest.partition(".")[0]) >= settings.frozen_layers
        is_new = name == _POSITION_TABLE and settings.long_input == "extend"
        trains = {"all": True, "layers": is_upper or is_new, "none": False}[settings.fine_tune]
        parameter.requires_grad_(trains)
    return encoder
