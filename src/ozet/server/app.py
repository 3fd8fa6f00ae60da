"""The application: the API behind its gate, the page, and the routes for operators."""

from collections.abc import Mapping
from pathlib import Path

from fastapi import Depends, FastAPI, Response
from fastapi.responses import FileResponse
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.types import Scope

from ozet import __version__
from ozet.server.catalogue import Offer
from ozet.server.failures import handle_failures
from ozet.server.gate import Gate, Places
from ozet.server.pool import Pool
from ozet.server.routes import make_routes
from ozet.server.watch import Metrics, Watch

_PAGE = Path(__file__).parent / "page"
_PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Cache-Control": "no-cache",
}


def make_app(
    offers: Mapping[str, Offer],
    pool: Pool,
    places: Places,
    key: str | None,
    *,
    fetch_links: bool = False,
) -> FastAPI:
    app = FastAPIOffline(
        title="ozet",
        version=__version__,
        summary="Extractive summaries of Turkish and English news.",
        redoc_url=None,
    )
    metrics, api = Metrics(places), make_routes(offers, pool, fetch_links)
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

    app.mount("/page", _PageFiles(directory=_PAGE))
    handle_failures(app)
    app.add_middleware(Gate, key=key, places=places)
    app.add_middleware(Watch, metrics=metrics, routes=frozenset(["/", *app.openapi()["paths"]]))
    return app


class _PageFiles(StaticFiles):
    """Checked on each use, or a browser would mix in the cached scripts of an older version."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_PAGE_HEADERS)
        return response
