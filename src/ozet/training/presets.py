"""The presets, and what overrides one: a TOML file, then single settings."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ozet.errors import InputError, OptionError
from ozet.readers.decoding import decode
from ozet.readers.files import read_file
from ozet.training.settings import KINDS, Settings, check_values

# docs/papers.md says which values the papers give, and which are our choice.
_PUBLISHED = Settings(
    encoder_layers=0,
    fine_tune="all",
    frozen_layers=0,
    encoder_vocabulary=0,
    encoder_dropout=True,
    segments=True,
    long_input="truncate",
    window_tokens=0,
    positions="sinusoidal",
    sentence_width=0,
    sentence_heads=8,
    feed_forward=2048,
    features=False,
    sentence_loss="mean",
    word_loss_weight=0,
    epochs=5,
    encoder_learning_rate=0,
    weight_decay=0,
    gradient_clip=0,
    checkpoint_seconds=600,
    selection="top-k",
)
_BERTSUM = replace(
    _PUBLISHED,
    encoder="google-bert/bert-base-uncased",
    longest_sentence=200,
    shortest_sentence=6,
    most_sentences=100,
    pooling="cls",
    oracle_sentences=3,
    accumulation=30,
    learning_rate=2e-5,
    schedule="inverse-square-root",
    warmup=0.2,
    summary_sentences=3,
)
# A preset turns these on, and what was stored before they existed has them off.
ADDED_TO_PRESETS = ("readable", "skip_headings", "model_format")
PRESETS = {
    "compact": Settings(readable=True, skip_headings=True, model_format=2),
    "bertsum": _BERTSUM,
    "gundes": replace(
        _PUBLISHED,
        encoder="dbmdz/bert-base-turkish-cased",
        most_sentences=32,
        oracle="greedy-rouge2",
        oracle_sentences=32,
        learning_rate=1e-4,
        warmup=0.1,
        summary_sentences=5,
    ),
    "learned-positions": replace(
        _BERTSUM,
        long_input="extend",
        window_tokens=800,
        positions="learned",
        oracle="exhaustive",
        checkpoints=3,
    ),
}


def find_preset(name: str) -> Settings:
    if name not in PRESETS:
        raise OptionError(f"unknown preset {name!r}: choose {', '.join(PRESETS)}")
    return PRESETS[name]


def read_settings(config: Path | None, overrides: Mapping[str, Any]) -> dict[str, Any]:
    """Those that the user gave."""
    values: dict[str, Any] = {}
    if config is not None:
        values = read_toml(config)
        try:
            check_values(values)
        except OptionError as error:
            raise InputError(f"{config}: {error}") from None
    check_values(overrides)
    return {**values, **overrides}


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(decode(read_file(path)))
    except (tomllib.TOMLDecodeError, InputError) as error:
        raise InputError(f"{path}: {error}") from None


def parse_overrides(overrides: Sequence[str]) -> dict[str, Any]:
    """From `KEY=VALUE` strings."""
    values = dict(map(_parse_override, overrides))
    check_values(values)
    return values


def _parse_override(override: str) -> tuple[str, Any]:
    key, equals, text = (part.strip() for part in override.partition("="))
    if not equals:
        raise OptionError(f"a setting must look like KEY=VALUE, not {override!r}")
    kind = KINDS.get(key)
    if kind is bool:
        return key, {"true": True, "false": False}.get(text.lower(), text)
    try:
        return key, kind(text) if kind in (int, float) else text
    except ValueError:
        return key, text
