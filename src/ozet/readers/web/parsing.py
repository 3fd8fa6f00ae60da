"""A page's source to a tree of what a browser would show."""

import re
from collections import Counter
from collections.abc import Mapping

from lxml import etree
from lxml.html import HtmlElement, HTMLParser

from ozet.errors import InputError, Notice
from ozet.limits import check_text_size
from ozet.readers.web.blocks import BLOCKS

UNSEEN = ("script", "style", "noscript", "template", "svg", "iframe", "select", "button", "video")
_MOST_ALIKE = 50
_MOST_DEPTH = 200
_NAME = re.compile(r"[a-z][a-z\d-]*")
# XML, and so lxml, cannot hold these.
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_CHUNK_BYTES = 1 << 16


class _Builder:
    """Tags that are never closed nest without end. Past a limit they go, and their text stays."""

    def __init__(self) -> None:
        self._tree = etree.TreeBuilder(parser=HTMLParser())
        self._open: list[str | None] = []
        self._depths: Counter[str] = Counter()
        self._size = self._depth = 0
        self._is_in_line = False
        self._tree.start("html", {})

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        is_deep = self._depths[tag] >= _MOST_ALIKE or self._depth >= _MOST_DEPTH
        if tag == "html" or not _NAME.fullmatch(tag) or (is_deep and tag not in UNSEEN):
            self._open.append(None)
            self._leave_out(tag)
            return
        self._open.append(tag)
        self._depths[tag] += 1
        self._depth += 1
        names = filter(_NAME.fullmatch, attributes)
        self._tree.start(tag, {name: _CONTROL.sub(" ", attributes[name]) for name in names})

    def end(self, tag: str) -> None:
        if opened := self._open.pop():
            self._depths[opened] -= 1
            self._depth -= 1
            self._is_in_line &= opened not in BLOCKS
            self._tree.end(opened)
        else:
            self._leave_out(tag)

    def data(self, text: str) -> None:
        if not text.isspace() and not any(map(self._depths.get, UNSEEN)):
            self._is_in_line = True
            self._size += len(text.strip())
            check_text_size(self._size)
        self._tree.data(_CONTROL.sub(" ", text))

    def close(self) -> HtmlElement:
        while self._open:
            self.end("")
        return self._tree.end("html")

    def _leave_out(self, tag: str) -> None:
        if tag in BLOCKS and self._is_in_line:
            self._is_in_line = False
            self._tree.start("br", {})
            self._tree.end("br")


def parse_tree(source: str) -> HtmlElement:
    """A page with too much text is refused part of the way through."""
    if not source.strip():
        raise InputError(Notice("empty_page", "this page is empty"))
    data = source.encode(errors="replace")
    parser = etree.HTMLParser(target=_Builder(), encoding="utf-8", huge_tree=True)
    for start in range(0, len(data), _CHUNK_BYTES):
        parser.feed(data[start : start + _CHUNK_BYTES])
    return parser.close()
