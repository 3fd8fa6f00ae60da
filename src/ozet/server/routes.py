"""The routes under /v1/."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Form, Response
from fastapi import Request as Client
from starlette.exceptions import HTTPException

from ozet.corpus.reading import CorpusReader
from ozet.errors import Notice, OptionError
from ozet.readers.decoding import check_encoding
from ozet.request import Request
from ozet.server import jobs, schemas
from ozet.server.catalogue import Offer
from ozet.server.pool import Pool
from ozet.server.uploads import Sent, read_files, read_link

_FAILURES: dict[int | str, dict[str, Any]] = {
    status: {"model": schemas.ErrorBody, "description": meaning}
    for status, meaning in (("4XX", "A bad request"), (503, "The queue is full"))
}
_MULTIPART = Form(media_type="multipart/form-data")
_CLIENT_GONE = 499


def make_routes(offers: Mapping[str, Offer], pool: Pool, fetch_links: bool) -> APIRouter:
    api = APIRouter(prefix="/v1", responses=_FAILURES)

    async def answer(
        client: Client, options: schemas.Options, job: Callable[..., bytes], *given: Any
    ) -> Response:
        if (model := options.model or "default") not in offers:
            line = "unknown model: choose {models}"
            raise OptionError(Notice("unknown_model", line, models=", ".join(offers)))
        request = Request.of({name: value for name, value in options if value is not None})
        return await _unless_gone(client, pool.run(partial(job, *given, model, request)))

    @api.post("/summarize", response_model=schemas.SummaryBody)
    async def summarize(client: Client, body: schemas.OneText) -> Response:
        return await answer(client, body, jobs.one_article, body.text)

    @api.post("/summarize/batch", response_model=schemas.Summaries)
    async def summarize_batch(client: Client, body: schemas.ManyTexts) -> Response:
        """A summary or an error for each text, in order."""
        titles = [None] * len(body.texts) if body.titles is None else body.titles
        if len(titles) != len(body.texts):
            raise OptionError(f"there are {len(titles)} titles for {len(body.texts)} texts")
        return await answer(client, body, jobs.many_articles, body.texts, titles)

    @api.post("/summarize/file", response_model=schemas.SummaryBody)
    async def summarize_file(
        client: Client, form: Annotated[schemas.Upload, _MULTIPART]
    ) -> Response:
        """Text, Markdown, HTML, PDF or DOCX."""
        encoding = check_encoding(form.encoding) if form.encoding else None
        data = await form.file.read()
        return await answer(client, form, jobs.one_file, data, form.file.filename or "", encoding)

    @api.post("/brief", response_model=schemas.Stories)
    async def brief(client: Client, body: schemas.Pile) -> Response:
        """Group articles into stories, and give each one summary from all of its articles."""
        given = body.articles, bool(body.one_story), body.format
        return await answer(client, body, jobs.stories, *given)

    @api.post("/read/files", response_model=schemas.Readings)
    async def read(client: Client, form: Annotated[schemas.Files, _MULTIPART]) -> Response:
        """The articles in some files and spreadsheets, and what could not be read."""
        encoding = check_encoding(form.encoding) if form.encoding else None
        files = [Sent(one.filename or "file", await one.read()) for one in form.file]
        reader = CorpusReader(text_column=form.text_column, encoding=encoding, sheet=form.sheet)
        return await _unless_gone(client, pool.run(partial(read_files, files, reader)))

    @api.post("/read/link", response_model=schemas.Readings)
    async def link(client: Client, body: schemas.Link) -> Response:
        """The article at a public address, if the service was started with `--fetch-links`."""
        if not fetch_links:
            line = "links are off; send the page itself, or start the service with --fetch-links"
            raise HTTPException(403, Notice("links_off", line))
        from ozet.server.links import fetch_public

        async def fetch_and_read() -> bytes:
            page = await fetch_public(body.url)
            return await pool.run(partial(read_link, page.url, page.data, page.charset))

        return await _unless_gone(client, fetch_and_read())

    @api.get("/models")
    async def models() -> schemas.Models:
        listed = [schemas.ModelBody(name=n, languages=one.languages) for n, one in offers.items()]
        return schemas.Models(models=listed)

    return api


async def _unless_gone(client: Client, work: Awaitable[bytes]) -> Response:
    """Drops waiting work if its client leaves, which is the only message after a body."""
    working, leaving = asyncio.ensure_future(work), asyncio.ensure_future(client.receive())
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            return Response(working.result(), media_type="application/json")
        return Response(status_code=_CLIENT_GONE)
    finally:
        working.cancel()
        leaving.cancel()
