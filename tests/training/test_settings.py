from dataclasses import fields
from pathlib import Path

import pytest

from ozet import InputError, OptionError
from ozet.training.presets import PRESETS, parse_overrides, read_settings
from ozet.training.settings import Settings

ROOT = Path(__file__).parents[2]


def test_overrides_beat_the_file(tmp_path):
    (tmp_path / "a.toml").write_text("epochs = 3\nseed = 1\nwarmup = 0")
    settings = read_settings(
        tmp_path / "a.toml",
        parse_overrides(["seed=2", "dropout=2e-1", "name=7", "segments=true"]),
    )
    assert Settings(**settings) == Settings(
        epochs=3, seed=2, warmup=0, dropout=0.2, name="7", segments=True
    )


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("epoch=2", "did you mean epochs"),
        ("epochs", "KEY=VALUE"),
        ("epochs=two", "whole number"),
        ("batch_size=0", "at least 1"),
        ("dropout=nan", "from 0 to 0.9"),
        ("selection=best", "expected-overlap, top-k"),
        ("sentence_heads=5", "multiple .* choose 1, 2, 4, 8, 16, 32"),
        ("segments=1", "true or false"),
        ("pooling=max", "cls, mean, cls.mean, last-four, concat, concat-difference"),
        ("word_loss_weight=0", "selection=top-k"),
        ("sentence_width=0", "features=false"),
        ("fine_tune=all", "frozen_layers=0"),
        ("title_tokens=20", "model_format=2"),
    ],
)
def test_a_wrong_setting_names_what_is_valid(override, message):
    with pytest.raises(OptionError, match=message):
        Settings(**parse_overrides([override]))


@pytest.mark.parametrize("content", ["epochs = ", "epochs = true", "[train]\nepochs = 1"])
def test_a_wrong_file_is_named(tmp_path, content):
    (tmp_path / "a.toml").write_text(content)
    with pytest.raises(InputError, match=r"a\.toml: "):
        read_settings(tmp_path / "a.toml", {})


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_saved_settings_read_back(tmp_path, preset):
    (tmp_path / "a.toml").write_text(preset.to_toml())
    assert Settings(**read_settings(tmp_path / "a.toml", {})) == preset


def test_every_setting_is_documented():
    page = (ROOT / "docs/settings.md").read_text("utf-8")
    assert [field.name for field in fields(Settings) if f"`{field.name}`" not in page] == []


@pytest.mark.parametrize("key", ["lead_bonus", "pair_weight", "depth_cost", "recall_weight"])
def test_a_new_run_refuses_a_setting_that_top_k_would_ignore(refusal, tmp_path, key):
    command = ["train", "a.jsonl", "--validation", "b.jsonl", "-o", tmp_path / "model"]
    line = refusal(*command, "--set", "selection=top-k", "--set", f"{key}=2")
    assert f"top-k cannot honour {key}" in line
