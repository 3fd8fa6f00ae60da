"""Read and check a sweep's plan. docs/sweeps.md describes the format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any

from ozet.corpus.reading import CorpusReader
from ozet.errors import InputError, OptionError
from ozet.evaluation.rouge import METRICS
from ozet.selection.length import Length
from ozet.training.presets import find_preset, read_toml
from ozet.training.settings import KINDS, Settings, check_key, check_values

FORMAT_VERSION = 1
SPLITS = ("train", "validation", "test")

_PLAN_KEYS = ("format_version", "preset", "settings", "rank_by", "sentences", "keep", "stage")
_STAGE_KEYS = ("name", "best", "where", "grid")
_NOT_FACTORS = ("name", "device", "workers", "checkpoint_seconds")

Changes = Mapping[str, Any]


@dataclass(frozen=True)
class Times:
    """In place of a setting's value: the value that it would have had, multiplied."""

    factor: float


@dataclass(frozen=True)
class Stage:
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
    stages: list[Stage]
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
    if (version := values.get("format_version", FORMAT_VERSION)) != FORMAT_VERSION:
        raise OptionError(
            f"this ozet reads plan format version {FORMAT_VERSION}, not {version!r}; upgrade ozet"
        )
    _check_keys(values, (*_PLAN_KEYS, *SPLITS), "a plan")
    if (rank_by := values.get("rank_by", "rouge2")) not in METRICS:
        raise OptionError(f"rank_by must be one of {', '.join(METRICS)}, not {rank_by!r}")
    settings = _table(values.get("settings", {}), "settings")
    check_values(settings)
    factors: dict[str, tuple[str, ...]] = {}
    tables = _listed(values.get("stage", []))
    stages = [_stage(_table(t, "stage"), n, factors) for n, t in enumerate(tables, start=1)]
    if not stages:
        raise OptionError("a plan needs a [[stage]] with a [[stage.grid]]")
    if clash := [key for keys in factors.values() for key in keys if key in overrides]:
        raise OptionError(
            f"its grids set {clash[0]}, so `overrides=` cannot; edit a copy of the plan"
        )
    linked = {key for name, keys in factors.items() if name not in KINDS for key in keys}
    return Plan(
        path=path,
        preset=find_preset(str(values.get("preset", "compact"))),
        settings={**settings, **overrides},
        stages=stages,
        factors={name: keys for name, keys in factors.items() if name not in linked},
        corpora={
            split: list(corpora.get(split, ()))
            or [path.parent / str(name) for name in _listed(values.get(split, []))]
            for split in SPLITS
        },
        rank_by=rank_by,
        length=Length(_count(values, "sentences", 0) or None),
        keep=_count(values, "keep", 3),
    )


def _stage(values: dict[str, Any], number: int, factors: dict[str, tuple[str, ...]]) -> Stage:
    """Adds the stage's factors to `factors`."""
    _check_keys(values, _STAGE_KEYS, "a stage")
    best = _count(values, "best", 0)
    if best and number == 1:
        raise OptionError("the first stage has no earlier runs to take the best of")
    where = {key: _listed(one) for key, one in _table(values.get("where", {}), "where").items()}
    if where and not best:
        raise OptionError(f"stage {number} has where, which needs best")
    for key, allowed in where.items():
        for value in allowed:
            check_values({key: value})
    points: list[Changes] = []
    for grid in _listed(values.get("grid", [])):
        axes = {name: _axis(name, levels) for name, levels in _table(grid, "grid").items()}
        for name, axis in axes.items():
            keys = [*factors.get(name, ()), *(key for level in axis for key in level)]
            factors[name] = tuple(dict.fromkeys(keys))
        for levels in product(*axes.values()):
            points.append({key: value for level in levels for key, value in level.items()})
    if not points:
        raise OptionError(f"stage {number} needs a [[stage.grid]] with no empty list")
    return Stage(str(values.get("name", number)), points, best, where)


def _axis(name: str, levels: Any) -> list[Changes]:
    """A setting and its values, or any other name and tables of settings."""
    listed = _listed(levels)
    if name in KINDS or not all(isinstance(level, dict) for level in listed):
        listed = [{name: level} for level in listed]
    return [{key: _value(key, value) for key, value in level.items()} for level in listed]


def _value(key: str, value: Any) -> Any:
    check_key(key)
    if key in _NOT_FACTORS:
        raise OptionError(f"{key} does not change a run's result; put it under [settings]")
    if not isinstance(value, dict):
        check_values({key: value})
        return value
    if [*value] != ["times"] or not {KINDS[key], type(value["times"])} <= {int, float}:
        raise OptionError(f"{key} must be a value, a list of them or, for a number, {{times = N}}")
    return Times(value["times"])


def _check_keys(values: Mapping[str, Any], valid: Sequence[str], owner: str) -> None:
    if unknown := [key for key in values if key not in valid]:
        raise OptionError(f"unknown key {unknown[0]!r}; {owner} has {', '.join(valid)}")


def _count(values: Mapping[str, Any], key: str, default: int) -> int:
    count = values.get(key, default)
    if type(count) is not int or count < 0:
        raise OptionError(f"{key} must be a whole number, not {count!r}")
    return count


def _table(value: Any, key: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise OptionError(f"{key} must be a table, not {value!r}")
    return value


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
