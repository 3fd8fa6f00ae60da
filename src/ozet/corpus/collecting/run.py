"""From feeds, sitemaps and lists of URLs to records."""

import logging
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from enum import StrEnum
from pathlib import Path
from urllib.parse import urlsplit

from cssselect import SelectorError
from lxml.cssselect import CSSSelector

from ozet.corpus.collecting.archive import Archive, bare_url
from ozet.corpus.collecting.crawler import Crawler, DisallowedError
from ozet.corpus.collecting.listings import Entry, read_listing
from ozet.corpus.collecting.summaries import part_summary
from ozet.corpus.dates import parse_date
from ozet.errors import InputError, OptionError, first_line
from ozet.plumbing.appending import appending
from ozet.plumbing.progress import Track
from ozet.readers.files import read_file
from ozet.readers.formats import decode_page, is_page, read_head
from ozet.readers.inputs import is_url
from ozet.readers.web.page import parse_page

logger = logging.getLogger(__name__)


class Visit(StrEnum):
    ADDED = "added"
    KNOWN = "already collected"
    DUPLICATE = "duplicates"
    NO_SUMMARY = "without a summary"
    FORBIDDEN = "forbidden by robots.txt"
    FAILED = "failed"


class Collector:
    def __init__(self, output: Path, *, summary_selector: str | None, delay: float) -> None:
        try:
            self._selector = summary_selector and CSSSelector(summary_selector, translator="html")
        except SelectorError as error:
            raise OptionError(f"`summary_selector=`: {first_line(error)}") from None
        if output.suffix == ".gz":
            raise OptionError(f"{output}: a collected corpus grows, so it cannot be gzipped")
        self._output, self._crawler = output, Crawler(delay)
        self.counts: Counter[Visit] = Counter()
        self.failed_sources: list[str] = []
        """A line for each source that could not be read."""

    def collect(self, sources: Sequence[str], limit: int | None, track: Track) -> None:
        with appending(self._output, "collection") as output:
            archive = Archive(output)
            for entry in track(self._entries(sources), "Collecting"):
                try:
                    outcome = self._visit(entry, archive)
                except InputError as error:
                    logger.warning("%s: %s", entry.url, error)
                    is_forbidden = isinstance(error, DisallowedError)
                    outcome = Visit.FORBIDDEN if is_forbidden else Visit.FAILED
                self.counts[outcome] += 1
                if self.counts[Visit.ADDED] == limit:
                    return

    def _entries(self, sources: Sequence[str]) -> Iterator[Entry]:
        waiting, seen = deque(dict.fromkeys(sources)), set(sources)
        while waiting:
            source = waiting.popleft()
            try:
                if is_url(source):
                    fetched = self._crawler.get(source)
                    listing = read_listing(fetched.data, fetched.url)
                else:
                    listing = read_listing(read_file(Path(source)), "")
            except InputError as error:
                self.failed_sources.append(f"{source}: {error}")
                continue
            # Only the user names files: a sitemap that does is not followed.
            waiting += [url for url in listing.sitemaps if is_url(url) and url not in seen]
            seen.update(listing.sitemaps)
            for entry in listing.entries:
                if (url := bare_url(entry.url)) not in seen:
                    seen.add(url)
                    yield entry

    def _visit(self, entry: Entry, archive: Archive) -> Visit:
        listed = bare_url(entry.url)
        if listed in archive.urls:
            return Visit.KNOWN
        fetched = self._crawler.get(listed)
        if (url := bare_url(fetched.url)) in archive.urls:
            return Visit.DUPLICATE
        if not is_page(read_head(fetched.data)):
            raise InputError("not a web page")
        page = parse_page(decode_page(fetched.data, None, fetched.charset), self._selector or None)
        title = page.metadata.title or entry.title
        offered = [
            one for one in (page.selected, *page.metadata.descriptions, entry.summary) if one
        ]
        parted = part_summary(offered, page.paragraphs, title)
        if archive.has_text(parted[1] if parted else "\n".join(page.paragraphs)):
            return Visit.DUPLICATE
        # One that another article has is the site's slogan.
        fresh = [summary for summary in offered if not archive.has_summary(summary)]
        if fresh != offered:
            parted = part_summary(fresh, page.paragraphs, title)
        if parted is None:
            logger.warning("%s: no summary, or only the cut-off start of the body", entry.url)
            return Visit.NO_SUMMARY
        dates = (parse_date(text) for text in (page.metadata.date, entry.date) if text)
        date = next(filter(None, dates), None)
        archive.add(
            {
                "id": listed,
                "title": title,
                "text": parted[1],
                "summary": parted[0],
                "date": date.isoformat() if date else None,
                "url": url,
                "source": (urlsplit(url).hostname or "").removeprefix("www."),
            }
        )
        return Visit.ADDED
