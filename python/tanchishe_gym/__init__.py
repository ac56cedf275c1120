"""Snake for Gymnasium and PettingZoo. Importing this registers the Gymnasium environments."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import gymnasium

from ._env import SnakeEnv
from ._parallel_vector import SnakeParallelVectorEnv
from ._vector import SnakeVectorEnv

if TYPE_CHECKING:
    from ._parallel import SnakeParallelEnv
    from ._wrappers import Policy

__all__ = ["SnakeEnv", "SnakeParallelVectorEnv", "SnakeVectorEnv", "parallel_env", "play_in_room"]

gymnasium.register(
    "Tanchishe-v0",
    entry_point="tanchishe_gym:SnakeEnv",
    vector_entry_point="tanchishe_gym:SnakeVectorEnv",
)
gymnasium.register(
    "Tanchishe-Battlesnake-v0",
    entry_point="tanchishe_gym.battlesnake:Env",
)


def parallel_env(snakes: int = 2, **options: Any) -> "SnakeParallelEnv":
    """A PettingZoo environment of ``snakes`` in all, rivals included. Needs ``pettingzoo``."""
    from ._parallel import SnakeParallelEnv

    return SnakeParallelEnv(snakes, **options)


def _announce(link: str) -> None:
    print(link, flush=True)


def play_in_room(
    env: Any,
    policy: "Policy",
    address: str,
    *,
    name: str = "Policy",
    start_at: int = 2,
    on_link: Callable[[str], Any] = _announce,
) -> list[dict[str, Any]]:
    """Plays one match, and returns each round's outcome and score. Needs the extra ``online``.

    ``policy(observation, info)`` sees what ``env`` would show it. A room's link enters that room.
    A server's address opens one with the rules of ``env``, and starts once ``start_at`` are in.
    """
    from ._room import play

    return play(env, policy, address, name, start_at, on_link)
