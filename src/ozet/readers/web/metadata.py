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
_DASHES = (" - ", " – ", " — ")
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


def linked_data(tree: HtmlElement) -> list[str]:
    return list(tree.xpath('//script[@type="application/ld+json"]/text()'))


def read_metadata(tree: HtmlElement, linked: Sequence[str]) -> Metadata:
    """`linked` is the page's `linked_data`, from before its scripts were dropped."""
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
    known, whole = set(map(wording, bare)), list(map(wording, given))

    def headings(path: str) -> list[str]:
        found = (tidy(one.text_content()) for one in tree.xpath(path))
        return [text for text in found if can_be_title(text) and wording(text) not in named]

    def share(heading: str) -> float:
        """Of a declared title. The site's name is there too, as the lesser part."""
        own = wording(heading)
        return max((len(own) / len(text) for text in whole if own in text), default=0)

    first = sorted(filter(wording, headings("//h1")), key=len, reverse=True)
    long = [text for text in first if not _is_name(text) and len(text.split()) > 3]
    inner = filter(wording, headings("//article//h1")[:1])
    candidates = (
        *(text for text in first if wording(text) in known),
        *(text for text in bare if not _is_name(text) and any(text in one for one in first)),
        *(text for text in first if share(text) > 1 / 2 and not _is_name(text)),
        *(text for text in headings("//h2") if wording(text) in known and not _is_name(text)),
        *(text for text in inner if share(text) or text in long),
        *(long if len(long) == 1 and not share(long[0]) else []),
        *(bare if declared or _SEPARATOR.search(given[-1]) else []),
        *first,
        *bare,
    )
    return next(iter(candidates), None)


def _is_name(text: str) -> bool:
    """Whether it looks like a site's or a section's name."""
    words = text.split()
    return len(words) <= _LONGEST_SITE_WORDS and not any(map(str.islower, words[1:]))


def _without_site(title: str, sites: set[str]) -> str:
    """Less the names at either end. A headline may have a dash of its own, but no bar."""
    parts = _SEPARATOR.split(title)
    own = [at for at in range(0, len(parts), 2) if wording(parts[at]) not in sites]
    if not own:
        return ""
    phrases = [at for at in own if not _is_name(parts[at])] or own[:1]
    start = end = max(phrases, key=lambda at: len(parts[at]))
    while (
        start and parts[start - 1] in _DASHES and (start - 2 in phrases or parts[start].islower())
    ):
        start -= 2
    while end + 2 in phrases and parts[end + 1] in _DASHES:
        end += 2
    return "".join(parts[start : end + 1])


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
