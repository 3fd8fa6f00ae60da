"""A PDF's lines of text, with their places on the page."""

import math
import random
import re
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from statistics import mean, stdev

import pypdfium2
from pypdfium2 import raw

from ozet.errors import InputError, first_line
from ozet.limits import check_text_size, text_size
from ozet.readers.article import Article
from ozet.readers.layout import Line, lay_out

_PDFIUM = threading.Lock()  # It cannot be used from two threads, even on different files.
# PDFium joins a line that ends in a hyphen to the next one, and leaves this mark there.
_LINE = re.compile(r"[^\s\x02\ufffe][^\r\n\x02\ufffe]*[\x02\ufffe]?")
_LIGATURE = re.compile(r"[\ufb00-\ufb06]")
# TeX prints an accent as a character of its own, before its letter or, for a cedilla, after it.
_ACCENTS = {"¨": "\u0308", "˘": "\u0306", "˙": "\u0307", "¸": "\u0327"}
_LOOSE_ACCENT = re.compile(r"([¨˘˙¸]) ?([oOuUgGIcCsS])|([cCsS])(¸)")
_FEWEST_PAGE_CHARACTERS = 50
_SAMPLE_PAGES = 50
_STANDARD_ERRORS = 5


def read_pdf(data: bytes) -> Article:
    try:
        with _PDFIUM, closing(pypdfium2.PdfDocument(data)) as document:
            _check_size(document)
            pages, scans = [], 0
            for page in _pages(document):
                pages.append(list(_lines(page)))
                characters = sum(len(line.text) for line in pages[-1])
                scans += characters < _FEWEST_PAGE_CHARACTERS and _has_picture(page)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError("this PDF is locked; save a copy without its password") from None
        raise InputError(f"damaged PDF ({first_line(error).rstrip('.')})") from None
    if scans == len(pages) or not any(pages):
        raise InputError("this PDF has no text; if it is scanned, run it through OCR first")
    title, paragraphs = lay_out(pages)
    warning = f"{scans} of {len(pages)} pages are pictures, perhaps scanned, and were not read"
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


def _lines(page: pypdfium2.PdfPage) -> Iterator[Line]:
    characters = page.get_textpage()
    text = characters.get_text_range()
    units = position = 0  # PDFium counts in UTF-16.
    for match in _LINE.finditer(text):
        line = match.group().rstrip()
        units += _utf16_length(text[position : match.start()])
        position = match.start()
        ends = (units, units + _utf16_length(line) - 1)
        first, last = (raw.FPDFText_GetCharIndexFromTextIndex(characters, end) for end in ends)
        left, bottom, _, top = characters.get_charbox(max(first, 0), loose=True)
        right = characters.get_charbox(max(first, last, 0), loose=True)[2]
        yield Line(_repaired(line), left, right, top, top - bottom)


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", errors="surrogatepass")) // 2


def _repaired(line: str) -> str:
    line = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found.group()), line)
    line = _LOOSE_ACCENT.sub(lambda m: (m[2] or m[3]) + _ACCENTS[m[1] or m[4]], line)
    return unicodedata.normalize("NFC", re.sub(r"[\x02\ufffe\xad\u2010]$", "-", line))
