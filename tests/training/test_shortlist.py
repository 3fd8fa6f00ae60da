"""The bundled encoders' kind: features choose what the encoder reads, and go into it."""

import json
import random
from dataclasses import asdict, replace

import numpy as np
import planted
import pytest
import torch

import ozet
from ozet.storage.loading import load_folder
from ozet.text.document import make_document
from ozet.training.checkpoint import read_tensors
from ozet.training.origin import Origin
from ozet.training.run import run_training
from ozet.training.validation import torch_runner


@pytest.fixture(scope="module")
def cascade(workshop, tiny_settings, tmp_path_factory):
    folder = tmp_path_factory.mktemp("models") / "cascade"
    settings = replace(
        tiny_settings,
        shortlist_tokens=90,
        encoder_reads_features=True,
        lower_case=True,
        epochs=2,
        workers=2,
    )
    return folder, run_training([workshop.training], [workshop.validation], folder, settings)


def spied(scorer):
    seen = []

    def run(inputs):
        seen.append(inputs)
        return scorer.runners[0](inputs)

    return replace(scorer, runners=(run,)), seen


def test_the_encoder_reads_the_best_sentences_that_fit_and_all_are_scored(cascade):
    document = make_document(planted.article(random.Random(1), 30)[0]["sentences"], "en")
    scorer, seen = spied(load_folder(cascade[0]).scorer)
    scores = scorer.score(document, 2).sentences
    first = load_folder(cascade[0], fast=True).scorer.score(document, 2).sentences
    sizes = np.diff(seen[0]["sentence_tokens"])[:, 0]
    assert 90 - sizes.max() * 2 < sizes.sum() == seen[0]["token_mask"].sum() <= 90
    assert first[sizes > 0].min() >= first[sizes == 0].max()
    assert np.isfinite(scores).all()


def test_onnx_agrees_with_torch_and_the_features_reach_the_encoder(cascade):
    scorer, seen = spied(load_folder(cascade[0]).scorer)
    scorer.score(make_document(planted.article(random.Random(2), 20)[0]["sentences"], "en"), 2)
    network = cascade[1].networks[-1].eval()
    for ours, exported in zip(
        torch_runner(network)(seen[0]), scorer.runners[0](seen[0]), strict=True
    ):
        np.testing.assert_allclose(ours, exported, atol=0.1)
    inputs = {name: torch.from_numpy(array) for name, array in seen[0].items()}
    described = torch.ones(len(inputs["word_sentences"]), 8)
    with_features, without = (network.reader(inputs, one)[1] for one in (described, 0 * described))
    was_read = np.diff(seen[0]["sentence_tokens"])[:, 0] > 0
    assert (with_features != without).any(dim=1).tolist() == was_read.tolist()


def test_the_encoder_reads_the_title_in_training_and_in_use(workshop, tiny_settings, tmp_path):
    """A "§" in the title, which no feature sees, asks for the last two sentences."""

    def titled(seed):
        record, keys = planted.article(random.Random(seed), 5)
        keys = keys if seed % 2 else [0, 1]
        summary = "\n".join(record["sentences"][index] for index in keys)
        return record | {"title": "Bal § den" if seed % 2 else "Bal den", "summary": summary}, keys

    changes = {"model_format": 2, "title_tokens": 6, "title_dropout": 0.0, "wrong_titles": 0.0}
    model = ozet.train(
        [titled(seed)[0] for seed in range(200)],
        validation=[titled(seed)[0] for seed in range(200, 210)],
        output=tmp_path / "titled",
        overrides=asdict(tiny_settings) | changes | {"epochs": 3, "encoder_reads_features": True},
    )
    summarizer = ozet.Summarizer.load(model)
    for record, keys in map(titled, range(300, 310)):
        options = {"title": record["title"], "sentences": 2, "language": "en"}
        assert summarizer.summarize(record["sentences"], **options).selected == keys


def test_case_and_spaces_before_punctuation_do_not_reach_the_encoder(cascade):
    encode = cascade[1].tokenisation.tokenizer.normalizer.normalize_str
    assert encode("İl BAL , den .") == encode("il bal, den.")


def test_a_model_is_carried_over_to_another_language(cascade, write_corpus, turkish, tmp_path):
    corpus = write_corpus(*({"text": turkish[n:], "summary": turkish[:200]} for n in range(6)))
    origin = Origin.open(cascade[0])
    still = {"learning_rate": 0, "encoder_learning_rate": 0, "feature_learning_rate": 0}
    settings = replace(
        cascade[1].settings,
        workers=0,
        language="tr",
        feature_epochs=1,
        epochs=1,
        stem_embeddings=5,
        **still,
    )
    folder = tmp_path / "turkish"
    trained = run_training([corpus], [corpus], folder, settings, origin=origin)
    assert trained.statistics.corpus_size == 6
    for name in ("weights.safetensors", "fast.safetensors"):
        before, after = (read_tensors(one / name, "weights")[0] for one in (cascade[0], folder))
        assert [key for key in after if not torch.equal(before[key], after[key])] == [
            "stems.weight"
        ]
    assert json.loads((folder / "config.json").read_text())["language"] == "tr"
    assert ozet.summarize(turkish, model=folder).warnings == []
