"""Results to standard output; messages to standard error."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from ozet.errors import with_flags
from ozet.rendering.markup import terminal_text


def show(text: str) -> None:
    print(terminal_text(text) if sys.stdout.isatty() else text, flush=True)


def tell(message: str) -> None:
    print(terminal_text(" ".join(message.splitlines())), file=sys.stderr, flush=True)


def warn(message: str) -> None:
    tell(f"ozet: warning: {with_flags(message)}")


def complain(message: str) -> None:
    tell(f"ozet: error: {with_flags(message)}")


class _LogHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        (warn if record.levelno >= logging.WARNING else tell)(record.getMessage())


@contextmanager
def logging_to_console() -> Iterator[None]:
    logger, handler = logging.getLogger("ozet"), _LogHandler()
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
