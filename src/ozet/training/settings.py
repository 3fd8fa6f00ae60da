"""Training settings, and the checks on them."""

import difflib
import json
import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from typing import Any, Literal, get_args, get_origin

from ozet.corpus.oracles import Oracle
from ozet.errors import OptionError
from ozet.languages.known import LanguageChoice
from ozet.scoring.inputs import LONGEST_TARGET

Pooling = Literal["cls", "mean", "cls+mean", "last-four", "concat", "concat-difference"]
Positions = Literal["learned", "sinusoidal", "none"]


@dataclass(frozen=True, kw_only=True)
class Settings:
    """docs/settings.md says what each one does.

    Stored runs lack the settings that came after them, so a default must never change.
    """

    name: str = ""
    language: LanguageChoice = "auto"
    seed: int = 0
    device: Literal["auto", "cpu", "cuda", "mps"] = "auto"
    precision: Literal["float32", "bfloat16", "float16"] = "float32"
    workers: int = 0

    encoder: str = ""
    encoder_layers: int = 6
    fine_tune: Literal["layers", "all", "none"] = "layers"
    frozen_layers: int = 2
    encoder_vocabulary: int = 32_000
    encoder_dropout: bool = False
    segments: bool = False
    lower_case: bool = False
    encoder_reads_features: bool = False

    long_input: Literal["windows", "truncate", "extend"] = "windows"
    window_tokens: int = 256
    shortlist_tokens: int = 0
    longest_sentence: int = 0
    shortest_sentence: int = 0
    most_sentences: int = 0
    skip_headings: bool = False

    pooling: Pooling = "cls+mean"
    positions: Positions = "learned"
    sentence_width: int = 128
    sentence_layers: int = 2
    sentence_heads: int = 4
    feed_forward: int = 256
    dropout: float = 0.1
    features: bool = True
    word_width: int = 64
    stem_embeddings: int = 0
    least_articles: int = 5

    supplied_labels: bool = True
    oracle: Oracle = "greedy"
    oracle_sentences: int = 0
    sentence_loss: Literal["sum", "mean"] = "sum"
    word_loss_weight: float = 4.0

    feature_epochs: int = 6
    feature_batch_size: int = 8
    feature_learning_rate: float = 2e-3
    epochs: int = 1
    epoch_articles: int = 0
    batch_size: int = 1
    accumulation: int = 8
    learning_rate: float = 3e-4
    encoder_learning_rate: float = 1e-4
    schedule: Literal["linear", "inverse-square-root"] = "linear"
    warmup: float = 0.05
    weight_decay: float = 0.05
    gradient_clip: float = 1.0
    validation_articles: int = 1000
    checkpoints: int = 1
    checkpoint_seconds: int = 120

    selection: Literal["expected-overlap", "top-k"] = "expected-overlap"
    summary_sentences: int = 0
    lead_bonus: float = 0.0
    lead_bonus_from: int = 0
    pair_weight: float = 1.0
    readable: bool = False

    def __post_init__(self) -> None:
        check_values(vars(self))
        for is_impossible, message in self._conflicts():
            if is_impossible:
                raise OptionError(message)
        if self.sentence_width:
            self.check_heads(self.sentence_width)

    def check_heads(self, width: int) -> None:
        if self.sentence_layers and width % self.sentence_heads:
            valid = ", ".join(str(heads) for heads in range(1, 49) if width % heads == 0)
            raise OptionError(
                f"the sentence width, {width}, must be a multiple of sentence_heads, "
                f"which is {self.sentence_heads}; choose {valid}"
            )

    def to_toml(self) -> str:
        values = asdict(self).items()
        return "\n".join(f"{key} = {json.dumps(one, ensure_ascii=False)}" for key, one in values)

    def _conflicts(self) -> list[tuple[bool, str]]:
        return [
            (
                self.epochs == 0 and not self.features,
                "with features=false and epochs=0 there is nothing to train; "
                "set epochs to at least 1, or features=true",
            ),
            (
                self.epochs == self.feature_epochs == 0,
                "epochs and feature_epochs are both 0: there is nothing to train",
            ),
            (
                self.features and not self.sentence_width,
                "features=true needs a sentence_width, such as 128; set one, or features=false",
            ),
            (
                self.selection == "expected-overlap" and not self.word_loss_weight,
                "selection=expected-overlap needs the word head; "
                "set word_loss_weight above 0, or selection=top-k",
            ),
            *(
                (getattr(self, key) and not self.features, f"{key} needs features=true")
                for key in ("shortlist_tokens", "encoder_reads_features")
            ),
            (
                self.shortlist_tokens > 0 and self.long_input != "windows",
                "shortlist_tokens needs long_input=windows",
            ),
            (
                self.fine_tune == "all" and self.frozen_layers > 0,
                "fine_tune=all freezes nothing; set frozen_layers=0, or fine_tune=layers or none",
            ),
            (
                self.long_input == "extend" and self.fine_tune == "none",
                "long_input=extend has new positions to learn, which fine_tune=none forbids; "
                "set fine_tune=layers or all, or long_input=truncate or windows",
            ),
            (
                0 < self.window_tokens < _FEWEST_TOKENS,
                f"window_tokens must be 0, for all that the encoder reads, or at least "
                f"{_FEWEST_TOKENS}",
            ),
        ]


KINDS: dict[str, Any] = {field.name: field.type for field in fields(Settings)}

_FEWEST_TOKENS = 8
# Every other number may be anything from 0 up.
_RANGES: dict[str, tuple[float, float]] = {
    **dict.fromkeys(
        """word_width least_articles sentence_heads feed_forward feature_batch_size batch_size
        accumulation validation_articles checkpoints""".split(),
        (1, math.inf),
    ),
    "seed": (0, 2**32 - 1),
    "dropout": (0, 0.9),
    "warmup": (0, 1),
    "summary_sentences": (0, LONGEST_TARGET),
}
_KIND_NAMES = {str: "text", int: "a whole number", float: "a number", bool: "true or false"}


def check_values(values: Mapping[str, Any]) -> None:
    """Check each of `values` on its own."""
    for key, value in values.items():
        check_key(key)
        _check(key, value, KINDS[key])


def check_key(key: str) -> None:
    if key not in KINDS:
        close = difflib.get_close_matches(key, KINDS, n=1)
        hint = f" (did you mean {close[0]}?)" if close else ""
        raise OptionError(f"unknown setting {key!r}{hint}; the settings are {', '.join(KINDS)}")


def _check(key: str, value: Any, kind: Any) -> None:
    if get_origin(kind) is Literal:
        if value not in get_args(kind):
            raise OptionError(f"{key} must be one of {', '.join(get_args(kind))}, not {value!r}")
    elif type(value) is not kind and (kind, type(value)) != (float, int):
        raise OptionError(f"{key} must be {_KIND_NAMES[kind]}, not {value!r}")
    elif kind is not str:
        low, high = _RANGES.get(key, (0, math.inf))
        if not low <= value <= high or value == math.inf:
            allowed = f"at least {low}" if high == math.inf else f"from {low} to {high}"
            raise OptionError(f"{key} must be {allowed}, not {value!r}")
