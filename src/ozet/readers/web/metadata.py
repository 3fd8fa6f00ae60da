"""What a page says of itself, in JSON-LD and in meta tags."""

import html
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from lxml.html import HtmlElement

from ozet.readers.article import can_be_title
from ozet.text.typography import plain
from ozet.text.words import wording

_ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7}|#[xX][\da-fA-F]{1,6}|[a-zA-Z]\w{1,30});")
_SEPARATOR = re.compile(r"( [|·•»–—-] | :: )")
_SITE_AFTER_SENTENCE = re.compile(r"(?<=[.!?…\"”]) [|–—-] [^.!?]{1,40}(?:\.\w{2,3}){0,2}$")
_ARTICLE_TYPE = re.compile(r"Article|Posting")
_SITE_TAGS = ("og:site_name", "application-name", "apple-mobile-web-app-title")
_LONGEST_SITE_WORDS = 5


@dataclass(frozen=True)
class Metadata:
    title: str | None
    descriptions: list[str]
    """The most trusted first."""
    date: str | None


def tidy(text: str) -> str:
    """One line, without the entities that a page escaped twice."""
    return " ".join(plain(_ENTITY.sub(lambda found: html.unescape(f"&{found[1]};"), text)).split())


def read_metadata(tree: HtmlElement, linked: Sequence[str]) -> Metadata:
    """`linked` are the page's JSON-LD scripts."""
    described = next(_linked_articles(linked), {})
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
    publisher = described.get("publisher")
    sites = values("", *_SITE_TAGS)
    sites += [str(publisher.get("name", ""))] if isinstance(publisher, dict) else []
    return Metadata(
        title=_title(tree, values("headline", "og:title", "twitter:title"), sites),
        descriptions=[_SITE_AFTER_SENTENCE.sub("", text) for text in descriptions],
        date=str(dates[0]) if dates else None,
    )


def _title(tree: HtmlElement, declared: list[str], sites: list[str]) -> str | None:
    """The heading that a reader sees. A declared title says which that is, or stands in for it."""
    logos = tree.xpath("//h1[(.//a | ancestor::a)/@href = '/']")
    named = {wording(name) for name in (*sites, *(logo.text_content() for logo in logos))}
    given = [*declared, tidy(tree.findtext(".//title") or "")]
    bare = [text for one in given if can_be_title(text := _without_site(one, named))]
    known = [wording(text) for text in given]

    def headings(path: str) -> list[str]:
        found = (tidy(one.text_content()) for one in tree.xpath(path))
        return [text for text in found if can_be_title(text) and wording(text) not in named]

    def is_confirmed(heading: str) -> bool:
        """A site's name is in the title too, but is the lesser part of it."""
        own = wording(heading)
        is_part = any(own in text and len(own) > len(text) / 2 for text in known)
        return is_part or own in map(wording, bare)

    seen = [text for text in headings("//h1") if len(text.split()) > _LONGEST_SITE_WORDS]
    for candidates in (
        sorted(filter(is_confirmed, headings("//h1")), key=len, reverse=True),
        [text for text in headings("//article//h1")[:1] if len(text.split()) > 2],
        [text for text in headings("//h2") if wording(text) in map(wording, bare)],
        seen if len(seen) == 1 else [],
        bare if declared or _SEPARATOR.search(given[-1]) else [],
        sorted(headings("//h1"), key=len, reverse=True),
        bare,
    ):
        if candidates:
            return candidates[0]
    return None


def _without_site(title: str, sites: set[str]) -> str:
    """The longest part, with the parts that only a dash divides from it and that name no site."""
    parts = _SEPARATOR.split(title)
    start = end = max(range(0, len(parts), 2), key=lambda at: _rank(parts[at], sites))
    last = len(parts) - 1

    def belongs(at: int, separator: str) -> bool:
        words = parts[at].split()
        is_name = len(words) <= _LONGEST_SITE_WORDS and (
            "." in words[-1].strip(".") or not any(word.islower() for word in words[1:])
        )
        is_dash = separator.strip() in "–—-"
        return is_dash and wording(parts[at]) not in sites and not is_name

    while start and parts[start - 2].strip() and belongs(start - 2, parts[start - 1]):
        start -= 2
    while end < last and parts[end + 2].strip() and belongs(end + 2, parts[end + 1]):
        end += 2
    return "" if wording(parts[start]) in sites else "".join(parts[start : end + 1])


def _rank(part: str, sites: set[str]) -> tuple[bool, int, int]:
    return wording(part) not in sites, len(part.split()), len(part)


def _linked_articles(scripts: Sequence[str]) -> Iterator[dict[str, Any]]:
    for script in scripts:
        with suppress(ValueError, RecursionError):
            yield from _articles_in(json.loads(script, strict=False))


def _articles_in(value: object) -> Iterator[dict[str, Any]]:
    if isinstance(value, list):
        for item in value:
            yield from _articles_in(item)
    elif isinstance(value, dict):
        if _ARTICLE_TYPE.search(str(value.get("@type"))):
            yield value
        yield from _articles_in(value.get("@graph"))
