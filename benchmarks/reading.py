"""A blind comparison with the opening, for a reader who does not know which summary is which.

    python benchmarks/reading.py write SHEET CORPUS... [--model MODEL] [--articles N] [--skip N]
    python benchmarks/reading.py count SHEET VERDICTS

`write` draws articles evenly from the corpora's sources, and pairs ozet's summary with the LEAD
nearest to it in words, in random order. The key goes to SHEET.key; keep that from the reader.
VERDICTS has a line for each pair: its number, then A, B or = for a tie, then any remark.
"""

import argparse
import json
import random
from collections import Counter, defaultdict
from itertools import accumulate, chain, zip_longest
from pathlib import Path

import ozet
from ozet.corpus.reading import CorpusReader
from ozet.corpus.records import Record

_SHOWN_WORDS = 450
_SMALLEST_SOURCE = 30


def draw(corpora: list[Path]) -> list[Record]:
    """The sources take turns."""
    sources = defaultdict(list)
    for record in chain.from_iterable(map(CorpusReader().summarized, corpora)):
        sources[record.source].append(record)
    piles = [pile for pile in sources.values() if len(pile) >= _SMALLEST_SOURCE]
    for pile in piles:
        random.Random(0).shuffle(pile)
    return [record for turn in zip_longest(*piles) for record in turn if record]


def write(sheet: Path, records: list[Record], model: str) -> None:
    summarizer, order = ozet.Summarizer.load(model), random.Random(len(records))
    pairs, key = [], {}
    for number, record in enumerate(records, start=1):
        ours = summarizer.summarize(record.article, title=record.title)
        sentences = [" ".join(one.text.split()) for one in ours.sentences]
        gaps = [
            abs(n - len(str(ours).split())) for n in accumulate(len(s.split()) for s in sentences)
        ]
        lead = "\n".join(sentences[: gaps.index(min(gaps)) + 1])
        if lead == ours.summary:
            continue
        key[number] = order.choice("AB")
        first, second = (ours, lead) if key[number] == "A" else (lead, ours)
        shown = max(_SHOWN_WORDS, len(ours.text[: ours.sentences[ours.selected[-1]].end].split()))
        article = " ".join(ours.text.split()[:shown])
        pairs.append(
            f"# {number}. {record.title or ''}\n{article}\n\nA:\n{first}\n\nB:\n{second}\n"
        )
    sheet.write_text("\n".join(pairs), "utf-8")
    Path(f"{sheet}.key").write_text(json.dumps(key))
    print(f"{len(pairs)} of {len(records)} differ")


def count(sheet: Path, verdicts: Path) -> None:
    key, tally = json.loads(Path(f"{sheet}.key").read_text()), Counter()
    for line in verdicts.read_text("utf-8").strip().splitlines():
        number, choice, *remark = line.split()
        result = "tie" if choice == "=" else "win" if choice == key[number] else "loss"
        tally[result] += 1
        if result == "loss":
            print(number, f"(ozet was {key[number]})", *remark)
    print(", ".join(f"{name} {tally[name]}" for name in ("win", "loss", "tie")))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["write", "count"])
    parser.add_argument("sheet", type=Path)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--model", default="default")
    parser.add_argument("--articles", type=int, default=60)
    parser.add_argument("--skip", type=int, default=0, help="articles that were read before")
    given = parser.parse_args()
    if given.action == "count":
        count(given.sheet, given.files[0])
    else:
        write(given.sheet, draw(given.files)[given.skip :][: given.articles], given.model)


if __name__ == "__main__":
    main()
