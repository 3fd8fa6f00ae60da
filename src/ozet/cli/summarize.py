"""`ozet summarize`"""

import json
import os
import sys
from dataclasses import replace
from enum import StrEnum
from typing import Annotated

from typer import Argument, Exit, Option

from ozet.cli import options
from ozet.cli.console import complain, show, warn
from ozet.errors import InputError, OptionError, OzetError
from ozet.languages.known import parse_language
from ozet.readers.inputs import STANDARD_INPUT, expand_folders, read_input
from ozet.rendering.markup import terminal_text
from ozet.rendering.summaries import as_highlighted, as_html, as_markdown
from ozet.selection.length import Length
from ozet.storage.loading import load_scorer
from ozet.summarizer import summarize_document
from ozet.summary import Summary
from ozet.text.document import make_document


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"
    HTML = "html"


def summarize(
    inputs: Annotated[
        list[str] | None,
        Argument(
            metavar="[INPUT]...",
            help="Text, Markdown, HTML, PDF or DOCX files, folders of them, or URLs; "
            "- or nothing for standard input.",
        ),
    ] = None,
    sentences: options.Sentences = None,
    ratio: options.Ratio = None,
    words: options.Words = None,
    lang: options.Lang = "auto",
    model: options.Model = "default",
    device: options.Device = "cpu",
    output_format: Annotated[Format, Option("--format", help="How to print.")] = Format.TEXT,
    highlight: Annotated[
        bool, Option("--highlight", help="Print the whole article, with its picks marked.")
    ] = False,
    encoding: options.Encoding = None,
) -> None:
    """Print an article's key sentences. With no length given, the model chooses one."""
    length, language = Length(sentences, ratio, words), parse_language(lang)
    if highlight and output_format != Format.TEXT:
        raise OptionError(f"give --highlight or --format {output_format}, not both")
    scorer = load_scorer(model, device)
    if not inputs and sys.stdin.isatty():
        raise InputError("no article: name a file, or pipe one in")
    named = inputs or [STANDARD_INPUT]
    expanded = list(expand_folders(named))
    several = expanded != named[:1]
    for_page: list[tuple[str, Summary]] = []
    has_failed = False
    for given in expanded:
        name = "standard input" if given == STANDARD_INPUT else given
        try:
            article = read_input(given, encoding)
        except OzetError as error:
            complain(f"{name}: {error}")
            has_failed = True
            continue
        summary = summarize_document(make_document(article.text, language), scorer, length)
        summary = replace(summary, warnings=[*article.warnings, *summary.warnings])
        for warning in summary.warnings:
            warn(f"{name}: {warning}")
        if output_format == Format.HTML:
            for_page.append((article.title or name, summary))
        elif highlight:
            _highlight(summary, name if several else None, article.title)
        else:
            show(_render(summary, output_format, name if several else None, article.title))
    if for_page:
        show(as_html(for_page))
    if has_failed:
        raise Exit(1)


def _render(summary: Summary, output_format: Format, name: str | None, title: str | None) -> str:
    """`name` tells one of several inputs from the rest."""
    if output_format == Format.JSON:
        known = {key: value for key, value in (("input", name), ("title", title)) if value}
        return json.dumps(known | summary.to_dict(), ensure_ascii=False)
    if output_format == Format.MARKDOWN:
        return as_markdown(summary, title or name) + ("\n" if name else "")
    return f"==> {name} <==\n{summary}\n" if name else str(summary)


def _highlight(summary: Summary, name: str | None, title: str | None) -> None:
    colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    top = (f"==> {name} <==\n" if name else "") + (f"{title}\n\n" if title else "")
    end = "\n\n" if name else "\n"
    print(terminal_text(top) + as_highlighted(summary, colour=colour), end=end, flush=True)
