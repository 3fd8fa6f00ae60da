"""A sweep's report: the leaderboard and the tables by factor as CSV, and both on one page."""

import csv
import io
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from ozet.evaluation.bootstrap import intervals
from ozet.evaluation.positions import lead_warning
from ozet.evaluation.rouge import METRICS
from ozet.plumbing.atomic import write_whole
from ozet.rendering.markup import spreadsheet_text
from ozet.sweep.factors import FactorTable, factor_tables, level_of
from ozet.sweep.page import Row, report_page
from ozet.sweep.plan import Plan
from ozet.sweep.store import Run, SplitScores, ranked

PAGE = "report.html"

_FACTOR_COLUMNS = [
    *("factor", "split", "scope", "level", "runs"),
    *(f"{metric}_{kind}" for metric in METRICS for kind in ("mean", "highest", "lowest")),
    *("difference", "difference_low", "difference_high"),
]


def write_report(plan: Plan, runs: list[Run], folder: Path) -> None:
    finished = ranked(runs, plan.rank_by)
    board = [_board_row(plan, run, rank) for rank, run in enumerate(finished, start=1)]
    board += [_board_row(plan, run, None) for run in runs if run.status != "done"]
    tables = list(factor_tables(plan, finished))
    columns = list(dict.fromkeys(column for row in board for column in row))
    write_whole(folder / "leaderboard.csv", _csv(columns, board))
    rows = [row for table in tables for row in _factor_rows(table)]
    write_whole(folder / "factors.csv", _csv(_FACTOR_COLUMNS, rows))
    write_whole(folder / PAGE, report_page(plan, finished, board, tables).encode())


def _board_row(plan: Plan, run: Run, rank: int | None) -> Row:
    row: Row = {"rank": rank, "run": run.number, "stage": run.stage, "status": run.status}
    row |= {name: level_of(keys, run.settings) for name, keys in plan.factors.items()}
    for split, scores in run.scores.items():
        row |= {f"{split}_{key}": one for key, one in _score_cells(scores, plan.rank_by).items()}
    warning = lead_warning(run.scores["validation"].lead_share) if run.scores else None
    return row | {"training_seconds": run.seconds, "note": run.error or warning}


def _score_cells(scores: SplitScores, metric: str) -> Row:
    model = np.array(scores.model)
    gains = (model - scores.lead)[:, [METRICS.index(metric)]]
    low, high = intervals(gains, 0)[0].tolist()
    cells: Row = dict(zip(METRICS, model.mean(axis=0).tolist(), strict=True))
    cells |= {"gain": float(gains.mean()), "gain_low": low, "gain_high": high}
    if scores.checkpoint_mean:
        means = zip(METRICS, scores.checkpoint_mean, strict=True)
        cells |= {f"checkpoint_mean_{name}": mean for name, mean in means}
    return cells | {"lead_share": scores.lead_share}


def _factor_rows(table: FactorTable) -> Iterator[Row]:
    for level in table.levels:
        scope, scores = "matched" if table.matched else "all", level.scores
        spread = np.stack([scores.mean(axis=0), scores.max(axis=0), scores.min(axis=0)], axis=1)
        cells = [table.factor, table.split, scope, level.name, len(scores)]
        cells += [*spread.ravel().tolist(), *(level.behind or [None] * 3)]
        yield dict(zip(_FACTOR_COLUMNS, cells, strict=True))


def _csv(columns: Sequence[str], rows: Sequence[Row]) -> bytes:
    def cell(value: object) -> object:
        if isinstance(value, float):
            return round(value, 3)
        return spreadsheet_text(value) if isinstance(value, str) else value

    text = io.StringIO()
    lines = [columns, *([row.get(column) for column in columns] for row in rows)]
    csv.writer(text).writerows(map(cell, line) for line in lines)
    return text.getvalue().encode()
