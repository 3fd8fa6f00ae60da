import io

import forms
import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from ozet import InputError, limits
from ozet.readers.formats import read_bytes


def test_broken_words_are_rejoined_and_compounds_are_not():
    lines = [
        "The pumped-storage plant was opened by the town council's engi-",
        "neers on Tuesday, and is the ﬁrst of three planned new pumped-",
        "storage plants that will be built along the old Ankara-",
        "İzmir road over the coming years, the minis\u2010",
        "try said.",
    ]
    assert read_bytes(forms.pdf("Plant", [lines], page_lines=4)).text == (
        "The pumped-storage plant was opened by the town council's engineers on Tuesday, and is "
        "the first of three planned new pumped-storage plants that will be built along the old "
        "Ankara-İzmir road over the coming years, the ministry said."
    )


def test_accents_that_tex_prints_apart():
    assert read_bytes(forms.pdf("Hava", ["˙Izmir'de ya˘gıs¸ s¨urd¨u."])).text.endswith(
        "İzmir'de yağış sürdü."
    )


@pytest.mark.parametrize("pages", [10, 60])
def test_the_limit_on_text(monkeypatch, pages):
    data = forms.pdf("Tides", [f"Tide number {n} came in." for n in range(pages)], page_lines=1)
    monkeypatch.setattr(limits, "MOST_TEXT_BYTES", 80 * pages)
    assert read_bytes(data).text.count("Tide number") == pages
    monkeypatch.setattr(limits, "MOST_TEXT_BYTES", 40 * pages)
    with pytest.raises(InputError, match="too large"):
        read_bytes(data)


def test_a_locked_pdf():
    with pytest.raises(InputError, match="locked"):
        read_bytes(forms.pdf("Hava", ["Yağmur yağdı."], encrypt="parola"))


def scanned(text=None):
    canvas = Canvas(saved := io.BytesIO())
    canvas.drawImage(ImageReader(Image.new("L", (8, 8))), 0, 0, 500, 700)
    if text:
        canvas.showPage()
        canvas.drawString(60, 700, text)
    canvas.save()
    return saved.getvalue()


def test_scanned_pages():
    with pytest.raises(InputError, match="scanned"):
        read_bytes(scanned())
    article = read_bytes(scanned("The dam burst."))
    assert article.text == "The dam burst."
    assert "1 of 2 pages are pictures" in article.warnings[0]
