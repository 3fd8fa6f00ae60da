"""A report as plain text or as Markdown."""

from collections.abc import Callable, Iterator, Sequence

from ozet.evaluation.faults import FAULT_NAMES
from ozet.evaluation.report import Report, Table
from ozet.evaluation.rouge import METRIC_NAMES, ROUGE_1, F
from ozet.rendering.markup import markdown_text

Rows = Sequence[Sequence[str]]


def as_text(report: Report) -> str:
    return "\n\n".join([*_parts(report, str, aligned), f"signature: {report.signature}"])


def as_markdown(report: Report) -> str:
    return "\n\n".join([*_parts(report, markdown_text, _piped), f"Signature: `{report.signature}`"])


def _parts(
    report: Report, escape: Callable[[str], str], draw: Callable[[Rows], str]
) -> Iterator[str]:
    overall = report.overall
    yield (
        f"{overall.articles:,} articles, with references of {overall.reference_words:.1f} words "
        "on average. F scores with 95% intervals:"
    )
    yield draw([["system", *METRIC_NAMES, "sentences", "words"], *_scores(overall, escape)])
    if gains := list(_gains(overall, escape)):
        yield f"Gain over {report.baseline}, paired by article:"
        yield draw([["system", *METRIC_NAMES, "p (ROUGE-1)"], *gains])
    yield "Summaries that read badly, as far as rules can tell:"
    yield draw([["system", *FAULT_NAMES], *_faults(overall, escape)])
    if labelled := overall.systems["lead"].agreement:
        yield f"Agreement of the picks with the labels of {labelled.articles:,} articles:"
        yield draw([["system", "precision", "recall", "F"], *_agreements(overall, escape)])
    if len(report.sources) > 1:
        yield "By source:"
        header = ["source", "system", "articles", *METRIC_NAMES, "ROUGE-1 gain"]
        yield draw([header, *_by_source(report, escape)])


def _scores(table: Table, escape: Callable[[str], str]) -> Iterator[list[str]]:
    for name, result in table.systems.items():
        cells = zip(result.means[:, F], result.intervals, strict=True)
        scores = (f"{mean:.2f} [{low:.2f}, {high:.2f}]" for mean, (low, high) in cells)
        yield [escape(name), *scores, f"{result.sentences:.2f}", f"{result.words:.1f}"]


def _gains(table: Table, escape: Callable[[str], str]) -> Iterator[list[str]]:
    for name, result in table.systems.items():
        if gain := result.gain:
            cells = (
                signed(mean, *ends) for mean, ends in zip(gain.mean, gain.intervals, strict=True)
            )
            yield [escape(name), *cells, f"{gain.p_values[ROUGE_1]:.3f}"]


def _faults(table: Table, escape: Callable[[str], str]) -> Iterator[list[str]]:
    for name, result in table.systems.items():
        if result.faults is not None:
            yield [escape(name), *(f"{share:.1%}" for share in result.faults)]


def _agreements(table: Table, escape: Callable[[str], str]) -> Iterator[list[str]]:
    for name, result in table.systems.items():
        if agreement := result.agreement:
            precision, recall, f = (f"{mean:.2f}" for mean in agreement.means)
            low, high = agreement.interval
            yield [escape(name), precision, recall, f"{f} [{low:.2f}, {high:.2f}]"]


def _by_source(report: Report, escape: Callable[[str], str]) -> Iterator[list[str]]:
    for source, table in report.sources.items():
        for name, result in table.systems.items():
            scores = (f"{mean:.2f}" for mean in result.means[:, F])
            gain = (
                signed(result.gain.mean[ROUGE_1], *result.gain.intervals[ROUGE_1])
                if result.gain
                else ""
            )
            yield [escape(source), escape(name), f"{table.articles:,}", *scores, gain]


def signed(mean: float, low: float, high: float) -> str:
    return f"{mean:+.2f} [{low:+.2f}, {high:+.2f}]"


def aligned(rows: Rows) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _piped(rows: Rows) -> str:
    header, *body = rows
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *body))
