import io
import re
import textwrap
import unicodedata
import zipfile
from email.message import EmailMessage

import forms
import pytest

import ozet
from ozet import InputError
from ozet.limits import MOST_FILE_BYTES, MOST_TEXT_BYTES
from ozet.plumbing import extras
from ozet.readers.article import Article
from ozet.readers.formats import read_bytes

TEXT = "Iğdır'da şiddetli yağış: İl Müdürlüğü uyardı."


def wrapped(paragraphs):
    return "\r\n\r\n".join(textwrap.fill(one, 72, break_on_hyphens=False) for one in paragraphs)


def web_archive(source):
    message = EmailMessage()
    message["From"] = "<Saved by a browser>"
    message.set_content(source, subtype="html", cte="quoted-printable")
    message.make_related()
    return message.as_bytes()


FORMS = {
    "body alone": lambda title, body: "\n".join(body),
    "wrapped": lambda title, body: wrapped([title, *body]).encode("cp1254"),
    "old Mac": lambda title, body: "\r".join([title, *body]).encode("utf-16"),
    "header": lambda title, body: "\n".join(
        [f"{title}!", "12.03.2024 14:05", "Haber Merkezi", *body]
    ),
    "decomposed": lambda title, body: unicodedata.normalize("NFD", "\n".join([title, *body])),
    "invisible": lambda title, body: re.sub(
        r"(\w{4})(\w)", "\\1\xad\\2", "\n".join(body).replace(". ", ".\u200b\xa0")
    ),
    "markdown": lambda title, body: (
        f"# {title}\n\n![Bir vapur.](a.png)\n\n"
        + re.sub(r"(?m)^(\w+) (\w+)", r"**\1** [\2](https://example.org)", wrapped(body))
    ),
    "html": lambda title, body: forms.page(title, forms.html_paragraphs(body)),
    "mhtml": lambda title, body: web_archive(forms.page(title, forms.html_paragraphs(body))),
    "docx": forms.word_file,
    "pdf": forms.pdf,
}


@pytest.mark.parametrize("name", ["turkish", "english"])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_sentences_and_scores(request, name, form):
    original = request.getfixturevalue(name)
    title, *body = original.strip().split("\n\n")
    data = FORMS[form](title, body)
    article = read_bytes(data.encode() if isinstance(data, str) else data, f"article.{form}")

    def scored(article, title=None):
        summary = ozet.summarize(article, title=title, model="fast")
        read = [(" ".join(one.text.split()), one.score) for one in summary.sentences if one.score]
        return summary.summary, read, summary.warnings

    lacks_title = form in ("body alone", "invisible")
    assert scored(article, title if lacks_title else None) == scored(original)
    assert article.title == (
        title if form in ("markdown", "html", "mhtml", "docx", "pdf") else None
    )


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1254", "iso8859-9"],
)
def test_encodings(encoding):
    assert read_bytes(TEXT.encode(encoding)).text == TEXT


def test_western_text_and_a_named_encoding():
    assert read_bytes("“Café” – €5, Žižek.".encode("cp1252")).text == "“Café” – €5, Žižek."
    assert read_bytes(TEXT.encode("cp857"), encoding="cp857").text == TEXT
    with pytest.raises(InputError, match="damaged UTF-8 text at byte 1"):
        read_bytes(TEXT.encode("cp1254"), encoding="utf-8")


@pytest.mark.parametrize(
    ("garbled", "cause"),
    [
        (TEXT.encode().decode("cp1252"), "UTF-8 read as"),
        ("Bu kış yağış çok azdı ve barajlar boşaldı.".encode("cp1254").decode("cp1252"), "'ý'"),
        ("Ya\ufffd\ufffd bitti.", "U+FFFD"),
    ],
)
def test_garbled_text_draws_a_warning(garbled, cause):
    assert cause in ozet.summarize(garbled, model="lead").warnings[0]


def test_an_icelandic_name_is_not_garbling():
    assert (
        ozet.summarize(
            "Þórður was the first of the runners to reach the line.", model="lead"
        ).warnings
        == []
    )


def test_markdown_keeps_an_ordinal_and_drops_code():
    source = "---\ntitle: Dava\n---\n13. Ağır Ceza *karar* verdi.\n\n```\nx = 1\n```\n"
    article = read_bytes(source.encode(), markdown=True)
    assert (article.title, article.text) == ("Dava", "13. Ağır Ceza karar verdi.")


def archive(name, content):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        file.writestr(name, content)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"%PDF-1.7 ...", "damaged PDF"),
        (lambda: b"PK\x03\x04...", "damaged Word file"),
        (lambda: archive("word/document.xml", "<w:p>"), "damaged Word file"),
        (lambda: archive("xl/workbook.xml", ""), "not a .docx"),
        (lambda: b"\xd0\xcf\x11\xe0", "locked Office file"),
        (lambda: b"\x89PNG\r\n", "a picture"),
        (lambda: b'<?xml version="1.0"?><rss>', "data collect"),
        (lambda: b'{"text": "A."}', "ozet batch"),
        (lambda: b"<!DOCTYPE html><div id=app></div>", "no article"),
        (lambda: bytes(range(128)), "not a text file"),
        (lambda: TEXT.encode() + b"\xc5", f"damaged UTF-8 text at byte {len(TEXT.encode())}"),
        (lambda: "\u200b ".encode(), "empty"),
        (lambda: "ş".encode("cp1254") * (MOST_TEXT_BYTES // 2 + 1), "5 MB of text"),
        (lambda: b"<html><p>" + b"a" * (MOST_TEXT_BYTES + 1), "5 MB of text"),
        (lambda: archive("word/document.xml", f"<p><t>{'a' * 2**23}</t></p>"), "5 MB of text"),
        (lambda: archive("word/document.xml", " " * (MOST_FILE_BYTES + 1)), "50 MB when unpacked"),
    ],
)
def test_what_cannot_be_read_is_named(make, cause):
    with pytest.raises(InputError, match=cause):
        read_bytes(make())


def test_the_library_has_the_same_limit():
    with pytest.raises(InputError, match="5 MB of text"):
        ozet.summarize("a" * (MOST_TEXT_BYTES + 1))


def test_word_s_tracked_changes_are_accepted():
    body = "<p><r><t>Vapur </t></r><del><t>dün</t></del><ins><t>bugün</t></ins><t> kalktı.</t></p>"
    assert read_bytes(archive("word/document.xml", body)).text == "Vapur bugün kalktı."


def test_a_missing_extra_gives_its_install_command(monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    with pytest.raises(ozet.OzetError, match=re.escape("pip install '.[documents]'")):
        read_bytes(b"%PDF-1.7")


def test_only_a_name_or_the_option_means_markdown():
    source = "# 1 in the charts\n\nA f**king s**t show cost 3*4*5 <in pounds>."
    assert read_bytes(source.encode(), "news.txt") == read_bytes(source.encode()) == Article(source)
    marked = b"# Flood\n\nIt **burst**."
    expected = Article("It burst.", "Flood")
    assert read_bytes(marked, "NEWS.MD") == read_bytes(marked, markdown=True) == expected


@pytest.mark.parametrize("name", ["idna", "punycode", "unicode_escape", "hex", "undefined", "\0"])
def test_a_codec_that_is_not_for_files(name):
    with pytest.raises(ozet.OptionError, match="unknown encoding"):
        read_bytes(b"The dam burst.", encoding=name)
