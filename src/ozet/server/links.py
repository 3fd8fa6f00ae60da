"""Fetch a link for a client, who must not reach the service's own network through it.

Unlike the command's fetching, this holds no thread, can be cancelled, and uses no proxy.
"""

import asyncio
import socket
from contextlib import suppress
from ipaddress import IPv4Address, ip_address, ip_network

import httpx

from ozet import __version__
from ozet.errors import InputError, Notice, first_line
from ozet.limits import check_file_size
from ozet.readers.web.fetching import AGENT, Fetched

_MOST_REDIRECTS = 5
_CONNECT_SECONDS = 10
_TOTAL_SECONDS = 30
_HEADERS = {"User-Agent": f"{AGENT}/{__version__}", "Accept-Encoding": "gzip"}

_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
# Python calls these global: protocol assignments, Azure's host, and IPv4 inside IPv6.
_INTERNAL = [ip_network(one) for one in ("192.0.0.0/24", "168.63.129.16/32", "2002::/16")]


def is_public(text: str) -> bool:
    address = ip_address(text)
    if address in _NAT64:
        address = IPv4Address(address.packed[-4:])
    is_unicast = not address.is_multicast if address.version == 4 else address in _UNICAST
    return is_unicast and address.is_global and not any(address in one for one in _INTERNAL)


async def fetch_public(url: str) -> Fetched:
    try:
        async with (
            asyncio.timeout(_TOTAL_SECONDS),
            httpx.AsyncClient(
                transport=_PublicOnly(),
                headers=_HEADERS,
                timeout=httpx.Timeout(None, connect=_CONNECT_SECONDS),
                trust_env=False,
            ) as client,
        ):
            return await _follow(client, url)
    except (TimeoutError, httpx.TimeoutException):
        raise InputError(Notice("link_slow", "the site did not answer in time")) from None
    except (httpx.InvalidURL, ValueError) as error:
        raise error if isinstance(error, InputError) else _not_a_link() from None
    except (httpx.HTTPError, OSError) as error:
        raise _unreachable(first_line(error)) from None


class _PublicOnly(httpx.AsyncHTTPTransport):
    """Connects to the very address that it has checked, so a name cannot change in between."""

    def __init__(self) -> None:
        # A kept connection would serve another name at that address with the first's certificate.
        super().__init__(limits=httpx.Limits(max_keepalive_connections=0))

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        host = request.url.raw_host.decode("ascii")
        if not (addresses := list(filter(is_public, await _resolve(host)))):
            raise InputError(Notice("link_private", "only public addresses are fetched"))
        for address in addresses[:-1]:
            with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                return await self._send(request, host, address)
        return await self._send(request, host, addresses[-1])

    async def _send(self, request: httpx.Request, host: str, address: str) -> httpx.Response:
        url = request.url.copy_with(host=address)
        extensions = {**request.extensions, "sni_hostname": host}
        pinned = httpx.Request("GET", url, headers=request.headers, extensions=extensions)
        return await super().handle_async_request(pinned)


async def _resolve(host: str) -> list[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [str(place[0]) for *_, place in found]


async def _follow(client: httpx.AsyncClient, link: str) -> Fetched:
    url = httpx.URL(link.strip())
    for _ in range(_MOST_REDIRECTS + 1):
        if url.scheme not in ("http", "https") or not url.host or (url.port or 0) >> 16:
            raise _not_a_link()
        async with client.stream("GET", url) as response:
            if response.next_request is None:
                return Fetched(str(url), await _body(response), response.charset_encoding)
            url = response.next_request.url
    raise _unreachable(f"more than {_MOST_REDIRECTS} redirects")


async def _body(response: httpx.Response) -> bytes:
    if not response.is_success:
        status = response.status_code
        raise InputError(Notice("link_status", "the site answered {status}", status=status))
    # One chunk of another coding, or of two, can unpack to gigabytes.
    if response.headers.get("content-encoding", "").lower() not in ("", "identity", "gzip"):
        raise _unreachable("it is compressed in a way that was not asked for")
    body = bytearray()
    async for chunk in response.aiter_bytes():
        check_file_size(len(body) + len(chunk))
        body += chunk
    return bytes(body)


def _not_a_link() -> InputError:
    return InputError(Notice("link_invalid", "not an http or https address"))


def _unreachable(why: str) -> InputError:
    return InputError(Notice("link_unreachable", "the link cannot be fetched ({cause})", cause=why))
