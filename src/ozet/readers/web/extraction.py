"""Which of a page's blocks Trafilatura takes for the article."""

import re
import warnings
from collections.abc import Sequence
from copy import deepcopy

from lxml import etree
from lxml.html import HtmlElement

from ozet.readers.web.blocks import Block
from ozet.readers.web.pruning import INLINE

_MARK = re.compile(r"\u204b(\d+)\u204b")


def extract(tree: HtmlElement, blocks: Sequence[Block]) -> list[Block]:
    """It rewrites text, so each block goes in with its number, and only numbers are read back."""
    with warnings.catch_warnings(action="ignore"):  # Of proxies, which we never have it use.
        from trafilatura import bare_extraction

    for number, block in enumerate(blocks):
        next(one for one in block.pieces if one.text.strip()).prefix(f"\u204b{number}\u204b")
    copy = deepcopy(tree)
    etree.strip_tags(copy, *INLINE)
    body = getattr(bare_extraction(copy, include_comments=False), "body", None)
    found = set() if body is None else set(_MARK.findall("".join(body.itertext())))
    return [block for number, block in enumerate(blocks) if str(number) in found]
