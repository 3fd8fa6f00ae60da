"""Keep users' text as text in Markdown, in a spreadsheet and on a terminal."""

import html
import re

_MARKDOWN_SIGN = re.compile(r"[\\`*_\[\]|~$]|^[#+=-]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
_NUMBER = re.compile(r"-(?:\d[\d.,]*)?")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def markdown_text(text: str) -> str:
    """One line of Markdown that renders as `text`."""
    escaped = _MARKDOWN_SIGN.sub(r"\\\g<0>", " ".join(text.split()))
    return html.escape(_LIST_NUMBER.sub(r"\1\\\2", escaped), quote=False)


def spreadsheet_text(text: str) -> str:
    """A CSV cell that a spreadsheet will not run as a formula. A negative number is none."""
    is_run = text.lstrip().startswith(("=", "+", "-", "@")) and not _NUMBER.fullmatch(text)
    return f"'{text}" if is_run else text


def terminal_text(text: str) -> str:
    """`text` with no control character that a terminal would obey."""
    return _CONTROL.sub("\ufffd", text)
