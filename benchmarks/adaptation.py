"""What adapting a bundled model to one publisher gains, by the number of its articles.

    python benchmarks/adaptation.py CORPUS --source NAME -o FOLDER [--sizes N ...] [--spare CORPUS]

The publisher's articles are cut into the fewest folds that leave enough to adapt on. Each fold is
summarized by a model adapted on others, so every row scores all the articles, and none was seen.
Where a fold's others are too few, the publisher's articles in --spare fill up; they are not scored.
With --labels, a model is given only the oracle's picks, as the page would download them.
The models stay in FOLDER, and a later run trains only those that it lacks.
"""

import argparse
import math
import random
import time
from pathlib import Path
from typing import Any

import ozet
from ozet.corpus.duplicates import group_near_duplicates, shingles
from ozet.corpus.oracles import oracle_picks
from ozet.corpus.reading import CorpusReader
from ozet.corpus.records import Record
from ozet.evaluation.tables import signed
from ozet.selection.length import Length
from ozet.storage.folder import CONFIG
from ozet.text.document import make_document

Row = dict[str, Any]


def read(corpus: Path | None, source: str) -> list[Record]:
    records = CorpusReader().summarized(corpus) if corpus else []
    return [one for one in records if one.source == source]


def as_row(record: Record) -> Row:
    return {"title": record.title, "text": record.text, "summary": record.summary}


def as_labels(record: Record) -> Row:
    document = make_document(record.article)
    picks = oracle_picks("greedy", document, record.reference, Length(), most=3)
    labels = [int(index in picks) for index in range(len(document.spans))]
    return {"title": record.title, "sentences": document.sentences, "labels": labels}


def cross_summarize(
    records: list[Record],
    spare: list[Record],
    size: int,
    lengths: list[int | None],
    arguments: argparse.Namespace,
) -> dict[int | None, list[str]]:
    folds = max(2, math.ceil(len(records) / (len(records) + len(spare) - size)))
    summaries = {length: [""] * len(records) for length in lengths}
    for fold in range(folds):
        others = [*(one for at, one in enumerate(records) if at % folds != fold), *spare][:size]
        folder = (
            arguments.output / f"{arguments.source}{'-labels' * arguments.labels}-{size}-{fold}"
        )
        if not (folder / CONFIG).exists():
            rows = [*map(as_labels if arguments.labels else as_row, others)]
            started = time.process_time()
            training = ozet.train(rows, output=folder, start="fast", resume=True, skip_bad=True)
            seconds = time.process_time() - started
            print(f"{folder.name}: {seconds:.0f} s of CPU; better: {training.is_better}")
        summarizer = ozet.Summarizer.load(folder)
        for length, found in summaries.items():
            found[fold::folds] = [
                summarizer.summarize(one.text, title=one.title, sentences=length).summary
                for one in records[fold::folds]
            ]
    return summaries


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--source", required=True)
    parser.add_argument("-o", "--output", type=Path, required=True)
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 300])
    parser.add_argument("--spare", type=Path)
    parser.add_argument("--sentences", type=int, default=2)
    parser.add_argument("--labels", action="store_true")
    arguments = parser.parse_args()
    own, spare = (read(one, arguments.source) for one in (arguments.corpus, arguments.spare))
    both = [*own, *spare]
    firsts = sorted(map(min, group_near_duplicates([shingles(one.text) for one in both])))
    records = [both[first] for first in firsts if first < len(own)]
    spare = [both[first] for first in firsts if first >= len(own)]
    random.Random(0).shuffle(records)
    if not records or max(arguments.sizes) >= len(firsts):
        raise SystemExit(f"there are only {len(records)} distinct articles, and {len(spare)} spare")
    print(f"{len(records)} distinct articles, and {len(spare)} spare")
    lengths = [arguments.sentences, None]
    found = {
        size: cross_summarize(records, spare, size, lengths, arguments) for size in arguments.sizes
    }
    for length in lengths:
        systems = {str(size): summaries[length] for size, summaries in found.items()}
        report = ozet.evaluate(
            map(as_row, records), "fast", systems=systems, baseline="fast", sentences=length
        )
        print(f"\n{len(records)} articles, {report.signature}")
        for name, result in report.overall.systems.items():
            gain = result.gain
            gains = [signed(gain.mean[m], *gain.intervals[m]) if gain else "" for m in (0, 1)]
            scores = "{:.2f} / {:.2f}".format(*result.means[:2, 2])
            print(f"| {name} | {scores} | {' | '.join(gains)} | {result.words:.0f} words |")


if __name__ == "__main__":
    main()
