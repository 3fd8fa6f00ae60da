"""The commands, and the one place where errors become a line and an exit status.

Nothing heavy is imported until a command is named, and then only what that one needs.
"""

import gc
import io
import sys

from ozet import __version__
from ozet.errors import OptionError, OzetError, first_line

COMMANDS = {
    "summarize": "Print an article's key sentences.",
    "batch": "Summarize every record of a corpus.",
    "brief": "Group articles into stories, and summarize each story.",
    "evaluate": "Score models against a corpus's summaries.",
    "train": "Train a model on your own articles and their summaries.",
    "sweep": "Train and compare many variants.",
    "serve": "Serve the HTTP API and its page.",
    "data": "Collect, inspect, label, clean and split corpora.",
}
_HELP = """\
Usage: ozet [OPTIONS] COMMAND [ARGS]...

  Extractive summaries of Turkish and English news.

Options:
  --version   Print the version.
  -h, --help  Show this message and exit. After a command, show that command's.

Commands:
""" + "\n".join(f"  {name:10} {purpose}" for name, purpose in COMMANDS.items())


def run(arguments: list[str]) -> int:
    """Run one command line, and return its exit status."""
    name, *rest = arguments or ["--help"]
    if name in ("-h", "--help", "--version"):
        print(f"ozet {__version__}" if name == "--version" else _HELP)
        return 0
    from ozet.cli.console import complain, logging_to_console

    try:
        with logging_to_console():
            return _run_command(name, rest)
    except OzetError as error:
        complain(str(error))
        return 2 if isinstance(error, OptionError) else 1
    except OSError as error:
        complain(f"{error.filename or 'cannot go on'}: {first_line(error)}")
        return 1


def _run_command(name: str, arguments: list[str]) -> int:
    from importlib import import_module

    import typer

    if name not in COMMANDS:
        raise OptionError(f"no command {name!r}: choose {', '.join(COMMANDS)} (see --help)")
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(lambda: None)  # Keeps the command's name on the command line.
    module = import_module(f"ozet.cli.{name}")
    if hasattr(module, "app"):
        app.add_typer(module.app, name=name)
    else:
        app.command()(getattr(module, name))
    try:
        return app([name, *arguments], prog_name="ozet", standalone_mode=False) or 0
    except typer.TyperException as error:
        raise OptionError(f"{error.format_message().rstrip('.')} (see --help)") from None


def main() -> None:
    # A Windows pipe or the C locale would otherwise fail at the first "ş".
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Collecting garbage during the imports, and at exit, takes a fifth of a short run.
    gc.set_threshold(50_000)
    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)
