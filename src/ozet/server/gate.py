"""What an API request must pass before its body is read: the key, the size, room in the queue."""

import asyncio
import hmac
from dataclasses import dataclass

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ozet.errors import Notice
from ozet.limits import MOST_FILE_BYTES
from ozet.server.failures import refusal

_UPLOAD_ROUTES = ("/file", "/files")
_MOST_JSON_BYTES = 16 * 2**20
_FORM_BYTES = 2**16
_BODY_SECONDS = 60


@dataclass
class Places:
    """Requests that are being read, are waiting, or are being summarized."""

    most: int
    taken: int = 0


class Gate:
    def __init__(self, app: ASGIApp, *, key: str | None, places: Places) -> None:
        self._app, self._key, self._places = app, key, places

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].startswith("/v1/"):
            return await self._app(scope, receive, send)
        headers, is_upload = Headers(scope=scope), scope["path"].endswith(_UPLOAD_ROUTES)
        most = MOST_FILE_BYTES + _FORM_BYTES if is_upload else _MOST_JSON_BYTES
        is_work = scope["method"] == "POST"
        try:
            self._check_key(headers)
            if is_work:
                _check_size(int(headers.get("content-length", 0)), most)
                self._check_room()
        except HTTPException as error:
            return await refusal(error)(scope, receive, send)
        self._places.taken += is_work
        try:
            return await self._app(scope, _bounded(receive, most), send)
        finally:
            self._places.taken -= is_work

    def _check_key(self, headers: Headers) -> None:
        scheme, _, token = headers.get("authorization", "").partition(" ")
        given = token.strip() if scheme.lower() == "bearer" else headers.get("x-api-key", "")
        if self._key and not hmac.compare_digest(given.encode("latin-1"), self._key.encode()):
            line = "the API key is missing or wrong; send Authorization: Bearer KEY"
            raise HTTPException(401, Notice("bad_key", line), {"WWW-Authenticate": "Bearer"})

    def _check_room(self) -> None:
        if self._places.taken >= self._places.most:
            line = "the queue is full; try again shortly"
            raise HTTPException(503, Notice("queue_full", line), {"Retry-After": "1"})


def _check_size(size: int, most: int) -> None:
    if size > most:
        line = "too large: a request to this route may be {megabytes} MB"
        raise HTTPException(413, Notice("request_size", line, megabytes=most // 2**20))


def _bounded(receive: Receive, most: int) -> Receive:
    """A chunked body declares no size, and a stalled one would keep its place for ever."""
    deadline: float | None = asyncio.get_running_loop().time() + _BODY_SECONDS
    size = 0

    async def receive_within_limits() -> Message:
        nonlocal deadline, size
        try:
            async with asyncio.timeout_at(deadline):
                message = await receive()
        except TimeoutError:
            line = "the body took over {seconds} seconds"
            raise HTTPException(408, Notice("slow_body", line, seconds=_BODY_SECONDS)) from None
        if not message.get("more_body"):
            deadline = None
        size += len(message.get("body", b""))
        _check_size(size, most)
        return message

    return receive_within_limits
