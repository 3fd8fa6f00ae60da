import gzip
import itertools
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
