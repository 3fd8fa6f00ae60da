"""What users stored with each format version must keep working. Never regenerate these files."""

import json
import shutil
from pathlib import Path

import pytest

import ozet
from ozet.training.run import train
from ozet.training.settings import Settings

VERSION_1 = Path(__file__).parent / "released/v1"


def test_a_version_1_model_scores_as_it_did():
    expected = json.loads((VERSION_1 / "expected.json").read_text("utf-8"))
    summary = ozet.summarize(expected["text"], model=VERSION_1 / "model", language="en")
    assert summary.selected == expected["selected"]
    assert [one.score for one in summary.sentences] == pytest.approx(expected["scores"], abs=0.005)


def test_a_version_1_checkpoint_trains_on(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(VERSION_1, tmp_path / "run"))
    before = json.loads(Path("model/config.json").read_text())["training"]
    settings = Settings(**before["settings"] | {"epochs": 3})
    corpus = [Path("corpus.jsonl")]
    history = train(corpus, corpus, Path("model"), settings, resume=True).history["encoder"]
    assert [row.loss for row in history[:2]] == [
        row["loss"] for row in before["history"]["encoder"]
    ]
    assert history[2].loss < history[1].loss
