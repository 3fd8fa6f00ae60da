"""Prepare a page's tree: part what would be glued, and drop what is beside the story."""

import re
from collections import Counter
from collections.abc import Sequence

from lxml import etree
from lxml.html import HtmlElement

from ozet.readers.web.metadata import tidy
from ozet.text.words import wording

_BESIDE = ("nav", "aside", "figcaption")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_INLINE = ("b", "strong", "i", "em", "u", "span", "font", "mark", "abbr", "small", "time")
BLOCKS = ("br", "p", "div", "li", "td", "section", "blockquote")
_NOT_STORY = re.compile(
    r"(?<![a-z])(?:caption|comments?|yorum(?:lar)?|related|ilgili|newsletter|promo|cookie|"
    r"twitter-tweet|sr-only|visually-hidden)(?![a-z])"
)
_THREAD = re.compile(r"(?:^| )(?:comments?|yorum(?:lar)?)(?![a-z])")
_STANDFIRST = re.compile(r"spot|standfirst|summary|description|[oö]zet|excerpt|dek\b|sub-?title")
# XML, and so lxml, cannot hold most control characters.
_GAP = re.compile(r"[\x00-\x20\ufffe\uffff]+")
_LONGEST_STANDFIRST = 1000
_SHORTEST_STORY = 200


def unglue(tree: HtmlElement) -> None:
    """Fold the source's own line breaks, and part what only the page's layout parts."""
    for element in tree.iter():
        element.text = element.text and _GAP.sub(" ", element.text)
        element.tail = element.tail and _GAP.sub(" ", element.tail)
    for element in tree.iter(*BLOCKS):
        element.tail = f" {element.tail or ''}"
    for element in list(tree.iter("a", *_INLINE)):
        following, own = element.getnext(), element.text or ""
        after = element.tail or (following.text if following is not None else None) or ""
        if after[:1].isupper() and " " in own.strip() and not len(element):
            if own[-1].isalnum() and element.tag in ("b", "strong"):
                line_break = tree.makeelement("br")
                line_break.tail, element.tail = element.tail, None
                element.addnext(line_break)
            elif own[-1].isalnum() or own[-1] in ".!?:":
                element.text = f"{own} "


def prune(tree: HtmlElement, descriptions: Sequence[str]) -> None:
    """A wrapper of the story stays, whatever it is called."""
    prose: Counter[HtmlElement] = Counter()
    for paragraph in tree.iter("p"):
        prose.update(dict.fromkeys(paragraph.iterancestors(), len(paragraph.text_content())))
    wrappers = {parent for headline in tree.iter("h1") for parent in headline.iterancestors()}
    described = set(map(wording, descriptions))
    for element in list(tree.iterfind("body//*")):
        names = f"{element.get('class', '')} {element.get('id', '')}".lower()
        is_small = prose[element] <= prose[tree] / 2
        if element.tag in _HEADINGS:
            is_beside = is_small
        elif element.tag in _BESIDE or _NOT_STORY.search(names):
            # Comments may be longer than their article.
            is_thread = _THREAD.search(names) and prose[tree] - prose[element] > _SHORTEST_STORY
            is_beside = element not in wrappers and (is_small or bool(is_thread))
        elif _STANDFIRST.search(names) or _stands_apart(element, prose):
            is_beside = _is_link(element) or _is_standfirst(element, described, prose[tree])
        else:
            is_beside = _is_link(element)
        if is_beside:
            element.drop_tree()
    etree.strip_tags(tree, *_INLINE)


def _stands_apart(element: HtmlElement, prose: Counter[HtmlElement]) -> bool:
    """Whether no other paragraph shares its parent."""
    parent = element.getparent()
    if element.tag not in ("p", "div", "span") or parent.tag == "p":
        return False
    return prose[parent] == (len(element.text_content()) if element.tag == "p" else prose[element])


def _is_standfirst(element: HtmlElement, described: set[str], all_prose: int) -> bool:
    """The page's own summary, above its story."""
    text = element.text_content()
    return len(text) < min(_LONGEST_STANDFIRST, all_prose / 2) and wording(tidy(text)) in described


def _is_link(element: HtmlElement) -> bool:
    """A paragraph or an item that is a link and little else."""
    if element.tag not in ("p", "li") or (link := element.find(".//a[@href]")) is None:
        return False
    return len(link.text_content().strip()) >= 0.8 * len(element.text_content().strip()) > 0
