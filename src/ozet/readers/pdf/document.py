"""Open a PDF, and refuse one that is locked, scanned or too large."""

import math
import random
import threading
from collections.abc import Iterator
from contextlib import closing
from statistics import mean, stdev

import pypdfium2
from pypdfium2 import raw

from ozet.errors import InputError, Notice, first_line
from ozet.limits import check_text_size, text_size
from ozet.readers.article import Article
from ozet.readers.pdf.lines import read_lines
from ozet.readers.pdf.order import in_reading_order
from ozet.readers.pdf.paragraphs import lay_out

_PDFIUM = threading.Lock()  # It cannot be used from two threads, even on different files.
_FEWEST_PAGE_CHARACTERS = 50
_SAMPLE_PAGES = 50
_STANDARD_ERRORS = 5


def read_pdf(data: bytes) -> Article:
    try:
        with _PDFIUM, closing(pypdfium2.PdfDocument(data)) as document:
            _check_size(document)
            pages, scans, declared = [], 0, document.get_metadata_value("Title")
            for page in _pages(document):
                pages.append(read_lines(page))
                characters = sum(len(line.text) for line in pages[-1])
                scans += characters < _FEWEST_PAGE_CHARACTERS and _has_picture(page)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            line = "this PDF is locked; save a copy without its password"
            raise InputError(Notice("pdf_locked", line)) from None
        cause = first_line(error).rstrip(".")
        raise InputError(Notice("pdf_damaged", "damaged PDF ({cause})", cause=cause)) from None
    if scans == len(pages) or not any(pages):
        line = "this PDF has no text; if it is scanned, run it through OCR first"
        raise InputError(Notice("pdf_scanned", line))
    title, paragraphs = lay_out(in_reading_order(pages), declared)
    line = "{count} of {pages} pages are pictures, perhaps scanned, and were not read"
    warning = Notice("pdf_partly_scanned", line, count=scans, pages=len(pages))
    return Article("\n\n".join(paragraphs), title, (warning,) if scans else ())


def _pages(document: pypdfium2.PdfDocument) -> Iterator[pypdfium2.PdfPage]:
    for page in document:
        with closing(page):
            yield page


def _check_size(document: pypdfium2.PdfDocument) -> None:
    """Counting 5 MB takes seconds, so a sample of the pages refuses what is plainly too large."""
    count, sizes = len(document), []
    for index in random.Random(0).sample(range(count), count):
        with closing(document[index]) as page:
            sizes.append(text_size(page.get_textpage().get_text_range()))
        if len(sizes) % _SAMPLE_PAGES == 0:
            least = mean(sizes) - _STANDARD_ERRORS * stdev(sizes) / math.sqrt(len(sizes))
            check_text_size(max(sum(sizes), int(least * count)))
    check_text_size(sum(sizes))


def _has_picture(page: pypdfium2.PdfPage) -> bool:
    return any(True for _ in page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE]))
