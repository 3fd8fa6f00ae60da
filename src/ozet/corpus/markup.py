"""The text of a cell that a publishing system exported as HTML."""

import re
from html.parser import HTMLParser

_BLOCKS = frozenset(
    "article blockquote body br center dd div dl dt figure footer h1 h2 h3 h4 h5 h6 header hr html "
    "li main ol p pre section table tbody td tfoot th thead tr ul".split()
)
_UNSEEN = frozenset("figcaption head iframe noscript script style svg".split())
_INLINE = frozenset(
    "a abbr b cite code del em font i img ins link mark meta o:p q s small source span strong sub "
    "sup time u video wbr".split()
)
_TAGS = _BLOCKS | _UNSEEN | _INLINE
_NAME = "|".join(sorted(_TAGS))
# Tags in use. Prose that speaks of a <p> or a <br> has spaces around it.
_HTML = re.compile(
    rf"\A\s*<(?:!doctype|!--|(?:{_NAME})(?:\s[^<>]*=[^<>]*)?/?>)|\S</(?:{_NAME})>"
    rf"|</(?:{_NAME})>\s*\Z|[.!?:>”\"]\s*<(?:br|p)\s*/?>|\w<br\s*/?>|<(?:a|img)\s[^<>]*=",
    re.IGNORECASE,
)
_LAID_OUT = re.compile(r"<(?:p|div|br)\b", re.IGNORECASE)
_WRAP = re.compile(r"(?<!\n)\n(?!\n)")


def without_tags(text: str) -> str:
    """Each block becomes a paragraph. Text that is not HTML is returned as it is."""
    if "<" not in text or not _HTML.search(text):
        return text
    parser = _Text(keeps_lines=not _LAID_OUT.search(text))
    parser.feed(text.replace("<![CDATA[", "").replace("]]>", "").replace("<![", "<!"))
    parser.close()
    lines = (" ".join(line.split()) for line in "".join(parser.pieces).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


class _Text(HTMLParser):
    def __init__(self, *, keeps_lines: bool) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._keeps_lines = keeps_lines
        self._unseen: tuple[str, int] | None = None
        """The open element that is not shown, and where its pieces start."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _UNSEEN:
            self._unseen = self._unseen or (tag, len(self.pieces))
        elif tag in _BLOCKS:
            self.pieces.append("\n" if tag == "br" else " " if tag in ("td", "th") else "\n\n")
        elif tag not in _TAGS and not any(value for _, value in attrs) and "-" not in tag:
            self.pieces.append(self.get_starttag_text() or "")  # Such as <desk@example.org>.

    def handle_endtag(self, tag: str) -> None:
        if self._unseen and self._unseen[0] == tag:
            del self.pieces[self._unseen[1] :]
            self._unseen = None
        elif tag in _BLOCKS - {"br", "td", "th"}:
            self.pieces.append("\n\n")

    def handle_data(self, data: str) -> None:
        self.pieces.append(data if self._keeps_lines else _WRAP.sub(" ", data.replace("\r", "")))
