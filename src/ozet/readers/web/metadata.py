"""What a page says of itself, in JSON-LD and in meta tags."""

import html
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from lxml.html import HtmlElement

from ozet.text.typography import plain
from ozet.text.words import wording

_ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7}|#[xX][\da-fA-F]{1,6}|[a-zA-Z]\w{1,30});")
_SITE_AFTER_TITLE = re.compile(r" [|·•–—-] (?:[^\s|·•–—]+ ){0,3}[^\s|·•–—]+$")
_SITE_AFTER_SENTENCE = re.compile(r"(?<=[.!?…\"”]) [|–—-] [^.!?]{1,40}(?:\.\w{2,3}){0,2}$")
_ARTICLE_TYPE = re.compile(r"Article|Posting")


@dataclass(frozen=True)
class Metadata:
    title: str | None
    descriptions: list[str]
    """The most trusted first."""
    date: str | None


def tidy(text: str) -> str:
    """One line, without the entities that a page escaped twice."""
    return " ".join(plain(_ENTITY.sub(lambda found: html.unescape(f"&{found[1]};"), text)).split())


def read_metadata(tree: HtmlElement) -> Metadata:
    described = next(_linked_articles(tree), {})
    tags = {
        (tag.get("property") or tag.get("name") or tag.get("itemprop") or "").lower(): content
        for tag in reversed(tree.findall(".//meta"))
        if (content := tag.get("content"))
    }

    def values(field: str, *names: str) -> list[str]:
        found = [described.get(field), *map(tags.get, names)]
        return [text for value in found if isinstance(value, str) and (text := tidy(value))]

    descriptions = values("description", "og:description", "description", "twitter:description")
    dates = values("datePublished", "article:published_time", "datepublished", "date", "pubdate")
    dates += tree.xpath("//article//time/@datetime")[:1]
    return Metadata(
        title=_title(tree, values("headline", "og:title", "twitter:title")),
        descriptions=[_SITE_AFTER_SENTENCE.sub("", text) for text in descriptions],
        date=str(dates[0]) if dates else None,
    )


def _title(tree: HtmlElement, declared: list[str]) -> str | None:
    """A declared title often has the site's name added, and the first `h1` may be that name."""
    tab = tidy(tree.findtext(".//title") or "")
    headings = [text for h1 in tree.iter("h1") if (text := tidy(h1.text_content()))]
    known = [wording(text) for text in (*declared, tab)]
    confirmed = [one for one in headings if any(wording(one) in text for text in known)]
    if len((longest := max(confirmed, key=len, default="")).split()) > 2:
        return longest
    if declared:
        return _SITE_AFTER_TITLE.sub("", declared[0])
    return max(headings, key=len, default="") or _SITE_AFTER_TITLE.sub("", tab) or None


def _linked_articles(tree: HtmlElement) -> Iterator[dict[str, Any]]:
    for script in tree.xpath('//script[@type="application/ld+json"]'):
        with suppress(ValueError, RecursionError):
            yield from _articles_in(json.loads(script.text or "", strict=False))


def _articles_in(value: object) -> Iterator[dict[str, Any]]:
    if isinstance(value, list):
        for item in value:
            yield from _articles_in(item)
    elif isinstance(value, dict):
        if _ARTICLE_TYPE.search(str(value.get("@type"))):
            yield value
        yield from _articles_in(value.get("@graph"))
