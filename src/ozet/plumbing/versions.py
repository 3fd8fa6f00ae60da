"""The format version of each thing that ozet stores, and the one check of it."""

from pathlib import Path
from typing import Literal

from ozet.errors import OzetError

Kind = Literal["model", "checkpoint", "weights", "plan", "sweep", "batch", "report"]

NEWEST: dict[Kind, int] = {
    "model": 2,
    "checkpoint": 1,
    "weights": 1,
    "plan": 1,
    "sweep": 1,
    "batch": 1,
    "report": 1,
}
"""Every version up to these is read."""


def stamp(kind: Kind) -> dict[str, int]:
    return {"format_version": NEWEST[kind]}


def check_version(found: object, kind: Kind, path: Path, error: type[OzetError]) -> None:
    if str(found) not in map(str, range(1, NEWEST[kind] + 1)):
        raise error(
            f"{path}: this ozet reads {kind} format versions up to {NEWEST[kind]}, not {found}; "
            "upgrade ozet"
        )
