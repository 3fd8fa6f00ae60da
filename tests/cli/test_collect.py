import gzip
import json
import subprocess
import sys
import threading
from itertools import pairwise

import forms
import pytest

from ozet.corpus.collecting import crawler
from ozet.corpus.reading import CorpusReader

SPOT = "Belediye yeni hattın ilk seferini yaptı."


def paragraphs(name):
    return [
        f"{name} belediyesi körfezin iki yakasını bağlayan vapuru pazartesi sabahı hizmete aldı.",
        f"Tamamen bataryayla çalışan vapur {name} yolunu on sekiz dakikaya kadar indirecek.",
        f"Seferler ilk ay ücretsiz olacak, ardından {name} biletleri gişelerde satılacak.",
    ]


def article(name, description=None, top=""):
    head = f'<meta property="og:description" content="{description}">' if description else ""
    return forms.page(f"{name} vapuru", top + forms.html_paragraphs(paragraphs(name)), head)


def rss(*paths, description=""):
    items = "".join(
        f"<item><link>{path}</link><pubDate>Tue, 12 Mar 2024 09:30:00 +0300</pubDate>"
        f"<description>{description}</description></item>"
        for path in paths
    )
    return f'<?xml version="1.0"?><rss version="2.0"><channel>{items}</channel></rss>'


def sitemap(root, item, *urls):
    items = "".join(f"<{item}><loc>{url}</loc></{item}>" for url in urls)
    return f'<{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{items}</{root}>'


@pytest.fixture
def collect(cli, site, tmp_path):
    def invoke(*options, source=None):
        output = tmp_path / "corpus.jsonl"
        site.requests.clear()
        source = source or f"{site.url}/feed"
        result = cli("data", "collect", source, "-o", output, "--delay", 0, *options)
        lines = output.read_text("utf-8").splitlines() if output.exists() else []
        result.records = list(map(json.loads, lines))
        result.paths = [request.path for request in site.requests]
        return result

    return invoke


def test_a_feed_becomes_a_corpus_and_a_second_run_adds_only_what_is_new(site, collect, tmp_path):
    site.routes = {"/feed": rss("/a?utm_source=rss#top"), "/a": article("Kıyıdere", SPOT)}
    first = collect()
    assert first.status == 0
    assert first.records == [
        {
            "id": f"{site.url}/a",
            "title": "Kıyıdere vapuru",
            "text": "\n\n".join(paragraphs("Kıyıdere")),
            "summary": SPOT,
            "date": "2024-03-12T09:30:00+03:00",
            "url": f"{site.url}/a",
            "source": "127.0.0.1",
        }
    ]
    site.routes |= {"/feed": rss("/b", "/a"), "/b": article("Akyalı", f"Akyalı: {SPOT}")}
    with (tmp_path / "corpus.jsonl").open("a") as killed:
        killed.write('{"id": "http://127.0')
    second = collect()
    assert (second.status, second.paths) == (0, ["/robots.txt", "/feed", "/b"])
    assert second.records[0] == first.records[0]
    assert len(CorpusReader().summarized(tmp_path / "corpus.jsonl")) == 2


def test_atom_sitemaps_and_lists(site, collect, tmp_path):
    site.routes = {f"/{name}": article(name, f"{name}: {SPOT}") for name in ("Ada", "Koy", "Yalı")}
    site.routes["/Yal%C4%B1"] = site.routes["/Yalı"]
    site.routes |= {
        "/feed": '<feed xmlns="http://www.w3.org/2005/Atom">'
        '<entry><link href="/Ada"/></entry></feed>',
        "/index": sitemap("sitemapindex", "sitemap", f"{site.url}/map.gz", f"{site.url}/index"),
        "/map.gz": gzip.compress(sitemap("urlset", "url", f"{site.url}/Koy").encode()),
    }
    (tmp_path / "urls.txt").write_text(f"# Mine\n\n{site.url}/Yalı\n", "utf-16")
    result = collect(f"{site.url}/index", tmp_path / "urls.txt")
    assert result.status == 0
    assert {one["title"] for one in result.records} == {"Ada vapuru", "Koy vapuru", "Yalı vapuru"}


FROM_FEED = "Akıştaki özet de iş görür."
FIRST = paragraphs("Ada")[0]


