import gzip
import json
import tempfile

import pytest
from forms import workbook

from ozet.corpus.reading import CorpusReader
from ozet.errors import TooLargeError
from ozet.server import uploads
from ozet.server.uploads import Sent, read_files

DAM = "The dam burst on Monday."


def read(*files, **options):
    return json.loads(read_files([Sent(*one) for one in files], CorpusReader(**options)))


def test_files_and_rows_have_names_of_their_own():
    rows = [["Sabah"], [], ["Başlık", "Metin", "Tarih", "Kaynak", "Link"]]
    rows += [["Dam", f"<p>{DAM}</p>", "10.03.2025", "Post", "example.org/1"], ["No text", ""]]
    answer = read(
        ("a.txt", b"It rained."),
        ("a.txt", b"It snowed."),
        ("SABAH.XLSX", workbook(one=rows)),
        ("../b.csv", "id;metin\n7;Yağmur yağdı.\n8;Bir;fazla.\n".encode("cp1254")),
    )
    assert [(one["id"], one["text"]) for one in answer["articles"]] == [
        ("a.txt", "It rained."),
        ("a.txt (2)", "It snowed."),
        ("SABAH.XLSX:4", DAM),
        ("../b.csv:2", "Yağmur yağdı."),
    ]
    facts = [answer["articles"][2][name] for name in ("title", "date", "source", "url")]
    assert facts == ["Dam", "10.03.2025", "Post", "example.org/1"]
    skipped = [(one["id"], one["code"]) for one in answer["skipped"]]
    assert skipped == [("SABAH.XLSX:5", "empty"), ("../b.csv:3", "bad_row")]


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("a.csv", f"no,haber\n1,{DAM}".encode(), "no_text_column"),
        ("a.csv", f"text,content\n{DAM},{DAM}".encode(), "several_columns"),
        ("a.csv", b"", "no_records"),
        ("a.csv", b"id,text\n", "no_records"),
        ("a.csv", b"%PDF-1.7", "bad_table"),
        ("a.csv", gzip.compress(b"text\nIt rained."), "compressed"),
        ("a.xls", b"\xd0\xcf\x11\xe0", "old_office"),
        ("a.xlsx", b"PK\x03\x04", "workbook_damaged"),
        ("a.xlsx", workbook(one=[["text"], [DAM]], two=[["text"], [DAM]]), "several_sheets"),
        ("a.xlsx", workbook(one=[["no", "haber"], [1, DAM]]), "no_text_column"),
    ],
    ids=lambda one: one if isinstance(one, str) else "",
)
def test_a_table_that_cannot_be_read_leaves_no_trace(name, data, code, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    answer = read((name, data), ("b.txt", b"It rained."))
    assert [(one["id"], one["code"]) for one in answer["skipped"]] == [(name, code)]
    assert [one["id"] for one in answer["articles"]] == ["b.txt"]
    assert tmp_path.name not in json.dumps(answer)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("limit", "most"), [("MOST_ARTICLES", 2), ("_MOST_CHARACTERS", 70)])
def test_an_upload_past_a_limit_is_refused_whole(limit, most, monkeypatch):
    monkeypatch.setattr(uploads, limit, most)
    assert len(read(("a.csv", f"text\n{DAM}\n{DAM}".encode()))["articles"]) == 2
    with pytest.raises(TooLargeError):
        read(("a.csv", f"text\n{DAM}\n{DAM}\n{DAM}".encode()))
