import csv
import gzip
import io
import json
import shutil
from datetime import datetime
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook

from ozet import OzetError
from ozet.batch import workbook

STORY = 'Vapur "erken" kalktı; deniz sakindi.\nYolcular indi.'
QUICK = ("--model", "lead", "-n", 1, "--workers", 1)
RESULTS = ["language", "model", "summary", "selected", "warnings", "error"]


@pytest.fixture
def batch(cli, tmp_path):
    def run(corpus, name, *options):
        result = cli("batch", corpus, "-o", tmp_path / name, *QUICK, *options)
        result.path = tmp_path / name
        return result

    return run


def csv_rows(path):
    text = path.read_bytes().decode()
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:], newline=""), delimiter=";"))


def sheet_rows(path):
    return [list(row) for row in load_workbook(path).active.iter_rows(values_only=True)]


@pytest.fixture
def pile(tmp_path):
    book = Workbook()
    sheet = book.active
    sheet.append(["No", "Metin", "Tarih", "Not", "Puan", "Summary"])
    sheet.append(["007", STORY, datetime(2024, 3, 5, 14, 30), "=1+1", -3.5, "Git"])
    sheet.append([8, None, None, "@ada", 0.25])
    sheet["D2"].data_type, sheet["E3"].number_format = "s", "0%"
    sheet["F2"].hyperlink = "https://example.org/a"
    book.save(tmp_path / "pile.xlsx")
    return tmp_path / "pile.xlsx"


HEADER = ["No", "Metin", "Tarih", "Not", "Puan", "Summary", *RESULTS]
HEADER[8] = "ozet_summary"
PICK, ERROR = STORY.split("\n")[0], "row 3: the article is empty"


def test_a_workbook_keeps_its_own_cells(batch, pile):
    result = batch(pile, "out.xlsx")
    own = sheet_rows(pile)
    assert sheet_rows(result.path) == [
        HEADER,
        [*own[1], "tr", "lead", PICK, "[0]", None, None],
        [*own[2], None, None, None, None, None, ERROR],
    ]
    sheet = load_workbook(result.path).active
    assert (sheet["D2"].data_type, sheet["E3"].number_format) == ("s", "0%")
    assert sheet["F2"].hyperlink.target == "https://example.org/a"
    assert (result.status, Path(f"{result.path}.part").exists()) == (1, False)


def test_csv_for_turkish_excel(batch, pile):
    result = batch(pile, "out.CSV")
    own = ["007", STORY, "2024-03-05 14:30:00", "'=1+1", "-3,5", "Git"]
    assert csv_rows(result.path) == [
        HEADER,
        [*own, "tr", "lead", PICK, "[0]", "", ""],
        ["8", "", "", "'@ada", "0,25", "", "", "", "", "", "", ERROR],
    ]
    assert "row 2: Excel hides leading zeros" in result.err


def test_json_values_and_broken_rows_in_a_workbook(batch, write_corpus, tmp_path):
    record = {"id": 2**60, "text": "It rained.", "tags": ["ş"], "odd": "a\x1b_x0041_\ud83d"}
    path = batch(write_corpus("{oops", record, {"text": "It poured.", "late": True}), "a.xlsx").path
    header, broken, first, second = sheet_rows(path)
    assert header == ["id", "text", "tags", "odd", "late", *RESULTS]
    assert first[:4] == [str(2**60), "It rained.", '["ş"]', "a_x001B__x005F_x0041_\ufffd"]
    assert (broken[-1][:22], second[4]) == ("line 1: not valid JSON", True)
    (tmp_path / "in.csv").write_text("id,text\n1,A.,more\n")
    header, row = sheet_rows(batch(tmp_path / "in.csv", "b.xlsx").path)
    assert header == ["id", "text", "column 3", "summary", "warnings", "error"]
    assert row[:3] == ["1", "A.", "more"]


def test_text_over_excels_limit_is_reported(batch, write_corpus):
    corpus = write_corpus({"text": "It rained.", "note": "🚢" * 20_000})
    for name, read, kept in (("a.xlsx", sheet_rows, 16_383), ("a.csv", csv_rows, 20_000)):
        result = batch(corpus, name)
        row = read(result.path)[1]
        assert row[1] == "🚢" * kept
        assert row[-2].startswith("note: over Excel's 32,767 characters")
        assert "warning: line 1, note: over" in result.err


