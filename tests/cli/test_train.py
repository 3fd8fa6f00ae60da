import random
import sys

import planted
import pytest

import ozet


@pytest.fixture
def command(workshop, tmp_path):
    return ["train", workshop.training, "--validation", workshop.validation, "-o", tmp_path / "m"]


def test_a_model_without_an_encoder(cli, command, tmp_path, english):
    settings = ["--set", "feature_epochs=1", "--set", "selection=top-k", "--set", "language=en"]
    result = cli(*command, "--epochs", 0, *settings)
    assert result.status == 0
    assert "features, epoch 1 of 1: validation loss" in result.err
    assert "(LEAD " in result.err
    assert "learnt little" not in result.err
    summary = ozet.summarize(english, model=tmp_path / "m")
    assert (summary.model, len(summary.selected)) == ("m", 2)


def test_a_model_that_learns_only_position_is_called_out(cli, write_corpus, tmp_path):
    articles = (planted.article(random.Random(seed))[0]["sentences"] for seed in range(80))
    corpus = write_corpus(
        *({"sentences": one, "labels": [1] + [0] * (len(one) - 1)} for one in articles)
    )
    folder, settings = tmp_path / "m", ["--set", "selection=top-k", "--set", "language=en"]
    trained = cli("train", corpus, "--validation", corpus, "-o", folder, "--epochs", 0, *settings)
    assert "80 articles have labels of their own" in trained.err
    for result in (trained, cli("evaluate", corpus, "--model", folder)):
        assert "its picks are LEAD's in 100% of articles" in result.err
    for name in ("curves.png", "positions.png"):
        assert (folder / name).read_bytes().startswith(b"\x89PNG")


def test_refusals_leave_no_folder(refusal, command, tmp_path):
    english = ["--set", "language=en"]
    assert "choose compact" in refusal(*command, "--preset", "huge")
    assert "cannot load this encoder" in refusal(*command, *english, "--encoder", tmp_path)
    assert "gone.jsonl" in refusal(*command, "--validation", tmp_path / "gone.jsonl")
    assert not (tmp_path / "m").exists()


def test_a_folder_with_other_files_is_left_alone(refusal, command, tmp_path):
    (tmp_path / "m").mkdir()
    (tmp_path / "m/README.md").write_text("mine")
    assert "is not empty" in refusal(*command)
    assert "no checkpoint" in refusal(*command, "--resume")


def test_the_missing_extra_is_named(refusal, command, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    assert "pip install '.[train]'" in refusal(*command)
