"""Dates as corpora, feeds and pages write them."""

import re
from contextlib import suppress
from datetime import datetime
from email.utils import parsedate_to_datetime

_DAY_FIRST = re.compile(r"^(\d\d)\.(\d\d)\.(\d{4})")


def parse_date(text: str) -> datetime | None:
    """ISO 8601, `31.03.2024`, or as in RSS and HTTP."""
    for parse in (datetime.fromisoformat, parsedate_to_datetime):
        with suppress(ValueError, OverflowError):
            return parse(_DAY_FIRST.sub(r"\3-\2-\1", text.strip()))
    return None
