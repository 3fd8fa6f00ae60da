"""What the encoder gains over `fast`, which decides whether it is the default.

    python benchmarks/encoder.py CORPUS[:N]... [--model encoder] [--articles N] [--workers N]

N is a number of sentences; without it, each model chooses. Gains are ROUGE-1 and ROUGE-2 F, with
95% intervals paired by article. In the last row every article counts once.
"""

import argparse
import multiprocessing
import random
from functools import cache, partial
from pathlib import Path

import numpy as np
from corpus_argument import split_corpus

import ozet
from ozet.corpus.reading import CorpusReader
from ozet.corpus.records import Record
from ozet.evaluation.bootstrap import intervals
from ozet.evaluation.rouge import ROUGE_1, ROUGE_2, F, rouge
from ozet.evaluation.tables import signed
from ozet.plumbing.arrays import Floats
from ozet.plumbing.processes import start_worker, usable_cores

_load = cache(ozet.Summarizer.load)


def compare(model: str, sentences: int | None, record: Record) -> list[float]:
    """The two gains, and whether the picks are the same."""
    ours, fast = (
        _load(name).summarize(record.article, title=record.title, sentences=sentences)
        for name in (model, "fast")
    )
    gains = np.subtract(*(rouge(str(one), record.reference, one.language) for one in (ours, fast)))
    return [*100 * gains[[ROUGE_1, ROUGE_2], F], ours.selected == fast.selected]


def row(name: str, table: Floats) -> str:
    means = table.mean(axis=0)
    gains = (signed(means[i], *ends) for i, ends in enumerate(intervals(table[:, :2], 0)))
    return f"| {name} | {len(table):,} | {' | '.join(gains)} | {means[2]:.0%} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+")
    parser.add_argument("--model", default="encoder")
    parser.add_argument("--articles", type=int, help="a sample of each corpus; all by default")
    parser.add_argument("--workers", type=int, default=usable_cores())
    arguments = parser.parse_args()
    print("| corpus | articles | ROUGE-1 | ROUGE-2 | same picks |")
    tables = []
    with multiprocessing.get_context("spawn").Pool(arguments.workers, start_worker, (1,)) as pool:
        for corpus in arguments.corpora:
            path, sentences = split_corpus(corpus)
            records = CorpusReader().summarized(path)
            records = random.Random(0).sample(records, len(records))[: arguments.articles]
            task = partial(compare, arguments.model, sentences)
            tables.append(np.array(pool.map(task, records, chunksize=16)))
            print(row(Path(corpus).name, tables[-1]), flush=True)
    print(row("all", np.concatenate(tables)))


if __name__ == "__main__":
    main()
