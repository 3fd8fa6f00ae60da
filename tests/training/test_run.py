import json
import random
import shutil
from dataclasses import replace

import numpy as np
import planted
import pytest
import torch
from safetensors.torch import load_file, save_file

from ozet import ModelError, OptionError, Summarizer
from ozet.request import Request
from ozet.selection.length import Length
from ozet.storage.loading import load_folder
from ozet.summarizer import summarize_document
from ozet.text.document import make_document
from ozet.training import run
from ozet.training.export import onnx_file as export
from ozet.training.export.saving import write_model
from ozet.training.network.encoder import load_encoder
from ozet.training.network.model import Network
from ozet.training.validation import torch_runner


def share_found(model, articles=30):
    rng, found = random.Random(3), 0
    for _ in range(articles):
        record, keys = planted.article(rng)
        found += (
            summarize_document(
                make_document(record["sentences"], "en"), model, Request(Length(2))
            ).selected
            == keys
        )
    return found / articles


def test_the_encoder_learns_to_find_planted_sentences(tiny):
    assert share_found(load_folder(tiny.folder)) >= 0.9
    assert share_found(load_folder(tiny.folder, fast=True)) <= 0.3


def test_the_encoder_reads_the_last_section_of_a_long_article(tiny):
    sentences = planted.article(random.Random(4), 400)[0]["sentences"]
    scorer = load_folder(tiny.folder).scorer

    def odds(late_sentence):
        sentences[390] = late_sentence
        score = scorer.score(make_document(sentences, "en"), 2).sentences[390]
        return score / (1 - score)

    assert odds("Bal den § kir mol sun.") > 5 * odds("Bal den kir mol sun.")


def test_a_large_lead_bonus_keeps_the_opening_sentences(tiny):
    model = load_folder(tiny.folder)
    cautious = replace(model, policy=replace(model.policy, lead_bonus=90))
    document = make_document(planted.article(random.Random(0), 7)[0]["sentences"], "en")
    assert summarize_document(document, cautious, Request(Length(2))).selected == [0, 1]
    if_long = replace(cautious, policy=replace(cautious.policy, lead_bonus_from=3))
    assert summarize_document(document, if_long, Request(Length(2))).selected != [0, 1]
    assert summarize_document(document, if_long, Request(Length(3))).selected == [0, 1, 2]


def differences(model, network):
    """Of every sentence's and every term's probability, on articles of very different sizes."""
    exported = model.scorer
    original, found = replace(exported, runners=(torch_runner(network.eval()),)), []
    for size in (1, 2, 9, 150):
        sentences = planted.article(random.Random(size), max(size, 5))[0]["sentences"][:size]
        ours, theirs = (
            one.score(make_document(sentences, "en"), 2) for one in (exported, original)
        )
        found += [
            ours.sentences - theirs.sentences,
            ours.forecast.present - theirs.forecast.present,
        ]
    return np.abs(np.concatenate(found))


def test_the_onnx_model_scores_as_the_torch_network(tiny, tmp_path, monkeypatch):
    first_stage, network = tiny.trained.networks
    assert differences(load_folder(tiny.folder, fast=True), first_stage).max() < 1e-4
    quantised = differences(load_folder(tiny.folder), network)
    assert quantised.mean() < 0.005
    assert quantised.max() < 0.2

    monkeypatch.setattr(export, "_encoder_nodes", lambda model: [])
    write_model(replace(tiny.trained, networks=[network]), tmp_path)
    assert differences(load_folder(tmp_path), network).max() < 1e-4


def test_the_folder_is_int8_documented_and_free_of_local_paths(tiny, workshop):
    assert b"MatMulInteger" in (tiny.folder / "model.onnx").read_bytes()
    config = json.loads((tiny.folder / "config.json").read_text())
    assert config["format_version"] == 1
    assert config["training"]["settings"]["word_width"] == 8
    assert config["windows"]["tokens"] == 64  # All that the tiny encoder reads.
    last = config["training"]["history"]["encoder"][-1]
    assert last["rouge1"] > last["lead_rouge1"] + 30
    assert f"{last['rouge1']:.2f}" in (tiny.folder / "README.md").read_text()
    for name in ("model.onnx", "fast.onnx", "config.json", "README.md", "weights.safetensors"):
        data = (tiny.folder / name).read_bytes()
        assert str(workshop.encoder).encode() not in data
        assert b"site-packages" not in data