def test_keywords_are_written_in_every_format(batch, write_corpus):
    corpus = write_corpus("{oops", {"text": STORY})
    line = json.loads(batch(corpus, "a.jsonl", "--keywords", 2).path.read_bytes().splitlines()[1])
    header, _, row = csv_rows(batch(corpus, "a.csv", "--keywords", 2).path)
    assert row[header.index("keywords")].split("\n") == line["keywords"] != []


@pytest.fixture
def many(write_corpus):
    return write_corpus(*({"n": n, "text": STORY if n % 9 else ""} for n in range(70)))


def test_gzip_and_standard_output_hold_the_same_lines(cli, refusal, batch, many, monkeypatch):
    lines = batch(many, "a.jsonl").path.read_bytes()
    assert gzip.decompress(batch(many, "a.jsonl.gz").path.read_bytes()) == lines
    monkeypatch.chdir(many.parent)
    before = set(many.parent.iterdir())
    assert cli("batch", many, "-o", "-", *QUICK).out.encode() == lines
    assert "needs a file" in refusal("batch", many, "-o", "-", "--resume")
    assert ".tsv or .xlsx" in refusal("batch", many, "-o", "a.xls")
    assert set(many.parent.iterdir()) == before


@pytest.mark.parametrize("name", ["out.csv", "out.tsv", "out.jsonl.gz"])
def test_resuming_from_any_byte(batch, many, name):
    output = batch(many, name).path
    whole, counts = output.read_bytes(), []
    inside_cell = whole.find(b"sakindi.\n", len(whole) // 2) + 9
    for size in (2, 20, inside_cell, len(whole) - 1, len(whole)):
        output.write_bytes(whole[:size])
        result = batch(many, name, "--resume")
        assert (output.read_bytes(), "8 of 70 records failed" in result.err) == (whole, True)
        counts.append(int(result.err.split("resuming after ")[1].split()[0]))
    assert (counts[0], counts[-2:]) == (0, [64 if name.endswith("gz") else 69, 70])


def test_an_edited_table_or_corpus_is_not_resumed(batch, many):
    output = batch(many, "out.csv").path
    output.write_bytes(edited := output.read_bytes().replace(b"\r\n3;", b"\r\n33;"))
    assert "row 5 is not that of record 4" in batch(many, "out.csv", "--resume").err
    many.write_text(many.read_text().replace('"n": 69', '"n": 96'))
    assert "another set of cells" in batch(many, "out.csv", "--resume").err
    assert output.read_bytes() == edited


def test_resuming_a_workbook(batch, many, monkeypatch, tmp_path):
    def fail(*_):
        raise OzetError("cannot write")

    with monkeypatch.context() as patch:
        patch.setattr(workbook, "write_workbook", fail)
        assert "--resume goes on" in batch(many, "out.xlsx").err
    part = tmp_path / "out.xlsx.part"
    part.write_bytes(b"".join(part.read_bytes().splitlines(keepends=True)[:30]) + b'{"id')
    assert "out.xlsx.part: exists" in batch(many, "out.xlsx").err
    result = batch(many, "out.xlsx", "--resume")
    assert "resuming after 30 records" in result.err
    assert sheet_rows(result.path) == sheet_rows(batch(many, "whole.xlsx").path)
    finished = result.path.stat().st_mtime_ns
    assert "resuming after 70 records" in batch(many, "out.xlsx", "--resume").err
    assert (result.path.stat().st_mtime_ns, part.exists()) == (finished, False)


@pytest.mark.parametrize("name", ["old.csv", "old.xlsx", "old.jsonl.gz"])
def test_released_json_lines_under_any_name_go_on_as_that(cli, tmp_path, name):
    released = Path(__file__).parents[1] / "released/v1"
    whole, output = (released / "batch/summaries.jsonl").read_bytes(), tmp_path / name
    output.write_bytes(whole[: len(whole) // 2])
    shutil.copy(released / "batch/summaries.jsonl.job", f"{output}.job")
    options = ["-o", output, "--model", released / "tr", "-n", 2, "--resume"]
    assert "began it as JSON Lines" in cli("batch", released / "batch/corpus.jsonl", *options).err
    assert output.read_bytes() == whole
