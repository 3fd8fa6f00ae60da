import io
import textwrap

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


TEXT = (
    "The county will shut the Aldermoor tunnel for a year to replace its cracked lining, which "
    "inspectors found to be leaking in eleven places when they walked it for the Highways Agency "
    "last spring. Lorries will be sent over the moor road, which the county plans to widen first, "
    "although the farmers who live along it say that the road cannot take their weight in winter."
)
LINES = textwrap.wrap(TEXT, 34)
HEADLINE = [(60, 760, 20, "Tunnel to shut for a year")]


def column(lines, left=60, top=700):
    return [(left, top - 12 * row, 10, line) for row, line in enumerate(lines)]


def printed(*pages, turn=0, title=""):
    """Each page lists its strings as (left, base, size, text), in their stored order."""
    canvas = Canvas(saved := io.BytesIO(), pagesize=(800, 800))
    canvas.setTitle(title)
    for page in pages:
        canvas.translate(400, 400)
        canvas.rotate(turn)
        for left, base, size, text in page:
            canvas.setFont("DejaVu", size)
            canvas.drawString(left - 400, base - 400, text)
        canvas.showPage()
    canvas.save()
    return saved.getvalue()


LEFT, RIGHT = column(LINES[:6]), column(LINES[6:], 270)
THIRDS = column(LINES[:4]) + column(LINES[4:8], 270) + column(LINES[8:], 480)
LAYOUTS = {
    "right column first": RIGHT + LEFT + HEADLINE,
    "row by row": HEADLINE + sorted(THIRDS, key=lambda line: -line[1]),
    "drop cap": [
        *HEADLINE,
        (60, 676, 42, "T"),
        *column([LINES[0][1:], *LINES[1:3]], 88),
        *column(LINES[3:], top=664),
    ],
    "drop cap last": [*HEADLINE, *column([LINES[0][1:], *LINES[1:]], 88), (60, 676, 42, "T")],
    "narrow lines": HEADLINE
    + column(
        textwrap.wrap(TEXT[: TEXT.index("Highways")], 26)
        + textwrap.wrap(TEXT[TEXT.index("Highways") :], 90)
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(layout):
    article = read_bytes(printed(LAYOUTS[layout]))
    assert (article.title, article.text) == (HEADLINE[0][3], TEXT)


@pytest.mark.parametrize("turn", [90, 180, 270])
def test_a_turned_page(turn):
    page = HEADLINE + LEFT + RIGHT
    assert read_bytes(printed(page, turn=turn)) == read_bytes(printed(page))


@pytest.mark.parametrize("cut", [2, 3, 4, 5, 7, 8])
def test_a_note_or_a_caption_follows_the_paragraph_that_it_interrupts(cut):
    note = "The tunnel's mouth in 1931"
    start, rest = column(LINES[:cut]), LINES[cut:]
    for data in (
        printed([*start, (60, 80, 8, note)], column(rest)),
        printed([*start, (270, 720, 9, note), *column(rest, 270)]),
    ):
        assert read_bytes(data).text == f"{TEXT}\n\n{note}"


def test_a_raised_note_mark_goes_and_an_exponent_stays():
    def raised(base, text):
        end = 60 + forms.pdfmetrics.stringWidth(text, "DejaVu", 10)
        return [(60, base, 10, text), (end, base + 4, 6, "2")]

    page = raised(700, "The lining is leaking.") + raised(660, "The hole measures 40 m")
    assert read_bytes(printed(page)).text == "The lining is leaking.\n\nThe hole measures 40 m2"


def test_a_drop_cap_that_is_a_word():
    lines = ["tunnel under the moor will shut in", "May. The tunnel has a cracked lining."]
    page = [(60, 688, 28, "A"), *column(lines, 82)]
    assert read_bytes(printed(page)).text == f"A {' '.join(lines)}"


@pytest.mark.parametrize(("end", "start"), [("long-", "haul"), ("2031–", "2033"), ("co-", "op")])
def test_a_dash_that_belongs_at_a_line_s_end(end, start):
    lines = [f"There will be a relief fund for {end}", f"{start} deliveries."]
    assert read_bytes(printed(column(lines))).text == "".join(lines)


def test_the_title_is_not_the_masthead_or_a_paragraph():
    page = [(60, 790, 30, "The Moor Gazette"), (60, 740, *HEADLINE[0][2:]), *LEFT, *RIGHT]
    assert read_bytes(printed(page, title=f"{HEADLINE[0][3]} | Gazette")).title == HEADLINE[0][3]
    large = [(60, 780 - 16 * row, 14, line) for row, line in enumerate(LINES)]
    assert read_bytes(printed(large + column(LINES * 2, top=500))).title is None


def test_bytes_before_the_header():
    assert read_bytes(b"Content-Type: application/pdf\r\n\r\n" + printed(LEFT + RIGHT)).text == TEXT
    assert read_bytes(b"Files start with %PDF-1.7 today.").text.endswith("today.")
