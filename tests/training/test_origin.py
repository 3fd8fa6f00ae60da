"""`ozet train --from`"""

import json
import random
import shutil

import planted
import pytest

import ozet
from ozet.storage.folder import WEIGHTS
from ozet.training.checkpoint import read_tensors
from ozet.training.origin import Origin, find_start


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
    result = cli(*command, *flags, "--set", "encoder_learning_rate=0")
    assert (result.status, result.out) == (0, "")
    assert "no validation article is unseen" in result.err

    training = json.loads((tmp_path / "adapted/config.json").read_text())["training"]
    before, after = training["history"]["encoder"]
    assert (training["origin"], list(training["history"])) == (source, ["encoder"])
    assert before["loss"] == min(row.loss for row in origin.trained.history["encoder"])
    assert after["loss"] < before["loss"]
    record, keys = planted.article(random.Random(5))
    text = " ".join(record["sentences"])
    assert ozet.summarize(text, model=tmp_path / "adapted", sentences=2).selected == keys


def test_a_finished_run_can_keep_its_last_epoch_though_that_is_worse(cli, command, tiny, tmp_path):
    flags = ["--from", tiny.folder, "--epochs", 1, "--set", "learning_rate=0.5", "--resume"]
    folder, start = tmp_path / "adapted", read_tensors(tiny.folder / WEIGHTS, "weights")[0]
    for keeps_last in (False, True):
        said = cli(*command, *flags, "--set", f"keep_last_epoch={keeps_last}").err
        kept = read_tensors(folder / WEIGHTS, "weights")[0]
        assert all(one.equal(start[name]) for name, one in kept.items()) != keeps_last
        assert ("no epoch did better" in said) != keeps_last
        assert f"the model is epoch {int(keeps_last)}" in (folder / "README.md").read_text()


def test_weights_come_back_from_onnx_exactly(tiny):
    origin = Origin.open(tiny.folder / "fast.onnx")
    encoder, stages = origin.load(origin.settings())
    trained = tiny.trained.networks[0].state_dict()
    assert (encoder, list(stages), set(stages["features"])) == (None, ["features"], set(trained))
    assert all(one.equal(trained[name]) for name, one in stages["features"].items())


@pytest.mark.parametrize("language", ["tr", "en"])
def test_a_bundled_model_gives_its_weights(language):
    origin = Origin.open(find_start("fast", lambda: language))
    settings = origin.settings()
    assert (settings.language, settings.epochs) == (language, 0)
    assert list(origin.load(settings)[1]) == ["features"]


def test_a_trained_folder_named_fast_is_still_taken(tiny, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(tiny.folder, tmp_path / "fast").parent)
    assert Origin.open(find_start("fast", pytest.fail)).config.name == "tiny"


def test_the_pages_labels_teach_a_bundled_model_a_house_style(tmp_path, capsys):
    articles = [planted.article(random.Random(seed))[0]["sentences"] for seed in range(101)]
    rows = [
        {"title": None, "sentences": one, "labels": [0] * (len(one) - 1) + [1]} for one in articles
    ]
    options = {"start": "fast", "overrides": {"language": "en"}, "progress": True}
    training = ozet.train(iter(rows[1:]), output=tmp_path / "ours", **options)
    assert "Training features" in capsys.readouterr().err
    assert training.is_better
    assert str(training).startswith("20 held-out articles, at 1 sentence each.")
    summary = ozet.summarize(articles[0], model=training, sentences=1, language="en")
    assert (summary.model, summary.summary) == ("ours", articles[0][-1])


def test_refusals(refusal, command, tiny, tmp_path, write_corpus, turkish):
    copy = shutil.copytree(tiny.folder, tmp_path / "origin")
    start = [*command, "--from", copy]
    assert "fix pooling at 'cls+mean'" in refusal(*start, "--set", "pooling=cls")
    assert "not both" in refusal(*start, "--preset", "gundes")
    assert "lead has no weights" in refusal(*command, "--from", "lead")
    assert "start from fast, and set --epochs" in refusal(*command, "--from", "encoder")
    assert "no such model folder" in refusal(*command, "--from", "fsat")
    corpus = write_corpus({"text": turkish, "summary": "Vapur."})
    assert "corpus is in Turkish" in refusal("train", corpus, *start[2:])
    assert "takes 10 distinct articles" in refusal("train", corpus, *command[4:], "--from", "fast")
    (copy / "weights.safetensors").write_bytes(b"broken")
    assert "weights.safetensors: damaged" in refusal(*start)
    (copy / "weights.safetensors").unlink()
    assert "has no weights.safetensors" in refusal(*start)
    assert not (tmp_path / "adapted").exists()
