"""From a stage of a plan to the settings of its runs."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from ozet.errors import InputError, OptionError
from ozet.sweep.plan import Changes, Plan, PlanStage, Times, identity
from ozet.training.settings import KINDS, Settings


def stage_runs(
    plan: Plan, stage: PlanStage, earlier: Sequence[Settings], ranked: Sequence[Settings]
) -> list[Settings]:
    """The stage's runs, less any that are among the `earlier` ones.

    `ranked` are the earlier runs that finished, the best first. One that would add no new run,
    because a better one differs from it only in what the stage sets, is passed over.
    """
    known = {identity(settings) for settings in earlier}
    runs: list[Settings] = []
    carried = 0
    for parent in filter(lambda one: _admits(stage, one), ranked) if stage.best else [None]:
        before = len(runs)
        for point in stage.points:
            child = _child(plan, stage, parent, point)
            if identity(child) not in known:
                known.add(identity(child))
                runs.append(child)
        carried += len(runs) > before
        if carried == stage.best:
            break
    return runs


def dry_run(plan: Plan) -> list[list[Settings]]:
    """Each stage's runs, were the earlier ones to rank in the order that they are planned in."""
    stages: list[list[Settings]] = []
    for stage in plan.stages:
        earlier = [settings for runs in stages for settings in runs]
        # Any earlier run may come out best, so each must be able to go on.
        stage_runs(plan, replace(stage, best=stage.best and len(earlier)), earlier, earlier)
        stages.append(stage_runs(plan, stage, earlier, earlier))
    return stages


def check_honoured(plan: Plan, stages: list[list[Settings]]) -> None:
    try:
        for settings in chain(*stages):
            settings.check_honoured()
    except OptionError as error:
        raise InputError(f"{plan.path}: {error}") from None


def _admits(stage: PlanStage, settings: Settings) -> bool:
    return all(getattr(settings, key) in allowed for key, allowed in stage.where.items())


def _child(plan: Plan, stage: PlanStage, parent: Settings | None, point: Changes) -> Settings:
    values = dict(vars(parent)) if parent else vars(plan.preset) | dict(plan.settings)
    for key, value in point.items():
        values[key] = KINDS[key](values[key] * value.factor) if isinstance(value, Times) else value
    try:
        return Settings(**values)
    except OptionError as error:
        raise InputError(f"{plan.path}: stage {stage.name}: {error}") from None
