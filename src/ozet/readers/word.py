"""A Word file's body, streamed, so that a huge one is refused early."""

import io
import re
import zlib
from collections.abc import Iterator
from zipfile import BadZipFile, ZipFile

from lxml import etree

from ozet.errors import InputError, first_line
from ozet.limits import check_file_size, check_text_size, text_size
from ozet.readers.article import Article

_BODY = re.compile(r"word/document\d*\.xml")
_STYLES = "word/styles.xml"
_TITLE_STYLES = ("title", "heading 1")
_SIGNS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_PARTS = [f"{{*}}{name}" for name in ("t", *_SIGNS)]
# A text box's paragraphs are mostly captions and pull quotes.
_LEFT_OUT = ("{*}txbxContent", "{*}moveFrom", "{*}del")


def read_docx(data: bytes) -> Article:
    """Headers, footers, notes, comments, captions, text boxes and deleted text are left out."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            body = next(filter(_BODY.fullmatch, archive.namelist()), None)
            if body is None:
                raise InputError("this is a ZIP archive or an office file, but not a .docx")
            check_file_size(sum(entry.file_size for entry in archive.infolist()), " when unpacked")
            return _article(_paragraphs(archive, body, _style_names(archive)))
    except (BadZipFile, etree.XMLSyntaxError, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(f"damaged Word file ({first_line(error)})") from None


def _article(paragraphs: Iterator[tuple[str, str]]) -> Article:
    title, size = None, 0
    kept: list[str] = []
    for style, text in paragraphs:
        size += text_size(text)
        check_text_size(size)
        if style in _TITLE_STYLES and not kept and title is None:
            title = text
        elif style != "caption" and not style.startswith("toc "):
            kept.append(text)
    return Article("\n\n".join(kept), title)


def _paragraphs(archive: ZipFile, body: str, styles: dict[str, str]) -> Iterator[tuple[str, str]]:
    """The style and the text of each paragraph that has any."""
    with archive.open(body) as file:
        events = etree.iterparse(file, tag="{*}p", resolve_entities=False, huge_tree=True)
        for _, paragraph in events:
            if next(paragraph.iterancestors(*_LEFT_OUT), None) is None:
                etree.strip_elements(paragraph, *_LEFT_OUT)
                text = "".join(
                    _SIGNS.get(part.tag.rpartition("}")[2]) or part.text or ""
                    for part in paragraph.iter(*_PARTS)
                )
                if text.strip():
                    style = _attribute(paragraph.find("{*}pPr/{*}pStyle"), "val")
                    yield styles.get(style, ""), text.strip()
            paragraph.clear()


def _style_names(archive: ZipFile) -> dict[str, str]:
    """A style's id is in the language of the author's Word; its name is in English."""
    if _STYLES not in archive.namelist():
        return {}
    root = etree.fromstring(archive.read(_STYLES), etree.XMLParser(resolve_entities=False))
    return {
        _attribute(style, "styleId"): _attribute(style.find("{*}name"), "val").lower()
        for style in root.iter("{*}style")
    }


def _attribute(element: etree._Element | None, name: str) -> str:
    """In whichever namespace."""
    items = () if element is None else element.items()
    return next((str(value) for key, value in items if key.endswith(f"}}{name}")), "")
