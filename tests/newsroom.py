"""A small news site on loopback."""

import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


@contextmanager
def serve():
    """`routes` maps a path to a body, to (status, headers, body), or to a list of those to go
    through. A body that is callable yields its chunks."""
    site = SimpleNamespace(routes={}, requests=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            site.requests.append(SimpleNamespace(path=self.path, time=time.monotonic()))
            answer = site.routes.get(self.path, (404, {}, ""))
            if isinstance(answer, list):
                answer = answer.pop(0) if answer[1:] else answer[0]
            status, headers, body = answer if isinstance(answer, tuple) else (200, {}, answer)
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            with suppress(OSError):
                for chunk in body() if callable(body) else [body]:
                    self.wfile.write(chunk.encode() if isinstance(chunk, str) else chunk)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        site.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield site
        server.shutdown()
