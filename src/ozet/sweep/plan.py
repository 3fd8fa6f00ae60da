"""Read and check a sweep's plan. docs/sweeps.md describes the format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta

from ozet.corpus.reading import CorpusReader
from ozet.errors import InputError, OptionError
from ozet.plumbing.checks import Count, check_table
from ozet.plumbing.versions import check_version
from ozet.selection.length import Length
from ozet.training.presets import find_preset, read_toml
from ozet.training.settings import KINDS, Settings, check_values

SPLITS = ("train", "validation", "test")

_NOT_FACTORS = ("name", "device", "workers", "checkpoint_seconds")

Changes = Mapping[str, Any]


Tables = Annotated[list[dict[str, Any]] | dict[str, Any], Meta(description="one or more tables")]
Paths = Annotated[list[str] | str, Meta(description="one or more paths")]


@dataclass(frozen=True)
class _PlanKeys:
    format_version: Count
    preset: str
    settings: dict[str, Any]
    rank_by: Literal["rouge1", "rouge2", "rougeL", "rougeLsum"]
    sentences: Count
    keep: Count
    stage: Tables
    train: Paths
    validation: Paths
    test: Paths


@dataclass(frozen=True)
class _StageKeys:
    name: Any
    best: Count
    where: dict[str, Any]
    grid: Tables


@dataclass(frozen=True)
class Times:
    """In place of a setting's value: the value that it would have had, multiplied."""

    factor: float


@dataclass(frozen=True)
class PlanStage:
    name: str
    points: list[Changes]
    """Every combination in every one of its grids."""
    best: int = 0
    """How many earlier runs to apply the points to; 0 for the plan's own settings."""
    where: Mapping[str, list[Any]] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Plan:
    path: Path
    preset: Settings
    settings: Changes
    stages: list[PlanStage]
    factors: dict[str, tuple[str, ...]]
    """The settings that each factor stands for: itself, or several that change together."""
    corpora: dict[str, list[Path]]
    rank_by: str
    length: Length
    keep: int
    reader: CorpusReader = field(default_factory=CorpusReader)


def read_plan(path: Path, overrides: Changes, corpora: Mapping[str, Sequence[Path]]) -> Plan:
    """`overrides` and `corpora` take the place of the plan's."""
    values = read_toml(path)
    check_version(values.get("format_version", 1), "plan", path, InputError)
    try:
        return _plan(path, values, overrides, corpora)
    except OptionError as error:
        raise InputError(f"{path}: {error}") from None


def identity(settings: Settings) -> tuple[Any, ...]:
    """Equal for settings that make the same run."""
    return tuple(value for key, value in vars(settings).items() if key not in _NOT_FACTORS)


def _plan(
    path: Path, values: dict[str, Any], overrides: Changes, corpora: Mapping[str, Sequence[Path]]
) -> Plan:
    check_table(values, _PlanKeys, "key", "a plan has")
    settings = values.get("settings", {})
    check_values(settings)
    factors: dict[str, tuple[str, ...]] = {}
    tables = _listed(values.get("stage", []))
    stages = [_stage(t, n, factors) for n, t in enumerate(tables, start=1)]
    if not stages:
        raise OptionError("a plan needs a [[stage]] with a [[stage.grid]]")
    if clash := [key for keys in factors.values() for key in keys if key in overrides]:
        raise OptionError(
            f"its grids set {clash[0]}, so `overrides=` cannot; edit a copy of the plan"
        )
    linked = {key for name, keys in factors.items() if name not in KINDS for key in keys}
    return Plan(
        path=path,
        preset=find_preset(values.get("preset", "compact")),
        settings={**settings, **overrides},
        stages=stages,
        factors={name: keys for name, keys in factors.items() if name not in linked},
        corpora={
            split: list(corpora.get(split, ()))
            or [path.parent / name for name in _listed(values.get(split, []))]
            for split in SPLITS
        },
        rank_by=values.get("rank_by", "rouge2"),
        length=Length(values.get("sentences") or None),
        keep=values.get("keep", 3),
    )


def _stage(values: dict[str, Any], number: int, factors: dict[str, tuple[str, ...]]) -> PlanStage:
    """Adds the stage's factors to `factors`."""
    check_table(values, _StageKeys, "key", "a stage has")
    best = values.get("best", 0)
    if best and number == 1:
        raise OptionError("the first stage has no earlier runs to take the best of")
    where = {key: _listed(one) for key, one in values.get("where", {}).items()}
    if where and not best:
        raise OptionError(f"stage {number} has where, which needs best")
    for key, allowed in where.items():
        for value in allowed:
            check_values({key: value})
    points: list[Changes] = []
    for grid in _listed(values.get("grid", [])):
        axes = {name: _axis(name, levels) for name, levels in grid.items()}
        for name, axis in axes.items():
            keys = [*factors.get(name, ()), *(key for level in axis for key in level)]
            factors[name] = tuple(dict.fromkeys(keys))
        for levels in product(*axes.values()):
            points.append({key: value for level in levels for key, value in level.items()})
    if not points:
        raise OptionError(f"stage {number} needs a [[stage.grid]] with no empty list")
    return PlanStage(str(values.get("name", number)), points, best, where)


def _axis(name: str, levels: Any) -> list[Changes]:
    """A setting and its values, or any other name and tables of settings."""
    listed = _listed(levels)
    if name in KINDS or not all(isinstance(level, dict) for level in listed):
        listed = [{name: level} for level in listed]
    return [{key: _value(key, value) for key, value in level.items()} for level in listed]


def _value(key: str, value: Any) -> Any:
    if key in _NOT_FACTORS:
        raise OptionError(f"{key} does not change a run's result; put it under [settings]")
    if key not in KINDS or not isinstance(value, dict):
        check_values({key: value})
        return value
    if [*value] != ["times"] or not {KINDS[key], type(value["times"])} <= {int, float}:
        raise OptionError(f"{key} must be a value, a list of them or, for a number, {{times = N}}")
    return Times(value["times"])


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
