"""Articles a second and ROUGE, for ozet and its peers in one run. Run it on an idle machine.

    pip install sumy bert-extractive-summarizer rouge-score torch
    python benchmarks/peers.py CORPUS[:SENTENCES] ... [--articles 1000] [--plot FILE.png]

Every system gets the same processes, of one thread each, and is timed from the article's text to
its summary, once loaded. The quick ones take turns for several rounds, in new processes, and the
median counts. A peer that is not installed is reported and left out. A worker that dies ends the
run, since the rounds that survive are no fair sample.
"""

import argparse
import multiprocessing
import os
import random
import time
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, replace
from importlib.util import find_spec
from multiprocessing.synchronize import Barrier
from pathlib import Path
from statistics import median

import numpy as np
from contenders import BERT_PASS, CONTENDERS, Summarize
from corpus_argument import split_corpus

from ozet.corpus.reading import CorpusReader
from ozet.corpus.records import Record
from ozet.evaluation.bootstrap import intervals
from ozet.evaluation.rouge import ROUGE_1, F, rouge
from ozet.languages import en
from ozet.languages.detection import detect_language
from ozet.languages.known import Language
from ozet.plumbing.arrays import Floats
from ozet.plumbing.processes import THREADS
from ozet.rendering.plots import drawing
from ozet.text.document import make_document

_loaded: list[Summarize] = []


@dataclass(frozen=True)
class Result:
    rate: float
    summaries: list[str]
    scores: Floats
    """ROUGE-1 F of each summary."""

    def gain(self, lead: "Result") -> tuple[float, float, float]:
        gains = self.scores - lead.scores[: len(self.scores)]
        return gains.mean(), *intervals(gains[:, None], 0)[0]


def _load(name: str, sentences: int | None, sample: Record, ready: Barrier) -> None:
    THREADS.set(1)
    _loaded.append(CONTENDERS[name].load(detect_language(sample.text).language, sentences))
    _summarize(sample.article, sample.title)
    ready.wait()


def _summarize(article: str | tuple[str, ...], title: str | None) -> str:
    return _loaded[0](make_document(article, None, title))


