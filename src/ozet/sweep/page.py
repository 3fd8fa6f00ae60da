"""A sweep's report as one HTML page that loads nothing."""

import base64
from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from html import escape
from typing import Any

import numpy as np

from ozet.evaluation.rouge import METRIC_NAMES, METRICS
from ozet.rendering.plots import drawing
from ozet.sweep.factors import FactorTable
from ozet.sweep.plan import Plan
from ozet.sweep.store import Run

Row = dict[str, Any]

_NAMES = dict(zip(METRICS, METRIC_NAMES, strict=True))
_PAGE = """\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ font: 15px/1.5 system-ui, sans-serif; max-width: 96rem; margin: auto; padding: 1rem; }}
p {{ max-width: 50rem; }}
h2 {{ margin-top: 2.5rem; }}
.scroll {{ overflow: auto; max-height: 38rem; margin-bottom: 1.2rem; }}
table {{ border-collapse: collapse; font-variant-numeric: tabular-nums; }}
caption {{ text-align: left; font-weight: 600; padding: 0.3rem 0.6rem; }}
th, td {{ text-align: left; padding: 0.25rem 0.6rem; border-bottom: 1px solid #ddd; }}
th {{ position: sticky; top: 0; background: #f2f4f7; vertical-align: bottom; }}
td {{ white-space: nowrap; }}
img {{ width: 44rem; max-width: 100%; }}
</style>
</head>
<body>
<h1>{title}</h1>
{body}
</body>
</html>
"""


def report_page(
    plan: Plan, finished: Sequence[Run], board: Sequence[Row], tables: Sequence[FactorTable]
) -> str:
    body = "\n".join(_sections(plan, finished, board, tables))
    return _PAGE.format(title=escape(f"Sweep of {plan.path.name}"), body=body)


def _sections(
    plan: Plan, finished: Sequence[Run], board: Sequence[Row], tables: Sequence[FactorTable]
) -> Iterator[str]:
    metric, splits = plan.rank_by, finished[0].scores if finished else {}
    length = (
        "each model's own length" if plan.length.is_free else f"{plan.length.sentences} sentences"
    )
    yield (
        f"<p>{len(finished)} of {len(board)} runs finished. They are ranked by {_NAMES[metric]} F "
        f"on validation, with summaries of {length}. Intervals are 95%, paired by "
        "article; they do not cover the variation between training runs.</p>"
    )
    leads = {split: np.mean(scores.lead, axis=0) for split, scores in splits.items()}
    if leads:
        rows = (
            [split, len(scores.lead), scores.baseline, *leads[split]]
            for split, scores in splits.items()
        )
        yield _table(["split", "articles", "baseline", *METRIC_NAMES], rows)
    yield "<h2>Leaderboard</h2>"
    cells = [dict(_board_cells(plan, row, list(splits))) for row in board]
    header = [key for key in (cells[0] if cells else ()) if any(one[key] for one in cells)]
    yield _table(header, ([one[key] for key in header] for one in cells))
    if not finished:
        return
    lead = float(leads["validation"][METRICS.index(metric)])
    yield _image(_time_plot(finished, metric, lead), "Each run's score against its training time")
    for table in tables:
        if table.split == "validation" and not table.matched:
            yield f"<h2>By {escape(table.factor)}</h2>"
            yield _image(_factor_plot(table, metric, lead), f"Each run's score by {table.factor}")
        yield _factor_table(table, metric)


