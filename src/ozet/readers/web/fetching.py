"""Fetch one URL, within limits of time, size and redirects."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import httpx
from socksio import SOCKSError

from ozet import __version__
from ozet.errors import InputError, first_line
from ozet.limits import check_file_size

AGENT = "ozet"

# One chunk of another coding can unpack to gigabytes.
_CODINGS = ("gzip", "deflate", "identity")
_MOST_REDIRECTS = 5
_SILENT_SECONDS = 15.0
_TOTAL_SECONDS = 60.0


@dataclass(frozen=True)
class Fetched:
    url: str
    """After any redirects."""
    data: bytes
    charset: str | None
    media_type: str = ""


class StatusError(InputError):
    """The server answered, with an error."""

    def __init__(self, response: httpx.Response) -> None:
        self.status = response.status_code
        self.retry_after: str | None = response.headers.get("retry-after")
        reason = httpx.codes.get_reason_phrase(self.status)
        super().__init__(f"the server answered {self.status} {reason}".strip())


def fetch(url: str, before_request: Callable[[str], None] = lambda _: None) -> Fetched:
    """`before_request` hears of the URL, and of each that it redirects to; it may wait or raise."""
    try:
        for _ in range(_MOST_REDIRECTS + 1):
            if (address := httpx.URL(url)).scheme not in ("http", "https") or not address.host:
                raise InputError(f"not a web address: {url}")
            before_request(url)
            with _client().stream("GET", url, timeout=_SILENT_SECONDS) as response:
                if response.next_request is not None:
                    url = str(response.next_request.url)
                elif response.is_success:
                    kind = response.headers.get("content-type", "").partition(";")[0]
                    charset = response.charset_encoding
                    return Fetched(url, _body(response), charset, kind.strip().lower())
                else:
                    raise StatusError(response)
    except httpx.TimeoutException:
        raise InputError(f"timed out: no answer for {_SILENT_SECONDS:g} seconds") from None
    except httpx.ConnectError as error:
        raise InputError(f"cannot connect ({first_line(error)})") from None
    except SOCKSError as error:
        raise InputError(f"the SOCKS proxy failed ({first_line(error)})") from None
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        raise InputError(f"cannot be fetched ({first_line(error)})") from None
    raise InputError(f"more than {_MOST_REDIRECTS} redirects")


@cache
def _client() -> httpx.Client:
    headers = {"User-Agent": f"{AGENT}/{__version__}", "Accept-Encoding": "gzip"}
    try:
        return httpx.Client(headers=headers, follow_redirects=False)
    except (ValueError, OSError, httpx.InvalidURL) as error:
        cause = first_line(error)
        raise InputError(f"bad proxy or certificate setting in the environment ({cause})") from None


def _body(response: httpx.Response) -> bytes:
    deadline = time.monotonic() + _TOTAL_SECONDS
    if (length := response.headers.get("content-length", "")).isdecimal():
        check_file_size(int(length))
    coding = response.headers.get("content-encoding", "").lower().removeprefix("x-") or "identity"
    response.headers["content-encoding"] = coding  # httpx does not know x-gzip, the older name.
    if coding not in _CODINGS:
        raise InputError(f"the server sent {coding} compression, which was not asked for")
    body = bytearray()
    for chunk in response.iter_bytes():
        check_file_size(len(body) + len(chunk))
        body += chunk
        if time.monotonic() > deadline:
            raise InputError(f"timed out: not finished after {_TOTAL_SECONDS:g} seconds")
    return bytes(body)
