"""Errors and warnings as JSON: the English line, and a code and values to word it anew by."""

from collections.abc import Sequence
from typing import Any

from ozet.errors import Notice, OzetError


def cause(error: OzetError) -> str:
    """Its message as it was raised: `str` would lose a notice's code."""
    message: str = error.args[0]
    return message


def error_fields(line: str) -> dict[str, Any]:
    return {"error": line, **_coded(line)}


def warning_fields(warnings: Sequence[str]) -> dict[str, Any]:
    notices = {"notices": [_coded(line) for line in warnings]} if warnings else {}
    return {"warnings": list(warnings), **notices}


def _coded(line: str) -> dict[str, Any]:
    notice = line if isinstance(line, Notice) else Notice("other", "{cause}", cause=line)
    return {"code": notice.code, "values": notice.values}