@pytest.mark.parametrize(
    ("source", "summary", "kept"),
    [
        (article("Ada", "Sayfanın kendi açıklaması bu.", f'<p class="ilk">{SPOT}</p>'), SPOT, 0),
        (article("Ada", SPOT, f"<p>{SPOT}</p>"), SPOT, 0),
        (article("Ada", FIRST), FIRST, 1),
        (article("Ada", FIRST[:40]), FROM_FEED, 0),
        (article("Ada", f"{FIRST} Tamamen..."), FROM_FEED, 0),
        (article("Ada"), FROM_FEED, 0),
    ],
    ids=["selector", "repeated", "first paragraph", "cut", "ellipsis", "feed"],
)
def test_where_the_summary_comes_from(site, collect, source, summary, kept):
    site.routes = {"/feed": rss("/a", description=f"&lt;b&gt;{FROM_FEED}&lt;/b&gt;"), "/a": source}
    (record,) = collect("--summary-selector", "p.ilk").records
    assert (record["summary"], record["text"]) == (summary, "\n\n".join(paragraphs("Ada")[kept:]))


def test_each_article_that_is_left_out_is_counted(site, collect):
    site.routes = {
        "/robots.txt": "User-agent: *\nDisallow: /*/gizli\n",
        "/feed": rss(*"/a /copy /moved /x/gizli /hop /gone /broken /pdf /slogan /b".split()),
        "/a": article("Ada", SPOT),
        "/copy": article("Ada", SPOT),
        "/moved": (301, {"Location": "/a"}, ""),
        "/hop": (302, {"Location": "/y/gizli"}, ""),
        "/broken": (500, {}, ""),
        "/pdf": b"%PDF-1.7",
        "/slogan": article("Koy", SPOT),
        "/b": article("Yalı", f"Yalı: {SPOT}"),
    }
    result = collect()
    assert (result.status, len(result.records)) == (1, 2)
    assert not any("gizli" in path for path in result.paths)
    assert "/gone: the server answered 404" in result.err
    assert result.err.endswith(
        "; 2 duplicates; 1 without a summary; 2 forbidden by robots.txt; 3 failed\n"
    )


def test_the_rate_and_retry_after_are_kept(site, collect):
    site.routes = {
        "/robots.txt": "User-agent: ozet\nCrawl-delay: 0.3\n",
        "/feed": rss("/a", "/b"),
        "/a": [(429, {"Retry-After": "1"}, ""), article("Ada", SPOT)],
    }
    result = collect("--limit", 1)
    assert (result.status, result.paths) == (0, ["/robots.txt", "/feed", "/a", "/a"])
    _, listed, retried = (later.time - earlier.time for earlier, later in pairwise(site.requests))
    assert listed > 0.15
    assert retried >= 1


