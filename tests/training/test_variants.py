"""The papers' variants of the network, on tiny random encoders."""

import random
from dataclasses import replace
from typing import get_args

import numpy as np
import planted
import pytest
import torch
from safetensors.torch import load_file

import ozet
from ozet import OptionError
from ozet.corpus.records import Record
from ozet.storage.loading import load_folder
from ozet.text.document import make_document
from ozet.training.data.batches import batch_loss, collate, on_device
from ozet.training.data.examples import Example, describe, label_article
from ozet.training.network.attention import BY_HEAD
from ozet.training.network.encoder import load_encoder
from ozet.training.network.model import Network
from ozet.training.run import run_training
from ozet.training.settings import Pooling
from ozet.training.validation import torch_runner

FAMILIES = ["bert", "distilbert", "electra", "roberta", "xlm-roberta"]


@pytest.fixture(scope="module")
def encoders(tmp_path_factory):
    folder = tmp_path_factory.mktemp("encoders")
    return {name: str(planted.write_encoder(folder / name, name, layers=4)) for name in FAMILIES}


def build(settings):
    """An untrained network, and a function from lists of sentences to its batch."""
    encoder, tokenisation = load_encoder(settings, [])
    torch.manual_seed(0)
    network = Network(settings, encoder).eval()

    def batch(*articles):
        records = (Record(0, tuple(sentences), sentences[-1]) for sentences in articles)
        labelled = (label_article(record, "en", settings, tokenisation) for record in records)
        examples = [Example(one, describe(one, settings.feature_set, None)) for one in labelled]
        return on_device(network.device, collate(examples, [2] * len(examples), tokenisation))

    return network, batch


SHORT = ["Bal den kir.", "Mol sun."]
LONG = ["Bal den kir mol sun tar.", "Dez kul § mor.", "Sin tuz bar.", "Kan del."]


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("pooling", get_args(Pooling))
@torch.no_grad()
def test_padding_never_changes_a_score(paper_settings, encoders, family, pooling):
    network, batch = build(paper_settings("gundes", encoder=encoders[family], pooling=pooling))
    padded = batch(LONG, SHORT).inputs
    assert not padded["token_mask"].all()
    alone = torch.cat([network(batch(one).inputs)[0] for one in (LONG, SHORT)])
    torch.testing.assert_close(network(padded)[0], alone, atol=1e-4, rtol=0)


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("articles", [[LONG], [LONG, SHORT]], ids=["alone", "padded"])
def test_attention_by_head_has_torch_s_scores_and_gradients(
    paper_settings, encoders, family, articles
):
    network, batch = build(paper_settings("gundes", encoder=encoders[family]))
    results = []
    for attention in ("sdpa", BY_HEAD):
        network.reader.encoder.set_attn_implementation(attention)
        assert network.reader.encoder.config._attn_implementation == attention
        scores = network(batch(*articles).inputs)[0]
        results.append([scores, *torch.autograd.grad(scores.sum(), list(network.parameters()))])
    torch.testing.assert_close(*results, atol=1e-4, rtol=1e-3)


@pytest.mark.parametrize(
    "changes",
    [{"segments": False}, {"positions": "none"}, {"positions": "learned"}, {"sentence_heads": 2}],
    ids=str,
)
@torch.no_grad()
def test_a_setting_changes_the_scores(paper_settings, changes):
    (network, batch), (other, _) = (build(paper_settings("gundes", **c)) for c in ({}, changes))
    other.load_state_dict(network.state_dict(), strict=False)
    inputs = batch(LONG).inputs
    assert not torch.allclose(network(inputs)[0], other(inputs)[0], atol=1e-5)


def test_the_papers_loss_is_the_mean_cross_entropy(paper_settings):
    settings = paper_settings("gundes")
    batch = build(settings)[1](LONG, SHORT)
    assert batch_loss(batch, [torch.zeros(6)], settings).item() == pytest.approx(2 * np.log(2))


@pytest.mark.parametrize(
    ("changes", "parts"),
    [
        ({}, {"embeddings", "0", "1", "2", "3"}),
        ({"encoder_layers": 2}, {"embeddings", "0", "1"}),
        ({"fine_tune": "layers", "frozen_layers": 3}, {"3"}),
        ({"fine_tune": "none"}, set()),
    ],
)
def test_what_is_fine_tuned(paper_settings, encoders, changes, parts):
    encoder, _ = load_encoder(paper_settings("gundes", encoder=encoders["bert"], **changes), [])
    names = [name for name, one in encoder.named_parameters() if one.requires_grad]
    assert {name.removeprefix("encoder.layer.").split(".")[0] for name in names} == parts


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"sentence_heads": 12}, "choose 1, 2, 4, 8, 16, 32"),
        ({"pooling": "last-four"}, "needs 4 encoder layers"),
        ({"window_tokens": 800}, "reads 64 tokens.*long_input=extend"),
        ({"long_input": "extend"}, "raise window_tokens"),
    ],
)
def test_what_the_encoder_cannot_do_fails_before_a_corpus_is_read(
    paper_settings, tmp_path, changes, message
):
    absent = [tmp_path / "absent.jsonl"]
    with pytest.raises(OptionError, match=message):
        run_training(absent, absent, tmp_path / "model", paper_settings("gundes", **changes))


