"""The figures of a sentence, each with what it counts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ozet.focus.tokens import Token, tokenise
from ozet.languages.casing import fold
from ozet.languages.known import Language
from ozet.languages.phrasing import PHRASING
from ozet.languages.phrasing.profile import Phrasing

_READ_CHARACTERS = 1000
_STEM_LETTERS = 5
_NEAR_WORDS = 10
_SAME_CONTEXT = 0.3
_YEARS = range(1900, 2100)
_DIGITS = re.compile(r"(?<![:\d])\d{1,12}(?:[.,]\d{3}){0,3}(?:[.,]\d\d?)?(?![\d:])")
_THOUSANDS = re.compile(r"[.,](?=\d{3})")
_SIGNS = frozenset("%$€£₺")


@dataclass(frozen=True)
class Figure:
    value: float
    measure: str | int
    """The stem of what is counted, or which of its language's tolls it is."""
    context: frozenset[str] = frozenset()
    """The stems around it. A toll needs none, since a story has one of each."""

    def counts_as(self, other: "Figure") -> bool:
        if self.measure != other.measure or isinstance(self.measure, int):
            return self.measure == other.measure
        fewer = min(len(self.context), len(other.context))
        return len(self.context & other.context) >= max(2, _SAME_CONTEXT * fewer)


def read_figures(sentence: str, language: Language) -> list[Figure]:
    line, phrasing = " ".join(sentence[:_READ_CHARACTERS].split()), PHRASING[language]
    tokens, found = tokenise(line), []
    tolls: dict[int, float] = {}
    for number, value in _numbers(line, tokens, phrasing):
        measure = _measure(line, tokens, number, phrasing)
        if isinstance(measure, int):
            # As in "from 12 to 31", or "31 people, 3 of them children".
            tolls[measure] = max(value, tolls.get(measure, 0))
        elif measure:
            near = tokens[max(0, number.start - _NEAR_WORDS) : number.stop + _NEAR_WORDS]
            context = {one.key[:_STEM_LETTERS] for one in near if _is_content(one.key, phrasing)}
            found.append(Figure(value, measure, frozenset(context - {measure})))
    return [Figure(value, toll) for toll, value in tolls.items()] + found


def _numbers(
    line: str, tokens: Sequence[Token], phrasing: Phrasing
) -> Iterator[tuple[slice, float]]:
    """The tokens of each, and its value: "2 bin 500", "twenty-one", "1,200"."""
    index = 0
    while index < len(tokens):
        first, total, part = index, 0.0, 0.0
        while index < len(tokens) and (index == first or tokens[index].follows):
            token, end = tokens[index], tokens[index].end
            if not part and (digits := _DIGITS.match(line, token.start)):
                end, part = digits.end(), float(_THOUSANDS.sub("", digits[0]).replace(",", "."))
            elif token.key in phrasing.numbers and (
                not part or _are_tens(tokens[index - 1], phrasing)
            ):
                part += phrasing.numbers[token.key]
            elif token.key in phrasing.scales and part:
                total, part = total + part * phrasing.scales[token.key], 0
            else:
                break
            while index < len(tokens) and tokens[index].start < end:
                index += 1
        if index > first:
            yield slice(first, index), total + part
        index = max(index, first + 1)


def _are_tens(token: Token, phrasing: Phrasing) -> bool:
    return phrasing.numbers.get(token.key, 1) % 10 == 0


def _measure(
    line: str, tokens: Sequence[Token], number: slice, phrasing: Phrasing
) -> str | int | None:
    first, last = tokens[number.start], tokens[number.stop - 1]
    before = tokens[number.start - 1].key if first.follows else ""
    rest = [one.key for one in tokens[number.stop : number.stop + 2] if one.follows]
    unit = rest[0] if rest and tokens[number.stop].follows and not last.has_ending else ""
    if signs := _SIGNS.intersection(line[: first.start][-1:] + line[last.end :][:1]):
        return min(signs)
    if {before, unit} & phrasing.percent:
        return "%"
    if (phrasing.calendar - phrasing.weekdays) & {before, *phrasing.bases(unit)}:
        return None
    are_people = bool(unit) and any(phrasing.people & set(phrasing.bases(key)) for key in rest)
    is_toll = any(toll.match(" ".join(rest)) for toll in phrasing.tolls) and bool(unit)
    is_counted = _is_content(unit, phrasing) and not phrasing.not_noun.search(unit)
    # "One" and "bir" are seldom counts.
    if first is last and phrasing.numbers.get(first.key) == 1 and not (are_people or is_toll):
        return None
    if is_counted and not (are_people or is_toll):
        return unit[:_STEM_LETTERS]
    if first is last and not are_people and first.key.isdecimal() and int(first.key) in _YEARS:
        return None
    toll = _toll(line[: first.start], line[last.end :], phrasing, is_bare=not are_people)
    beside = unit if are_people else before
    return toll if toll is not None else beside[:_STEM_LETTERS] or None


def _toll(before: str, after: str, phrasing: Phrasing, *, is_bare: bool) -> int | None:
    """The nearest in the number's clause. A bare number may also go on from an earlier clause."""
    *earlier, left = phrasing.clause_end.split(fold(before))
    right = phrasing.clause_end.split(fold(after))[0]
    tolls = list(enumerate(phrasing.tolls))
    near = [(len(left) - one.end(), at) for at, toll in tolls for one in toll.finditer(left)]
    near += [(one.start(), at) for at, toll in tolls for one in toll.finditer(right)]
    if not near and is_bare and left.strip():
        near = [(-one.end(), at) for at, toll in tolls for one in toll.finditer(",".join(earlier))]
    return min(near)[1] if near else None


def _is_content(key: str, phrasing: Phrasing) -> bool:
    lists = (phrasing.empty_words, phrasing.calendar, phrasing.numbers, phrasing.scales)
    return key.isalpha() and not any(key in words for words in lists)
