"""`ozet summarize`"""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from ozet.cli import options
from ozet.cli.console import complain, show, warn
from ozet.errors import InputError
from ozet.markup import markdown_text
from ozet.readers.files import read_text, text_from_bytes
from ozet.rendering import as_html, as_markdown
from ozet.scoring.loading import load_scorer
from ozet.selection.length import Length
from ozet.summarizer import summarize_document
from ozet.summary import Summary
from ozet.text.document import make_document
from ozet.text.language import parse_language

_STDIN = "standard input"


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"
    HTML = "html"


def summarize(
    inputs: Annotated[
        list[str] | None,
        Argument(metavar="[INPUT]...", help="Text files; - or nothing for standard input."),
    ] = None,
    sentences: options.Sentences = None,
    ratio: options.Ratio = None,
    words: options.Words = None,
    lang: options.Lang = "auto",
    model: options.Model = "default",
    output_format: Annotated[Format, Option("--format", help="How to print.")] = Format.TEXT,
) -> None:
    """Print an article's key sentences. With no length given, the model chooses one."""
    length, language = Length(sentences, ratio, words), parse_language(lang)
    scorer = load_scorer(model)
    if not inputs and sys.stdin.isatty():
        raise InputError("no article: name a file, or pipe one in")
    inputs = inputs or ["-"]
    done: list[tuple[str, Summary]] = []
    for given in inputs:
        name = _STDIN if given == "-" else given
        try:
            text = _read(given)
            if not text.strip():
                raise InputError(f"{name}: the article is empty")
        except InputError as error:
            complain(str(error))
            continue
        summary = summarize_document(make_document(text, language), scorer, length)
        for warning in summary.warnings:
            warn(f"{name}: {warning}")
        if output_format != Format.HTML:
            show(_render(summary, output_format, name if len(inputs) > 1 else None))
        done.append((name, summary))
    if done and output_format == Format.HTML:
        show(as_html(done))
    if len(done) < len(inputs):
        raise Exit(1)


def _read(given: str) -> str:
    if given == "-":
        return text_from_bytes(sys.stdin.buffer.read(), _STDIN)
    if given.startswith(("http://", "https://")):
        raise InputError(f"{given}: ozet does not fetch pages; save the article as plain text")
    return read_text(Path(given))


def _render(summary: Summary, output_format: Format, name: str | None) -> str:
    """`name` tells one of several inputs from the rest."""
    if output_format == Format.JSON:
        return json.dumps(({"input": name} if name else {}) | summary.to_dict(), ensure_ascii=False)
    if output_format == Format.MARKDOWN:
        return (
            f"## {markdown_text(name)}\n\n{as_markdown(summary)}\n"
            if name
            else as_markdown(summary)
        )
    return f"==> {name} <==\n{summary}\n" if name else str(summary)
