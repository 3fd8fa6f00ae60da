"""From feeds, sitemaps and lists of URLs to records."""

import logging
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from cssselect import SelectorError
from lxml.cssselect import CSSSelector

from ozet.corpus.collecting.archive import Archive, bare_url
from ozet.corpus.collecting.crawler import Crawler, DisallowedError
from ozet.corpus.collecting.listings import Entry, read_listing
from ozet.corpus.collecting.slogans import Slogans, descriptions
from ozet.corpus.collecting.summaries import is_about, part_summary
from ozet.corpus.dates import parse_date
from ozet.errors import InputError, OptionError, first_line
from ozet.plumbing.appending import STANDARD_OUTPUT, appending
from ozet.plumbing.progress import Track
from ozet.readers.files import read_file
from ozet.readers.formats import decode_page, is_page, read_head
from ozet.readers.inputs import is_url
from ozet.readers.web.fetching import Fetched
from ozet.readers.web.page import Page, parse_page

logger = logging.getLogger(__name__)

_HELD_PAGES = 20


class Visit(StrEnum):
    ADDED = "added"
    KNOWN = "already collected"
    DUPLICATE = "duplicates"
    NO_SUMMARY = "without a summary"
    FORBIDDEN = "forbidden by robots.txt"
    FAILED = "failed"


@dataclass(frozen=True)
class _Found:
    entry: Entry
    url: str
    page: Page

    @property
    def title(self) -> str | None:
        return self.page.metadata.title or self.entry.title

    @property
    def body(self) -> str:
        return "\n".join(self.page.paragraphs)

    @property
    def offered(self) -> list[str]:
        """Its possible summaries, the most trusted first."""
        given = (self.page.selected, *self.page.metadata.descriptions, self.entry.summary)
        return [one for one in given if one]

    def fields(self, summary: str, text: str) -> dict[str, str | None]:
        dates = (parse_date(one) for one in (self.page.metadata.date, self.entry.date) if one)
        date = next(filter(None, dates), None)
        return {
            "id": bare_url(self.entry.url),
            "title": self.title,
            "text": text,
            "summary": summary,
            "date": date.isoformat() if date else None,
            "url": self.url,
            "source": (urlsplit(self.url).hostname or "").removeprefix("www."),
        }


class Collector:
    def __init__(self, output: Path, *, summary_selector: str | None, delay: float) -> None:
        try:
            self._selector = summary_selector and CSSSelector(summary_selector, translator="html")
        except SelectorError as error:
            raise OptionError(f"`summary_selector=`: {first_line(error)}") from None
        if output == STANDARD_OUTPUT:
            raise OptionError("a collected corpus is read again, so it must be a file")
        if output.suffix == ".gz":
            raise OptionError(f"{output}: a collected corpus grows, so it cannot be gzipped")
        self._output, self._crawler = output, Crawler(delay)
        self._slogans, self._fronts = Slogans(), set[str]()
        self.counts: Counter[Visit] = Counter()
        self.failed_sources: list[str] = []
        """A line for each source that could not be read, or not all of it."""

    def collect(self, sources: Sequence[str], limit: int | None, track: Track) -> None:
        with appending(self._output, "collection") as output:
            archive, held = Archive(output), deque[tuple[int, _Found]]()
            for number, entry in enumerate(track(self._entries(sources), "Collecting")):
                if found := self._visit(entry, archive):
                    self._slogans.hear(found.offered, found.body)
                    if self._is_doubtful(found, archive):
                        held.append((number, found))
                    else:
                        self._add(found, archive)
                while held and (
                    number - held[0][0] >= _HELD_PAGES
                    or self.counts[Visit.ADDED] + len(held) == limit
                ):
                    self._release(held.popleft()[1], archive)
                if self.counts[Visit.ADDED] == limit:
                    return
            for _, found in held:
                self._release(found, archive)

    def _entries(self, sources: Sequence[str]) -> Iterator[Entry]:
        waiting, seen = deque(dict.fromkeys(sources)), set(sources)
        while waiting:
            source = waiting.popleft()
            try:
                if is_url(source):
                    fetched = self._crawler.get(source)
                    listing = read_listing(fetched.data, fetched.url, fetched.charset)
                else:
                    listing = read_listing(read_file(Path(source)), "")
            except InputError as error:
                self.failed_sources.append(f"{source}: {error}")
                continue
            if listing.damage:
                self.failed_sources.append(f"{source}: {listing.damage}")
            self._slogans.add([listing.slogan or ""])
            # Only the user names files: a sitemap that does is not followed.
            waiting += [url for url in listing.sitemaps if is_url(url) and url not in seen]
            seen.update(listing.sitemaps)
            for entry in listing.entries:
                if (url := bare_url(entry.url)) not in seen:
                    seen.add(url)
                    yield entry

    def _visit(self, entry: Entry, archive: Archive) -> _Found | None:
        """A page that gives nothing new is counted here."""
        try:
            if (listed := bare_url(entry.url)) in archive.urls:
                outcome = Visit.KNOWN
            elif bare_url((fetched := self._crawler.get(listed)).url) in archive.urls:
                outcome = Visit.DUPLICATE
            else:
                return _Found(entry, bare_url(fetched.url), self._page(fetched))
        except InputError as error:
            logger.warning("%s: %s", entry.url, error)
            outcome = Visit.FORBIDDEN if isinstance(error, DisallowedError) else Visit.FAILED
        self.counts[outcome] += 1
        return None

    def _page(self, fetched: Fetched) -> Page:
        if not is_page(read_head(fetched.data)):
            raise InputError("not a web page")
        return parse_page(decode_page(fetched.data, None, fetched.charset), self._selector or None)

    def _parted(self, found: _Found, archive: Archive) -> tuple[str, str] | None:
        fresh = (
            one for one in found.offered if not (one in self._slogans or archive.has_summary(one))
        )
        return part_summary(fresh, found.page.paragraphs, found.title)

    def _is_doubtful(self, found: _Found, archive: Archive) -> bool:
        """Whether its summary may be a slogan, which the next pages would show."""
        parted = self._parted(found, archive)
        is_described = parted is not None and parted[0] in found.page.metadata.descriptions
        return bool(
            parted and is_described and not is_about(parted[0], f"{found.title} {parted[1]}")
        )

    def _release(self, found: _Found, archive: Archive) -> None:
        """If no other page has settled the doubt, the site's front page may."""
        if (
            self._is_doubtful(found, archive)
            and (front := urljoin(found.url, "/")) not in self._fronts
        ):
            self._fronts.add(front)
            with suppress(InputError):
                fetched = self._crawler.get(front)
                if bare_url(fetched.url) != found.url:
                    source = decode_page(fetched.data, None, fetched.charset)
                    self._slogans.add(descriptions(source))
        self._add(found, archive)

    def _add(self, found: _Found, archive: Archive) -> None:
        as_offered = part_summary(found.offered, found.page.paragraphs, found.title)
        if found.url in archive.urls or archive.has_text(
            as_offered[1] if as_offered else found.body
        ):
            self.counts[Visit.DUPLICATE] += 1
        elif parted := self._parted(found, archive):
            archive.add(found.fields(*parted))
            self.counts[Visit.ADDED] += 1
        else:
            logger.warning(
                "%s: no summary, or only a slogan or the cut-off start of the body", found.entry.url
            )
            self.counts[Visit.NO_SUMMARY] += 1
