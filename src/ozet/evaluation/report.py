"""Means, intervals and paired gains, for a corpus and for each of its sources."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ozet import __version__
from ozet.evaluation.bootstrap import RESAMPLES, intervals, paired_p_values
from ozet.evaluation.faults import FAULTS
from ozet.evaluation.measure import Evaluation
from ozet.evaluation.positions import lead_share, lead_warning
from ozet.evaluation.rouge import MEASURES, METRICS, F
from ozet.languages.known import LANGUAGES
from ozet.plumbing.arrays import Flags, Floats
from ozet.plumbing.versions import stamp
from ozet.selection.length import Length

_NO_SOURCE = "(none)"


@dataclass(frozen=True)
class Gain:
    """In F, over the baseline. Arrays have a row for each of METRICS."""

    mean: Floats
    intervals: Floats
    p_values: Floats


@dataclass(frozen=True)
class Agreement:
    """Of the picks with supplied labels, over the articles that have some."""

    articles: int
    means: Floats
    """[MEASURES]"""
    interval: Floats
    """Of F."""


@dataclass(frozen=True)
class Result:
    means: Floats
    """[METRICS, MEASURES]"""
    intervals: Floats
    """[METRICS, 2], of F."""
    gain: Gain | None
    sentences: float
    words: float
    agreement: Agreement | None
    lead_share: float | None
    faults: Floats | None
    """[FAULTS]: the share of summaries with each. None for summaries that were given as text."""

    def to_dict(self) -> dict[str, Any]:
        means = (dict(zip(MEASURES, row, strict=True)) for row in _rounded(self.means))
        fields: dict[str, Any] = dict(zip(METRICS, means, strict=True))
        fields["intervals"] = dict(zip(METRICS, _rounded(self.intervals), strict=True))
        if self.gain is not None:
            columns = map(_rounded, (self.gain.mean, self.gain.intervals, self.gain.p_values))
            fields["gains"] = {
                metric: {"f": mean, "interval": interval, "p": p}
                for metric, mean, interval, p in zip(METRICS, *columns, strict=True)
            }
        if self.agreement is not None:
            fields["agreement"] = {
                "articles": self.agreement.articles,
                **dict(zip(MEASURES, _rounded(self.agreement.means), strict=True)),
                "interval": _rounded(self.agreement.interval),
            }
        if self.faults is not None:
            fields["faults"] = dict(zip(FAULTS, _rounded(self.faults), strict=True))
        return fields | {
            "length": {"sentences": round(self.sentences, 2), "words": round(self.words, 2)},
            "lead_share": self.lead_share,
        }


@dataclass(frozen=True)
class Table:
    articles: int
    reference_words: float
    systems: dict[str, Result]

    def to_dict(self) -> dict[str, Any]:
        return {
            "articles": self.articles,
            "reference_words": round(self.reference_words, 2),
            "systems": {name: result.to_dict() for name, result in self.systems.items()},
        }


@dataclass(frozen=True)
class Report:
    """What `ozet evaluate` prints: `str()` gives its text, and `to_dict()` its JSON."""

    signature: str
    baseline: str
    overall: Table = field(repr=False)
    sources: dict[str, Table] = field(repr=False)
    warnings: list[str]

    def __str__(self) -> str:
        from ozet.evaluation.tables import as_text

        return as_text(self)

    def to_dict(self) -> dict[str, Any]:
        return {
            **stamp("report"),
            "signature": self.signature,
            "baseline": self.baseline,
            **self.overall.to_dict(),
            "sources": {name: table.to_dict() for name, table in self.sources.items()},
            "warnings": self.warnings,
        }


def make_report(evaluation: Evaluation, *, length: Length, seed: int) -> Report:
    languages, stem_turkish = sorted(evaluation.languages), evaluation.stem_turkish
    profiles = [LANGUAGES[language] for language in languages]
    stemmers = (
        "snowball" if stem_turkish and one.further_stem else one.stemmer for one in profiles
    )
    signature = {
        "ozet": __version__,
        "lang": "+".join(languages),
        "stem": "+".join(stemmers),
        "length": length,
        **({"trim": "yes"} if evaluation.trim else {}),
        **({"query": "yes"} if evaluation.queried else {}),
        **({"refs": evaluation.combine} if evaluation.combine else {}),
        "resamples": RESAMPLES,
        "seed": seed,
    }
    sources = np.array([source or _NO_SOURCE for source in evaluation.sources])
    names = sorted(set(sources.tolist())) if any(evaluation.sources) else []
    overall = _table(evaluation, np.ones(len(sources), dtype=bool), seed)
    warnings = [
        f"{count} of {len(sources)} articles: {warning}"
        for warning, count in evaluation.warnings.most_common()
    ]
    for name in evaluation.trained:
        if warning := lead_warning(overall.systems[name].lead_share):
            warnings.append(f"{name}: {warning}")
    return Report(
        signature="|".join(f"{key}:{value}" for key, value in signature.items()),
        baseline=evaluation.baseline,
        overall=overall,
        sources={name: _table(evaluation, sources == name, seed) for name in names},
        warnings=warnings,
    )


def _table(evaluation: Evaluation, rows: Flags, seed: int) -> Table:
    baseline = evaluation.systems[evaluation.baseline].rouge[rows, :, F]
    results = {}
    for name, measured in evaluation.systems.items():
        scores, gain = measured.rouge[rows], None
        if name != evaluation.baseline:
            differences = scores[:, :, F] - baseline
            gain = Gain(
                differences.mean(axis=0),
                intervals(differences, seed),
                paired_p_values(differences, seed),
            )
        sentences, words = measured.lengths[rows].mean(axis=0).tolist()
        faults = measured.faults[rows].mean(axis=0)
        results[name] = Result(
            scores.mean(axis=0),
            intervals(scores[:, :, F], seed),
            gain,
            sentences,
            words,
            _agreement(measured.agreement[rows], seed),
            lead_share(measured.as_lead[rows]),
            None if np.isnan(faults).any() else faults,
        )
    return Table(int(rows.sum()), float(evaluation.reference_words[rows].mean()), results)


def _agreement(scores: Floats, seed: int) -> Agreement | None:
    labelled = scores[~np.isnan(scores[:, 0])]
    if not len(labelled):
        return None
    return Agreement(len(labelled), labelled.mean(axis=0), intervals(labelled, seed)[F])


def _rounded(values: Floats) -> Any:
    return np.round(values, 4).tolist()
