"""What a training run comes to: its folder and, if it had a start, whether it is any better."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from ozet.corpus.records import Record
from ozet.evaluation.measure import measure
from ozet.evaluation.report import Report, make_report
from ozet.evaluation.rouge import METRIC_NAMES, ROUGE_1, ROUGE_2, F
from ozet.evaluation.systems import load_systems
from ozet.evaluation.tables import aligned, signed
from ozet.plumbing.progress import Track
from ozet.request import Request
from ozet.selection.length import Length
from ozet.storage.folder import ModelConfig

NEW, START = "new", "start"

_SHOWN = (ROUGE_1, ROUGE_2)
_LEVEL = 0.05


@dataclass(frozen=True)
class Training:
    """It stands for its folder wherever a model is asked for. `str()` gives the comparison."""

    folder: Path
    over_start: Report | None = field(default=None, repr=False)
    over_lead: Report | None = field(default=None, repr=False)
    """Both are of the systems `new`, `start` and `lead` on the held-out articles."""

    @property
    def is_better(self) -> bool:
        """Whether it is shown to have a higher ROUGE-1 than the model that it started from."""
        return self.over_start is not None and _direction(self.over_start) > 0

    def __fspath__(self) -> str:
        return os.fspath(self.folder)

    def __str__(self) -> str:
        if self.over_start is None or self.over_lead is None:
            return str(self.folder)
        overall = self.over_start.overall
        count = round(overall.systems[NEW].sentences)
        return "\n\n".join(
            [
                f"{overall.articles:,} held-out articles, at {count} sentence{'s' * (count > 1)} "
                "each. F scores, and gains with 95% intervals paired by article:",
                aligned(list(_rows(self.over_start, self.over_lead))),
                f"The new model is {_verdict(self.over_start, 'the one it started from')}.\n"
                f"It is {_verdict(self.over_lead, 'LEAD')}.",
            ]
        )


def compare(
    folder: Path, config: ModelConfig, start: Path, records: list[Record], track: Track
) -> Training:
    """All take the new model's usual length, or it would win by having learnt that alone."""
    length = Length(config.summary_sentences)
    systems = load_systems({NEW: folder, START: start}, Request(length))
    evaluation = measure(track(records, "Comparing"), systems, config.language)
    over_start, over_lead = (
        make_report(replace(evaluation, baseline=baseline), length=length, seed=0)
        for baseline in (START, "lead")
    )
    return Training(folder, over_start, over_lead)


def _rows(*reports: Report) -> Iterator[list[str]]:
    yield ["system", *(METRIC_NAMES[metric] for metric in _SHOWN)]
    for name, result in reports[0].overall.systems.items():
        yield [name, *(f"{result.means[metric, F]:.2f}" for metric in _SHOWN)]
    for report in reports:
        if gain := report.overall.systems[NEW].gain:
            cells = (signed(gain.mean[metric], *gain.intervals[metric]) for metric in _SHOWN)
            yield [f"{NEW} over {report.baseline}", *cells]


def _direction(report: Report) -> int:
    """1 or -1 if the interval and the test agree. On a few articles, an interval is too sure."""
    gain = report.overall.systems[NEW].gain
    if gain is None or gain.p_values[ROUGE_1] >= _LEVEL:
        return 0
    low, high = gain.intervals[ROUGE_1]
    return int(low > 0) - int(high < 0)


def _verdict(report: Report, other: str) -> str:
    return {
        1: f"better than {other}",
        0: f"no better than {other}, as far as these articles can show",
        -1: f"worse than {other}",
    }[_direction(report)]
