import zipfile
from datetime import date, datetime

import pytest
from openpyxl import Workbook

from ozet import InputError
from ozet.corpus.formats import workbook
from ozet.corpus.reading import CorpusReader

STORY = "Vapur iskeleden kalktı. Deniz sakindi."


@pytest.fixture
def path(tmp_path):
    return tmp_path / "in.xlsx"


def book_of(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def test_a_sheet_as_people_keep_it(path):
    rows = [
        ["Basın taraması"],
        [],
        [None, "ID", "Haber Metni", "Tarih", "Link"],
        [None, 7, f"{STORY}_x000D_\nBitti.", date(2024, 3, 5), "Habere git"],
        [],
        [None, "008", STORY, datetime(2024, 3, 5, 14, 30), None, "not"],
        [None, 9, "#N/A"],
    ]
    book = book_of(Kapak=[["Mart raporu"]], Haberler=rows, Boş=[])
    sheet = book["Haberler"]
    sheet.merge_cells("A1:E1")
    sheet["B4"].number_format, sheet["E4"].hyperlink = "000", "https://example.org/a"
    sheet["XFD1048576"].number_format = "0"
    book.save(path)
    first, second, bad = CorpusReader().records(path)
    assert (first.id, first.article) == ("007", f"{STORY}\r\nBitti.")
    assert (first.fields["date"], first.url) == ("2024-03-05", "https://example.org/a")
    assert (second.id, second.date.hour, second.fields["column 6"]) == ("008", 14, "not")
    assert (bad.id, bad.place, bad.problem) == (9, "row 7", "the article is empty")


def test_a_formula_is_read_as_its_result(path, tmp_path):
    link = '=HYPERLINK("https://example.org/a", "Open")'
    book_of(A=[["text", "note", "url"], ["=B2&B2", "=1+1", link]]).save(
        made := tmp_path / "made.xlsx"
    )
    with zipfile.ZipFile(made) as source, zipfile.ZipFile(path, "w") as target:
        for name in source.namelist():
            data = source.read(name).replace(b'<c r="A2">', b'<c r="A2" t="str">')
            target.writestr(name, data.replace(b"B2</f><v></v>", b"B2</f><v>It rained.</v>"))
    (record,) = CorpusReader().records(path)
    assert (record.article, record.fields["note"]) == ("It rained.", "=1+1")
    assert record.url == "https://example.org/a"


def test_several_sheets_need_a_choice(cli, refusal, path):
    book = book_of(Ocak=[["metin"], ["Bir."]], Şubat=[["metin"], ["İki."]], Eski=[["text"], ["A."]])
    book["Eski"].sheet_state = "hidden"
    book.save(path)
    command = ("batch", path, "-o", "-", "--model", "lead")
    assert 'could be in "Ocak" or "Şubat"; choose with --sheet' in refusal(*command)
    assert 'no sheet "Mart" among "Ocak", "Şubat", "Eski"' in refusal(*command, "--sheet", "Mart")
    for name in ("ŞUBAT", "2"):
        assert '"summary": "İki."' in cli(*command, "--sheet", name).out


def test_workbooks_that_cannot_be_read(path, monkeypatch):
    def refusal():
        with pytest.raises(InputError, match=r"in\.xlsx: ") as raised:
            list(CorpusReader().records(path))
        return str(raised.value)

    book_of(A=[["no", "yazı"], [1, STORY]]).save(path)
    assert 'sheet "A": no column "text" or "sentences" among "no", "yazı"' in refusal()
    with monkeypatch.context() as patch:
        patch.setattr(workbook, "MOST_UNPACKED_BYTES", path.stat().st_size)
        assert "too large" in refusal()
    path.write_bytes(path.read_bytes()[:-30])
    assert "damaged workbook" in refusal()
    for part, cause in (("xl/workbook.xml", "damaged workbook"), ("word/a.xml", "a document")):
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr(part, "<a")
        assert cause in refusal()