def measure(name: str, records: list[Record], sentences: int | None, cores: int) -> Result:
    context = multiprocessing.get_context("spawn")
    arguments = (name, sentences, records[-1], context.Barrier(cores))
    articles, titles = [one.article for one in records], [one.title for one in records]
    with ProcessPoolExecutor(cores, context, _load, arguments) as pool:
        list(pool.map(time.sleep, [0] * cores))
        started = time.perf_counter()
        summaries = list(pool.map(_summarize, articles, titles, chunksize=1 + len(articles) // 150))
        rate = len(articles) / (time.perf_counter() - started)
    language = detect_language(records[0].text).language
    pairs = zip(summaries, records, strict=True)
    scores = [100 * rouge(summary, one.reference, language)[ROUGE_1, F] for summary, one in pairs]
    return Result(rate, summaries, np.array(scores))


def time_rouge(summaries: list[str], records: list[Record], language: Language) -> str:
    """On one core, from an empty cache of stems. Ours works out ROUGE-L too."""
    from rouge_score.rouge_scorer import RougeScorer

    theirs = RougeScorer(["rouge1", "rouge2", "rougeLsum"], use_stemmer=language == "en")
    en.stem.cache_clear()
    rates = []
    for score in (lambda a, b: rouge(a, b, language), lambda a, b: theirs.score(b, a)):
        started = time.perf_counter()
        for summary, record in zip(summaries, records, strict=True):
            score(summary, record.reference)
        rates.append(len(records) / (time.perf_counter() - started))
    return f"ROUGE: {rates[0]:.0f} a second; rouge-score {rates[1]:.0f}; {rates[0] / rates[1]:.1f}×"


def take_turns(
    records: list[Record], sentences: int | None, arguments: argparse.Namespace
) -> dict[str, list[Result]]:
    rounds: dict[str, list[Result]] = {name: [] for name in CONTENDERS}
    for number in range(arguments.rounds):
        for name, contender in CONTENDERS.items():
            if (number and contender.is_slow) or not all(map(find_spec, contender.needs)):
                continue
            sample = records[: arguments.slow_articles] if contender.is_slow else records
            try:
                rounds[name].append(measure(name, sample, sentences, arguments.cores))
            except BrokenProcessPool:
                raise SystemExit(f"{name}: a worker died in round {number + 1}") from None
    return rounds


def compare(corpus: str, arguments: argparse.Namespace) -> dict[str, Result]:
    path, sentences = split_corpus(corpus)
    records = CorpusReader().summarized(path)
    records = random.Random(0).sample(records, min(arguments.articles, len(records)))
    print(f"\n{path.name}\n\n| system | articles | a second | ROUGE-1 | over LEAD |")
    results: dict[str, Result] = {}
    for name, rounds in take_turns(records, sentences, arguments).items():
        if not rounds:
            print(f"| {name} | not installed |")
            continue
        rates = [one.rate for one in rounds]
        results[name] = result = replace(rounds[0], rate=median(rates))
        speed = f"{result.rate:.2f} ({min(rates):.2f} to {max(rates):.2f})"
        quality = "{:.2f} | {:+.2f} [{:+.2f}, {:+.2f}]".format(
            result.scores.mean(), *result.gain(results["LEAD"])
        )
        quality = "|" if name == BERT_PASS else quality
        print(f"| {name} | {len(result.scores)} | {speed} | {quality} |", flush=True)
    for theirs in (BERT_PASS, "sumy LexRank"):
        if theirs in results:
            print(f"ozet: {results['ozet'].rate / results[theirs].rate:.1f}× {theirs}")
    language = detect_language(records[0].text).language
    print(time_rouge(results["ozet"].summaries, records, language))
    return results


def plot(by_corpus: dict[str, dict[str, Result]]) -> bytes:
    with drawing(5 * len(by_corpus), 3.8) as canvas:
        panels = canvas.figure.subplots(1, len(by_corpus), squeeze=False)[0]
        for axes, (corpus, results) in zip(panels, by_corpus.items(), strict=True):
            for name, result in results.items():
                colour = "tab:red" if name == "ozet" else "dimgray"
                style = {"textcoords": "offset points", "color": colour, "fontsize": 9}
                if name == BERT_PASS:
                    axes.axvline(result.rate, color=colour, linestyle=":")
                    place = {"xycoords": ("data", "axes fraction"), "va": "top"}
                    axes.annotate("BERTSUM's cost", (result.rate, 1), (4, -2), **place, **style)
                    continue
                gain, low, high = result.gain(results["LEAD"])
                axes.errorbar(result.rate, gain, [[gain - low], [high - gain]], fmt="o", c=colour)
                on_left = name in ("LEAD", "sumy LexRank")
                shift, side = ((-6, 3), "right") if on_left else ((6, 3), "left")
                axes.annotate(name, (result.rate, gain), shift, ha=side, **style)
            axes.set(xscale="log", xlabel="articles a second", ylabel="ROUGE-1 over LEAD")
            axes.set_title(Path(corpus).name.partition(".")[0])
            axes.xaxis.set_major_formatter("{x:g}")
            axes.margins(0.15, 0.12)
    return canvas.png


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+")
    parser.add_argument("--articles", type=int, default=1000)
    parser.add_argument("--slow-articles", type=int, default=100, help="for the BERT-base systems")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--cores", type=int, default=2)
    parser.add_argument("--plot", type=Path)
    arguments = parser.parse_args()
    os.environ |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}
    by_corpus = {corpus: compare(corpus, arguments) for corpus in arguments.corpora}
    if arguments.plot:
        arguments.plot.write_bytes(plot(by_corpus))


if __name__ == "__main__":
    main()
