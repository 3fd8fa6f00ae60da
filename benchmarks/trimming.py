"""What `--trim` and `--characters` gain and cost: every figure of docs/trimming.md.

python benchmarks/trimming.py DATA [--only PART ...]. DATA has the folders `en`, `tr` and `trim`.
With `--sheet FILE`, it writes trimmed sentences for a reader to judge instead.
"""

import argparse
import gzip
import json
import random
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from ozet import Summarizer, Summary
from ozet.evaluation.bootstrap import intervals
from ozet.evaluation.rouge import F, measures, rouge
from ozet.text.document import make_document
from ozet.text.lines import is_terminated
from ozet.text.words import folded_words

LIMIT = 200
GAINS = {"en/cnndm": None, "en/cnndm-raw": None, "tr/press": 2}
LIMITED = ("en/guardian", "tr/press")
JUDGED = {"en": ("en/cnndm-raw", "en/guardian"), "tr": ("tr/press", "tr/spot")}
SHEET_SENTENCES = 100

Row = dict[str, Any]


def read(options: argparse.Namespace, name: str) -> list[Row]:
    """Shuffled. Of `cnndm-raw`, the cased articles."""
    with gzip.open(options.data / f"{name}-{options.split}.jsonl.gz", "rt") as lines:
        rows = [json.loads(line) | {"language": name[:2]} for line in lines]
    rows = [row for row in rows if not (name == "en/cnndm-raw" and row["text"].islower())]
    random.Random(options.seed).shuffle(rows)
    return rows[: options.limit]


def summarize(model: Summarizer, row: Row, **options: Any) -> Summary:
    article = row.get("sentences") or row["text"]
    return model.summarize(article, title=row.get("title"), language=row["language"], **options)


def scores(summary: str, row: Row) -> list[float]:
    return (100 * rouge(summary, row["summary"], row["language"])[:2, F]).tolist()


def show(name: str, ours: list[list[float]], baseline: list[list[float]] | None = None) -> None:
    """Means, or the mean differences from `baseline` with their 95% intervals."""
    if baseline is None:
        print(f"  {name:34}", " / ".join(f"{one:.2f}" for one in np.mean(ours, axis=0)))
        return
    gains = np.subtract(ours, baseline)
    spread = zip(gains.mean(axis=0), intervals(gains, 0), strict=True)
    print(f"  {name:34}", " / ".join(f"{m:+.2f} ({a:+.2f} to {b:+.2f})" for m, (a, b) in spread))


def gain(options: argparse.Namespace, model: Summarizer, name: str) -> None:
    rows, lead, count = read(options, name), Summarizer.load("lead"), GAINS[name]
    found: dict[str, list[list[float]]] = {"LEAD": [], "verbatim": [], "trimmed": []}
    seconds: Counter[str] = Counter()
    summarize(model, rows[0], trim=True)
    for place, row in enumerate(rows):
        found["LEAD"].append(scores(summarize(lead, row, sentences=count or 3).summary, row))
        # The first to see an article fills the caches of words, so they take turns.
        for system in ("verbatim", "trimmed")[:: 1 if place % 2 else -1]:
            started = time.process_time()
            summary = summarize(model, row, sentences=count, trim=system == "trimmed")
            seconds[system] += time.process_time() - started
            found[system].append(scores(summary.summary, row))
    print(f"{name}, {len(rows)} articles: ROUGE-1 / ROUGE-2")
    for system, own in found.items():
        show(system, own)
    show("trimmed - verbatim", found["trimmed"], found["verbatim"])
    show("verbatim - LEAD", found["verbatim"], found["LEAD"])
    show("trimmed - LEAD", found["trimmed"], found["LEAD"])
    print(f"  CPU time, trimmed / verbatim       {seconds['trimmed'] / seconds['verbatim']:.2f}")


def opening(summary: Summary, row: Row) -> str:
    """The story's first characters, without its title or dateline, to the end of a word."""
    document = make_document(summary.text, summary.language, row.get("title"))
    first = 0 if document.title_line is None else document.title_line + 1
    text = " ".join(summary.text[document.spans[first][0] :].split())
    return text if len(text) <= LIMIT else text[: LIMIT + 1].rpartition(" ")[0]


