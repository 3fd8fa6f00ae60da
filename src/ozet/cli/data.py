"""`ozet data`"""

import json
from pathlib import Path
from typing import Annotated, Literal

from typer import Option, Typer

from ozet.cli import options
from ozet.cli.bars import Bars
from ozet.cli.collect import collect
from ozet.cli.console import show, tell, warn
from ozet.cli.corpus_options import Corpus, SkippingReader, refuse_overwriting
from ozet.cli.groups import with_groups
from ozet.corpus.cleaning import clean_corpus
from ozet.corpus.labelling import label_corpus
from ozet.corpus.oracles import Oracle
from ozet.corpus.splitting import split_corpus
from ozet.evaluation.corpus_statistics import describe_corpus
from ozet.languages.known import parse_language
from ozet.plumbing.atomic import write_whole
from ozet.plumbing.extras import require

app = Typer(help="Collect, clean, split, label and describe a corpus.", rich_markup_mode=None)
app.command()(collect)

Output = Annotated[
    Path, Option("-o", "--output", metavar="FILE", help="JSON Lines; gzipped if it ends in .gz.")
]
OracleName = Annotated[Oracle, Option("--oracle", help="How to choose the sentences.")]


@app.command()
@with_groups
def clean(
    *,
    corpus: Corpus,
    output: Output,
    lower: Annotated[bool, Option("--lower", help="Lower-case, as the language does.")] = False,
    lang: options.Lang = "auto",
    reader: SkippingReader,
) -> None:
    """Remove tags, URLs, hashtags, ornaments, extra white space and duplicates."""
    language = parse_language(lang)
    refuse_overwriting(corpus, output)
    with Bars() as track:
        records = track(reader.sound(corpus), "Cleaning")
        counts = clean_corpus(records, output, lower=lower, language=language)
    tell(
        f"wrote {counts['kept']} records to {output}; dropped {counts['duplicate']} duplicates "
        f"and {counts['emptied']} with no article or no summary left"
    )


@app.command()
@with_groups
def split(
    *,
    corpus: Corpus,
    output: Annotated[
        Path, Option("-o", "--output", metavar="FOLDER", help="Where the three files go.")
    ],
    validation: Annotated[float, Option(metavar="SIZE", help="A share, or a count.")] = 0.1,
    test: Annotated[float, Option(metavar="SIZE", help="A share, or a count.")] = 0.1,
    seed: Annotated[int, Option(min=0, metavar="N", help="For the shuffle.")] = 0,
    by_date: Annotated[
        bool, Option("--by-date", help="The oldest to train on, and the newest to test on.")
    ] = False,
    reader: SkippingReader,
) -> None:
    """Split into train, validation and test, keeping near-duplicates together."""
    with Bars() as track:
        done = split_corpus(
            corpus,
            output,
            validation=validation,
            test=test,
            seed=seed,
            by_date=by_date,
            reader=reader,
            track=track,
        )
    for path, size in done.sizes.items():
        tell(f"wrote {size} records to {path}")
    if done.grouped:
        tell(f"{done.grouped} records have near-duplicates, and went with them")


@app.command()
@with_groups
def label(
    *,
    corpus: Corpus,
    output: Output,
    oracle: OracleName = "greedy",
    sentences: Annotated[
        int | None,
        Option("-n", "--sentences", min=1, metavar="N", help="At most N; exactly N if exhaustive."),
    ] = None,
    relabel: Annotated[bool, Option("--relabel", help="Replace labels that records have.")] = False,
    lang: options.Lang = "auto",
    reader: SkippingReader,
) -> None:
    """Add sentences, and labels for those that best reproduce the summary."""
    language = parse_language(lang)
    refuse_overwriting(corpus, output)
    with Bars() as track:
        records = track(reader.sound(corpus, need_reference=True), "Labelling")
        counts = label_corpus(
            records, output, oracle=oracle, most=sentences, language=language, relabel=relabel
        )
    if counts["empty"]:
        warn(f"{corpus}: in {counts['empty']} records no sentence helps, so every label is 0")
    kept = f"; {counts['kept']} more kept their own labels" if counts["kept"] else ""
    tell(f"labelled {counts['labelled']} records in {output}{kept}")


@app.command()
@with_groups
def stats(
    *,
    corpus: Corpus,
    oracle: OracleName = "greedy-rouge2",
    plots: Annotated[
        Path | None, Option(metavar="FOLDER", help="Plot the oracle's positions and lengths.")
    ] = None,
    lang: options.Lang = "auto",
    output_format: Annotated[
        Literal["text", "json"], Option("--format", help="How to print.")
    ] = "text",
    reader: SkippingReader,
) -> None:
    """Lengths, compression, novelty, vocabulary, the oracle, and the best LEAD."""
    language = parse_language(lang)
    if plots is not None:
        require("plot", "--plots")
    with Bars() as track:
        records = track(reader.sound(corpus, need_reference=True), "Counting")
        found = describe_corpus(records, oracle, language)
    show(json.dumps(found.to_dict(), indent=2) if output_format == "json" else found.as_text())
    if plots is not None:
        for name, picture in found.plots().items():
            write_whole(plots / name, picture)
            tell(f"wrote {plots / name}")
