"""Count the punctuation between places in a text. Saved models depend on the kinds."""

import re
from typing import NamedTuple

import numpy as np

from ozet.plumbing.arrays import Integers

QUOTATION_MARK = re.compile(
    r"[\"'](?:(?<=\")|(?<!\w')(?!(?:s|t|d|m|re|ve|ll)\b)|(?!\w))", re.IGNORECASE
)
_DIGITS = re.compile(r"\d+")


class Signs(NamedTuple):
    quote: Integers
    number: Integers
    comma: Integers
    colon: Integers
    dash: Integers
    apostrophe: Integers
    stop: Integers
    opening: Integers
    closing: Integers


_QUOTE, _NUMBER = range(2)
_PLAIN = dict(enumerate((",", ":;", "-–—", "'", ".", "([", ")]"), start=2))
_BY_CODE = {ord(sign): kind for kind, signs in _PLAIN.items() for sign in signs}
_KINDS = np.zeros(max(_BY_CODE) + 2, np.int8)
_KINDS[list(_BY_CODE)] = list(_BY_CODE.values())


def count_signs(text: str, places: Integers) -> list[Signs]:
    """From each row of offsets in `places` up to the next row."""
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    kinds, is_quote = _KINDS.take(codes, mode="clip"), np.zeros(len(text), bool)
    kinds[[match.start() for match in _DIGITS.finditer(text)]] = _NUMBER
    is_quote[[match.start() for match in QUOTATION_MARK.finditer(text)]] = True
    found = (is_quote | (kinds > 0)).nonzero()[0]
    flags = np.zeros((len(Signs._fields), len(found) + 1), np.int32)
    flags[kinds[found], np.arange(1, len(found) + 1)] = 1
    flags[_QUOTE, 1:] = is_quote[found]  # An apostrophe may be one too.
    totals = flags.cumsum(axis=1, dtype=np.int32).take(found.searchsorted(places), axis=1)
    return [Signs(*counts) for counts in (totals[:, 1:] - totals[:, :-1]).swapaxes(0, 1)]
