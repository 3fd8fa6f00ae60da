"""Many articles from a program's own columns, in one process or several."""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from numbers import Integral, Real
from os import PathLike
from typing import Any

from ozet.errors import InputError, OptionError, OzetError
from ozet.readers.article import Article
from ozet.request import Request
from ozet.summary import Summary

_CHUNK = 16

Answer = Callable[[Any, Request], Summary]
Result = Summary | InputError | OptionError


@dataclass(frozen=True)
class Row:
    article: object
    title: Any
    query: Any


def make_rows(texts: object, titles: object, queries: object) -> list[Row]:
    if isinstance(texts, str | bytes | Article | PathLike):
        raise InputError("summarize_many takes several articles; for one, use summarize")
    articles = _column(texts, "texts")
    columns = []
    for name, given in (("titles", titles), ("queries", queries)):
        cells = [None] * len(articles) if given is None else _column(given, name)
        if len(cells) != len(articles):
            raise InputError(f"there are {len(articles)} texts, but {len(cells)} {name}")
        columns.append([str(one) if isinstance(one, Real) else one for one in cells])
    return list(map(Row, articles, *columns))


def answer_rows(
    answer: Answer, request: Request, rows: Sequence[Row], workers: int
) -> Generator[Result, None, None]:
    """In order. An article's error stands in its place."""
    if not (isinstance(workers, Integral) and workers >= 1):
        raise OptionError(f"`workers=` must be a whole number, at least 1, not {workers!r}")
    # A process must have enough to do to repay starting it.
    if (count := min(workers, len(rows) // _CHUNK)) < 2:
        yield from (_answer(answer, request, row) for row in rows)
        return
    from ozet.plumbing.pool import WorkerDiedError, process_pool

    try:
        with process_pool(partial(_answer_chunk, answer, request), count) as submit:
            for wait in [submit(rows[at : at + _CHUNK]) for at in range(0, len(rows), _CHUNK)]:
                yield from wait()
    except WorkerDiedError as error:
        raise OzetError(
            f'{error}, and in a script, keep the call under `if __name__ == "__main__":`'
        ) from None


def _column(given: object, name: str) -> list[object]:
    """With None for each empty cell."""
    is_table = hasattr(given, "columns") or isinstance(given, Mapping)  # It would yield its keys.
    if is_table or isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise InputError(f"{name} must be a list or one column, not {type(given).__name__}")
    return [None if _is_missing(cell) else cell for cell in given]


def _is_missing(cell: object) -> bool:
    is_nan = isinstance(cell, Real) and cell != cell
    return is_nan or type(cell).__name__ in ("NAType", "NaTType")  # Those are pandas'.


def _answer_chunk(answer: Answer, request: Request, rows: Sequence[Row]) -> list[Result]:
    return [_answer(answer, request, row) for row in rows]


def _answer(answer: Answer, request: Request, row: Row) -> Result:
    if row.article is None:
        return InputError("the article is missing")
    is_blank = row.query is None or (isinstance(row.query, str) and not row.query.strip())
    try:
        own = replace(request, title=row.title, query=request.query if is_blank else row.query)
        return answer(row.article, own)
    except (InputError, OptionError) as error:
        return type(error)(*error.args)  # Without the frames that it came through.
