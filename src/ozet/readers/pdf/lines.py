"""A page's lines of text, with their places on it."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from ctypes import c_double
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median_high

import pypdfium2
from pypdfium2 import raw

# PDFium joins a line that ends in a hyphen to the next one, and leaves this mark there.
_WORD = re.compile(r"[^\s\x02\ufffe]+[\x02\ufffe]?")
_LIGATURE = re.compile(r"[\ufb00-\ufb06]")
# TeX prints an accent as a character of its own, before its letter or, for a cedilla, after it.
_ACCENTS = {"¨": "\u0308", "˘": "\u0306", "˙": "\u0307", "¸": "\u0327"}
_LOOSE_ACCENT = re.compile(r"([¨˘˙¸]) ?([oOuUgGIcCsS])|([cCsS])(¸)")
_INITIAL = re.compile(r"[\"“‘']?[^\W\d_]['’]?")
# Not the exponent of m² or 10³.
_NOTE_MARK = re.compile(r"(?:[^\W\d_]{4}|[.,;:!?\"”’)])(\d{1,2})[.,;:]?$")
_DEGREES = 15
_INITIAL_SIZE = 1.7
_RAISED_SIZE = 0.85
_FEWEST_ROWS = 3
_FEWEST_COLUMN_WORDS = 3


@dataclass(frozen=True)
class Line:
    """Or a word of one. Measured as if the page were turned so that it is upright."""

    text: str
    left: float
    right: float
    base: float
    """Upwards from the foot of the page."""
    size: float
    initial: str = ""
    """The drop cap before it, and the space after that if the file has one."""

    @property
    def width(self) -> float:
        return self.right - self.left


def read_lines(page: pypdfium2.PdfPage) -> list[Line]:
    """In the file's order. Text that runs another way than the rest, such as a stamp, is last."""
    turned: defaultdict[int, list[Line]] = defaultdict(list)
    for degrees, word in _words(page.get_textpage()):
        turned[degrees].append(word)
    lines = []
    for words in sorted(turned.values(), key=len, reverse=True):
        lines += _with_initials([_line(row) for row in _parted(_rows(words))])
    return lines


def _words(characters: pypdfium2.PdfTextPage) -> Iterator[tuple[int, Line]]:
    """Each with the way it runs. Its last letter gives its size: the first may be a drop cap."""
    text, matrix, box = characters.get_text_range(), raw.FS_MATRIX(), raw.FS_RECTF()
    handle, x, y = characters.raw, c_double(), c_double()
    units = position = 0  # PDFium counts in UTF-16.

    def index(unit: int) -> int:
        return max(0, int(raw.FPDFText_GetCharIndexFromTextIndex(handle, unit)))

    def measure(at: int) -> float:
        raw.FPDFText_GetMatrix(handle, at, matrix)
        return abs(float(raw.FPDFText_GetFontSize(handle, at))) * math.hypot(matrix.c, matrix.d)

    for match in _WORD.finditer(text):
        word = match.group()
        units += _utf16_length(text[position : match.start()])
        position = match.start()
        first, last = index(units), index(units + _utf16_length(word) - 1)
        if mark := _NOTE_MARK.search(word, max(0, len(word) - 8)):
            letter = last - len(word) + mark.start(1)
            if measure(letter + 1) < _RAISED_SIZE * measure(letter):
                word, last = word[: mark.start(1)] + word[mark.end(1) :], letter
        size = measure(last)
        degrees = round(math.degrees(math.atan2(matrix.b, matrix.a)) / _DEGREES) * _DEGREES % 360
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        raw.FPDFText_GetCharOrigin(handle, first, x, y)
        left = x.value * cos + y.value * sin
        raw.FPDFText_GetCharOrigin(handle, last, x, y)
        raw.FPDFText_GetLooseCharBox(handle, last, box)
        right = max(box.left * cos, box.right * cos) + max(box.top * sin, box.bottom * sin)
        if _INITIAL.fullmatch(word) and text[match.end() : match.end() + 1] == " ":
            word += "" if raw.FPDFText_IsGenerated(handle, last + 1) else " "
        yield degrees, Line(word, left, right, y.value * cos - x.value * sin, size or 1)


def _utf16_length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def _rows(words: Sequence[Line]) -> list[list[Line]]:
    rows = [[words[0]]]
    for before, word in pairwise(words):
        size = max(before.size, word.size)
        is_level = abs(word.base - before.base) < 0.6 * size and word.left > before.left - size
        is_caption = word.left - before.right > size > 1.1 * min(before.size, word.size)
        if not is_level or is_caption or _is_initial(before, word) or _is_initial(word, before):
            rows.append([word])
        elif not _is_note_mark(rows[-1][-1], word):
            rows[-1].append(word)
    return rows


def _is_initial(word: Line, beside: Line) -> bool:
    return word.size > _INITIAL_SIZE * beside.size and bool(_INITIAL.fullmatch(word.text.strip()))


def _is_note_mark(before: Line, word: Line) -> bool:
    is_raised = word.size < _RAISED_SIZE * before.size and word.base > before.base + before.size / 8
    return is_raised and word.text.isdigit() and bool(_NOTE_MARK.search(before.text + word.text))


def _parted(rows: Sequence[list[Line]]) -> Iterator[list[Line]]:
    """Cut rows that run across columns: at a wide gap after which several rows go on in line."""

    def gaps(row: Sequence[Line]) -> list[int]:
        pairs = enumerate(pairwise(row), start=1)
        return [at for at, (a, b) in pairs if b.left - a.right > 0.8 * min(a.size, b.size)]

    starts = Counter(
        round(row[at].left)
        for row in rows
        for before, at, after in _triples([0, *gaps(row), len(row)])
        if min(at - before, after - at) >= _FEWEST_COLUMN_WORDS
    )
    gutters = [left - 2 for left, count in starts.items() if count >= _FEWEST_ROWS]
    for row in rows:
        cuts = [
            at for at in gaps(row) if any(row[at - 1].right < x < row[at].left for x in gutters)
        ]
        yield from (row[start:end] for start, end in pairwise([0, *cuts, len(row)]))


def _triples(values: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    return zip(values, values[1:], values[2:], strict=False)


def _line(words: Sequence[Line]) -> Line:
    text = " ".join(word.text.strip() for word in words) if words[1:] else words[0].text
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found.group()), text)
    text = _LOOSE_ACCENT.sub(lambda m: (m[2] or m[3]) + _ACCENTS[m[1] or m[4]], text)
    text = re.sub(r"[\x02\ufffe] ?(?=.)", "-", re.sub(r"[\x02\ufffe\xad\u2010]$", "-", text))
    base, size = median_high(one.base for one in words), median_high(one.size for one in words)
    return Line(unicodedata.normalize("NFC", text), words[0].left, words[-1].right, base, size)


def _with_initials(lines: list[Line]) -> list[Line]:
    """Give each drop cap to the top line beside it, and undo the indent that it makes."""
    for cap in [line for line in lines if _INITIAL.fullmatch(line.text.strip())]:
        beside = [
            at
            for at, line in enumerate(lines)
            if _is_initial(cap, line)
            and -line.size < line.left - cap.right < 2 * line.size
            and -line.size < line.base - cap.base < 0.85 * cap.size - line.size / 2
        ]
        for at in beside:
            lines[at] = replace(lines[at], left=cap.left)
        if beside:
            top = max(beside, key=lambda at: lines[at].base)
            lines[top] = replace(lines[top], initial=cap.text)
            lines.remove(cap)
    return [replace(line, text=line.text.strip()) for line in lines]
