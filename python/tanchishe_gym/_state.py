"""A position of one game, to come back to."""

from typing import Any

from . import _native
from ._checks import check_version
from ._options import Options

_PICKLE_VERSION = 1


class State:
    """It never changes. Two are equal if the same actions would give the same steps from both."""

    __slots__ = ("_options", "native")

    def __init__(self, options: Options, native: _native.State) -> None:
        self._options = options
        self.native = native

    def __eq__(self, other: object) -> bool:
        return self.native == other.native if isinstance(other, State) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.native)

    def __copy__(self) -> "State":
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> "State":
        return self

    def __getstate__(self) -> tuple[Any, ...]:
        """A game is its seed and its moves, so a pickle plays them again."""
        return _PICKLE_VERSION, self._options, *self.native.history()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        check_version(state[0], _PICKLE_VERSION)
        _, self._options, played, asides = state
        games = _native.Games(self._options, 1, 1)
        games.relive([played], [asides])
        self.native = games.state()
