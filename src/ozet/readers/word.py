"""A Word file's body, streamed, so that a huge one is refused early."""

import io
import re
import zlib
from collections.abc import Iterator
from zipfile import BadZipFile, ZipFile

from lxml import etree

from ozet.errors import InputError, Notice, first_line
from ozet.limits import check_file_size, check_text_size, text_size
from ozet.readers.article import Article, can_be_title
from ozet.text.lines import is_terminated

_BODY = re.compile(r"word/document\d*\.xml")
_STYLES = "word/styles.xml"
_TITLE_STYLES = ("title", "heading 1")
_SIGNS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_PARTS = [f"{{*}}{name}" for name in ("t", *_SIGNS)]
# A text box's paragraphs are mostly captions and pull quotes.
_LEFT_OUT = ("{*}txbxContent", "{*}moveFrom", "{*}del", "{*}rt")
_OFF = ("0", "false", "off")


def read_docx(data: bytes) -> Article:
    """Headers, footers, notes, comments, captions, text boxes, and hidden or deleted text go."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            body = next(filter(_BODY.fullmatch, archive.namelist()), None)
            if "xl/workbook.xml" in archive.namelist():
                line = "this is a spreadsheet, not a .docx; use `ozet batch`"
                raise InputError(Notice("table", line))
            if body is None:
                line = "this is a ZIP archive or an office file, but not a .docx"
                raise InputError(Notice("not_docx", line))
            check_file_size(sum(entry.file_size for entry in archive.infolist()), " when unpacked")
            return _article(_paragraphs(archive, body, _Styles(archive)))
    except (BadZipFile, etree.XMLSyntaxError, zlib.error, EOFError, RuntimeError) as error:
        line = "damaged Word file ({cause})"
        raise InputError(Notice("word_damaged", line, cause=first_line(error))) from None


class _Styles:
    """A style's id is in the language of the author's Word; its name is in English."""

    def __init__(self, archive: ZipFile) -> None:
        source = archive.read(_STYLES) if _STYLES in archive.namelist() else b"<styles/>"
        root = etree.fromstring(source, etree.XMLParser(resolve_entities=False))
        self._styles = {_attribute(one, "styleId"): one for one in root.iter("{*}style")}

    def name(self, key: str) -> str:
        return _value(self._styles[key], "name").lower() if key in self._styles else ""

    def hides(self, element: etree._Element, inherited: str) -> bool:
        """Whether a run's, or a paragraph mark's, own setting or a style of it hides it."""
        settings = [element]
        for key in (_value(element, "rPr/{*}rStyle"), inherited):
            while key in self._styles and self._styles[key] not in settings:
                settings.append(self._styles[key])
                key = _value(settings[-1], "basedOn")
        found = (one.find("{*}rPr/{*}vanish") for one in settings)
        return next((_attribute(one, "val") not in _OFF for one in found if one is not None), False)


def _article(paragraphs: Iterator[tuple[str, str]]) -> Article:
    title, size = None, 0
    kept: list[str] = []
    for style, text in paragraphs:
        size += text_size(text)
        check_text_size(size)
        # A date or a kicker may stand above the title.
        is_on_top = title is None and len(kept) < 3 and not any(map(is_terminated, kept))
        if style in _TITLE_STYLES and is_on_top and can_be_title(text):
            title = text
        elif style != "caption" and not style.startswith("toc "):
            kept.append(text)
    return Article("\n\n".join(kept), title)


def _paragraphs(archive: ZipFile, body: str, styles: _Styles) -> Iterator[tuple[str, str]]:
    """The style and the text of each paragraph that has any."""
    pieces: list[str] = []
    with archive.open(body) as file:
        events = etree.iterparse(file, tag="{*}p", resolve_entities=False, huge_tree=True)
        for _, paragraph in events:
            if next(paragraph.iterancestors(*_LEFT_OUT), None) is None:
                style = _value(paragraph, "pPr/{*}pStyle")
                runs_on = _runs_on(paragraph, styles, style)
                pieces.append(_text(paragraph, styles, style))
                if not runs_on:
                    if text := "".join(pieces).strip():
                        yield styles.name(style), text
                    pieces.clear()
            paragraph.clear()
    if text := "".join(pieces).strip():
        yield "", text


def _runs_on(paragraph: etree._Element, styles: _Styles, style: str) -> bool:
    """Word keeps a drop cap as a paragraph, and a deleted or hidden mark ends none."""
    if (properties := paragraph.find("{*}pPr")) is None:
        return False
    if _attribute(properties.find("{*}framePr"), "dropCap") in ("drop", "margin"):
        return True
    is_deleted = any(properties.find(f"{{*}}rPr/{tag}") is not None for tag in _LEFT_OUT)
    return is_deleted or styles.hides(properties, style)


def _text(paragraph: etree._Element, styles: _Styles, style: str) -> str:
    etree.strip_elements(paragraph, "{*}pPr", *_LEFT_OUT)
    return "".join(
        _SIGNS.get(part.tag.rpartition("}")[2]) or part.text or ""
        for part in paragraph.iter(*_PARTS)
        if not styles.hides(part.getparent(), style)
    )


def _value(element: etree._Element, path: str) -> str:
    return _attribute(element.find(f"{{*}}{path}"), "val")


def _attribute(element: etree._Element | None, name: str) -> str:
    """In whichever namespace."""
    items = () if element is None else element.items()
    return next((str(value) for key, value in items if key.endswith(f"}}{name}")), "")
