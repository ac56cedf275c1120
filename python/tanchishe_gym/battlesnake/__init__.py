"""Battlesnake by the arena's rules: to train in, to search in, and to enter a policy in.

``docs/battlesnake.md`` is the manual.
"""

from typing import TYPE_CHECKING, Any

from ._env import Env
from ._options import CAUSES, MOVES
from ._position import Position, Snake, observe
from ._server import Server, serve
from ._symmetry import Symmetry, symmetries
from ._vector import VectorEnv

if TYPE_CHECKING:
    from ._parallel import ParallelEnv

__all__ = [
    "CAUSES",
    "MOVES",
    "Env",
    "Position",
    "Server",
    "Snake",
    "Symmetry",
    "VectorEnv",
    "observe",
    "parallel_env",
    "serve",
    "symmetries",
]


def parallel_env(snakes: int = 2, **options: Any) -> "ParallelEnv":
    """A PettingZoo environment of ``snakes`` in all, opponents included. Needs ``pettingzoo``."""
    from ._parallel import ParallelEnv

    return ParallelEnv(snakes, **options)
