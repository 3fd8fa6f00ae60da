"""Names and connections are stand-ins: whatever is dialled, only the test's own site is reached."""

import asyncio
import socket
import time
from types import SimpleNamespace

import forms
import pytest
from fastapi.testclient import TestClient
from httpcore import AnyIOBackend, ConnectError

from ozet.server import links
from ozet.server.app import make_app
from ozet.server.gate import Places

PUBLIC, DOWN, PRIVATE = "93.184.216.34", "93.184.216.35", "10.0.0.5"
STORY = "The dam burst on Monday, and the valley below it was flooded within the hour."


@pytest.fixture
def web(site, monkeypatch):
    """`names` has each name's answers, in turn. `dialled` has what would have been reached."""
    names = {"news.example": [[PUBLIC]], "inside.example": [[PRIVATE]]}
    dialled, connect, look_up = [], AnyIOBackend.connect_tcp, socket.getaddrinfo

    def resolve(host, port, *arguments, **options):
        if not (answers := names.get(host)):
            return look_up(host, port, flags=socket.AI_NUMERICHOST)
        found = answers.pop(0) if answers[1:] else answers[0]
        return [(0, 0, 0, "", (address, 0)) for address in found]

    async def dial(backend, host, port, **options):
        dialled.append(host)
        if host == DOWN:
            raise ConnectError
        return await connect(backend, "127.0.0.1", int(site.url.rpartition(":")[2]))

    def connect_locally(one, address, connect=socket.socket.connect):
        assert address[0] == "127.0.0.1", "the stand-in for dialling was passed by"
        return connect(one, address)

    async def run(job):
        return await asyncio.to_thread(job)

    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    monkeypatch.setattr(socket.socket, "connect", connect_locally)
    monkeypatch.setattr(AnyIOBackend, "connect_tcp", dial)
    monkeypatch.setenv("HTTP_PROXY", "http://inside.example")
    client = TestClient(make_app({}, SimpleNamespace(run=run), Places(1), None, fetch_links=True))
    site.routes["/"] = forms.page("The dam", forms.html_paragraphs([STORY]))
    return SimpleNamespace(
        read=lambda url: client.post("/v1/read/link", json={"url": url}).json(),
        names=names,
        dialled=dialled,
    )


def test_a_public_page_is_read_from_the_address_that_was_checked(web, site):
    web.names["news.example"] = [[PRIVATE, DOWN, PUBLIC], [PUBLIC]]
    site.routes["/old"] = (301, {"Location": "/"}, "")
    (article,) = web.read("http://news.example/old")["articles"]
    assert article == {
        "id": "http://news.example/",
        "title": "The dam",
        "text": STORY,
        "warnings": [],
    }
    assert web.dialled == [DOWN, PUBLIC, PUBLIC]


@pytest.mark.parametrize(
    "host",
    """inside.example 127.0.0.1 2130706433 0x7f.1 0.0.0.0 192.168.1.1 100.64.0.1
    224.0.0.1 192.0.0.9 [::1] [::] [fd00::1] [fe80::1] [fec0::1] [::ffff:10.0.0.5] [::10.0.0.5]
    [64:ff9b::a00:5] [2002:a00:5::] news.example@inside.example""".split(),
)
def test_no_other_address_is_dialled_even_after_a_redirect(web, site, host):
    assert (web.read(f"http://{host}/")["code"], web.dialled) == ("link_private", [])
    site.routes["/"] = (302, {"Location": f"http://{host}/"}, "")
    assert (web.read("http://news.example/")["code"], web.dialled) == ("link_private", [PUBLIC])


def test_link_local_addresses_are_not_public():
    assert not links.is_public("169.254.0.9")


def test_a_name_that_turns_private_is_not_followed(web, site):
    web.names["news.example"] = [[PUBLIC], [PRIVATE]]
    site.routes["/old"] = (301, {"Location": "/"}, "")
    assert (web.read("http://news.example/old")["code"], web.dialled) == ("link_private", [PUBLIC])


@pytest.mark.parametrize(
    ("url", "answer", "code"),
    [
        ("ftp://news.example/", "", "link_invalid"),
        ("http://news.example:99999/", "", "link_invalid"),
        ("http://news.example:port/", "", "link_invalid"),
        ("http://unknown.example/", "", "link_unreachable"),
        ("http://news.example/", (302, {"Location": "file:///story"}, ""), "link_invalid"),
        ("http://news.example/", (302, {"Location": "/"}, ""), "link_unreachable"),
        ("http://news.example/", (200, {"Content-Encoding": "br"}, ""), "link_unreachable"),
        ("http://news.example/", (403, {}, ""), "link_status"),
    ],
)
def test_a_link_that_gives_no_page(web, site, url, answer, code):
    site.routes["/"] = answer
    assert web.read(url)["code"] == code


def test_a_page_that_never_ends(web, site, monkeypatch):
    monkeypatch.setattr(links, "_TOTAL_SECONDS", 0.2)
    site.routes["/"] = lambda: iter(lambda: time.sleep(0.02) or "word ", None)
    assert web.read("http://news.example/")["code"] == "link_slow"
