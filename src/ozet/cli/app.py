"""The commands, and the one place where errors become a line and an exit status."""

import io
import logging
import sys
from typing import Annotated

import typer

from ozet import __version__
from ozet.cli import data
from ozet.cli.batch import batch
from ozet.cli.console import LogHandler, complain, show
from ozet.cli.evaluate import evaluate
from ozet.cli.serve import serve
from ozet.cli.summarize import summarize
from ozet.cli.sweep import sweep
from ozet.cli.train import train
from ozet.errors import OptionError, OzetError, first_line

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (summarize, batch, evaluate, train, sweep, serve):
    app.command()(command)
app.add_typer(data.app, name="data")


@app.callback(invoke_without_command=True)
def root(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Extractive summaries of Turkish and English news."""
    if version or context.invoked_subcommand is None:
        show(f"ozet {__version__}" if version else context.get_help())
        raise typer.Exit


def run(arguments: list[str]) -> int:
    """Run one command line, and return its exit status."""
    logger, handler = logging.getLogger("ozet"), LogHandler()
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        return app(arguments, prog_name="ozet", standalone_mode=False) or 0
    except OzetError as error:
        complain(str(error))
        return 2 if isinstance(error, OptionError) else 1
    except typer.TyperException as error:
        complain(f"{error.format_message().rstrip('.')} (see --help)")
        return 2
    except OSError as error:
        complain(f"{error.filename or 'cannot go on'}: {first_line(error)}")
        return 1
    finally:
        logger.removeHandler(handler)


def main() -> None:
    # A Windows pipe or the C locale would otherwise fail at the first "ş".
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    sys.exit(run(sys.argv[1:]))
