import io

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from ozet.readers.formats import read_bytes


def read(document):
    document.save(saved := io.BytesIO())
    return read_bytes(saved.getvalue())


def test_hidden_text_is_not_read():
    document = docx.Document()
    document.styles.add_style("Gizli", WD_STYLE_TYPE.PARAGRAPH).font.hidden = True
    document.styles.add_style("Not", WD_STYLE_TYPE.PARAGRAPH).base_style = document.styles["Gizli"]
    document.styles.add_style("Kaynak", WD_STYLE_TYPE.CHARACTER).font.hidden = True
    paragraph = document.add_paragraph("Bir yetkili")
    paragraph.add_run(" (müsteşar)").font.hidden = True
    paragraph.add_run(" (adı bizde)", style="Kaynak")
    paragraph.add_run(" kararı", style="Kaynak").font.hidden = False
    paragraph.add_run(" doğruladı.")
    document.add_paragraph("Telefonu masada.", style="Not")
    assert read(document).text == "Bir yetkili kararı doğruladı."


@pytest.mark.parametrize(
    ("start", "setting"),
    [
        ("V", '<w:framePr {} w:dropCap="drop"/>'),
        ("V", '<w:framePr {} w:dropCap="margin"/>'),
        ("Vapur ", "<w:rPr {}><w:del/></w:rPr>"),
        ("Vapur ", "<w:rPr {}><w:vanish/></w:rPr>"),
    ],
)
def test_a_mark_that_ends_no_paragraph(start, setting):
    document, sentence = docx.Document(), "Vapur Ada'ya yanaştı."
    mark = parse_xml(setting.format(nsdecls("w")))
    document.add_paragraph(start)._p.get_or_add_pPr().append(mark)
    document.add_paragraph(sentence.removeprefix(start))
    document.add_paragraph("Yolcular indi.")
    assert read(document).text == f"{sentence}\n\nYolcular indi."


def test_a_title_may_follow_a_date_and_is_never_a_paragraph():
    dated, long = docx.Document(), docx.Document()
    dated.add_paragraph("12 Mart 2024")
    dated.add_heading("Vapur yanaştı", 1)
    assert read(dated).title == "Vapur yanaştı"
    long.add_heading(text := " ".join(["Vapur bu sabah iskeleye yanaştı."] * 5), 1)
    assert (read(long).title, read(long).text) == (None, text)
