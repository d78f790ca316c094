"""The server: who may talk to it, and the files of its own that it gives out."""

import errno
import logging
import socket
import sys
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, request, send_file
from werkzeug.serving import BaseWSGIServer, make_server

from stare_tools.errors import StareError
from stare_tools.layout.fonts import find_font
from stare_tools.layout.theme import load_theme
from stare_tools.web import preview, quiz, signs, table
from stare_tools.web.site import Site, page, site
from stare_tools.web.watcher import Watcher

LOOPBACK = "127.0.0.1"
_FONTS = ("FredokaOne-Regular", "FiraSans-Regular", "FiraSans-SemiBold")
_FOR_EVER = "private, max-age=31536000, immutable"
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; form-action 'self'; "
    "base-uri 'none'; object-src 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def create_app(deck: Path, data: Path, output: Path, **options: Any) -> Flask:
    """The pages for the deck in a file. `options` are those of `open_deck`."""
    app = Flask(__name__, template_folder="pages")
    # Checking the Host keeps out a site whose name has been pointed at this machine.
    app.config.update(TRUSTED_HOSTS=[LOOPBACK, "localhost"], MAX_CONTENT_LENGTH=100_000)
    app.extensions["stare"] = Site(Watcher(deck, **options), data, output)
    app.before_request(_refuse_other_sites)
    app.after_request(_with_headers)
    app.register_error_handler(StareError, _explain)
    for part in (preview, table, quiz):
        app.register_blueprint(part.routes)
    app.add_url_rule("/version", view_func=_version)
    app.add_url_rule("/faces/<name>.jpg", view_func=_face)
    app.add_url_rule("/signs/<name>.svg", view_func=_sign)
    app.add_url_rule("/fonts/<name>.ttf", view_func=_font)
    return app


def listen(app: Flask, port: int, *, or_any: bool = False) -> BaseWSGIServer:
    """A server on the loopback address, which no other machine can reach."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    # Werkzeug would print its own advice and exit, so the port is taken here.
    with socket.socket() as listener:
        if sys.platform != "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((LOOPBACK, port))
        except OSError as error:
            if or_any:
                return listen(app, 0)
            why = "is in use" if error.errno == errno.EADDRINUSE else "is not allowed"
            raise StareError(f"Port {port} {why}.", "Choose another with --port.") from error
        listener.listen(128)
        return make_server(
            LOOPBACK, listener.getsockname()[1], app, threaded=True, fd=listener.fileno()
        )


def _refuse_other_sites() -> None:
    own = f"http://{request.host}"
    foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if request.headers.get("Origin", own) != own or (foreign and request.method != "GET"):
        abort(403)


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _explain(error: StareError) -> tuple[str, int]:
    return page("trouble", site().watcher.current(), message=str(error)), 409


def _version() -> Response:
    return Response(site().watcher.current().version, mimetype="text/plain")


def _face(name: str) -> Response:
    data = site().gallery.jpeg(name) or abort(404)
    return Response(data, mimetype="image/jpeg", headers={"Cache-Control": _FOR_EVER})


def _sign(name: str) -> Response:
    markup = signs.sign(name, load_theme()) or abort(404)
    return Response(markup, mimetype="image/svg+xml", headers={"Cache-Control": "max-age=3600"})


def _font(name: str) -> Response:
    return (
        send_file(find_font(name).path, "font/ttf", max_age=3600) if name in _FONTS else abort(404)
    )
