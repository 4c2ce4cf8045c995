"""Serves a web export to this computer alone."""

import mimetypes
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

from rpg.export.basics import Files

USUAL_PORT = 8642  # a browser keeps saves apart by port, so each preview tries the same one
# Windows takes types from its registry, which often has the wrong one for scripts.
_TYPES = mimetypes.MimeTypes()


def server_for(files: Files, port: int = USUAL_PORT) -> ThreadingHTTPServer:
    """On any free port, if that one is taken."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = unquote(urlsplit(self.path).path).removeprefix("/")
            name += "index.html" * (not name or name.endswith("/"))
            if name not in files:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            self.send_response(HTTPStatus.OK)
            self.send_header(
                "Content-Type", _TYPES.guess_type(name)[0] or "application/octet-stream"
            )
            self.send_header("Content-Length", str(len(files[name])))
            self.end_headers()
            self.wfile.write(files[name])

        def log_message(self, format: str, *args: object) -> None:
            pass

    try:
        return ThreadingHTTPServer(("127.0.0.1", port), Handler)
    except OSError:
        return ThreadingHTTPServer(("127.0.0.1", 0), Handler)
