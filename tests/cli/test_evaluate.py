import json

import pytest

SENTENCES = ["The dam burst.", "The town fled.", "Rain will stop.", "Aid has come.", "All is well."]


@pytest.fixture
def corpus(write_corpus):
    return write_corpus(
        {"sentences": SENTENCES, "summary": SENTENCES[0], "source": "early|wire"},
        {"sentences": SENTENCES, "summary": SENTENCES[3], "source": "late"},
    )


def report(cli, *arguments):
    return json.loads(cli("evaluate", *arguments, "--format", "json").out)


def test_scores_gains_lengths_and_sources(cli, corpus):
    result = report(cli, corpus, "--model", "oracle", "-n", 1)
    lead, oracle = result["systems"]["lead"], result["systems"]["oracle"]
    assert (result["articles"], result["baseline"]) == (2, "lead")
    assert result["signature"].endswith(
        "|lang:en|stem:porter|length:sentences=1|resamples:1000|seed:0"
    )
    assert lead["rouge1"] == {"precision": 50, "recall": 50, "f": 50}
    assert lead["intervals"]["rouge2"] == [0, 100]
    assert lead["length"] == {"sentences": 1, "words": 3}
    assert (oracle["rougeLsum"]["f"], oracle["gains"]["rouge1"]["f"]) == (100, 50)
    assert result["sources"]["late"]["systems"]["oracle"]["gains"]["rouge1"]["f"] == 100


def test_a_free_length_is_compared_with_the_best_lead(cli, corpus):
    result = report(cli, corpus)
    assert list(result["systems"]) == ["default", "lead", "lead-1"]
    assert result["baseline"] == "lead-1"
    assert result["systems"]["lead"]["length"]["sentences"] == 3
    assert list(report(cli, corpus, "--model", "lexrank")["systems"]) == ["lexrank", "lead"]


def test_turkish_stemming_is_named_in_the_signature(cli, write_corpus):
    corpus = write_corpus({"text": "Kitapları aldı.", "summary": "Kitap aldı."})
    for flags, stemmer, f in (([], "none", 50), (["--stem-turkish"], "snowball", 100)):
        result = report(cli, corpus, "--model", "lead", *flags)
        assert f"lang:tr|stem:{stemmer}" in result["signature"]
        assert result["systems"]["lead"]["rouge1"]["f"] == f


def test_text_and_markdown(cli, corpus):
    arguments = ("evaluate", corpus, "--model", "oracle", "-n", 1)
    assert "oracle  +50.00 [+0.00, +100.00]" in cli(*arguments).out
    assert "| early\\|wire | lead | 1 | 100.00 |" in cli(*arguments, "--format", "markdown").out


def test_a_record_without_a_summary(refusal, write_corpus):
    assert "corpus.jsonl, line 1" in refusal("evaluate", write_corpus({"text": "It rained."}))


def test_the_oracles(cli, corpus):
    result = report(cli, corpus, "--model", "oracle-rouge2", "--model", "oracle-exhaustive")
    assert result["systems"]["oracle-rouge2"]["rouge2"]["f"] == 100
    assert result["systems"]["oracle-exhaustive"]["length"]["sentences"] == 3


def test_agreement_with_supplied_labels(cli, refusal, write_corpus):
    labelled = {"sentences": SENTENCES, "labels": [1, 0, 0, 1, 1]}
    corpus = write_corpus(labelled, {"sentences": SENTENCES, "summary": SENTENCES[0]})
    arguments = (corpus, "--model", "lead", "-n", 2)
    assert report(cli, *arguments)["systems"]["lead"]["agreement"] == {
        "articles": 1,
        "precision": 50,
        "recall": 33.3333,
        "f": 40,
        "interval": [40, 40],
    }
    assert "lead    50.00      33.33   40.00" in cli("evaluate", *arguments).out
    assert "line 2" in refusal("evaluate", corpus, "--model", "labels")
    supplied = report(cli, write_corpus(labelled), "--model", "labels")["systems"]["labels"]
    assert (supplied["agreement"]["f"], supplied["length"]["sentences"]) == (100, 3)


def test_checkpoints_are_averaged_both_ways(cli, refusal, averaged, workshop, tiny):
    name = str(averaged.folder)
    command = (workshop.training, "--checkpoints", "--lang", "en", "-n", 3, "--model")
    f = {key: one["rouge1"]["f"] for key, one in report(cli, *command, name)["systems"].items()}
    assert list(f) == [name, f"{name}@1", f"{name}@2", f"{name}@mean", "lead"]
    assert f[f"{name}@1"] != f[f"{name}@2"]
    assert f[f"{name}@mean"] == pytest.approx((f[f"{name}@1"] + f[f"{name}@2"]) / 2, abs=1e-3)
    assert "checkpoints above 1" in refusal("evaluate", *command, tiny.folder)


def test_a_summary_that_rouge_cannot_read_is_refused(refusal, write_corpus):
    corpus = write_corpus({"text": "Мост открыт. Паром ушёл.", "summary": "Мост открыт."})
    assert "line 1: the summary is not in Latin" in refusal("evaluate", corpus, "--model", "lead")
