"""The errors that ozet raises. Each message is one line that can be shown to a user.

A message names an argument as Python spells it, in backticks: `encoding=` or `resume=True`.
"""

import re

_ARGUMENT = re.compile(r"`([a-z_]+)=(?:True)?`")
_FLAGS = {"start": "from", "overrides": "set", "language": "lang"}


class Notice(str):
    """An error's or a warning's English line, with a stable code and values to word it anew by."""

    code: str
    values: dict[str, str | float]

    def __new__(cls, code: str, template: str, /, **values: str | float) -> "Notice":
        notice = super().__new__(cls, template.format(**values))
        notice.code, notice.values = code, values
        return notice

    def __reduce__(self) -> tuple[object, ...]:
        return Notice, (self.code, self.replace("{", "{{").replace("}", "}}")), vars(self)


class OzetError(Exception):
    """The base of every error that ozet raises on purpose."""


class InputError(OzetError, ValueError):
    """An article or a corpus is missing, empty or unreadable."""


class TooLargeError(InputError):
    """An article is past the limits."""


class OptionError(OzetError, ValueError):
    """A length, a language or a training setting is not valid."""


class ModelError(OzetError):
    """A model is missing, damaged or of a newer format, or could not be trained."""


class DivergedError(ModelError):
    """The loss or its gradient stopped being a number."""


def first_line(error: BaseException) -> str:
    """Another library's error, cut down to fit in one of ours."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return next(iter(str(error).strip().splitlines()), type(error).__name__)


def reworded(error: BaseException, before: str = "", after: str = "") -> str:
    """Its first line with more around it. A notice keeps its code and values."""
    line, notice = before + first_line(error) + after, next(iter(error.args), None)
    if isinstance(notice, Notice):
        line = Notice(notice.code, "{line}", line=line)
        line.values = notice.values
    return line


def with_flags(message: str) -> str:
    """`message` for a user of the command line."""
    return _ARGUMENT.sub(lambda m: "--" + _FLAGS.get(m[1], m[1]).replace("_", "-"), message)
