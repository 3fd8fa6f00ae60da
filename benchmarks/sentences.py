"""Sentence boundary precision, recall and F1 on gold corpora.

    python benchmarks/sentences.py tr-splitexp.jsonl.gz en-pud.jsonl.gz [--errors]

A record has either `sentences`, which are joined with spaces, or `text` with punctuation `marks`
and their `types` (0 ends a sentence, 2 lies in a quotation and is not scored, the rest do not
end one). The end of a text is never scored, since no splitter can miss it.
"""

import argparse
import gzip
import json
from itertools import accumulate
from pathlib import Path
from typing import Any

from ozet.text.document import make_document

_TRAILING = ".!?…\"'”’»)]"


def boundaries(record: dict[str, Any]) -> tuple[str, set[int], set[int]]:
    """The text, its gold boundaries and ours."""
    text = record.get("text") or " ".join(record["sentences"])
    ends = {end for _, end in make_document(text).spans[:-1]}
    if "sentences" in record:
        gold = accumulate(len(sentence) + 1 for sentence in record["sentences"][:-1])
        return text, {end - 1 for end in gold}, ends

    def run_end(offset: int) -> int:
        return len(text) - len(text[offset:].lstrip(_TRAILING))

    types = {
        run_end(mark): kind for mark, kind in zip(record["marks"], record["types"], strict=True)
    }
    scored = {end for end, kind in types.items() if kind != 2 and text[end:].strip()}
    return text, {end for end in scored if types[end] == 0}, set(map(run_end, ends)) & scored


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+", type=Path)
    parser.add_argument("--errors", action="store_true", help="print each wrong decision")
    arguments = parser.parse_args()
    for path in arguments.corpora:
        right = predicted = expected = 0
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            for line in lines:
                text, gold, ours = boundaries(json.loads(line))
                right += len(gold & ours)
                predicted += len(ours)
                expected += len(gold)
                for end in sorted(gold ^ ours) if arguments.errors else ():
                    context = f"{text[max(0, end - 45) : end]}|{text[end : end + 35]}"
                    print("missed" if end in gold else "extra ", repr(context))
        print(
            f"{path.name}: {expected} boundaries, precision {right / predicted:.4f}, "
            f"recall {right / expected:.4f}, F1 {2 * right / (predicted + expected):.4f}"
        )


if __name__ == "__main__":
    main()
