"""A log line and Prometheus metrics for each request. Neither holds anything a client wrote."""

import asyncio
import logging
import time
import traceback
from http import HTTPMethod

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ozet.errors import Notice
from ozet.server.failures import refusal
from ozet.server.gate import Places

logger = logging.getLogger(__name__)

_QUIET_ROUTES = ("/health", "/metrics")


class Metrics:
    def __init__(self, places: Places) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter(
            "ozet_requests", "Requests answered.", ["route", "status"], registry=registry
        )
        self.seconds = Histogram(
            "ozet_request_seconds", "Time to answer, queue included.", ["route"], registry=registry
        )
        in_flight = Gauge("ozet_in_flight", "Requests queued or at work.", registry=registry)
        in_flight.set_function(lambda: places.taken)


class Watch:
    def __init__(self, app: ASGIApp, *, metrics: Metrics, routes: frozenset[str]) -> None:
        self._app, self._metrics, self._routes = app, metrics, routes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, status = time.perf_counter(), 0
        route = scope["path"] if scope["path"] in self._routes else "other"

        async def send_and_note(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        async def refuse(error: HTTPException) -> None:
            if not status:
                await refusal(error)(scope, receive, send_and_note)

        try:
            await self._app(scope, receive, send_and_note)
        except asyncio.CancelledError:  # The time to shut down has run out.
            await refuse(HTTPException(503, Notice("stopping", "the service is stopping")))
        except Exception as error:
            # Its message may quote the article, so only its kind and its place are logged.
            place = traceback.extract_tb(error.__traceback__)[-1]
            logger.error("%s at %s:%s", type(error).__name__, place.filename, place.lineno)
            await refuse(HTTPException(500, Notice("internal", "internal error")))
        seconds = time.perf_counter() - started
        self._metrics.requests.labels(route, status).inc()
        self._metrics.seconds.labels(route).observe(seconds)
        if route not in _QUIET_ROUTES:
            method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
            logger.info("%s %s %d %.0f ms", method, route, status, 1000 * seconds)
        return None
