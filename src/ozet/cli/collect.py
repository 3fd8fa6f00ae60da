"""`ozet data collect`"""

import math
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from ozet.cli.bars import Bars
from ozet.cli.console import complain, tell
from ozet.errors import OptionError
from ozet.plumbing.extras import require


def collect(
    sources: Annotated[
        list[str],
        Argument(metavar="SOURCE...", help="Feeds, sitemaps or lists of URLs, by URL or as files."),
    ],
    output: Annotated[
        Path, Option("-o", "--output", metavar="FILE", help="JSON Lines. New articles are added.")
    ],
    summary_selector: Annotated[
        str | None, Option(metavar="CSS", help="Where a page has its summary, such as h2.spot.")
    ] = None,
    delay: Annotated[
        float, Option(min=0, metavar="SECONDS", help="Between two requests to one site.")
    ] = 1.0,
    limit: Annotated[
        int | None, Option(min=1, metavar="N", help="Stop after adding N articles.")
    ] = None,
) -> None:
    """Collect articles and their summaries from a news site."""
    if not math.isfinite(delay):
        raise OptionError(f"--delay must be a number of seconds, not {delay}")
    require("documents", "collecting")
    from ozet.corpus.collecting.run import Collector, Visit

    collector = Collector(output, summary_selector=summary_selector, delay=delay)
    with Bars() as track:
        collector.collect(sources, limit, track)
    counts = collector.counts
    for failure in collector.failed_sources:
        complain(failure)
    if counts or not collector.failed_sources:
        rest = (f"; {counts[kind]} {kind}" for kind in list(Visit)[1:] if counts[kind])
        tell(f"added {counts[Visit.ADDED]} articles to {output}{''.join(rest)}")
    has_none = not (counts[Visit.ADDED] or counts[Visit.KNOWN])
    if collector.failed_sources or counts[Visit.FAILED] or has_none:
        raise Exit(1)
