import gzip
import json
from itertools import pairwise

import forms
import pytest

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
