"""Run systems over a corpus, and keep each one's scores for each article."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from ozet.corpus.records import Record
from ozet.evaluation.faults import FAULTS, find_faults
from ozet.evaluation.positions import follows_lead
from ozet.evaluation.rouge import ROUGE_1, Combine, F, Rouge, measures
from ozet.evaluation.systems import OTHER_LEADS, Picks, Systems
from ozet.languages.known import Language
from ozet.plumbing.arrays import Floats
from ozet.text.document import Document, make_document
from ozet.text.words import count_words


@dataclass(frozen=True)
class Measured:
    """Each array has a row for each article."""

    rouge: Floats
    """[articles, METRICS, MEASURES], from 0 to 100."""
    lengths: Floats
    """[articles, sentences or words]"""
    agreement: Floats
    """[articles, MEASURES] of the picks against supplied labels, from 0 to 100; NaN without."""
    as_lead: Floats
    """[articles]: 1 if the picks are LEAD's, else 0; NaN if there was no choice."""
    faults: Floats
    """[articles, FAULTS]: 1 if the summary has it, else 0; NaN if it was given as text."""


@dataclass(frozen=True)
class Evaluation:
    systems: dict[str, Measured]
    baseline: str
    """The system that the others are tested against: the best LEAD, unless another is asked for."""
    trained: list[str]
    sources: list[str | None]
    reference_words: Floats
    languages: frozenset[Language]
    warnings: Counter[str]
    """How many articles drew each warning."""
    trim: bool
    queried: bool
    stem_turkish: bool
    combine: Combine | None
    """None if no article has several references."""


def measure(records: Iterable[Record], systems: Systems, language: Language | None) -> Evaluation:
    rows: dict[str, list[Measured]] = {name: [] for name in systems.pickers}
    sources, reference_words, has_several = [], [], False
    languages: set[Language] = set()
    warnings: Counter[str] = Counter()
    for record in records:
        document = make_document(record.article, language, record.title)
        drawn = set() if record.summary else {"the labelled sentences stand in for a summary"}
        for name, picker in systems.pickers.items():
            picks = picker(document, record)
            rows[name].append(_row(document, record, picks, systems.score))
            drawn.update(picks.warnings)
        warnings.update(sorted(drawn))
        sources.append(record.source)
        reference_words.append(np.mean([count_words(one) for one in record.references]))
        has_several |= bool(record.other_summaries)
        languages.add(document.language)

    measured = {}
    mean_after = {members[-1]: mean for mean, members in systems.means.items()}
    for name in systems.pickers:
        measured[name] = _stacked(rows[name])
        if mean := mean_after.get(name):
            stacked = _stacked([measured[member] for member in systems.means[mean]])
            measured[mean] = Measured(*(array.mean(axis=0) for array in vars(stacked).values()))
    leads = [name for name in measured if name == "lead" or name in OTHER_LEADS]
    baseline = max(leads, key=lambda name: measured[name].rouge[:, ROUGE_1, F].mean())
    return Evaluation(
        {
            name: one
            for name, one in measured.items()
            if name == baseline or name not in OTHER_LEADS
        },
        baseline,
        systems.trained,
        sources,
        np.array(reference_words),
        frozenset(languages),
        warnings,
        systems.trim,
        systems.queried,
        systems.score.stem_turkish,
        systems.score.combine if has_several else None,
    )


def _row(document: Document, record: Record, picks: Picks, score: Rouge) -> Measured:
    """One article's row."""
    selected, summary, labelled = picks.selected, picks.summary, record.picks
    scores = 100 * score(summary, record.references, document.language)
    agreement = (math.nan,) * 3
    if selected is None:
        lengths = np.array([len(summary.splitlines()), count_words(summary)], dtype=float)
        unknown = np.full(len(FAULTS), math.nan)
        return Measured(scores, lengths, np.array(agreement), np.array(math.nan), unknown)
    if labelled:
        agreement = measures(len(set(selected) & set(labelled)), len(selected), len(labelled))
    return Measured(
        scores,
        np.array([len(selected), count_words(summary)], dtype=float),
        100 * np.array(agreement),
        np.array(follows_lead(document, selected), dtype=float),
        np.array(find_faults(document, selected), dtype=float),
    )


def _stacked(rows: Sequence[Measured]) -> Measured:
    return Measured(*map(np.array, zip(*(vars(row).values() for row in rows), strict=True)))
