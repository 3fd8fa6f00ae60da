"""Training settings: a preset, then a TOML file, then single overrides."""

import difflib
import math
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from ozet.errors import InputError, OptionError
from ozet.readers.files import read_text
from ozet.scoring.inputs import LONGEST_TARGET
from ozet.text.language import Language

DEFAULT_ENCODERS: dict[Language, str] = {
    "en": "sentence-transformers/all-MiniLM-L6-v2",
    "tr": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}


@dataclass(frozen=True, kw_only=True)
class Settings:
    """docs/training.md says what each one does. The defaults are the `compact` preset."""

    name: str = ""
    language: Literal["auto", "tr", "en"] = "auto"
    seed: int = 0
    device: Literal["auto", "cpu", "cuda", "mps"] = "auto"

    encoder: str = ""
    encoder_layers: int = 6
    frozen_layers: int = 2
    encoder_vocabulary: int = 32_000
    window_tokens: int = 256

    word_width: int = 64
    stem_embeddings: int = 0
    least_articles: int = 5
    sentence_width: int = 128
    sentence_layers: int = 2
    sentence_heads: int = 4
    feed_forward: int = 256
    dropout: float = 0.1

    feature_epochs: int = 6
    feature_batch_size: int = 8
    feature_learning_rate: float = 2e-3
    epochs: int = 1
    epoch_articles: int = 0
    batch_size: int = 1
    accumulation: int = 8
    learning_rate: float = 3e-4
    encoder_learning_rate: float = 1e-4
    warmup: float = 0.05
    weight_decay: float = 0.05
    word_loss_weight: float = 4.0
    validation_articles: int = 1000
    checkpoint_seconds: int = 120

    selection: Literal["expected-overlap", "top-k"] = "expected-overlap"
    summary_sentences: int = 0
    lead_bonus: float = 0.0

    def __post_init__(self) -> None:
        for field in fields(self):
            _check(field.name, getattr(self, field.name), field.type)
        if self.sentence_width % self.sentence_heads:
            raise OptionError("sentence_width must be a multiple of sentence_heads")
        if self.epochs == self.feature_epochs == 0:
            raise OptionError("epochs and feature_epochs are both 0: there is nothing to train")


# Every other number may be anything from 0 up.
_RANGES: dict[str, tuple[float, float]] = {
    **dict.fromkeys(
        """word_width least_articles sentence_width sentence_heads feed_forward feature_batch_size
        batch_size accumulation validation_articles""".split(),
        (1, math.inf),
    ),
    "seed": (0, 2**32 - 1),
    "window_tokens": (8, math.inf),
    "dropout": (0, 0.9),
    "warmup": (0, 1),
    "summary_sentences": (0, LONGEST_TARGET),
}
_KIND_NAMES = {str: "text", int: "a whole number", float: "a number"}


def load_settings(preset: str, config: Path | None, overrides: Sequence[str]) -> Settings:
    """`overrides` are `KEY=VALUE` strings."""
    if preset not in PRESETS:
        raise OptionError(f"unknown preset {preset!r}: choose {', '.join(PRESETS)}")
    values: dict[str, Any] = {}
    if config is not None:
        try:
            values = tomllib.loads(read_text(config))
            _check_all(values)
        except (tomllib.TOMLDecodeError, OptionError) as error:
            raise InputError(f"{config}: {error}") from None
    values |= dict(map(_parse_override, overrides))
    _check_all(values)
    return replace(PRESETS[preset], **values)


def _kinds() -> dict[str, Any]:
    return {field.name: field.type for field in fields(Settings)}


def _parse_override(override: str) -> tuple[str, Any]:
    key, equals, text = (part.strip() for part in override.partition("="))
    if not equals:
        raise OptionError(f"a setting must look like KEY=VALUE, not {override!r}")
    kind = _kinds().get(key)
    try:
        return key, kind(text) if kind in (int, float) else text
    except ValueError:
        return key, text


def _check_all(values: Mapping[str, Any]) -> None:
    kinds = _kinds()
    for key, value in values.items():
        if key not in kinds:
            close = difflib.get_close_matches(key, kinds, n=1)
            hint = f" (did you mean {close[0]}?)" if close else ""
            raise OptionError(f"unknown setting {key!r}{hint}; the settings are {', '.join(kinds)}")
        _check(key, value, kinds[key])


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


PRESETS = {"compact": Settings()}
