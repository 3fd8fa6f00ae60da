"""The articles that a feed, a sitemap or a list of URLs names."""

import gzip
import io
import re
import zlib
from contextlib import suppress
from dataclasses import dataclass, field, replace
from urllib.parse import urljoin
from xml.sax import SAXException

import feedparser
from lxml import etree
from lxml.html import fragment_fromstring

from ozet.errors import InputError, first_line
from ozet.limits import MOST_FILE_BYTES, check_file_size
from ozet.readers.decoding import decode
from ozet.readers.formats import decode_page, is_page, read_head
from ozet.readers.inputs import is_url
from ozet.readers.web.metadata import tidy
from ozet.readers.web.pruning import unglue

_ROOT = re.compile(
    r"(?:\s|<\?[^<>]*>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\]\s*)?>)*+<(?:\w+:)?(\w+)",
    re.IGNORECASE | re.DOTALL,
)
_FEEDS = ("rss", "feed", "rdf")
_ENTRY_END = {True: re.compile(r"</(?:item|entry)>"), False: re.compile(r"</(?:url|sitemap)>")}
_BARE_AMPERSAND = re.compile(r"(<!\[CDATA\[.*?(?:\]\]>|\Z))|&(?!#?\w+;)", re.DOTALL)


@dataclass(frozen=True)
class Entry:
    url: str
    title: str | None = None
    summary: str | None = None
    date: str | None = None


@dataclass(frozen=True)
class Listing:
    entries: list[Entry] = field(default_factory=list)
    sitemaps: list[str] = field(default_factory=list)
    """Further listings, if this is a sitemap index."""
    slogan: str | None = None
    """What a feed says of itself."""
    damage: str | None = None


def read_listing(data: bytes, base: str, charset: str | None = None) -> Listing:
    """`base` is its own URL, and `charset` its server's word, if it has one."""
    data = _unpacked(data)
    head = read_head(data)
    root = found[1].lower() if (found := _ROOT.match(head)) else ""
    try:
        if root in _FEEDS:
            return _read_xml(decode_page(data, None, charset), root, base)
        if root in ("urlset", "sitemapindex"):
            return _read_xml(decode(data, declared=charset), root, base)
    except (UnicodeError, OverflowError, etree.LxmlError) as error:
        raise InputError(f"damaged XML ({first_line(error)})") from None
    if is_page(head):
        raise InputError("this is a web page, not a feed, a sitemap or a list of URLs")
    entries = []
    for number, line in enumerate(
        map(str.strip, decode(data, declared=charset).splitlines()), start=1
    ):
        if line and not line.startswith("#"):
            if not is_url(line):
                raise InputError(f"not a feed or a sitemap, and line {number} is not a URL")
            entries.append(Entry(line))
    return Listing(entries)


def _unpacked(data: bytes) -> bytes:
    if not data.startswith(b"\x1f\x8b"):
        return data
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"damaged gzip file ({first_line(error)})") from None
    check_file_size(len(unpacked), " when unpacked")
    return unpacked


def _read_xml(text: str, root: str, base: str) -> Listing:
    """What is whole of a listing that was cut off is kept."""
    is_feed, damage = root in _FEEDS, None
    if not re.search(rf"</(?:\w+:)?{root}\s*>|<(?:\w+:)?{root}\b[^<>]*/>", text, re.IGNORECASE):
        if not (ends := [found.end() for found in _ENTRY_END[is_feed].finditer(text)]):
            raise InputError(f"damaged {'feed' if is_feed else 'sitemap'}: it is cut off")
        text, damage = text[: ends[-1]], "it is cut off, so some of its articles are missing"
    data = _BARE_AMPERSAND.sub(lambda found: found[1] or "&amp;", text.lstrip()).encode()
    listing = _read_feed(data, base) if is_feed else _read_sitemap(data, base)
    return replace(listing, damage=damage or listing.damage)


def _read_feed(data: bytes, base: str) -> Listing:
    headers = {"content-location": base, "content-type": "application/xml; charset=utf-8"}
    # Given bare bytes, feedparser would first try them as a file's name.
    feed = feedparser.parse(io.BytesIO(data), response_headers=headers)
    if isinstance(error := feed.get("bozo_exception"), SAXException) and not feed.entries:
        raise InputError(f"damaged feed ({first_line(error)})")
    entries = [
        Entry(
            entry.link,
            _without_markup(entry.get("title")),
            _without_markup(entry.get("summary")),
            entry.get("published") or dict(entry).get("updated"),
        )
        for entry in feed.entries
        if entry.get("link")
    ]
    return Listing(entries, slogan=_without_markup(feed.feed.get("subtitle")))


def _read_sitemap(data: bytes, base: str) -> Listing:
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, recover=True)
    if (root := etree.fromstring(data, parser)) is None:
        raise InputError("damaged sitemap")
    faults = (
        f"damaged at line {fault.line}, so some of its articles may be missing"
        for fault in parser.error_log.filter_from_fatals()
        if fault.type != etree.ErrorTypes.ERR_DOCUMENT_END  # Such as a cache's note after it.
    )
    listing = Listing(damage=next(faults, None))
    for item in root.iter("{*}url", "{*}sitemap"):
        if url := (item.findtext("{*}loc") or "").strip():
            with suppress(ValueError):  # Fetching it will name what is wrong with it.
                url = urljoin(base, url)
            date = item.findtext(".//{*}publication_date") or item.findtext("{*}lastmod")
            if item.tag.endswith("sitemap"):
                listing.sitemaps.append(url)
            else:
                listing.entries.append(Entry(url, date=date))
    return listing


def _without_markup(source: str | None) -> str | None:
    if not source or not source.strip():
        return None
    fragment = fragment_fromstring(f"<div>{source}</div>", create_parent=True)
    unglue(fragment)
    return tidy(fragment.text_content()) or None
