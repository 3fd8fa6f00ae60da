"""Strings that were meant for `ozet.read`. Only their wording is looked at, never the disk."""

import re

from ozet.errors import Notice

_HEAD = 1024
_URL = re.compile(r"(?:https?://|www\.)\S+", re.IGNORECASE)
_PATH = re.compile(
    r"(?:\S+ ){0,11}\S+\.(?:txt|md|m?html?|pdf|docx?)|(?:[~.]{0,2}/|[a-z]:\\)\S+", re.IGNORECASE
)

ONLY_URL = Notice(
    "only_url",
    "the text is only a URL, and was summarized as it is; ozet.read(text) gives its article",
)
ONLY_PATH = Notice(
    "only_path",
    "the text is only a file's path, and was summarized as it is; "
    "ozet.read(text) gives its article",
)
ONLY_HTML = Notice(
    "only_html",
    "the text is HTML, and was summarized with its tags; "
    "ozet.read(text.encode()) gives its article",
)
UNREAD = (ONLY_URL, ONLY_PATH, ONLY_HTML)


def unread_warnings(text: str) -> list[Notice]:
    text = text.lstrip("\ufeff").strip()
    if _URL.fullmatch(text):
        return [ONLY_URL]
    if len(text) <= _HEAD and _PATH.fullmatch(text):
        return [ONLY_PATH]
    if "<" not in text[:_HEAD]:
        return []
    from ozet.readers.formats import is_page  # It brings the readers' libraries.

    return [ONLY_HTML] if is_page(text[:_HEAD]) else []
