import json
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

from ozet.cli.app import run


@pytest.fixture(scope="session")
def archive(tmp_path_factory, turkish, english):
    """A corpus with bad records and repeated ids, and what an unbroken run makes of it."""
    folder = tmp_path_factory.mktemp("archive")
    texts = [(turkish, english)[n % 2][: 200 + 3 * n] if n % 50 else "" for n in range(400)]
    corpus, output = folder / "in.jsonl", folder / "whole.jsonl"
    corpus.write_text("".join(json.dumps({"id": len(t) % 90, "text": t}) + "\n" for t in texts))
    arguments = ["batch", str(corpus), "--model", "fast"]
    assert run([*arguments, "-o", str(output), "--workers", "1"]) == 1
    return SimpleNamespace(corpus=corpus, arguments=arguments, whole=output.read_bytes())


@pytest.fixture
def begun():
    """Starts ozet, and returns its process once `output` has some lines."""
    processes = []

    def start(output, *arguments):
        command = [sys.executable, "-m", "ozet", *map(str, arguments), "-o", str(output)]
        processes.append(process := subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
        while not (output.exists() and output.read_bytes().count(b"\n") > 8):
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.005)
        return process

    yield start
    for process in processes:
        process.kill()
        process.wait()
        process.stderr.close()
