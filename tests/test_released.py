"""What users stored with each format version must keep working. Never regenerate these files."""

import csv
import json
import shutil
from pathlib import Path

import pytest

import ozet
from ozet.training.run import train
from ozet.training.settings import Settings
from ozet.training.sweep.plan import read_plan
from ozet.training.sweep.run import run_sweep

VERSION_1 = Path(__file__).parent / "released/v1"


def test_a_version_1_model_scores_as_it_did():
    expected = json.loads((VERSION_1 / "expected.json").read_text("utf-8"))
    summary = ozet.summarize(expected["text"], model=VERSION_1 / "model", language="en")
    assert summary.selected == expected["selected"]
    assert [one.score for one in summary.sentences] == pytest.approx(expected["scores"], abs=0.005)


def test_a_version_1_sweep_gives_its_leaderboard_without_training(tmp_path):
    copy = shutil.copytree(VERSION_1, tmp_path / "copy")
    board = copy / "sweep/leaderboard.csv"
    before = list(csv.DictReader(board.read_text().splitlines()))
    board.unlink()
    run_sweep(read_plan(copy / "plan.toml", {}, {}), board.parent, execute=pytest.fail)
    after = csv.DictReader(board.read_text().splitlines())
    assert all(old.items() <= new.items() for old, new in zip(before, after, strict=True))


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