@pytest.mark.parametrize(
    ("routes", "cause", "last"),
    [
        ({"/robots.txt": (503, {}, "")}, "cannot read", "/robots.txt"),
        ({"/a": (503, {"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}, "")}, "run again", "/a"),
        ({"/feed": "<!doctype html><p>Hello.</p>"}, "not a feed", "/feed"),
        ({"/feed": rss("/a", description="&#xD800;")}, "damaged", "/feed"),
        ({"/feed": "<rss><channel><ite"}, "damaged feed", "/feed"),
    ],
)
def test_a_site_that_cannot_be_collected(site, collect, routes, cause, last):
    site.routes = {"/feed": rss("/a", "/b")} | routes
    result = collect()
    assert (result.status, result.records, result.paths[-1]) == (1, [], last)
    assert cause in result.err


def test_refusals_come_before_any_request(site, refusal, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("My notes")
    command = ("data", "collect", site.url, "-o")
    assert "not a collected record" in refusal(*command, notes)
    assert "--summary-selector" in refusal(*command, tmp_path / "a", "--summary-selector", "p[")
    assert (site.requests, notes.read_text()) == ([], "My notes")


def test_a_second_run_on_one_file_is_refused(site, refusal, tmp_path):
    asked, may_answer = threading.Event(), threading.Event()

    def slow():
        asked.set()
        may_answer.wait(60)
        yield article("Koy", f"Koy: {SPOT}")

    site.routes = {"/feed": rss("/a", "/b"), "/a": article("Ada", SPOT), "/b": slow}
    output = tmp_path / "corpus.jsonl"
    command = ["data", "collect", f"{site.url}/feed", "-o", str(output), "--delay", "0"]
    with subprocess.Popen([sys.executable, "-m", "ozet", *command]) as first:
        try:
            assert asked.wait(60)
            assert "another collection is writing it" in refusal(*command)
        finally:
            may_answer.set()
    assert first.returncode == 0
    assert [one.title for one in CorpusReader().sound(output)] == ["Ada vapuru", "Koy vapuru"]


TURKISH = "Şişli’de ılık bir gün yaşandı."
DOCTYPE = '<!DOCTYPE rss PUBLIC "-//Netscape Communications//DTD RSS 0.91//EN" "rss-0.91.dtd">'


@pytest.mark.parametrize(
    ("prolog", "encoding", "charset"),
    [
        ("", "utf-8", None),
        ("", "cp1254", "windows-1254"),
        ("", "utf-16", None),
        ('<?xml version="1.0" encoding="ISO-8859-1"?>', "utf-8", "utf-8"),
        (f'\n<?xml version="1.0" encoding="ISO-8859-9"?>\n{DOCTYPE}', "cp1254", None),
    ],
)
def test_a_feed_keeps_its_letters(site, collect, prolog, encoding, charset):
    feed = prolog + rss("/a", description=TURKISH).partition("?>")[2]
    headers = {"Content-Type": f"text/xml; charset={charset}"} if charset else {}
    site.routes = {"/feed": (200, headers, feed.encode(encoding)), "/a": article("Ada")}
    assert [one["summary"] for one in collect().records] == [TURKISH]


@pytest.mark.parametrize("make", [rss, lambda *urls: sitemap("urlset", "url", *urls)])
def test_bare_ampersands_and_listings_that_are_cut_off(site, collect, make):
    listing = make("/a?x=1&copy=2", "/b?x=1&amp;y=2", "<![CDATA[/c?x=1&y=2]]>", "/d-whole")
    site.routes = {"/feed": listing}
    wanted = ["/a?x=1&copy=2", "/b?x=1&y=2", "/c?x=1&y=2", "/d-whole"]
    whole = collect()
    assert (whole.paths[2:], "cut off" in whole.err) == (wanted, False)
    site.routes = {"/feed": listing[: listing.index("-whole")]}
    site.routes |= {path: article(path[1], f"{path[1]}: {SPOT}") for path in wanted}
    cut = collect()
    assert (cut.status, cut.paths[2:], len(cut.records)) == (1, wanted[:3], 3)
    assert "/feed: it is cut off" in cut.err


SLOGAN = "Türkiye'nin en güncel haber sitesi, son dakika gelişmeleri."


@pytest.mark.parametrize("sign", ["another page", "the front page", "the feed", None])
def test_a_slogan_is_not_the_first_articles_summary(site, collect, sign):
    own = f"<description>{SLOGAN}</description>" if sign == "the feed" else ""
    feed = rss("/a", "/b", "/c", description="@").replace("<channel>", f"<channel>{own}")
    site.routes = {
        "/feed": feed.replace("@", TURKISH, 1).replace("@", "", 1).replace("@", FROM_FEED),
        "/": article("Ana", SLOGAN if sign == "the front page" else None),
        "/a": article("Ada", SLOGAN),
        "/b": article("Koy", SPOT),
        "/c": article("Yalı", SLOGAN if sign == "another page" else f"Yalı: {SPOT}"),
    }
    summaries = {one["title"]: one["summary"] for one in collect().records}
    assert (summaries["Ada vapuru"], len(summaries)) == (TURKISH if sign else SLOGAN, 3)


def test_robots_txt_is_read_again_after_a_day(site, monkeypatch):
    site.routes = {"/robots.txt": ["", "User-agent: *\nDisallow: /"], "/a": "A"}
    guest, now = crawler.Crawler(0), crawler.time.monotonic
    for hours in (0, 23):
        monkeypatch.setattr(crawler.time, "monotonic", lambda hours=hours: now() + hours * 3600)
        assert guest.get(f"{site.url}/a").data == b"A"
    monkeypatch.setattr(crawler.time, "monotonic", lambda: now() + 25 * 3600)
    with pytest.raises(crawler.DisallowedError):
        guest.get(f"{site.url}/a")
