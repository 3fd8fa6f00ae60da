import gzip
import itertools
import socket
import threading
import time

import forms
import pytest

from ozet import InputError
from ozet.readers.formats import read_bytes
from ozet.readers.inputs import read_input
from ozet.readers.web import fetching

STORY = [
    "Liman yönetimi kuzey rıhtımındaki yeni vapur terminalini pazartesi sabahı hizmete açtı.",
    "İnşaat üç yıl sürdü ve belediyenin öngördüğünden çok daha pahalıya mal oldu.",
    "İlk ayın sefer biletleri bölgenin tamamında satışa çıktığı gün hemen tükendi.",
    "Balıkçılar kaybettikleri iskele için önümüzdeki ay dava açmaya hazırlanıyor.",
]
STANDFIRST = "Kuzey rıhtımındaki terminal üç yılın ardından açıldı."


def story_page(extra="", head=""):
    body = forms.html_paragraphs(STORY[:2]) + extra + forms.html_paragraphs(STORY[2:])
    return forms.page("Terminal açıldı", body, head)


@pytest.mark.parametrize(
    ("markup", "added"),
    [
        (f"<p>{STORY[0]}</p>", []),
        ("<figure><img src=a.jpg><figcaption>Terminalin girişi.</figcaption></figure>", []),
        ('<p><a href="/x">Köprüde geçiş ücretine zam geldi.</a></p>', []),
        ("<p>Son gelişmeler için uygulamamızı hemen indirin.</p>", []),
        (f'<p class="spot">{STANDFIRST}</p>', []),
        (
            "<p>Ar&amp;ccedil;elik&amp;#39;in AT&amp;T payı arttı.</p>",
            ["Arçelik'in AT&T payı arttı."],
        ),
        ("<p>Kapı açıldı.<br>Yolcular <b>koş</b>tu.</p>", ["Kapı açıldı.", "Yolcular koştu."]),
        ("<p>Kapı sabah<br>erkenden açıldı.</p>", ["Kapı sabah erkenden açıldı."]),
        ("<p><strong>İLK GÜN KUYRUK</strong>Gişeler doldu taştı.</p>", ["Gişeler doldu taştı."]),
        ("<p><span>Gişe açıldı.</span><span>Sıra uzadı.</span></p>", ["Gişe açıldı. Sıra uzadı."]),
        ('<p>Karar <a href="/y">meclis</a>te alındı.</p>', ["Karar mecliste alındı."]),
    ],
)
def test_the_article_alone(markup, added):
    source = story_page(markup, f'<meta name="description" content="{STANDFIRST} - Körfez">')
    assert read_bytes(source.encode()).text.split("\n\n") == [*STORY[:2], *added, *STORY[2:]]


def test_a_description_that_is_the_first_paragraph_leaves_it_there():
    source = story_page(head=f'<meta name="description" content="{STORY[0]}">')
    assert read_bytes(source.encode()).text.split("\n\n") == STORY


@pytest.mark.parametrize(
    ("declared", "actual"),
    [
        ("iso-8859-1", "cp1254"),
        ("windows-1254", "utf-8"),
        ("cp857", "cp857"),
        ("nonsense", "cp1254"),
    ],
)
def test_a_declared_charset_is_used_only_where_it_can_be_right(declared, actual):
    source = story_page(head=f'<meta charset="{declared}">')
    assert read_bytes(source.encode(actual)).text.split("\n\n") == STORY


def test_a_url_is_read_by_its_content(site):
    site.routes = {
        "/short": (302, {"Location": "/page"}, ""),
        "/page": (200, {"Content-Encoding": "gzip"}, gzip.compress(story_page().encode())),
        "/page.html": forms.pdf("Terminal", STORY, page_lines=4),
    }
    for path in ("/short", "/page.html"):
        assert read_input(site.url + path).text.split() == " ".join(STORY).split()


def trickle(pause):
    for _ in range(40):
        time.sleep(pause)
        yield "a"


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((404, {}, ""), "404 Not Found"),
        ((302, {"Location": "/"}, ""), "more than 5 redirects"),
        ((302, {"Location": "file:///article.txt"}, ""), "not a web address"),
        ((200, {"Content-Length": str(2**30)}, ""), "50 MB"),
        ((200, {"Content-Length": "100"}, "cut"), "cannot be fetched"),
        (lambda: itertools.repeat(b"a" * 2**20, 60), "50 MB"),
    ],
)
def test_failures_to_fetch(site, answer, cause):
    site.routes["/"] = answer
    with pytest.raises(InputError, match=cause):
        read_input(site.url)


@pytest.mark.parametrize(
    ("limit", "pause", "cause"),
    [("_SILENT_SECONDS", 2, "no answer"), ("_TOTAL_SECONDS", 0.05, "not finished")],
)
def test_time_outs(site, monkeypatch, limit, pause, cause):
    monkeypatch.setattr(fetching, limit, 0.2)
    site.routes["/"] = lambda: trickle(pause)
    with pytest.raises(InputError, match=f"timed out: {cause}"):
        read_input(site.url)


@pytest.mark.parametrize(
    ("path", "headers", "body", "text"),
    [
        ("/a", {"Content-Encoding": "X-Gzip"}, gzip.compress(b"It *burst*."), "It *burst*."),
        ("/a", {"Content-Type": "text/markdown; charset=utf-8"}, "It *burst*.", "It burst."),
        ("/a.md?raw=1", {"Content-Type": "text/plain"}, "It *burst*.", "It burst."),
        ("/a.md", {"Content-Type": "text/html"}, story_page(), "\n\n".join(STORY)),
        (
            "/a",
            {"Content-Type": "text/html; charset=iso-8859-3"},
            story_page(head='<meta charset="utf-8">').encode("iso8859-3", "xmlcharrefreplace"),
            "\n\n".join(STORY),
        ),
    ],
    ids=["x-gzip", "markdown type", "markdown name", "page about markdown", "charset"],
)
def test_what_the_headers_say(site, path, headers, body, text):
    site.routes[path] = (200, headers, body)
    assert read_input(site.url + path).text == text


@pytest.fixture
def set_proxy(monkeypatch):
    for name in ("http_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    fetching._client.cache_clear()
    yield lambda url: monkeypatch.setenv("all_proxy", url)
    fetching._client.cache_clear()


def through_socks(set_proxy, url, replies):
    """The proxy gives `replies` in turn, and connects to nothing."""

    def answer():
        with server.accept()[0] as connection:
            for reply in replies:
                connection.recv(4096)
                connection.sendall(reply)

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=answer, daemon=True).start()
        set_proxy(f"socks5://127.0.0.1:{server.getsockname()[1]}")
        return read_input(url).text


def test_a_socks_proxy(site, set_proxy):
    replies = [b"\5\0", b"\5\0\0\1" + bytes(6), b"HTTP/1.0 200 OK\r\n\r\nThe dam burst."]
    assert through_socks(set_proxy, site.url, replies) == "The dam burst."


def test_a_proxy_that_speaks_no_socks(site, set_proxy):
    with pytest.raises(InputError, match="SOCKS proxy failed"):
        through_socks(set_proxy, site.url, [b"What?"])


def test_a_proxy_of_an_unknown_kind(site, set_proxy):
    set_proxy(site.url.replace("http", "socks4"))
    with pytest.raises(InputError, match=r"bad proxy .* in the environment"):
        read_input(site.url)
