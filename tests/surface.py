"""The public surface as a flat set of names, such as `flag ozet batch --resume`."""

import inspect
import json
from dataclasses import fields, is_dataclass
from importlib import import_module

import typer

import ozet
from ozet.cli.app import COMMANDS
from ozet.server.app import make_app
from ozet.server.gate import Places


def python_names():
    for name in ozet.__all__:
        found = getattr(ozet, name)
        yield f"python {name}"
        if is_dataclass(found):
            yield from (f"python {name}.{field.name}" for field in fields(found))
        if inspect.isclass(found) and issubclass(found, Exception):
            yield from (f"python {name} is {base.__name__}" for base in found.__mro__[1:])
        elif inspect.isclass(found):
            for method, function in inspect.getmembers(found, inspect.isroutine):
                if not method.startswith("_"):
                    yield from _parameters(f"{name}.{method}", function)
        elif callable(found):
            yield from _parameters(name, found)


def _parameters(name, function):
    yield f"python {name}()"
    for place, one in enumerate(inspect.signature(function).parameters.values()):
        position = "*" if one.kind is one.KEYWORD_ONLY else place
        default = "" if one.default is one.empty else f"={one.default!r}"
        yield f"python {name}({position}: {one.name}{default})"


def flags():
    for name in COMMANDS:
        module = import_module(f"ozet.cli.{name}")
        if not (app := getattr(module, "app", None)):
            (app := typer.Typer()).command()(getattr(module, name))
        command = typer.main.get_command(app)
        for part, one in getattr(command, "commands", {"": command}).items():
            for flag in (flag for option in one.params for flag in option.opts):
                if flag.startswith("-") and "completion" not in flag:
                    yield " ".join(filter(None, ["flag", name, part, flag]))


def routes():
    description = make_app({}, None, Places(1), None).openapi()
    for path, methods in description["paths"].items():
        yield from (f"route {method} {path}" for method in methods)
    for name, schema in description["components"]["schemas"].items():
        if "Validation" not in name:
            yield from (f"body {name}.{field}" for field in schema.get("properties", ()))


def json_fields(run, corpus, article, output):
    """`run` gives a command's standard output. `corpus` has summaries, labels and a source."""
    run("batch", corpus, "-o", output, "--model", "lead")
    printed = {
        "summarize": run("summarize", article, article, "--format", "json").splitlines()[0],
        "batch": output.read_text("utf-8").splitlines()[0],
        "evaluate": run("evaluate", corpus, "--model", "fast", "-n", 1, "--format", "json"),
        "stats": run("data", "stats", corpus, "--format", "json"),
    }
    for command, text in printed.items():
        yield from _paths(f"json {command}", json.loads(text))


def _paths(path, value):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _paths(f"{path}.{key}", inner)
    elif isinstance(value, list) and value and isinstance(value[0], dict):
        yield from _paths(f"{path}[]", value[0])
    else:
        yield path
