"""A policy as a Battlesnake server."""

import json
import socket
import threading
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._checks import read_action, whole
from ._options import MOVES
from ._position import MOST_REQUEST_BYTES, Position

Policy = Callable[[NDArray[np.uint8], dict[str, Any]], Any]
_Reply = tuple[HTTPStatus, Mapping[str, Any]]

_IDLE_SECONDS = 20


class _Handler(BaseHTTPRequestHandler):
    server: "_HttpServer"
    # A connection is kept from turn to turn, and a reply leaves at once.
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = _IDLE_SECONDS

    def handle(self) -> None:
        # A referee hangs up on a reply that is late.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        is_about = self.path.partition("?")[0] == "/"
        self._send(
            (HTTPStatus.OK, self.server.about) if is_about else _refusal(HTTPStatus.NOT_FOUND)
        )

    def do_POST(self) -> None:
        self._send(self._answer())

    def _answer(self) -> _Reply:
        length = self.headers.get("Content-Length", "")
        if not length.isdecimal():
            return _refusal(HTTPStatus.LENGTH_REQUIRED)
        if len(length) > len(str(MOST_REQUEST_BYTES)) or int(length) > MOST_REQUEST_BYTES:
            return _refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        body = self.rfile.read(int(length))
        path = self.path.partition("?")[0]
        if path in ("/start", "/end"):
            return HTTPStatus.OK, {}
        return self.server.move(body) if path == "/move" else _refusal(HTTPStatus.NOT_FOUND)

    def _send(self, reply: _Reply) -> None:
        status, body = reply[0], json.dumps(reply[1]).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        # The body of a refused request may be unread, and must not be taken for the next request.
        if status != HTTPStatus.OK:
            self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """A line for each move would bury the policy's own output."""


def _refusal(status: HTTPStatus, cause: str | None = None) -> _Reply:
    return status, {"error": cause or status.phrase}


class _HttpServer(ThreadingHTTPServer):
    # Enough for the arena's most jobs to connect at once.
    request_queue_size = 256

    def __init__(self, policy: Policy, host: str, port: int, about: Mapping[str, str]) -> None:
        self.about = {"apiversion": "1", **about}
        self._policy = policy
        # Few policies are written to be called from two threads at once.
        self._turn_to_think = threading.Lock()
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), _Handler)

    def move(self, body: bytes) -> _Reply:
        try:
            position = Position(body)
        except ValueError as error:
            return _refusal(HTTPStatus.BAD_REQUEST, str(error))
        if position.you is None:
            return _refusal(HTTPStatus.BAD_REQUEST, "you.id: this snake is not among board.snakes")
        mask = position.action_mask()[position.you]
        info = {"action_mask": mask, "turn": position.turn, "position": position}
        try:
            with self._turn_to_think:
                action = self._policy(position.observe(), info)
            return HTTPStatus.OK, {"move": MOVES[read_action("the policy's action", action)]}
        except Exception:
            # The trace is for the bot's owner, and not for whoever sent the request.
            traceback.print_exc()
            return _refusal(HTTPStatus.INTERNAL_SERVER_ERROR, "the policy failed")


class Server:
    """Serves on a thread of its own until it is closed. Port 0 takes a free one; see ``url``."""

    def __init__(
        self,
        policy: Policy,
        port: int = 8000,
        host: str = "127.0.0.1",
        about: Mapping[str, str] | None = None,
    ) -> None:
        if not callable(policy):
            raise TypeError(f"policy must be a function, not {policy!r}")
        # To a socket, an empty host means every address.
        if not isinstance(host, str) or not host:
            raise ValueError(f"host must be an address such as '0.0.0.0', not {host!r}")
        port = whole("port", port, 0, 65_535)
        try:
            self._http = _HttpServer(policy, host, port, about or {})
        except OSError as error:
            raise OSError(error.errno, f"host {host}, port {port}: {error.strerror}") from None
        shown = f"[{host}]" if ":" in host else host
        self.url = f"http://{shown}:{self._http.server_port}"
        self._thread = threading.Thread(target=self._http.serve_forever, daemon=True)
        self._thread.start()

    def wait(self) -> None:
        # On Windows, Ctrl-C does not end a wait that has no limit.
        while self._thread.is_alive():
            self._thread.join(0.5)

    def close(self) -> None:
        self._http.shutdown()
        self._http.server_close()

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


def serve(
    policy: Policy,
    port: int = 8000,
    host: str = "127.0.0.1",
    about: Mapping[str, str] | None = None,
) -> None:
    """Answers each ``/move`` with ``policy(observation, info)``, until Ctrl-C.

    ``about`` is added to the reply to ``GET /``: a ``color``, an ``author`` and so on.
    """
    with Server(policy, port, host, about) as server, suppress(KeyboardInterrupt):
        print(f"Listening at {server.url}", flush=True)
        server.wait()
