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
from ozet.cli.groups import with_groups
from ozet.errors import InputError, OptionError, OzetError
from ozet.languages.phrasing import PHRASING
from ozet.readers.inputs import STANDARD_INPUT, expand_folders, read_input
from ozet.rendering.markup import terminal_text
from ozet.rendering.summaries import as_highlighted, as_html, as_markdown
from ozet.summarizer import Summarizer
from ozet.summary import Summary


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"
    HTML = "html"


@with_groups
def summarize(
    *,
    inputs: Annotated[
        list[str] | None,
        Argument(
            metavar="[INPUT]...",
            help="Text, Markdown, HTML, PDF or DOCX files, folders of them, or URLs; "
            "- or nothing for standard input.",
        ),
    ] = None,
    request: options.Asked,
    title: Annotated[
        str | None, Option(metavar="TEXT", help="The headline, in place of the article's own.")
    ] = None,
    query: options.Query = None,
    keywords: options.Keywords = 0,
    model: options.Model = "default",
    device: options.Device = "cpu",
    output_format: Annotated[Format, Option("--format", help="How to print.")] = Format.TEXT,
    highlight: Annotated[
        bool, Option("--highlight", help="Print the whole article, with its picks marked.")
    ] = False,
    markdown: options.Markdown = False,
    encoding: options.Encoding = None,
) -> None:
    """Print an article's key sentences. With no length given, the model chooses one."""
    if highlight and output_format != Format.TEXT:
        raise OptionError(f"give --highlight or --format {output_format}, not both")
    request = replace(request, title=title, query=query, keywords=keywords)
    summarizer = Summarizer.load(model, device=device)
    if not inputs and sys.stdin.isatty():
        raise InputError("no article: name a file, or pipe one in")
    named = inputs or [STANDARD_INPUT]
    expanded = list(expand_folders(named))
    several = expanded != named[:1]
    if several and title:
        raise OptionError("--title is for one article, not several")
    for_page: list[tuple[str, Summary]] = []
    has_failed = False
    for given in expanded:
        name = "standard input" if given == STANDARD_INPUT else given
        try:
            article = read_input(given, encoding, markdown=markdown)
        except OzetError as error:
            complain(f"{name}: {error}")
            has_failed = True
            continue
        summary = summarizer.answer(article, request)
        for warning in summary.warnings:
            warn(f"{name}: {warning}")
        if output_format == Format.HTML:
            for_page.append((summary.title or name, summary))
        elif highlight:
            _highlight(summary, name if several else None)
        else:
            show(_render(summary, output_format, name if several else None))
    if for_page:
        show(as_html(for_page))
    if has_failed:
        raise Exit(1)


def _render(summary: Summary, output_format: Format, name: str | None) -> str:
    """`name` tells one of several inputs from the rest."""
    if output_format == Format.JSON:
        return json.dumps(({"input": name} if name else {}) | summary.to_dict(), ensure_ascii=False)
    if output_format == Format.MARKDOWN:
        return as_markdown(summary, summary.title or name) + ("\n" if name else "")
    text = str(summary) + _keyword_line(summary)
    return f"==> {name} <==\n{text}\n" if name else text


def _keyword_line(summary: Summary) -> str:
    label = PHRASING[summary.language].labels.keywords
    return f"\n\n{label}: {', '.join(summary.keywords)}" if summary.keywords else ""


def _highlight(summary: Summary, name: str | None) -> None:
    colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    top = (f"==> {name} <==\n" if name else "") + (f"{summary.title}\n\n" if summary.title else "")
    end = terminal_text(_keyword_line(summary)) + ("\n\n" if name else "\n")
    print(terminal_text(top) + as_highlighted(summary, colour=colour), end=end, flush=True)
