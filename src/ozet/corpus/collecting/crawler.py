"""Fetch as a guest should: by robots.txt, slowly, and not while asked to wait."""

import logging
import math
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from urllib.parse import urlsplit

from protego import Protego

from ozet.corpus.dates import parse_date
from ozet.errors import InputError
from ozet.readers.web.fetching import AGENT, Fetched, StatusError, fetch

logger = logging.getLogger(__name__)

_ATTEMPTS = 3
_PASSING_STATUSES = (429, 500, 502, 503, 504)
_LONGEST_WAIT_SECONDS = 300
_ROBOTS_SECONDS = 24 * 60 * 60


class DisallowedError(InputError):
    """The site's robots.txt forbids it."""


@dataclass
class _Site:
    delay: float
    robots: Protego | None = None
    robots_until: float = -math.inf
    last_request: float = -math.inf
    not_before: float = -math.inf
    closed: str | None = None
    """Why nothing more is asked of it in this run."""


class Crawler:
    def __init__(self, delay: float) -> None:
        self._delay = delay
        self._sites: dict[str, _Site] = {}

    def get(self, url: str) -> Fetched:
        return self._fetch(url, obey_robots=True)

    def _fetch(self, url: str, *, obey_robots: bool) -> Fetched:
        asked: list[_Site] = []

        def before_request(address: str) -> None:
            site = self._sites.setdefault(_origin(address), _Site(self._delay))
            if obey_robots and not site.closed and time.monotonic() >= site.robots_until:
                self._read_robots(_origin(address), site)
            if site.closed:
                raise InputError(site.closed)
            if obey_robots and site.robots and not site.robots.can_fetch(address, AGENT):
                raise DisallowedError("robots.txt forbids it")
            due = max(site.not_before, site.last_request + site.delay)
            time.sleep(max(0, due - time.monotonic()))
            site.last_request = time.monotonic()
            asked.append(site)

        attempt = 1
        while True:
            try:
                return fetch(url, before_request)
            except StatusError as error:
                if error.status not in _PASSING_STATUSES:
                    raise
                _back_off(asked[-1], error, attempt)
                if attempt == _ATTEMPTS:
                    raise
                attempt += 1

    def _read_robots(self, origin: str, site: _Site) -> None:
        """As RFC 9309 has it: a missing file allows everything, and an unreachable one nothing."""
        try:
            rules = self._fetch(f"{origin}/robots.txt", obey_robots=False).data
        except InputError as error:
            if not isinstance(error, StatusError) or error.status == 429 or error.status >= 500:
                site.closed = site.closed or f"cannot read {origin}/robots.txt: {error}"
            rules = b""
        site.robots = Protego.parse(rules.decode("utf-8-sig", errors="replace"))
        site.robots_until, site.delay = time.monotonic() + _ROBOTS_SECONDS, self._delay
        if (wanted := site.robots.crawl_delay(AGENT) or 0) > _LONGEST_WAIT_SECONDS:
            site.closed = f"robots.txt asks for {wanted:.0f} seconds between requests"
        elif wanted > site.delay:
            logger.info("%s asks for %g seconds between requests", origin, wanted)
            site.delay = wanted


def _origin(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}".lower()


def _back_off(site: _Site, error: StatusError, attempt: int) -> None:
    wait = site.delay * 2**attempt
    if (header := (error.retry_after or "").strip()).isdecimal():
        wait = float(header)
    elif date := parse_date(header):
        wait = (date.replace(tzinfo=date.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
    site.not_before = time.monotonic() + wait
    if header and wait > _LONGEST_WAIT_SECONDS:
        site.closed = f"{error}, and asks for {wait:.0f} seconds' rest; run again then"