# Between them, these export each family, each pooling and each kind of head, position and input.
VARIANTS = {
    "bert": {"pooling": "concat-difference", "sentence_layers": 2, "precision": "float16"},
    "distilbert": {
        "pooling": "mean",
        "sentence_layers": 0,
        "positions": "none",
        "fine_tune": "none",
    },
    "electra": {"pooling": "last-four", "encoder_layers": 4, "precision": "bfloat16"},
    "roberta": {
        "pooling": "concat",
        "long_input": "extend",
        "window_tokens": 150,
        "encoder_vocabulary": 99,
    },
    "xlm-roberta": {
        "long_input": "windows",
        "word_loss_weight": 1,
        "encoder_vocabulary": 99,
        "sentence_width": 16,
    },
}


@pytest.mark.parametrize("family", FAMILIES)
def test_each_family_trains_exports_and_scores_as_in_torch(
    paper_settings, encoders, workshop, tmp_path, family
):
    changes = {"encoder": encoders[family], "encoder_layers": 1, "epochs": 2} | VARIANTS[family]
    corpus = [workshop.validation]
    trained = run_training(corpus, corpus, tmp_path, paper_settings("gundes", **changes))
    first, second = trained.history["encoder"]
    assert second.loss < first.loss
    exported = load_folder(tmp_path).scorer
    original = replace(exported, runners=(torch_runner(trained.networks[0].eval()),))
    for sentences in (SHORT[:1], planted.article(random.Random(0), 30)[0]["sentences"]):
        document = make_document(sentences, "en")
        ours, theirs = (one.score(document, 2).sentences for one in (exported, original))
        np.testing.assert_allclose(ours, theirs, atol=0.01)
    assert np.nanstd(ours) > 0


def test_a_paper_s_network_finds_planted_sentences_past_the_encoder_s_own_positions(averaged):
    plain = "Bal den kir mol sun tar."
    text = " ".join([plain] * 10 + ["Dez kul § mor sin tuz."] + [plain] * 2)
    assert ozet.summarize(text, model=averaged.folder, sentences=1, language="en").selected == [10]


def test_an_extended_table_keeps_the_pretrained_rows_and_trains_the_new(averaged, workshop):
    key = "embeddings.position_embeddings.weight"
    torch.manual_seed(averaged.settings.seed)
    start = load_encoder(averaged.settings, [])[0].get_parameter(key)
    assert torch.equal(start[:64], load_file(workshop.encoder / "model.safetensors")[key])
    end = averaged.trained.networks[0].reader.encoder.get_parameter(key)
    assert (start[64:90] != end[64:90]).any(dim=1).all()


def test_truncation_warns_and_leaves_unseen_sentences_unscored(averaged):
    sentences = ["Bal den.", *planted.article(random.Random(0), 40)[0]["sentences"]]
    summary = ozet.summarize(" ".join(sentences), model=averaged.folder, sentences=20)
    scored = [index for index, one in enumerate(summary.sentences) if one.score is not None]
    assert scored == list(range(1, len(scored) + 1))
    assert 10 < len(scored) < 20
    assert "truncates at 128 tokens or 100 sentences" in summary.warnings[-1]
    assert summary.selected == list(range(20))


def test_an_averaged_model_scores_the_mean_of_its_best_checkpoints(averaged):
    scorer, document = load_folder(averaged.folder).scorer, make_document(LONG * 2, "en")
    first, second = (
        replace(scorer, runners=(one,)).score(document, 2).sentences for one in scorer.runners
    )
    assert not np.allclose(first, second, equal_nan=True)
    np.testing.assert_allclose(scorer.score(document, 2).sentences, (first + second) / 2)
    losses = sorted(averaged.trained.history["encoder"], key=lambda row: row.loss)
    assert (
        f"epochs {losses[0].epoch}, {losses[1].epoch} of"
        in (averaged.folder / "README.md").read_text()
    )


@pytest.mark.parametrize(
    ("changes", "picks"),
    [
        ({}, [0]),
        ({"supplied_labels": False}, [1]),
        ({"supplied_labels": False, "oracle": "exhaustive", "oracle_sentences": 0}, [1, 2, 3]),
    ],
)
def test_where_labels_come_from(paper_settings, changes, picks):
    record = Record(0, tuple(LONG), LONG[1], labels=(1, 0, 0, 0))
    assert label_article(record, "en", paper_settings("gundes", **changes), None).picks == picks
