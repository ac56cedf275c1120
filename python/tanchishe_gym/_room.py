"""A policy in a room of ``tanchishe serve``."""

import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from datetime import timedelta
from typing import Any

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

from ._checks import read_action, whole
from ._native import Guest
from ._options import MOST_SNAKES
from ._wrappers import Policy, unwrap

# Far less than a tick.
_POLL_SECONDS = 0.004
_CONNECT_SECONDS = 5


class _Line:
    """The socket of a guest, which says when to connect and what to send."""

    def __init__(self, guest: Guest) -> None:
        self._guest, self._start = guest, time.monotonic()
        self._socket: ClientConnection | None = None
        self._closing = ExitStack()

    def now(self) -> timedelta:
        return timedelta(seconds=time.monotonic() - self._start)

    def obey(self) -> None:
        for verb, text in self._guest.commands():
            if verb != "send":
                self.close()
            if verb == "connect":
                self._connect(text)
            elif self._socket is not None:
                # A connection that has ended says so when it is next read.
                with suppress(ConnectionClosed):
                    self._socket.send(text)

    def _connect(self, address: str) -> None:
        try:
            self._socket = self._closing.enter_context(
                connect(address, open_timeout=_CONNECT_SECONDS, close_timeout=1, proxy=None)
            )
        except ConnectionRefusedError:
            self._guest.closed(None, self.now())
        except (OSError, WebSocketException) as error:
            self._guest.closed(str(error), self.now())
        else:
            self._guest.opened(self.now())

    def listen(self) -> None:
        """Waits a moment for a message, and then takes all that have come."""
        if self._socket is None:
            return time.sleep(_POLL_SECONDS)
        try:
            for wait in (_POLL_SECONDS, *[0] * 256):
                self._guest.heard(self._socket.recv(wait, decode=True), self.now())
        except TimeoutError:
            pass
        except ConnectionClosed:
            self.close()
            self._guest.closed("", self.now())

    def close(self) -> None:
        self._closing.close()
        self._socket = None


def play(
    env: Any, policy: Policy, address: str, name: str, start_at: int, on_link: Callable[[str], Any]
) -> list[dict[str, Any]]:
    start_at = whole("start_at", start_at, 1, MOST_SNAKES)
    core, policy = unwrap(env, policy)
    guest = Guest(core.games, address, name, start_at)
    line, link = _Line(guest), None
    try:
        while guest.advance(line.now()):
            if link is None and (link := guest.link()):
                on_link(link)
            if question := guest.question(line.now()):
                observation, mask, score = question
                action = policy(observation, {"action_mask": mask, "score": score})
                guest.answer(read_action("the policy's action", action), line.now())
            line.obey()
            line.listen()
    finally:
        guest.leave()
        line.obey()
        line.close()
    return [{"outcome": outcome, "score": score} for outcome, score in guest.rounds()]
