"""Clean a corpus as Gündeş (2020) did."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import compress
from pathlib import Path

from ozet.corpus.duplicates import fingerprint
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
_HASHTAG = re.compile(r"(?<![\w&])#\d*+[^\W\d]\w*(?:['’]\w+)?")
# Bars, bullets, arrows, boxes, dingbats, emoji and control characters.
_ORNAMENT = re.compile(
    r"[|¦•‣\u2190-\u21ff\u2500-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\x00-\x08\x0e-\x1b\x7f]"
)
_INVISIBLE = re.compile(r"[\xad\u200b-\u200f\u2060\ufe0f\ufeff]")
_REMOVED = "\0"
_EMPTY_BRACKETS = re.compile(r"[(\[] *+\0[ \0]*+[)\]]")
_BLANK_LINES = re.compile(r"\n{3,}")


def clean_text(text: str, *, lower: Language | None = None) -> str:
    """Line breaks stay, since they end sentences. `lower` is the language to lower-case in."""
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    text = _BLANK_LINES.sub("\n\n", "\n".join(map(_clean_line, text.splitlines()))).strip()
    return words.lower(text, lower) if lower else text


def _clean_line(line: str) -> str:
    line = " ".join(line.split())
    for pattern in (_ORNAMENT, _URL, _HASHTAG, _EMPTY_BRACKETS):
        line = pattern.sub(_REMOVED, line)
    if _REMOVED in line:
        line = re.sub(r"[ \0]+", partial(_close_gap, line), line)
    return line.strip() if WORD.search(line) else ""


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
            if not text or (record.summary and not fields["summary"]):
                counts["emptied"] += 1
            elif digest in seen:
                counts["duplicate"] += 1
            else:
                counts["kept"] += 1
                seen.add(digest)
                add(fields)
    return counts


def _clean_record(record: Record, lower: Language | None) -> Fields:
    fields, clean = record_fields(record), partial(clean_text, lower=lower)
    for name in ("title", "text", "summary"):
        if isinstance(fields.get(name), str):
            fields[name] = clean(fields[name])
    if isinstance(fields.get("summary"), list):
        fields["summary"] = [line for line in map(clean, fields["summary"]) if line]
    if not isinstance(record.article, str):
        sentences = list(map(clean, record.article))
        fields["sentences"] = [sentence for sentence in sentences if sentence]
        if record.labels is not None:
            fields["labels"] = list(compress(record.labels, sentences))
    return fields
