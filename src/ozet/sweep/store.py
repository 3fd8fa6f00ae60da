"""A sweep's folder: what it was run on, and a record of each run."""

import hashlib
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

import numpy as np

from ozet.errors import InputError, OptionError, first_line
from ozet.evaluation.rouge import METRICS
from ozet.plumbing.appending import locked
from ozet.plumbing.arrays import Floats
from ozet.plumbing.atomic import write_whole
from ozet.plumbing.versions import check_version, stamp
from ozet.readers.files import list_files
from ozet.storage.folder import checksum
from ozet.sweep.plan import Plan
from ozet.training.settings import Settings

MODEL = "model"
LOG = "log.txt"
_SWEEP = "sweep.json"
_RUN = "run.json"
_LOCK = ".lock"


@dataclass(frozen=True)
class SplitScores:
    """F on one split, from 0 to 100."""

    model: list[list[float]]
    """[articles, METRICS]"""
    lead: list[list[float]]
    baseline: str
    """Which LEAD that is."""
    lead_share: float | None
    checkpoint_mean: list[float] | None
    """[METRICS]: the mean of the averaged checkpoints' own scores."""

    def column(self, metric: str) -> Floats:
        return np.array(self.model)[:, METRICS.index(metric)]


@dataclass(frozen=True)
class Run:
    number: int
    stage: str
    settings: Settings
    status: Literal["started", "done", "failed", "diverged"] = "started"
    error: str = ""
    seconds: float | None = None
    """Spent in training steps."""
    scores: dict[str, SplitScores] = field(default_factory=dict)
    """For validation, and for test if there is one."""

    def score(self, metric: str) -> float:
        return float(self.scores["validation"].column(metric).mean())


def ranked(runs: list[Run], metric: str) -> list[Run]:
    """Those that finished, the best on validation first."""
    return sorted((run for run in runs if run.status == "done"), key=lambda run: -run.score(metric))


@dataclass(frozen=True)
class Store:
    folder: Path

    def run_folder(self, run: Run) -> Path:
        return self.folder / "runs" / f"{run.number:03}"

    def runs(self) -> list[Run]:
        return [_read_run(path) for path in sorted(self.folder.glob(f"runs/*/{_RUN}"))]

    def reread(self, run: Run) -> Run:
        return _read_run(self.run_folder(run) / _RUN)

    def save(self, run: Run) -> None:
        _write(self.run_folder(run) / _RUN, asdict(run))
        write_whole(self.run_folder(run) / "settings.toml", f"{run.settings.to_toml()}\n".encode())

    def drop_model(self, run: Run) -> None:
        shutil.rmtree(self.run_folder(run) / MODEL, ignore_errors=True)


@contextmanager
def open_store(folder: Path, plan: Plan) -> Iterator[Store]:
    """Runs in one folder are compared, so they must share their corpora and summary length."""
    basis = {split: list(map(_corpus_checksum, paths)) for split, paths in plan.corpora.items()}
    current = basis | {"length": str(plan.length)}
    if (folder / _SWEEP).exists():
        stored = _read(folder / _SWEEP)
        if changed := [key for key, value in current.items() if stored.get(key) != value]:
            what = "summary length" if changed[0] == "length" else f"{changed[0]} corpus"
            raise OptionError(f"{folder}: holds a sweep with another {what}; choose another folder")
    elif folder.is_dir() and any(path.suffix != ".partial" for path in folder.iterdir()):
        raise OptionError(f"{folder}: is not empty, and holds no sweep; choose another folder")
    else:
        _write(folder / _SWEEP, current)
    with locked(folder / _LOCK, f"{folder}: another sweep is running in it"):
        yield Store(folder)


def _read_run(path: Path) -> Run:
    fields = _read(path)
    try:
        scores = {split: SplitScores(**one) for split, one in fields.pop("scores").items()}
        return Run(settings=Settings(**fields.pop("settings")), scores=scores, **fields)
    except (KeyError, TypeError, AttributeError, OptionError) as error:
        raise InputError(f"{path}: damaged ({first_line(error)})") from None


def _read(path: Path) -> dict[str, Any]:
    try:
        fields: dict[str, Any] = json.loads(path.read_bytes())
        version = fields.pop("format_version")
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{path}: damaged ({first_line(error)})") from None
    check_version(version, "sweep", path, InputError)
    return fields


def _write(path: Path, fields: dict[str, Any]) -> None:
    write_whole(path, (json.dumps(stamp("sweep") | fields) + "\n").encode())


def _corpus_checksum(path: Path) -> str:
    if not path.is_dir():
        return checksum(path)
    return hashlib.sha256("".join(map(checksum, list_files(path))).encode()).hexdigest()
