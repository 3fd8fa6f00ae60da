"""Start-up time, and how `ozet batch` grows with its corpus. Run it on an idle Linux machine.

    python benchmarks/commands.py CORPUS [--articles 1000] [--model default]

Memory is the peak resident sizes of a command and of its workers, added up. A corpus that is
too small is repeated, which flatters the caches of words.
"""

import argparse
import json
import subprocess
import sys
import time
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from ozet.corpus.reading import CorpusReader

_EXAMPLES = Path(__file__).parent.parent / "examples"
_OZET = str(Path(sys.executable).with_name("ozet"))
_STARTS = 9


def run(*command: object, interval: float) -> tuple[float, float]:
    """Seconds, and megabytes."""
    started, peaks = time.perf_counter(), {}
    process = psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error, OSError, IndexError):
            for one in (process, *process.children()):
                status = Path(f"/proc/{one.pid}/status").read_text()
                peaks[one.pid] = int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6
        time.sleep(interval)
    if process.returncode:
        sys.exit(f"failed: {command}")
    return time.perf_counter() - started, sum(peaks.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--articles", type=int, default=1000)
    parser.add_argument("--model", default="default")
    arguments = parser.parse_args()
    starts = {
        "import ozet": (sys.executable, "-c", "import ozet"),
        "ozet --help": (_OZET, "--help"),
        "ozet summarize, English": (_OZET, "summarize", _EXAMPLES / "article.txt"),
        "ozet summarize, Turkish": (_OZET, "summarize", _EXAMPLES / "haber.txt"),
    }
    for name, command in starts.items():
        seconds, memory = zip(*(run(*command, interval=0.004) for _ in range(_STARTS)), strict=True)
        print(f"| {name} | {median(seconds):.2f} s | {max(memory):.0f} MB |", flush=True)

    records = list(islice(CorpusReader().sound(arguments.corpus), 10 * arguments.articles))
    with TemporaryDirectory() as folder:
        for count in (arguments.articles, 10 * arguments.articles):
            corpus, output = Path(folder, f"{count}.jsonl"), Path(folder, f"{count}.out")
            with corpus.open("w") as file:
                file.writelines(json.dumps(r.fields) + "\n" for r in islice(cycle(records), count))
            command = (_OZET, "batch", corpus, "-o", output, "--model", arguments.model)
            seconds, memory = run(*command, interval=0.1)
            print(
                f"| ozet batch, {count} articles | {seconds:.1f} s | {memory:.0f} MB |", flush=True
            )


if __name__ == "__main__":
    main()
