"""Notice a text that is not one news story, and so has no good summary in its own sentences."""

import re

from ozet.errors import Notice
from ozet.text.lines import LINE_BREAK

_LEAST_ENTRIES = 4
_LEAST_QUESTION_SHARE = 0.15
_LONGEST_QUESTION = 300
_SHORTEST_ENTRY = 80
# A clock time or an age that opens a line and is no part of a sentence, as `10.30'da` is.
_TIMESTAMP = re.compile(
    r"\W{0,3}(?:\w{4,8} ){0,2}?"
    r"(?:(?:[01]?\d|2[0-3])[:.][0-5]\d(?: ?[aApP]\.?[mM]\.?)?(?: [A-Z]{2,4})?"
    r"|\d\d? ?[a-z]{1,7} (?:ago|önce))(?:\W*$| ?[-–—|:)\]]+ ?\D| [A-ZÇĞİÖŞÜ])"
)
_ASKED = re.compile(r"(?:Q|Question|S|Soru|SORU) ?[:.)]\s")

_LIVE_BLOG = Notice(
    "live_blog",
    "the text looks like a live blog; the summary may mix its updates, and keep outdated figures",
)
_INTERVIEW = Notice(
    "interview",
    "the text looks like an interview, or questions and answers; "
    "the summary may have answers without their questions",
)


def genre_warnings(text: str) -> list[str]:
    lines = [line for line in map(str.strip, LINE_BREAK.split(text)) if line]
    following = [*lines[1:], ""]
    # A timetable has times too, but little after each.
    updates = sum(
        bool(_TIMESTAMP.match(line)) and max(len(line), len(after)) >= _SHORTEST_ENTRY
        for line, after in zip(lines, following, strict=True)
    )
    if updates >= _LEAST_ENTRIES:
        return [_LIVE_BLOG]
    asked = [*map(_is_question, lines), True]
    answered = sum(asked[index] and not asked[index + 1] for index in range(len(lines)))
    return (
        [_INTERVIEW] if answered >= max(_LEAST_ENTRIES, _LEAST_QUESTION_SHARE * len(lines)) else []
    )


def _is_question(line: str) -> bool:
    return (line.endswith("?") and len(line) <= _LONGEST_QUESTION) or bool(_ASKED.match(line))
