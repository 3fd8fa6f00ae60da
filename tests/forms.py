"""One article, written in each form that people keep one in."""

import html
import io
import textwrap
from pathlib import Path

import docx
import matplotlib
import openpyxl
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas

FONT = Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf")
pdfmetrics.registerFont(ttfonts.TTFont("DejaVu", FONT))

COMMENT = "Bence bu haber eksik, çünkü mahallemizde hâlâ otobüs bile yok ve kimse ilgilenmiyor."


def page(title, body, head=""):
    return f"""<!doctype html><html><head><title>{html.escape(title)} | Körfez Postası</title>{head}
    </head><body><nav><a href="/">Ana sayfa</a> <a href="/spor">Spor haberleri burada.</a></nav>
    <main><article><h1>{html.escape(title)}</h1><div class="byline">Haber Merkezi 12.03.2024</div>
    {body}</article>
    <div class="related-news"><p>Geçen yıl açılan köprü bu kış iki kez trafiğe kapatıldı.</p></div>
    <section id="comments">{f"<p>{COMMENT}</p>" * 30}</section></main>
    <footer><p>Körfez Postası. Tüm hakları saklıdır.</p></footer></body></html>"""


def html_paragraphs(paragraphs):
    tags = ["p" if "." in paragraph else "h2" for paragraph in paragraphs]
    return "\n".join(
        f"<{tag}>{textwrap.fill(html.escape(text), break_on_hyphens=False)}</{tag}>"
        for tag, text in zip(tags, paragraphs, strict=True)
    )


def word_file(title, paragraphs):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Körfez Postası arşivi."
    document.add_heading(title, 0)
    for paragraph in paragraphs:
        runs = document.add_paragraph()
        runs.add_run(paragraph[:7])
        runs.add_run(paragraph[7:]).bold = True
    document.add_paragraph("İskelede bekleyen yolcular.", style="Caption")
    document.save(saved := io.BytesIO())
    return saved.getvalue()


def pdf(title, paragraphs, page_lines=12, **options):
    """Each paragraph is a text to wrap, or its lines."""
    canvas = Canvas(saved := io.BytesIO(), **options)
    canvas.setFont("DejaVu", 18)
    canvas.drawString(60, 760, title)
    height, count = 730, 0
    for paragraph in paragraphs:
        for line in textwrap.wrap(paragraph, 80) if isinstance(paragraph, str) else paragraph:
            if count and count % page_lines == 0:
                canvas.showPage()
                height = 760
            canvas.setFont("DejaVu", 10)
            if count % page_lines == 0:
                canvas.drawString(60, 810, "Körfez Postası, 12 Mart 2024")
                canvas.drawString(290, 30, f"- {canvas.getPageNumber()} -")
            canvas.drawString(60, height, line)
            height, count = height - 13, count + 1
        height -= 7
    canvas.save()
    return saved.getvalue()


def workbook(**sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()
