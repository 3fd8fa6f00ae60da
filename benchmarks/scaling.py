"""Time and peak memory of `ozet summarize` as one article grows, and past the limits.

python benchmarks/scaling.py CORPUS [--model M]. The corpus's articles are joined into long ones.
"""

import argparse
import html
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from ozet.corpus.reading import CorpusReader
from ozet.limits import MOST_FILE_BYTES, MOST_TEXT_BYTES


def measure(path: Path, model: str) -> str:
    command = [sys.executable, "-m", "ozet", "summarize", str(path), "--model", model]
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds, megabytes = time.perf_counter() - started, usage.ru_maxrss / 1024
    return f"{seconds:.2f} s, {megabytes:.0f} MB{', refused' if status else ''}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--model", default="default")
    arguments = parser.parse_args()
    records = CorpusReader().sound(arguments.corpus)
    lines = (line for record in records for line in record.text.splitlines() if line)
    paragraphs: list[str] = []
    words = 0
    with TemporaryDirectory() as folder:
        text, page = Path(folder, "article.txt"), Path(folder, "article.html")
        for wanted in (1_000, 10_000, 100_000):
            while words < wanted:
                paragraphs.append(next(lines))
                words += len(paragraphs[-1].split())
            text.write_text("\n".join(paragraphs), "utf-8")
            body = "".join(f"<p>{html.escape(line)}</p>" for line in paragraphs)
            page.write_text(f"<html><body><article>{body}</article></body></html>", "utf-8")
            print(f"{wanted:,} words of text: {measure(text, arguments.model)}")
            print(f"{wanted:,} words in a page: {measure(page, arguments.model)}")
        pieces = {path: path.read_bytes() for path in (text, page)}
        for limit in (MOST_TEXT_BYTES, MOST_FILE_BYTES):
            for path, piece in pieces.items():
                with path.open("ab") as file:
                    while file.tell() < 1.2 * limit:
                        file.write(piece)
                size = path.stat().st_size / 2**20
                print(f"{size:.0f} MB {path.suffix}: {measure(path, arguments.model)}")


if __name__ == "__main__":
    main()
