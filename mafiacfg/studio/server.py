"""The Studio on the loopback address. Every path starts with a secret token."""

from __future__ import annotations

import hashlib
import json
import logging
import os
import secrets
import socket
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from flask import Blueprint, Flask, Response, abort, jsonify, request, send_file
from waitress.server import create_server

from mafiacfg.base.errors import MafiacfgError, UsageError
from mafiacfg.base.progress import Cancelled
from mafiacfg.base.resources import VARIANTS, builtin_variants
from mafiacfg.compiler import Workspace
from mafiacfg.compiler.files import find_variant
from mafiacfg.studio.app import respond
from mafiacfg.studio.folder import DesignFolder
from mafiacfg.studio.pages import assets, index_page

LOOPBACK = "127.0.0.1"
_USUAL_PORTS = range(20_000, 30_000)
_LARGEST_REQUEST = 32_000_000
_HEARTBEAT_SECONDS = 0.2
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",  # the page states the rest itself
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server:
    """It listens from the moment that it is made."""

    def __init__(self, folder: Path, port: int = 0) -> None:
        token = secrets.token_urlsafe(18)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        app = make_app(DesignFolder(folder), token)
        # The same port each time, where it is free: a browser keeps games and unsaved text by the address.
        for tried in [port] if port else [_USUAL_PORTS[int(_home(folder), 16) % len(_USUAL_PORTS)], 0]:
            try:
                # Waitress would bind with SO_REUSEADDR, by which two programs share a port on Windows.
                listening = socket.create_server((LOOPBACK, tried))
                break
            except OSError as error:
                why = str(error.strerror).partition(" (")[0]
        else:
            raise UsageError(f"Cannot use port {port}: {why}. Leave out --port.")
        self._server = create_server(
            app, sockets=[listening], threads=8, max_request_body_size=_LARGEST_REQUEST
        )
        self.url = f"http://{LOOPBACK}:{listening.getsockname()[1]}/{token}/"

    def run(self) -> None:
        """Until Ctrl-C."""
        self._server.run()


def starting_point(target: str | None) -> tuple[Path, dict[str, str]]:
    """The folder to work in, and the params of the address that opens a file or a built-in."""
    if target is None or (target not in builtin_variants() and Path(target).is_dir()):
        return Path(target or "").resolve(), {}
    file = find_variant(target, Path(), Workspace()).resolve()
    if file.is_relative_to(VARIANTS):
        return Path.cwd(), {"from": file.stem}
    DesignFolder(file.parent).read(file.name)
    return file.parent, {"file": file.name}


def make_app(folder: DesignFolder, token: str) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.register_blueprint(_routes(folder), url_prefix=f"/{token}")

    @app.before_request
    def refuse_strangers() -> Response | None:
        port = request.environ["SERVER_PORT"]
        hosts = [f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")]
        host = request.headers.get("Host")
        is_ours = host in hosts and request.headers.get("Origin") in (None, f"http://{host}")
        given = request.path.split("/")[1].encode()
        if is_ours and secrets.compare_digest(given, token.encode()):
            return None
        return _plain("Open the Studio by the whole address that `mafiacfg studio` printed.", 403)

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    app.register_error_handler(MafiacfgError, lambda error: _plain(str(error), 400))
    app.register_error_handler(500, lambda _: _plain("The Studio failed. Its terminal says why.", 500))
    return app


def _routes(folder: DesignFolder) -> Blueprint:
    routes = Blueprint("studio", __name__)

    @routes.get("/")
    @cache
    def index() -> str:
        return index_page(home=_home(folder.path), folder=folder.path.name or str(folder.path))

    @routes.get("/<path:address>")
    def asset(address: str) -> Response:
        file = assets().get(address) or abort(404)
        return send_file(file, "text/css" if file.suffix == ".css" else "text/javascript")

    @routes.post("/call")
    def call() -> Response:
        return jsonify(respond(_body(), folder.path))

    @routes.post("/job")
    def job() -> Response:
        return Response(_job_lines(_body(), folder.path), mimetype="application/x-ndjson")

    @routes.post("/files/list")
    def list_files() -> Response:
        return jsonify(folder.designs())

    @routes.post("/files/read")
    def read_file() -> Response:
        name = _body("name")["name"]
        return jsonify(text=folder.read(name), neighbours=folder.neighbours(name))

    @routes.post("/files/write")
    def write_file() -> Response:
        body = _body("name", "text")
        return jsonify(folder.write(body["name"], body["text"], body.get("base")))

    return routes


def _home(folder: Path) -> str:
    return hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:12]


def _body(*texts: str) -> dict[str, Any]:
    body = request.get_json()
    if not isinstance(body, dict) or not all(isinstance(body.get(key), str) for key in texts):
        raise UsageError("The request is not one that the Studio’s page makes.")
    return body


def _plain(message: str, status: int) -> Response:
    return Response(message, status, mimetype="text/plain")


def _job_lines(call: dict[str, Any], folder: Path) -> Iterator[str]:
    """A job has a process of its own, which ends when the browser hangs up."""
    context = get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=_work, args=(call, folder, sender), daemon=True)
    process.start()
    sender.close()
    try:
        with suppress(EOFError, OSError):  # the second is how Windows tells of a closed pipe
            while True:  # only writing shows that nobody listens any more
                yield json.dumps(receiver.recv()) + "\n" if receiver.poll(_HEARTBEAT_SECONDS) else "\n"
    finally:
        process.kill()
        process.join()


def _work(call: dict[str, Any], folder: Path, sender: Connection) -> None:
    def report(progress: dict[str, Any]) -> None:
        try:
            sender.send({"progress": progress})
        except OSError:  # nobody listens any more
            raise Cancelled from None

    with suppress(KeyboardInterrupt, OSError):
        sender.send({"reply": respond(call, folder, report)})
