"""Imports point one way, as docs/design.md shows."""

import ast
from pathlib import Path

import pytest

import ozet

SOURCE = Path(ozet.__file__).parent
# A package may import from its own line's earlier names, and from the lines above it.
ORDER = """
    errors limits plumbing
    languages text readers
    features scoring focus trimming selection request storage
    summary story many summarizer rendering
    corpus stories evaluation training sweep
    batch server cli __init__ __main__
""".split()
# Only old pickles import it.
EXEMPT = SOURCE / "scoring/portable.py"
# A notebook asks the summary itself for its HTML.
UPWARD = {"summary": {"rendering"}}


def imported(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def modules(package):
    return [path for path in SOURCE.rglob("*.py") if owner(path) == package and path != EXEMPT]


def owner(path):
    return Path(path.relative_to(SOURCE).parts[0]).stem


def test_every_package_has_its_place():
    assert {owner(path) for path in SOURCE.rglob("*.py")} == set(ORDER)


@pytest.mark.parametrize("package", ORDER)
def test_imports_point_one_way(package):
    names = {name for path in modules(package) for name in imported(path)}
    ours = {name.split(".")[1] for name in names if name.startswith("ozet.")}
    assert ours - UPWARD.get(package, set()) <= set(ORDER[: ORDER.index(package) + 1])
    assert package == "training" or not any(name.split(".")[0] == "torch" for name in names)


@pytest.mark.parametrize("package", ["batch", "server", "cli"])
def test_front_ends_assemble_nothing(package):
    stages = ("ozet.text.document", "ozet.features", "ozet.scoring", "ozet.selection")
    assert not [
        one for path in modules(package) for one in imported(path) if one.startswith(stages)
    ]
