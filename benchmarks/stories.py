"""Queries, grouping and briefs. Each line of STORIES has the `articles` of one story.

    python benchmarks/stories.py grouping STORIES...
    python benchmarks/stories.py briefs STORIES [--model M] [--words 250]
    python benchmarks/stories.py fit STORIES [--model M]
    python benchmarks/stories.py queries CORPUS... [--model M]
    python benchmarks/stories.py names CORPUS... [--model M]
    python benchmarks/stories.py scaling CORPUS... [--model M] [--articles 10000]

`briefs` and `fit` need a `summary` on each line, and English. The last three take ordinary corpora,
and `queries` needs a `query` and its `summaries` on each line.
"""

import argparse
import gzip
import json
import random
import re
import resource
import time
from collections import Counter
from itertools import chain, combinations, islice
from pathlib import Path

import numpy as np

import ozet
from ozet.corpus.reading import CorpusReader
from ozet.evaluation.bootstrap import intervals
from ozet.evaluation.rouge import F, rouge
from ozet.features.terms import read_terms
from ozet.stories.briefing import brief, find_stories
from ozet.stories.pile import make_pile
from ozet.stories.pooling import Pool
from ozet.text.document import make_document
from ozet.text.words import count_words

_SAMPLE = 300
# Two or three capitalised words inside a sentence. It owes nothing to ozet's own idea of a name.
_WORD = "[A-ZÇĞİÖŞÜ][a-zçğıöşüâîû]+"
_NAME = re.compile(rf"(?<=[a-zçğıöşü,] ){_WORD}(?: {_WORD}){{1,2}}\b(?! ?[-A-ZÇĞİÖŞÜ])")


def read(path: Path) -> list[dict]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def pairs(stories: list[dict], fields: tuple[str, ...]) -> np.ndarray:
    """For each story, of the pairs that its articles are in: the right, the found and the true."""
    rows = [(n, article) for n, story in enumerate(stories) for article in story["articles"]]
    random.Random(0).shuffle(rows)
    given = [{name: article.get(name) for name in fields} for _, article in rows]
    counts = np.array([[0, 0, len(s["articles"]) * (len(s["articles"]) - 1)] for s in stories])
    for _, clippings in find_stories(make_pile(given, CorpusReader()).clippings):
        for first, second in combinations([rows[one.id - 1][0] for one in clippings], 2):
            for story in (first, second):
                counts[story, :2] += first == second, 1
    return counts


def f1(counts: np.ndarray) -> float:
    right, found, true = counts.sum(axis=0)
    return 2 * right / (found + true)


def grouping(paths: list[Path], arguments: argparse.Namespace) -> None:
    for path in paths:
        stories, draw = read(path), np.random.default_rng(0)
        has_dates = any("date" in one for story in stories for one in story["articles"])
        for fields in [("text",), ("text", "title", "date")][: 1 + has_dates]:
            counts = pairs(stories, fields)
            again = [f1(draw.choice(counts, len(counts))) for _ in range(1000)]
            (low, high), (right, found, true) = np.percentile(again, [2.5, 97.5]), counts.sum(0)
            print(
                f"{path.name}, {', '.join(fields)}: pair F1 {f1(counts):.3f} [{low:.3f}, "
                f"{high:.3f}], precision {right / found:.3f}, recall {right / true:.3f}"
            )
        for size in (1, 10):
            piles = [
                pairs(stories[at : at + size], ("text",)) for at in range(0, len(stories), size)
            ]
            print(f"  {size} at a time: pair F1 {f1(np.concatenate(piles)):.3f}")
        firsts = [{"articles": story["articles"][:1]} for story in stories]
        tens = [pairs(random.Random(seed).sample(firsts, 10), ("text",)) for seed in range(100)]
        print(f"  ten unrelated articles: all apart in {sum(not one.any() for one in tens)} of 100")


def openings(texts: list[str], words: int) -> str:
    """Each article's first sentence, then each one's second, until its next does not fit."""
    waiting, taken = [iter(make_document(text, "en").sentences) for text in texts], []
    while waiting:
        sentences = waiting.pop(0)
        if (sentence := next(sentences, None)) and count_words(sentence) <= words:
            words -= count_words(sentence)
            taken.append(sentence)
            waiting.append(sentences)
    return "\n".join(taken)


def briefs(paths: list[Path], arguments: argparse.Namespace) -> None:
    summarizer, words = ozet.Summarizer.load(arguments.model), arguments.words
    options = {"words": words, "language": "en"}
    systems = {
        "openings in turn": lambda texts: openings(texts, words),
        "summary of the joined texts": lambda texts: summarizer.summarize(
            "\n\n".join(texts), **options
        ),
        "brief": lambda texts: brief(texts, True, model=summarizer, keywords=0, **options)[0],
    }
    stories, baseline = list(chain(*map(read, paths))), None
    for name, system in systems.items():
        made = [str(system([one["text"] for one in story["articles"]])) for story in stories]
        pairs = zip(made, stories, strict=True)
        scores = np.array([100 * rouge(one, story["summary"], "en")[:2, F] for one, story in pairs])
        baseline = scores if baseline is None else baseline
        print_row(name, made, scores, baseline)


