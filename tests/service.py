"""`ozet serve` in a process of its own."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import httpx


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


@contextmanager
def serving(*options, key="", prelude=""):
    """`prelude` is Python to run in that process first."""
    start = (
        ["-c", f"{prelude}\nfrom ozet.cli.app import main; main()"] if prelude else ["-m", "ozet"]
    )
    command = [sys.executable, *start, "serve", "--port", "0", *map(str, options)]
    environment = os.environ | {"OZET_API_KEY": key}
    with (
        TemporaryDirectory() as folder,
        (log := Path(folder, "log")).open("wb") as file,
        subprocess.Popen(command, stderr=file, env=environment, start_new_session=True) as process,
    ):

        def address():
            assert process.poll() is None, log.read_text()
            return re.search(r"serving on (\S+)\n", log.read_text())

        try:
            url = wait_until(address)[1]
            with httpx.Client(base_url=url, timeout=120) as client:
                yield SimpleNamespace(url=url, client=client, process=process, log=log)
        finally:
            process.kill()
