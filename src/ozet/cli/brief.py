"""`ozet brief`"""

import json
from dataclasses import replace
from typing import Annotated

from typer import Argument, Exit, Option

from ozet.cli import options
from ozet.cli.bars import Bars
from ozet.cli.console import complain, show, warn
from ozet.cli.corpus_options import Reader
from ozet.cli.groups import with_groups
from ozet.cli.summarize import Format
from ozet.rendering.bulletin import as_html, as_markdown, as_text
from ozet.stories.briefing import KEYWORDS, brief_pile
from ozet.stories.pile import read_pile
from ozet.summarizer import Summarizer


@with_groups
def brief(
    *,
    inputs: Annotated[
        list[str],
        Argument(
            metavar="INPUT...",
            help="Articles as files, folders or URLs; or corpora, such as .xlsx, .csv or .jsonl.",
        ),
    ],
    one_story: Annotated[
        bool, Option("--one-story", help="The articles are on one story: do not group them.")
    ] = False,
    request: options.Asked,
    query: Annotated[
        str | None,
        Option(metavar="TEXT", help="Only the stories that mention one of these, split by commas."),
    ] = None,
    keywords: options.Keywords = KEYWORDS,
    model: options.Model = "default",
    device: options.Device = "cpu",
    output_format: Annotated[Format, Option("--format", help="How to print.")] = Format.TEXT,
    markdown: options.Markdown = False,
    reader: Reader,
) -> None:
    """Group articles into stories, and give each story one summary from all of its articles."""
    request = replace(request, query=query, keywords=keywords)
    summarizer = Summarizer.load(model, device=device)
    pile = read_pile(inputs, reader, markdown=markdown)
    for failure in pile.failures:
        complain(str(failure))
    if not pile.clippings:
        raise Exit(1)
    with Bars() as track:
        stories = brief_pile(pile, summarizer, request, one_story=one_story, track=track)
    for warning in (warning for story in stories for warning in story.warnings):
        warn(warning)
    if not stories:
        warn(f"no article mentions {query}")
    if output_format == Format.JSON:
        for story in stories:
            show(json.dumps(story.to_dict(), ensure_ascii=False))
    elif output_format != Format.TEXT:
        show((as_html if output_format == Format.HTML else as_markdown)(stories, query))
    elif stories:
        show(as_text(stories))
    if pile.failures:
        raise Exit(1)
