"""Serves the site to this computer alone."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # so that a site written again is seen
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # the service worker asks for every file at once

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser often drops a connection, which is no fault."""


def local_server(folder: Path, port: int) -> ThreadingHTTPServer:
    """Raises OSError if the port is taken."""
    return _Server(("127.0.0.1", port), partial(_Handler, directory=str(folder)))
