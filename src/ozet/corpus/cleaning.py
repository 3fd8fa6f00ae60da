"""Clean a corpus as Gündeş (2020) did."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import compress
from pathlib import Path
from typing import Any

from ozet.corpus.duplicates import fingerprint
from ozet.corpus.markup import without_tags
from ozet.corpus.records import Record
from ozet.corpus.writing import Fields, corpus_writer, record_fields
from ozet.languages.detection import detect_language
from ozet.languages.known import Language
from ozet.languages.profile import WORD
from ozet.text import words

# The punctuation after a URL belongs to the sentence.
_URL = re.compile(
    r"(?:\bhttps?://|\bwww\.|\bpic\.twitter\.com/)(?:[^\s<>\"“”]*[^\s<>\"“”'’.,;:!?…)\]])?",
    re.IGNORECASE,
)
_HASH = r"(?<![\w&])#(?=\d*+[^\W\d])"
_HASHTAGS = re.compile(rf"(?:{_HASH}\w++(?:['’]\w+)?[ \0]*+)++")
_SENTENCE_END = re.compile(r"(?:^|[.!?…][\"”'’)]*)[ \0]*$")
_CLOSE = re.compile(r"[.!?…]*+[ \0]*+$")
# A terminal's colours, cursor moves, titles and links.
_ESCAPE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]"
)
# Bars, bullets, arrows, boxes, dingbats, emoji and control characters.
_ORNAMENT = re.compile(
    r"[|¦•‣\u2190-\u21ff\u2500-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\x00-\x08\x0e-\x1b\x7f]"
)
_INVISIBLE = re.compile(r"[\xad\u200b-\u200f\u2060\ufe0f\ufeff]")
_TEXTS = ("title", "text", "summary", "summaries")
_LOOK_BACK = 40
_REMOVED = "\0"
_EMPTY_BRACKETS = re.compile(r"[(\[] *+\0[ \0]*+[)\]]")
_BLANK_LINES = re.compile(r"\n{3,}")


def clean_text(text: str, *, lower: Language | None = None) -> str:
    """Line breaks stay, since they end sentences. `lower` is the language to lower-case in."""
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", _ESCAPE.sub("", text)))
    text = _BLANK_LINES.sub("\n\n", "\n".join(map(_clean_line, text.splitlines()))).strip()
    return words.lower(text, lower) if lower else text


def _clean_line(line: str) -> str:
    line = " ".join(line.split())
    line = _URL.sub(_REMOVED, _ORNAMENT.sub(_REMOVED, line))
    line = _EMPTY_BRACKETS.sub(_REMOVED, _HASHTAGS.sub(_without_hashtags, line))
    if _REMOVED in line:
        line = re.sub(r"[ \0]+", partial(_close_gap, line), line)
    return line.strip() if WORD.search(line) else ""


def _without_hashtags(run: re.Match[str]) -> str:
    """Tags end a line, and are several or follow its last sentence. Any other is a word."""
    before = run.string[max(0, run.start() - _LOOK_BACK) : run.start()]
    is_apart = run[0].count("#") > 1 or _SENTENCE_END.search(before)
    return _REMOVED if is_apart and _CLOSE.match(run.string, run.end()) else run[0].replace("#", "")


def _close_gap(line: str, gap: re.Match[str]) -> str:
    """No space is left between what was removed and the punctuation that followed it."""
    closes = _REMOVED in gap.group() and line.startswith(tuple(".,;:!?…)]"), gap.end())
    return "" if closes else " "


def clean_corpus(
    records: Iterable[Record], output: Path, *, lower: bool, language: Language | None
) -> Counter[str]:
    """Counts the records that were `kept`, and those dropped as `duplicate` or as `emptied`."""
    counts: Counter[str] = Counter()
    seen: set[bytes] = set()
    with corpus_writer(output) as add:
        for record in records:
            lower_in = (language or detect_language(record.text).language) if lower else None
            fields = _clean_record(record, lower_in)
            text = " ".join(fields.get("sentences") or [fields.get("text") or ""])
            digest = fingerprint(text)
            if not text or (
                record.summary and not (fields.get("summary") or fields.get("summaries"))
            ):
                counts["emptied"] += 1
            elif digest in seen:
                counts["duplicate"] += 1
            else:
                counts["kept"] += 1
                seen.add(digest)
                add(fields)
    return counts


def _clean_record(record: Record, lower: Language | None) -> Fields:
    def clean(value: Any) -> Any:
        if isinstance(value, list):
            return [one for one in map(clean, value) if one]
        return clean_text(without_tags(value), lower=lower) if isinstance(value, str) else value

    fields = record_fields(record)
    fields |= {name: clean(fields[name]) for name in _TEXTS if name in fields}
    if not isinstance(record.article, str):
        sentences = list(map(clean, record.article))
        fields["sentences"] = [sentence for sentence in sentences if sentence]
        if record.labels is not None:
            fields["labels"] = list(compress(record.labels, sentences))
    return fields
