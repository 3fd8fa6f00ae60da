"""The article in a web page. Trafilatura finds it; the rest is what that would leave in."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lxml import etree
from lxml.html import HtmlElement, HTMLParser, document_fromstring

from ozet.errors import InputError
from ozet.languages.casing import fold
from ozet.languages.detection import detect_language
from ozet.languages.known import LANGUAGES
from ozet.limits import check_text_size, text_size
from ozet.readers.web.metadata import Metadata, read_metadata, tidy
from ozet.readers.web.pruning import BLOCKS, prune, unglue
from ozet.text.lines import is_terminated
from ozet.text.typography import normalise
from ozet.text.words import count_words

_UNSEEN = ("script", "style", "noscript", "template", "svg", "iframe", "select", "button")
_LONGEST_HEADING_WORDS = 20
_LONGEST_PROMOTION_WORDS = 45
# Marks where a block begins, since the extractor's fallbacks run blocks together.
_BREAK = "\u204b"
_CHUNK_BYTES = 1 << 16


@dataclass(frozen=True)
class Page:
    paragraphs: list[str]
    metadata: Metadata
    selected: str | None
    """The text of the first element that matches the selector."""


class _TextCounter:
    def __init__(self) -> None:
        self._size, self._is_seen = 0, True

    def start(self, tag: str, attributes: object) -> None:
        self._is_seen = tag not in _UNSEEN

    def data(self, text: str) -> None:
        self._size += len(text.strip()) * self._is_seen
        check_text_size(self._size)

    def close(self) -> None:
        pass


def check_page_size(data: bytes) -> None:
    """Refuse a page with too much text, without building its tree."""
    parser = etree.HTMLParser(target=_TextCounter(), encoding="iso-8859-1", huge_tree=True)
    for start in range(0, len(data), _CHUNK_BYTES):
        parser.feed(data[start : start + _CHUNK_BYTES])
    parser.close()


def parse_page(source: str, selector: etree.XPath | None = None) -> Page:
    parser = HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        tree = document_fromstring(source.encode(errors="replace"), parser)
    except etree.ParserError:
        raise InputError("this page is empty") from None
    metadata = read_metadata(tree)
    etree.strip_elements(tree, *_UNSEEN, with_tail=False)
    unglue(tree)
    matches = selector(tree) if selector is not None else []
    selected = next(filter(None, (tidy(match.text_content()) for match in matches)), None)
    prune(tree, metadata.descriptions)
    paragraphs = _story(list(dict.fromkeys(_extract(tree))), metadata.title)
    if not paragraphs:
        raise InputError("no article on this page; it may need JavaScript or a login")
    check_text_size(sum(map(text_size, paragraphs)))
    return Page(paragraphs, metadata, selected)


def _extract(tree: HtmlElement) -> Iterator[str]:
    with warnings.catch_warnings(action="ignore"):  # Of proxies, which we never have it use.
        from trafilatura import bare_extraction

    for element in tree.iter(*BLOCKS):
        if element.tag == "p" or (element.text or "").strip():
            element.text = _BREAK + (element.text or "")
        if (element.tail or "").strip():
            element.tail = _BREAK + element.tail
    body = getattr(bare_extraction(tree, include_comments=False), "body", None)
    if body is None:
        return
    for element in body.iter("p", "lb", "item", "cell", "quote", "head"):
        element.tail = _BREAK + (element.tail or "")
    line = ""
    for piece in filter(None, map(tidy, "".join(body.itertext()).split(_BREAK))):
        # Some pages break their lines with <br> in mid-sentence.
        if line and not (piece[0].islower() and not is_terminated(line)):
            yield line
            line = ""
        line = f"{line} {piece}" if line else piece
    yield line


def _story(lines: Sequence[str], title: str | None) -> list[str]:
    """Without the title, dates, bylines, subheadings and promotions."""
    cues = LANGUAGES[detect_language(" ".join(lines)).language].cues
    kept = []
    for line in lines:
        words = count_words(line)
        is_finished = is_terminated(line) or line.endswith((":", ";", ","))
        text = fold(normalise(line)) if words <= _LONGEST_PROMOTION_WORDS else ""
        is_promotion = cues.promotion.search(text) and not cues.reporting.search(text)
        if line != title and (is_finished or words > _LONGEST_HEADING_WORDS) and not is_promotion:
            kept.append(line)
    return kept
