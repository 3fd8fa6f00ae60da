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
_OWN_LINKS = "//link[@rel='canonical']/@href | //*[@property='og:url']/@content | //nav//a/@href"
_HOST = re.compile(r"\s*(?:https?:)?//(?:www\.)?([^/?#]*)", re.IGNORECASE)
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
            prose.update(dict.fromkeys(block.lineage, len(block.text)))
    wrappers = {parent for headline in tree.iter("h1") for parent in headline.iterancestors()}
    hosts = {"", *map(_host, tree.xpath(_OWN_LINKS))}
    cards: list[HtmlElement] = []
    for element in list(tree.iterfind("body//*")):
        if element in wrappers:
            continue
        if _is_beside(element, prose[element], prose[tree]):
            element.drop_tree()
        elif 0 < prose[element] < _LONGEST_TEASER and _is_card(element, hosts):
            cards += [] if cards and cards[-1] in element.iterancestors() else [element]
    # A page of nothing but cards is a round-up, and they are its story.
    teased = sum(map(prose.__getitem__, cards))
    if prose[tree] - teased > min(teased, _SHORTEST_STORY):
        for card in cards:
            card.drop_tree()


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
    )


def _is_card(element: HtmlElement, hosts: set[str]) -> bool:
    """A heading, or a picture and a name, that lead to a page of the site; then a line about it."""
    targets = element.xpath("(ancestor::a | .//a)/@href")
    own = [link for link in targets if "#" not in link and _host(link) in hosts]
    if not own or _has_several(element):
        return False
    blocks = read_blocks(element)
    first = next((one for one in blocks if one.is_finished or one.is_in("a")), None)
    if first is None or not first.is_in("a") or len(blocks) < 2:
        return False
    return first.is_in(*HEADINGS) or len(set(own)) < len(own)


def _host(link: str) -> str:
    return found[1].lower() if (found := _HOST.match(link)) else ""
