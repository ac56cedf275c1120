"""One position, for those who write their own search."""

import json
from collections.abc import Iterable, Mapping, Set
from typing import Any, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from .._checks import check_version, read_action, whole
from .._native import BattlesnakePosition
from ._options import CAUSES

MOST_REQUEST_BYTES = 1 << 20
_PICKLE_VERSION = 1

Request = Mapping[str, Any] | str | bytes
Points = tuple[tuple[int, int], ...]


class Snake(NamedTuple):
    """A body is its points ``(x, y)``, head first. A dead snake has no body, and has a cause."""

    body: Points
    health: int
    cause: str | None


def _text(request: Request) -> str:
    if isinstance(request, Mapping):
        try:
            request = json.dumps(request)
        except (TypeError, ValueError) as error:
            raise ValueError(f"request: {error}") from None
    if not isinstance(request, str | bytes):
        raise TypeError(f"request must be a dict or its JSON, not {type(request).__name__}")
    if len(request) > MOST_REQUEST_BYTES:
        raise ValueError("request: larger than the limit of 1 MiB")
    data = request.encode(errors="replace") if isinstance(request, str) else request
    return data.decode("utf-8-sig", errors="replace")


class Position:
    """The board of a ``/move`` request. It never changes: ``step`` gives a new one.

    Seats are the places of the snakes in ``board.snakes``. Two positions are equal if they have the
    same rules, snakes, food and hazards, whatever their turns, so they can be keys of a table.
    """

    __slots__ = ("_native",)

    def __init__(self, request: Request) -> None:
        self._native = BattlesnakePosition(_text(request), None)

    @property
    def turn(self) -> int:
        return self._native.turn

    @property
    def size(self) -> tuple[int, int]:
        return self._native.rules[:2]

    @property
    def ruleset(self) -> str:
        return self._native.rules[2]

    @property
    def you(self) -> int | None:
        """The seat that the request was sent to, unless that snake was dead already."""
        return self._native.own_seat

    @property
    def snakes(self) -> tuple[Snake, ...]:
        snakes = self._native.contents()[0]
        return tuple(Snake(tuple(body), health, CAUSES[cause]) for body, health, cause in snakes)

    @property
    def food(self) -> Points:
        return tuple(self._native.contents()[1])

    @property
    def hazards(self) -> Points:
        return tuple(self._native.contents()[2])

    @property
    def is_over(self) -> bool:
        is_solo = self._native.seats == 1 or self.ruleset == "solo"
        return self._native.living < (1 if is_solo else 2)

    def step(self, actions: Iterable[SupportsIndex]) -> "Position":
        """Takes an action for each seat. No food appears, and no hazard moves."""
        if not isinstance(actions, Iterable) or isinstance(actions, Mapping | Set):
            raise ValueError(f"actions must list an action for each snake, not be {actions!r}")
        after = Position.__new__(Position)
        after._native = self._native.step([read_action("each action", each) for each in actions])
        return after

    def action_mask(self) -> NDArray[np.int8]:
        """For each seat and action, 1 if it leads neither off the board nor into a body."""
        return self._native.masks()

    def observe(self, seat: int | None = None) -> NDArray[np.uint8]:
        """What a seat, by default ``you``, would see in training."""
        return self._native.observe(self.you if seat is None else self._seat(seat))

    def request(self, seat: int | None = None) -> dict[str, Any]:
        """The ``/move`` request of a living snake, by default ``you``."""
        seat = self._seat(self.you if seat is None else seat)
        if self.snakes[seat].cause:
            raise ValueError(f"seat {seat} is dead, and gets no request")
        request: dict[str, Any] = json.loads(self._native.request(seat))
        return request

    def _seat(self, seat: object) -> int:
        return whole("seat", seat, 0, self._native.seats - 1)

    def _key(self) -> tuple[object, ...]:
        snakes, food, hazards = self._native.contents()
        bodies = tuple((tuple(body), health) for body, health, _ in snakes)
        return self._native.rules, bodies, tuple(food), tuple(hazards)

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"Position(turn={self.turn}, snakes={self.snakes}, food={self.food})"

    def __copy__(self) -> "Position":
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> "Position":
        return self

    def __getstate__(self) -> tuple[Any, ...]:
        snakes, food, _ = self._native.contents()
        return _PICKLE_VERSION, self._native.first_request, (self.turn, snakes, food)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        check_version(state[0], _PICKLE_VERSION)
        self._native = BattlesnakePosition(*state[1:])


def observe(request: Request) -> NDArray[np.uint8]:
    """The observation that training would have shown the snake that a request is sent to."""
    return Position(request).observe()
