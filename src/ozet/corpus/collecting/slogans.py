"""Descriptions that are a site's, and no article's."""

from collections.abc import Iterable

from lxml import etree
from lxml.html import HTMLParser, document_fromstring

from ozet.corpus.duplicates import fingerprint
from ozet.readers.web.metadata import linked_data, read_metadata


class Slogans:
    def __init__(self) -> None:
        self._known: set[bytes] = set()
        self._first_bodies: dict[bytes, bytes] = {}

    def __contains__(self, description: str) -> bool:
        return fingerprint(description) in self._known

    def add(self, descriptions: Iterable[str]) -> None:
        self._known.update(map(fingerprint, descriptions))

    def hear(self, descriptions: Iterable[str], body: str) -> None:
        """One that is offered for two different articles is a slogan."""
        article = fingerprint(body)
        for description in map(fingerprint, descriptions):
            if self._first_bodies.setdefault(description, article) != article:
                self._known.add(description)


def descriptions(source: str) -> list[str]:
    """Those of a page that need have no article."""
    try:
        tree = document_fromstring(source.encode(errors="replace"), HTMLParser(encoding="utf-8"))
    except etree.LxmlError:
        return []
    return read_metadata(tree, linked_data(tree)).descriptions
