"""Tell an article's format from its content, and hand it to that format's reader."""

import email
import re

from ozet.errors import InputError, Notice
from ozet.limits import check_file_size, check_text_size, text_size
from ozet.plumbing.extras import require
from ozet.readers.article import Article
from ozet.readers.decoding import check_encoding, decode, find_encoding, marked_encoding
from ozet.readers.markdown import read_markdown
from ozet.text.typography import plain

_HEAD_BYTES = 4096
# Mail and download tools leave bytes before the header. Text may mention it, but has no objects.
_PDF = re.compile(rb"(?:\xef\xbb\xbf)?\s*%PDF-\d|(?s:.{,1024}?%PDF-\d\.\d\s.*?\d \d+ obj\b)")
_MARKDOWN_NAMES = (".md", ".markdown", ".mdown", ".mkd")
_TABLE_NAMES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_UNREADABLE = (
    (
        rb"\xd0\xcf\x11\xe0",
        Notice(
            "old_office",
            "this is an old or locked Office file; save it as .docx or .xlsx with no password",
        ),
    ),
    (rb"\{\\rtf", Notice("rtf", "this is an RTF document; save it as .docx or plain text")),
    (
        rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a",
        Notice("compressed", "this is a compressed file; unpack it first"),
    ),
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|(?s:RIFF....WEBP)",
        Notice("picture", "this is a picture, not text"),
    ),
    (rb"PAR1\x15", Notice("corpus", "this is a Parquet corpus; use `ozet batch`")),
    (rb"bplist00", Notice("safari_archive", "this is a Safari web archive; save the page as HTML")),
)
_FEED = re.compile(r"\s*(?:<\?[^<>]*>\s*)*<(?:rss|feed|urlset|sitemapindex|rdf:RDF)\b")
_HTML = re.compile(
    r"\s*(?:<\?[^<>]*>\s*)*"
    r"<(?:!doctype|!--|(?:html|head|body|meta|title|link|article|main|section|div|p|h1)[\s>])"
    r"|.{0,500}?<(?:!doctype html|html[^<>]*>\s*<(?:head|body))",
    re.IGNORECASE | re.DOTALL,
)
_MHTML = re.compile(r"(?im)\A[\w-]+: (?s:.*)^content-type: multipart/related")
_CORPUS = re.compile(r"\s*(?:\[\s*)?\{\s*\"[^\"]+\"\s*:")


def read_bytes(
    data: bytes,
    name: str = "",
    *,
    encoding: str | None = None,
    declared: str | None = None,
    markdown: bool = False,
) -> Article:
    """`name` only tells Markdown and tables from text. `declared` is a server's charset."""
    check_name(name)
    check_file_size(len(data))
    if encoding:
        check_encoding(encoding)
    article = _read(data, encoding, declared, markdown or name.lower().endswith(_MARKDOWN_NAMES))
    text = plain(article.text)
    check_text_size(text_size(text))
    if not text.strip():
        raise InputError(Notice("empty", "the article is empty"))
    title = " ".join(plain(article.title or "").split())
    return Article(text, title or None, article.warnings)


def check_name(name: str) -> None:
    if name.lower().endswith(_TABLE_NAMES):
        line = "this is a table, not an article; for a corpus, use `ozet batch`"
        raise InputError(Notice("table", line))


def is_page(head: str) -> bool:
    return bool(_HTML.match(head))


def read_head(data: bytes, encoding: str | None = None) -> str:
    """Enough of a text to tell its format by."""
    known = encoding or marked_encoding(data) or "utf-8"
    return data[:_HEAD_BYTES].decode(known, errors="replace").lstrip("\ufeff")


def decode_page(data: bytes, encoding: str | None = None, declared: str | None = None) -> str:
    """As in a browser, a bad byte becomes U+FFFD. Also for feeds."""
    from charset_normalizer.utils import any_specified_encoding
    from w3lib.encoding import html_body_declared_encoding, resolve_encoding

    label = declared or html_body_declared_encoding(data) or any_specified_encoding(data) or ""
    found = encoding or find_encoding(data, resolve_encoding(label) or label)
    return data.decode(found, errors="replace").removeprefix("\ufeff")


def _read(data: bytes, encoding: str | None, declared: str | None, markdown: bool) -> Article:
    if _PDF.match(data, 0, _HEAD_BYTES):
        require("documents", "a PDF")
        from ozet.readers.pdf.document import read_pdf

        return read_pdf(data)
    if data.startswith(b"PK\x03\x04"):
        require("documents", "a Word file")
        from ozet.readers.word import read_docx

        return read_docx(data)
    for signature, notice in _UNREADABLE:
        if re.match(signature, data):
            raise InputError(notice)

    head = read_head(data, encoding)
    if _FEED.match(head):
        line = "this is a feed or a sitemap, not an article; use `ozet data collect`"
        raise InputError(Notice("feed", line))
    if _CORPUS.match(head):
        line = "this is JSON, not an article; for a corpus, use `ozet batch`"
        raise InputError(Notice("corpus", line))
    if _MHTML.match(head):
        data, declared = _unpacked_page(data)
        return _read_page(data, encoding, declared)
    if is_page(head) and not markdown:
        return _read_page(data, encoding, declared)
    # No encoding takes more than four bytes for what is one in UTF-8.
    check_text_size(len(data) // 4)
    text = decode(data, encoding, declared=declared)
    check_text_size(text_size(text))
    return read_markdown(text) if markdown else Article(text)


def _read_page(data: bytes, encoding: str | None, declared: str | None) -> Article:
    require("documents", "a web page")
    from ozet.readers.web.page import parse_page

    page = parse_page(decode_page(data, encoding, declared))
    return Article("\n\n".join(page.paragraphs), page.metadata.title)


def _unpacked_page(data: bytes) -> tuple[bytes, str | None]:
    for part in email.message_from_bytes(data).walk():
        payload = part.get_payload(decode=True)
        if part.get_content_type() == "text/html" and isinstance(payload, bytes):
            return payload, part.get_content_charset()
    raise InputError(Notice("empty_page", "this web archive has no page in it"))
