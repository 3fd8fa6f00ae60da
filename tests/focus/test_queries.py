import csv
import json

import pytest

import ozet

LENGTHS = [{}, {"sentences": 1}, {"words": 40}, {"characters": 200, "trim": True}]


@pytest.mark.parametrize("model", ["default", "lead", "lexrank"])
@pytest.mark.parametrize("length", LENGTHS)
def test_a_name_far_down_is_in_the_summary(turkish, model, length):
    summary = ozet.summarize(turkish, query="İdare Mahkemesi", model=model, **length)
    assert "İdare Mahkemesi" in summary.summary
    assert summary.mentioned is True
    assert summary.warnings == []


def test_an_absent_name_gives_the_ordinary_summary(turkish):
    summary, ordinary = ozet.summarize(turkish, query="Örnek Holding"), ozet.summarize(turkish)
    assert summary.summary == ordinary.summary
    assert summary.to_dict()["mentioned"] is False
    assert [one.code for one in summary.warnings] == ["not_mentioned"]
    assert "mentioned" not in ordinary.to_dict()


def test_a_mention_that_cannot_be_shown_is_told(turkish):
    titled = ozet.summarize(turkish, title="Örnek Holding vapur aldı", query="Örnek Holding")
    assert titled.mentioned
    assert [one.code for one in titled.warnings] == ["mentioned_in_title"]
    short = ozet.summarize(turkish, query="İdare Mahkemesi", words=9)
    assert short.mentioned
    assert "no_mention_fits" in [one.code for one in short.warnings]


def test_a_query_for_each_row(cli, write_corpus, turkish, tmp_path):
    clients = ["Körfez Tersanecilik", "Örnek Holding", ""]
    corpus = write_corpus(*({"text": turkish, "client": one} for one in clients))
    options = ["--query-column", "client", "-n", 1, "--workers", 1]
    lines = list(map(json.loads, cli("batch", corpus, "-o", "-", *options).out.splitlines()))
    assert [line.get("mentioned") for line in lines] == [True, False, None]
    assert ["Tersanecilik" in line["summary"] for line in lines] == [True, False, False]
    cli("batch", corpus, "-o", tmp_path / "out.csv", *options)
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        dialect = csv.Sniffer().sniff(file.readline())
        file.seek(0)
        cells = [
            row["mentioned"].lower() for row in csv.DictReader(file, delimiter=dialect.delimiter)
        ]
    assert cells == ["true", "false", ""]


def test_an_empty_query_is_refused(refusal, examples):
    assert "no word" in refusal("summarize", examples / "haber.txt", "--query", " ")
