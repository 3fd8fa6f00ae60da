import subprocess
import sys

import pytest

from ozet.cli.app import COMMANDS

_IMPORTED = """
import sys
from ozet.cli.app import run
run(sys.argv[1:])
print(*sys.modules, file=sys.stderr)
"""


def imported(*arguments):
    command = [sys.executable, "-c", _IMPORTED, *map(str, arguments)]
    return set(subprocess.run(command, capture_output=True, text=True, check=True).stderr.split())


def test_a_command_imports_only_what_it_needs(examples):
    assert not imported("--help") & {"numpy", "tokenizers", "typer", "rich"}
    summarizing = imported("summarize", examples / "article.txt")
    assert "onnxruntime" in summarizing
    assert not summarizing & {"torch", "nltk", "rich", "huggingface_hub", "ozet.training"}


@pytest.mark.parametrize("command", COMMANDS)
def test_every_listed_command_has_help(cli, command):
    assert f"  {command} " in cli().out
    assert cli(command, "--help").out.startswith(f"Usage: ozet {command} ")


def test_an_unknown_command(refusal):
    assert "no command 'sumarize': choose summarize" in refusal("sumarize")