def limited(options: argparse.Namespace, model: Summarizer, name: str) -> None:
    rows = read(options, name)
    found: dict[str, list[list[float]]] = {"opening": [], "verbatim": [], "trimmed": []}
    counts: dict[str, list[list[float]]] = {"verbatim": [], "trimmed": []}
    for row in rows:
        for system, counted in counts.items():
            summary = summarize(model, row, characters=LIMIT, trim=system == "trimmed")
            text = summary.summary
            is_sound = len(text) <= LIMIT and all(map(is_terminated, text.split("\n")))
            is_warned = any(f"{LIMIT} characters" in warning for warning in summary.warnings)
            counted.append([100 * is_sound, 100 * is_warned, len(text)])
            found[system].append(scores(text, row))
        found["opening"].append(scores(opening(summary, row), row))
    print(f"{name}, {len(rows)} articles, {LIMIT} characters: ROUGE-1 / ROUGE-2")
    for system, own in found.items():
        show(system, own)
    show("trimmed - opening", found["trimmed"], found["opening"])
    show("trimmed - verbatim", found["trimmed"], found["verbatim"])
    print("  % within the limit and ending as sentences / % warned / characters")
    for system, counted in counts.items():
        show(system, counted)


def compression(options: argparse.Namespace, model: Summarizer, name: str) -> None:
    """Token F1 of single sentences. A limit of one word gives the shortest version."""
    options = argparse.Namespace(**vars(options))
    options.split = "test" if options.split == "test" else "train"
    rows = read(options, name)
    systems: dict[str, Callable[[str], str]] = {
        "whole": str,
        "trimmed": lambda one: model.summarize([one], trim=True, language="en").summary,
        "shortest": lambda one: model.summarize([one], trim=True, words=1, language="en").summary,
    }
    found: dict[str, list[list[float]]] = {system: [] for system in systems}
    for row in rows:
        whole, wanted = folded_words(row["sentence"]), Counter(folded_words(row["compressions"][0]))
        for system, shorten in systems.items():
            kept = Counter(folded_words(shorten(row["sentence"])))
            match = measures((kept & wanted).total(), kept.total(), wanted.total())
            found[system].append([100 * one for one in (*match, kept.total() / len(whole))])
    print(f"{name}, {len(rows)} sentences: token precision / recall / F1 / % of words kept")
    for system, own in found.items():
        show(system, own)
    show("shortest - whole", found["shortest"], found["whole"])


def trimmed_sentences(model: Summarizer, rows: list[Row]) -> Iterator[tuple[str, str]]:
    """One an article that has one, before and after. Every second article is given the limit."""
    for place, row in enumerate(rows):
        summary = summarize(model, row, trim=True, characters=LIMIT if place % 2 else None)
        wholes = (" ".join(summary.sentences[index].text.split()) for index in summary.selected)
        pairs = zip(wholes, summary.summary.split("\n"), strict=True)
        if changed := [(whole, line) for whole, line in pairs if whole != line]:
            yield random.Random(place).choice(changed)


def write_sheet(options: argparse.Namespace, model: Summarizer) -> None:
    with options.sheet.open("w", encoding="utf-8") as sheet:
        for language, names in JUDGED.items():
            sources = [trimmed_sentences(model, read(options, name)) for name in names]
            in_turn = (pair for pairs in zip(*sources, strict=False) for pair in pairs)
            for number, (whole, line) in zip(range(SHEET_SENTENCES), in_turn, strict=False):
                sheet.write(f"{language}-{number + 1}\nbefore: {whole}\nafter:  {line}\n\n")


def main() -> None:
    parts = {name: (gain, name) for name in GAINS}
    parts |= {f"{name}-{LIMIT}": (limited, name) for name in LIMITED}
    parts["trim/google"] = (compression, "trim/google")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--model", default="default")
    parser.add_argument("--split", choices=["validation", "test"], default="test")
    parser.add_argument("--limit", type=int, help="a sample of this many from each corpus")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--sheet", type=Path)
    options = parser.parse_args()
    model = Summarizer.load(options.model)
    if options.sheet:
        write_sheet(options, model)
        return
    for part in options.only:
        measure, name = parts[part]
        measure(options, model, name)


if __name__ == "__main__":
    main()
