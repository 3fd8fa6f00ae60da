"""Time and peak memory for one article with the model loaded. Run it on an idle machine.

    python benchmarks/speed.py CORPUS [--model default] [--words 700]

Each article of the corpus that is long enough is cut to that many words and summarized once.
"""

import argparse
import resource
import sys
import time
from itertools import islice
from pathlib import Path

import numpy as np

from ozet import Summarizer
from ozet.corpus.reading import CorpusReader
from ozet.corpus.records import Record

_ARTICLES = 50


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--model", default="default")
    parser.add_argument("--words", type=int, default=700)
    arguments = parser.parse_args()
    articles = (
        record.article.split(" ")
        for record in CorpusReader().records(arguments.corpus)
        if isinstance(record, Record) and isinstance(record.article, str)
    )
    long_enough = (words for words in articles if len(words) >= arguments.words)
    texts = [" ".join(words[: arguments.words]) for words in islice(long_enough, _ARTICLES + 1)]

    summarizer, milliseconds = Summarizer.load(arguments.model), []
    for text in texts:
        started = time.perf_counter()
        summarizer.summarize(text)
        milliseconds.append(1000 * (time.perf_counter() - started))
    first, *rest = milliseconds
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
    print(
        f"{len(rest)} articles: median {np.median(rest):.0f} ms, slowest {max(rest):.0f} ms, "
        f"peak memory {peak:.0f} MB; the first, with loading, {first:.0f} ms"
    )


if __name__ == "__main__":
    main()
