"""What users stored with each format version must keep working. Never regenerate these files."""

import csv
import json
import pickle
import shutil
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pytest
import surface

import ozet
from ozet.features.formats import FEATURE_SETS
from ozet.features.terms import read_terms
from ozet.storage.loading import load_folder
from ozet.sweep.plan import read_plan
from ozet.sweep.run import run_sweep
from ozet.text.document import make_document
from ozet.training.run import run_training
from ozet.training.settings import Settings

VERSION_1 = Path(__file__).parent / "released/v1"


def test_a_version_1_model_scores_as_it_did():
    expected = json.loads((VERSION_1 / "expected.json").read_text("utf-8"))
    summary = ozet.summarize(expected["text"], model=VERSION_1 / "model", language="en")
    assert summary.selected == expected["selected"]
    assert [one.score for one in summary.sentences] == pytest.approx(expected["scores"], abs=0.005)


def pinned(language):
    return json.loads((VERSION_1 / f"{language}.json").read_text("utf-8"))


@pytest.mark.parametrize("language", ["tr", "en"])
def test_version_1_features_of_real_sentences(language):
    sentences = pinned(language)["sentences"]
    found = FEATURE_SETS[1].describe(
        read_terms(sentences, language),
        np.array(make_document(sentences, language).fragments),
        load_folder(VERSION_1 / language).scorer.statistics,
    )
    with np.load(VERSION_1 / f"{language}-features.npz") as expected:
        for name, values in expected.items():
            np.testing.assert_allclose(getattr(found, name), values, atol=0.002, err_msg=name)


@pytest.mark.parametrize("language", ["tr", "en"])
def test_version_1_scores_and_picks_of_real_sentences(language):
    """These models have features, statistics, stem embeddings, a shortlist and an encoder."""
    summarizer, expected = ozet.Summarizer.load(VERSION_1 / language), pinned(language)
    for case in expected["cases"]:
        summary = summarizer.summarize(expected["text"], **case["length"])
        assert [one.text for one in summary.sentences] == expected["sentences"]
        assert [one.score for one in summary.sentences] == pytest.approx(case["scores"], rel=0.005)
        assert summary.selected == case["selected"]


@pytest.mark.parametrize("name", ["default", "lead", "folder"])
def test_a_version_1_pickle_summarizes(name):
    summarizer = pickle.loads((VERSION_1 / f"pickles/{name}.pickle").read_bytes())
    text, model = pinned("tr")["text"], VERSION_1 / "tr" if name == "folder" else name
    assert summarizer.summarize(text) == ozet.summarize(text, model=model)


@pytest.mark.parametrize(
    ("name", "model"), [("summaries", VERSION_1 / "tr"), ("lead", "lead"), ("lexrank", "lexrank")]
)
def test_a_version_1_batch_resumes_to_the_same_bytes(cli, tmp_path, name, model):
    folder = shutil.copytree(VERSION_1 / "batch", tmp_path / "batch")
    output = folder / f"{name}.jsonl"
    whole = output.read_bytes()
    output.write_bytes(whole[: len(whole) // 2])
    options = ["-o", output, "--model", model, "-n", 2, "--resume"]
    assert "resuming after 1 records" in cli("batch", folder / "corpus.jsonl", *options).err
    assert output.read_bytes() == whole


def test_version_1_names_flags_routes_and_fields_remain(cli, tmp_path):
    inputs = VERSION_1 / "labelled.jsonl", VERSION_1 / "titled.md", tmp_path / "out.jsonl"
    printed = surface.json_fields(lambda *arguments: cli(*arguments).out, *inputs)
    today = {*surface.python_names(), *surface.flags(), *surface.routes(), *printed}
    assert set((VERSION_1 / "surface.txt").read_text().splitlines()) - today == set()


def test_version_1_settings_keep_their_keys_and_defaults():
    released = json.loads((VERSION_1 / "settings.json").read_text())
    assert released.items() <= asdict(Settings()).items()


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
    history = run_training(corpus, corpus, Path("model"), settings, resume=True).history["encoder"]
    assert [row.loss for row in history[:2]] == [
        row["loss"] for row in before["history"]["encoder"]
    ]
    assert history[2].loss < history[1].loss