def stop_at(stage, step):
    def track(items, description, done=0):
        for number, item in enumerate(items, done):
            if description == f"Training {stage}" and number == step:
                raise KeyboardInterrupt
            yield item

    return track


def test_a_stopped_run_keeps_its_checkpoints_to_average(averaged, workshop, tmp_path):
    settings = replace(averaged.settings, checkpoint_seconds=0)
    arguments = ([workshop.training], [workshop.validation], tmp_path, settings)
    with pytest.raises(KeyboardInterrupt):
        run.run_training(*arguments, track=stop_at("encoder", 95))
    resumed, whole = run.run_training(*arguments, resume=True), averaged.trained
    assert resumed.history == whole.history
    torch.testing.assert_close(
        *([one.networks[0].state_dict(), *one.runners_up] for one in (resumed, whole)),
        rtol=0,
        atol=0,
    )


def test_a_run_stopped_in_each_stage_resumes_to_the_same_weights(tiny, workshop, tmp_path):
    settings = replace(tiny.settings, checkpoint_seconds=0)
    arguments = ([workshop.training], [workshop.validation], tmp_path / "tiny", settings)
    for stage, step in (("features", 7), ("encoder", 55)):
        with pytest.raises(KeyboardInterrupt):
            run.run_training(*arguments, resume=True, track=stop_at(stage, step))
    with pytest.raises(ModelError, match="`resume=True`"):
        Summarizer.load(tmp_path / "tiny")
    # Step 54 is behind it, so this would stop only a run that started again.
    run.run_training(*arguments, resume=True, track=stop_at("encoder", 54))
    resumed, whole = (
        load_file(f / "weights.safetensors") for f in (tmp_path / "tiny", tiny.folder)
    )
    torch.testing.assert_close(resumed, whole, rtol=0, atol=0)


def test_an_earlier_run_is_not_overwritten_or_resumed_as_another(tiny, workshop, tmp_path):
    folder = shutil.copytree(tiny.folder, tmp_path / "tiny")
    corpora = ([workshop.training], [workshop.validation])
    with pytest.raises(OptionError, match="`resume=True`"):
        run.run_training(*corpora, folder, tiny.settings)
    with pytest.raises(OptionError, match="seed was 0"):
        run.run_training(*corpora, folder, replace(tiny.settings, seed=5), resume=True)
    with pytest.raises(OptionError, match="corpora"):
        run.run_training(*reversed(corpora), folder, tiny.settings, resume=True)
    (folder / "checkpoint.safetensors").write_bytes(b"broken")
    with pytest.raises(ModelError, match="damaged checkpoint"):
        run.run_training(*corpora, folder, tiny.settings, resume=True)
    assert (folder / "model.onnx").read_bytes() == (tiny.folder / "model.onnx").read_bytes()


def test_divergence_is_an_error_and_writes_no_model(tiny, workshop, tmp_path):
    settings = replace(tiny.settings, epochs=0, feature_learning_rate=1e12)
    with pytest.raises(ModelError, match="diverged"):
        run.run_training([workshop.training], [workshop.validation], tmp_path, settings)
    assert not (tmp_path / "config.json").exists()


def test_an_encoder_whose_tensors_do_not_match_is_refused(workshop, tiny_settings, tmp_path):
    folder = shutil.copytree(workshop.encoder, tmp_path / "encoder")
    weights = load_file(folder / "model.safetensors")
    save_file(
        {f"x.{key}": one.clone() for key, one in weights.items()}, folder / "model.safetensors"
    )
    with pytest.raises(ModelError, match="its weights lack 21 of the tensors"):
        load_encoder(replace(tiny_settings, encoder=str(folder)), [])


def test_a_full_gpu_is_one_line(workshop, tiny_settings, tmp_path, monkeypatch):
    def fill(*arguments):
        raise torch.OutOfMemoryError("CUDA out of memory.\nTried to allocate 2 GiB")

    monkeypatch.setattr(Network, "forward", fill)
    with pytest.raises(ModelError, match=r"^the GPU ran out of memory; lower batch_size"):
        run.run_training([workshop.validation], [workshop.validation], tmp_path, tiny_settings)
