"""The article in a web page."""

from dataclasses import dataclass

from lxml import etree

from ozet.errors import InputError, Notice
from ozet.limits import check_text_size, text_size
from ozet.readers.web.blocks import read_blocks
from ozet.readers.web.extraction import extract
from ozet.readers.web.furniture import paragraphs_of
from ozet.readers.web.metadata import Metadata, linked_data, read_metadata, tidy
from ozet.readers.web.parsing import UNSEEN, parse_tree
from ozet.readers.web.pruning import drop_hidden, prune, unglue
from ozet.readers.web.story import Story


@dataclass(frozen=True)
class Page:
    paragraphs: list[str]
    metadata: Metadata
    selected: str | None
    """The text of the first element that matches the selector."""


def parse_page(source: str, selector: etree.XPath | None = None) -> Page:
    tree = parse_tree(source)
    linked = linked_data(tree)
    etree.strip_elements(tree, *UNSEEN, with_tail=False)
    unglue(tree)
    matches = selector(tree) if selector is not None else []
    selected = next(filter(None, (tidy(match.text_content()) for match in matches)), None)
    drop_hidden(tree)
    metadata = read_metadata(tree, linked)
    prune(tree)
    blocks = read_blocks(tree)
    found = extract(tree, blocks)
    story = Story(blocks, found, metadata.title) if found else None
    paragraphs = paragraphs_of(story, metadata.descriptions) if story else []
    if not paragraphs:
        line = "no article on this page; it may need JavaScript or a login"
        raise InputError(Notice("no_article", line))
    check_text_size(sum(map(text_size, paragraphs)))
    return Page(paragraphs, metadata, selected)