def print_row(name: str, made: list[str], scores: np.ndarray, baseline: np.ndarray) -> None:
    """ROUGE-1 / ROUGE-2, and the gain in each."""
    gains = zip((scores - baseline).mean(0), intervals(scores - baseline, 0), strict=True)
    print(
        f"| {name} | {np.mean([count_words(one) for one in made]):.0f} words | "
        + " / ".join(f"{one:.2f}" for one in scores.mean(0))
        + "".join(f" | {gain:+.2f} [{low:+.2f}, {high:+.2f}]" for gain, (low, high) in gains)
    )


def queries(paths: list[Path], arguments: argparse.Namespace) -> None:
    """Two sentences, and the mean over each article's references."""
    summarizer = ozet.Summarizer.load(arguments.model)
    for path in paths:
        rows, baseline = read(path), None
        for name, column in ((f"{path.name}, no query", ""), ("with its query", "query")):
            made = [
                str(summarizer.summarize(row["text"], sentences=2, query=row.get(column)))
                for row in rows
            ]
            scores = 100 * np.array(
                [
                    np.mean([rouge(one, other, "en")[:2, F] for other in row["summaries"]], axis=0)
                    for one, row in zip(made, rows, strict=True)
                ]
            )
            baseline = scores if baseline is None else baseline
            print_row(name, made, scores, baseline)


def names(paths: list[Path], arguments: argparse.Namespace) -> None:
    """How often a name drawn from the article stands, letter for letter, in two sentences."""
    summarizer, draw = ozet.Summarizer.load(arguments.model), random.Random(0)
    for path in paths:
        rows = [row for row in read(path) if _NAME.search(row["text"])]
        rows, kept = draw.sample(rows, min(len(rows), _SAMPLE)), Counter()
        for row in rows:
            name = draw.choice(sorted(set(_NAME.findall(row["text"]))))
            for query in (None, name):
                summary = summarizer.summarize(
                    row["text"], title=row.get("title"), sentences=2, query=query
                )
                kept[bool(query)] += name in summary.summary
        print(f"{path.name}: {kept[True]} of {len(rows)}, and {kept[False]} with no query")


def fit(paths: list[Path], arguments: argparse.Namespace) -> None:
    """Print `pooling.WEIGHTS`, by logistic regression."""
    model, pools, counts = ozet.Summarizer.load(arguments.model).model_for("en"), [], []
    for story in chain(*map(read, paths)):
        documents = [make_document(one["text"], "en") for one in story["articles"]]
        pools.append(Pool.of([model.scorer.score(one, 10).forecast for one in documents]))
        terms = read_terms(make_document(story["summary"], "en").sentences, "en")
        said = Counter(terms.words.tolist() + terms.pairs[terms.has_pair].tolist())
        counts += [said[key] for key in pools[-1].keys.tolist()]
    evidence = np.concatenate([pool.evidence for pool in pools])
    is_pair, times = np.concatenate([pool.is_pair for pool in pools]), np.array(counts)
    for successes, trials in ((times > 0, np.ones(len(times))), (np.maximum(times - 1, 0), times)):
        for kind in (0, 1):
            x, hits, tries = (one[is_pair == kind] for one in (evidence, successes, trials))
            weights = np.zeros(x.shape[1])
            for _ in range(12):
                chance = 1 / (1 + np.exp(-x @ weights))
                curvature = (x.T * tries * chance * (1 - chance)) @ x
                weights += np.linalg.solve(curvature, x.T @ (hits - tries * chance))
            print(weights.round(2).tolist())


def scaling(paths: list[Path], arguments: argparse.Namespace) -> None:
    """CPU seconds. Summarizing is timed on a sample."""
    records = chain(*(CorpusReader().sound(path) for path in paths))
    rows = [
        {"text": record.text, "title": record.title}
        for record in islice(records, arguments.articles)
    ]
    random.Random(0).shuffle(rows)
    clippings = make_pile(rows, CorpusReader()).clippings
    summarizer = ozet.Summarizer.load(arguments.model)
    find_stories(clippings[-_SAMPLE:])
    for count in (len(clippings) // 10, len(clippings)):
        started = time.process_time()
        stories = find_stories(clippings[:count])
        seconds = time.process_time() - started
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"grouping {count}: {seconds:.1f} s, {megabytes:.0f} MB, {len(stories)} stories")
    summarizer.summarize(rows[-1]["text"])
    started = time.process_time()
    for row in rows[:_SAMPLE]:
        summarizer.summarize(row["text"], title=row["title"])
    print(f"summarizing {len(rows)}: {(time.process_time() - started) * len(rows) / _SAMPLE:.1f} s")


def main() -> None:
    measures = {one.__name__: one for one in (grouping, briefs, fit, queries, names, scaling)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("paths", type=Path, nargs="+")
    parser.add_argument("--model", default="default")
    parser.add_argument("--words", type=int, default=250)
    parser.add_argument("--articles", type=int, default=10_000)
    arguments = parser.parse_args()
    measures[arguments.measure](arguments.paths, arguments)


if __name__ == "__main__":
    main()
