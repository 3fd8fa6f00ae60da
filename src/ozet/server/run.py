"""Start the service, and stop it once the requests in flight are answered."""

import ipaddress
import logging
import mimetypes
import signal
import socket
from collections.abc import Sequence
from contextlib import closing

import uvicorn

from ozet.errors import OzetError, first_line
from ozet.server.app import make_app
from ozet.server.catalogue import make_catalogue
from ozet.server.connection import Connection
from ozet.server.gate import Places
from ozet.server.pool import Pool

logger = logging.getLogger(__name__)

KEY_VARIABLE = "OZET_API_KEY"

_SHUTDOWN_SECONDS = 20


def serve(
    host: str,
    port: int,
    models: Sequence[str],
    *,
    workers: int,
    queue: int,
    key: str | None,
    fetch_links: bool,
) -> None:
    offers = make_catalogue(models)
    # Windows may know scripts as plain text, which a browser will not run.
    mimetypes.add_type("text/javascript", ".js")
    with (
        _listen(host, port) as listener,
        closing(Pool({name: offer.model for name, offer in offers.items()}, workers)) as pool,
    ):
        address, port = listener.getsockname()[:2]
        if warning := exposure_warning(address, key):
            logger.warning("%s", warning)
        app = make_app(offers, pool, Places(workers + queue), key, fetch_links=fetch_links)
        config = uvicorn.Config(
            app,
            http=Connection,
            access_log=False,
            log_level="error",
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )
        server = uvicorn.Server(config)
        # Uvicorn raises the signal again once it has drained, and that is then no failure.
        signal.signal(signal.SIGTERM, lambda *_: setattr(server, "should_exit", True))
        logger.info("serving on http://%s:%d", f"[{address}]" if ":" in address else address, port)
        server.run([listener])


def exposure_warning(address: str, key: str | None) -> str | None:
    if key or ipaddress.ip_address(address).is_loopback:
        return None
    return f"anyone who can reach {address} can use this service; set {KEY_VARIABLE}"


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        cause = first_line(error).partition(" (while")[0]
        raise OzetError(f"cannot listen on {host}:{port}: {cause}") from None
    # Connections inherit this. Without it, each answer on a kept connection waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
