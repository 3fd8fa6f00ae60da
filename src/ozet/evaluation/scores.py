"""`ozet.rouge`: ROUGE of summaries that a program holds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ozet.errors import InputError
from ozet.evaluation.bootstrap import intervals
from ozet.evaluation.rouge import METRICS, Combine, F, Rouge, check_script
from ozet.languages.detection import detect_language
from ozet.languages.known import LanguageChoice, parse_language
from ozet.summary import Summary

_LANGUAGE_SAMPLE = 30


@dataclass(frozen=True)
class Score:
    """Means over the summaries, from 0 to 100."""

    precision: float
    recall: float
    f: float
    interval: tuple[float, float]
    """The 95% bootstrap interval of `f`."""


def rouge(
    summaries: str | Summary | Iterable[str | Summary],
    references: str | Iterable[str | Sequence[str]],
    language: LanguageChoice = "auto",
    *,
    combine: Combine = "best",
    stem_turkish: bool = False,
) -> dict[str, Score]:
    """`rouge1`, `rouge2`, `rougeL` and `rougeLsum`, as `ozet evaluate` computes them.

    Args:
        summaries: One or many, with a sentence on each line for `rougeLsum`.
        references: For each summary, a reference or a list of references.
        language: Of all of them. `auto` detects it from the references.
        combine: Of several references, take the `best` by each metric's F, or their `mean`.
        stem_turkish: English is always stemmed.
    """
    score = Rouge(combine, stem_turkish)
    is_one = isinstance(summaries, str | Summary)
    ours = _listed([summaries] if is_one else summaries, "summaries")
    theirs = _listed([references] if is_one else references, "references")
    if len(ours) != len(theirs):
        raise InputError(f"there are {len(ours)} summaries, but references for {len(theirs)}")
    if not ours:
        raise InputError("there are no summaries")
    several = [_references(one, f"references[{index}]") for index, one in enumerate(theirs)]
    sample = " ".join(one[0] for one in several[:: 1 + len(several) // _LANGUAGE_SAMPLE])
    known = parse_language(language) or detect_language(sample).language
    rows = []
    for index, (summary, own) in enumerate(zip(ours, several, strict=True)):
        if not isinstance(summary, str | Summary):
            raise InputError(f"summaries[{index}] must be a string, not {type(summary).__name__}")
        check_script(own, known, f"references[{index}]")
        rows.append(100 * score(str(summary), own, known))
    scores = np.array(rows)
    columns = zip(scores.mean(axis=0).tolist(), intervals(scores[:, :, F], 0).tolist(), strict=True)
    return {
        metric: Score(precision, recall, f, (low, high))
        for metric, ((precision, recall, f), (low, high)) in zip(METRICS, columns, strict=True)
    }


def _listed(given: object, name: str) -> list[object]:
    if isinstance(given, str | bytes | Mapping) or not isinstance(given, Iterable):
        raise InputError(f"{name} must be a list, not {type(given).__name__}")
    return list(given)


def _references(given: object, place: str) -> list[str]:
    listed = [given] if isinstance(given, str) else _listed(given, place)
    found = [one for one in listed if isinstance(one, str) and one.strip()]
    if not found or len(found) < len(listed):
        raise InputError(f"{place} must be a string or a list of strings, and none empty")
    return found
