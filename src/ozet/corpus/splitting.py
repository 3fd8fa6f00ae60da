"""Split a corpus into training, validation and test files."""

import random
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from ozet.corpus.dates import is_day_first, record_date
from ozet.corpus.duplicates import group_near_duplicates, shingles
from ozet.corpus.reading import CorpusReader
from ozet.corpus.records import Record
from ozet.corpus.writing import corpus_writer, record_fields
from ozet.errors import InputError, OptionError
from ozet.plumbing.progress import Track

SPLITS = ("train", "validation", "test")


@dataclass(frozen=True)
class Split:
    sizes: dict[Path, int]
    grouped: int
    """Records that have a near-duplicate."""


def split_corpus(
    corpus: Path,
    folder: Path,
    *,
    validation: float,
    test: float,
    seed: int,
    by_date: bool,
    reader: CorpusReader,
    track: Track,
) -> Split:
    """`validation` and `test` are shares if below 1, else counts."""
    for name, size in (("validation", validation), ("test", test)):
        if not (0 <= size < 1 or (size >= 1 and float(size).is_integer())):
            raise OptionError(f"`{name}=` must be a share below 1 or a whole number, not {size}")
    suffix = ".jsonl.gz" if corpus.suffix == ".gz" else ".jsonl"
    paths = [folder / f"{name}{suffix}" for name in SPLITS]
    if existing := [path for path in paths if path.exists()]:
        raise OptionError(f"{existing[0]}: already exists; choose another folder")
    if corpus.exists() and not (corpus.is_file() or corpus.is_dir()):
        raise InputError(f"{corpus}: splitting reads the corpus twice, so it must be a file")

    articles, dated = [], []
    for record in track(reader.sound(corpus), "Comparing"):
        articles.append(shingles(record.text))
        if by_date:
            dated.append((record.place, record.fields.get("date")))
    groups = group_near_duplicates(articles)
    if by_date:
        dates = _dates(corpus, dated)
        # A story counts from its first appearance.
        groups.sort(key=lambda group: min(dates[index] for index in group))
    else:
        random.Random(seed).shuffle(groups)
    count = len(articles)
    wanted = [max(1, round(s * count)) if 0 < s < 1 else int(s) for s in (validation, test)]
    places = _assign(groups, *wanted, in_order=by_date)
    sizes = [places.count(place) for place in range(len(SPLITS))]
    if any(want and not size for want, size in zip([1, *wanted], sizes, strict=True)):
        raise InputError(
            f"{corpus}: {count} records, in {len(groups)} groups of near-duplicates, are too few "
            f"for {wanted[0]} in validation, {wanted[1]} in test and some to train on"
        )

    with ExitStack() as stack:
        writers = {
            place: stack.enter_context(corpus_writer(path))
            for place, path in enumerate(paths)
            if sizes[place]
        }
        again = (one for one in reader.records(corpus, references=True) if isinstance(one, Record))
        for record, place in zip(track(again, "Writing"), places, strict=True):
            writers[place](record_fields(record))
    grouped = sum(len(group) for group in groups if len(group) > 1)
    return Split({paths[place]: sizes[place] for place in writers}, grouped)


def _assign(
    groups: Sequence[Sequence[int]], validation: int, test: int, *, in_order: bool
) -> list[int]:
    """Each record's index in SPLITS. The last groups go to test, and those before to validation.

    Unless the order matters, a group that would overfill a split is passed over.
    """
    places = [0] * sum(map(len, groups))
    room = {2: test, 1: validation}
    for group in reversed(groups):
        need = 1 if in_order else len(group)
        if place := next((place for place, left in room.items() if left >= need), 0):
            room[place] -= len(group)
            for index in group:
                places[index] = place
    return places


def _dates(corpus: Path, dated: Sequence[tuple[str, object]]) -> list[datetime]:
    """`dated` has each record's place and its date as written."""
    day_first, dates = is_day_first(cell for _, cell in dated), []
    for place, cell in dated:
        if date := record_date(cell, day_first):
            dates.append(date)
            continue
        found = "none" if cell in (None, "") else repr(cell)[:60]
        raise InputError(
            f"{corpus}, {place}: `by_date=True` "
            + (
                f"cannot tell the day from the month in {found}; write dates as 2024-03-31"
                if record_date(cell, True)
                else 'needs a "date" such as 2024-03-31, 2024-03-31T09:30+03:00 or 31.03.2024; '
                f"this record has {found}"
            )
        )
    return dates
