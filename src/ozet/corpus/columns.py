"""Which of a corpus's columns is which."""

import json
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ozet.errors import InputError, Notice
from ozet.languages.casing import fold

# As `_key` spells them.
_USUAL_NAMES = {
    "text": "text article content document articletext fulltext metin icerik habermetni",
    "summary": "summary highlights abstract ozet haberozeti spot",
    "summaries": "summaries",
    "sentences": "sentences",
    "labels": "labels",
    "id": "id",
    "title": "title headline baslik",
    "source": "source kaynak",
    "date": "date published tarih",
}
_FIELDS = {name: field for field, names in _USUAL_NAMES.items() for name in names.split()}
_LINKS = ("url", "link", "articleurl", "haberurl", "haberlinki", "baglanti")
_MOST_LISTED = 12


class NoTextError(InputError):
    """No column has the articles."""


@dataclass(frozen=True)
class Columns:
    text: str | None = None
    summaries: tuple[str, ...] = ()
    query: str | None = None
    """Each as the user named it, if they did."""
    need_summary: bool = False
    is_lenient: bool = True
    """Whether a column with exactly our own name settles a doubt. It does in JSON."""

    @property
    def summary(self) -> str | None:
        return next(iter(self.summaries), None)

    @property
    def required(self) -> dict[str, str]:
        """The named columns that a record may leave empty, with the option that named each."""
        several = self.summaries if self.need_summary and self.summaries[1:] else ()
        queries = {self.query: "query_column"} if self.query else {}
        return dict.fromkeys(several, "summary_column") | queries

    def is_known(self, name: str) -> bool:
        return self._field(name) is not None or _key(name) in _LINKS

    def is_text(self, name: str) -> bool:
        return self._field(name) in ("text", "sentences")

    def match(self, names: Collection[str]) -> dict[str, str]:
        """The column for each of our fields that has one."""
        given = {"text": self.text, "summary": self.summary}
        matched = {}
        for field in _USUAL_NAMES:
            found = [name for name in names if self._field(name) == field]
            exact = [name for name in found if name == (given.get(field) or field)]
            is_used = field == "text" or (field == "summary" and self.need_summary)
            if found[1:] and is_used and not (exact and (given[field] or self.is_lenient)):
                line = "the {field} could be in {found}; choose with `{field}_column=` "
                line += "(the columns are {columns})"
                either, every = listed(found, " or "), listed(names)
                raise InputError(
                    Notice("several_columns", line, field=field, found=either, columns=every)
                )
            if found:
                matched[field] = (exact or found)[0]
        if "text" not in matched and "sentences" not in matched:
            raise self.missing_text(names)
        return matched

    def rename(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        """`fields` under our names. One that has such a name and is not that field steps aside."""
        ours = _our_names(self, tuple(fields))
        return {
            ours.get(name) or (f"original_{name}" if name in _USUAL_NAMES else name): value
            for name, value in fields.items()
        }

    def missing_text(self, names: Iterable[str]) -> NoTextError:
        wanted = listed([self.text] if self.text else ["text", "sentences"], " or ")
        line = "no column {wanted} among {columns}; name the articles' with `text_column=`"
        return NoTextError(Notice("no_text_column", line, wanted=wanted, columns=listed(names)))

    def _field(self, name: str) -> str | None:
        key = _key(name)
        for field, given in (("text", self.text), ("summary", self.summary)):
            if given and key == _key(given):
                return field
        replaced = ["text", "sentences", "labels"] if self.text else []
        replaced += ["summary", "summaries"] if self.summary else []
        return None if _FIELDS.get(key) in replaced else _FIELDS.get(key)


def named(fields: Mapping[str, Any], *wanted: str) -> str | None:
    """The column that has the first of these names, whatever its case, accents and spacing."""
    return _named(tuple(fields), wanted)


def link_column(fields: Mapping[str, Any]) -> str | None:
    return named(fields, *_LINKS)


def listed(names: Iterable[str], separator: str = ", ") -> str:
    shown = [json.dumps(name[:40], ensure_ascii=False) for name in names]
    return separator.join(shown[:_MOST_LISTED] + ["…"] * (len(shown) > _MOST_LISTED)) or "none"


@lru_cache(maxsize=64)
def _named(names: tuple[str, ...], wanted: tuple[str, ...]) -> str | None:
    exact = (one for one in wanted if one in names)
    alike = (name for one in wanted for name in names if _key(name) == _key(one))
    return next(exact, None) or next(alike, None)


@lru_cache(maxsize=64)
def _our_names(columns: Columns, names: tuple[str, ...]) -> dict[str, str]:
    return {name: field for field, name in columns.match(names).items()}


def _key(name: str) -> str:
    """Whatever the case, accents and spacing: `HABER_METNİ` is `habermetni`."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFD", fold(name)))
