"""`ozet sweep`"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ozet.cli import options
from ozet.cli.bars import Bars
from ozet.cli.console import show, tell, warn
from ozet.cli.corpus_options import SkippingReader
from ozet.cli.groups import with_groups
from ozet.errors import OptionError
from ozet.plumbing.extras import require
from ozet.sweep.factors import describe
from ozet.sweep.plan import Plan, read_plan
from ozet.sweep.report import PAGE
from ozet.sweep.run import run_sweep
from ozet.sweep.stages import dry_run
from ozet.training.presets import parse_overrides

Corpora = Annotated[
    list[Path] | None, Option(metavar="CORPUS", help="In place of the plan's. May be repeated.")
]


@with_groups
def sweep(
    *,
    plan_file: Annotated[Path, Argument(metavar="PLAN", help="Stages and grids, in TOML.")],
    output: Annotated[
        Path | None,
        Option("-o", "--output", metavar="FOLDER", help="A sweep that is there goes on."),
    ] = None,
    train: Corpora = None,
    validation: Corpora = None,
    test: Corpora = None,
    overrides: options.Overrides = None,
    retry_failed: Annotated[
        bool, Option("--retry-failed", help="Try the runs that failed again.")
    ] = False,
    is_dry: Annotated[bool, Option("--dry-run", help="Check the plan and count its runs.")] = False,
    reader: SkippingReader,
) -> None:
    """Train many models from a plan, and rank them on validation."""
    corpora = {"train": train or [], "validation": validation or [], "test": test or []}
    plan = read_plan(plan_file, parse_overrides(overrides or []), corpora)
    plan = replace(plan, reader=reader)
    if is_dry:
        _show_runs(plan)
        return
    if output is None:
        raise OptionError("give -o FOLDER, or --dry-run")
    require("train", "a sweep")
    with Bars() as track:
        runs = run_sweep(plan, output, retry_failed=retry_failed, track=track)
    if unfinished := sum(run.status != "done" for run in runs):
        warn(f"{output}: {unfinished} of {len(runs)} runs failed or diverged")
    tell(f"wrote {output / PAGE}")


def _show_runs(plan: Plan) -> None:
    stages = dry_run(plan)
    for stage, runs in zip(plan.stages, stages, strict=True):
        carried = f", from the best {stage.best} before it" if stage.best else ""
        show(f"stage {stage.name}: {len(runs)} runs{carried}")
        for settings in () if stage.best else runs:
            show(f"  {describe(plan, settings)}")
    counts = [len(runs) for runs in stages]
    terms = f"{' + '.join(map(str, counts))} = " if counts[1:] else ""
    show(f"{terms}{sum(counts)} runs")
