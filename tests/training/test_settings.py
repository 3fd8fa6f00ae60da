from dataclasses import fields
from pathlib import Path

import pytest

from ozet import InputError, OptionError
from ozet.training.settings import Settings, load_settings

ROOT = Path(__file__).parents[2]


def test_overrides_beat_the_file_which_beats_the_preset(tmp_path):
    (tmp_path / "a.toml").write_text("epochs = 3\nseed = 1\nwarmup = 0")
    settings = load_settings("compact", tmp_path / "a.toml", ["seed=2", "dropout=2e-1", "name=7"])
    assert settings == Settings(epochs=3, seed=2, warmup=0, dropout=0.2, name="7")


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("epoch=2", "did you mean epochs"),
        ("epochs", "KEY=VALUE"),
        ("epochs=two", "whole number"),
        ("batch_size=0", "at least 1"),
        ("dropout=nan", "from 0 to 0.9"),
        ("selection=best", "expected-overlap, top-k"),
        ("sentence_heads=5", "multiple"),
    ],
)
def test_a_wrong_setting_names_what_is_valid(override, message):
    with pytest.raises(OptionError, match=message):
        load_settings("compact", None, [override])


@pytest.mark.parametrize("content", ["epochs = ", "epochs = true", "[train]\nepochs = 1"])
def test_a_wrong_file_is_named(tmp_path, content):
    (tmp_path / "a.toml").write_text(content)
    with pytest.raises(InputError, match=r"a\.toml: "):
        load_settings("compact", tmp_path / "a.toml", [])


def test_every_setting_is_documented():
    page = (ROOT / "docs/training.md").read_text("utf-8")
    assert [field.name for field in fields(Settings) if f"`{field.name}`" not in page] == []
