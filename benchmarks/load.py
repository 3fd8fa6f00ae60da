"""Load `ozet serve` on loopback, and compare its answers and its rate with `ozet batch`'s.

python benchmarks/load.py CORPUS [--model M]. The corpus's texts are sent in turn, over and over.
"""

import argparse
import json
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import psutil

from ozet.corpus.reading import CorpusReader

OZET = [sys.executable, "-m", "ozet"]
COMPARED = ("language", "model", "summary", "selected", "warnings")


def run_batch(texts: list[str], model: str) -> tuple[list[dict[str, Any]], float]:
    """Its lines, and its articles a second."""
    with TemporaryDirectory() as folder:
        corpus, output = Path(folder, "in.jsonl"), Path(folder, "out.jsonl")
        corpus.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
        started = time.perf_counter()
        subprocess.run([*OZET, "batch", corpus, "-o", output, "--model", model], check=True)
        rate = len(texts) / (time.perf_counter() - started)
        return list(map(json.loads, output.read_bytes().splitlines())), rate


def megabytes(pid: int) -> float:
    server = psutil.Process(pid)
    return sum(one.memory_info().rss for one in (server, *server.children())) / 2**20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--model", default="default")
    parser.add_argument("--clients", type=int, default=16)
    parser.add_argument("--requests", type=int, default=2000)
    arguments = parser.parse_args()
    records = islice(CorpusReader().sound(arguments.corpus), arguments.requests)
    texts = [record.text for record in records]
    expected, batch_rate = run_batch(texts, arguments.model)

    command = [*OZET, "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        assert server.stderr is not None
        address = server.stderr.readline().strip().rpartition("//")[2]
        threading.Thread(target=server.stderr.read, daemon=True).start()
        client, memory = threading.local(), []

        def ask(number: int) -> tuple[float, bool]:
            if not hasattr(client, "connection"):
                client.connection = HTTPConnection(address, timeout=120)
            index, started = number % len(texts), time.perf_counter()
            body = json.dumps({"text": texts[index], "model": arguments.model})
            headers = {"Content-Type": "application/json"}
            client.connection.request("POST", "/v1/summarize", body, headers)
            answer = json.load(client.connection.getresponse())
            if (number + 1) % max(1, arguments.requests // 8) == 0:
                memory.append(round(megabytes(server.pid)))
            is_right = all(answer.get(name) == expected[index][name] for name in COMPARED)
            return time.perf_counter() - started, is_right

        try:
            started = time.perf_counter()
            with ThreadPoolExecutor(arguments.clients) as threads:
                seconds, right = np.array(list(threads.map(ask, range(arguments.requests)))).T
            rate = arguments.requests / (time.perf_counter() - started)
        finally:
            server.terminate()
    median, slow = 1000 * np.percentile(seconds, [50, 99])
    print(f"{right.sum():.0f} of {arguments.requests} answers equal the batch's")
    print(f"articles a second: {rate:.1f}, {rate / batch_rate:.0%} of the batch's {batch_rate:.1f}")
    print(f"latency: median {median:.0f} ms, 99th percentile {slow:.0f} ms")
    print(f"resident MB after each eighth: {', '.join(map(str, memory))}")


if __name__ == "__main__":
    main()
