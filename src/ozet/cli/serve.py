"""`ozet serve`"""

import os
from typing import Annotated

from typer import Option

from ozet.plumbing.extras import require
from ozet.plumbing.processes import usable_cores

_MOST_DEFAULT_WORKERS = 8


def serve(
    host: Annotated[str, Option(metavar="ADDRESS", help="Where to listen.")] = "127.0.0.1",
    port: Annotated[
        int, Option(min=0, max=65535, metavar="N", help="0 for any that is free.")
    ] = 8000,
    models: Annotated[
        list[str] | None,
        Option("--model", metavar="MODEL", help="Also offer this folder or hf:OWNER/NAME."),
    ] = None,
    workers: Annotated[
        int | None, Option(min=1, metavar="N", help="Processes; one a core, up to 8, by default.")
    ] = None,
    queue: Annotated[
        int, Option(min=0, metavar="N", help="How many requests may wait for a worker.")
    ] = 64,
    fetch_links: Annotated[
        bool, Option("--fetch-links", help="Fetch the links that clients give, if public.")
    ] = False,
) -> None:
    """Serve summaries over HTTP, with a page at /. Set OZET_API_KEY to require a key."""
    require("serve", "serving")
    if fetch_links:
        require("documents", "fetching links")
    from ozet.server import run

    run.serve(
        host,
        port,
        models or [],
        workers=workers or min(usable_cores(), _MOST_DEFAULT_WORKERS),
        queue=queue,
        key=os.environ.get(run.KEY_VARIABLE, "").strip() or None,
        fetch_links=fetch_links,
    )