def _board_cells(plan: Plan, row: Row, splits: Sequence[str]) -> Iterator[tuple[str, Any]]:
    yield from ((key, row[key]) for key in ("rank", "run"))
    for split in splits:
        for title, prefix in (
            (split, split),
            (f"{split}, checkpoints' mean", f"{split}_checkpoint_mean"),
        ):
            scores = [row.get(f"{prefix}_{metric}") for metric in METRICS]
            text = "" if None in scores else " / ".join(f"{score:.2f}" for score in scores)
            yield f"{title}: ROUGE-1 / -2 / -L / -Lsum", text
        gain = [row.get(f"{split}_{key}") for key in ("gain", "gain_low", "gain_high")]
        yield f"{split}: {_NAMES[plan.rank_by]} over LEAD", _signed(gain)
        if split == "validation":
            yield from ((key, row[key]) for key in plan.factors)
    yield "stage", row["stage"]
    seconds = row["training_seconds"]
    yield "training time", "" if seconds is None else str(timedelta(seconds=round(seconds)))
    yield "note", row["note"] if row["status"] == "done" else f"{row['status']}: {row['note']}"


def _factor_table(table: FactorTable, metric: str) -> str:
    header = [table.factor, "runs", *METRIC_NAMES]
    rows = []
    for level in table.levels:
        cells = [level.name, len(level.scores)]
        for scores in level.scores.T:
            spread = f" ({scores.min():.2f}–{scores.max():.2f})" if len(scores) > 1 else ""
            cells.append(f"{scores.mean():.2f}{spread}")
        if table.matched:
            is_tie = level.behind is not None and level.behind[1] <= 0 <= level.behind[2]
            cells.append(_signed(level.behind or [None]) + (", a tie" if is_tie else ""))
        rows.append(cells)
    if table.matched:
        header.append(f"{_NAMES[metric]} against the first")
    scope = "runs that differ in this alone" if table.matched else "all runs"
    return _table(header, rows, f"On {table.split}, {scope}: mean (lowest–highest)")


def _signed(numbers: Sequence[Any]) -> str:
    return "" if None in numbers else "{:+.2f} [{:+.2f}, {:+.2f}]".format(*numbers)


def _table(header: Sequence[str], rows: Iterable[Sequence[Any]], caption: str = "") -> str:
    def line(tag: str, cells: Sequence[Any]) -> str:
        texts = (f"{c:.2f}" if isinstance(c, float) else "" if c is None else c for c in cells)
        return f"<tr>{''.join(f'<{tag}>{escape(str(text))}</{tag}>' for text in texts)}</tr>\n"

    lines = line("th", header) + "".join(line("td", row) for row in rows)
    title = f"<caption>{escape(caption)}</caption>" if caption else ""
    return f'<div class="scroll"><table>{title}\n{lines}</table></div>'


def _image(png: bytes, description: str) -> str:
    data = base64.b64encode(png).decode()
    return f'<img alt="{escape(description)}" src="data:image/png;base64,{data}">'


def _time_plot(runs: Sequence[Run], metric: str, lead: float) -> bytes:
    with drawing() as canvas:
        axes = canvas.figure.subplots()
        minutes = [(run.seconds or 0) / 60 for run in runs]
        axes.plot(minutes, [run.score(metric) for run in runs], "o", alpha=0.6, label="a run")
        axes.axhline(lead, color="grey", linestyle="--", label="LEAD")
        axes.set(xlabel="minutes of training", ylabel=f"validation {_NAMES[metric]} F")
        axes.set_xlim(left=0)
        axes.legend()
    return canvas.png


def _factor_plot(table: FactorTable, metric: str, lead: float) -> bytes:
    with drawing(7, 1.1 + 0.35 * len(table.levels)) as canvas:
        axes, places = canvas.figure.subplots(), range(len(table.levels))
        columns = [level.scores[:, METRICS.index(metric)] for level in table.levels]
        heights = np.repeat(places, [len(column) for column in columns])
        axes.plot(np.concatenate(columns), heights, "o", alpha=0.4, label="a run")
        axes.plot([column.mean() for column in columns], places, "k|", ms=16, label="mean")
        axes.axvline(lead, color="grey", linestyle="--", label="LEAD")
        axes.set_yticks(places, [level.name[-40:] for level in table.levels])
        axes.set(xlabel=f"validation {_NAMES[metric]} F", ylim=(len(places) - 0.5, -0.5))
        canvas.figure.legend(loc="outside upper right", ncols=3)
    return canvas.png
