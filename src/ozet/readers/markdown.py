"""Markdown to the text that it renders as."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from ozet.readers.article import Article, can_be_title
from ozet.text.typography import plain

if TYPE_CHECKING:
    from markdown_it.token import Token

_FRONT_MATTER = re.compile(r"---\n(\w[^\n:]*:.{0,5000}?)\n(?:---|\.\.\.)\n", re.DOTALL)
_TITLE_FIELD = re.compile(r"^title: *[\"']?(.*?)[\"']?$", re.MULTILINE)
_NUMBER = re.compile(r"^( *\d+)\. ", re.MULTILINE)


def read_markdown(text: str) -> Article:
    """Pictures, code blocks, tables and tags go. A heading on top is the title."""
    from markdown_it import MarkdownIt

    text, title = plain(text), None
    if matter := _FRONT_MATTER.match(text):
        field = _TITLE_FIELD.search(matter[1])
        text, title = text[matter.end() :], field[1] if field else None
    # An indented paragraph is not code, and "13. Ağır Ceza" opens no list.
    parser = MarkdownIt("commonmark").enable("table").disable(["code", "html_block"])
    blocks: list[str] = []
    for opening, token in pairwise(parser.parse(_NUMBER.sub(r"\1\\. ", text))):
        if token.type != "inline" or opening.tag in ("td", "th"):
            continue
        if block := "".join(_pieces(token.children or ())).strip():
            if opening.tag == "h1" and not blocks and can_be_title(block):
                title = block
            else:
                blocks.append(block)
    return Article("\n\n".join(blocks), title)


def _pieces(tokens: Sequence["Token"]) -> Iterator[str]:
    for token in tokens:
        if token.type in ("text", "code_inline"):
            yield token.content
        elif token.type in ("softbreak", "hardbreak") or token.content.lower().startswith("<br"):
            yield "\n"
