"""Run a plan's stages in turn, skipping the runs that the folder already has."""

import logging
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from ozet.errors import InputError, ModelError
from ozet.evaluation.positions import lead_warning
from ozet.evaluation.rouge import METRIC_NAMES, METRICS
from ozet.plumbing.progress import Track, untracked
from ozet.storage.folder import CHECKPOINT
from ozet.sweep.factors import describe
from ozet.sweep.plan import Plan, identity
from ozet.sweep.report import write_report
from ozet.sweep.stages import check_honoured, dry_run, stage_runs
from ozet.sweep.store import LOG, MODEL, Run, Store, open_store, ranked
from ozet.sweep.worker import run_apart
from ozet.training.presets import ADDED_TO_PRESETS

logger = logging.getLogger(__name__)


def run_sweep(
    plan: Plan,
    folder: Path,
    *,
    retry_failed: bool = False,
    track: Track = untracked,
    execute: Callable[[Run, Plan, Store], Run] = run_apart,
) -> list[Run]:
    planned = dry_run(plan)
    _check_corpora(plan)
    runs: list[Run] = []
    with open_store(folder, plan) as store:
        stored = {identity(run.settings): run for run in store.runs()}
        if stored:
            plan = _as_begun(plan, min(stored.values(), key=lambda run: run.number))
        else:
            check_honoured(plan, planned)
        last = max((run.number for run in stored.values()), default=0)
        for stage in plan.stages:
            best = [run.settings for run in ranked(runs, plan.rank_by)]
            waiting: list[Run] = []
            for settings in stage_runs(plan, stage, [run.settings for run in runs], best):
                if (run := stored.get(identity(settings))) is None:
                    run = Run(last := last + 1, stage.name, settings)
                run = replace(run, stage=stage.name, settings=settings)
                is_due = run.status == "started" or (retry_failed and run.status == "failed")
                (waiting if is_due else runs).append(run)
            finished = sum(run.stage == stage.name for run in runs)
            logger.info("stage %s: %d runs to do, %d done", stage.name, len(waiting), finished)
            for run in track(waiting, f"Stage {stage.name}", finished):
                run = replace(run, status="started", error="")
                store.save(run)
                log = store.run_folder(run) / LOG
                logger.info("run %d: %s (see %s)", run.number, describe(plan, run.settings), log)
                runs.append(execute(run, plan, store))
                _announce(runs[-1], plan)
                _free_space(runs, plan, store)
                write_report(plan, runs, folder)
        _free_space(runs, plan, store)
        write_report(plan, runs, folder)
    if not ranked(runs, plan.rank_by):
        raise ModelError(f"{folder}: no run finished; the first ended with: {runs[0].error}")
    return runs


def _as_begun(plan: Plan, first: Run) -> Plan:
    """A sweep keeps the preset that it began with, so that its runs stay comparable."""
    kept = {
        key: getattr(first.settings, key) for key in ADDED_TO_PRESETS if key not in plan.factors
    }
    return replace(plan, preset=replace(plan.preset, **kept))


def _check_corpora(plan: Plan) -> None:
    for split, paths in plan.corpora.items():
        if not paths and split != "test":
            raise InputError(f"{plan.path}: names no {split} corpus; give `{split}=`")
        for path in paths:
            plan.reader.summarized(path)


def _announce(run: Run, plan: Plan) -> None:
    if run.status != "done":
        logger.warning("run %d: %s", run.number, run.error)
        return
    metric = METRIC_NAMES[METRICS.index(plan.rank_by)]
    logger.info("run %d: validation %s %.2f", run.number, metric, run.score(plan.rank_by))
    if warning := lead_warning(run.scores["validation"].lead_share):
        logger.warning("run %d: %s", run.number, warning)


def _free_space(runs: list[Run], plan: Plan, store: Store) -> None:
    """A large encoder's run takes gigabytes. A failed run keeps its checkpoint, to be retried."""
    finished = ranked(runs, plan.rank_by)
    for run in finished[: plan.keep]:
        (store.run_folder(run) / MODEL / CHECKPOINT).unlink(missing_ok=True)
    for run in finished[plan.keep :] + [run for run in runs if run.status == "diverged"]:
        store.drop_model(run)
