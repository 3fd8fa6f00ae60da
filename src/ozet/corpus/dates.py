"""Dates as corpora, spreadsheets, feeds and pages write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime

from ozet.languages.months import month_number

_CLOCK = (
    r"(?:[\s,T-]+(?P<hour>\d\d?)(?P<rest>(?:[:.]\d\d){1,2}(?:[.,]\d+)?)\s*(?P<half>[AP]M)?"
    r"\s*(?P<zone>Z|UTC|GMT|[+-]\d\d:?\d\d)?)?"
)
_FORMS = [
    re.compile(form + _CLOCK, re.IGNORECASE)
    for form in (
        r"(?P<year>\d{4})[./-](?P<month>\d\d?)[./-](?P<day>\d\d?)",
        r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4}|\d\d)",
        r"(?P<first>\d\d?)[/-](?P<second>\d\d?)[/-](?P<year>\d{4}|\d\d)",
        # A weekday may stand before these two, or after.
        r"(?:\w+,? )?(?P<day>\d\d?)[ -](?P<month>[^\W\d]+)\.?[ -](?P<year>\d{4}|\d\d)"
        r"(?:,? [^\W\d]+)?",
        r"(?:\w+,? )?(?P<month>[^\W\d]+)\.? (?P<day>\d\d?),? (?P<year>\d{4})",
    )
]
_LONGEST = 80
# Unix time in seconds and in milliseconds, as pandas writes it; and Excel's count of days.
_COUNTS = (
    (r"\d{9,10}(?:\.\d+)?", datetime(1970, 1, 1, tzinfo=UTC), "seconds"),
    (r"\d{12,13}(?:\.0)?", datetime(1970, 1, 1, tzinfo=UTC), "milliseconds"),
    (r"[2-6]\d{4}(?:\.\d+)?", datetime(1899, 12, 30), "days"),
)


def parse_date(text: str, day_first: bool | None = None) -> datetime | None:
    """None for what is no date, and for one such as 01/02/2024 unless `day_first` settles it."""
    if len(text := " ".join(text.split())) > _LONGEST:
        return None
    for pattern, epoch, unit in _COUNTS:
        if re.fullmatch(pattern, text):
            return epoch + timedelta(**{unit: float(text)})
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    with suppress(ValueError, OverflowError):
        found = next(filter(None, (form.fullmatch(text) for form in _FORMS)), None)
        return _from_parts(found.groupdict(), day_first) if found else parsedate_to_datetime(text)
    return None


def record_date(cell: object, day_first: bool | None = None) -> datetime | None:
    """UTC unless it says otherwise, so that any two compare."""
    date = None if cell is None else parse_date(str(cell), day_first)
    return date and date.replace(tzinfo=date.tzinfo or UTC)


def is_day_first(cells: Iterable[object]) -> bool | None:
    """What the sure ones among a column's dates, such as 15/03/2024, agree on."""
    orders = set()
    for cell in cells:
        readings = [order for order in (True, False) if record_date(cell, order)]
        if len(readings) == 1:
            orders.add(readings[0])
    return orders.pop() if len(orders) == 1 else None


def _from_parts(parts: dict[str, str], day_first: bool | None) -> datetime | None:
    if "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        if day_first is None and first != second and max(first, second) <= 12:
            return None
        day, month = (first, second) if day_first else (second, first)
        if day_first is None and first > 12:
            day, month = first, second
    else:
        day, month = int(parts["day"]), month_number(parts["month"]) or int(parts["month"])
    year = int(parts["year"])
    year += 0 if year > 99 else 2000 if year < 69 else 1900
    hour = int(parts["hour"] or 0)
    if parts["half"]:
        hour = hour % 12 + 12 * (parts["half"].upper() == "PM")
    rest = re.sub(r"^.(\d\d)[:.]?", r":\1:", parts["rest"] or ":00").rstrip(":")
    zone = re.sub(r"(?i)z|utc|gmt", "Z", parts["zone"] or "")
    return datetime.fromisoformat(f"{year:04}-{month:02}-{day:02}T{hour:02}{rest}{zone}")
