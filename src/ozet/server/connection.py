"""Uvicorn waits for ever on a client that stalls between requests. This connection does not."""

import asyncio

from uvicorn.protocols.http.h11_impl import H11Protocol

_STALL_SECONDS = 20.0


class Connection(H11Protocol):
    """Closed if a request's headers do not arrive in time, or an answer is left unread."""

    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch()

    def on_response_complete(self) -> None:
        self._watch()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._timer:
            self._timer.cancel()
        super().connection_lost(exc)

    def _watch(self) -> None:
        if self._timer:
            self._timer.cancel()
        unsent = self.transport.get_write_buffer_size()
        self._timer = self.loop.call_later(_STALL_SECONDS, self._check, unsent)

    def _check(self, unsent_before: int) -> None:
        unsent = self.transport.get_write_buffer_size()
        is_answering = self.cycle is not None and not self.cycle.response_complete
        if unsent != unsent_before if unsent else is_answering:
            self._watch()
        else:
            self.transport.abort()
