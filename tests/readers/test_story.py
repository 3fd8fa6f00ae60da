"""Layouts that news sites use, each around the same story."""

import pytest

from ozet.readers.formats import read_bytes

STORY = [
    "The county will shut the Aldermoor tunnel for a year to replace its cracked lining.",
    "Inspectors found water coming through the lining of the tunnel in eleven places last spring.",
    "Lorries will be sent over the moor road, which the county plans to widen first.",
    "Farmers on the moor say that the road cannot take the weight of the lorries.",
    "The work is expected to cost nine million pounds, a third of it borrowed.",
    "The tunnel should open again next autumn, if the inspectors pass the new lining.",
]
TITLE = "Tunnel to shut for a year"
H1 = f"<h1>{TITLE}</h1>"
OTHER = "A choir from Netherby has won gold at an international festival in Vienna."


def part(start=0, end=6, form="<p>{}</p>"):
    return "".join(map(form.format, STORY[start:end]))


def read(body, head=f"<title>{TITLE} - Moor Gazette</title>"):
    return read_bytes(f"<!doctype html><html><head>{head}</head><body>{body}".encode())


def within(middle="", end=""):
    return f"<article>{H1}{part(0, 3)}{middle}{part(3)}{end}</article>"


BOX = '<div class="article-body">{}</div>'
LAYOUTS = {
    "containers": f"<article>{H1}<div>{BOX.format(part(0, 3))}</div><div>{BOX.format(part(3))}",
    "lead apart": f"<main><div class=top>{H1}{part(0, 1)}</div>{BOX.format(part(1))}</main>",
    "lead in a div": f"<main>{H1}<div class=intro>{STORY[0]}</div>{BOX.format(part(1))}</main>",
    "lead in italics": f"<article>{H1}<p><em>{STORY[0]}</em></p>{part(1)}</article>",
    "paywall": f"{H1}<div class=teaser>{part(0, 2, BOX)}</div>{part(2, 6, BOX)}",
    "folded": f"{H1}{BOX.format(part(0, 4))}<div hidden>{BOX.format(part(4))}</div>",
    "line breaks": f"<table><tr><td>{H1}<font>{part(form='{}<br><br>')}</font></td></tr></table>",
    "list of products": H1
    + part(0, 3)
    + part(3, 6, '<section><h2><a href="https://shop.example/a">A</a></h2><p>{}</p></section>'),
    "next story": f"{H1}{BOX.format(part())}<div><h1>Choir wins</h1>{BOX.format(OTHER)}</div>",
    "card": within(f'<div><h3><a href="/choir">Choir wins</a></h3><p>{OTHER}</p></div>'),
    "picture card": within(f"<div><a href=/c><img src=c></a><a href=/c>Choir</a><p>{OTHER}</div>"),
    "named author": within(f'<div class="authorBio"><p>{OTHER}</p></div>'),
    "portrait": within(end="<div class=x9><img src=a><p>Ann Roe keeps bees in Kent.</p></div>"),
    "address": within(end="<p>Seen something? Write to tips@gazette.example today.</p>"),
    "italic note": within(end="<p><i>We earn money when readers buy from partners.</i></p>"),
    "bold appeal": within("<p><b>Our daily letter is free. <a href=/n>Register</a>.</b></p>"),
    "hidden": within(f'<p style="display: none">{OTHER}</p><p class="sr-only">{OTHER}</p>'),
    "odd tags": within('<p><o:p></o:p></p><x-ad :slot="1" @load="go">\x0b</x-ad>'),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_story_and_nothing_else(layout):
    article = read(LAYOUTS[layout])
    assert (article.title, article.text.split("\n\n")) == (TITLE, STORY)


@pytest.mark.parametrize(
    ("markup", "added"),
    [
        (
            '<p>It <a href="/a">had been warned about the lining twice before</a>.</p>',
            ["It had been warned about the lining twice before."],
        ),
        ('<p>Read: <a href="/a">How the tunnel was dug by hand in under a year.</a></p>', []),
        (
            '<p>A <a href="/a">map<span class="visuallyHidden"> (PDF)</span></a> shows it.</p>',
            ["A map shows it."],
        ),
        (
            '<p>The <a class="related" href="/a">mayor</a> was against it.</p>',
            ["The mayor was against it."],
        ),
        (
            "<p>The tolls are:</p><ul><li>Cars: £2</li><li>Vans: £4</li></ul><p><b>Costs</b></p>",
            ["The tolls are:", "Cars: £2", "Vans: £4"],
        ),
        (
            "<p>For more distant farms, a second milk round will be laid on each day.</p>",
            ["For more distant farms, a second milk round will be laid on each day."],
        ),
    ],
)
def test_what_belongs_to_a_story(markup, added):
    assert read(within(markup)).text.split("\n\n") == [*STORY[:3], *added, *STORY[3:]]


def test_a_description_stays_if_it_is_the_lead_or_is_news():
    boxed = H1 + part(form="<div class=block><p>{}</p></div>")
    assert read(boxed, f'<meta name=description content="{STORY[0]}">').text.startswith(STORY[0])
    apart = f"<article>{H1}<p class=summary>{OTHER}</p>{part()}</article>"
    assert read(apart, f'<meta name=description content="{OTHER}">').text.startswith(OTHER)


@pytest.mark.parametrize("form", ["<div><p>{}</p>", "<div>{}", "<font><p>{}"])
def test_tags_that_are_never_closed_lose_nothing(form):
    lines = [f"Lorry number {n} was sent over the moor road in the morning." for n in range(300)]
    opening = "<div>" * 3000
    assert read(opening + H1 + "".join(map(form.format, lines))).text.split("\n\n") == lines


def test_a_bad_byte_spoils_only_itself():
    source = f"<html><meta charset=utf-8><p>Şoförler çok öfkeli.</p>{part()}<footer>Yağ"
    assert read_bytes(source.encode()[:-1]).text.split("\n\n") == ["Şoförler çok öfkeli.", *STORY]


SITE = '<meta property="og:site_name" content="News from the moor and the dales">'


@pytest.mark.parametrize(
    ("head", "top", "title"),
    [
        (f"<title>{TITLE} | Roads | Moor Gazette</title>", "", TITLE),
        (f"<title>Moor Gazette - {TITLE}</title>", "<h1>Moor Gazette</h1>", TITLE),
        (f"<title>{TITLE} - News from the moor and the dales</title>{SITE}", "", TITLE),
        ("<title>Shut - at long last - Moor Gazette</title>", "", "Shut - at long last"),
        (
            "<title>Tunnel shut | The Moor And Dales Gazette</title>",
            "<h1>The Moor And Dales Gazette</h1><h2>Tunnel shut</h2>",
            "Tunnel shut",
        ),
        ('<meta property="og:title" content="Tunnel closure: all you need to know">', H1, TITLE),
        ("", f"<h1>{' '.join(STORY[:3])}</h1>", None),
    ],
)
def test_the_title_is_the_headline(head, top, title):
    assert read(f"{top}<div>{part()}</div>", head).title == title
