"""`ozet train --from`"""

import json
import random
import shutil

import planted
import pytest

import ozet


@pytest.fixture
def command(workshop, tmp_path):
    corpus = workshop.validation
    return ["train", corpus, "--validation", corpus, "-o", tmp_path / "adapted"]


@pytest.mark.parametrize("source", ["tiny", "averaged"])
def test_fine_tuning_starts_where_the_model_ended(cli, command, request, tmp_path, source):
    origin = request.getfixturevalue(source)
    copy = shutil.copytree(origin.folder, tmp_path / "origin")
    (copy / "checkpoint.safetensors").unlink()
    flags = ["--from", copy, "--epochs", 1, "--set", "checkpoints=1", "--set", "learning_rate=1e-4"]
    assert cli(*command, *flags, "--set", "encoder_learning_rate=0").status == 0

    training = json.loads((tmp_path / "adapted/config.json").read_text())["training"]
    before, after = training["history"]["encoder"]
    assert (training["origin"], list(training["history"])) == (source, ["encoder"])
    assert before["loss"] == min(row.loss for row in origin.trained.history["encoder"])
    assert after["loss"] < before["loss"]
    record, keys = planted.article(random.Random(5))
    text = " ".join(record["sentences"])
    assert ozet.summarize(text, model=tmp_path / "adapted", sentences=2).selected == keys


def test_refusals(refusal, command, tiny, tmp_path, write_corpus, turkish):
    copy = shutil.copytree(tiny.folder, tmp_path / "origin")
    start = [*command, "--from", copy]
    assert "fix pooling at 'cls+mean'" in refusal(*start, "--set", "pooling=cls")
    assert "not both" in refusal(*start, "--preset", "gundes")
    corpus = write_corpus({"text": turkish, "summary": "Vapur."})
    assert "corpus is in Turkish" in refusal("train", corpus, *start[2:])
    (copy / "weights.safetensors").write_bytes(b"broken")
    assert "weights.safetensors: damaged" in refusal(*start)
    (copy / "weights.safetensors").unlink()
    assert "has no weights.safetensors" in refusal(*start)
    assert not (tmp_path / "adapted").exists()
