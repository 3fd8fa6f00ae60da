"""Train and measure one run, in a process of its own, so that a crash costs only that run."""

import logging
import multiprocessing
import shutil
from dataclasses import replace
from pathlib import Path

from ozet.errors import DivergedError, OzetError, first_line
from ozet.evaluation.measure import measure
from ozet.evaluation.positions import lead_share
from ozet.evaluation.rouge import F
from ozet.evaluation.systems import load_systems
from ozet.languages.known import parse_language
from ozet.plumbing.processes import start_worker
from ozet.plumbing.progress import Reporter
from ozet.request import Request
from ozet.storage import folder as files
from ozet.sweep.plan import Plan
from ozet.sweep.store import LOG, MODEL, Run, SplitScores, Store

logger = logging.getLogger(__name__)


def run_apart(run: Run, plan: Plan, store: Store) -> Run:
    """`run_here` in a new process."""
    process = multiprocessing.get_context("spawn").Process(target=_main, args=(run, plan, store))
    process.start()
    try:
        process.join()
    finally:
        process.kill()
        process.join()
    run = store.reread(run)
    if run.status == "started":
        code = process.exitcode or 0
        cause = f"was killed by signal {-code}" if code < 0 else f"ended with status {code}"
        run = replace(run, status="failed", error=f"its process {cause}; was memory short?")
        store.save(run)
    return run


def run_here(run: Run, plan: Plan, store: Store) -> Run:
    """Go on from the run's checkpoint, if it has one, and record how the run ends."""
    try:
        run = _train_and_measure(run, plan, store.run_folder(run))
    except DivergedError as error:
        run = replace(run, status="diverged", error=str(error))
    except Exception as error:
        logger.error("the run failed: %s", error, exc_info=not isinstance(error, OzetError))
        run = replace(run, status="failed", error=first_line(error))
    store.save(run)
    return run


def _main(run: Run, plan: Plan, store: Store) -> None:
    start_worker()
    handler = logging.FileHandler(store.run_folder(run) / LOG, encoding="utf-8")
    logging.getLogger("ozet").addHandler(handler)
    logging.getLogger("ozet").setLevel(logging.INFO)
    run_here(run, plan, store)


def _train_and_measure(run: Run, plan: Plan, folder: Path) -> Run:
    from ozet.training.run import run_training

    corpora, model = plan.corpora, folder / MODEL
    settings = replace(run.settings, name=run.settings.name or f"run-{run.number}")
    track = Reporter(logger.info)
    seconds = run_training(
        corpora["train"],
        corpora["validation"],
        model,
        settings,
        resume=True,
        reader=plan.reader,
        track=track,
    ).seconds
    for name in (files.CURVES, files.POSITIONS):
        shutil.copyfile(model / name, folder / name)
    scores = {
        split: _measure(model, plan, split, settings.language, track)
        for split in ("validation", "test")
        if corpora[split]
    }
    return replace(run, status="done", seconds=round(seconds, 1), scores=scores)


def _measure(model: Path, plan: Plan, split: str, language: str, track: Reporter) -> SplitScores:
    """Of the exported model, as `ozet evaluate` would find them."""
    name = str(model.resolve())
    records = [record for path in plan.corpora[split] for record in plan.reader.summarized(path)]
    systems = load_systems({name: name}, Request(plan.length), checkpoints=True)
    evaluation = measure(track(records, "Evaluating"), systems, parse_language(language))
    f = {system: one.rouge[:, :, F].round(3) for system, one in evaluation.systems.items()}
    averaged = f.get(f"{name}@mean")
    return SplitScores(
        model=f[name].tolist(),
        lead=f[evaluation.baseline].tolist(),
        baseline=evaluation.baseline,
        lead_share=lead_share(evaluation.systems[name].as_lead),
        checkpoint_mean=None if averaged is None else averaged.mean(axis=0).round(3).tolist(),
    )
