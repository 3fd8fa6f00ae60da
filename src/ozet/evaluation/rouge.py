"""ROUGE-1, -2, -L and -Lsum (Lin, 2004), computed as the `rouge-score` package does."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Literal, get_args

import numpy as np

from ozet.errors import InputError, OptionError
from ozet.languages.known import Language
from ozet.languages.profile import WORD
from ozet.plumbing.arrays import Floats
from ozet.text.words import rouge_words

METRICS = ("rouge1", "rouge2", "rougeL", "rougeLsum")
METRIC_NAMES = ("ROUGE-1", "ROUGE-2", "ROUGE-L", "ROUGE-Lsum")
MEASURES = ("precision", "recall", "f")
ROUGE_1, ROUGE_2, ROUGE_L, ROUGE_LSUM = range(len(METRICS))
PRECISION, RECALL, F = range(len(MEASURES))

Words = Sequence[str]
Combine = Literal["best", "mean"]


@dataclass(frozen=True)
class Rouge:
    """`rouge` against one reference or several."""

    combine: Combine = "best"
    """`best` takes for each metric the reference with the highest F, as `rouge-score` does."""
    stem_turkish: bool = False

    def __post_init__(self) -> None:
        if self.combine not in get_args(Combine):
            raise OptionError(f"`combine=` must be best or mean, not {self.combine!r}")

    def __call__(self, summary: str, references: Sequence[str], language: Language) -> Floats:
        each = np.array(
            [rouge(summary, one, language, stem_turkish=self.stem_turkish) for one in references]
        )
        best = each[each[:, :, F].argmax(axis=0), range(len(METRICS))]
        combined: Floats = best if self.combine == "best" else each.mean(axis=0)
        return combined


def check_script(references: Sequence[str], language: Language, place: str) -> None:
    """English ROUGE drops every letter outside ASCII, so another script would score nothing."""
    for one in references:
        if not one.isascii() and 2 * len(rouge_words(one, language)) < len(WORD.findall(one)):
            raise InputError(
                f"{place}: the summary is not in Latin letters, "
                "so ROUGE for Turkish and English cannot score it"
            )


def rouge(
    summary: str, reference: str, language: Language, *, stem_turkish: bool = False
) -> Floats:
    """[METRICS, MEASURES], from 0 to 1. ROUGE-Lsum takes each line as a sentence."""
    summary_lines, reference_lines = (
        [rouge_words(line, language, stem_turkish=stem_turkish) for line in text.split("\n")]
        for text in (summary, reference)
    )
    ours, theirs = list(chain(*summary_lines)), list(chain(*reference_lines))
    words = (Counter(ours) & Counter(theirs)).total()
    pairs = (Counter(pairwise(ours)) & Counter(pairwise(theirs))).total()
    *_, last_row = _lcs_rows(theirs, ours)
    return np.array(
        [
            measures(words, len(ours), len(theirs)),
            measures(pairs, len(ours) - 1, len(theirs) - 1),
            measures(last_row.bit_count(), len(ours), len(theirs)),
            measures(_union_lcs(summary_lines, reference_lines), len(ours), len(theirs)),
        ]
    )


def measures(matches: int, summary_size: int, reference_size: int) -> tuple[float, float, float]:
    if matches == 0:
        return 0.0, 0.0, 0.0
    precision, recall = matches / summary_size, matches / reference_size
    return precision, recall, 2 * precision * recall / (precision + recall)


def _lcs_rows(reference: Words, summary: Words) -> Iterator[int]:
    """The longest-common-subsequence table by the bit-parallel method (Hyyrö, 2004).

    Row `j` is for `summary[:j]`; its lowest `i` bits sum to the length against `reference[:i]`.
    """
    places: dict[str, int] = {}
    for index, word in enumerate(reference):
        places[word] = places.get(word, 0) | 1 << index
    full = flat = (1 << len(reference)) - 1
    yield 0
    for word in summary:
        matched = flat & places.get(word, 0)
        flat = ((flat + matched) | (flat - matched)) & full
        yield flat ^ full


def _lcs_places(reference: Words, summary: Words) -> Iterator[int]:
    """Where one longest common subsequence lies in `reference`; ties break as in `rouge-score`."""
    rows = list(_lcs_rows(reference, summary))

    def length(i: int, j: int) -> int:
        return (rows[j] & ((1 << i) - 1)).bit_count()

    i, j = len(reference), len(summary)
    while i and j:
        if reference[i - 1] == summary[j - 1]:
            i, j = i - 1, j - 1
            yield i
        elif length(i, j - 1) > length(i - 1, j):
            j -= 1
        else:
            i -= 1


def _union_lcs(summary_lines: Sequence[Words], reference_lines: Sequence[Words]) -> int:
    matched: Counter[str] = Counter()
    for reference in reference_lines:
        places = {place for line in summary_lines for place in _lcs_places(reference, line)}
        matched.update(reference[place] for place in places)
    return (matched & Counter(chain(*summary_lines))).total()
