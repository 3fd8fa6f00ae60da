"""What each part of the bundled models adds, and how far the form of an article moves a summary.

    python benchmarks/ablation.py CORPUS [-n N] [--articles N] [--forms N]

Gains are ROUGE-1, ROUGE-2 and ROUGE-Lsum F over LEAD, with 95% intervals paired by article.
"""

import argparse
import multiprocessing
import re
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

import ozet
from ozet.corpus.reading import CorpusReader
from ozet.corpus.records import Record
from ozet.evaluation.bootstrap import intervals
from ozet.evaluation.faults import FAULT_NAMES, find_faults
from ozet.evaluation.rouge import ROUGE_1, ROUGE_2, ROUGE_LSUM, F, rouge
from ozet.plumbing.arrays import Floats
from ozet.plumbing.processes import THREADS, usable_cores
from ozet.request import Request
from ozet.selection.length import Length
from ozet.storage.loading import load_model
from ozet.summarizer import summarize_document
from ozet.text.document import make_document
from ozet.text.words import lower, wording

_ROWS = (
    "`default`",
    "no title",
    "no costs for depth and jumps",
    "no rules for reading well",
    "top-k, by the same scores",
)
_FORMS = ("lower case", "other quotation marks", "one paragraph")
_QUOTES = str.maketrans({"“": '"', "”": '"', "‘": "'", "’": "'", "'": "’"})


def ablate(sentences: int | None, record: Record) -> Floats:
    """[_ROWS, three gains, the number of sentences and the faults]"""
    document = make_document(record.article, None, record.title)
    untitled = make_document(record.article, document.language)
    lead, default = (load_model(name)(document.language) for name in ("lead", "default"))
    level = replace(default.policy, depth_cost=0, jump_cost=0)
    plain = replace(level, readable=False, stand_alone=False)
    others = [replace(default, policy=one) for one in (level, plain, replace(plain, rule="top-k"))]
    runs = [(document, lead), (document, default), (untitled, default)]
    rows = []
    for given, model in [*runs, *((document, one) for one in others)]:
        picks = summarize_document(given, model, Request(Length(sentences))).selected
        found = 100 * rouge(document.extract(picks), record.reference, document.language)
        rows.append(
            [*found[[ROUGE_1, ROUGE_2, ROUGE_LSUM], F], len(picks), *find_faults(document, picks)]
        )
    table = np.array(rows)
    table[1:, :3] -= table[0, :3]
    return table[1:]


def agreement(sentences: int | None, record: Record) -> list[float]:
    """For each of _FORMS, the ROUGE-1 F of its summary against the original's."""
    text = record.text
    language = make_document(text).language
    forms = (text, lower(text, language), text.translate(_QUOTES), re.sub(r"\s+", " ", text))
    summarize = partial(ozet.summarize, sentences=sentences, title=record.title)
    first, *others = (wording(summarize(form).summary) for form in forms)
    return [100 * rouge(other, first, language)[ROUGE_1, F] for other in others]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("-n", "--sentences", type=int)
    parser.add_argument("--articles", type=int, help="the first so many; all by default")
    parser.add_argument("--forms", type=int, default=0, help="articles to try in other forms")
    arguments = parser.parse_args()
    records = CorpusReader().summarized(arguments.corpus)[: arguments.articles]
    with multiprocessing.get_context("spawn").Pool(usable_cores(), _one_thread) as pool:
        table = np.array(pool.map(partial(ablate, arguments.sentences), records, chunksize=16))
        alike = pool.map(partial(agreement, arguments.sentences), records[: arguments.forms])

    print(f"| system | ROUGE-1 | ROUGE-2 | ROUGE-Lsum | sentences | % {', '.join(FAULT_NAMES)} |")
    for name, own in zip(_ROWS, table.swapaxes(0, 1), strict=True):
        means = own.mean(axis=0)
        faults = ", ".join(f"{100 * share:.1f}" for share in means[4:])
        print(f"| {name} | {_cells(own[:, :3])} | {means[3]:.2f} | {faults} |")
    for name, own in zip(_ROWS[1:], table.swapaxes(0, 1)[1:], strict=True):
        print(f"| {name}, less `default` | {_cells(own[:, :3] - table[:, 0, :3])} |")
    for name, own in zip(_FORMS, np.array(alike).T, strict=False):
        print(f"{name}: {np.mean(own == 100):.0%} the same summary; mean overlap {own.mean():.0f}")


def _cells(gains: Floats) -> str:
    found = zip(gains.mean(axis=0), intervals(gains, 0), strict=True)
    return " | ".join(f"{mean:+.2f} [{low:+.2f}, {high:+.2f}]" for mean, (low, high) in found)


def _one_thread() -> None:
    THREADS.set(1)


if __name__ == "__main__":
    main()
