"""The routes."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Form, Response
from fastapi.responses import FileResponse
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from ozet import __version__
from ozet.errors import OptionError
from ozet.readers.decoding import check_encoding
from ozet.request import Request
from ozet.server import jobs, schemas
from ozet.server.catalogue import Offer
from ozet.server.failures import handle_failures
from ozet.server.gate import UPLOAD_ROUTE, Gate, Places
from ozet.server.pool import Pool
from ozet.server.watch import Metrics, Watch

_PAGE = Path(__file__).parent / "page"
_PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Cache-Control": "no-cache",
}
_FAILURES: dict[int | str, dict[str, Any]] = {
    status: {"model": schemas.ErrorBody, "description": meaning}
    for status, meaning in (("4XX", "A bad request"), (503, "The queue is full"))
}


def make_app(offers: Mapping[str, Offer], pool: Pool, places: Places, key: str | None) -> FastAPI:
    app = FastAPI(
        title="ozet",
        version=__version__,
        summary="Extractive summaries of Turkish and English news.",
        redoc_url=None,
    )
    metrics, api = Metrics(places), _api(offers, pool)
    # The gate checks the key; this only describes it.
    app.include_router(api, dependencies=[Depends(HTTPBearer(auto_error=False))] if key else [])

    @app.get("/health")
    async def health() -> dict[str, str]:
        return {"status": "ok", "version": __version__}

    @app.get("/metrics", response_class=Response)
    async def prometheus_metrics() -> Response:
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(_PAGE / "index.html", headers=_PAGE_HEADERS)

    app.mount("/page", StaticFiles(directory=_PAGE))
    handle_failures(app)
    app.add_middleware(Gate, key=key, places=places)
    app.add_middleware(Watch, metrics=metrics, routes=frozenset(["/", *app.openapi()["paths"]]))
    return app


def _api(offers: Mapping[str, Offer], pool: Pool) -> APIRouter:
    api = APIRouter(responses=_FAILURES)

    async def answer(options: schemas.Options, job: Callable[..., bytes], *given: Any) -> Response:
        if (model := options.model or "default") not in offers:
            raise OptionError(f"unknown model: choose {', '.join(offers)}")
        request = Request.of({name: value for name, value in options if value is not None})
        body = await pool.run(partial(job, *given, model, request))
        return Response(body, media_type="application/json")

    @api.post("/v1/summarize", response_model=schemas.SummaryBody)
    async def summarize(body: schemas.OneText) -> Response:
        return await answer(body, jobs.one_article, body.text)

    @api.post("/v1/summarize/batch", response_model=schemas.Summaries)
    async def summarize_batch(body: schemas.ManyTexts) -> Response:
        """A summary or an error for each text, in order."""
        return await answer(body, jobs.many_articles, body.texts)

    @api.post(UPLOAD_ROUTE, response_model=schemas.SummaryBody)
    async def summarize_file(
        form: Annotated[schemas.Upload, Form(media_type="multipart/form-data")],
    ) -> Response:
        """Text, Markdown, HTML, PDF or DOCX."""
        encoding = check_encoding(form.encoding) if form.encoding else None
        data = await form.file.read()
        return await answer(form, jobs.one_file, data, form.file.filename or "", encoding)

    @api.get("/v1/models")
    async def models() -> schemas.Models:
        listed = [schemas.ModelBody(name=n, languages=one.languages) for n, one in offers.items()]
        return schemas.Models(models=listed)

    return api
