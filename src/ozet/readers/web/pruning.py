"""Prepare a page's tree: part what would be glued, and drop what says it is beside the story."""

import re
from collections import Counter

from lxml.html import HtmlElement

from ozet.readers.web.blocks import BLOCKS, HEADINGS, read_blocks

INLINE = ("b", "strong", "i", "em", "u", "span", "font", "mark", "abbr", "small", "time")
_BESIDE = ("nav", "aside", "figcaption")


def _named(words: str) -> re.Pattern[str]:
    """A class or an id with one of `words`, but not one like `has-caption`."""
    return re.compile(rf"(?<![a-z])(?<!has-)(?<!with-)(?<!no-)(?:{words})(?![a-z])")


_FOR_SCREEN_READERS = _named(
    r"sr-only|visually-?hidden|screen-?reader|off-?screen|a11y-hidden|assistive-text|"
    r"element-invisible|show-for-sr"
)
_UNDISPLAYED = re.compile(r"display: *none|visibility: *hidden")
_CAPTION = _named("caption|(?:image|photo)-?credits?")
_NOT_STORY = _named(
    "comments?|yorum(?:lar)?|related|ilgili|newsletter|promo|cookie|twitter-tweet|sponsored"
)
_NOTE = _named("authors?|writer|bio|byline|contributor|yazar|disclaimer|disclosure|affiliate")
_THREAD = re.compile(r"(?:^| )(?:comments?|yorum(?:lar)?)(?![a-z])")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|_+")
_GAP = re.compile(r"[\x00-\x20\ufffe\uffff]+")
_LONGEST_NOTE = 600
_LONGEST_TEASER = 350
_SHORTEST_STORY = 200


def names(element: HtmlElement) -> str:
    """Its classes and id, spelt as `story-body`."""
    return _HUMP.sub("-", f"{element.get('class', '')} {element.get('id', '')}").lower()


def unglue(tree: HtmlElement) -> None:
    """Fold the source's own line breaks, and part what only the page's layout parts."""
    for element in tree.iter():
        element.text = element.text and _GAP.sub(" ", element.text)
        element.tail = element.tail and _GAP.sub(" ", element.tail)
    for element in tree.iter(*BLOCKS):
        element.tail = f" {element.tail or ''}"
    for element in list(tree.iter("a", *INLINE)):
        following, own = element.getnext(), element.text or ""
        after = element.tail or (following.text if following is not None else None) or ""
        if after[:1].isupper() and " " in own.strip() and not len(element):
            if own[-1].isalnum() and element.tag in ("b", "strong"):
                line_break = tree.makeelement("br")
                line_break.tail, element.tail = element.tail, None
                element.addnext(line_break)
            elif own[-1].isalnum() or own[-1] in ".!?:":
                element.text = f"{own} "


def drop_hidden(tree: HtmlElement) -> None:
    """Several hidden paragraphs stay: they are the rest of a story, behind a button."""
    for element in list(tree.iterfind("body//*")):
        is_hidden = "hidden" in element.attrib or _UNDISPLAYED.search(element.get("style", ""))
        is_hidden = is_hidden or _FOR_SCREEN_READERS.search(names(element))
        if is_hidden and len(element.text_content()) < _LONGEST_NOTE and not _has_several(element):
            element.drop_tree()


def prune(tree: HtmlElement) -> None:
    """A wrapper of the story stays, whatever it is called."""
    prose: Counter[HtmlElement] = Counter()
    for block in read_blocks(tree):
        if block.is_finished and not block.is_in("a", *HEADINGS):
            around = (block.element, *block.element.iterancestors())
            prose.update(dict.fromkeys(around, len(block.text)))
    wrappers = {parent for headline in tree.iter("h1") for parent in headline.iterancestors()}
    for element in list(tree.iterfind("body//*")):
        if element not in wrappers and _is_beside(element, prose[element], prose[tree]):
            element.drop_tree()


def _has_several(element: HtmlElement) -> bool:
    return len(element.findall(".//p")) > 1


def _is_beside(element: HtmlElement, own: int, total: int) -> bool:
    """`own` and `total` count the prose in `element` and on the page."""
    called, is_small = names(element), own <= total / 2
    if element.tag in ("a", *INLINE):  # A part of a sentence, whatever else it is called.
        return is_small and bool(_CAPTION.search(called))
    if _THREAD.search(called) and total - own > _SHORTEST_STORY:
        return True  # Comments may be longer than their article.
    return is_small and bool(
        element.tag in _BESIDE
        or _NOT_STORY.search(called)
        or (own < _LONGEST_NOTE and (_CAPTION.search(called) or _NOTE.search(called)))
        or (0 < own < _LONGEST_TEASER and _is_card(element))
    )


def _is_card(element: HtmlElement) -> bool:
    """A heading that leads to another page, and then a line or two about that page."""
    heading = next(element.iterdescendants(*HEADINGS[1:]), None)
    if heading is None or _has_several(element):
        return False
    targets = heading.xpath("(ancestor::a | .//a)/@href")
    blocks = read_blocks(element)
    first = next((one for one in blocks if one.is_finished or one.is_in(*HEADINGS)), None)
    is_led = first is not None and first.is_in(*HEADINGS) and first.is_in("a")
    return is_led and any("#" not in target for target in targets)
